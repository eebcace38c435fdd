"""What a mistyped clue was meant to be."""

import re
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cluewise.text import bare, strip_accents

if TYPE_CHECKING:
    from cluewise.language.base import Language

# The chances below are in Zipf units. A few words in a thousand are mistyped, and fewer twice.
_SLIP = -3.5
_SECOND_SLIP = -1.0
# Words commoner than this, such as `while`, are no likelier to be clues.
_COMMONEST = 4.4
# Most slips are spellings by ear, such as `edable` and `elefant`.
_BY_EAR = 1.2
# Two words run together are as likely as the product of their shares, once the gains for being a
# phrase and the loss for the missing space cancel.
_RUN_TOGETHER = -7.8
# Short scraps, such as `ed` in `edable`, fit by chance. This is for each letter short of four.
_SCRAP = -1.0
# How likely a word is that no one was ever seen to write.
_UNSEEN = -1.5
_SPELLING_WORDS = 40_000


class Speller:
    def __init__(self, language: "Language") -> None:
        self._language = language
        self.meant = lru_cache(2_000)(self._meant)

    def _meant(self, clue: str) -> str:
        """The likeliest thing that was meant: the word itself, two run together, or a slip."""
        word, language = bare(clue), self._language
        plain = language.plain(word)
        if not (strip_accents(plain).isascii() and plain.isalpha()) or language.is_familiar(plain):
            return word
        if plain in self._phrases:
            return self._phrases[plain]
        as_typed = max(language.zipf(plain), language.zipf(word), language.as_borrowed(word))
        # Frequency lists count the slips too, so a rare spelling is given a tenth of its due.
        readings = {word: as_typed - 1 if as_typed else _UNSEEN}
        readings |= self._splits(plain) | self._repairs(plain)
        return max(readings, key=readings.__getitem__)

    def _splits(self, word: str) -> dict[str, float]:
        pairs = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 2))
        return {
            " ".join(pair): _RUN_TOGETHER + sum(map(self._as_part, pair))
            for pair in pairs
            if all(map(self._language.is_familiar, pair))
        }

    def _as_part(self, word: str) -> float:
        return self._language.zipf(word) + _SCRAP * max(4 - len(word), 0)

    def _repairs(self, word: str) -> dict[str, float]:
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=2, limit=40)
        repairs = {}
        for other, slips, _ in near:
            by_ear = _sound(other) == _sound(word)
            is_near = slips == 1 or (slips and len(word) >= (6 if by_ear else 8))
            if is_near and self._language.is_familiar(other):
                chance = _SLIP + _SECOND_SLIP * (slips - 1) + _BY_EAR * by_ear
                repairs[other] = min(self._language.zipf(other), _COMMONEST) + chance
        return repairs

    @cached_property
    def _words(self) -> list[str]:
        common = islice(self._language.shares, _SPELLING_WORDS)
        return list(dict.fromkeys(filter(str.isalpha, [*common, *self._language.lexicon])))

    @cached_property
    def _phrases(self) -> dict[str, str]:
        return {word.replace(" ", ""): word for word in self._language.lexicon if " " in word}


def _sound(word: str) -> str:
    """The same for spellings that differ only in vowels, doubled letters, or `ph` and `f`."""
    plain = re.sub("[aeiouy]", "a", strip_accents(word).replace("ph", "f").replace("k", "c"))
    return re.sub(r"(.)\1+", r"\1", plain)
