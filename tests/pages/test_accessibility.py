"""axe-core on each page and state, in light and in dark."""

from tests.pages.assistant import DUET


def test_pages_with_no_board(page, server):
    for path in ("/", "/nowhere", "/codenames"):
        page.browser.get(server + path)
        assert page.faults() == [], path


def test_the_assistant_in_use(page):
    page.open()
    page.tap("PIANO")
    page.click("#options summary")
    page.clues()
    page.click("#chart summary")
    page.find("#own-clue").send_keys("pianos")
    page.clues("#scored")
    assert page.faults() == []
    page.give()
    page.choose("tool", "paint")
    assert page.faults() == []
    page.choose("mode", "guesser")
    page.hear("fruit 2")
    page.choose("tool", "type")
    assert page.faults() == []
    page.click("#share")
    assert page.faults() == []


def test_duet_its_ending_and_the_recent_games(page):
    page.open()
    page.open(DUET)
    page.tap("WHALE", "CHAIR", "NINJA")
    assert page.faults() == []
    page.click("#touch-colors [value=assassin]")
    assert page.faults() == []
    page.click("#new")
    assert page.faults() == []
