"""Finding rows in pasted text, whether a row takes one line, several lines or part of one."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from cluewise.hunt.paste.patterns import LABEL, Layout
from cluewise.paste.account import Remark
from cluewise.paste.lines import Line, cells_of, numbered_lines, separator_of
from cluewise.paste.table import TOTAL, Row, Table, find_table
from cluewise.text import clean_lines

# Copied from a page, each of a row's cells may land on a line of its own.
_MOST_CELLS = 4
# Code fences, emoji, arrows, bullets, quotes and Markdown's marks.
_DECORATION = re.compile(
    "^```\\w*|[\u2190-\u2bff\U0001f000-\U0001faff\ufe0e\ufe0f\u200d•·*`]|[-=]>|(?<!\\w)'|'(?!\\w)"
)
_TRAILING_MINUS = re.compile(r'(?<![^\s,;|"])(\d{1,3}[.,]\d{1,20})-(?![^\s,;|"])')
_MARGIN = " \t,;|"
_BETWEEN_ROWS = re.compile(r"\.?[ \t,;|/]+|\.?$")
_TITLE = re.compile("Game|Day|Puzzle|Round")


class MatchedRow(NamedTuple):
    line: Line
    cells: dict[str, Any]  # what each named group of its pattern held, or None


def plain(text: str) -> str:
    """The text without decoration, each line where it was."""
    lines = (re.sub(" +", " ", _DECORATION.sub(" ", line)).strip(" ") for line in clean_lines(text))
    text = re.sub(r"(?i)getting close\??|(?<!\d)(?<!\d )‰", "Closeness", "\n".join(lines))
    return _TRAILING_MINUS.sub(r"-\1", text)


def find_rows(text: str, layout: Layout) -> tuple[list[MatchedRow], list[Remark]]:
    """The rows, and a remark on each line that is part of none or that leaves a doubt."""
    off_page = layout.page.sub(lambda match: "\n" * match[0].count("\n") or " ", text)
    lines = [line for line in numbered_lines(off_page) if re.search(r"[^\W_]|\?{4}", line.text)]
    lines = lines if "\n" in text else [Line(0, line.text) for line in lines]
    cells = [Row(line, cells_of(line.text, separator_of([line]) or " ")) for line in lines]
    # Under a header no result comes first: `2 car` is a turn that has lost its rank.
    if table := find_table(cells, layout.columns, lambda table: "result" in table.columns):
        rows, left = _matched(_in_usual_order(lines, table, layout), layout.rows[:-1])
        remarks = table.unread(*layout.columns)[1]
    else:
        rows, left = _matched({line: line.text for line in lines}, layout.rows)
        remarks = _numbering(rows, layout.result)
    fate = f"was left out: a row looks like “{layout.example}”."
    return rows, remarks + _doubts(rows) + [(line, fate) for line in left]


def _in_usual_order(lines: list[Line], table: Table, layout: Layout) -> dict[Line, str]:
    """Each line's text, with a row's cells where the patterns expect them; `?` if it is no row."""
    # Outside a body in small letters, a capital marks a title or a total.
    is_small = all(row.line.text.islower() for row in table.rows[:1])
    texts = {line: "?" if is_small and not line.text.islower() else line.text for line in lines}
    width, places = len(table.headers[0].cells), [*map(table.columns.get, layout.columns)]
    is_usual = [place for place in places if place is not None] == list(range(width))
    for row in table.rows:
        cells = [row.cell(place).text for place in places]
        texts[row.line] = "\t".join(cells)
        if is_usual and (len(row.cells) != width or not separator_of([row.line])):
            texts[row.line] = row.line.text
        elif any(row.cells[width:]) or any(map(str.isalpha, cells[0])):
            texts[row.line] = "?"
    headers = {row.line for row in table.headers}
    return {line: text for line, text in texts.items() if line not in headers}


def _matched(written: dict[Line, str], forms: list[str]) -> tuple[list[MatchedRow], list[Line]]:
    """The rows that have one of these forms, and the other lines but the page's labels."""
    patterns = [re.compile(form, re.IGNORECASE | re.VERBOSE) for form in forms]
    texts = [re.sub('^[-+>] |[ "]+', " ", text).strip(_MARGIN) for text in written.values()]
    lines, rows, left, start = list(written), [], [], 0
    while start < len(lines):
        matches = _matches(texts[start : start + _MOST_CELLS], patterns)
        rows += [MatchedRow(lines[start].piece(match[0]), match.groupdict()) for match in matches]
        left += [] if matches or LABEL.fullmatch(lines[start].content) else [lines[start]]
        start += 1 + sum(match[0].count("\n") for match in matches)
    return rows, left


def _matches(texts: list[str], patterns: list[re.Pattern[str]]) -> list[re.Match[str]]:
    """The row that starts on the first line, or rows that fill it, as in `apple 2, pear 15`."""
    for used in range(len(texts), 0, -1):
        for pattern in patterns if used == 1 else patterns[:1]:
            if match := pattern.fullmatch("\n".join(texts[:used])):
                return [match]
    matches, start = [], 0
    while start < len(texts[0]):
        match = patterns[0].match(texts[0], start)
        if not (match and (gap := _BETWEEN_ROWS.match(texts[0], match.end()))):
            return []
        matches.append(match)
        start = gap.end()
    return matches


def _doubts(rows: list[MatchedRow]) -> list[Remark]:
    extras = [(line, cells.get(name)) for line, cells in rows for name in ("player", "remark")]
    odd = [row for row in rows[:1] if _TITLE.fullmatch(row.cells["word"])]
    odd += [row for row in rows[2:][-1:] if TOTAL.fullmatch(row.cells["word"])]
    # If every guess is a phrase, each may begin with a player's name.
    odd += rows[1:2] if all(" " in row.cells["word"] for row in rows) else []
    remarks = [(line, f"was read without “{extra}”.") for line, extra in extras if extra]
    return remarks + [(row.line, "was read as one guess. Mend it if it is not.") for row in odd]


def _numbering(rows: list[MatchedRow], result: str) -> list[Remark]:
    """With no header to tell them apart, a row's number must never pass for its result."""
    firsts = list({row.line.number: row for row in reversed(rows)}.values())[::-1]
    leading = [row.cells.get("turn") or row.cells["result"] for row in firsts]
    results = [row.cells["result"] for row in firsts]
    is_odd = len(rows) > len(firsts) or any("leads" in row.cells for row in rows)
    is_swapped = all(row.cells.get("turn") for row in rows) and not _counts(sorted(leading))
    if (is_odd and _counts(leading)) or (is_swapped and _counts(results) and "1" in results):
        raise rows[0].line.fault(
            f"these numbers look like numbering, not {result}s. Give each row a word and then its "
            f"{result}, or add a header such as turn,word,{result}"
        )
    if len(rows) > 2 and _counts(results) and results[0] == "1":
        return [(rows[0].line, f"was read as a {result}, but these look like numbering.")]
    return []


def _counts(numbers: list[str]) -> bool:
    """Whether they go up or down by one."""
    steps = (int(after) - int(before) for before, after in pairwise(numbers))
    return all(map(str.isdecimal, numbers)) and set(steps) in ({1}, {-1})
