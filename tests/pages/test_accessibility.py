"""axe-core on each page and state."""

import pytest

from tests.pages.assistant import DUET
from tests.support.axe import color_scheme, serious_faults


@pytest.fixture(autouse=True, params=["light", "dark"])
def scheme(browser, request):
    with color_scheme(browser, request.param):
        yield


def test_pages_with_no_board(browser, server):
    for path in ("/", "/nowhere", "/codenames"):
        browser.get(server + path)
        assert serious_faults(browser) == [], path


def test_the_assistant_in_use(page):
    def settled_faults():
        page.until(lambda: not page.all("[aria-busy]"))
        return serious_faults(page.browser)

    page.open()
    page.tap("PIANO")
    page.click("#options summary")
    page.clues()
    page.click("#chart summary")
    page.find("#own-clue").send_keys("pianos")
    page.clues("#scored")
    assert settled_faults() == []
    page.give()
    page.choose("tool", "paint")
    assert settled_faults() == []
    page.choose("mode", "guesser")
    page.hear("fruit 2")
    page.choose("tool", "type")
    assert settled_faults() == []
    page.click("#share")
    assert settled_faults() == []


def test_duet_its_ending_and_the_recent_games(page):
    page.open()
    page.open(DUET)
    page.tap("WHALE", "CHAIR", "NINJA")
    assert serious_faults(page.browser) == []
    page.click("#touch-colors [value=assassin]")
    assert serious_faults(page.browser) == []
    page.click("#new")
    assert serious_faults(page.browser) == []
