import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import psutil
import pytest
import requests

from cluewise.bench.server import free_port, running_server
from cluewise.settings import Settings
from cluewise.web.serving import announce, settle_proxies, use_one_math_thread

ROOT = Path(__file__).parents[2]
PROCFILE = shlex.split((ROOT / "Procfile").read_text().removeprefix("web:"))
COMMANDS = {
    "cluewise serve": [sys.executable, "-m", "cluewise", "serve"],
    "app/server.py": [sys.executable, "app/server.py"],
    "Procfile": [str(Path(sys.executable).with_name(PROCFILE[0])), *PROCFILE[1:]],
}
ASKED = {"text": "red: water, house\nblue: money", "team": "red"}


def start(way, environ):
    # Only `cluewise serve` may count on the package being importable.
    path = str(ROOT / "app") if way == "cluewise serve" else ""
    return subprocess.Popen(
        COMMANDS[way],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": path} | environ,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


@pytest.mark.parametrize("way", COMMANDS)
def test_a_first_run_serves_and_stops_cleanly(way, new_user):
    port = free_port()
    heroku = {"PORT": str(port), "GUNICORN_CMD_ARGS": "--access-logfile -"}
    with start(way, new_user | heroku) as server:
        try:
            assert server.stdout.readline().startswith(f"Cluewise is at http://127.0.0.1:{port}.")
            address = f"http://127.0.0.1:{port}/api/v1"
            while requests.get(f"{address}/models").json()["preparing"]:
                time.sleep(0.2)
            reply = requests.post(f"{address}/codenames/clues", json=ASKED)
            assert reply.json()["model"] == "small"
            children = psutil.Process(server.pid).children(recursive=True)
        finally:
            server.send_signal(signal.SIGTERM)
        printed, said = server.communicate(timeout=60)
    assert server.returncode == 0
    assert children
    assert not any(child.is_running() for child in children)
    assert "GET /api/v1/models HTTP" not in printed
    assert "cluewise model fetch companion" in said
    assert "Traceback" not in said


@pytest.mark.parametrize("way", ["cluewise serve", "Procfile"])
def test_a_port_in_use_gets_one_clear_line(way, user):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        server = start(way, user | {"PORT": str(port)})
        said = server.communicate(timeout=120)[1]
    assert server.returncode == 1
    assert said.splitlines()[-1].startswith(f"Error: Port {port} is in use.")
    assert "Traceback" not in said


@pytest.mark.parametrize("way", COMMANDS)
def test_a_bad_setting_gets_one_clear_line(way):
    said = start(way, {"PORT": "http"}).communicate(timeout=60)[1]
    assert re.fullmatch(r"Error: The setting PORT is not valid: .*\n", said)


def test_with_no_model_at_all_the_pages_say_what_to_do(tmp_path, empty_hub):
    with running_server({"CLUEWISE_HOME": str(tmp_path), "HF_ENDPOINT": empty_hub}) as server:
        assert "No model is installed" in requests.get(server.address).text


def test_the_log_has_a_line_a_request_and_no_secrets(user, tmp_path):
    log = tmp_path / "server.log"
    with running_server(user | {"CLUEWISE_LOG_FILE": str(log)}) as server:
        room = requests.post(f"{server.address}/api/v1/rooms", json={}).json()
        token = {"Authorization": f"Bearer {room['host_token']}"}
        requests.get(f"{server.address}/api/v1/rooms/{room['id']}", headers=token)
        requests.get(f"{server.address}/nothing/{room['id']}?token={room['host_token']}")
    lines = [re.fullmatch(r"\S+ \S+ (.*) \d+ ms", line)[1] for line in log.read_text().splitlines()]
    assert lines[-3:] == [
        "INFO 127.0.0.1 POST /api/v1/rooms 201",
        "INFO 127.0.0.1 GET /api/v1/rooms/<room_id> 200",
        "INFO 127.0.0.1 GET (no route) 404",
    ]


def test_a_later_start_prepares_nothing_until_a_model_changes(user):
    models = Path(user["CLUEWISE_HOME"], "models")

    def prepared_at():
        with running_server(user):
            return (models / ".prepared").stat().st_mtime_ns

    first = prepared_at()
    assert prepared_at() == first
    with (models / "small" / "manifest.json").open("a") as manifest:
        manifest.write("\n")
    assert prepared_at() > first


@pytest.mark.parametrize(("chosen", "limits"), [({}, [1]), ({"OMP_NUM_THREADS": "4"}, [])])
def test_workers_get_one_math_thread_unless_the_user_chose(monkeypatch, chosen, limits):
    asked = []
    monkeypatch.setattr(os, "environ", dict(chosen))
    monkeypatch.setattr("cluewise.web.serving.threadpool_limits", asked.append)
    use_one_math_thread()
    assert asked == limits
    assert os.environ["OMP_NUM_THREADS"] == chosen.get("OMP_NUM_THREADS", "1")


@pytest.mark.parametrize("system", [{}, {"https": "http://proxy.test:3128"}])
def test_on_macos_the_system_is_asked_for_proxies_only_before_the_fork(monkeypatch, system):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(urllib.request, "getproxies", lambda: system)
    settle_proxies()
    found = urllib.request.getproxies_environment()
    assert found.pop("no")
    assert found == system


def test_the_address_given_is_never_localhost(capsys):
    announce("0.0.0.0", 5000, Settings.load({}))
    assert capsys.readouterr().out.startswith("Cluewise is at http://127.0.0.1:5000 ")
