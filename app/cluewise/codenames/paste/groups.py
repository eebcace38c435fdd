"""Cards under a heading for each colour: `red: apple, bank`."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cluewise.codenames.board import Card
from cluewise.codenames.paste.lines import (
    SEPARATORS,
    Line,
    Reading,
    cells_of,
    is_title,
    without_bullet,
)
from cluewise.codenames.paste.marks import COVERED, card_in, color_named
from cluewise.codenames.paste.pairs import are_pairs
from cluewise.codenames.paste.spaced import spaced_words
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.text import fold

_HEADING = re.compile(r"([^:=,;\t]{1,40}?)(?::\**|=| - )(.*)")
# Where a second heading begins on the same line.
_NEXT_HEADING = re.compile(r"(?<=[;,.|/ ])(?=(\w{3,10}(?: team)?) ?:)", re.IGNORECASE)
_NOTHING = {"", "-", "none", "(none)"}


class Group(NamedTuple):
    heading: Line
    body: list[Line]


def read_groups(lines: list[Line]) -> Reading | None:
    above, groups = _marked_groups(lines)
    if not groups:
        above, groups = _bare_groups(lines)
    if not groups:
        return None
    by_spaces = _is_spaced(groups)
    found: list[tuple[Line, Card]] = []
    covered: list[Line] = []
    for heading, body in groups:
        words = [word for line in body for word in _words(line, by_spaces)]
        if color := color_named(heading.text):
            found += [(word, card_in(word.text, color)) for word in words]
        else:
            covered += words
    for line in above:
        if len(found) != BOARD_SIZE and _HEADING.match(line.text) and not is_title(line.text):
            raise _unknown_heading(line)
    return _without_footer(Reading(_cover(found, covered), above), groups[-1])


def _marked_groups(lines: list[Line]) -> tuple[list[Line], list[Group]]:
    """The lines above the first heading that ends in a colon or a dash, and the groups."""
    pieces = [piece for line in lines for piece in _pieces(line)]
    splits = [_HEADING.fullmatch(piece.text) for piece in pieces]
    headed = sum(bool(split and color_named(split[1])) for split in splits)
    # `RED: blue` may be a card with its colour, if that is how the other lines read.
    if headed <= sum(bool(split and color_named(split[2])) for split in splits):
        return lines, []
    above: list[Line] = []
    groups: list[Group] = []
    for piece, split in zip(pieces, splits, strict=True):
        if split and (color_named(split[1]) or fold(split[1]) in COVERED):
            groups.append(Group(piece._replace(text=split[1]), [piece._replace(text=split[2])]))
        elif groups and split and ":" in piece.text:
            raise _unknown_heading(piece)
        else:
            (groups[-1].body if groups else above).append(piece)
    return above, groups


def _pieces(line: Line) -> list[Line]:
    text = without_bullet(line.text).strip(SEPARATORS)
    if text.startswith('"') and ":" in text.split('"')[1]:
        # A spreadsheet quotes a cell that holds commas.
        text = text.replace('"', "")
    starts = [m.start() for m in _NEXT_HEADING.finditer(text) if color_named(m[1])]
    first_colon = text.find(":")
    cuts = [0, *(start for start in starts if start > first_colon), len(text)]
    return [Line(line.number, text[a:b].strip(" /")) for a, b in pairwise(cuts)]


def _bare_groups(lines: list[Line]) -> tuple[list[Line], list[Group]]:
    """Headings on lines of their own, unless they may be cards called RED and BLUE."""
    above: list[Line] = []
    groups: list[Group] = []
    for line in lines:
        color = color_named(line.text)
        is_new = color and all(color != color_named(group.heading.text) for group in groups)
        # AGENT is a common card, and so is anything with a bullet or a number before it.
        is_listed = line.text[0].isdigit() or without_bullet(line.text) != line.text
        if is_new and fold(line.text) != "agent" and not is_listed:
            groups.append(Group(line, []))
        else:
            (groups[-1].body if groups else above).append(line)
    if len(groups) < 2 or len(above) > 1 or not all(group.body for group in groups):
        return lines, []
    # Among cards with their colours, `BOMB,black` and `AGENT red` only look like headings.
    if are_pairs([re.sub(f"[{SEPARATORS}]+", ",", line.text.strip(SEPARATORS)) for line in lines]):
        return lines, []
    cards = sum(len(_words(line, by_spaces=False)) for group in groups for line in group.body)
    set_apart = all(_stands_out(group, before) for before, group in pairwise(groups))
    return (above, groups) if cards == BOARD_SIZE or set_apart else (lines, [])


def _stands_out(group: Group, before: Group) -> bool:
    """Whether a heading differs from a card: by its words, or by the space or list around it."""
    heading, first = group.heading, group.body[0]
    follows_gap = heading.number - before.body[-1].number > first.number - heading.number
    heads_list = without_bullet(first.text) != first.text or len(_words(first, False)) > 1
    return follows_gap or heads_list or not heading.text.isalpha()


def _is_spaced(groups: list[Group]) -> bool:
    """Whether only spaces part the cards: `red: apple bank moon`."""
    bodies = [[line.text for line in group.body if line.text.strip()] for group in groups]
    texts = [text for body in bodies for text in body]
    one_each = (
        len({color_named(group.heading.text) for group in groups}) == len(groups) == len(texts)
    )
    unparted = not any(mark in text.strip() for text in texts for mark in SEPARATORS)
    return one_each and unparted and any(len(spaced_words(text)) > 2 for text in texts)


def _words(line: Line, by_spaces: bool) -> list[Line]:
    text = line.text.strip(SEPARATORS + " ")
    separator = next((mark for mark in SEPARATORS if mark in text), None)
    if separator and text.endswith(".") and text.count(".") == 1:
        text = text.removesuffix(".")
    words = spaced_words(text) if by_spaces else cells_of(text, separator)
    if len(words) > 1:
        words[-1] = words[-1].removeprefix("and ")
    return [Line(line.number, word) for word in words if word not in _NOTHING]


def _cover(found: list[tuple[Line, Card]], covered: list[Line]) -> list[tuple[Line, Card]]:
    """Mark the cards that are listed under `revealed:`, adding any that stand only there."""
    listed = {fold(word.text) for word in covered}
    known = {fold(card.word) for _, card in found}
    extra = [(word, card_in(word.text)) for word in covered if fold(word.text) not in known]
    return [
        (line, replace(card, revealed=card.revealed or fold(line.text) in listed))
        for line, card in found + extra
    ]


def _without_footer(reading: Reading, last: Group) -> Reading:
    """A remark under a full board is not more cards of the last colour."""
    extra = [line for line, _ in reading.found[BOARD_SIZE:]]
    if extra and extra[0].number > reading.found[BOARD_SIZE - 1][0].number + 1:
        footer = [line for line in last.body if line.number >= extra[0].number]
        if last.heading.number < extra[0].number:
            return Reading(reading.found[:BOARD_SIZE], reading.skipped + footer)
    return reading


def _unknown_heading(line: Line) -> Exception:
    return line.fault("that heading is not a colour. Use red, blue, neutral, assassin or green")
