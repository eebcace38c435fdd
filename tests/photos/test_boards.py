"""Boards on a table and on a screen."""

import random

import pytest
from PIL import Image, ImageDraw

from cluewise.errors import BadInput
from cluewise.photos.reader import read_photo
from tests.photos import drawings
from tests.photos.drawings import CLASSIC, DUET, STYLES, board, colors, saved, screenshot

WORDS = drawings.WORDS[:25]


def read(image, **options):
    return read_photo(saved(image, **options), "board")


def each(reading, name):
    return [getattr(card, name) for card in reading.cards]


@pytest.mark.parametrize(
    ("columns", "count", "angle"),
    [(5, 25, 35), (4, 12, 90), (3, 12, 180), (4, 12, 270), (5, 20, 0), (6, 36, 0)],
)
def test_a_board_of_any_size_comes_as_its_reader_sees_it_however_it_lies(columns, count, angle):
    words = drawings.WORDS[:count]
    reading = read(board(words, columns).rotate(angle, Image.Resampling.BICUBIC, expand=True))
    assert (reading.columns, each(reading, "word")) == (columns, words)
    assert set(each(reading, "color")) == {None}
    assert sum(each(reading, "sure")) >= count - 1


def test_cards_that_lie_upside_down_keep_their_places():
    assert each(read(board(WORDS[:12], 4, upside_down=(0, 3, 6, 7))), "word") == WORDS[:12]


def test_words_are_read_as_printed_and_never_forced_into_a_deck():
    odd = ["T-REX", "ZORBLAX", "PIANQ", "WOW", "GLOB", "CEILING", "DEUCE", "OCEAN", "L'AQUILA"]
    assert each(read(board(odd, 3)), "word") == odd


def test_the_letters_of_other_languages_are_kept():
    words = [
        "STRAßE", "FUß", "MÜHLE", "BÄR", "ÖL", "ARAÑA", "CAÑÓN", "PINGÜINO", "ÁRBOL", "RÍO",
        "ŒUF", "CŒUR", "SŒUR", "CHÂTEAU", "NOËL", "CITTÀ", "CAFFÈ", "VIRTÙ", "FALÒ", "ÉPÉE",
        "CORAÇÃO", "MAÇÃ", "LIMÕES", "AVÔ", "AÇÚCAR",
    ]  # fmt: skip
    assert each(read(board(words)), "word") == words


@pytest.mark.parametrize(
    "covered",
    [
        (0, 1, 2, 3, 4, 12),
        (4, 9, 14, 19, 20, 21, 22, 23, 24),
        random.Random(3).sample(range(25), 15),
    ],
    ids=["a row", "two edges", "most"],
)
def test_covered_cards_keep_their_places_and_show_their_teams(covered):
    reading = read(board(WORDS, covers={place: CLASSIC[place] for place in covered}))
    assert each(reading, "word") == [None if at in covered else WORDS[at] for at in range(25)]
    assert each(reading, "revealed") == [place in covered for place in range(25)]
    tiles = [letter if place in covered else "?" for place, letter in enumerate(CLASSIC)]
    assert each(reading, "color") == colors(tiles)


def test_a_word_that_is_partly_hidden_or_there_twice_is_doubtful():
    image = board([*WORDS[:8], "PIANO"], 3)
    x, y = read(image).cards[3].place
    x, y = x * image.width, y * image.height
    # CASTLE becomes CAST, which only its small print gives away.
    ImageDraw.Draw(image).rectangle((x + 22, y - 20, x + 100, y + 24), "#f6f3ec")
    reading = read(image)
    assert [place for place, sure in enumerate(each(reading, "sure")) if not sure] == [1, 3, 8]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("key", "phone"), [(CLASSIC, True), (DUET, False)], ids=["phone", "duet"])
def test_a_screenshot_gives_words_and_key(style, key, phone):
    reading = read(screenshot(WORDS, key, style, phone))
    assert each(reading, "word") == WORDS
    assert each(reading, "color") == colors(key)
    assert reading.variant == ("duet" if key == DUET else "classic")
    assert not any(each(reading, "revealed"))


def test_the_panels_beside_a_screens_board_are_no_cards():
    words = [word.title() for word in WORDS]
    assert each(read(screenshot(words, CLASSIC, "flat")), "word") == WORDS


def test_a_guessers_screenshot_gives_only_the_touched_colours():
    touched = "R??B???N??B?????R????R???"
    reading = read(screenshot(WORDS, touched, "flat"), format="PNG")
    assert each(reading, "color") == colors(touched)
    assert each(reading, "revealed") == [letter != "?" for letter in touched]


def test_a_screenshot_that_shows_no_assassin_has_no_sure_bystander():
    reading = read(screenshot(WORDS, CLASSIC.replace("A", "N"), "ink"))
    assert not any(card.sure for card in reading.cards if card.color == "neutral")


def test_a_word_that_reads_upside_down_too_keeps_its_accent(data):
    reading = read_photo((data / "photos" / "board-10.jpg").read_bytes(), "board")
    assert reading.cards[15].word == "VÄST"


def page_of_prose():
    image = Image.new("RGB", (1000, 1300), "white")
    rng = random.Random(0)
    text = "\n".join(" ".join(rng.sample(WORDS, 9)).lower() for _ in range(30))
    ImageDraw.Draw(image).text((40, 40), text, "black", drawings.font(22), spacing=18)
    return image


@pytest.mark.parametrize(
    "draw",
    [lambda: Image.new("RGB", (800, 600)), lambda: drawings.key_card(CLASSIC), page_of_prose],
    ids=["nothing", "a key", "prose"],
)
def test_a_picture_of_something_else_is_refused(draw):
    with pytest.raises(BadInput, match="No board was found"):
        read(draw())
