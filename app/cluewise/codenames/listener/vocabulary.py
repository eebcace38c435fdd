"""The words that a person would give as a clue."""

import zlib
from functools import cache
from itertools import takewhile

import wordfreq

from cluewise.vectors import lexicon

# About one word in a million of running text: `harpoon` is just in.
RAREST_ZIPF = 2.85
SHORTEST = 3
_LISTS = ("names", "poor_clues", "stop")


@cache
def clue_words() -> tuple[str, ...]:
    """Common nouns, verbs and adjectives in their base forms, and names that everyone knows."""
    listed = wordfreq.iter_wordlist("en")
    common = takewhile(lambda word: lexicon.zipf(word) >= RAREST_ZIPF, listed)
    words = {word for word in common if _is_plain(word)} | lexicon.word_list("names")
    return tuple(sorted(words, key=lambda word: (-lexicon.zipf(word), word)))


def stamp() -> str:
    """Changes when the lists behind `clue_words` do."""
    listed = " ".join(word for name in _LISTS for word in sorted(lexicon.word_list(name)))
    return f"{zlib.crc32(listed.encode()):x}"


def _is_plain(word: str) -> bool:
    if len(word) < SHORTEST or not (word.isascii() and word.isalpha()):
        return False
    if lexicon.is_stop_word(word) or word in lexicon.word_list("poor_clues"):
        return False
    if lexicon.zipf(lexicon.american(word)) > lexicon.zipf(word):
        return False
    readings = lexicon.readings(word)
    own = {part for part, bases in readings.items() if word in bases}
    others = lexicon.lemmas(word) - {word}
    if others:
        # Also a form of another word. Vectors of `fell` and `days` carry tense and number, so
        # only a noun with a plural of its own, such as `building`, is kept.
        return "NOUN" in own and not word.endswith("s") and _has_common_plural(word)
    if word.endswith("ly") and "ADV" in own and not own & {"NOUN", "VERB"}:
        return False
    return bool(own & {"NOUN", "VERB", "ADJ"})


def _has_common_plural(word: str) -> bool:
    return lexicon.zipf(word + "s") > lexicon.zipf(word) - 1.3
