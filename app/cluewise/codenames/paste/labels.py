"""horsepaste's labels, such as `ice cream, red, hidden word.`, bare or from a console."""

import re
from collections.abc import Iterator

from ftfy.fixes import decode_escapes, fix_surrogates

from cluewise.codenames.board import Card
from cluewise.codenames.paste.marks import Reading, color_named
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.paste.lines import Line, unquoted, without_bullet
from cluewise.text import tidy

_ENDING = re.compile(
    r"""[,;\t][ "]{0,3}(hidden|revealed) {1,2}word(?:\.|(?=["'`]|[,;\t]*$))(["'`]?)""",
    re.IGNORECASE,
)
_LAST_CELL = re.compile(r"(.*)[,;\t]([^,;\t]*)")
# What a console prints around a result, and before each label of an array.
_CONSOLE_LINE = re.compile(r"<? ?undefined|length: \d+|\[\[Prototype.*|<prototype>.*|[\[\]]")
_PRINTED = re.compile(r"""[<←⋖·⋅ ]*(["'`])(.*?)\1?""")
_BAD_ESCAPE = re.compile(r"(?<!\\)\\++(?=[NU`]|[ux](?![\da-fA-F]{4}))")
_NO_LABEL = "that is not a label such as “apple, red, hidden word.” Copy them all again"


def unescaped(line: str) -> str:
    """Turn a string as a console prints it, on one line with `\\n` in it, back into lines."""
    if not re.search(r"""[^"'`]\\n""", line):
        return line
    quoted = _PRINTED.fullmatch(line.strip())
    return fix_surrogates(decode_escapes(_BAD_ESCAPE.sub("", quoted[2] if quoted else line)))


def read_labels(lines: list[Line]) -> Reading | None:
    labelled = [line for line in lines if _ENDING.search(line.text)]
    # One bare ending may be a card called HIDDEN WORD.
    if len(labelled) < 2 and not any("word." in line.text.lower() for line in labelled):
        return None
    found = list(_cards(labelled))
    # In the spymaster's view every label has a colour, so a stray word there is a slip.
    hidden = [card for _, card in found if not card.revealed]
    keyed = 2 * sum(card.color is not None for card in hidden) >= len(hidden)
    for line, card in found:
        if (keyed or card.revealed) and card.color is None and "," in card.word:
            raise line.fault("that names no colour. Use red, blue, neutral or assassin")
    console = [line for line in lines if _CONSOLE_LINE.fullmatch(line.text)]
    end = labelled[-1].number if len(found) == BOARD_SIZE else lines[-1].number
    for line in sorted({*lines} - {*labelled, *console}):
        if labelled[0].number <= line.number <= end:
            raise line.fault(_NO_LABEL)
    return Reading(found, console)


def _cards(lines: list[Line]) -> Iterator[tuple[Line, Card]]:
    parts = [_ENDING.split(line.text) for line in lines]
    # A console quotes either each label or the whole text.
    if quoted_whole := parts[-1][-2] and not parts[0][2]:
        opening = parts[0][0].partition(parts[-1][-2])
        parts[0][0] = opening[2] or opening[0]
    for line, (*pieces, rest) in zip(lines, parts, strict=True):
        for head, state, quote in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            label = _bare(head, "" if quoted_whole else quote)
            # From the right, because a card may hold commas, or be called RED.
            color = color_named(cells[2]) if (cells := _LAST_CELL.fullmatch(label)) else None
            word = unquoted(tidy(cells[1] if cells and color else label).rstrip(",;"))
            yield line.piece(label), Card(word, color, state.lower() == "revealed")
        if rest.strip(" \t,;[]\"'`"):
            raise line.piece(rest).fault(_NO_LABEL)


def _bare(head: str, quote: str) -> str:
    """A label's beginning, without what joins it to the label before."""
    head = head.lstrip(" \t,;")
    if quote and quote in head:
        # A spreadsheet may have quoted each cell of the label.
        head = re.sub(r'"([,;\t]) ?"|"$', r"\1", head.partition(quote)[2])
    return without_bullet(re.sub(r"\\(['\"\\])", r"\1", head))
