"""Installs from a wheel and from a git URL, which borrow this environment's dependencies."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import requests
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cluewise.bench.server import running_server

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]
PAGES = ["/", "/codenames", "/contexto", "/semantle", "/play", "/live", "/docs", "/board"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A new git repository of the files as they are now, committed or not."""
    if not shutil.which("git"):
        pytest.skip("no git: install it")
    folder = tmp_path_factory.mktemp("repository")
    for name in ("app", "static", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run(["git", *author, *words], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_serves_outside_the_checkout(source, repository, user, tmp_path, monkeypatch):
    target, wanted = tmp_path / "site", f"git+{repository.as_uri()}"
    if source == "wheel":
        subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, repository], check=True)
        [wanted] = tmp_path.glob("*.whl")
    subprocess.run(
        [*PIP, "install", *OFFLINE, "--no-compile", "--target", target, wanted], check=True
    )
    assert {path.name.partition("-")[0] for path in target.iterdir()} == {"bin", "cluewise"}
    # This shows that the pages come from the install, not from the checkout.
    (target / "cluewise" / "static" / "mark.txt").write_text("installed")

    monkeypatch.chdir(tmp_path)
    command = [sys.executable, str(target / "bin" / "cluewise"), "serve"]
    with running_server(user | {"PYTHONPATH": str(target)}, command) as (address, _):
        assert requests.get(f"{address}/static/mark.txt").text == "installed"
        pages = [requests.get(address + path) for path in PAGES]
        assets = {
            url for page in pages for url in re.findall(r'"(/[^"]+\.(?:css|js|svg))"', page.text)
        }
        assert len(assets) > len(PAGES)
        replies = [*pages, *(requests.get(address + url) for url in assets)]
        assert [reply.url for reply in replies if not reply.ok] == []
        asked = {"text": "red: water, house\nblue: money", "team": "red"}
        for route, body in [("codenames/clues", asked), ("contexto/next", {}), ("rooms", {})]:
            assert requests.post(f"{address}/api/v1/{route}", json=body).ok


def test_the_pins_fit_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    runtime, dev = pins("requirements.txt"), pins("requirements-dev.txt")
    assert runtime.items() <= dev.items()
    for listed, pinned in [
        (project["dependencies"], runtime),
        (project["optional-dependencies"]["dev"], dev),
    ]:
        for wanted in filter(applies, map(Requirement, listed)):
            assert pinned[canonicalize_name(wanted.name)] in wanted.specifier, "run scripts/pin"


def pins(name):
    lines = [line for line in (ROOT / name).read_text().splitlines() if not line.startswith("#")]
    listed = [pin for pin in map(Requirement, lines) if applies(pin)]
    return {pin.name: next(iter(pin.specifier)).version for pin in listed}


def applies(requirement):
    return requirement.marker is None or requirement.marker.evaluate()
