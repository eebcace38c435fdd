"""Following a live game, on replicas of horsepaste and Codenames Green."""

import pytest

from cluewise.bench.loopback import serving
from cluewise.bench.scrape.horsepaste import Horsepaste, new_game
from cluewise.settings import Settings
from cluewise.web.app import create_app
from tests.pages.assistant import CACHE_SECONDS, CARDS
from tests.sites.replicas import WORDS, Green, duet

GAME = {
    "words": [card["word"] for card in CARDS],
    "layout": [card["color"].replace("assassin", "black") for card in CARDS],
    "starting_team": "red",
}
# The page reads the site every three seconds.
HURRY = "const real = setTimeout; setTimeout = (act, ms, ...rest) => real(act, ms / 10, ...rest)"
SET_HIDDEN = """
Object.defineProperty(document, "hidden", { value: arguments[0], configurable: true });
document.dispatchEvent(new Event("visibilitychange"));
"""


@pytest.fixture(scope="module")
def site():
    replica = Horsepaste()
    with serving(replica.app) as replica.address:
        yield replica


@pytest.fixture(scope="module")
def green():
    replica = Green()
    with serving(replica.app) as replica.address:
        yield replica


@pytest.fixture(scope="module")
def server(site, green, app, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("home"))
    sites = f"horsepaste={site.address},green={green.address}"
    following = create_app(Settings.load({"CLUEWISE_HOME": home, "CLUEWISE_SITES": sites}))
    following.extensions["cluewise.models"] = app.extensions["cluewise.models"]  # Already warm.
    following.config["SEND_FILE_MAX_AGE_DEFAULT"] = CACHE_SECONDS
    with serving(following) as address:
        yield address


def follow(page, link, seat="spymaster", side=""):
    page.browser.get(page.address)
    page.browser.execute_script(HURRY)
    page.click("#follow")
    page.select("seat", seat)
    page.select("side", side)
    page.find("[name=url]").send_keys(link, "\n")


def test_the_board_and_the_clues_follow_the_game(page, site):
    site.put("moves", new_game() | GAME)
    follow(page, f"{site.address}/moves")
    assert page.clues()[0][2] <= set(page.words("[data-color=red]"))
    site.put(
        "moves", site.games["moves"] | {"round": 1, "revealed": [False] * 9 + [True] + [False] * 15}
    )
    page.says("#headline", "Blue’s turn")
    assert page.words(".covered") == ["PIANO"]
    assert page.clues()[0][2] <= set(page.words("[data-color=blue]:not(.covered)"))
    page.click("#stop-following")
    page.tap("WHALE")
    assert page.words(".covered") == ["WHALE", "PIANO"]
    assert site.moves == []


def test_a_guesser_is_sent_no_key_until_they_change_role(page, site):
    site.put("roles", new_game() | GAME)
    follow(page, f"{site.address}/roles", "guesser")
    page.until(page.words)
    assert "assassin" not in page.browser.execute_script("return JSON.stringify(localStorage)")
    page.choose("mode", "spymaster")
    page.until(lambda: page.words("[data-color=assassin]") == ["NINJA"])


def test_the_next_deal_hides_its_key_and_the_last_game_is_kept(page, site):
    site.put("next", new_game() | GAME)
    follow(page, f"{site.address}/next")
    page.clues()
    site.put("next", site.games["next"] | {"winning_team": "blue"})
    page.says("#headline", "Blue wins")
    site.put("next", new_game() | GAME | {"words": GAME["words"][::-1]})
    page.until(lambda: page.words() == GAME["words"][::-1])
    assert not page.all(".card[data-color], .clue")
    page.says("#recent", "Blue wins")
    page.click("#no-clues button")
    assert page.clues()


def test_a_duet_game_is_followed_for_one_side(page, green):
    green.games["duet"] = duet()
    follow(page, f"{green.address}/duet", side="b")
    page.says("#detail", "Either of you may start")
    assert page.counts() == [15, 9]
    assert page.words("[data-color=green]") == WORDS[6:15]
    assert page.each("#tools", "hidden") == [True]
    green.games["duet"] = duet("a9", "a20")
    page.says("#headline", "Partner’s clue")
    assert page.counts() == [14, 8]
    # A bystander that side A met may still be an agent for side B to find.
    assert page.words(".covered") == ["PIANO"]
    assert "CLOCK, neutral, they missed" in page.labels()
    assert page.shows("#hear") and not page.all("#recent li")
    assert green.moves == []


def test_a_duet_spymaster_is_asked_for_a_side(page, green):
    green.games["sideless"] = duet()
    follow(page, f"{green.address}/sideless")
    page.says("#follow-error", "Choose side")


def test_another_link_replaces_the_one_being_followed(page, site):
    for name in ("first", "second"):
        site.put(name, new_game() | GAME)
    follow(page, f"{site.address}/first")
    page.says("#live-status", "/first")
    page.start("follow")
    page.press(f"{site.address}/second", "\n")
    page.says("#live-status", f"Following {site.address}/second")


def test_a_hidden_tab_does_not_poll(page, site):
    site.put("quiet", new_game() | GAME)
    follow(page, f"{site.address}/quiet")
    page.clues()
    page.browser.execute_script(SET_HIDDEN, True)
    page.record()
    site.put("quiet", site.games["quiet"] | {"revealed": [True] + [False] * 24})
    page.browser.execute_async_script("setTimeout(arguments[0], 4000)")  # Hurried too.
    assert page.asked("boards/scrape") is None
    page.browser.execute_script(SET_HIDDEN, False)
    page.until(lambda: page.words(".covered") == ["WHALE"])


def test_an_unlisted_site_is_refused_in_the_dialog(page, server):
    follow(page, f"{server}/game")
    page.says("#follow-error", "CLUEWISE_SITES")


def test_a_chosen_language_lasts_into_the_next_deal(page, site):
    site.put("spoken", new_game() | GAME)
    follow(page, f"{site.address}/spoken", seat="guesser")
    page.select("language", "de")
    words = GAME["words"][::-1]
    site.put("spoken", new_game() | GAME | {"words": words})
    page.until(lambda: page.words() == words)
    assert page.each("header [name=language]", "value") == ["de"]
