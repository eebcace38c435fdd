"""A paste as numbered lines, and a line as cells."""

import csv
import re
from typing import NamedTuple

from cluewise.errors import BadInput
from cluewise.text import clean_lines, tidy

SEPARATORS = "\t|;,、"
MOST_TITLE_LINES = 5

# Empty spreadsheet rows, rules, code fences, and the line in which Excel names its separator.
_FILLER = re.compile(
    r"""[\s,;|"':=_*+─-╿-]*|```(\w{0,4}|python|javascript)|"?sep=.?"?""", re.IGNORECASE
)
_BULLET = re.compile(r"^(?:[-*+>] |[•·▪◦●‣] ?|\d\d?: |\(?\d{1,5}[.)](?: |(?=[^\W\d])))")
# Brackets around a list, which may open on one line and close on another.
_BRACKETED = re.compile(r"\(([^()]*)\)|[\[{]?([^\[\]{}]*)(?:[\]}][,;]?)?")
# A spreadsheet's quoted cell with a line break in it, and the rest of its row.
_BROKEN_CELL = re.compile(
    rf'(?m)((?:^|[{SEPARATORS}])"[^"\n]*+)\n([^"\n]*+"(?:[{SEPARATORS}].*)?)$'
)
_EXCERPT = 40


class Line(NamedTuple):
    """A line of the paste, or a piece of one. Its number is 0 if there is no other line."""

    number: int
    text: str

    def __str__(self) -> str:
        return f"Line {self.number} ({quoted(self.text)})" if self.number else quoted(self.text)

    @property
    def content(self) -> str:
        """The text without a spreadsheet's empty cells and quotes, or emphasis, around it."""
        return self.text.strip(SEPARATORS + ' "*')

    def piece(self, text: str) -> "Line":
        return Line(self.number, text)

    def fault(self, reason: str) -> BadInput:
        return BadInput(f"{self}: {reason}.", field="text")


def quoted(text: str) -> str:
    text = tidy(text).strip(SEPARATORS + " ")
    return f"“{text}”" if len(text) <= _EXCERPT else f"“{text[:_EXCERPT]}…”"


def numbered_lines(text: str) -> list[Line]:
    """The lines that say something. Tabs stay, since they mark a spreadsheet's columns."""
    text = _BROKEN_CELL.sub(r"\1 \2\n", "\n".join(line.strip(" ") for line in clean_lines(text)))
    lines = enumerate(re.sub(" {3,}", "  ", text).split("\n"), 1)
    return [Line(number, line) for number, line in lines if not _FILLER.fullmatch(line)]


def separator_of(lines: list[Line]) -> str | None:
    """The mark between cells, if at least half of the lines have one."""
    counts = {mark: sum(mark in line.text for line in lines) for mark in SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] >= len(lines) else None


def cells_of(text: str, separator: str | None) -> list[str]:
    """Split as a spreadsheet would, keeping empty cells in their places."""
    text = without_bullet(text)
    if inside := _BRACKETED.fullmatch(text):
        text = inside[1] or inside[2] or ""
    if separator is None:
        return [unquoted(text)]
    # An unpaired quote would swallow the rest of the line, and csv has a limit on a cell's size.
    if text.count('"') % 2 or len(text) > csv.field_size_limit():
        return [unquoted(cell) for cell in text.split(separator)]
    row = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    return [unquoted(cell) for cell in row]


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def unquoted(text: str) -> str:
    """Without the quotes, or Markdown's emphasis, around it."""
    text = text.strip()
    for mark in ("**", '"', "'", "`"):
        inside = text[len(mark) : -len(mark)]
        if text == f"{mark}{inside}{mark}" and (mark == "'" or mark not in inside):
            text = inside.strip()
    return text
