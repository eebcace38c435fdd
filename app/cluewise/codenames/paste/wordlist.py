"""Reading a list of card words, however it was typed or saved."""

import re
from dataclasses import dataclass
from itertools import filterfalse

from cluewise.codenames.board import LONGEST_WORD
from cluewise.codenames.paste.columns import describes, is_header
from cluewise.codenames.paste.margins import below_titles, doubtful_ends
from cluewise.codenames.paste.marks import GRID_SIDE, field_names
from cluewise.codenames.paste.plain import spaced_words, without_numbers
from cluewise.codenames.paste.structured import read_json
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH
from cluewise.paste.account import Remark, as_warnings, doubts, unaccounted
from cluewise.paste.lines import Line, cells_of, numbered_lines, separator_of, unquoted
from cluewise.paste.table import Row, column, find_table, rows_of
from cluewise.text import fold, is_blank, letter_runs, tidy

# How a PDF, an archive, a word processor's file or a web page begins, or a byte that no text has.
_NOT_TEXT = re.compile(
    r"\A\W{0,3}(%PDF|PK\x03|\{\\rtf|<!doctype|<html|<\?xml|<svg)|[\x00-\x08]", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"[a-z]{2}\.(?:\s|$)")
# Prose is about half grammar, and has a full stop every twenty words. Titles have no full stops.
_PROSE_GRAMMAR = 0.3
_LONGEST_SENTENCE = 40
# A date, a time or an amount; a scrap of code; or six words in a row. A list may have a few.
_NO_CARD = re.compile(r"\d[-:./]\d|[{}]|\s=\s|(\S+\s+){5}\S")
_MOST_ODD_CARDS = 0.25
# A comment, `Food:`, `[Food]` or `== Food ==`.
_HEADING = re.compile(
    r"(#(?![,;\t|])|/[/*]|-- ).*|[^,;\t]*:\**[,;\t]*|\[[^,]*\]|(==|--|\*\*)[^,]*\2.?"
)
# Before a card, a bullet or a formula's sign. After it, a comment.
_MARKS = re.compile(
    r"""^[-=+*>@#~]+ ?(?=[^\W\d]|")|^[=*>+]+(?=\d)|(?<! ) +(?:#|//) .*|(?<=\w)\*+$"""
)
_CAPTION = re.compile(r"^[\w '&]{1,30}: (?=.*[,;|\t])")


@dataclass(frozen=True)
class WordList:
    words: list[str]
    warnings: list[str]


def read_words(text: str) -> WordList:
    """The distinct words of a list, in order and as they were spelt."""
    if _NOT_TEXT.search(text):
        raise _no_list("is not plain text", "Save the words as a text or CSV file")
    lines = numbered_lines(text)
    words, remarks = _json_words(text, lines) or _cards_in(text, lines)
    distinct: dict[str, str] = {}
    for word in filterfalse(is_blank, map(tidy, words)):
        distinct.setdefault(fold(word), word)
    return WordList(list(distinct.values()), as_warnings(remarks))


def _json_words(text: str, lines: list[Line]) -> tuple[list[str], list[Remark]] | None:
    try:
        reading = read_json(text, lines)
    except BadInput as error:
        raise BadInput(error.message, field="words") from None
    if reading is None:
        return None
    above = unaccounted(lines, reading.marks, lambda _: False)
    return [card.word for _, card in reading.found], [*above, *reading.remarks]


def _cards_in(text: str, lines: list[Line]) -> tuple[list[str], list[Remark]]:
    """The cards of a text that is not JSON, unless it is prose or data of some other kind."""
    words = letter_runs(text)
    grammar = sum(map(ENGLISH.is_stop_word, words))
    sentences = len(_SENTENCE_END.findall(text))
    if grammar > _PROSE_GRAMMAR * len(words) and sentences > max(len(words) / _LONGEST_SENTENCE, 1):
        raise _no_list("reads as sentences", "Put each card on a line of its own")
    untitled = below_titles(lines)
    listed = [line for line in untitled if not _HEADING.fullmatch(line.text)]
    # If most lines look like headings, they are cards such as #hashtags.
    body = listed if 2 * len(listed) + 1 >= len(untitled) else untitled
    if table := find_table(rows_of(body), field_names(), is_header):
        cells = [row.cell(table.columns["word"]) for row in table.rows]
        marks, remarks = table.unread("word")
    else:
        cells, marks, remarks = _listed(body), [], []
    cells = [cell.piece(unquoted(_MARKS.sub("", cell.text))) for cell in cells if cell.text]
    odd = [card for _, card in cells if _NO_CARD.search(card[:LONGEST_WORD])]
    if len(odd) > _MOST_ODD_CARDS * max(len(cells), BOARD_SIZE):
        raise _no_list(f"is full of entries such as “{odd[0][:30]}”", "Keep only the cards")
    remarks += doubts(cells, doubtful_ends(untitled) + [cell for cell in cells if "," in cell.text])
    return [card for _, card in cells], remarks + unaccounted(lines, cells + marks, lambda _: False)


def _no_list(cause: str, remedy: str) -> BadInput:
    return BadInput(f"This is no word list: it {cause}. {remedy}.", field="words")


def _listed(lines: list[Line]) -> list[Line]:
    """The cells that are cards. In a list of one card a line, `Paris, Texas` is one."""
    is_list = not separator_of(lines)
    # No card has so many words.
    is_spaced = is_list and all(len(line.text.split()) >= GRID_SIDE for line in lines)
    split = []
    for line in lines:
        separator, text = separator_of([line]), _CAPTION.sub("", line.text)
        cells = spaced_words(text) if is_spaced else cells_of(text, separator)
        is_phrase = sum(map(bool, cells)) == 2 or re.search(r", (?:and|the|\w+ \w+) ", text)
        is_one = is_list and separator == "," and is_phrase and text == line.text
        split.append(cells_of(text, None) if is_one else cells)
    rows = [Row(*pair) for pair in zip(lines, without_numbers(split), strict=True)]
    # Beside the words there may be levels or numbers, under no header that is known.
    beside = [n for n in range(GRID_SIDE) if len(column(rows, n)) >= BOARD_SIZE - 1]
    beside = [n for n in beside if describes(column(rows, n))] * (len(beside) > 1)
    tops = {n: rows[0].cell(n).text for n in beside}
    if any(top.isalpha() and column(rows, n).count(top) == 1 for n, top in tops.items()):
        rows = rows[1:]
    return [row.cell(n) for row in rows for n in range(len(row.cells)) if n not in beside]
