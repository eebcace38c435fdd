"""Cards in a list or a grid."""

import re
from collections import Counter
from itertools import takewhile
from statistics import median_low

from cluewise.codenames.paste.lines import (
    GRID_SIDE,
    MOST_TITLE_LINES,
    Line,
    Reading,
    cells_of,
    is_header,
    is_title,
    separator_of,
    without_bullet,
    without_numbers,
)
from cluewise.codenames.paste.marks import card_in, color_named
from cluewise.codenames.paste.pairs import are_pairs, read_pairs
from cluewise.codenames.paste.spaced import spaced_words
from cluewise.codenames.rules.deal import BOARD_SIZE

_TALLEST_GRID = 10
_CAPTION = re.compile(r"^(?:[\w']+ ){0,3}(?:words|cards|board|codenames|row ?\d): ", re.IGNORECASE)


def read_plain(lines: list[Line]) -> Reading:
    start, end = _extent(lines)
    cells = _cells(lines[start:end])
    reading = read_pairs(cells) or Reading([(cell, card_in(cell.text)) for cell in cells])
    _check_colors(reading)
    skipped = [line for line in lines[:start] if not is_header(line)] + lines[end:]
    return Reading(reading.found, skipped + reading.skipped)


def _extent(lines: list[Line]) -> tuple[int, int]:
    """Where the cards begin and end, between any title and any footer."""
    heads = lines[:-1][:MOST_TITLE_LINES]
    # A copy of horsepaste's whole page has "End red's turn", the cards, and then some buttons.
    turn = max((n + 1 for n, line in enumerate(heads) if "'s turn" in line.text), default=0)
    if turn and 0 < len(lines) - turn - BOARD_SIZE <= MOST_TITLE_LINES:
        return turn, turn + BOARD_SIZE
    has_footer = len(lines) > 2 and _gap(lines[-2], lines[-1]) > _gap(lines[-3], lines[-2])
    for end in range(len(lines) - has_footer, len(lines) + 1):
        for start in range(min(len(heads) + 1, end)):
            cards = lines[start:end]
            if sum(map(len, _rows(cards))) == BOARD_SIZE and _may_be_titles(lines[:start], cards):
                return start, end
    titles = takewhile(lambda n: _stands_apart(lines[n], lines[n + 1 :]), range(len(heads)))
    return len(list(titles)), len(lines)


def _gap(upper: Line, lower: Line) -> int:
    return lower.number - upper.number


def _may_be_titles(above: list[Line], board: list[Line]) -> bool:
    """Above a full board, less is asked of a title: in a list, only that it is one line."""
    if not above or is_header(above[-1]) or (len(above) == 1 and len(board) == BOARD_SIZE):
        return True
    is_set_off = len(board) > 1 and _gap(above[-1], board[0]) > _gap(board[0], board[1])
    return all(
        _stands_apart(line, board)
        or (is_set_off and len(_rows([line, *board])[0]) < GRID_SIDE)
        or "".join(_rows([line])[0]).lower() in ("abcde", "12345")
        for line in above
    )


def _stands_apart(line: Line, rest: list[Line]) -> bool:
    """Whether a line reads like a title or a header, or is unlike the lines below it."""
    if is_title(line.text) or is_header(line):
        return True
    if without_bullet(line.text) == line.text and all(without_bullet(t) != t for _, t in rest):
        return True
    separator = separator_of(rest)
    cells = cells_of(line.text, separator) if separator else spaced_words(line.text)
    width = median_low(map(len, _rows(rest)))
    return width > 2 and len([cell for cell in cells if cell]) < (2 if separator else width - 1)


def _rows(lines: list[Line]) -> list[list[str]]:
    """Each line's cards."""
    separator = separator_of(lines)
    texts = [_CAPTION.sub("", line.text) for line in lines]
    rows = without_numbers([[cell for cell in cells_of(text, separator) if cell] for text in texts])
    if any(len(row) > 1 for row in rows) or len(lines) > _TALLEST_GRID:
        return rows
    texts = ["".join(row) for row in rows]
    counts = [len(spaced_words(text)) for text in texts]
    if len(lines) > 1 and (median_low(counts) < 3 or are_pairs(texts)):
        return rows
    is_square = len(lines) == GRID_SIDE and max(counts) >= GRID_SIDE
    wanted = BOARD_SIZE if len(lines) == 1 else GRID_SIDE if is_square else median_low(counts)
    return [spaced_words(text, wanted) for text in texts]


def _cells(lines: list[Line]) -> list[Line]:
    rows = _rows(lines)
    if separator_of(lines) is None:
        _check_widths(lines, rows)
    return [Line(line.number, cell) for line, row in zip(lines, rows, strict=True) for cell in row]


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


def _check_colors(reading: Reading) -> None:
    """A colour that comes twice is no card: it belongs to some column that was not understood."""
    colors = [(line, card.word.lower()) for line, card in reading.found if color_named(card.word)]
    counts = Counter(word for _, word in colors)
    for line, word in colors:
        if counts[word] > 1:
            raise line.fault(
                "it is not clear which card has this colour. Write a card and its colour on each "
                "line, under the header word,colour"
            )
