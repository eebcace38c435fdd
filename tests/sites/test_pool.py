"""Finding a driver, and the life of the pool's browsers."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import requests
from click.testing import CliRunner
from selenium.webdriver import ChromeService
from selenium.webdriver.common.selenium_manager import SeleniumManager

from cluewise.bench.server import running_server
from cluewise.cli.groups import cluewise
from cluewise.errors import Unavailable
from cluewise.sites import browsers
from cluewise.sites.browsers import chromium
from cluewise.sites.reader import Reader
from tests.sites.replicas import WORDS, classic

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses shell scripts and signals")


@pytest.fixture
def started(chromedriver):
    """Gives the processes that the test has started. None may outlive it."""
    before, seen = set(psutil.Process().children(recursive=True)), set()

    def processes():
        now = [child for child in psutil.Process().children(recursive=True) if child not in before]
        # A browser that other tests share may start a process of its own at any time.
        for earlier in before & set(psutil.Process().children()):
            with suppress(psutil.NoSuchProcess):
                now = list(set(now) - set(earlier.children(recursive=True)))
        seen.update(now)
        return now

    yield processes
    processes()
    browsers.close_all()
    assert psutil.wait_procs(seen, 20)[1] == []


def program(path):
    path.write_text("#!/bin/sh\nexit 1\n")
    path.chmod(0o755)
    return path


def add(tab):
    return tab.run("return 1 + 1")


def test_the_driver_is_found_by_chrome_and_then_on_the_path(settings, tmp_path, monkeypatch):
    on_path, own = program(tmp_path / "chromedriver"), program(tmp_path / "chromedriver-156")
    browser = program(tmp_path / "chromium")
    monkeypatch.setenv("PATH", str(tmp_path))

    def found(chrome):
        return browsers.check(settings.model_copy(update={"chrome": chrome}))

    assert found(None) == f"{on_path} (found by PATH)"
    assert found(own) == f"{own} (found by CHROME)"
    assert found(Path("chromedriver-156").absolute()) == f"{own} (found by CHROME)"
    assert found(browser) == f"{on_path} (found by PATH), driving {browser}"
    with pytest.raises(Unavailable, match=r"CHROME is .*missing"):
        found(tmp_path / "missing")


def test_selenium_manager_is_asked_last_and_without_telemetry(settings, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SE_CACHE_PATH", str(tmp_path))
    asked, ask = [], SeleniumManager.binary_paths
    monkeypatch.setattr(
        SeleniumManager, "binary_paths", lambda self, flags: asked.extend(flags) or ask(self, flags)
    )
    with pytest.raises(Unavailable, match="apt install chromium"):
        browsers.check(settings)
    assert {"--avoid-stats", "--offline"} <= set(asked)


@pytest.mark.parametrize("name", ["chromedriver", "chromium"])
def test_a_program_that_does_not_start_leaves_nothing(
    settings, tmp_path, started, monkeypatch, name
):
    monkeypatch.setattr(chromium, "_COMMAND_SECONDS", 3)
    pool = browsers.Pool(settings.model_copy(update={"chrome": program(tmp_path / name)}))
    with pytest.raises(Unavailable, match="did not start"):
        pool.use(add)
    assert started() == []


@pytest.mark.parametrize(("user", "unguarded"), [(0, True), (1000, False)])
def test_the_sandbox_is_off_only_for_root(settings, started, monkeypatch, user, unguarded):
    flags = []

    def refuse(address, options, client_config):
        flags.extend(options.arguments)
        raise OSError

    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(chromium, "Remote", refuse)
    with pytest.raises(Unavailable):
        chromium.Browser(settings)
    assert "--headless" in flags
    assert ("--no-sandbox" in flags) == unguarded


def test_a_browser_is_kept_warm_and_replaced_when_its_driver_dies(settings, started):
    pool = browsers.Pool(settings)
    assert started() == []
    pool.use(add)
    [driver] = drivers = [process for process in started() if process.name() == "chromedriver"]
    pool.use(add)
    assert [process for process in started() if process.name() == "chromedriver"] == drivers
    driver.kill()
    assert pool.use(add) == 2
    assert driver not in started()


def test_an_idle_browser_closes(settings, started, monkeypatch):
    monkeypatch.setattr(browsers, "IDLE_SECONDS", 0.05)
    processes = browsers.Pool(settings).use(lambda tab: started())
    assert processes
    assert psutil.wait_procs(processes, 30)[1] == []


def test_callers_queue_for_a_bounded_time(settings, started, monkeypatch):
    pool = browsers.Pool(settings.model_copy(update={"browsers": 1}))
    inside, done = threading.Event(), threading.Event()
    with ThreadPoolExecutor() as threads:
        first = threads.submit(pool.use, lambda tab: inside.set() or done.wait(60))
        assert inside.wait(60)
        monkeypatch.setattr(browsers, "LONGEST_QUEUE_SECONDS", 0.05)
        with pytest.raises(Unavailable, match="Every browser is busy"):
            pool.use(add)
        done.set()
    assert first.result()


def test_a_browser_that_is_closed_in_use_is_not_replaced(settings, started):
    with pytest.raises(Unavailable):
        browsers.Pool(settings).use(lambda tab: browsers.close_all() or add(tab))
    assert started() == []


def test_a_grid_is_used_in_place_of_a_local_driver(settings, horsepaste, chromedriver, tmp_path):
    grid = ChromeService(chromedriver)
    grid.start()
    try:
        update = {"selenium_url": grid.service_url, "chrome": tmp_path / "missing"}
        horsepaste.put("game", classic())
        board = Reader(settings.model_copy(update=update)).board(
            f"{horsepaste.address}/game", role="guesser", via="browser"
        )
        assert [card.word for card in board.cards] == WORDS
    finally:
        browsers.close_all()
        grid.stop()


def test_a_normal_exit_leaves_no_browser(started):
    script = (
        "from cluewise.settings import Settings; from cluewise.sites.browsers import Pool\n"
        "Pool(Settings()).use(lambda tab: print(flush=True)); input()"
    )
    environ = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], env=environ, **pipes) as process:
        process.stdout.readline()
        its_own = psutil.Process(process.pid).children(recursive=True)
        process.communicate(b"\n")
    assert its_own
    assert psutil.wait_procs(its_own, 20)[1] == []


def test_a_killed_worker_and_a_stopped_server_leave_nothing(horsepaste, started, new_home):
    def scrape():
        asked = {"url": f"{horsepaste.address}/game", "via": "browser"}
        assert requests.post(f"{server.address}/api/v1/boards/scrape", json=asked, timeout=90).ok
        [worker] = psutil.Process(server.process.pid).children()
        its_own = worker.children(recursive=True)
        assert any("chromedriver" in process.name() for process in its_own)
        assert list(Path(scratch).iterdir())
        return worker, its_own

    with tempfile.TemporaryDirectory() as scratch:
        environ = {
            "CLUEWISE_HOME": str(new_home("glove-test")),
            "CLUEWISE_SITES": f"horsepaste={horsepaste.address}",
            "WEB_CONCURRENCY": "1",
            "TMPDIR": scratch,
        }
        with running_server(environ) as server:
            worker, orphans = scrape()
            worker.kill()
            assert psutil.wait_procs(orphans, 30)[1] == []
            assert list(Path(scratch).iterdir()) == []
            _, processes = scrape()
        assert psutil.wait_procs(processes, 20)[1] == []
        assert list(Path(scratch).iterdir()) == []


def test_the_benchmark_survives_a_killed_browser(started):
    words = ["bench", "scrape", "--repeats", "1", "--scrapes", "12", "--json"]
    result = CliRunner().invoke(cluewise, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    soak = json.loads(result.stdout)["soak"]
    assert (soak["failed"], soak["browsers_killed"], soak["processes_left"]) == (0, 1, 0)
