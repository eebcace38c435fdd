"""Clues as people type them."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

import wordfreq
from rapidfuzz import process
from rapidfuzz.distance import OSA

from cluewise.codenames.board import LONGEST_WORD, MOST_CARDS, Number
from cluewise.errors import BadInput
from cluewise.text import fold, strip_accents, tidy
from cluewise.vectors import lexicon

_UNLIMITED = ("unlimited", "infinity", "infinite", "inf", "∞")
_NUMBER_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_CLUE = re.compile(r"(?P<word>.+?)(?:[\s,:;(]+(?:for |- |x(?=\d))?)(?P<number>[^\s,:;()]+?)[).!]*")

# A word outside the lexicon that is this common is a name, not a slip.
_FAMILIAR_ZIPF = 3.0
# The chances below are in Zipf units. One word in a thousand is mistyped, and fewer of them twice.
_SLIP = -3.0
_SECOND_SLIP = -0.7
# Two words run together are as likely as the product of their shares, once the gains for being a
# phrase and the loss for the missing space cancel. Short scraps fit by chance, so they count less.
_RUN_TOGETHER = -7.8
_SCRAP = -1.0
# How likely a word is that no one was ever seen to write.
_UNSEEN = -1.5
_SPELLING_WORDS = 40_000


@dataclass(frozen=True)
class Said:
    """A clue that was given."""

    clue: str
    number: Number


def read_clue(text: str) -> Said:
    """`ocean 2`, `Ocean: two` or `ocean unlimited`."""
    found = _CLUE.fullmatch(tidy(text)[: 2 * LONGEST_WORD])
    number = _number(fold(found["number"])) if found else None
    if not found or number is None:
        raise BadInput("A clue is a word and then a number, such as “ocean 2”.", field="number")
    if " " in found["word"]:
        raise BadInput(f"“{found['word']}” is more than one word. Use just one.", field="clue")
    return Said(found["word"], checked_number(number))


def checked_number(number: Number) -> Number:
    if number != "unlimited" and not (isinstance(number, int) and 0 <= number <= MOST_CARDS):
        raise BadInput(
            f"A clue's number is 0 to {MOST_CARDS}, or “unlimited”, not {number}.", field="number"
        )
    return number


def bare(text: str) -> str:
    """Lower case, without the quotes and stops around it."""
    return fold(text).strip(" .,;:!?'\"()[]{}*_-")


@lru_cache(maxsize=2_000)
def meant(clue: str) -> str:
    """The likeliest thing that was meant: the word itself, two words run together, or a slip."""
    word = bare(clue)
    plain = strip_accents(word)
    if not (plain.isascii() and plain.isalpha()) or is_familiar(plain):
        return word
    as_typed = max(lexicon.zipf(plain), lexicon.zipf(word))
    # Frequency lists count the slips too, so a rare spelling is given a tenth of its due.
    readings = {word: as_typed - 1 if as_typed else _UNSEEN, **_splits(plain), **_repairs(plain)}
    return max(readings, key=readings.__getitem__)


def _splits(word: str) -> dict[str, float]:
    pairs = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 2))
    return {
        " ".join(pair): _RUN_TOGETHER + sum(lexicon.zipf(p) + _SCRAP * (len(p) < 4) for p in pair)
        for pair in pairs
        if all(map(is_familiar, pair))
    }


def _repairs(word: str) -> dict[str, float]:
    most_slips = 2 if len(word) >= 8 else 1
    near = process.extract(
        word, _spelling_words(), scorer=OSA.distance, score_cutoff=most_slips, limit=20
    )
    return {
        other: lexicon.zipf(other) + _SLIP + _SECOND_SLIP * (slips - 1)
        for other, slips, _ in near
        if slips
    }


def is_familiar(word: str) -> bool:
    """Whether English speakers would know this lower-case word."""
    return bool(lexicon.readings(word)) or lexicon.zipf(word) >= _FAMILIAR_ZIPF


def _number(text: str) -> Number | None:
    if text in _UNLIMITED:
        return "unlimited"
    if text in _NUMBER_NAMES:
        return _NUMBER_NAMES.index(text)
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,6}", text) else None


@cache
def _spelling_words() -> list[str]:
    shares = wordfreq.get_frequency_dict("en")
    return [word for word in islice(shares, _SPELLING_WORDS) if word.isalpha()]
