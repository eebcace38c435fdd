"""Cards in a list or a grid, with or without a key of their colours in the same order."""

import re
from dataclasses import replace
from functools import partial
from itertools import takewhile
from statistics import median_low

from cluewise.codenames.paste import marks
from cluewise.codenames.paste.columns import read_pairs, split_pairs
from cluewise.codenames.paste.marks import GRID_SIDE, Reading, color_named, field_names, is_title
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.language.english import ENGLISH
from cluewise.paste.lines import SEPARATORS, Line, cells_of, separator_of, without_bullet
from cluewise.paste.table import MOST_TITLE_LINES, field_named, rows_of
from cluewise.text import fold

# The AI competition prints a covered card's colour in place of its word.
COVER = re.compile(r"\*(red|blue|civilian|assassin)\*", re.IGNORECASE)
_TALLEST_GRID = 10
_NARROWEST_KEY = 4
_CAPTION = re.compile(r"^(?:([\w']+) ){0,3}(?:words|cards|board|codenames|row ?\d): ", re.I)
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
    above = [line for line in rest if line < min(keys)][1:][-1:]
    caption = [at for at in above if is_title(at.text) or fold(at.text) in marks.marks("color")]
    rest = [line for line in rest if line not in caption]
    words = read_plain(rest)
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
    start, end = _extent(lines)
    body, rows = lines[start:end], _rows(lines[start:end])
    if separator_of(body) is None:
        _check_widths(body, rows)
    cells = [line.piece(cell) for line, row in zip(body, rows, strict=True) for cell in row]
    reading = read_pairs(cells) or Reading([(cell, marks.card_in(cell.text)) for cell in cells])
    headers = [line for line in lines[:start] if names_words(line) and "word" in line.text.lower()]
    return replace(reading, marks=reading.marks + headers)


def names_words(line: Line) -> bool:
    """Whether it may be the header of a column of words, with or without one of numbers."""
    cells = filter(None, re.split(f'[{SEPARATORS}"]', line.text))
    return [f for cell in cells if (f := field_named(cell, field_names())) != "number"] == ["word"]


def _extent(lines: list[Line]) -> tuple[int, int]:
    """Where the cards begin and end, between any title and any footer."""
    heads = lines[:-1][:MOST_TITLE_LINES]
    # A copy of horsepaste's whole page has "End red's turn", the cards, and then some buttons.
    turn = max((n + 1 for n, line in enumerate(heads) if "'s turn" in line.text), default=0)
    if turn and 0 < len(lines) - turn - BOARD_SIZE <= MOST_TITLE_LINES:
        return turn, turn + BOARD_SIZE
    has_footer = len(lines) > 2 and is_set_off(*lines[:-4:-1])
    for end in range(len(lines) - has_footer, len(lines) + 1):
        for start in range(min(len(heads) + 1, end)):
            cards = lines[start:end]
            if sum(map(len, _rows(cards))) == BOARD_SIZE and _may_be_titles(lines[:start], cards):
                return start, end
    titles = takewhile(lambda n: _stands_apart(lines[n], lines[n + 1 :]), range(len(heads)))
    return len(list(titles)), len(lines)


def is_set_off(line: Line, near: Line, far: Line) -> bool:
    return abs(line.number - near.number) > abs(near.number - far.number)


def _may_be_titles(above: list[Line], board: list[Line]) -> bool:
    """Above a full board, less is asked of a title: in a list, only that it is one line."""
    if not above or names_words(above[-1]) or (len(above) == 1 and len(board) == BOARD_SIZE):
        return True
    has_gap = len(board) > 1 and is_set_off(above[-1], *board[:2])
    return all(
        _stands_apart(line, board)
        or (has_gap and len(_rows([line, *board])[0]) < GRID_SIDE)
        or "".join(_rows([line])[0]).lower() in ("abcde", "12345")
        for line in above
    )


def _stands_apart(line: Line, rest: list[Line]) -> bool:
    """Whether a line reads like a title or a header, or is unlike the lines below it."""
    if is_title(line.text) or (names_words(line) and re.search("(?i)word|cards|term", line.text)):
        return True
    if without_bullet(line.text) == line.text and all(without_bullet(t) != t for _, t in rest):
        return True
    separator, width = separator_of(rest), median_low(map(len, _rows(rest)))
    cells = cells_of(line.text, separator) if separator else spaced_words(line.text)
    return width > 2 and len([cell for cell in cells if cell]) < (2 if separator else width - 1)


def _rows(lines: list[Line]) -> list[list[str]]:
    """Each line's cards."""
    rows = without_numbers([row.filled for row in rows_of(lines)])
    if any(len(row) > 1 for row in rows) or len(lines) > _TALLEST_GRID:
        return rows
    texts = ["".join(row) for row in rows]
    counts = [len(spaced_words(text)) for text in texts]
    if len(lines) > 1 and (median_low(counts) < 3 or split_pairs(texts)):
        return rows
    is_square = len(lines) == GRID_SIDE and max(counts) >= GRID_SIDE
    wanted = BOARD_SIZE if len(lines) == 1 else GRID_SIDE if is_square else median_low(counts)
    return [spaced_words(text, wanted) for text in texts]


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


def _check_widths(lines: list[Line], rows: list[list[str]]) -> None:
    """With only spaces to go by, a row that is too long holds a card of several words."""
    width = max(median_low(map(len, rows)), 1)
    if len(rows) == 1 and BOARD_SIZE < width < BOARD_SIZE + GRID_SIDE:
        width = BOARD_SIZE
    elif len(rows) == GRID_SIDE and GRID_SIDE in map(len, rows):
        width = GRID_SIDE
    for line, row in zip(lines, rows, strict=True):
        if len(row) > width:
            raise line.fault(
                f"this has {len(row)} words for {width} cards. Put commas between the cards, or "
                "quotes around a card of several words"
            )
