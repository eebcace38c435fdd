"""Drawn boards, key cards and screenshots, for what the real pictures lack."""

import io
import random
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

WORDS = [
    "WHALE", "PIANO", "ICE CREAM", "CASTLE", "MOON", "PIRATE", "TELESCOPE", "FORK", "OPERA", "SHIP",
    "DRAGON", "NEW YORK", "KEY", "GARDEN", "THUNDER", "WAX", "ROBOT", "HONEY", "MICROSCOPE", "SWAN",
    "BRIDGE", "CANDLE", "TIGER", "SOUP", "HELICOPTER", "ANCHOR", "VIOLIN", "DESERT", "LADDER",
    "MIRROR", "PEPPER", "ROCKET", "SADDLE", "TUNNEL", "WIZARD", "YACHT",
]  # fmt: skip
NAMES = {"R": "red", "B": "blue", "N": "neutral", "A": "assassin", "G": "green"}
CLASSIC = "RBNRBNRRABBNRNBRBNBRNRBNR"
DUET = "GNNAGNGNNGANGNNNGNAGNNGNG"

INKS = {"R": "#d5303a", "B": "#2b7fc4", "N": "#dfd3ae", "A": "#2a282a", "G": "#4aa548"}
# For each style: the page, then each colour's face, label and print. "?" is a hidden colour.
STYLES = {
    "labels": ("#2d6fa3", {
        "R": ("#ea5a22", "white", "black"), "B": ("#12a0bd", "white", "black"),
        "N": ("#f2d9b6", "white", "black"), "A": ("#444444", "#222222", "white"),
        "G": ("#5cb531", "white", "black"), "?": ("#f2d9b6", "white", "black"),
    }),
    "dark labels": ("#20242b", {
        "R": ("#ff6a4d", "#8f2412", "white"), "B": ("#19b4f5", "#0a4f80", "white"),
        "N": ("#fdd5ad", "#93714f", "white"), "A": ("#505050", "#151515", "white"),
        "G": ("#7ccf3a", "#2c6b12", "white"), "?": ("#fdd5ad", "white", "black"),
    }),
    "flat": ("white", {
        "R": ("#d13030", None, "white"), "B": ("#4183cc", None, "white"),
        "N": ("#ede2cc", None, "black"), "A": ("black", None, "white"),
        "G": ("#2e9e4f", None, "white"), "?": ("#e8e8e8", None, "black"),
    }),
    "pastel": ("white", {
        "R": ("#f8c4c4", None, "#601010"), "B": ("#bcd6f7", None, "#102860"),
        "N": ("#f4f0e4", None, "black"), "A": ("#8a8a8a", None, "black"),
        "G": ("#bfe8c0", None, "black"), "?": ("#f0f0f0", None, "black"),
    }),
    "ink": ("white", {
        "R": ("#e8e8e8", None, "#d13030"), "B": ("#e8e8e8", None, "#4183cc"),
        "N": ("#e8e8e8", None, "black"), "A": ("#999999", None, "black"),
        "G": ("#e8e8e8", None, "#1e8e3f"), "?": ("#e8e8e8", None, "black"),
    }),
    "night": ("#121212", {
        "R": ("#3a3a3a", None, "#ff6b6b"), "B": ("#3a3a3a", None, "#6bb0ff"),
        "N": ("#3a3a3a", None, "white"), "A": ("black", None, "white"),
        "G": ("#3a3a3a", None, "#6bdc7b"), "?": ("#3a3a3a", None, "white"),
    }),
}  # fmt: skip


def colors(letters):
    return [NAMES.get(letter) for letter in letters]


