"""Cards with a colour beside each, but not in columns: `apple: red` or `red apple`."""

import re

from cluewise.codenames.paste.lines import Line, Reading
from cluewise.codenames.paste.marks import COVERED, color_named
from cluewise.codenames.paste.table import Row, read_rows

_STATE = f"(?:[ ,]+({'|'.join(sorted(COVERED))}|hidden))?"
# Each way to write a pair, and the share of the cards that must be written so. With only a
# space it is higher, because RED SEA and BLACK HOLE are cards.
_WAYS = [
    (re.compile(pattern, re.IGNORECASE), share)
    for pattern, share in (
        (rf"(.+?) ?(?:[-=]>|[:=→,]| - ) ?([^:=>,]+?){_STATE}", 0.5),
        (rf"(.+?) ?[(\[]([^()\[\],]+){_STATE}[)\]]", 0.5),
        (rf"(.+?) +(\S+?){_STATE}", 0.75),
        (rf"(\S+) +(.+?){_STATE}", 0.75),
    )
]
_LONGEST_PAIR = 120


def read_pairs(cells: list[Line]) -> Reading | None:
    pairs = _pairs([cell.text for cell in cells])
    if pairs:
        return read_rows([Row(cell, pair) for cell, pair in zip(cells, pairs, strict=True)])
    # Or words and colours by turns.
    rows = [Row(a, [a.text, b.text]) for a, b in zip(cells[::2], cells[1::2], strict=False)]
    for side in (0, 1):
        names = [row.cells[side] for row in rows]
        if len(cells) % 2 == 0 and len(set(names)) < len(names) and all(map(color_named, names)):
            return read_rows(rows)
    return None


def are_pairs(texts: list[str]) -> bool:
    return bool(_pairs(texts))


def _pairs(texts: list[str]) -> list[list[str]]:
    """Each text split in the way that finds most colours, if it finds enough."""
    ways = [([_split(pattern, text) for text in texts], share) for pattern, share in _WAYS]
    fitting = [pairs for pairs, share in ways if _colored(pairs) > share * len(texts)]
    return max(fitting, key=_colored, default=[])


def _colored(pairs: list[list[str]]) -> int:
    split = [pair for pair in pairs if len(pair) > 1]
    return max(sum(bool(color_named(pair[side])) for pair in split) for side in (0, 1))


def _split(pattern: re.Pattern[str], text: str) -> list[str]:
    split = pattern.fullmatch(text) if len(text) <= _LONGEST_PAIR else None
    return [cell.strip() for cell in split.groups("")] if split else [text]
