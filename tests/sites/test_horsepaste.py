"""horsepaste by its JSON route, and the ways in which a site can fail."""

import gzip
import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from flask import Response, redirect, request

from cluewise.cli.groups import cluewise
from cluewise.errors import RemoteError
from cluewise.sites import failures, reader
from cluewise.sites.fetch import fetch
from tests.sites.replicas import COLORS, WORDS, classic, true_cards


def test_every_captured_stage_reads_as_its_truth(scrape, horsepaste, captures):
    for stage in captures("horsepaste"):
        horsepaste.put("game", stage["api_reply"])
        for role in ("spymaster", "guesser"):
            board = scrape(f"{horsepaste.address}/game", role=role).json
            assert board["cards"] == true_cards(stage, with_key=role == "spymaster")
            assert board["turn"] == stage["truth"]["turn"]
            assert board["winner"] == stage["truth"]["winner"]


def test_a_guesser_gets_no_hidden_colour_even_from_a_shared_reading(
    scrape, horsepaste, monkeypatch
):
    monkeypatch.setattr(reader, "FRESH_SECONDS", 600)
    horsepaste.put("shared", classic([0, 17], round=1))
    spymaster = scrape(f"{horsepaste.address}/shared", role="spymaster").json
    guesser = scrape(f"{horsepaste.address}/shared/").json
    assert [card["color"] for card in spymaster["cards"]] == COLORS
    assert [card["color"] for card in guesser["cards"] if card["color"]] == ["red", "neutral"]
    assert (guesser["site"], guesser["turn"], guesser["warnings"]) == ("horsepaste", "blue", [])
    assert horsepaste.calls == [("POST", "/game-state")]


@pytest.mark.parametrize(
    ("tail", "game_id"),
    [
        ("/caf%C3%A9", "café"),
        ("/café/", "café"),
        ("/my game?x=1", "my game"),
        ("/#my%20game", "my%20game"),
        ("#my game", "my%20game"),
        ("/Path#fragment", "Path"),
    ],
)
def test_ids_are_decoded_as_the_site_does(scrape, horsepaste, tail, game_id):
    horsepaste.games.clear()
    horsepaste.put(game_id, classic())
    board = scrape(horsepaste.address.removeprefix("http://") + tail).json
    assert [card["word"] for card in board["cards"]] == WORDS
    assert list(horsepaste.games) == [game_id]


@pytest.mark.parametrize("tail", ["/", "/stats", "/end-turn", "/next%2Dgame", "/a%2Fb", "/a/b"])
def test_other_pages_are_never_looked_up(scrape, horsepaste, tail):
    assert scrape(horsepaste.address + tail).json["error"]["code"] == "not_a_game"
    assert horsepaste.calls == []


def test_only_a_game_that_the_look_up_created_gets_a_warning(scrape, horsepaste):
    horsepaste.put("untouched", classic())
    assert scrape(f"{horsepaste.address}/untouched").json["warnings"] == []
    assert "'typo' was created just now" in scrape(f"{horsepaste.address}/typo").json["warnings"][0]


def test_watchers_share_one_call_and_then_see_the_next_move(scrape, odd, monkeypatch):
    watchers = 6
    joined = threading.Semaphore(0)
    join = reader.Reader._reading_for

    def count(*arguments):
        reading = join(*arguments)
        joined.release()
        return reading

    def once_all_have_joined():
        assert all(joined.acquire(timeout=30) for _ in range(watchers))
        return classic()

    monkeypatch.setattr(reader.Reader, "_reading_for", count)
    odd.replies["/game-state"] = once_all_have_joined
    with ThreadPoolExecutor(watchers) as threads:
        replies = list(threads.map(scrape, [f"{odd.address}/busy"] * watchers))
    assert [reply.json["turn"] for reply in replies] == ["red"] * watchers
    assert len(odd.calls) == 1
    odd.replies["/game-state"] = classic(round=1)
    assert scrape(f"{odd.address}/busy").json["turn"] == "blue"


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (("Bad gateway", 502), "site_down"),
        (("Slow down", 429), "site_down"),
        ("<html>A new site</html>", "site_changed"),
        (("404 page not found\n", 404), "site_changed"),
        (classic(words=WORDS[:24]), "site_changed"),
        (classic(layout=["purple"] * 25), "site_changed"),
        (lambda: Response(iter(lambda: b" " * 65536, None)), "site_reply_too_large"),
        ((gzip.compress(b" " * 3_000_000), {"Content-Encoding": "gzip"}), "site_reply_too_large"),
        (lambda: redirect("/end-turn", 307), "site_redirected"),
        (lambda: redirect("/game-state", 307), "site_redirected"),
    ],
)
def test_each_failure_has_its_own_error(scrape, odd, reply, code):
    odd.replies["/game-state"] = reply
    answer = scrape(f"{odd.address}/game")
    assert (answer.status_code, answer.json["error"]["code"]) == (502, code)
    assert {path for _, path in odd.calls} == {"/game-state"}


def drip():
    for _ in range(100):
        time.sleep(0.05)
        yield b" "


@pytest.mark.parametrize("reply", [lambda: time.sleep(5) or "", lambda: Response(drip())])
def test_a_slow_site_times_out(scrape, odd, monkeypatch, reply):
    monkeypatch.setattr(failures, "PATIENCE_SECONDS", 0.3)
    odd.replies["/game-state"] = reply
    assert scrape(f"{odd.address}/game").json["error"]["code"] == "site_timeout"


def test_a_closed_port_is_an_outage():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        with pytest.raises(RemoteError, match="could not be reached"):
            fetch(f"http://127.0.0.1:{held.getsockname()[1]}/game-state")


def test_a_redirect_within_the_site_keeps_the_body(scrape, odd):
    def moved():
        if not request.args:
            return redirect("/game-state?moved=1", 301)
        return classic(words=[request.json["game_id"], *WORDS[1:]])

    odd.replies["/game-state"] = moved
    assert scrape(f"{odd.address}/mine").json["cards"][0]["word"] == "mine"


def test_an_unlisted_server_is_never_reached(scrape, odd, unlisted):
    assert scrape(f"{unlisted.address}/game").json["error"]["code"] == "unlisted_site"
    odd.replies["/game-state"] = lambda: redirect(f"{unlisted.address}/game-state", 307)
    assert scrape(f"{odd.address}/game").json["error"]["code"] == "site_redirected"


def test_without_a_browser_the_error_says_how_to_get_one(scrape, horsepaste):
    reply = scrape(f"{horsepaste.address}/game", via="browser")
    assert (reply.status_code, reply.json["error"]["code"]) == (503, "no_browser")
    assert "chromedriver" in reply.json["error"]["message"]


def test_the_command_prints_the_board(horsepaste, monkeypatch):
    monkeypatch.setenv("CLUEWISE_SITES", f"horsepaste={horsepaste.address}")
    horsepaste.put("game", classic([0], words=["[RED]\x1b\x9b", *WORDS[1:]]))

    def run(*options):
        return CliRunner().invoke(cluewise, ["scrape", f"{horsepaste.address}/game", *options])

    shown = run().stdout
    assert all(text in shown for text in ("[RED] ", "red ✓", "DESERT", "It is red's turn."))
    assert not any(text in shown for text in ("assassin", "\x1b", "\x9b"))
    cards = json.loads(run("--role", "spymaster", "--json").stdout)["cards"]
    assert [card["color"] for card in cards] == COLORS
