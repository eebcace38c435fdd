"""The reader that knows no site, through Selenium and through the bookmarklet."""

import pytest

from cluewise.errors import BadInput
from cluewise.settings import Settings
from cluewise.sites.listed import find_game
from tests.sites.clones import CLONES, TINTED, truth
from tests.sites.markup import page
from tests.sites.panel import says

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


@pytest.mark.parametrize("build", CLONES)
def test_a_board_however_it_is_built(read, build):
    board = read(CLONES[build]())
    assert (board["cards"], board["site"]) == (truth(False), "page")
    assert board["turn"] == (None if build == "a frame" else "blue")
    assert read(CLONES[build](keyed=True), "spymaster")["cards"] == truth(True)


@pytest.mark.parametrize("build", ["buttons", "coloured print", "a dark theme", "pictures"])
def test_a_guesser_gets_no_key_from_a_page_that_shows_it(read, build):
    assert read(CLONES[build](keyed=True, covered=()))["cards"] == truth(False, ())


def test_it_says_what_it_could_not_tell(read):
    board = read(TINTED(), "spymaster")
    assert board["cards"] == truth(True, ())
    assert any("which cards are covered" in warning for warning in board["warnings"])
    assert read(TINTED())["cards"] == truth(False, ())
    board = read(CLONES["coloured print"](), "spymaster")
    assert board["cards"] == truth(False)
    assert "shows no key" in board["warnings"][-1]


def test_a_late_game_and_a_lost_one(read):
    late = (*range(8), *range(9, 15), *range(17, 23))
    assert read(CLONES["buttons"](covered=late))["cards"] == truth(False, late)
    assert read(CLONES["buttons"](covered=(0, 24)))["over"]


def test_a_known_site_whose_layout_has_changed(scrape_with_browser, odd):
    odd.replies["/game"] = CLONES["coloured print"]()
    board = scrape_with_browser(f"{odd.address}/game").json
    assert (board["cards"], board["site"]) == (truth(False), "horsepaste")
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


def test_the_bookmarklet_on_a_page_that_it_does_not_know(tab):
    body = tab.open(CLONES["cards that turn over"]()).hear().sent("codenames/guesses")
    assert body["cards"] == truth(False)
    body = tab.become(TINTED()).sent("codenames/clues")
    assert (body["cards"], body["team"]) == (truth(True), "blue")
    says(tab.browser, "could not tell which cards are covered")


def test_a_calendar_is_no_board(tab):
    days = "".join(f"<tr>{''.join(f'<td>{7 * w + d}' for d in range(7))}" for w in range(4))
    tab.open(page(f"<table cellpadding=20>{days}</table>"))
    says(tab.browser, "No game is in view.")
