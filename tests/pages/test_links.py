"""Saved boards and links."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest
from selenium.webdriver import Keys

from tests.pages.assistant import CARDS, fragment

SAVED = (Path(__file__).parent / "saved-1.json").read_text(encoding="utf-8")
LINK = (Path(__file__).parent / "link-1.txt").read_text(encoding="utf-8").strip()
LABELS = ["WHALE, blue, covered", "ICE CREAM, blue", "CAFÉ, blue", "PIANO, red", "NINJA, assassin"]


def reload_with(page, saved):
    page.browser.get(page.address)
    page.browser.execute_script("localStorage['cluewise.codenames'] = arguments[0]", saved)
    page.browser.refresh()


def stored(page):
    return json.loads(page.browser.execute_script("return localStorage['cluewise.codenames']"))


def test_a_version_1_board_opens_whole(page):
    reload_with(page, SAVED)
    assert page.labels() == LABELS
    assert page.clues()[0][1:] == (2, {"ICE CREAM", "CAFÉ"})
    page.tap("PIANO")
    page.click("#undo")
    assert stored(page) == json.loads(SAVED)


def test_a_version_1_link_opens_whole(page):
    page.browser.get(page.address + LINK)
    assert page.labels() == LABELS
    assert stored(page) == json.loads(SAVED) | {
        "risk": "normal",
        "number": None,
        "strategy": "listener",
    }


def test_a_reload_keeps_moves_made_after_opening_a_link(page):
    page.open()
    page.tap("WHALE")
    page.browser.refresh()
    assert page.words(".covered") == ["WHALE"]


@pytest.mark.parametrize("saved", ["{", "null", '{"version": 1, "cards": [7], "live": 1}'])
def test_a_damaged_save_gives_an_empty_table(page, saved):
    reload_with(page, saved)
    assert page.find(".start")


@pytest.mark.parametrize("link", [LINK[:-9], fragment(cards="x"), fragment(version=2, cards=CARDS)])
def test_a_bad_link_is_refused_and_the_board_kept(page, link):
    page.open()
    page.browser.get(page.address + link)
    page.says("#messages", "This link")
    assert len(page.words()) == 25


@pytest.mark.parametrize("has_api", [True, False])
def test_the_link_is_copied_with_or_without_the_clipboard_api(page, has_api):
    page.open(CARDS if has_api else CARDS[::-1])  # Not what the other case copied.
    if not has_api:
        page.browser.execute_script("delete Navigator.prototype.clipboard")
    page.click("#share")
    link = page.each("#share-link", "value")
    page.click("#copy")
    page.until(lambda: page.each("#copy", "ariaLive") == ["polite"])
    page.click("#share-dialog [data-closes]")
    page.click("#paste")
    page.find("#paste-text").send_keys(Keys.SHIFT, Keys.INSERT)
    page.until(lambda: page.each("#paste-text", "value") == link)


def test_hand_overs_for_one_game_build_its_history(page):
    page.open(mode="guesser", clue={"clue": "fruit", "number": 2})
    for _ in range(2):
        page.open(mode="guesser", clue={"clue": "sea", "number": 3})
        page.until(lambda: "#" not in page.browser.current_url)
    assert page.each("#heard .clue-word") == ["sea 3", "fruit 2"]
    page.open(CARDS[:5], "guesser")
    assert not page.all("#heard li")


def test_a_shared_link_holds_the_key_only_on_request(page):
    page.open()
    page.tap("WHALE")
    page.click("#share")
    page.says("#share-note", "does not hold the key")
    (safe,) = page.each("#share-link", "value")
    page.click("#share-key")
    page.says("#share-note", "holds the key")
    (keyed,) = page.each("#share-link", "value")
    assert "assassin" not in unquote(safe)
    for link, colored in ((safe, 1), (keyed, 25)):
        page.browser.execute_script("localStorage.clear()")
        page.browser.get("about:blank")
        page.browser.get(link)
        assert (len(page.words("[data-color]")), page.words(".covered")) == (colored, ["WHALE"])
