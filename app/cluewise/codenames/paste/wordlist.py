"""Reading a list of card words, however it was typed or saved."""

import json
import re

from cluewise.codenames.board import LONGEST_WORD
from cluewise.codenames.paste.lines import (
    MOST_TITLE_LINES,
    Line,
    cells_of,
    is_header,
    is_sure_title,
    numbered_lines,
    separator_of,
    without_numbers,
)
from cluewise.codenames.paste.spaced import spaced_words
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH
from cluewise.text import fold, is_blank, letter_runs, tidy

# No card has this many words, so such a line is a row of cards.
_ROW_OF_CARDS = 5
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


def read_words(text: str) -> list[str]:
    """The distinct words of a list, in order and as they were spelt."""
    distinct: dict[str, str] = {}
    for word in map(tidy, _json_words(text) or _cards_in(text)):
        distinct.setdefault(fold(word), word)
    return [word for word in distinct.values() if not is_blank(word)]


def _cards_in(text: str) -> list[str]:
    """The cards of a text that is not JSON, unless it is some other kind of file."""
    if _NOT_TEXT.search(text):
        raise _no_list("is not plain text", "Save the words as a text or CSV file")
    words = letter_runs(text)
    grammar = sum(map(ENGLISH.is_stop_word, words))
    sentences = len(_SENTENCE_END.findall(text))
    if grammar > _PROSE_GRAMMAR * len(words) and sentences > max(len(words) / _LONGEST_SENTENCE, 1):
        raise _no_list("reads as sentences", "Put each card on a line of its own")
    cards = _listed_words(numbered_lines(text))
    odd = [card for card in cards if _NO_CARD.search(card[:LONGEST_WORD])]
    if len(odd) > _MOST_ODD_CARDS * max(len(cards), BOARD_SIZE):
        raise _no_list(f"is full of entries such as “{odd[0][:30]}”", "Keep only the cards")
    return cards


def _no_list(cause: str, remedy: str) -> BadInput:
    return BadInput(f"This is no word list: it {cause}. {remedy}.", field="words")


def _json_words(text: str) -> list[str]:
    try:
        data = json.loads(tidy(text), parse_int=str)
    except (ValueError, RecursionError):
        return []
    words = data.get("words") if isinstance(data, dict) else data
    if isinstance(words, list) and all(isinstance(word, str) for word in words):
        return words
    raise BadInput("A word list in JSON must be an array of strings.", field="words")


def _listed_words(lines: list[Line]) -> list[str]:
    heads = enumerate(lines[:-1][:MOST_TITLE_LINES], start=1)
    # Further down, WORD is a card.
    titles = [n for n, line in heads if is_sure_title(line.text) or (is_header(line) and n <= 2)]
    lines = lines[max(titles, default=0) :]
    separator = separator_of(lines)
    if separator is None and all(len(line.text.split()) >= _ROW_OF_CARDS for line in lines):
        return [word.strip('"') for line in lines for word in spaced_words(line.text)]
    rows = [cells_of(line.text, separator) for line in lines]
    return [word for row in without_numbers(rows) for word in row]
