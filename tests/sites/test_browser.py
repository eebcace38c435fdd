"""horsepaste in the pooled browser, and what that browser may not do."""

import re
import threading
import time

import pytest
from flask import redirect, request

from cluewise.sites import browsers, failures
from cluewise.sites.browsers import chromium
from tests.sites.markup import page
from tests.sites.replicas import classic, true_cards

CELLS = "".join(
    f'<div class="cell red revealed"><span class="word">W{index}</span></div>'
    for index in range(25)
)
BOARD = f'<div id="game-view"><div class="board red-turn">{CELLS}</div></div>'


@pytest.fixture
def by_browser(scrape_with_browser):
    return lambda url, **more: scrape_with_browser(url, via="browser", **more).json


@pytest.fixture
def impatient(by_browser, odd, monkeypatch):
    """A warm browser that soon gives up, and a path `/slow` that does not answer meanwhile."""
    odd.replies["/game"] = page(BOARD)
    by_browser(f"{odd.address}/game")
    monkeypatch.setattr(failures, "PATIENCE_SECONDS", 1.5)
    ended = threading.Event()
    odd.replies["/slow"] = lambda: (ended.wait(60), "")[1]
    yield
    ended.set()


def board_after(script):
    """A page that shows a board once `script`, an async function's body, has run."""
    show = f"document.body.insertAdjacentHTML('beforeend', `{BOARD}`)"
    return page(f"<script>(async () => {{ {script} }})().finally(() => {show})</script>")


def test_every_captured_stage_reads_as_its_truth(by_browser, horsepaste, captures):
    for stage in captures("horsepaste"):
        horsepaste.put("game", stage["api_reply"])
        board = by_browser(f"{horsepaste.address}/game", role="spymaster")
        assert board["cards"] == true_cards(stage)
        assert board["turn"] == stage["truth"]["turn"]
        assert board["winner"] == stage["truth"]["winner"]


@pytest.mark.parametrize(
    ("tail", "game_id", "game"),
    [
        ("/guess-café", "guess-café", classic()),
        ("/#my%20game", "my%20game", classic([0, 17], round=1)),
        ("/won/", "won", classic([24], winning_team="blue")),
    ],
)
def test_both_routes_give_the_same_board(by_browser, scrape, horsepaste, tail, game_id, game):
    horsepaste.put(game_id, game)
    for role in ("spymaster", "guesser"):
        url = horsepaste.address + tail
        assert by_browser(url, role=role) == scrape(url, role=role).json


def test_a_game_that_the_page_created_gets_the_warning(by_browser, horsepaste):
    assert "created just now" in by_browser(f"{horsepaste.address}/typo")["warnings"][0]


def test_an_expired_timer_does_not_end_the_turn(by_browser, horsepaste):
    horsepaste.put("timed", classic(timer_duration_ms=1000, enforce_timer=True))
    assert by_browser(f"{horsepaste.address}/timed")["turn"] == "red"
    assert horsepaste.games["timed"]["round"] == 0


def test_a_page_can_make_no_move_and_reach_no_other_server(by_browser, odd, unlisted):
    odd.replies["/game"] = board_after(f"""
        navigator.sendBeacon("/end-turn");
        addEventListener("pagehide", () => navigator.sendBeacon("/end-turn"));
        setInterval(() => fetch("/end-turn", {{ method: "POST" }}), 1);
        window.open("/pop-up");
        document.body.append(Object.assign(new Image(), {{ src: "{unlisted.address}/image" }}));
        const calls = ["/end-turn", "/guess", "/next-game", "{unlisted.address}/", "/game-state"];
        await Promise.allSettled(calls.map((url) => fetch(url, {{ method: "POST" }})));
    """)
    assert len(by_browser(f"{odd.address}/game")["cards"]) == 25
    assert {path for _, path in odd.calls} - {"/favicon.ico"} == {"/game", "/game-state"}


@pytest.mark.parametrize("by_script", [False, True])
def test_the_browser_is_not_led_off_the_site(by_browser, odd, unlisted, by_script):
    away = f"{unlisted.address}/game"
    script = page(f"<script>location = '{away}'</script>")
    odd.replies["/game"] = lambda: script if by_script else redirect(away)
    assert by_browser(f"{odd.address}/game")["error"]["code"] == "site_redirected"


def test_nothing_is_carried_from_one_reading_to_the_next(by_browser, odd):
    found = []
    odd.replies["/found"] = lambda: found.append(request.get_data(as_text=True)) or ""
    odd.replies["/game"] = board_after("""
        const stores = await indexedDB.databases();
        const kept = [document.cookie, localStorage.a, sessionStorage.a, name, stores[0]?.name];
        document.cookie = "a=1; max-age=999";
        localStorage.a = sessionStorage.a = name = "left";
        await new Promise((done) => (indexedDB.open("left").onsuccess = done));
        await fetch("/found", { method: "POST", body: kept.join() });
    """)
    for _ in range(2):
        by_browser(f"{odd.address}/game")
    assert found == [",,,,", ",,,,"]


def test_the_browser_takes_over_when_the_json_route_fails(scrape_with_browser, odd):
    odd.replies.update({"/game-state": ("No robots", 403), "/game": page(BOARD)})
    assert scrape_with_browser(f"{odd.address}/game").json["cards"][0]["word"] == "W0"


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (page('<div id="lobby"></div>'), "not_a_game"),
        (page(BOARD.replace("cell red", "cell crimson")), "site_changed"),
        ((page("Down for repairs"), 503), "site_down"),
        (("", 500), "site_down"),
    ],
)
def test_each_failure_has_its_own_error(by_browser, odd, reply, code):
    odd.replies["/game"] = reply
    assert by_browser(f"{odd.address}/game")["error"]["code"] == code


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('<p class="loading">', "site_timeout"),
        ('<div id="app"></div>', "site_timeout"),
        ('<h1>Game</h1><script>fetch("/slow")</script>', "site_timeout"),
        ('<h1>Game</h1><script src="/slow"></script>', "site_timeout"),
        ("<p>New look", "site_changed"),
    ],
)
def test_a_board_that_never_comes(by_browser, odd, impatient, body, code):
    odd.replies["/game"] = page(body)
    assert by_browser(f"{odd.address}/game")["error"]["code"] == code


def test_a_board_is_looked_at_even_after_the_deadline(by_browser, odd, impatient):
    odd.replies["/game"] = page(f'{BOARD}<script src="/slow"></script>')
    assert len(by_browser(f"{odd.address}/game")["cards"]) == 25


def test_a_frozen_page_is_slow_and_its_browser_is_replaced(by_browser, odd, monkeypatch):
    odd.replies.update({"/game": page(BOARD), "/frozen": page("<script>for (;;);</script>")})
    by_browser(f"{odd.address}/game")
    with monkeypatch.context() as hasty:
        hasty.setattr(failures, "PATIENCE_SECONDS", 1)
        hasty.setattr(chromium, "_FROZEN_SECONDS", 0)
        assert by_browser(f"{odd.address}/frozen")["error"]["code"] == "site_timeout"
    assert len(by_browser(f"{odd.address}/game")["cards"]) == 25


def test_the_stated_time_counts_the_wait_for_a_browser(by_browser, odd, monkeypatch):
    take = browsers.Pool._take
    monkeypatch.setattr(browsers.Pool, "_take", lambda pool: time.sleep(2) or take(pool))
    monkeypatch.setattr(failures, "PATIENCE_SECONDS", 1)
    odd.replies["/game"] = page("Loading")
    message = by_browser(f"{odd.address}/game")["error"]["message"]
    assert int(re.search(r"over (\d+) seconds", message)[1]) >= 2
