"""How people write a card's colour, and that it is covered."""

import re

from cluewise.codenames.board import Card, Color
from cluewise.codenames.paste.lines import Line, unquoted
from cluewise.text import fold, tidy

_NAMES: dict[Color, str] = {
    "red": "red 🔴 🟥",
    "blue": "blue 🔵 🟦",
    "green": "green agent 🟢 🟩",
    "neutral": "neutral bystander innocent civilian tan beige white gray grey yellow brown "
    "⚪ ⬜ 🟡 🟨 🟤 🟫",
    "assassin": "assassin black bomb death killer ⚫ ⬛ 💀 💣",
}
_COLORS = {name: color for color, names in _NAMES.items() for name in names.split()}
_LETTERS: dict[str, Color] = {"r": "red", "b": "blue", "n": "neutral", "a": "assassin"}
_SYMBOLS = "".join(name for name in _COLORS if not name.isascii())
# Words that may stand beside a colour, less any final s: "the red team's cards".
_PADDING = {"the", "team", "", "card", "word", "agent", "tile"}

_UNKNOWN = {"", "?", "-", "unknown", "none", "null", "hidden", "n/a", "na"}
COVERED = {"revealed", "covered", "flipped", "guessed", "found", "picked", "done", "taken"}
_YES = {"true", "yes", "y", "1", "1.0", "x", "✓", "✔", "✅", *COVERED}
_NO = {"false", "no", "n", "0", "0.0", "unrevealed", "uncovered", "not revealed", *_UNKNOWN}

_HEADERS = {
    "word": "word words card cards name text codename term",
    "color": "color colour colors colours team type role key kind identity owner side agent",
    "revealed": f"{' '.join(COVERED)} status state",
}

_STRUCK = re.compile(r"~~(.+)~~|(.+) [✓✔✅]\ufe0f?")
_NOTED = re.compile(r"(?P<word>.+)[(\[](?P<notes>[^()\[\]]+)[)\]]")
_SYMBOL = re.compile(f"[{_SYMBOLS}]\ufe0f?")


def color_named(text: str) -> Color | None:
    """The colour meant by `Red`, `bystanders`, `Blue team (8)` or `🟥`, if it means one."""
    words = [word.removesuffix("s") for word in re.findall(rf"[^\W\d_]+|[{_SYMBOLS}]", fold(text))]
    colors = {_COLORS.get(word) for word in [w for w in words if w not in _PADDING] or words}
    return colors.pop() if len(colors) == 1 else None


def color_or_initial(text: str) -> Color | None:
    """R, B, N and A are colours too, but only where one is expected."""
    return _LETTERS.get(fold(text)) or color_named(text)


def color_in(cell: Line) -> Color | None:
    """The colour in a place that is meant for one, or None if it is left open."""
    color = color_or_initial(cell.text)
    if color is None and fold(cell.text) not in _UNKNOWN:
        raise cell.fault("that is not a colour. Use red, blue, neutral, assassin or green")
    return color


def is_flag(text: str) -> bool:
    return fold(text) in _YES or fold(text) in _NO


def covered_in(cell: Line) -> bool:
    if not is_flag(cell.text):
        raise cell.fault("that does not say whether the card is revealed. Use yes or no")
    return fold(cell.text) in _YES


def field_named(text: str) -> str | None:
    """Which of a card's fields a column or a JSON key holds: `Card colour` is `color`."""
    words = re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))
    fields = [
        next((field for field, names in _HEADERS.items() if word in names.split()), None)
        for word in words
        if word != "is"
    ]
    if not fields or None in fields:
        return None
    return next((field for field in fields if field != "word"), "word")


def card_in(text: str, color: Color | None = None, revealed: bool = False) -> Card:
    """A card with any marks of its own: `APPLE (red, revealed)`, `🟥 APPLE` or `~~APPLE~~`."""
    word = tidy(text)
    if struck := _STRUCK.fullmatch(word):
        word, revealed = struck[1] or struck[2], True
    if noted := _NOTED.fullmatch(word):
        notes = [fold(note) for note in noted["notes"].split(",")]
        colors = [named for note in notes if (named := color_named(note))]
        states = [note for note in notes if note in COVERED or note == "hidden"]
        if len(colors) <= 1 and len(colors) + len(states) == len(notes):
            word, color = noted["word"], colors[0] if colors else color
            revealed = revealed or not COVERED.isdisjoint(states)
    if (symbol := _SYMBOL.search(word)) and (rest := word.replace(symbol[0], "", 1).strip()):
        word, color = rest, color or _COLORS[symbol[0][0]]
    return Card(unquoted(word), color, revealed)
