"""The server answers while its models are on their way."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest
import requests
from selenium.webdriver.support.wait import WebDriverWait

from cluewise.bench.loopback import serving
from cluewise.bench.server import running_server
from cluewise.cli.prepare import is_prepared
from cluewise.vectors.store import Store
from tests.vectors.samples import GLOVE_PATH, Hub, as_text, as_zip, sample

ROOT = Path(__file__).parents[2]
GLOVE = "glove.42B.300d"
BOARD = {"text": "red: water, house\nblue: money", "team": "red"}
PATIENCE = 180


@pytest.fixture
def slow_hub(tmp_path):
    """Each model's files are held back until its event is set. It has no companion to give."""
    hub, glove, companion = Hub(), threading.Event(), threading.Event()
    hub.files[f"{GLOVE_PATH}{GLOVE}.zip"] = as_zip({f"{GLOVE}.txt": as_text(*sample(1500, 300))})

    def held(environ, start):
        (glove if GLOVE in environ["PATH_INFO"] else companion).wait(PATIENCE)
        return hub(environ, start)

    with serving(held) as address:
        yield {"CLUEWISE_HOME": str(tmp_path), "HF_ENDPOINT": address}, glove, companion
        glove.set()
        companion.set()


def test_the_page_shows_progress_and_the_games_come_alive(slow_hub, browser):
    environ, glove, companion = slow_hub

    def shows(text):
        WebDriverWait(browser, PATIENCE).until(
            lambda b: text in b.find_element("id", "first-run").text
        )

    with running_server(environ, is_ready=False) as (address, _):
        browser.get(address)
        shows(f"Downloading {GLOVE}")
        assert "No model is installed" not in browser.page_source
        early = requests.post(f"{address}/api/v1/codenames/clues", json=BOARD)
        assert (early.status_code, early.json()["error"]["code"]) == (503, "preparing")
        room = requests.post(f"{address}/api/v1/rooms", json={}).json()["id"]
        ask = "import('/static/js/api.js').then(m => m.api(...arguments)).then(r => window.got = r)"
        browser.execute_script(ask, "codenames/clues", BOARD)

        glove.set()
        shows("You can play now")
        answer = WebDriverWait(browser, PATIENCE).until(
            lambda b: b.execute_script("return window.got")
        )
        assert answer["model"] == GLOVE
        companion.set()
        shows("The games are ready")
        assert requests.get(f"{address}/api/v1/rooms/{room}").ok
        assert "companion is not installed" in requests.get(address).text


def test_stopping_the_server_stops_the_download(slow_hub):
    with running_server(slow_hub[0], is_ready=False) as server:
        children = psutil.Process(server.process.pid).children()
        assert any("prepare" in child.cmdline() for child in children)
    left = psutil.wait_procs(children, timeout=10)[1]
    assert [child for child in left if child.status() != psutil.STATUS_ZOMBIE] == []


def test_herokus_build_leaves_nothing_for_a_boot_to_do(slow_hub, tmp_path, tmp_path_factory):
    environ, *events = slow_hub
    for event in events:
        event.set()
    for name in ("app", "bin"):
        shutil.copytree(ROOT / name, tmp_path / name)
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run([tmp_path / "bin/post_compile"], env=os.environ | environ | path, check=True)
    # The slug is unpacked in another folder, with other dates.
    dyno = tmp_path_factory.mktemp("dyno")
    shutil.copytree(tmp_path / "models", dyno / "models", copy_function=shutil.copy)
    assert Store(dyno).names() == [GLOVE]
    assert is_prepared(Store(dyno))
