"""What English says about a word, whatever the model: frequency, forms, spelling and manners."""

import math
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

import lemminflect
import snowballstemmer
import wordfreq
from breame.spelling import get_american_spelling, get_british_spelling

_LISTS = Path(__file__).parent / "lists"
# Enough for a pass over a whole model's words, which asks about each several times.
REMEMBERED = 120_000


def zipf(word: str) -> float:
    """Frequency of a lower-case word: 7 for `the`, 4 for `pepper`, 0 if it is never seen."""
    share = _shares().get(word)
    return math.log10(share) + 9 if share else 0.0


@lru_cache(maxsize=REMEMBERED)
def readings(word: str) -> dict[str, tuple[str, ...]]:
    """Base forms by part of speech (NOUN, VERB, ADJ, ADV, AUX). Names have none."""
    return dict(lemminflect.getAllLemmas(word))


def lemmas(word: str) -> frozenset[str]:
    """The word and every base form that it may have: `left` and `leave`."""
    return frozenset([word, *(lemma for found in readings(word).values() for lemma in found)])


@lru_cache(maxsize=REMEMBERED // 10)
def forms(word: str) -> frozenset[str]:
    """Every inflection of every base form of the word, in both spellings."""
    bases = {base for spelling in spellings(word) for base in lemmas(spelling)}
    tables = [lemminflect.getAllInflections(base) for base in bases]
    return frozenset(bases.union(*(found for table in tables for found in table.values())))


def american(word: str) -> str:
    """`colour` as `color`."""
    return str(get_american_spelling(word))


def spellings(word: str) -> set[str]:
    """The word as it stands, in American and in British."""
    return {word, american(word), str(get_british_spelling(word))}


@lru_cache(maxsize=REMEMBERED)
def stem(word: str) -> str:
    """The Snowball stem, which joins many derivations and a few strangers."""
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def is_stop_word(word: str) -> bool:
    """Whether the word is grammar or chatter with no subject of its own: `the`, `gonna`."""
    return word in word_list("stop")


def is_offensive(word: str) -> bool:
    """Whether the whole word, or its base form, is a slur or an obscenity."""
    return word not in word_list("harmless") and not _offensive().isdisjoint(lemmas(word))


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the lists shipped in `lists/`."""
    return frozenset(word for line in word_lines(name) for word in line)


def word_lines(name: str) -> list[list[str]]:
    """The same, line by line."""
    lines = (_LISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line.partition("#")[0].split() for line in lines]


@cache
def _shares() -> dict[str, float]:
    return wordfreq.get_frequency_dict("en")


@cache
def _offensive() -> frozenset[str]:
    # Only the package's list is wanted: importing it would also build a text censor.
    path = distribution("better-profanity").locate_file("better_profanity/profanity_wordlist.txt")
    listed = Path(str(path)).read_text(encoding="utf-8").lower().splitlines()
    return (word_list("offensive") | set(listed)) - word_list("harmless")
