"""Saved boards and links."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest
from selenium.webdriver import Keys

from tests.pages.assistant import CARDS, DUET, UNKEYED, fragment


def fixture(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8").strip()


LINK = fixture("link-1.txt")
LABELS = ["WHALE, blue, covered", "ICE CREAM, blue", "CAFÉ, blue", "PIANO, red", "NINJA, assassin"]


def reload_with(page, saved):
    page.browser.get(page.address.replace("codenames", "healthz"))
    page.browser.execute_script("localStorage['cluewise.codenames'] = arguments[0]", saved)
    page.browser.get(page.address)


def stored(page):
    return json.loads(page.browser.execute_script("return localStorage['cluewise.codenames']"))


def test_a_version_1_board_opens_whole(page):
    reload_with(page, fixture("saved-1.json"))
    for _ in range(2):
        assert page.labels() == LABELS
        assert page.clues()[0][1:] == (2, {"ICE CREAM", "CAFÉ"})
        assert (page.status(), page.heard()) == ("Blue’s turn", ["ocean 1"])
        page.tap("PIANO")
        page.click("#undo")
        page.browser.refresh()
    saved = stored(page)
    assert [saved[name] for name in ("version", "risk", "strategy")] == [2, "bold", "somers"]
    assert (saved["game"]["team"], saved["game"]["avoid"]) == ("blue", ["ocean"])


def test_a_version_1_guesser_goes_on_with_the_turn(page):
    cards = [card | {"revealed": card["word"] in ("APPLE", "BANK")} for card in CARDS]
    heard = [
        {"clue": "money", "number": 1, "color": "blue", "covered": []},
        {"clue": "fruit", "number": 2, "color": "red", "covered": ["BANK"]},
    ]
    saved = {"version": 1, "cards": cards, "mode": "guesser", "team": "red", "heard": heard}
    reload_with(page, json.dumps(saved))
    page.says("#plan", "Touch LEMON. Then stop.")
    assert page.heard() == ["fruit 2", "money 1"]
    assert page.words("[data-color]") == ["APPLE", "BANK"]


def test_a_version_1_duet_board_keeps_its_tokens_and_its_hidden_key(page):
    cards = [card | {"revealed": card["word"] == "WHALE"} for card in DUET]
    saved = {"version": 1, "cards": cards, "variant": "duet", "turnsLeft": 4, "keyHidden": True}
    reload_with(page, json.dumps(saved))
    assert (page.status(), page.counts()) == ("Your clue", [14, 4])
    assert page.words("[data-color]") == ["WHALE"]


def test_a_version_1_link_opens_whole(page):
    page.browser.get(page.address + LINK)
    assert page.labels() == LABELS
    assert (page.status(), page.heard()) == ("Blue’s turn", ["ocean 1"])
    assert stored(page)["game"]["avoid"] == ["ocean"]


def test_a_version_2_board_opens_whole(page):
    reload_with(page, fixture("saved-2.json"))
    assert page.labels() == LABELS
    assert (page.status(), page.each("#given-targets b")) == ("dessert 2", ["ICE CREAM", "CAFÉ"])
    page.click("#pass")
    page.click("#undo")
    assert stored(page) == json.loads(fixture("saved-2.json"))
    page.click("#new")
    page.click("#recent button")
    assert (page.status(), page.labels()) == ("Your clue", ["SHIP, you missed", "MOON"])


def test_a_version_2_link_opens_whole(page):
    page.browser.get(page.address + fixture("link-2.txt"))
    page.click("#hide-key")
    assert page.labels() == LABELS
    assert page.heard() == ["dessert 2", "ocean ∞"]
    assert page.share(with_key=True) == page.address + fixture("link-2.txt")


@pytest.mark.parametrize("saved", ["{", "null", '{"version": 1, "cards": [7]}', '{"version": 3}'])
def test_a_save_that_cannot_be_read_is_set_aside(page, saved):
    reload_with(page, saved)
    page.click("#deal")
    page.until(page.words)
    assert page.browser.execute_script("return localStorage['cluewise.codenames.unread']") == saved


def test_a_bad_link_is_refused_and_the_board_kept(page):
    page.open()
    for link in (
        LINK[:-9],
        fragment(cards="x"),
        fragment(version=3, cards=CARDS),
        fragment(version=2, cards=CARDS[:2], moves=[{"type": "touch", "side": "red", "place": 2}]),
    ):
        assert not page.shows("#messages p")
        page.browser.get(page.address + link)
        page.says("#messages", "This link")
        assert len(page.words()) == 25
        page.click("#pass")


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
    page.start("paste")
    page.find("#paste-text").send_keys(Keys.SHIFT, Keys.INSERT)
    page.until(lambda: page.each("#paste-text", "value") == link)


def test_hand_overs_for_one_game_build_its_history(page):
    page.open(mode="guesser", clue={"clue": "fruit", "number": 2})
    page.click("#pass")
    for _ in range(2):
        page.open(mode="guesser", team="red", clue={"clue": "sea", "number": 3})
    cards = [card | {"revealed": card["word"] == "WHALE"} for card in CARDS]
    page.open(cards, "guesser", typed="sea four")
    page.says("#detail", "Red has 4 guesses left")
    assert page.heard() == ["sea 4", "fruit 2"]
    assert not page.all("#recent li")
    page.open(CARDS[:5], "guesser")
    assert not page.heard()


def test_a_shared_link_holds_the_key_only_on_request_and_shows_it_only_when_asked(page):
    page.open()
    word, number, _ = page.give()
    page.tap("WHALE")
    safe, keyed = page.share(), page.share(with_key=True)
    assert "assassin" not in unquote(safe) and "targets" not in unquote(safe)
    for link in (safe, keyed):
        page.forget()
        page.browser.get(link)
        assert page.words("[data-color]") == ["WHALE"]
        assert (page.status(), page.counts()) == (f"{word} {number}", [8, 8])
    page.click("#no-clues button")
    assert len(page.words("[data-color]")) == 25


@pytest.mark.parametrize("cards", [CARDS, CARDS[::-1], DUET])
def test_a_spymasters_link_does_not_show_a_guesser_the_key(page, cards):
    page.open(UNKEYED, "guesser")
    page.open(cards, "spymaster")
    assert not page.all(".card[data-color], .clue")
    assert "hidden" in page.find("main").text


def test_a_keyless_link_does_not_say_that_the_cards_are_covered(page):
    page.open([{"word": "WHALE", "color": "red", "revealed": True}, *UNKEYED[1:]])
    assert page.chosen("mode") == "guesser"
    page.choose("mode", "spymaster")
    page.says("#no-clues", "This board has no key")
    # Nothing tells who started, so the counts are of the agents found.
    assert page.counts() == [1, 0]
