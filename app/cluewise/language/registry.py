"""The languages that can be played, and which one a board is in."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from cluewise.errors import BadInput
from cluewise.language.base import Language
from cluewise.language.english import ENGLISH
from cluewise.language.translated import Translated
from cluewise.text import fold

# With this share of its cards in the English lexicon, a board is English and nothing else is read.
_SURELY_ENGLISH = 0.8
# A board with fewer of its cards than this in a language's dictionary is not in that language.
_LEAST_SHARE = 0.5


@cache
def languages() -> dict[str, Language]:
    """By code. Each folder here with a `language.toml` is one."""
    folders = (path.parent for path in sorted(Path(__file__).parent.glob("*/language.toml")))
    return {ENGLISH.code: ENGLISH} | {folder.name: Translated(folder) for folder in folders}


def playable() -> str:
    """`English, German and Spanish`."""
    *names, last = (language.name for language in languages().values())
    return f"{', '.join(names)} and {last}"


def language_named(code: str) -> Language:
    """`de`, or a browser's `de-AT`."""
    found = languages().get(fold(code).replace("_", "-").partition("-")[0])
    if found is None:
        raise BadInput(
            f"Cluewise cannot play “{code}”. It plays {playable()}: {', '.join(languages())}.",
            code="unsupported_language",
            field="language",
        )
    return found


def language_of(words: Sequence[str], code: str | None = None) -> Language:
    """The language that was named, or else the one that has most of the words, or else English."""
    if code:
        return language_named(code)
    folded = [fold(word) for word in words]
    english = sum(ENGLISH.lexicon.headword(word) is not None for word in folded)
    if english >= _SURELY_ENGLISH * len(words):
        return ENGLISH
    counts: dict[Language, float] = {ENGLISH: max(english, _LEAST_SHARE * len(words) - 0.5)}
    for language in languages().values():
        if isinstance(language, Translated):
            counts[language] = sum(map(language.likeness, folded))
    return max(counts, key=counts.__getitem__)


def is_other_script(words: Sequence[str]) -> bool:
    """Whether most of the words are in an alphabet that no playable language uses."""
    letters = [next(filter(str.isalpha, word), "a") for word in words]
    return 2 * sum("LATIN" not in unicodedata.name(letter, "") for letter in letters) > len(words)
