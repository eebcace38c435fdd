"""Reading a list of card words, however it was typed or saved."""

import json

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
from cluewise.errors import BadInput
from cluewise.text import fold, tidy

# No card has this many words, so such a line is a row of cards.
_ROW_OF_CARDS = 5


def read_words(text: str) -> list[str]:
    """The distinct words of a list, in order and as they were spelt."""
    distinct: dict[str, str] = {}
    for word in map(tidy, _json_words(text) or _listed_words(numbered_lines(text))):
        distinct.setdefault(fold(word), word)
    return [word for word in distinct.values() if word]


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
