"""A lexicon for another language: its own entries, and English ones carried over sense by sense.

English compounds stay behind, and so does every sense that the dictionary does not name. So
`Fledermaus` takes nothing from baseball, and `Baseball` lists `Schläger`.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from cluewise.language.dictionary import Meaning
from cluewise.language.english import ENGLISH
from cluewise.language.lexicon import Entry, Lexicon, Sense, read_entry, read_lines, strength
from cluewise.text import fold

if TYPE_CHECKING:
    from cluewise.language.translated import Translated

_LONGEST_COMPOUND = 40
_SYNONYMS = 2
# An English entry's later senses are idioms and names, which other languages seldom share.
_MAIN_SENSES = 2
# A translated sense that shares this many words with a native one is that sense.
_SAME_SENSE = 2
# What each later meaning of a word, and each earlier part of a compound, counts for.
_LATER = 0.6
# Beside a meaning's own English word, what all the words listed under that sense count for.
_SENSE_WORDS = 0.3
# And the same when the English word has other senses, which would mislead.
_PICKED_SENSE_WORDS = 1.8
_REMEMBERED = 5_000


class TranslatedLexicon(Lexicon):
    """Every word of the dictionary is a headword. `cards` have entries of their own as well."""

    def __init__(self, language: "Translated") -> None:
        self._native = read_lines(language.folder, "cards")
        super().__init__(language, language.dictionary, list(self._native))
        self._tongue = language
        self.parts = lru_cache(_REMEMBERED)(self._parts)
        self._senses = lru_cache(_REMEMBERED)(_english_senses)
        self._words_for = lru_cache(4 * _REMEMBERED)(self._find_words_for)
        self._sense_meant = lru_cache(_REMEMBERED)(self._find_sense_meant)

    def is_name(self, word: str) -> bool:
        if word not in self.lines:
            return False
        listed = self._tongue.word(word)
        return listed.spelt[0].isupper() and ENGLISH.lexicon.is_name(listed.meanings[0].english)

    def stamp(self) -> str:
        native = zlib.crc32("".join(self._native.values()).encode())
        return f"{super().stamp()}-{native:x}-{ENGLISH.lexicon.stamp()}"

    @cached_property
    def native_words(self) -> frozenset[str]:
        entries = map(read_entry, self._native.values())
        listed = (word for entry in entries for sense in entry.senses for word in sense.words)
        return frozenset([*self._native, *listed])

    def spellings(self, text: str) -> list[str]:
        word, language = fold(text), self._tongue
        parts = re.findall(r"[^\W_]+", word)
        typed = [word, *(glue.join(parts) for glue in (" ", "-", ""))]
        bases = language.readings(word).get("WORD", ())
        return list(dict.fromkeys([*typed, *map(language.standard, typed), *bases]))

    def read(self, headword: str) -> Entry:
        own = read_entry(self._native.get(headword, headword))
        carried = [self._carried_over(each) for each in self._tongue.word(headword).meanings]
        found = list(own.senses)
        # Every meaning's first sense comes before any later one.
        for later, senses in enumerate(zip_longest(*carried)):
            for sense in filter(None, senses):
                twin = max(own.senses, key=partial(_shared, sense), default=None)
                if twin and _shared(sense, twin) >= _SAME_SENSE:
                    found.append(replace(sense, label=twin.label))
                elif not (twin and later):
                    found.append(sense)
        return Entry(headword, _without_repeats(found, headword), own.compounds)

    def in_english(self, text: str) -> dict[str, float]:
        """English words, with weights, whose vectors add up to that of a folded text."""
        weights: defaultdict[str, float] = defaultdict(float)
        for from_end, headword in enumerate(reversed(self.parts(text))):
            for english, weight in self._weighed(headword):
                weights[english] += _LATER**from_end * weight
        return weights

    def _weighed(self, headword: str) -> Iterator[tuple[str, float]]:
        for place, meaning in enumerate(self._tongue.word(headword).meanings):
            yield meaning.english, _LATER**place
            if senses := self._senses(meaning.english):
                words = senses[self._sense_meant(meaning)].words
                share = _PICKED_SENSE_WORDS if meaning.hint else _SENSE_WORDS
                yield from _shared_out(words, _LATER**place * share)
        for place, sense in enumerate(read_entry(self._native.get(headword, headword)).senses):
            known = (self._tongue.word(word) for word in sense.words if word in self.lines)
            words = tuple(word.meanings[0].english for word in known)
            yield from _shared_out(words, _LATER**place * _SENSE_WORDS)

    def _parts(self, text: str) -> tuple[str, ...]:
        """The headwords that make up a text: itself, its words, a compound's halves or its root."""
        word = fold(text)
        if headword := self.headword(word):
            return (headword,)
        pieces = re.findall(r"[^\W\d_]+", word)
        if len(pieces) != 1:
            telling = (piece for piece in pieces if not self._tongue.is_stop_word(piece))
            return tuple(part for piece in telling for part in self.parts(piece))
        if len(word) > _LONGEST_COMPOUND:
            return ()
        found = (
            tuple(map(self.headword, parts)) for parts in self._tongue.kinship.analyses(pieces[0])
        )
        known = [tuple(filter(None, parts)) for parts in found if all(parts)]
        # Short scraps fit by chance.
        return max(known, key=lambda parts: min(map(len, parts)), default=())

    def _carried_over(self, meaning: Meaning) -> list[Sense]:
        """A word with no hint has the English word's main senses, and one with a hint just that."""
        senses = self._senses(meaning.english)
        places = [self._sense_meant(meaning)] if meaning.hint else range(_MAIN_SENSES)
        synonyms = self._words_for(meaning.english, 0)
        found = [self._translated(meaning.english, at) for at in places if at < len(senses)]
        return found or [Sense(self._label(synonyms), tuple(synonyms), frozenset())]

    def _translated(self, english: str, place: int) -> Sense:
        sense = self._senses(english)[place]
        around = {english, *sense.words}
        found = {
            listed: self._words_for(listed, self._sense_near(listed, english, around))
            for listed in sense.words
            if listed in self._by_english
        }
        words = chain(self._words_for(english, place), *found.values())
        categories = frozenset(
            word for listed in sense.categories for word in found.get(listed, ())
        )
        telling = sorted(found, key=lambda listed: listed not in sense.categories)
        label = self._label([word for listed in telling for word in found[listed][:1]])
        return Sense(label, tuple(dict.fromkeys(words)), categories)

    def _label(self, words: list[str]) -> str:
        return ", ".join(map(self._tongue.spelt, list(dict.fromkeys(words))[:2]))

    def _find_words_for(self, english: str, place: int) -> list[str]:
        """The usual words for one sense of an English word."""
        found = [
            (rank, word)
            for rank, word, meaning in self._by_english.get(english, ())
            if self._sense_meant(meaning) == place
        ]
        return [word for rank, word in found if rank == found[0][0]][:_SYNONYMS]

    def _find_sense_meant(self, meaning: Meaning) -> int:
        if not meaning.hint:
            return 0
        around = {word for sense in self._senses(meaning.hint)[:1] for word in sense.words}
        return self._sense_near(meaning.english, meaning.hint, around)

    def _sense_near(self, english: str, other: str, around: set[str]) -> int:
        """Which sense of an English word goes with another word, and with those around that."""
        if ENGLISH.lexicon.sense_count(english) < 2:
            return 0
        fits = [
            (
                other in sense.words or other in sense.label.split(),
                len(around.intersection(sense.words)),
            )
            for sense in self._senses(english)
        ]
        return fits.index(max(fits))

    @cached_property
    def _by_english(self) -> dict[str, list[tuple[int, str, Meaning]]]:
        """The words that have an English one among their meanings, and at what rank."""
        language, found = self._tongue, defaultdict(list)
        for headword in sorted(self.lines, key=language.zipf, reverse=True):
            word = language.word(headword)
            for rank, meaning in enumerate(word.meanings * (not word.is_offensive)):
                found[meaning.english].append((rank, headword, meaning))
        return {english: sorted(rows, key=lambda row: row[0]) for english, rows in found.items()}


def _english_senses(english: str) -> tuple[Sense, ...]:
    entry = ENGLISH.lexicon.entry(english)
    return entry.senses if entry else ()


def _shared(sense: Sense, other: Sense) -> int:
    return len(set(sense.words).intersection(other.words))


def _without_repeats(senses: list[Sense], headword: str) -> tuple[Sense, ...]:
    kept, seen = [], {headword}
    for sense in senses:
        if words := tuple(word for word in sense.words if word not in seen):
            kept.append(Sense(sense.label, words, sense.categories - seen))
            seen.update(words)
    return tuple(kept)


def _shared_out(words: tuple[str, ...], total: float) -> Iterator[tuple[str, float]]:
    strengths = [strength(0, place) for place in range(len(words))]
    scale = total / max(sum(strengths), 1)
    return ((word, scale * each) for word, each in zip(words, strengths, strict=True))
