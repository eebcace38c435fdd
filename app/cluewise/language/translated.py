"""A language that is played through English: a folder of data, with a dictionary."""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

import wordfreq
from simplemma.strategies import DictionaryLookupStrategy
from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

from cluewise.language.base import Language, Readings
from cluewise.language.clue_words import SHORTEST
from cluewise.language.dictionary import Word, read_dictionary, read_word
from cluewise.language.english import ENGLISH
from cluewise.language.translated_lexicon import TranslatedLexicon
from cluewise.text import fold, strip_accents

# The short frequency lists end at 3, and a dictionary word that they lack is little rarer.
_UNLISTED_ZIPF = 2.6


class Translated(Language):
    lexicon: TranslatedLexicon
    # Something is lost in translation. Chosen on the translated turns that are not reported on.
    certainty = 0.88

    def __init__(self, folder: Path) -> None:
        facts = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
        super().__init__(folder, facts["name"])
        self.links = ("", *facts.get("links", ()))
        self._typed_as = str.maketrans(facts.get("typed_as", {}))
        self._has_capital_nouns = facts.get("capital_nouns", False)
        self._lemmatizer = DictionaryLookupStrategy(LOW_MEMORY_DICTIONARY_FACTORY)

    @cached_property
    def dictionary(self) -> dict[str, str]:
        return read_dictionary(self.folder)

    def word(self, headword: str) -> Word:
        return read_word(self.dictionary[headword])

    def spelt(self, word: str) -> str:
        return self.word(word).spelt if word in self.dictionary else word

    def likeness(self, word: str) -> float:
        """How well a folded card fits this language, judged without loading more of it."""
        if word in self.dictionary:
            return 1.0
        return 0.8 * (word in self._unaccented or word.removesuffix("s") in self.dictionary)

    def plain(self, word: str) -> str:
        """Accents tell words apart here: `schon` is not `schön`."""
        return word

    def standard(self, word: str) -> str:
        """With the accents that were left out, unless it is a word without them."""
        return word if word in self.dictionary else self._accented.get(word, word)

    def spellings(self, word: str) -> set[str]:
        return {word, self.standard(word)}

    def inflections(self, base: str) -> Iterable[str]:
        return ()

    def roots(self, stem: str, suffix: str) -> Iterator[str]:
        """`Hund` for `Hünd-chen`, and `gato` for `gat-ito`."""
        for plain in dict.fromkeys([stem, strip_accents(stem)]):
            yield from (plain + ending for ending in ["", *sorted(self.word_list("stem_endings"))])

    def zipf(self, word: str) -> float:
        return super().zipf(word) or _UNLISTED_ZIPF * (word in self.dictionary)

    def as_borrowed(self, word: str) -> float:
        return ENGLISH.zipf(word)

    def is_familiar(self, word: str) -> bool:
        return self.lexicon.headword(word) is not None

    def _is_rare(self, text: str) -> bool:
        return not self.lexicon.parts(text)

    def is_offensive(self, word: str) -> bool:
        listed = (self.word(base) for base in self.lemmas(word) if base in self.dictionary)
        return super().is_offensive(word) or any(each.is_offensive for each in listed)

    @cached_property
    def shares(self) -> dict[str, float]:
        return wordfreq.get_frequency_dict(self.code, "small")

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return tuple(self.spelt(card).upper() for card in self.lexicon.cards)

    @cached_property
    def clue_words(self) -> tuple[str, ...]:
        words = filter(self._is_clue_word, self.dictionary)
        return tuple(sorted(words, key=lambda word: (-self.zipf(word), word)))

    def _is_clue_word(self, headword: str) -> bool:
        word = self.word(headword)
        if len(headword) < SHORTEST or not headword.isalpha() or self.is_stop_word(headword):
            return False
        # A word is worth saying in any language if it is in English, and we know what it suggests.
        english = word.meanings[0].english
        is_apt = english in ENGLISH.lexicon and english not in ENGLISH.word_list("poor_clues")
        return not word.is_poor_clue and (is_apt or headword in self.lexicon.native_words)

    def _new_lexicon(self) -> TranslatedLexicon:
        return TranslatedLexicon(self)

    def _readings(self, word: str) -> Readings:
        # Folding makes `ss` of `ß`, which the lemmatiser's lists keep.
        typed = dict.fromkeys([word, word.replace("ss", "ß"), self.standard(word)])
        # It tries a capital only if the word is unknown without one, but `Tage` is not `tage`.
        spellings = [*typed, *(each.capitalize() for each in typed if self._has_capital_nouns)]
        found = (self._lemmatizer.get_lemma(each, self.code) for each in spellings)
        bases = dict.fromkeys([self.standard(word), *(fold(lemma) for lemma in found if lemma)])
        listed = tuple(base for base in bases if base in self.dictionary)
        return {"WORD": listed} if listed else {}

    @cached_property
    def _unaccented(self) -> frozenset[str]:
        return frozenset(strip_accents(word) for word in self.dictionary if not word.isascii())

    @cached_property
    def _accented(self) -> dict[str, str]:
        """Each word by the ways that it is typed without accents. The commonest one wins."""
        words = sorted(self.dictionary, key=self.zipf)
        # Frequency lists count words that were typed without their accents too, as rarer ones.
        forms = [word for word in reversed(self.shares) if not word.isascii()]
        return {
            typed: word
            for word in (*forms, *words)
            for typed in (strip_accents(word), word.translate(self._typed_as))
            if self.zipf(word) > self.zipf(typed)
        }