def saved(image, format="JPEG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@cache
def font(size, name="DejaVuSans-Bold.ttf"):
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        pytest.skip("no DejaVu fonts: install them")


def write(image, middle, text, size, room, fill):
    """Centred, and smaller if it would not fit."""
    pen = ImageDraw.Draw(image)
    widest = max(pen.textlength(line, font(size)) for line in text.split("\n"))
    fitting = font(int(size * min(1, room / widest)))
    pen.text(middle, text, fill, fitting, anchor="mm", align="center")


def table(size, rng):
    grain = np.random.default_rng(rng.randrange(1000)).normal(0, 5, (size[1], 1, 1))
    wood = np.broadcast_to(grain + np.array([140, 100, 66]), (size[1], size[0], 3))
    return Image.fromarray(wood.astype(np.uint8))


@cache
def word_card(word):
    card = Image.new("RGBA", (268, 174), "#dcc9a6")
    write(card, (160, 116), word, 21, 170, "#8c7a5c")
    card = card.rotate(180)
    ImageDraw.Draw(card).rectangle((20, 98, 248, 154), "#f6f3ec")
    write(card, (134, 126), word, 29, 216, "#1c1a18")
    return card


def tile(letter):
    card = Image.new("RGBA", (268, 174), INKS[letter])
    pen = ImageDraw.Draw(card)
    pen.ellipse((85, 100, 185, 230), "#33302e")
    pen.ellipse((105, 30, 163, 104), "#c9a184", "#33302e", 5)
    return card


def board(words, columns=5, covers=None, upside_down=(), seed=0):
    """Cards laid by hand. `covers` has the colour's letter for each place that a tile covers."""
    rng = random.Random(seed)
    image = table((columns * 300 + 300, len(words) // columns * 205 + 260), rng)
    for place, word in enumerate(words):
        card = tile(covers[place]) if place in (covers or {}) else word_card(word)
        angle = rng.uniform(-5, 5) + 180 * (place in upside_down)
        card = card.rotate(angle, Image.Resampling.BICUBIC, expand=True)
        x = 160 + place % columns * 300 + rng.randint(-14, 14)
        y = 130 + place // columns * 205 + rng.randint(-10, 10)
        image.paste(card, (x, y), card)
    return image


def key_card(letters, columns=5, lines="#141214"):
    """Its squares run from 0.25 to 0.75 of the picture's width and height."""
    rows = len(letters) // columns
    image = table((columns * 200, rows * 200), random.Random(0))
    pen = ImageDraw.Draw(image)
    left, top, right, bottom = columns * 50, rows * 50, columns * 150, rows * 150
    frame = "#5f8f62" if "G" in letters else "#9a8478"
    pen.rounded_rectangle((left - 110, top - 110, right + 110, bottom + 110), 40, frame)
    pen.rounded_rectangle((left - 18, top - 18, right + 18, bottom + 18), 20, lines)
    for place, letter in enumerate(letters):
        x, y = left + 50 + place % columns * 100, top + 50 + place // columns * 100
        pen.rounded_rectangle((x - 44, y - 44, x + 44, y + 44), 10, INKS[letter])
        if letter == "A":
            write(image, (x, y), "×", 80, 80, "#aaaaaa")
        elif letter != "N":
            pen.ellipse((x - 20, y - 20, x + 20, y + 20), None, "#e8e0e0", 3)
    return image


def screenshot(words, letters, style, phone=False, columns=5):
    """A game's page, with the buttons and names that lie around its board."""
    page, looks = STYLES[style]
    size, step, (left, top), print_size = (
        ((1170, 2532), (1160 // columns, 170), (5, 620), 36)
        if phone
        else ((1920, 1080), (1200 // columns, 160), (360, 130), 28)
    )
    image = Image.new("RGB", size, page)
    pen = ImageDraw.Draw(image)
    _surroundings(pen, size, (left, top), "black" if page == "white" else "white", phone)
    for place, (word, letter) in enumerate(zip(words, letters, strict=True)):
        face, label, ink = looks[letter]
        x, y = left + place % columns * step[0], top + place // columns * step[1]
        pen.rounded_rectangle((x + 4, y + 4, x + step[0] - 4, y + step[1] - 4), 10, face)
        middle = (x + step[0] / 2, y + step[1] * (0.7 if label else 0.5))
        if label:
            pen.rectangle((x + 12, middle[1] - 28, x + step[0] - 12, middle[1] + 28), label)
        text = word.replace(" ", "\n") if phone and not label else word
        write(image, middle, text, print_size, step[0] - 28, ink)
    return image


def _surroundings(pen, size, corner, ink, phone):
    small = font(34 if phone else 24, "DejaVuSans.ttf")
    pen.text((size[0] / 2, corner[1] - 70), "Give your operatives a clue", ink, small, anchor="mm")
    for place, name in enumerate(["Players", "Rules", "Settings", "Next game"]):
        pen.text((40 + place * size[0] / 4, 20), name, ink, small)
    panel = ["Operatives", "Ann", "Spymaster", "Join team", "Game log", "Bo taps MOON"]
    for place, name in enumerate(panel):
        for x in (130, size[0] - 260):
            pen.text((x, (1560 if phone else 200) + place * 130), name, ink, small)
