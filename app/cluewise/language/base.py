"""A language, as a value that is passed in. It loads its data on first use, and then keeps it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path

import snowballstemmer
import wordfreq

from cluewise.language.clue_words import clue_words
from cluewise.language.kinship import Kinship
from cluewise.language.lexicon import Lexicon
from cluewise.language.spelling import Speller
from cluewise.text import letter_runs

# Enough for a pass over a whole model's words, which asks about each several times.
REMEMBERED = 120_000
# A word outside the dictionary that is this common is a name, not a slip.
_FAMILIAR_ZIPF = 3.0
# Rarer than `centaur`, a word's vector is seldom to be trusted.
_RARE_ZIPF = 2.3

# Base forms by part of speech: NOUN, VERB, ADJ, ADV or AUX.
Readings = dict[str, tuple[str, ...]]


class Language(ABC):
    """Every method takes a lower-case word."""

    # The letters that may stand between the parts of a compound.
    links: tuple[str, ...] = ("",)
    # What the listener's pulls are multiplied by.
    certainty = 1.0

    def __init__(self, folder: Path, name: str) -> None:
        self.code = folder.name
        self.name = name
        self.folder = folder
        self.readings = lru_cache(REMEMBERED)(self._readings)
        self.forms = lru_cache(REMEMBERED // 10)(self._forms)
        self.stem = lru_cache(REMEMBERED)(self._stem)
        self.is_rare = lru_cache(REMEMBERED // 10)(self._is_rare)
        self.word_list = cache(self._word_list)
        self.kinship = Kinship(self)
        self.speller = Speller(self)

    @abstractmethod
    def _readings(self, word: str) -> Readings:
        """What the dictionary has for a word. Names have no readings."""

    @abstractmethod
    def inflections(self, base: str) -> Iterable[str]: ...

    @abstractmethod
    def standard(self, word: str) -> str:
        """The spelling that our data uses: `colour` as `color`."""

    @abstractmethod
    def spellings(self, word: str) -> set[str]:
        """The word as it stands, and as each region spells it."""

    @abstractmethod
    def roots(self, stem: str, suffix: str) -> Iterable[str]:
        """The words that a stem may have been before it took a suffix."""

    @abstractmethod
    def plain(self, word: str) -> str:
        """Without the accents that make no difference."""

    @abstractmethod
    def _new_lexicon(self) -> Lexicon: ...

    def spelt(self, word: str) -> str:
        """A folded word as it is written for players."""
        return word

    def zipf(self, word: str) -> float:
        """Frequency: 7 for `the`, 4 for `pepper`, 0 if the word is never seen."""
        share = self.shares.get(word)
        return math.log10(share) + 9 if share else 0.0

    def as_borrowed(self, word: str) -> float:
        """The frequency that a word has as a name or a loan from another language."""
        return 0.0

    def lemmas(self, word: str) -> frozenset[str]:
        """The word and every base form that it may have: `left` and `leave`."""
        found = self.readings(word).values()
        return frozenset([word, *(lemma for lemmas in found for lemma in lemmas)])

    def is_familiar(self, word: str) -> bool:
        """Whether speakers would know the word."""
        is_listed = bool(self.readings(word)) or word in self.lexicon
        return is_listed or self.zipf(word) >= _FAMILIAR_ZIPF

    def _is_rare(self, text: str) -> bool:
        """Whether a model can only guess at a card, in any case, from its spelling."""
        parts = letter_runs(text)
        unreadable = not parts and not any(letter.isdigit() for letter in text)
        return unreadable or any(
            self.zipf(part) < _RARE_ZIPF and not self.is_familiar(part) for part in parts
        )

    def is_stop_word(self, word: str) -> bool:
        """Whether the word is grammar or chatter with no subject of its own: `the`, `gonna`."""
        return word in self.word_list("stop")

    def is_offensive(self, word: str) -> bool:
        """Whether the whole word, or its base form, is a slur or an obscenity."""
        is_listed = not self.offensive.isdisjoint(self.lemmas(word))
        return is_listed and word not in self.word_list("harmless")

    def word_lines(self, name: str) -> list[list[str]]:
        """One of the lists in the language's `lists/`, line by line. It need not have them all."""
        path = self.folder / "lists" / f"{name}.txt"
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        return [line.partition("#")[0].casefold().split() for line in text.splitlines()]

    @cached_property
    def shares(self) -> dict[str, float]:
        """Each word's share of running text, the commonest first."""
        return wordfreq.get_frequency_dict(self.code)

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self.word_list("offensive")

    @cached_property
    def deck(self) -> tuple[str, ...]:
        """Cluewise's own cards: everyday words, most with several senses."""
        listed = (self.folder / "deck.txt").read_text(encoding="utf-8").upper()
        return tuple(word.strip() for word in listed.split(",") if word.strip())

    @cached_property
    def lexicon(self) -> Lexicon:
        return self._new_lexicon()

    @cached_property
    def clue_words(self) -> tuple[str, ...]:
        return clue_words(self)

    def _forms(self, word: str) -> frozenset[str]:
        """Every inflection of every base form of the word, in every spelling."""
        bases = {base for spelling in self.spellings(word) for base in self.lemmas(spelling)}
        return frozenset(bases.union(*map(self.inflections, bases)))

    def _stem(self, word: str) -> str:
        """The Snowball stem, which joins many derivations and a few strangers."""
        # A stemmer keeps state while it works, so threads cannot share one.
        return str(snowballstemmer.stemmer(self.name.lower()).stemWord(word))

    def _word_list(self, name: str) -> frozenset[str]:
        return frozenset(word for line in self.word_lines(name) for word in line)
