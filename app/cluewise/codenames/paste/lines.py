"""A paste as numbered lines, and telling a title from a card."""

import csv
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from cluewise.codenames.board import Card
from cluewise.errors import BadInput
from cluewise.text import clean_lines, tidy

SEPARATORS = "\t|;,、"
MOST_TITLE_LINES = 5
GRID_SIDE = 5

# Empty spreadsheet rows, rules, code fences, and the line in which Excel names its separator.
_FILLER = re.compile(r"""[\s,;|"':=_*+─-╿-]*|```\w*|"?sep=.?"?""", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*+>] |[•·▪◦●‣] ?|\d\d?: |\(?\d{1,5}[.)](?: |(?=[^\W\d])))")
_SURE_TITLE = re.compile(r"^#+ |^// |:$|\bcodenames\b|'s turn\b", re.IGNORECASE)
_TITLE_WORD = re.compile(
    r"\b(board|game|words|cards|list|key|duet|round|sheet|table|export|exported|generated"
    r"|report|spymaster|\d{4})\b",
    re.IGNORECASE,
)
_PRINTED = re.compile(r"""[<←⋖·⋅ ]*(["'`])(.*?)\1?""")
_ESCAPE = re.compile(r"""\\([nrt"'`\\]|u[\da-fA-F]{4}(?:\\u[\da-fA-F]{4})*)""")
_OPEN_CELL = re.compile(rf'^(?:[^"]*+"[^"]*+")*+(?:[^"]*[{SEPARATORS}])?"[^"]*$')
_EXCERPT = 40
# A line with more cells than this is a row of cards, whatever its words.
_MOST_TITLE_CELLS = 3


class Line(NamedTuple):
    """A line of the paste, or a piece of one."""

    number: int
    text: str

    @property
    def excerpt(self) -> str:
        text = tidy(self.text).strip(SEPARATORS + " ")
        return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…"

    def fault(self, reason: str) -> BadInput:
        return BadInput(f"Line {self.number} (“{self.excerpt}”): {reason}.", field="text")


@dataclass(frozen=True)
class Reading:
    """Each card with where it stood, and the lines above and below that gave none."""

    found: list[tuple[Line, Card]]
    skipped: list[Line] = field(default_factory=list)


def numbered_lines(text: str) -> list[Line]:
    """The lines that say something. Tabs stay, since they mark a spreadsheet's columns."""
    lines = (
        Line(number, re.sub(" {3,}", "  ", line).strip(" "))
        for number, line in enumerate(clean_lines(text), start=1)
    )
    return [line for line in lines if not _FILLER.fullmatch(line.text)]


def unescaped(lines: list[Line]) -> list[Line]:
    """Turn a string as a console prints it, on one line with `\\n` in it, back into lines."""
    for line in lines:
        if re.search(r"""[^"'`]\\n""", line.text):
            quoted = _PRINTED.fullmatch(line.text)
            text = _ESCAPE.sub(_escaped, quoted[2] if quoted else line.text)
            inside = numbered_lines("\n" * (line.number - 1) + text)
            below = [Line(n + text.count("\n"), t) for n, t in lines if n > line.number]
            return [above for above in lines if above.number < line.number] + inside + below
    return lines


def _escaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if code[0] != "u":
        return {"n": "\n", "r": "", "t": "\t"}.get(code, code)
    return bytes.fromhex(re.sub(r"\\?u", "", code)).decode("utf-16-be", errors="replace")


def rejoined(lines: list[Line]) -> list[Line]:
    """Join the two lines of a spreadsheet's quoted cell that has a line break in it."""
    joined: list[Line] = []
    for line in lines:
        if joined and line.text.count('"') % 2 and _OPEN_CELL.search(joined[-1].text):
            joined[-1] = Line(joined[-1].number, f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


def separator_of(lines: list[Line]) -> str | None:
    """The mark between cells, if at least half of the lines have one."""
    counts = {mark: sum(mark in line.text for line in lines) for mark in SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] >= len(lines) else None


def cells_of(text: str, separator: str | None) -> list[str]:
    """Split as a spreadsheet would, keeping empty cells in their places."""
    text = without_bullet(text)
    if separator is None:
        return [unquoted(text)]
    if re.fullmatch(r"\[[^\[\]]*\]", text):
        text = text[1:-1]
    # An unpaired quote would swallow the rest of the line, and csv has a limit on a cell's size.
    if text.count('"') % 2 or len(text) > csv.field_size_limit():
        return [unquoted(cell) for cell in text.split(separator)]
    row = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    return [unquoted(cell) for cell in row]


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def without_numbers(rows: list[list[str]]) -> list[list[str]]:
    """Without a first column that only counts the rows."""
    firsts = [row[0].rstrip(".") for row in rows if any(row[1:])]
    counting = any(firsts == [str(n + start) for n in range(len(rows))] for start in (0, 1))
    return [row[1:] for row in rows] if counting and len(rows) > 1 else rows


def unquoted(text: str) -> str:
    """Without the quotes, or Markdown's emphasis, around it."""
    text = text.strip()
    for mark in ("**", '"', "'", "`"):
        inside = text[len(mark) : -len(mark)]
        if text == f"{mark}{inside}{mark}" and (mark == "'" or mark not in inside):
            text = inside.strip()
    return text


def is_sure_title(text: str) -> bool:
    """Whether no card could read like this."""
    return _is_short(text) and bool(_SURE_TITLE.search(text.strip(SEPARATORS + ' "*')))


def is_title(text: str) -> bool:
    """Whether it reads like a title. GAME and BOARD by themselves are cards."""
    first_cell = re.split(f"[{SEPARATORS}]", text.strip(SEPARATORS))[0].strip()
    has_title_word = " " in first_cell and _is_short(text) and bool(_TITLE_WORD.search(text))
    return has_title_word or is_sure_title(text)


def is_header(line: Line) -> bool:
    """Whether it names a column of words, with or without one of numbers."""
    cells = set(cells_of(line.text.lower(), separator_of([line]))) - {"", "#", "no", "no.", "id"}
    return len(cells) == 1 and cells <= {"word", "words", "cards", "word list", "wordlist"}


def _is_short(text: str) -> bool:
    return len(re.findall(f"[^{SEPARATORS}]+", text)) <= _MOST_TITLE_CELLS
