"""Key cards."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from cluewise.bench.photos.copies import dimmed, glared, recompressed, shrunk, tilted
from cluewise.errors import BadInput
from cluewise.photos.reader import read_photo
from tests.photos import drawings
from tests.photos.drawings import CLASSIC, DUET, colors, key_card, saved

WORDS = drawings.WORDS[:25]


def read(image, corners=None):
    return read_photo(saved(image), "key", corners)


def colors_of(reading):
    return [card.color for card in reading.cards]


@pytest.mark.parametrize(
    ("key", "lines"),
    [(CLASSIC, "black"), (DUET, "black"), (DUET, "#1d4a2a"), (DUET, "#eeeeee")],
)
def test_a_clear_key_is_right_and_sure(key, lines):
    reading = read(key_card(key, lines=lines))
    assert colors_of(reading) == colors(key)
    assert all(card.sure and card.word is None for card in reading.cards)


@pytest.mark.parametrize("spoil", [tilted, dimmed, glared, shrunk, recompressed])
@pytest.mark.parametrize("key", [CLASSIC, DUET], ids=["classic", "duet"])
def test_a_poor_photo(key, spoil):
    assert colors_of(read(spoil(key_card(key), np.random.default_rng(1)))) == colors(key)


def test_a_key_comes_as_it_lies_and_turns_by_quarters():
    key = "RBNRBRRABBNRNBRBNBRR"
    reading = read(key_card(key).rotate(90, expand=True))
    assert reading.columns == 4
    assert (reading.turned().columns, colors_of(reading.turned())) == (5, colors(key))


@pytest.mark.parametrize("place", [0, 2, 12, 13, 24])
@pytest.mark.parametrize("blot", ["black", "white"])
def test_a_wrong_assassin_is_never_sure(place, blot):
    """A blot on some square, and the assassin as pale as under glare."""
    image = key_card(CLASSIC)
    pen = ImageDraw.Draw(image)
    for at, color in ((place, blot), (CLASSIC.index("A"), "#b0aca8")):
        x, y = 300 + at % 5 * 100, 300 + at // 5 * 100
        pen.rectangle((x - 44, y - 44, x + 44, y + 44), color)
    for card, color in zip(read(image).cards, colors(CLASSIC), strict=True):
        assert not card.sure or (card.color == "assassin") == (color == "assassin")


@pytest.mark.parametrize("edge", [0.25, 0.14], ids=["squares", "card"])
def test_marked_corners_may_come_in_any_order(edge):
    near, far = edge, 1 - edge
    corners = [(far, far), (near, near), (far, near), (near, far)]
    assert colors_of(read(key_card(CLASSIC), corners)) == colors(CLASSIC)


def test_marked_corners_read_a_key_that_has_no_lines_to_find():
    image = Image.new("RGB", (5, 5))
    for place, letter in enumerate(CLASSIC):
        ImageDraw.Draw(image).point((place % 5, place // 5), drawings.INKS[letter])
    image = image.resize((500, 500), Image.Resampling.NEAREST)
    assert colors_of(read(image, [(0, 0), (1, 0), (1, 1), (0, 1)])) == colors(CLASSIC)


def test_corners_around_no_key_give_nothing_sure():
    reading = read(drawings.board(WORDS), [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)])
    assert not any(card.sure for card in reading.cards)


def test_corners_in_a_line_are_refused():
    with pytest.raises(BadInput, match="Mark them again"):
        read(key_card(CLASSIC), [(0.1, 0.1), (0.2, 0.2), (0.5, 0.5), (0.9, 0.9)])


def test_a_screenshot_serves_as_a_key():
    assert colors_of(read(drawings.screenshot(WORDS, CLASSIC, "ink"))) == colors(CLASSIC)


def test_a_board_is_no_key():
    with pytest.raises(BadInput, match="No key card was found"):
        read(drawings.board(WORDS))


def test_a_real_board_is_no_key(data):
    """Its shaded rows can be sorted into a Duet key's counts."""
    with pytest.raises(BadInput, match="No key card was found"):
        read_photo((data / "photos" / "board-03.jpg").read_bytes(), "key")
