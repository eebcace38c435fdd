"""Reading a board as people paste it. Each form has a reader; the first that knows it wins."""

import re
from dataclasses import dataclass

from cluewise.codenames.board import LONGEST_WORD, Board, checked_board
from cluewise.codenames.paste.groups import read_groups
from cluewise.codenames.paste.key import read_keyed_grid
from cluewise.codenames.paste.labels import read_labels
from cluewise.codenames.paste.lines import (
    SEPARATORS,
    Line,
    Reading,
    is_sure_title,
    is_title,
    numbered_lines,
    rejoined,
    unescaped,
)
from cluewise.codenames.paste.marks import color_named
from cluewise.codenames.paste.plain import read_plain
from cluewise.codenames.paste.structured import plain_json, read_json
from cluewise.codenames.paste.table import read_table
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.errors import BadInput
from cluewise.text import fold

__all__ = ["Pasted", "parse_board"]

# Twice what the largest board takes as horsepaste's labels.
_LONGEST_TEXT = 25_000
_MOST_LINES = 300
# A board this close to a full one has probably lost or gained a card by mistake.
_NEARLY_FULL = 2


@dataclass(frozen=True)
class Pasted:
    cards: Board
    warnings: list[str]


def parse_board(text: str) -> Pasted:
    """The cards in a paste, as they were spelt. What cannot be read is named by its line."""
    lines = numbered_lines(plain_json(text))
    reading = read_json(lines) or _read_text(lines)
    _check_words(reading)
    cards = checked_board((card for _, card in reading.found), field="text")
    warnings = [note for line in reading.skipped if (note := _excuse(line, reading))]
    if 0 < abs(len(cards) - BOARD_SIZE) <= _NEARLY_FULL:
        warnings.append(f"{len(cards)} cards were read, and a full board has {BOARD_SIZE}.")
    return Pasted(cards, warnings)


def _read_text(lines: list[Line]) -> Reading:
    lines = unescaped(lines)
    if len(lines) > _MOST_LINES or sum(len(line.text) for line in lines) > _LONGEST_TEXT:
        raise BadInput("That is far too long for a board. Paste only the cards.", field="text")
    while len(lines) > 1 and _is_only_title(lines[0].text):
        lines = lines[1:]
    if not lines:
        raise BadInput("The board is empty. Paste or type its cards.", field="text")
    if labels := read_labels(lines):
        return labels
    lines = rejoined(lines)
    return read_keyed_grid(lines) or read_groups(lines) or read_table(lines) or read_plain(lines)


def _is_only_title(text: str) -> bool:
    """`Red:` is a heading, and `CODENAMES,red` is a card."""
    parts = re.split(f"[{SEPARATORS}:]", text)
    return is_sure_title(text) and not any(color_named(p) or "word." in p for p in parts)


def _check_words(reading: Reading) -> None:
    seen: dict[str, Line] = {}
    for line, card in reading.found:
        word = fold(card.word)
        if not word:
            raise line.fault("a card has no word. Add it, or remove the card")
        if len(card.word) > LONGEST_WORD:
            raise line.fault(
                f"a card is over {LONGEST_WORD} characters long. Put commas between the cards"
            )
        if word in seen:
            earlier = "" if seen[word].number == line.number else f" (line {seen[word].number})"
            raise line.fault(f"{card.word} is on the board already{earlier}. Remove one")
        seen[word] = line


def _excuse(line: Line, reading: Reading) -> str | None:
    """A warning for a line that gave no card, unless it is plainly a title."""
    if line.number > reading.found[0][0].number:
        return f"Line {line.number} (“{line.excerpt}”) is no card, so it was left out."
    if is_title(line.text):
        return None
    return f"Line {line.number} (“{line.excerpt}”) was taken for a title, not a card."
