"""A table with a header is read by its header, whether it holds cards, words or guesses."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cluewise.paste.account import Remark, words_of
from cluewise.paste.lines import Line, cells_of, quoted, separator_of
from cluewise.text import fold, strip_accents

_MOST_LINES_ABOVE = 20
# Each field's names, the surest first. Every table has `word`; `number` counts the rows.
Names = Mapping[str, Sequence[str]]

_NUMBER = re.compile(r"[#A-E]?-?[\d.,]*\d\.?")
TOTAL = re.compile(r"(?i)(?:grand |sub)?(?:totals?|sum|average|avg|mean|median|min|max|count):?")


class Row(NamedTuple):
    line: Line
    cells: list[str]

    def cell(self, column: int | None) -> Line:
        return self.line.piece("" if column is None else "".join(self.cells[column : column + 1]))

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Table(NamedTuple):
    """`headers` has the header and its repeats, and `columns` the place of each field."""

    above: list[Row]
    headers: list[Row]
    columns: dict[str, int]
    rows: list[Row]

    def unread(self, *fields: str) -> tuple[list[Line], list[Remark]]:
        """The header and every cell that is in none of these fields, with a remark on those."""
        header, read = self.headers[0], [self.columns.get(field) for field in (*fields, "number")]
        others = [n for n in range(len(header.cells)) if n not in read and column(self.rows, n)]
        # A column of numbers with no name is a data frame's index.
        named = [n for n in others if header.cells[n] or not is_numbers(column(self.rows, n))]
        listed = ", ".join(quoted(header.cells[n] or f"number {n + 1}") for n in named[:9])
        rows = [row for row in self.rows if row.cell(self.columns["word"]).text]
        cells = [row.cell(n) for row in rows for n in named]
        remark = f"is a header. Left out: the column{'s' * (len(named) > 1)} {listed}."
        return [row.line for row in self.headers] + cells, [(header.line, remark)] * bool(named)


def rows_of(lines: list[Line]) -> list[Row]:
    separator = separator_of(lines)
    return [Row(line, cells_of(line.text, separator)) for line in lines]


def find_table(rows: list[Row], names: Names, fits: Callable[[Table], bool]) -> Table | None:
    """The table under the first row that names a column of words, if the caller finds it `fits`."""
    for place, header in enumerate(rows[:_MOST_LINES_ABOVE]):
        if len(header.filled) > 1 and "word" in (columns := _columns(header, names)):
            headers = [row for row in rows[place:] if row.cells == header.cells]
            body = [row for row in rows[place:] if row.cells != header.cells]
            while body and is_numbers((last := body[-1].filled)[1:]) and TOTAL.fullmatch(last[0]):
                body.pop()
            if fits(table := Table(rows[:place], headers, columns, body)):
                return table
    return None


def field_named(text: str, names: Names) -> str | None:
    """Which field a column or a JSON key holds: `Card colour` is `color`."""
    plain = re.sub(r"(?<=.)\(.*\)", " ", text[:80]).replace("#", " number ")
    words = [word for word in words_of(strip_accents(plain)) if word not in ("is", "of", "list")]
    fields = [next((field for field in names if word in names[field]), None) for word in words]
    if not fields or None in fields:
        return None
    return next((field for field in fields if field != "word"), "word")


def _columns(header: Row, names: Names) -> dict[str, int]:
    """Of two columns for one field, the surer name wins: `Card` beside `Word` is a number."""
    found = [
        (names[field].index(name) if (name := fold(cell)) in names[field] else 1, place, field)
        for place, cell in enumerate(header.cells)
        if (field := field_named(cell, names))
    ]
    return {field: place for _, place, field in sorted(found, reverse=True)}


def column(rows: list[Row], place: int | None) -> list[str]:
    return [text for row in rows if (text := row.cell(place).text)]


def is_numbers(cells: list[str]) -> bool:
    return 2 * sum(bool(_NUMBER.fullmatch(cell[:30])) for cell in cells) > len(cells)
