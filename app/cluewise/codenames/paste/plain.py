"""Cards in a list or a grid, with or without a key of their colours in the same order."""

import re
from dataclasses import replace
from functools import partial
from statistics import median_low

from cluewise.codenames.paste import marks
from cluewise.codenames.paste.columns import read_pairs, split_pairs
from cluewise.codenames.paste.marks import GRID_SIDE, TALLEST_GRID, Reading, color_named
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.language.english import ENGLISH
from cluewise.paste.lines import SEPARATORS, Line
from cluewise.paste.table import rows_of

# The AI competition prints a covered card's colour in place of its word.
COVER = re.compile(r"\*(red|blue|civilian|assassin)\*", re.IGNORECASE)
_KEY_CAPTION = re.compile(r"(?i).*:|\W*(key( card)?|colou?rs?|layout)")
_NARROWEST_KEY = 4
_CAPTION = re.compile(r"^(?:([\w']+) ){0,3}(?:words|cards|board|codenames|row ?\d): (?!\w+$)", re.I)
# The cards of several words that the published games deal.
_PHRASES = (
    "ice cream|loch ness|new york|scuba diver|big bang|big ben|ice age|joan of arc|king arthur"
    "|kung fu|mona lisa|notre dame"
)


def read_keyed_grid(lines: list[Line]) -> Reading | None:
    keys = {line: key for line in lines if (key := _key_in(line.text))}
    names = [name for key in keys.values() for name in key]
    rest = [line for line in lines if line not in keys]
    # Colours that never come twice are a header, or cards; and BARRA is a card.
    if len(set(names)) == len(names) or not rest or [len(key.text) for key in keys] == [GRID_SIDE]:
        return None
    caption = [line for line in rest[1:] if line < min(keys)][-1:]
    caption = [line for line in caption if _KEY_CAPTION.fullmatch(line.content)]
    words = read_plain([line for line in rest if line not in caption])
    if len(words.found) != len(names):
        sizes = f"{len(names)} colours for {len(words.found)} cards"
        raise min(keys).fault(f"the key has {sizes}. Give one for each")
    colors = (color_named(name) for name in names)
    found = [(at, replace(card, color=next(colors))) for at, card in words.found]
    return Reading(found, [*words.marks, *keys, *caption])


def _key_in(text: str) -> list[str]:
    names = re.findall(rf'[^\s"{SEPARATORS}]+', text.lower().replace("\ufe0f", ""))
    # A row, or a whole key, with no spaces: RBNRB.
    if len(names) == 1 and len(names[0]) in (GRID_SIDE, BOARD_SIZE):
        names = list(names[0])
    # `red: a, b, n` is a group.
    may_be = len(names) >= _NARROWEST_KEY and ":" not in text and not COVER.search(text)
    return names if may_be and all(marks.colors_of(names)) else []


def read_plain(lines: list[Line]) -> Reading:
    # Among other headings, `Team words:` is no mere caption.
    alone = sum(": " in line.text for line in lines) == 1
    caption = partial(_CAPTION.sub, lambda named: "" if alone or not named[1] else named[0])
    lines = [line.piece(caption(line.text)) for line in lines]
    rows = zip(lines, _rows(lines), strict=True)
    cells = [line.piece(cell) for line, row in rows for cell in row]
    return read_pairs(cells) or Reading([(cell, marks.card_in(cell.text)) for cell in cells])


def _rows(lines: list[Line]) -> list[list[str]]:
    """Each line's cards."""
    rows = without_numbers([row.filled for row in rows_of(lines)])
    if any(len(row) > 1 for row in rows) or len(lines) > TALLEST_GRID:
        return rows
    texts = ["".join(row) for row in rows]
    counts = [len(spaced_words(text)) for text in texts]
    if len(lines) > 1 and (median_low(counts) < 3 or split_pairs(texts)):
        return rows
    is_square = len(lines) == GRID_SIDE and max(counts) >= GRID_SIDE
    wanted = BOARD_SIZE if len(lines) == 1 else GRID_SIDE if is_square else median_low(counts)
    rows = [spaced_words(text, wanted) for text in texts]
    for line, row in zip(lines, rows, strict=True):
        # A row that is too long holds a card of several words. One line may hold a larger board.
        if len(row) > wanted and (len(lines) > 1 or len(row) < BOARD_SIZE + GRID_SIDE):
            remedy = "Put commas between the cards, or quotes around a card of several words"
            raise line.fault(f"this has {len(row)} words for {wanted} cards. {remedy}")
    return rows


def without_numbers(rows: list[list[str]]) -> list[list[str]]:
    """Without a first column that only counts the rows."""
    firsts = [row[0].rstrip(".") for row in rows if any(row[1:])]
    counting = any(firsts == [str(n + start) for n in range(len(rows))] for start in (0, 1))
    return [row[1:] for row in rows] if counting and len(rows) > 1 else rows


def spaced_words(text: str, wanted: int | None = None) -> list[str]:
    """Split at spaces, keeping quoted words and well-known cards whole, unless that is too few."""
    known = "|".join([_PHRASES, *(word for word in ENGLISH.deck if " " in word)])
    # A note in brackets, such as a colour, belongs to the card before it.
    readings = [
        re.findall(rf'(?i)(?:"[^"]+"|{whole}[^\s(]+)(?: ?\([^()]{{1,30}}\))?|\S+', text)
        for whole in (rf"(?:{known})(?!\S)|", "")
    ]
    by_gaps = re.split(r"\s{2,}", text.strip())
    return next((words for words in [by_gaps, *readings] if len(words) == wanted), readings[0])
