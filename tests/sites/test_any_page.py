"""The reader that knows no site, through Selenium and through the bookmarklet."""

import pytest

from cluewise.errors import BadInput
from cluewise.settings import Settings
from cluewise.sites.listed import find_game
from tests.sites.clones import drawn, truth
from tests.sites.markup import official
from tests.sites.panel import inside, says

INKED = "inline blocks, the key in the print"
# Nothing tells its covered cards from the key.
MURKY = "darker when covered"
SPY = """<script>for (const type of ["click", "pointerdown", "keydown"])
    addEventListener(type, () => fetch("/touched"), true)</script>"""


@pytest.fixture
def read(scrape_with_browser, replicas):
    clone = replicas["clone"]

    def run(html, role="guesser"):
        clone.replies["/rooms/a/play"] = html + SPY
        return scrape_with_browser(f"{clone.address}/rooms/a/play?seat=1#top", role=role).json

    yield run
    assert ("GET", "/touched") not in clone.calls


def test_a_board_by_its_link(read):
    board = read(drawn(INKED, "early key"), "spymaster")
    assert (board["cards"], board["site"], board["turn"]) == (truth("early key"), "page", "blue")
    board = read(drawn(INKED, "early"), "spymaster")
    assert board["cards"] == truth("early")
    assert "shows no key" in board["warnings"][-1]


def test_a_guesser_gets_no_key_from_a_page_that_shows_it(read):
    assert read(drawn(INKED, "early key"))["cards"] == truth("early")
    board = read(drawn(MURKY, "early key"))
    assert board["cards"] == truth("new key", with_key=False)
    assert any("which cards are covered" in warning for warning in board["warnings"])


def test_cards_that_have_lost_their_words_are_counted(read):
    board = read(drawn("covers that replace the word", "early"))
    assert board["cards"] == [card for card in truth("early") if not card["revealed"]]
    assert any("on 4 of the cards" in warning for warning in board["warnings"])


def test_a_known_site_whose_layout_has_changed(scrape_with_browser, odd):
    odd.replies["/game"] = drawn(INKED, "early")
    board = scrape_with_browser(f"{odd.address}/game").json
    assert (board["cards"], board["site"]) == (truth("early"), "horsepaste")
    assert "how the page looks" in board["warnings"][0]


@pytest.mark.parametrize(
    ("link", "opened"),
    [
        ("http://a.test/games", "http://a.test/games"),
        ("a.test/games/x/y/?room=é#z", "http://a.test/games/x/y/?room=%C3%A9#z"),
        ("http://a.test/games/%2e%2e/admin", "not_a_game"),
        ("http://a.test/gamesmen", "unlisted_site"),
        ("https://codenames.game/r/radun-kapuf", "needs_bookmarklet"),
    ],
)
def test_only_paths_under_the_listed_address_are_opened(link, opened):
    listed = Settings(sites="page=http://a.test/games,page=https://codenames.game")
    try:
        assert find_game(listed, link)[1].url == opened
    except BadInput as error:
        assert error.code == opened


def test_the_panel_remembers_what_a_page_stops_showing(tab):
    def become(name, view):
        return tab.become(drawn(name, view)).sent("codenames/guesses")["cards"]

    body = tab.open(drawn("Materialize with waves", "early")).hear().sent("codenames/guesses")
    assert body["cards"] == truth("early")
    assert become("Materialize with waves", "late") == truth("late")
    assert become("covers that replace the word", "early") == truth("early")
    body = tab.become(drawn(MURKY, "early key")).sent("codenames/clues")
    assert (body["cards"], body["team"]) == (truth("early key"), "blue")


def test_the_player_mends_what_could_not_be_told(tab):
    assert tab.open(drawn(MURKY, "early key")).sent("codenames/clues")["cards"] == truth("new key")
    says(tab.browser, "could not tell which cards are covered")
    inside(tab.browser, ".controls summary")[0].click()
    inside(tab.browser, ".cards button")[0].click()
    cards = tab.sent("codenames/clues")["cards"]
    assert [card["word"] for card in cards if card["revealed"]] == ["WHALE"]


def test_a_changed_copy_of_a_known_site_is_read_by_its_look(tab):
    assert len(tab.open(official(cards=20)).hear().sent("codenames/guesses")["cards"]) == 20
    says(tab.browser, "20 cards were found.")
