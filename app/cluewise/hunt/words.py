"""Which words the sites accept, and the traits that make a word a likely secret."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from cluewise.language.base import REMEMBERED
from cluewise.language.english import ENGLISH
from cluewise.vectors.arrays import Floats, unit
from cluewise.vectors.space import COMMON_WORDS, Space

# A base form this much rarer than the word is an accident of spelling: `specie`, `scissor`.
_RARER_BASE_ZIPF = 1.0
_RARER_SPELLING_ZIPF = 0.5
_SHORTEST_PART = 3
# Derivations that a stemmer misses mostly begin alike: `violin` and `violist`, `music`, `musician`.
_SAME_START = 5
_LOOKS_INFLECTED = re.compile(r"(s|[^e]ed)$")

# The scales on which the prior's weights were fitted: frequency, letters, and the use of forms.
USUAL_ZIPF = 4
_SHORT_WORD, _USUAL_WORD, _LONG_WORD = 2, 6, 14
_LEAST_USE, _UNLISTED_USE, _MOST_USE = -2.0, -0.5, 0.5

# Model-labelled examples. Only the direction from the rest to each group is used.
_KINDS = {
    "concrete": "bucket ladder spoon goat onion jacket kettle sofa pebble truck elbow violin "
    "shed beetle muffin tulip",
    "abstract": "notion extent aspect tendency basis validity regard instance principle "
    "implication circumstance criterion",
    "name": "john smith susan johnson london texas kevin wilson denver toyota garcia berlin",
    "chatter": "lol dude gonna crap omg dunno freaking wanna",
    "jargon": "substrate receptor algorithm coefficient statute plaintiff fiscal protocol",
}
TRAITS = (
    *("zipf", "zipf_squared", "length", "short", "unlisted", "inflected", "stop", "british"),
    *("noun", "verb", "adjective", "adverb", "plural_use", "past_use", "agent", "gerund"),
    *_KINDS,
)


@lru_cache(maxsize=REMEMBERED)
def headword(word: str) -> str:
    """The form that Contexto ranks: `color` for `colours`, but `building` for `building`."""
    word = american(word)
    parts = ENGLISH.readings(word)
    if word in parts.get("NOUN", ()) and not _LOOKS_INFLECTED.search(word):
        return word
    bases = ENGLISH.lemmas(word) - {word}
    if not parts and word.endswith("s") and ENGLISH.zipf(word[:-1]) > ENGLISH.zipf(word):
        # The dictionary lacks newer words, such as `burger`.
        bases = frozenset() if word.endswith(("ss", "us", "is", "as")) else frozenset([word[:-1]])
    base = max(sorted(bases), key=ENGLISH.zipf, default=word)
    return base if ENGLISH.zipf(base) > ENGLISH.zipf(word) - _RARER_BASE_ZIPF else word


@lru_cache(maxsize=REMEMBERED)
def american(word: str) -> str:
    """`colour` as `color`, but not `dialogue` as `dialog`, which even Americans seldom write."""
    spelt = ENGLISH.standard(word)
    return spelt if ENGLISH.zipf(spelt) > ENGLISH.zipf(word) - _RARER_SPELLING_ZIPF else word


def family(word: str) -> Callable[[str], bool]:
    """A test for the words that would give this one away: its forms, derivations and compounds.

    It errs on the side of caution, and takes `carpet` for kin of `car`.
    """
    marks = _family_marks(word)

    def is_kin(other: str) -> bool:
        short, long = sorted((word, other), key=len)
        is_part = len(short) >= _SHORTEST_PART and (long.startswith(short) or long.endswith(short))
        return is_part or not marks.isdisjoint(_family_marks(other))

    return is_kin


@lru_cache(maxsize=REMEMBERED // 10)
def _family_marks(word: str) -> frozenset[str]:
    """Base forms, their stems and their first letters. Words that share one are kin."""
    bases = {ENGLISH.standard(base) for base in ENGLISH.lemmas(word) | {headword(word)}}
    starts = {base[:_SAME_START] for base in bases}
    return frozenset(bases | starts | set(map(ENGLISH.stem, bases)))


def is_plain(word: str) -> bool:
    """Whether a model's entry is one lower-case word, not a name, a phrase or punctuation."""
    return len(word) > 1 and word.isascii() and word.isalpha() and word.islower()


def traits(space: Space, words: Sequence[str]) -> Floats:
    """Words × TRAITS, for words that the model has."""
    spelt = np.array([_spelling_traits(word) for word in words], dtype=np.float32)
    rows = [space.index[word] for word in words]
    return np.hstack([spelt.reshape(len(words), len(TRAITS) - len(_KINDS)), _leanings(space)[rows]])


def _spelling_traits(word: str) -> tuple[float, ...]:
    zipf, parts = ENGLISH.zipf(word), ENGLISH.readings(word)
    plurals = (word + "s", word + "es", word[:-1] + "ies")
    pasts = (word + "ed", word.removesuffix("e") + "ed", word + word[-1] + "ed", word[:-1] + "ied")
    return (
        zipf - USUAL_ZIPF,
        (zipf - USUAL_ZIPF) ** 2,
        min(len(word), _LONG_WORD) - _USUAL_WORD,
        len(word) <= _SHORT_WORD,
        not parts,
        headword(word) != word,
        ENGLISH.is_stop_word(word),
        american(word) != word,
        *(part in parts for part in ("NOUN", "VERB", "ADJ", "ADV")),
        # `williams` is no plural of `william`, so an unlisted word is given little credit.
        min(_use(plurals, zipf), _MOST_USE if parts else _UNLISTED_USE),
        _use(pasts, zipf),
        word.endswith(("er", "or", "ist")),
        word.endswith("ing"),
    )


def _use(forms: Sequence[str], zipf: float) -> float:
    """How common the forms are beside the word itself, which tells its usual part of speech."""
    return min(max(max(map(ENGLISH.zipf, forms)) - zipf, _LEAST_USE), _MOST_USE)


def _leanings(space: Space) -> Floats:
    """How far each row leans toward each of the kinds, in standard deviations."""
    directions = np.zeros((len(_KINDS), space.raw.shape[1]), dtype=np.float32)
    for direction, examples in zip(directions, _KINDS.values(), strict=True):
        rows = [space.index[word] for word in examples.split() if word in space.index]
        direction += space.unit[rows].sum(axis=0)
    leanings = space.unit @ unit(directions).T
    common = leanings[:COMMON_WORDS]
    scaled: Floats = (leanings - common.mean(axis=0)) / np.maximum(common.std(axis=0), 1e-6)
    return scaled
