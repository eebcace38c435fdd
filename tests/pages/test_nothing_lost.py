"""Recent games, second tabs and double taps in the assistant."""

import pytest

from tests.pages.assistant import CARDS, fragment
from tests.support.browser import double_click, double_tap, phone, second_tab

WORDS = [card["word"] for card in CARDS]


def test_a_replaced_game_is_among_the_recent_ones_after_a_reload(page):
    page.open()
    word, number, _ = page.give()
    page.tap("WHALE")
    # Each way, and how many games are kept once it has been left again. A blank board is not.
    for replace, kept in (
        (lambda: page.start("type"), 0),
        (lambda: page.start("deal"), 1),
        (lambda: page.paste("red: cat, dog\nblue: fox"), 2),
        (lambda: page.open(CARDS[:5]), 3),
        (page.open, 4),
    ):
        replace()
        page.until(lambda: not page.words(".covered"))
        page.browser.refresh()
        page.click("#new")
        assert page.each("#recent strong")[0] == "Classic · 1 card covered"
        page.click("#recent button")
        assert (page.words(), page.words(".covered")) == (WORDS, ["WHALE"])
        assert page.status() == f"{word} {number}"
        assert len(page.all("#recent li")) == kept


def test_a_half_typed_word_does_not_land_on_the_next_game(page):
    page.browser.get(page.address)
    page.click("#type")
    page.press("micros")
    page.open()
    page.tap("SHIP")
    assert page.words() == WORDS


def test_looking_at_the_ways_to_start_changes_nothing(page):
    page.open()
    page.tap("WHALE")
    page.click("#new")
    page.choose("variant", "duet")
    page.click("#back")
    assert (page.status(), page.counts()) == ("Red’s turn", [8, 8])


def test_moves_made_after_opening_a_link_outlast_a_reload_and_are_undone(page):
    page.open()
    page.tap("WHALE", "SHIP")
    page.browser.refresh()
    page.click("#undo")
    assert page.words(".covered") == ["WHALE"]


def test_two_tabs_stay_in_step(page):
    page.open()
    with second_tab(page.browser, page.address) as switch:
        page.tap("WHALE")
        switch(0)
        page.until(lambda: page.words(".covered") == ["WHALE"])
        page.tap("SHIP")
        switch(1)
        page.until(lambda: page.words(".covered") == ["WHALE", "SHIP"])
        page.click("#undo")
        assert page.words(".covered") == ["WHALE"]


def test_a_tab_that_missed_a_move_does_not_erase_it(page):
    page.open()
    page.browser.execute_script(
        """const saved = JSON.parse(localStorage["cluewise.codenames"]);
        saved.game.moves.push({ type: "touch", side: "red", place: 0, color: "red" });
        localStorage["cluewise.codenames"] = JSON.stringify(saved);"""
    )
    assert not page.words(".covered")
    page.tap("SHIP")
    assert page.words(".covered") == ["WHALE", "SHIP"]


def test_a_spymasters_tab_never_shows_the_key_in_a_guessers(page):
    page.open()
    with second_tab(page.browser, page.address) as switch:
        page.choose("mode", "guesser")
        switch(0)
        page.click("#hide-key")
        page.click("#hide-key")
        page.tap("WHALE")
        switch(1)
        page.browser.refresh()
        page.until(lambda: page.words("[data-color]") == ["WHALE"])


def test_the_page_works_where_storage_is_refused(page):
    page.browser.get(page.address)
    page.browser.execute_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.browser.get(page.address + fragment(cards=CARDS))
    page.tap("WHALE", "SHIP")
    assert page.words(".covered") == ["WHALE", "SHIP"]


@pytest.mark.parametrize("twice", [double_tap, double_click])
def test_no_double_tap_acts_twice(page, twice):
    def press(part):
        twice(page.browser, part)

    with phone(page.browser):
        page.open()
        word, number, _ = page.clues()[0]
        press(page.find("#clues .give"))
        assert page.heard() == [page.status()] == [f"{word} {number}"]
        press(page.card("WHALE"))
        assert page.words(".covered") == ["WHALE"] and not page.shows("dialog")
        press(page.find("#pass"))
        assert page.status() == "Blue’s turn"
        press(page.find("#undo"))
        assert (page.status(), page.words(".covered")) == (f"{word} {number}", ["WHALE"])
        press(page.find("#new"))
        press(page.find("#deal"))
        page.until(lambda: page.words() != WORDS)
        page.clues()
        assert len(page.all("#recent li")) == 1 and not page.words(".covered")
