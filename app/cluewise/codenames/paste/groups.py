"""Cards under a heading for each colour: `red: apple, bank`."""

import math
import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cluewise.codenames.board import Color
from cluewise.codenames.paste import marks
from cluewise.codenames.paste.columns import split_pairs
from cluewise.codenames.paste.marks import Reading, card_in, colors_of, count, says_covered
from cluewise.codenames.paste.plain import spaced_words
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.paste.lines import SEPARATORS, Line, cells_of, separator_of, without_bullet
from cluewise.text import fold

UNKNOWN_HEADING = "that heading is not a colour. Use red, blue, neutral, assassin or green"
_HEADING = re.compile(r"([^:=,;\t]{1,40}?)(?::\**|=| -(?: |$))(.*)")
# Where a second heading begins on the same line.
_NEXT_HEADING = re.compile(r"(?<=[;,.|/ ])(?=(\w{3,12}(?: team)?) ?:)", re.IGNORECASE)
# AGENT is a common card, and so is anything with a bullet or a number before it.
_CARD = re.compile(r"(?i)agente?$|\(?\d|[-*+>] |[•·▪◦●‣]")


class Group(NamedTuple):
    heading: Line
    color: Color | None
    body: list[Line]


def read_groups(lines: list[Line]) -> Reading | None:
    groups = _marked_groups(lines) or _bare_groups(lines)
    if not groups:
        return None
    by_spaces = _is_spaced(groups)
    found: marks.Found = []
    covered: dict[str, Line] = {}
    for heading, color, body in groups:
        words = [word for line in body for word in _words(line, by_spaces)]
        if says_covered(heading.text):
            covered |= {fold(word.text): word for word in words}
        found += [(word, card_in(word.text, color)) for word in words if color]
    known = {fold(card.word) for _, card in found}
    found += [(word, card_in(word.text)) for name, word in covered.items() if name not in known]
    for line in lines:
        if line.number < groups[0].heading.number and ": " in line.text:
            raise line.fault(UNKNOWN_HEADING)
    found = [(at, replace(c, revealed=c.revealed or fold(at.text) in covered)) for at, c in found]
    return Reading(found, [*(group.heading for group in groups), *covered.values()])


def _marked_groups(lines: list[Line]) -> list[Group]:
    """The groups whose headings end in a colon or a dash."""
    pieces = [piece for line in lines for piece in _pieces(line)]
    splits = [_HEADING.fullmatch(piece.text) for piece in pieces]
    heads, tails = ([split[side].strip() for split in splits if split] for side in (1, 2))
    colors = dict(zip(heads, colors_of(heads), strict=True))
    # `RED: blue` may be a card with its colour, if that is how the other lines read.
    if count(colors_of(heads)) <= count(colors_of(tails)):
        return []
    groups: list[Group] = []
    for piece, split in zip(pieces, splits, strict=True):
        if split and ((color := colors[split[1].strip()]) or _is_state(split[1])):
            groups.append(Group(piece.piece(split[1]), color, [piece.piece(split[2])]))
        elif groups and split and ":" in piece.text:
            raise piece.fault(UNKNOWN_HEADING)
        elif groups:
            groups[-1].body.append(piece)
    return groups


def _is_state(heading: str) -> bool:
    return says_covered(heading) and all(map(marks.is_mark, heading.strip("* ").split()))


def _pieces(line: Line) -> list[Line]:
    text = without_bullet(line.text).strip(SEPARATORS)
    if text.startswith('"') and ":" in text.split('"')[1]:
        # A spreadsheet quotes a cell that holds commas.
        text = text.replace('"', "")
    later = _NEXT_HEADING.finditer(text, text.find(":") + 1)
    cuts = [0, *(m.start() for m in later if marks.color_named(m[1]) or _is_state(m[1])), len(text)]
    return [line.piece(text[start:end].strip(" /")) for start, end in pairwise(cuts)]


def _bare_groups(lines: list[Line]) -> list[Group]:
    """Headings on lines of their own, unless they may be cards called RED and BLUE."""
    gaps = [math.inf, *(after.number - before.number for before, after in pairwise(lines))]
    named = zip(gaps, lines, colors_of([line.text for line in lines]), strict=True)
    # Of two lines that name one colour, the heading is the one after a gap, or else the first.
    ranked = sorted(named, key=lambda each: (each[0], -each[1].number))
    heads = {color: line for _, line, color in ranked if color and not _CARD.match(line.text)}
    starts = sorted((lines.index(line), color) for color, line in heads.items())
    ends = [*(start for start, _ in starts), len(lines)][1:]
    groups = [Group(lines[a], c, lines[a + 1 : b]) for (a, c), b in zip(starts, ends, strict=True)]
    may_be_empty = [lines[-1], *(at for gap, at, _ in ranked[:-1] if gap > ranked[0][0])]
    groups = [group for group in groups if group.body or group.heading not in may_be_empty]
    if len(groups) < 2 or groups[0].heading not in lines[:2] or not all(g.body for g in groups):
        return []
    # Among cards with their colours, `BOMB,black` and `AGENT red` only look like headings.
    if split_pairs([re.sub(f"[{SEPARATORS}]+", ",", line.content) for line in lines]):
        return []
    cards = sum(len(_words(line, by_spaces=False)) for group in groups for line in group.body)
    set_apart = all(_stands_out(group, before) for before, group in pairwise(groups))
    return groups if cards == BOARD_SIZE or set_apart else []


def _stands_out(group: Group, before: Group) -> bool:
    """Whether a heading differs from a card: by its words, or by the space or list around it."""
    heading, first = group.heading, group.body[0]
    follows_gap = heading.number - before.body[-1].number > first.number - heading.number
    heads_list = without_bullet(first.text) != first.text or len(_words(first, False)) > 1
    return follows_gap or heads_list or not heading.text.isalpha()


def _is_spaced(groups: list[Group]) -> bool:
    """Whether only spaces part the cards: `red: apple bank moon`."""
    lines = [line for group in groups for line in group.body if line.text.strip()]
    one_each = len({group.color for group in groups}) == len(groups) == len(lines)
    unparted = not any(mark in text.strip() for _, text in lines for mark in SEPARATORS)
    return one_each and unparted and any(len(spaced_words(text)) > 2 for _, text in lines)


def _words(line: Line, by_spaces: bool) -> list[Line]:
    text = line.text.strip(SEPARATORS + " ")
    separator = separator_of([line.piece(text)])
    if text.endswith(".") and text.count(".") == 1:
        text = text.removesuffix(".")
    words = spaced_words(text.strip("[]{}")) if by_spaces else cells_of(text, separator)
    if len(words) > 1:
        words[-1] = words[-1].removeprefix("and ")
    return [line.piece(word) for word in words if word not in ("", "-", "none")]
