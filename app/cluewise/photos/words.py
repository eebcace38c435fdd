"""The word on one card, and whether it is sure. No word is ever changed to one from a list."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

import numpy as np
import wordfreq

from cluewise.photos import ocr
from cluewise.photos.lattice import Grid
from cluewise.photos.lines import Line, read_at
from cluewise.photos.picture import Floats, Pixels, mapped, rectangle, shares
from cluewise.photos.prints import Print
from cluewise.text import strip_accents

_LANGUAGES = ("en", "de", "es", "fr", "it", "pt", "nl", "sv")
# The chance of its weakest letter at which a reading is sure: alone, or if something backs it.
_SURE_ALONE, _SURE_BACKED = 0.99, 0.9
# Other ways to cut a doubtful line out: margins in its heights at the ends and sides, and stretch.
_SECOND_LOOKS = ((0.4, 0.0, 1.0), (0.1, -0.1, 1.3), (0.3, 0.15, 1.5))
# The model never saw Œ, and reads it as CE.
_SPLIT_OE = re.compile("CE(?=U|IL)")


@dataclass(frozen=True)
class Word:
    letters: str
    sure: bool


def read_word(picture: Pixels, found: Print, others: list[Line]) -> Word:
    """`others` are the cell's spare lines, which may hold the rest of a two-word card."""
    parts = _in_order(found.main, [line for line in others if _continues(found.main, line)])
    if len(parts) == 1:
        return _read(picture, found.main, found.echo)
    if len({strip_accents(line.text.letters) for line in parts}) == 1:
        # More likely the echo, taken for upright, than BORA BORA.
        return Word(_read(picture, found.main, None).letters, sure=False)
    words = [_read(picture, line, None) for line in parts]
    spaced = " ".join(word.letters for word in words)
    # A narrow screen breaks a long word in the middle.
    whole = spaced.replace(" ", "")
    if _is_known(whole):
        return Word(spaced if _is_known(spaced) else whole, sure=False)
    return Word(spaced, all(word.sure for word in words) and _is_known(spaced))


def look_again(picture: Pixels, grid: Grid, cell: Floats, height: float) -> Line | None:
    """Read where a word should be, in case glare or gloom hid it from the search for lines."""
    bands = (rectangle(-0.36, y - height / 2, 0.36, y + height / 2) for y in (-0.1, 0, 0.1))
    lines = [read_at(picture, mapped(grid.matrix, cell + band)) for band in bands]
    best = max(lines, key=lambda line: line.text.mean * line.is_word)
    return best if len(best.text.letters) > 2 and best.is_word and best.text.mean > 0.8 else None


def _read(picture: Pixels, main: Line, echo: Line | None) -> Word:
    echoed = echo.text if echo and echo.is_word and not echo.faces(main) else None
    texts = [main.text]
    if not _is_sure(texts, echoed):
        texts += [_second_look(picture, main, *way) for way in _SECOND_LOOKS]
    votes: Counter[str] = Counter()
    for text in (*texts, *([echoed] if echoed else [])):
        letters = _trimmed(text)
        votes[letters] += text.mean * text.weakest**0.5 * (3 if _is_known(letters) else 1)
    best = max(votes, key=lambda letters: votes[letters] * bool(letters))
    if _SPLIT_OE.search(best) and not _is_known(best):
        joined = _SPLIT_OE.sub("Œ", best)
        return Word(joined if _is_known(joined) else best, sure=False)
    cut_off = np.abs(shares(picture, main.outline) - 0.5).max() > 0.497
    return Word(best, best == _trimmed(main.text) and _is_sure(texts, echoed) and not cut_off)


def _is_sure(texts: list[ocr.Text], echo: ocr.Text | None) -> bool:
    """Whether the readings agree and are strong, and the echo does not speak against them."""
    letters = _trimmed(texts[0])
    if any(_trimmed(text) != letters for text in texts):
        return False
    weakest = max(text.weakest for text in texts)
    echoed = _trimmed(echo) if echo else ""
    if echoed == letters:
        return weakest > _SURE_BACKED
    # Glare or a finger takes letters and accents away, and what is left may read well.
    shows_more = letters in strip_accents(echoed)
    if echo and echo.weakest > (0.5 if shows_more else _SURE_BACKED) and echoed not in letters:
        return False
    return (
        weakest > _SURE_BACKED if _is_known(letters) else len(texts) > 1 and weakest > _SURE_ALONE
    )


def _second_look(
    picture: Pixels, line: Line, ends: float, sides: float, stretch: float
) -> ocr.Text:
    margins = rectangle(-ends, -sides, ends, sides) @ line.axes * line.height
    return ocr.read_line(ocr.straightened(picture, line.outline + margins, stretch))


def _trimmed(text: ocr.Text) -> str:
    """Without the marks that a card's edge is taken for."""
    return text.letters.strip(" -'.&")


def _continues(main: Line, other: Line) -> bool:
    right, below = np.abs(main.offset(other))
    alike = 0.7 < other.height / main.height < 1.4 and other.contrast > 0.75 * main.contrast
    stacked = below < 1.4 and right < 1
    beside = below < 0.4 and right < (main.width + other.width) / 2 / main.height + 0.8
    return main.faces(other) and alike and other.text.mean > 0.8 and bool(stacked or beside)


def _in_order(main: Line, others: list[Line]) -> list[Line]:
    def position(line: Line) -> tuple[int, float]:
        right, below = main.offset(line)
        return round(below * 1.2), right

    return sorted([main, *others], key=position)


def _is_known(letters: str) -> bool:
    return all(part in _common_words() for part in letters.casefold().replace("-", " ").split())


@cache
def _common_words() -> frozenset[str]:
    """The words that come once in a million or more, in any of the languages."""
    lists = wordfreq.available_languages("small")
    bands = (band for language in _LANGUAGES for band in wordfreq.read_cBpack(lists[language]))
    return frozenset(word for band in bands for word in band)
