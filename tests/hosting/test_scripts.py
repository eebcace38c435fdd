"""scripts/serve and the rule on skips. A stand-in for Python records what is asked of it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STAND_IN = """#!/bin/sh
case "$1 ${2:-}" in
--version*) echo "Python $VERSION" ;;
-c*) [ "$VERSION" = 3.12.1 ] ;;
*)
    echo "$2" >>"$CALLS"
    if [ "$2" = venv ]; then
        mkdir -p .venv/bin && cp "$0" .venv/bin/python
        echo "#!$PWD/.venv/bin/python" >.venv/bin/pip
    fi
    [ "$2" != "$FAILS" ]
    ;;
esac
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "a clone"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    (folder / "requirements.txt").write_text("flask==3.1.3\n")
    (tmp_path / "python").write_text(STAND_IN)
    (tmp_path / "python").chmod(0o755)
    return folder


def serve(clone, version="3.12.1", fails=""):
    """The modules that the script ran, and what it said on standard error."""
    calls = clone.parent / "calls"
    calls.write_text("")
    own = {"PYTHON": str(clone.parent / "python"), "VERSION": version, "FAILS": fails}
    environ = os.environ | own | {"CALLS": str(calls)}
    done = subprocess.run([clone / "scripts/serve"], env=environ, capture_output=True, text=True)
    return calls.read_text().split(), done.stderr


def test_packages_are_installed_again_only_when_the_pins_change(clone):
    assert serve(clone) == (["venv", "pip", "cluewise"], "")
    assert serve(clone) == (["cluewise"], "")
    (clone / "requirements.txt").write_text("flask==3.1.4\n")
    assert serve(clone) == (["pip", "cluewise"], "")


@pytest.mark.parametrize("step", ["venv", "pip"])
def test_a_half_made_venv_is_mended(clone, step):
    calls, said = serve(clone, fails=step)
    assert calls[-1] == step
    assert len(said.splitlines()) == 1
    assert serve(clone)[0][-2:] == ["pip", "cluewise"]


def test_a_moved_checkout_gets_a_new_venv(clone):
    serve(clone)
    assert serve(clone.rename(clone.with_name("moved")))[0] == ["venv", "pip", "cluewise"]


def test_an_unsupported_python_gets_one_line(clone):
    calls, said = serve(clone, version="3.10.13")
    assert calls == []
    assert len(said.splitlines()) == 1
    assert "3.11, 3.12 or 3.13" in said
    assert "3.10.13" in said


@pytest.mark.parametrize(("no_skips", "workers", "status"), [("", 0, 0), ("1", 0, 1), ("1", 1, 1)])
def test_a_skip_fails_the_run_in_ci(tmp_path, no_skips, workers, status):
    (tmp_path / "test_hole.py").write_text("import pytest\ndef test(): pytest.skip('missing')")
    environ = os.environ | {"CLUEWISE_TEST_NO_SKIPS": no_skips, "PYTHONPATH": str(ROOT)}
    plugins = ["--disable-plugin-autoload", "-p", "xdist.plugin", "-p", "tests.support.no_skips"]
    command = [sys.executable, "-m", "pytest", *plugins, f"-n{workers}"]
    done = subprocess.run(command, cwd=tmp_path, env=environ, capture_output=True, text=True)
    assert "1 skipped" in done.stdout
    assert done.returncode == status
