"""Reading a board. The first reader that knows its form gives the cards; then it is checked."""

from contextlib import suppress
from dataclasses import dataclass

from cluewise.codenames.board import LONGEST_WORD, Board, checked_board
from cluewise.codenames.paste.columns import read_columns
from cluewise.codenames.paste.groups import UNKNOWN_HEADING, read_groups
from cluewise.codenames.paste.labels import read_labels, unescaped
from cluewise.codenames.paste.margins import below_titles, doubtful_ends, possible_boards
from cluewise.codenames.paste.marks import Found, Reading, color_named, is_mark
from cluewise.codenames.paste.plain import COVER, read_keyed_grid, read_plain
from cluewise.codenames.paste.structured import LONGEST_TEXT, read_json
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.errors import BadInput
from cluewise.paste.account import as_warnings, doubts, unaccounted
from cluewise.paste.lines import Line, numbered_lines
from cluewise.paste.table import rows_of
from cluewise.text import clean_lines, fold

_MOST_LINES = 300
# A board this close to a full one has probably lost or gained a card by mistake.
_NEARLY_FULL = 2


@dataclass(frozen=True)
class Pasted:
    cards: Board
    warnings: list[str]


def parse_board(text: str) -> Pasted:
    """The cards in a paste, as they were spelt. What cannot be read is named by its line."""
    lines = numbered_lines(text)
    if not (reading := read_json(text, lines)):
        lines = numbered_lines("\n".join(map(unescaped, clean_lines(text))))
        reading = _read_text(lines)
    found = [(line, card) for line, card in reading.found if not COVER.fullmatch(card.word)]
    _check_cards(found)
    cards = checked_board((card for _, card in found), field="text")
    words = [line.piece(card.word) for line, card in reading.found]
    is_full = len(words) == BOARD_SIZE
    header = [line for line in lines if is_full and fold(line.content) == "word"]
    left = unaccounted(lines, [*words, *reading.marks, *header], is_mark)
    ends = [] if is_full else doubtful_ends(below_titles(lines))
    remarks = doubts([word for word in words if not COVER.fullmatch(word.text)], ends)
    warnings = as_warnings([*left, *reading.remarks, *remarks])
    if 0 < abs(len(reading.found) - BOARD_SIZE) <= _NEARLY_FULL:
        warnings.append(f"{len(cards)} cards were read, and a full board has {BOARD_SIZE}.")
    return Pasted(cards, warnings)


def _read_text(lines: list[Line]) -> Reading:
    if len(lines) > _MOST_LINES or sum(len(line.text) for line in lines) > LONGEST_TEXT:
        raise BadInput("That is far too long for a board. Paste only the cards.", field="text")
    if not lines:
        raise BadInput("The board is empty. Paste or type its cards.", field="text")
    if labels := read_labels(lines):
        return labels
    for body in possible_boards(lines):
        with suppress(BadInput):
            if len((reading := _read_body(body)).found) == BOARD_SIZE:
                return reading
    return _read_body(below_titles(lines))


def _read_body(lines: list[Line]) -> Reading:
    reading = read_keyed_grid(lines) or read_groups(lines) or read_columns(rows_of(lines))
    return reading or read_plain(lines)


def _check_cards(found: Found) -> None:
    headed = {line.number for line, card in found if ": " in card.word and not card.color}
    has_headings = 2 * len(headed) > len({line.number for line, _ in found})
    seen: dict[str, Line] = {}
    for line, card in found:
        word = fold(card.word)
        if not word:
            raise line.fault("a card has no word. Add it, or remove the card")
        if word.endswith(":") or (has_headings and ": " in word):
            raise line.fault(UNKNOWN_HEADING)
        if len(card.word) > LONGEST_WORD:
            raise line.fault(f"a card is over {LONGEST_WORD} characters long. Part it with commas")
        if word in seen and color_named(word) and not card.color:
            reason = "it is not clear which card has this colour"
            raise seen[word].fault(f"{reason}. Write one card a line, under the header word,colour")
        if word in seen:
            earlier = "" if seen[word].number == line.number else f" (line {seen[word].number})"
            raise line.fault(f"{card.word} is on the board already{earlier}. Remove one")
        seen[word] = line
