"""The words that a person would give as a clue."""

from itertools import takewhile
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluewise.language.base import Language

# About one word in a million of running text: `harpoon` is just in.
RAREST_ZIPF = 2.85
SHORTEST = 3


def clue_words(language: "Language") -> tuple[str, ...]:
    """Common nouns, verbs and adjectives in their base forms, and the lexicon's words and names."""
    common = takewhile(lambda word: language.zipf(word) >= RAREST_ZIPF, language.shares)
    words = {word for word in common if _is_base_form(language, word)}
    words |= {word for word in language.lexicon if _stands_alone(language, word)}
    words = {word for word in words if _is_sayable(language, word)} | language.word_list("names")
    return tuple(sorted(words, key=lambda word: (-language.zipf(word), word)))


def _is_sayable(language: "Language", word: str) -> bool:
    if len(word) < SHORTEST or not word.isalpha():
        return False
    if language.is_stop_word(word) or word in language.word_list("poor_clues"):
        return False
    return language.zipf(language.standard(word)) <= language.zipf(word)


def _stands_alone(language: "Language", headword: str) -> bool:
    """Not the plural or the past of another headword, as the cards SPURS and SHOT are."""
    others = language.lemmas(headword) - {headword}
    is_form = any(other in language.lexicon for other in others) and not headword.endswith("ing")
    return language.lexicon.is_name(headword) or not is_form


def _is_base_form(language: "Language", word: str) -> bool:
    if not word.isascii():
        return False
    own = {part for part, bases in language.readings(word).items() if word in bases}
    if language.lemmas(word) - {word}:
        # Also a form of another word. Vectors of `fell` and `days` carry tense and number, so
        # only a noun with a plural of its own, such as `building`, is kept.
        has_common_plural = language.zipf(word + "s") > language.zipf(word) - 1.3
        return "NOUN" in own and not word.endswith("s") and has_common_plural
    if word.endswith("ly") and "ADV" in own and not own & {"NOUN", "VERB"}:
        return False
    return bool(own & {"NOUN", "VERB", "ADJ"})
