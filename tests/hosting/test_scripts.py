"""scripts/serve and the rule on skips. Stand-ins for Python and uv record what is asked of them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PYTHON = """#!/bin/sh
case "$*" in
*sys.executable*) echo "$0" ;;
-c*) [ "$VERSION" = 3.12.1 ] || [ "${0##*/.venv/}" != "$0" ] ;;
"-m pip install --quiet --target "*)
    echo "get-uv" >>"$CALLS"
    [ "$FAILS" != get-uv ] && mkdir -p "$6/bin" && cp "$STAND_INS/packed-uv" "$6/bin/uv"
    ;;
"-m cluewise "*) echo serve >>"$CALLS" ;;
esac
"""
UV = """#!/bin/sh
case "$1" in
venv)
    case $4 in /*) echo venv ;; *) echo download ;; esac >>"$CALLS"
    mkdir -p .venv/bin && cp "$STAND_INS/python3" .venv/bin/python
    ;;
pip) echo install >>"$CALLS" ;;
esac
[ "$1" != "$FAILS" ]
"""


@pytest.fixture
def clone(tmp_path):
    folder, programs = tmp_path / "a clone", tmp_path / "programs"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    (folder / "requirements.txt").write_text("flask==3.1.3\n")
    programs.mkdir()
    for name in ("cmp", "cp", "dirname", "grep", "mkdir", "rm"):
        (programs / name).symlink_to(shutil.which(name))
    for name, text in {"python3": PYTHON, "packed-uv": UV}.items():
        (programs / name).write_text(text)
        (programs / name).chmod(0o755)
    return folder


def serve(clone, version="3.12.1", fails=""):
    """The steps that the script took, and what it said on standard error."""
    calls, programs = clone.parent / "calls", str(clone.parent / "programs")
    calls.write_text("")
    environ = {"PATH": programs, "STAND_INS": programs, "CALLS": str(calls)}
    environ |= {"VERSION": version, "FAILS": fails}
    done = subprocess.run([clone / "scripts/serve"], env=environ, capture_output=True, text=True)
    return calls.read_text().split(), done.stderr


def test_packages_are_installed_again_only_when_the_pins_change(clone):
    assert serve(clone) == (["get-uv", "venv", "install", "serve"], "")
    assert serve(clone) == (["serve"], "")
    (clone / "requirements.txt").write_text("flask==3.1.4\n")
    assert serve(clone) == (["install", "serve"], "")


def test_the_machines_own_uv_is_used(clone):
    shutil.copy(clone.parent / "programs/packed-uv", clone.parent / "programs/uv")
    assert serve(clone) == (["venv", "install", "serve"], "")


@pytest.mark.parametrize("version", ["3.10.13", "3.14.0"])
def test_with_an_unsupported_python_another_is_downloaded(clone, version):
    assert serve(clone, version) == (["get-uv", "download", "install", "serve"], "")


@pytest.mark.parametrize(
    ("step", "remedy"), [("get-uv", "Install it"), ("venv", "3.11, 3.12 or 3.13"), ("pip", "docs/")]
)
def test_a_failed_step_gets_one_line_and_the_next_run_mends_it(clone, step, remedy):
    calls, said = serve(clone, fails=step)
    assert "serve" not in calls
    assert len(said.splitlines()) == 1
    assert remedy in said
    assert serve(clone)[0][-2:] == ["install", "serve"]


def test_a_moved_checkout_gets_a_new_venv(clone):
    serve(clone)
    assert serve(clone.rename(clone.with_name("moved")))[0] == ["venv", "install", "serve"]


@pytest.mark.parametrize(
    ("no_skips", "workers", "reason", "status"),
    [("", 0, "x", 0), ("1", 0, "x", 1), ("1", 1, "x", 1), ("1", 1, "no recorded games", 0)],
)
def test_a_skip_fails_the_run_in_ci(tmp_path, no_skips, workers, reason, status):
    (tmp_path / "test_hole.py").write_text(f"import pytest\ndef test(): pytest.skip('{reason}')")
    environ = os.environ | {"CLUEWISE_TEST_NO_SKIPS": no_skips, "PYTHONPATH": str(ROOT)}
    plugins = ["--disable-plugin-autoload", "-p", "xdist.plugin", "-p", "tests.support.no_skips"]
    command = [sys.executable, "-m", "pytest", *plugins, f"-n{workers}"]
    done = subprocess.run(command, cwd=tmp_path, env=environ, capture_output=True, text=True)
    assert "1 skipped" in done.stdout
    assert done.returncode == status
