"""How people write a card's colour, and that it is covered. The words are each language's data."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cluewise import language
from cluewise.codenames.board import Card, Color
from cluewise.paste.account import Remark, words_of
from cluewise.paste.lines import Line, unquoted
from cluewise.paste.table import Names
from cluewise.text import fold, strip_accents, tidy

GRID_SIDE = 5
TALLEST_GRID = 10
Palette = dict[str, Color]
Found = list[tuple[Line, Card]]
_INITIALS: Palette = {"r": "red", "b": "blue", "n": "neutral", "a": "assassin", "g": "green"}
_STRUCK = re.compile(r"~~(.+)~~|(.+) [✓✔✅]\ufe0f?|\[x\] (.+)")
_NOTED = re.compile(r"(.{1,99})[(\[]([^()\[\]]+)[)\]]")
_SYMBOL = "[⚪⚫⬛⬜💀💣🔴🔵🟠-🟫]"


class Reading(NamedTuple):
    """Each card with where it stood, and the pieces that were used as marks, such as headings."""

    found: Found
    marks: Sequence[Line] = ()
    remarks: Sequence[Remark] = ()


def _plain(text: str) -> str:
    return strip_accents(fold(text))


@cache
def _lists(name: str) -> dict[str, list[Any]]:
    """The lines of `lists/NAME.txt` by language, English first."""
    paths = Path(language.__file__).parent.glob(f"*/lists/{name}.txt")
    texts = {"en": ""} | {path.parts[-3]: path.read_text("utf-8") for path in sorted(paths)}
    lines = {code: re.findall(r"(?m)^\w.*", text) for code, text in texts.items()}
    return {code: [_plain(line).split() for line in lines[code]] for code in lines}


@cache
def marks(*kinds: str) -> tuple[str, ...]:
    """Every language's words of these kinds, such as `covered`; with no kind, all of them."""
    lines = [line for lines in _lists("marks").values() for line in lines]
    return tuple(word for line in lines if line[0] in kinds or not kinds for word in line[1:])


def field_names() -> Names:
    names = {kind: marks(kind) for kind in ("word", "color", "number", "other")}
    return names | {"revealed": marks("covered", "state")}


@cache
def _palettes() -> list[Palette]:
    """The English names; then those with each language's; then those with the initials."""
    own = [{name: row[0] for row in rows for name in row} for rows in _lists("colors").values()]
    return [names | own[0] for names in [*own, _INITIALS]]


def _colors(text: str) -> list[Color | None]:
    """What `Red`, `bystanders`, `Blue team (8)` or `🟥` means in each palette."""
    words = re.findall(rf"[^\W\d_]+|{_SYMBOL}", _plain(text[:80]))
    padding = marks("padding", "covered")
    telling = [w for w in words if w not in padding and w.removesuffix("s") not in padding] or words
    named = ({p.get(w) or p.get(w.removesuffix("s")) for w in telling} for p in _palettes())
    *colors, _ = (found.pop() if len(found) == 1 else None for found in named)
    return [*colors, colors[0] or _INITIALS.get(fold(text).strip("*"))]


def color_named(text: str) -> Color | None:
    """The colour meant, in any language, by a text that stands where a colour is expected."""
    return next(filter(None, _colors(text)), None)


def colors_of(texts: list[str]) -> list[Color | None]:
    """The colours of texts that may be cards, as a lone ROT or NEGRO is, or an A and a B."""
    readings = [list(reading) for reading in zip(*map(_colors, texts), strict=True)] or [[], []]
    letters = [fold(text) for text in texts if fold(text) in _INITIALS]
    if len(set(letters)) == len(letters) and "r" not in letters:
        readings.pop()
    best = max(readings, key=count)
    return best if all(best) or count(best) > count(readings[0]) + 1 else readings[0]


def count(colors: list[Color | None]) -> int:
    return sum(map(bool, colors))


def is_mark(word: str) -> bool:
    return bool(_plain(word) in marks() or color_named(word) or re.fullmatch(r"[a-e]\d", word))


def says_covered(text: str) -> bool:
    words = words_of(_plain(text))
    return "not" not in words and any(word in marks("covered") for word in words)


def is_flag(text: str) -> bool:
    return _plain(text) in ("", "not revealed", *marks("covered", "yes", "no", "unknown"))


def card_from(word: Line, color: Line, state: Line) -> Card:
    """A card from cells that are meant for its colour and its state. Either may be left open."""
    named = color_named(color.text)
    if named is None and _plain(color.text) not in ("", *marks("unknown")):
        raise color.fault("that is not a colour. Use red, blue, neutral, assassin or green")
    if not is_flag(state.text):
        raise state.fault("that does not say whether the card is revealed. Use yes or no")
    is_covered = _plain(state.text) in marks("covered", "yes") or says_covered(color.text)
    return card_in(word.text, named, is_covered)


def card_in(text: str, color: Color | None = None, revealed: bool = False) -> Card:
    """A card with any marks of its own: `APPLE (red, revealed)`, `🟥 APPLE` or `~~APPLE~~`."""
    word = tidy(text)
    if struck := _STRUCK.fullmatch(word):
        word, revealed = struck[struck.lastindex or 0], True
    if (noted := _NOTED.fullmatch(word)) and (
        color_named(noted[2]) or _plain(noted[2]) in ("hidden", *marks("covered"))
    ):
        word, color = noted[1], color_named(noted[2]) or color
        revealed = revealed or says_covered(noted[2])
    if (symbol := re.search(f"{_SYMBOL}\ufe0f?", word)) and symbol[0] != word:
        named = color_named(symbol[0])
        word, color = word.replace(symbol[0], "", bool(named)), color or named
    return Card(unquoted(word), color, revealed)
