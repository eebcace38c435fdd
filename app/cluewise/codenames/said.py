"""Clues as people type them. Every route, command and page reads them here."""

import re
from dataclasses import dataclass
from functools import cache

from cluewise.codenames.board import LONGEST_WORD, MOST_CARDS, Number
from cluewise.errors import BadInput
from cluewise.language.base import Language
from cluewise.language.english import ENGLISH
from cluewise.text import fold, tidy

_CLUE = re.compile(
    r"(?P<word>.+?)(?:[\s,:;(\[]+(?:for |[-–—=] |[x×] ?(?=\d))?|(?=∞))"
    r"(?P<number>[^\s,:;()\[\]]+?)(?: cards?| words?)?[)\].!\"'”’]*",
    re.IGNORECASE,
)
# A larger number after a word is part of a name, as in `Apollo 13`, unless a number is required.
_LARGEST_UNASKED = 9


@dataclass(frozen=True)
class Said:
    """A clue that was given."""

    clue: str
    number: Number


def read_clue(text: str, language: Language = ENGLISH) -> Said:
    """A word and its number: `ocean 2`, `Ocean: two`, `ocean (2)` or `ocean ∞`."""
    said = clue_with_number(text, None, language)
    if " " in said.clue:
        raise BadInput(f"“{said.clue}” is more than one word. Use just one.", field="clue")
    return said


def clue_with_number(text: str, number: Number | None = None, language: Language = ENGLISH) -> Said:
    """The same for a clue of any length, whose number may be given apart from the text."""
    word, number = _parts(text, language) if number is None else split_clue(text, number, language)
    if number is None:
        raise BadInput("A clue is a word and then a number, such as “ocean 2”.", field="number")
    return Said(word, checked_number(number))


def split_clue(
    text: str, number: Number | None = None, language: Language = ENGLISH
) -> tuple[str, Number | None]:
    """The same where there may be no number at all.

    Text that ends in some other number than the one given, such as `cloud nine`, stays whole.
    """
    word, typed = _parts(text, language)
    is_name = isinstance(typed, int) and typed > _LARGEST_UNASKED
    if typed == number or (number is None and not is_name):
        return word, typed
    return tidy(text), number


def checked_number(number: Number) -> Number:
    if number != "unlimited" and not (type(number) is int and 0 <= number <= MOST_CARDS):
        raise BadInput(
            f"A clue's number is 0 to {MOST_CARDS}, or “unlimited”, not {number!r}.", field="number"
        )
    return number


def read_number(text: str, language: Language = ENGLISH) -> Number | None:
    """`2`, `two` or `∞`, and in a German game `zwei` too."""
    plain = _number_names(language).get(fold(text), fold(text))
    if plain == "unlimited":
        return "unlimited"
    return int(plain) if re.fullmatch(r"[-+]?[0-9]{1,6}", plain) else None


@cache
def _number_names(language: Language) -> dict[str, str]:
    lines = [*ENGLISH.word_lines("numbers"), *language.word_lines("numbers")]
    return {name: line[0] for line in lines for name in line}


def _parts(text: str, language: Language) -> tuple[str, Number | None]:
    found = _CLUE.fullmatch(tidy(text)[: 2 * LONGEST_WORD])
    number = read_number(found["number"], language) if found else None
    if not found or number is None:
        return tidy(text), None
    # Quotes may stand around the word, or around the word and its number.
    return found["word"].strip('"“”'), number
