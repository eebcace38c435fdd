"""The dialog that reads photos."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from selenium.webdriver import Keys

from tests.pages.assistant import UNKEYED
from tests.photos import drawings
from tests.photos.drawings import CLASSIC, DUET, board, colors, key_card
from tests.support.browser import phone, swipe, unreadable_cards, wait

WORDS = drawings.WORDS[:25]
PICTURE_BOX = "return document.querySelector('#photo-corners canvas').getBoundingClientRect()"


@pytest.fixture
def hand(page):
    with phone(page.browser):
        page.browser.get(page.address)
        page.find("#photo")
        # A headless browser has no camera and no picker.
        page.browser.execute_script("HTMLInputElement.prototype.click = () => {}")
        yield page


@pytest.fixture
def take(hand, tmp_path):
    """Taps a button, hands over the picture, and waits until it has been read."""

    def take(button, image):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.jpg"
        path.write_bytes(image if isinstance(image, bytes) else drawings.saved(image))
        hand.click(button)
        hand.all("#photo-camera")[0].send_keys(str(path))
        wait(hand.browser, lambda: not hand.shows("[data-step=read]"), 120)

    return take


def labels(words, key):
    return [f"{word}, {color}" for word, color in zip(words, colors(key), strict=True)]


def shown(hand):
    return hand.each("#photo-cards .card", "ariaLabel")


def check_looks(hand):
    assert unreadable_cards(hand.browser) == []
    assert hand.faults() == []


def test_a_duet_key_is_turned_and_a_card_is_corrected(hand, take):
    take("#photo", board(WORDS))
    take("[data-takes=key]", key_card(DUET).rotate(90))
    assert shown(hand) != labels(WORDS, DUET)
    hand.click("#photo-turn")
    assert shown(hand) == labels(WORDS, DUET)
    hand.click("#photo-cards [data-place='1']")
    hand.find("#photo-editor [name=word]").send_keys(Keys.CONTROL, "a", Keys.NULL, "big <b>en")
    hand.click("#photo-colors [value=green]")
    hand.says("#photo-advice", "not a key’s usual counts")
    check_looks(hand)
    hand.click("#photo-editor .primary")
    hand.click("#photo-use")
    hand.clues()
    assert hand.labels() == labels(["WHALE", "BIG <B>EN", *WORDS[2:]], "GG" + DUET[2:])


def test_a_guesser_fixes_a_doubtful_card_and_skips_the_key(hand, take):
    take("#photo", board([*WORDS[:8], "PIANO"], 3))
    assert hand.each("#photo-cards .doubtful") == ["PIANO", "PIANO"]
    hand.click("#photo-skip")
    hand.says("#photo-error", "PIANO is on the board twice")
    hand.press("LA", Keys.ENTER)
    assert hand.each("#photo-cards .doubtful") == ["PIANO"]
    hand.click("#photo-skip")
    hand.until(lambda: hand.labels() == [*WORDS[:8], "PIANOLA"])
    assert hand.chosen("mode") == "guesser"


def test_covered_cards_turn_the_key_by_themselves(hand, take):
    covers = {place: CLASSIC[place] for place in (0, 1, 4, 6, 13)}
    take("#photo", board(WORDS, covers=covers))
    take("[data-takes=key]", key_card(CLASSIC).rotate(180))
    assert [label.split(", ")[1] for label in shown(hand)] == colors(CLASSIC)
    hand.click("#photo-use")
    assert hand.clues()
    assert len(hand.all("#board .covered")) == len(covers)


def test_a_key_that_is_not_found_is_marked_by_its_corners(hand, take):
    # Round spots on a table, of which the reader makes nothing.
    key = Image.new("RGB", (700, 700), "#333333")
    for place, letter in enumerate(CLASSIC):
        x, y = 150 + place % 5 * 100, 150 + place // 5 * 100
        ImageDraw.Draw(key).regular_polygon((x, y, 72), 3, fill=drawings.INKS[letter])
    take("#photo", board(WORDS))
    take("[data-takes=key]", key)
    hand.says("#photo-error", "No key card was found")
    box = hand.browser.execute_script(PICTURE_BOX)

    def at(x, y):
        return {"x": box["x"] + box["width"] * x / 7, "y": box["y"] + box["height"] * y / 7}

    for corner in ((1, 1), (6, 6), (6, 1), (2, 5)):
        assert hand.each("#photo-read-corners", "disabled") == [True]
        swipe(hand.browser, at(*corner))
    swipe(hand.browser, at(2, 5), at(1.5, 5.5), at(1, 6))
    check_looks(hand)
    hand.click("#photo-read-corners")
    hand.find("#photo-use")
    assert [label.split(", ")[1] for label in shown(hand)] == colors(CLASSIC)


def test_a_game_without_a_key_gets_it_from_a_photo(hand, take):
    hand.open(UNKEYED)
    hand.touch("red", "WHALE")
    hand.choose("mode", "spymaster")
    take("#no-clues .primary", key_card(CLASSIC))
    hand.click("#photo-use")
    hand.clues()
    first, *others = labels([card["word"] for card in UNKEYED], CLASSIC)
    assert hand.labels() == [f"{first}, covered", *others]
    assert not hand.all("#recent li")


def test_a_reload_between_the_two_photos_loses_nothing(hand, take):
    take("#photo", board(WORDS))
    hand.browser.refresh()
    hand.click("#photo-skip")
    hand.until(lambda: hand.labels() == WORDS)
    hand.browser.refresh()
    hand.find("#board")
    assert not hand.shows("#photo-dialog")


def test_a_version_1_draft_opens_whole(hand):
    stored = Path(__file__).with_name("photo-1.json").read_text(encoding="utf-8")
    hand.browser.execute_script("sessionStorage['cluewise.codenames.photo'] = arguments[0]", stored)
    hand.browser.refresh()
    hand.find("#photo-use")
    assert shown(hand) == [
        "WHALE, red",
        "PIANQ, blue, to be checked",
        "No word, red, covered",
        "MOON, assassin",
    ]


def test_a_refusal_and_a_cancel_lose_nothing(hand, take):
    take("#photo", b"not a picture")
    hand.says("#photo-error", "not a whole JPEG")
    take("[data-takes=board]", board(WORDS[:16], 4))
    take("[data-takes=key]", key_card(CLASSIC))
    hand.says("#photo-error", "The key is 5 × 5, but the board is 4 × 4")
    assert shown(hand) == WORDS[:16]
    hand.press(Keys.ESCAPE)
    hand.click("#photo")
    hand.says("#photo-title", "Photograph the board")
    hand.click("#photo-cancel")
    assert not hand.shows("#photo-dialog")
    assert hand.words() == []
