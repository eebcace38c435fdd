"""Spreadsheet columns: a word and its colour in either order, or a column for each colour."""

import re
from collections.abc import Callable
from itertools import takewhile
from statistics import median_low
from typing import NamedTuple

from cluewise.codenames.board import Card
from cluewise.codenames.paste.lines import (
    GRID_SIDE,
    MOST_TITLE_LINES,
    Line,
    Reading,
    cells_of,
    is_title,
    separator_of,
)
from cluewise.codenames.paste.marks import (
    card_in,
    color_in,
    color_named,
    color_or_initial,
    covered_in,
    field_named,
    is_flag,
)
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.text import fold


class Row(NamedTuple):
    line: Line
    cells: list[str]

    def cell(self, column: int | None) -> Line:
        inside = column is not None and column < len(self.cells)
        return Line(self.line.number, self.cells[column or 0] if inside else "")

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Columns(NamedTuple):
    word: int
    color: int | None = None
    revealed: int | None = None


def read_table(lines: list[Line]) -> Reading | None:
    separator = separator_of(lines)
    if separator is None:
        return None
    rows = [Row(line, cells_of(line.text, separator)) for line in lines]
    if _is_grid(rows):
        return None
    return _read_color_rows(rows) or read_rows(rows) or _read_color_columns(rows)


def read_rows(rows: list[Row]) -> Reading | None:
    """A card in each row, under a header or not."""
    heads = takewhile(lambda row: not _is_all_colors(row), rows[: MOST_TITLE_LINES + 1])
    for place, row in enumerate(heads):
        body = [other for other in rows[place + 1 :] if other.cells != row.cells]
        if (columns := _named_columns(row)) and _fits(row, body, columns):
            reading = _read_body(body, columns, width=len(row.cells), headed=True)
            return Reading(reading.found, [above.line for above in rows[:place]] + reading.skipped)
    width = median_low(len(row.cells) for row in rows)
    columns = _guessed_columns(rows, width)
    return columns and _read_body(rows, columns, width=width, headed=False)


def _is_grid(rows: list[Row]) -> bool:
    """25 different words in five rows are cards, even if some are called RED or WORD."""
    full = [row.filled for row in rows if len(row.filled) == GRID_SIDE]
    distinct = {fold(cell) for cells in full for cell in cells}
    return len(rows) <= GRID_SIDE + 1 and len(full) == GRID_SIDE and len(distinct) == BOARD_SIZE


def _named_columns(row: Row) -> Columns | None:
    fields = [field_named(cell) for cell in row.cells]
    # KEY and AGENT name a colour's column, but they are cards too, in a row with a real colour.
    has_color = any(color_named(cell) for cell in row.cells if not field_named(cell))
    if "word" not in fields or has_color or not {"color", "revealed"} & set(fields):
        return None
    color, revealed = (fields.index(f) if f in fields else None for f in ("color", "revealed"))
    # `Card` beside `Word` is a card's number.
    words = [column for column, field in enumerate(fields) if field == "word"]
    return Columns(max(words, key=lambda c: "word" in fold(row.cells[c])), color, revealed)


def _fits(header: Row, body: list[Row], columns: Columns) -> bool:
    """Whether the rows bear a header out, which might be only cards called WORD and KEY."""
    cells = (row.cell(columns.color).text for row in body)
    borne_out = any(color_or_initial(text) or is_flag(text) for text in cells)
    return borne_out or all(map(field_named, header.filled))


def _guessed_columns(rows: list[Row], width: int) -> Columns | None:
    """With no header: the column that is most nearly all colours, and the one that has words."""
    columns = {c: cells for c in range(width) if (cells := _column(rows, c))}
    shares = {column: _color_share(cells) for column, cells in columns.items()}
    color = max(shares, key=shares.__getitem__, default=0)
    if shares.get(color, 0) < 0.5 or (shares[color] == 0.5 and _is_all_colors(rows[0])):
        return None
    numbers = [c for c, cells in columns.items() if _mostly(_is_number, cells)]
    flags = [c for c, cells in columns.items() if _mostly(is_flag, cells) and c != color]
    full = [c for c, cells in columns.items() if 2 * len(cells) > len(rows) and c != color]
    words = [c for c in full if c not in numbers + flags] or numbers[-1:]
    if len(words) > 1 and _repeats(columns[color]):
        words = [c for c in words if not _repeats(columns[c])]
    if len(words) != 1:
        return None
    if shares[words[0]] == 1:
        raise rows[0].line.fault("either column could be the colour. Add the header word,colour")
    return Columns(words[0], color, next((c for c in flags if c > words[0]), None))


