"""The lines around the cards: titles and a header above them, a remark below."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from cluewise.codenames.paste.marks import GRID_SIDE, TALLEST_GRID, color_named, field_names, marks
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.paste.account import words_of
from cluewise.paste.lines import MOST_TITLE_LINES, SEPARATORS, Line, without_bullet
from cluewise.paste.table import field_named

_NO_CARD = re.compile(r"(?i)^#+ |^// |:$|\bcodenames\b|'s turn\b|^(words?|codename|nouns?|cards)$")
_COLUMN_LETTERS = re.compile(r"A\W+B\W+C\W+D(\W+E)?")


def possible_boards(lines: list[Line]) -> Iterator[list[Line]]:
    """Where a full board may be. Beside one, less is asked of a title or a remark."""
    # A copy of horsepaste's whole page has "End red's turn", the cards, and then some buttons.
    turns = [n for n, line in enumerate(lines[:MOST_TITLE_LINES], 1) if "'s turn" in line.text]
    if len(lines) == BOARD_SIZE or (turns and len(lines) - turns[-1] < BOARD_SIZE + GRID_SIDE):
        yield lines[max(turns, default=0) :][:BOARD_SIZE]
    lines = below_titles(lines)
    is_spare = (len(lines) > TALLEST_GRID or ":" in lines[0].text) and not _has_color(lines[0])
    for above, below in sorted({*product((0, _set_off(lines), is_spare), (0, _footer(lines)))}):
        yield lines[above : len(lines) - below] or lines


def below_titles(lines: list[Line]) -> list[Line]:
    """The lines below any titles. A header is the last of those."""
    tops = range(min(len(lines) - 1, MOST_TITLE_LINES))
    start = next((n for n in tops if not _is_title(lines[n : n + GRID_SIDE])), len(tops))
    return lines[
        next((n + 1 for n in range(start) if lines[n].content.lower() in marks("word")), start) :
    ]


def doubtful_ends(lines: list[Line]) -> list[Line]:
    """A first line that may be a title or a header, and a last one that is set off."""
    tops = [top for top in lines[:1] if _names_words(top) or (" " in top.text and _is_odd(lines))]
    return [*filter(_is_bare, tops), *(lines[-1:] if _footer(lines) == 1 else [])]


def _is_title(lines: list[Line]) -> bool:
    """Whether the first line is a title or a header, by its words or by its place."""
    top, below = lines[:2]
    first, *others = re.split(f"[{SEPARATORS}]+", top.content)
    if _has_color(top) or others[2:] or any(field_named(cell, field_names()) for cell in others):
        return bool(_COLUMN_LETTERS.fullmatch(top.content))
    is_telling = any(re.fullmatch(r"\d{4}", w) or w in marks("title") for w in words_of(top.text))
    is_listed = (others and ": " in first) or without_bullet(top.text) != top.text
    is_worded = _names_words(top) or (is_telling and " " in first and not is_listed)
    is_unlike = _is_odd(lines[1:]) or (" " in first and _is_odd(lines))
    has_header = below.content.lower() == "words" or (_names_words(below) and is_unlike)
    is_placed = _is_bare(top) and (has_header or (" " in first and _set_off(lines) == 1))
    # TERM and ROUND TABLE are cards, if they are written as the others are.
    is_likely = (is_worded and _is_odd(lines)) or is_placed or _stands_apart(lines)
    return is_likely or bool(_NO_CARD.search(top.content))


def _footer(lines: list[Line]) -> int:
    """How many of the last lines may be a remark. With a colon they are a group."""
    size = max(_set_off(lines[::-1]), _stands_apart(lines[::-1]))
    return 0 if any(":" in line.text for line in lines[len(lines) - size :]) else size


def _names_words(line: Line) -> bool:
    return _is_bare(line) and field_named(line.text, field_names()) == "word"


def _is_odd(lines: list[Line]) -> bool:
    """Whether the first line is in another case than most below it, or numbered as `Game 3` is."""
    texts = [line.text for line in lines[:GRID_SIDE]]
    cases = [case for case in (str.islower, str.isupper, str.istitle) if case(texts[0])]
    is_alike = any(2 * sum(map(case, texts)) > len(texts) for case in cases)
    return not is_alike or bool(re.fullmatch(r"(\S+ ){1,3}#?[\d./-]+", lines[0].content))


def _stands_apart(lines: list[Line]) -> bool:
    """Whether the first line is bare, unlike the next two, and no card that lacks its colour."""
    bare, text = [*map(_is_bare, lines[:3])], lines[0].content if lines else ""
    if bare == [True, False, False]:
        is_title_like = (" " in text or text.istitle()) and not color_named(text.partition(" ")[0])
        return is_title_like or not _has_color(lines[1])
    return bare == [True, False] and not text.islower()


def _set_off(lines: list[Line]) -> int:
    """How many of the first few lines a wider gap parts from the rest."""
    gaps = [abs(b.number - a.number) for a, b in pairwise(lines[: MOST_TITLE_LINES + 2])]
    wider = (n for n, (gap, after) in enumerate(pairwise(gaps), 1) if gap > after)
    return next(wider, len(gaps) == 1 < gaps[0])


def _is_bare(line: Line) -> bool:
    """Whether it is a few words with no bullet, cells or colour."""
    is_parted = re.search(rf"[{SEPARATORS}]|( +\S+){{3}}", line.content[:200])
    return not (is_parted or without_bullet(line.text) != line.text or _has_color(line))


def _has_color(line: Line) -> bool:
    """`Red:` is a heading, and `CODENAMES,red` is a card."""
    parts = re.split(rf"[{SEPARATORS}:=()\[\]]| - |  | (?=\w+$)|(?<=^\w) ", line.content[:200])
    return any(map(color_named, parts))
