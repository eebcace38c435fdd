"""Finding rows in pasted text, whether a row takes one line, several lines or part of one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cluewise.paste.account import Remark
from cluewise.paste.lines import Line, cells_of, numbered_lines, separator_of
from cluewise.paste.table import Names, Row, find_table
from cluewise.text import clean_lines

# Copied from a page, each of a row's cells may land on a line of its own.
_MOST_CELLS = 4
# Code fences, emoji, arrows, bullets, quotes and Markdown's marks.
_DECORATION = re.compile(
    "^```\\w*|[\u2190-\u2bff\U0001f000-\U0001faff\ufe0e\ufe0f\u200d•·*`]|[-=]>|(?<!\\w)'|'(?!\\w)"
)
_BULLET = re.compile(r"^[-+>] ")
_MARGIN = " \t,;|"
_SAYS_SOMETHING = re.compile(r"[^\W_]|\?{4}")
_BETWEEN_ROWS = re.compile(r"\.?[ \t,;|/]+|\.?$")


@dataclass(frozen=True)
class MatchedRow:
    """Where a row starts, and what the named groups of its pattern held."""

    line: Line
    cells: dict[str, str]


def plain(text: str) -> str:
    """The text without decoration, each line where it was."""
    return "\n".join(
        re.sub(" +", " ", _DECORATION.sub(" ", line)).strip(" ") for line in clean_lines(text)
    )


def table_rows(
    text: str, names: Names, pattern: re.Pattern[str]
) -> tuple[list[MatchedRow], list[Remark], str]:
    """The rows under a header, remarks on what it leaves out, and the rest of the text."""
    lines = numbered_lines(re.sub("(?i)getting close", "Closeness", text))
    rows = [Row(line, cells_of(line.text, separator_of([line]) or " ")) for line in lines]
    table = find_table(rows, names, lambda table: "result" in table.columns)
    found, remarks, taken = [], [], set()
    if table:
        header, places = table.headers[0], [table.columns.get(field) for field in names]
        # In the usual order the patterns can read a row that has a cell too many or too few.
        is_usual = [n for n in places if n is not None] == list(range(len(header.cells)))
        remarks, taken = table.unread(*names)[1], {row.line.number for row in table.headers}
        body = {row.line.number for row in table.rows}
        for row in rows[rows.index(header) :]:
            fits = len(row.cells) == len(header.cells) and separator_of([row.line])
            if row.line.number not in taken and (fits or not is_usual):
                usual = "\t".join(row.cell(place).text for place in places).strip("\t")
                is_sound = not any(row.cells[len(header.cells) :]) and row.line.number in body
                if is_sound and (match := pattern.fullmatch(usual)):
                    found.append(MatchedRow(row.line, _row(row.line, match).cells))
                else:
                    remarks.append((row.line, "was left out: it does not fit the header."))
                taken.add(row.line.number)
    rest = enumerate(re.sub('[ "]+', " ", text).split("\n"), start=1)
    return found, remarks, "\n".join("" if n in taken else line.strip(_MARGIN) for n, line in rest)


def without(pattern: re.Pattern[str], text: str) -> str:
    """The text with every match taken out, each line where it was."""
    return pattern.sub(lambda match: "\n" * match[0].count("\n") or " ", text)


def find_rows(
    text: str, patterns: Sequence[re.Pattern[str]]
) -> tuple[list[MatchedRow], list[Line]]:
    """The rows that fit a pattern, and the lines that are part of none."""
    several = "\n" in text
    lines = [
        Line(number if several else 0, _BULLET.sub("", line.strip(_MARGIN)))
        for number, line in enumerate(text.split("\n"), start=1)
        if _SAYS_SOMETHING.search(line)
    ]
    rows: list[MatchedRow] = []
    unread = []
    start = 0
    while start < len(lines):
        found, used = _rows_at(lines[start : start + _MOST_CELLS], patterns)
        rows += found
        if not found:
            unread.append(lines[start])
        start += used
    return rows, unread


def _rows_at(
    lines: list[Line], patterns: Sequence[re.Pattern[str]]
) -> tuple[list[MatchedRow], int]:
    """The rows that start on the first of `lines`, and how many lines they take."""
    for used in range(len(lines), 0, -1):
        joined = "\n".join(line.text for line in lines[:used])
        for pattern in patterns:
            if match := pattern.fullmatch(joined):
                return [_row(lines[0], match)], used
    return _rows_within(lines[0], patterns[0]), 1


def _rows_within(line: Line, pattern: re.Pattern[str]) -> list[MatchedRow]:
    """Rows side by side, as in `apple 2, pear 15`. None unless they fill the line."""
    rows = []
    start = 0
    while start < len(line.text):
        match = pattern.match(line.text, start)
        gap = match and _BETWEEN_ROWS.match(line.text, match.end())
        if not (match and gap):
            return []
        rows.append(_row(line, match))
        start = gap.end()
    return rows


def _row(line: Line, match: re.Match[str]) -> MatchedRow:
    cells = {name: cell for name, cell in match.groupdict().items() if cell is not None}
    return MatchedRow(Line(line.number, match[0]), cells)
