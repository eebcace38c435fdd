"""The bookmarklet on a public https page, with calls to this machine allowed and refused."""

import json
import socket
import ssl
from urllib.parse import unquote, urlsplit

import pytest
import trustme

from cluewise.bench.loopback import serving
from cluewise.settings import Settings
from tests.sites import markup
from tests.sites.panel import bookmarklet, click_bookmark, inside, recording_app, says
from tests.sites.replicas import Scripted
from tests.support.browser import start_browser, wait

STRICT = {"Content-Security-Policy": "default-src 'self'; require-trusted-types-for 'script'"}


@pytest.fixture(scope="module")
def site():
    site, context = Scripted(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("game.test").configure_cert(context)
    with serving(site.app, context) as address:
        site.port = urlsplit(address).port
        site.origin = f"https://game.test:{site.port}"
        yield site


@pytest.fixture(scope="module")
def cluewise(site, new_home):
    app = recording_app(Settings(home=new_home("glove-test"), sites=(("contexto", site.origin),)))
    app.extensions["cluewise.models"].listener()
    with serving(app) as app.address:
        yield app


@pytest.fixture(scope="module")
def public_browser(site):
    browser = start_browser(
        f"--ip-address-space-overrides=127.0.0.1:{site.port}=public",
        "--host-resolver-rules=MAP *.test 127.0.0.1",
        "--ignore-certificate-errors",
    )
    yield browser
    browser.quit()


@pytest.fixture
def visit(public_browser, site, cluewise):
    browser, game_tab = public_browser, public_browser.current_window_handle

    def open_game(page, setting, headers=(), origin=site.origin):
        site.replies["/game"] = page, dict(headers)
        permission = {"origin": origin, "permission": {"name": "loopback-network"}}
        browser.execute_cdp_cmd("Browser.setPermission", permission | {"setting": setting})
        browser.get(f"{origin}/game")
        cluewise.asked.clear()
        click_bookmark(browser, bookmarklet(cluewise.address))
        return browser

    yield open_game
    for window in set(browser.window_handles) - {game_tab}:
        browser.switch_to.window(window)
        browser.close()
    browser.switch_to.window(game_tab)


def window_shows(browser, text):
    """Waits until the window that the panel opened shows `text`."""
    game_tab = browser.current_window_handle
    browser.switch_to.window(wait(browser, lambda: set(browser.window_handles) - {game_tab}).pop())
    wait(browser, lambda: text in browser.execute_script("return document.body?.innerText ?? ''"))
    browser.switch_to.window(game_tab)


def test_with_permission_the_advice_is_in_the_panel(visit):
    browser = visit(markup.official(spymaster=True), "granted")
    assert len(inside(browser, ".clue")) == 5
    assert len(browser.window_handles) == 1


def test_without_permission_a_window_gets_the_board_and_follows_it(visit, cluewise):
    browser = visit(markup.official(spymaster=True), "denied")
    says(browser, "in a window of its own")
    window_shows(browser, "WHALE")
    wait(browser, lambda: any(route == "codenames/clues" for route, _ in cluewise.asked))
    moved = markup.official(spymaster=True, covered=(0,))
    browser.execute_script("document.body.innerHTML = arguments[0]", moved)

    def is_followed():
        boards = (body["cards"] for route, body in cluewise.asked if route == "codenames/clues")
        return any(cards[0].get("revealed") for cards in boards)

    wait(browser, is_followed)
    assert len(browser.window_handles) == 2


def test_without_permission_a_typed_clue_is_read_in_the_window(visit):
    browser = visit(markup.official(), "denied")
    inside(browser, "input")[0].send_keys("ocean two\n")
    says(browser, "in a window of its own")
    window_shows(browser, "ocean 2")


@pytest.mark.parametrize("opener_policy", ["unsafe-none", "same-origin"])
def test_a_strict_policy_leaves_the_panel_styled_and_the_window_working(visit, opener_policy):
    headers = STRICT | {"Cross-Origin-Opener-Policy": opener_policy}
    browser = visit(markup.contexto(("walrus", 120)), "granted", headers)
    says(browser, "does not let this page call")
    assert inside(browser, "aside")[0].value_of_css_property("position") == "fixed"
    window_shows(browser, "walrus")


def test_an_origin_that_is_not_allowed_is_told_so(visit, site):
    other = f"https://other.test:{site.port}"
    browser = visit(markup.official(spymaster=True), "granted", origin=other)
    says(browser, f"add {other} to ALLOW")
    window_shows(browser, "WHALE")


def test_a_stopped_server_is_told_from_a_refusal(visit, cluewise):
    browser = visit(markup.page(""), "granted")
    browser.execute_script("document.body.innerHTML = arguments[0]", markup.contexto())
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{stopped.getsockname()[1]}"
        click_bookmark(browser, bookmarklet(cluewise.address).replace(cluewise.address, address))
        says(browser, "is not answering")
    assert len(browser.window_handles) == 1


def test_a_guessers_hand_over_holds_no_hidden_colour(visit):
    browser = visit(markup.official(covered=(0,), clue=("SEA", 2)), "granted")
    browser.execute_script("window.open = (link) => { window.link = link }")
    inside(browser, ".open")[0].click()
    link = urlsplit(browser.execute_script("return window.link"))
    state = json.loads(unquote(link.fragment.removeprefix("state=")))
    assert (link.path, state["version"], state["mode"]) == ("/codenames", 1, "guesser")
    assert state["clue"] == {"clue": "SEA", "number": 2}
    assert [card["color"] for card in state["cards"] if "color" in card] == ["red"]
