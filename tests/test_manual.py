"""The manual's examples run, and its links lead somewhere."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import cluewise

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


def test_the_python_examples_run_without_flask(new_home):
    script = "\n".join([*examples("python.md", "python"), "import sys", "print(*sys.modules)"])
    environ = os.environ | {"CLUEWISE_HOME": str(new_home()), "PYTHONPATH": str(ROOT / "app")}
    ran = subprocess.run(
        [sys.executable, "-c", script], env=environ, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    assert not {"flask", "selenium"} & set(ran.stdout.split())


def test_every_public_name_exists_and_is_documented():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for name in cluewise.__all__:
        assert callable(getattr(cluewise, name))
        assert f"`{name}" in page


def test_the_curl_examples_are_answered(client):
    for command in examples("api.md", "sh")[0].replace("\\\n", "").splitlines():
        _, _, address, _, _, _, body = shlex.split(command)
        reply = client.post(address.removeprefix("127.0.0.1:5000"), json=json.loads(body))
        assert reply.json.get("clues") or reply.json["suggestions"]


def test_the_terminal_examples_run(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    echo, *commands = map(shlex.split, examples("playing.md", "sh")[0].splitlines())
    Path(echo[-1]).write_text(echo[1])
    for command in commands:
        result = run(*command[1:])
        assert result.exit_code == 0, result.output
        assert "whale" in result.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for target in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, heading = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
