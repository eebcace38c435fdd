"""One client, or one broken part, does not take the server down."""

import json
import logging
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import requests

from cluewise.bench.load.hostile import stalled
from cluewise.bench.server import running_server
from cluewise.errors import Busy, TooMany
from cluewise.settings import Settings
from cluewise.web import rates, turns
from cluewise.web.app import create_app
from cluewise.web.connections import MOST_CONNECTIONS
from cluewise.web.lanes import Lane, Size
from cluewise.web.logs import start_logging

BOARD = {"text": "red: water, house\nblue: money", "team": "red"}
PATIENCE = 30


@pytest.fixture(scope="module")
def address(user):
    with running_server(user) as server:
        yield server.address


@pytest.fixture
def limited(tmp_path):
    return create_app(Settings(home=tmp_path, rate_limit="on"))


@pytest.mark.parametrize("count", [24, MOST_CONNECTIONS + 100])
def test_stalled_connections_hold_up_nobody(address, count):
    with stalled(address, count):
        # Less than the server waits for a silent client, so it cannot pass by waiting them out.
        assert requests.get(f"{address}/healthz", timeout=15).ok
        assert requests.post(f"{address}/api/v1/codenames/clues", json=BOARD, timeout=15).ok


def test_a_chunked_body_is_read_or_gets_413(address):
    def send(body):
        return requests.post(f"{address}/api/v1/codenames/clues", data=iter([body.encode()]))

    assert send(json.dumps(BOARD)).json()["clues"]
    reply = send(json.dumps({"text": "a" * 2_000_000}))
    assert (reply.status_code, reply.json()["error"]["code"]) == (413, "too_large")


def test_a_chunked_body_gets_413_on_any_server(server):
    body = iter([json.dumps({"text": "a" * 1_000_100}).encode()])
    assert requests.post(f"{server}/api/v1/boards/parse", data=body).status_code == 413


def test_a_vast_body_is_refused_before_it_is_sent(address):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)) as connection:
        connection.request("POST", "/api/v1/boards/parse", headers={"Content-Length": 10**9})
        assert json.load(connection.getresponse())["error"]["code"] == "too_large"


def test_a_poll_with_no_news_keeps_its_connection(address):
    room = requests.post(f"{address}/api/v1/rooms", json={}).json()["id"]
    revision = requests.get(f"{address}/api/v1/rooms/{room}").json()["revision"]
    reply = requests.get(f"{address}/api/v1/rooms/{room}?after={revision}")
    assert (reply.status_code, reply.headers.get("Connection")) == (204, None)


def test_an_old_client_gets_its_reply_and_then_the_end(address):
    with socket.create_connection(("127.0.0.1", urlsplit(address).port), PATIENCE) as old:
        old.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert b'"ok"' in old.makefile("rb").read()


def test_a_lane_refuses_a_client_past_its_share_and_everyone_past_its_places():
    lane = Lane(Size(places=3, share=2, abreast=3))
    with lane.turn("a"), lane.turn("a"):
        with pytest.raises(TooMany), lane.turn("a"):
            pass
        with lane.turn("b"), pytest.raises(Busy, match="server is busy"), lane.turn("c"):
            pass
    with lane.turn("a"):
        pass


def test_a_newcomer_goes_before_the_backlog_of_another():
    lane, served = Lane(Size(places=9, share=9, abreast=1)), []

    def ask(client, waiting):
        # A lane asks whether the client has left only while it waits.
        with lane.turn(client, waiting.set):
            served.append(client)

    with ThreadPoolExecutor(4) as pool, lane.turn("pest"):
        for client in ("pest", "pest", "pest", "player"):
            pool.submit(ask, client, waiting := threading.Event())
            assert waiting.wait(PATIENCE)
    assert served == ["player", "pest", "pest", "pest"]


def test_a_slow_request_gets_company_but_nothing_starts_for_a_client_that_left():
    lane = Lane(Size(places=9, share=9, abreast=2, head_start=0.05))
    with lane.turn("a"), lane.turn("b"), pytest.raises(Busy), lane.turn("c", lambda: True):
        pass


@pytest.mark.parametrize(
    ("lane", "route", "body"),
    [
        ("thinking", "v1/codenames/clues", BOARD),
        ("thinking", "v1/codenames/map", BOARD),
        ("thinking", "v1/codenames/legality", BOARD | {"clue": "sea"}),
        ("thinking", "v1/contexto/next", {}),
        ("thinking", "v1/semantle/nudge", {}),
        ("thinking", "v1/practice/steps", {"game": "contexto", "secret": "cake"}),
        ("thinking", "cluegiver/board", {"board": BOARD["text"], "team": "red"}),
        ("large", "v1/boards/photo", {"image": "AAAA"}),
        ("large", "v1/rooms", {"words": "word\n" * 2000}),
        ("sites", "v1/boards/scrape", {"url": "nothing"}),
        ("sites", "v1/codenames/clues", {"url": "nothing"}),
    ],
)
@pytest.mark.parametrize("status", [429, 503])
def test_heavy_work_is_refused_when_its_lane_is_full(limited, lane, route, body, status):
    roomy = Size(places=1 + (status == 429), share=1, abreast=1)
    full = limited.extensions["cluewise.lanes"][lane] = Lane(roomy)
    with full.turn("127.0.0.1" if status == 429 else "another"):
        reply = limited.test_client().post(f"/api/{route}", json=body)
        assert (reply.status_code, reply.headers["Retry-After"]) == (status, "1")
        assert limited.test_client().post("/api/v1/rooms", json={}).status_code == 201


def test_a_turn_is_given_back_after_a_failure(limited):
    for _ in range(turns.SIZES["thinking"].share + 1):
        reply = limited.test_client().post("/api/v1/codenames/clues", json=BOARD)
        assert reply.json["error"]["code"] == "no_model"


def test_the_rate_limit_comes_before_the_body(monkeypatch, tmp_path):
    monkeypatch.setattr(rates, "USUAL", "2/minute")
    client = create_app(Settings(home=tmp_path, rate_limit="on")).test_client()
    statuses = [client.post("/api/v1/boards/parse", data="{").status_code for _ in range(3)]
    assert statuses == [400, 400, 429]


@pytest.mark.parametrize(
    ("route", "field"),
    [("boards/parse", "text"), ("contexto/next", "text"), ("rooms", "words")],
)
def test_endless_lines_are_refused_before_any_reader(bare_client, route, field):
    error = bare_client.post(f"/api/v1/{route}", json={field: "a\n" * 100_000}).json["error"]
    assert (error["field"], "over 20,000 lines" in error["message"]) == (field, True)


def test_the_log_outlives_its_folder(tmp_path, bare_client, capsys):
    path, log = tmp_path / "logs" / "server.log", logging.getLogger("cluewise")
    path.parent.mkdir()
    with ExitStack() as undo:
        undo.callback(setattr, log, "handlers", log.handlers)
        start_logging(Settings(log_file=path))
        shutil.rmtree(path.parent)
        assert bare_client.get("/hello").status_code == 200
        assert "GET /hello 200" in path.read_text()
        shutil.rmtree(path.parent)
        path.parent.touch()
        assert bare_client.get("/healthz").status_code == 200
        assert "GET /healthz 200" in capsys.readouterr().err