def _color_share(cells: list[str]) -> float:
    # R and B may be cards, but then they would not come twice.
    named = color_or_initial if _repeats(cells) else color_named
    telling = [cell for cell in cells if named(cell) or not is_flag(cell)]
    # A column of Y and N is not one of bystanders.
    if all(map(is_flag, cells)):
        return 0
    return sum(bool(named(cell)) for cell in telling) / len(telling)


def _read_body(rows: list[Row], columns: Columns, *, width: int, headed: bool) -> Reading:
    """A row with no colour is a card, unless it lies outside a board that is whole without it."""
    colored = [n for n, row in enumerate(rows) if color_or_initial(row.cell(columns.color).text)]
    start, end = (colored[0], colored[-1] + 1) if colored else (0, len(rows))
    if headed:
        start = 0
    if end - start != BOARD_SIZE:
        only_these = len(colored) == end - start and len(rows) != BOARD_SIZE
        titles = takewhile(lambda row: _is_title(row, only_these), rows[:start])
        start, end = len(list(titles)), len(rows)
    found = [(row.line, _card(row, columns, width)) for row in rows[start:end]]
    return Reading(found, [row.line for row in rows[:start] + rows[end:]])


def _is_title(row: Row, others_have_colors: bool) -> bool:
    # Typed by hand, a title has no separator; a spreadsheet gives it empty cells.
    is_bare = len(row.cells) == 1 or (len(row.filled) == 1 and " " in row.filled[0])
    return is_title(row.line.text) or (others_have_colors and is_bare)


def _card(row: Row, columns: Columns, width: int) -> Card:
    if any(row.cells[width:]) and not is_flag(row.cells[-1]):
        raise row.line.fault("this has more cells than other rows. Put quotes around a comma")
    *before, last = re.split(r"[ ,;:|]", row.cell(0).text)
    if len(row.cells) == 1 and before and color_named(last):
        raise row.line.fault("the word and its colour are in one cell. Part them as in other rows")
    color = color_in(row.cell(columns.color))
    return card_in(row.cell(columns.word).text, color, covered_in(row.cell(columns.revealed)))


def _read_color_rows(rows: list[Row]) -> Reading | None:
    """`red,apple,bank`: each row begins with its colour."""
    headed = [row for row in rows if row.filled and color_named(row.filled[0])]
    above = rows[: len(rows) - len(headed)]
    if len(headed) < 2 or len(above) > 1 or above + headed != rows:
        return None
    # Otherwise this is a card in each row, perhaps with whether it is revealed.
    has_several = any(not is_flag(cell) for row in headed for cell in row.filled[2:])
    if not has_several or _repeats([fold(row.filled[0]) for row in headed]):
        return None
    found = [
        (row.line, card_in(word, color_named(row.filled[0])))
        for row in headed
        for word in row.filled[1:]
    ]
    return Reading(found, [row.line for row in above])


def _read_color_columns(rows: list[Row]) -> Reading | None:
    """A header of colours, with each one's cards beneath it."""
    place = next((n for n, row in enumerate(rows[:-1]) if _is_all_colors(row)), None)
    if place is None or any(
        len(row.filled) > 1 and not is_title(row.line.text) for row in rows[:place]
    ):
        return None
    header, body = rows[place], rows[place + 1 :]
    cells = [
        (column, row.line, word) for row in body for column, word in enumerate(row.cells) if word
    ]
    found = []
    for column, line, word in sorted(cells):
        if color := color_named(header.cell(column).text):
            found.append((line, card_in(word, color)))
        elif not _is_number(word):
            raise line.fault(f"{word} is under no colour. Move it into a colour's column")
    return Reading(found, [row.line for row in rows[:place]])


def _is_all_colors(row: Row) -> bool:
    return len(row.filled) > 1 and all(map(color_named, row.filled))


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[#A-E]?\d{1,3}\.?", text))


def _column(rows: list[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.cell(column).text)]


def _repeats(cells: list[str]) -> bool:
    return len(set(cells)) < len(cells)


def _mostly(test: Callable[[str], bool], cells: list[str]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)
