"""The rulebook on clues. What is unsure, the referee allows and the spymaster avoids."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rapidfuzz.distance import OSA

from cluewise.codenames.board import Card, Number, hidden
from cluewise.codenames.listener import Listener
from cluewise.codenames.said import split_clue
from cluewise.language.base import Language
from cluewise.language.english import ENGLISH
from cluewise.language.kinship import Closeness
from cluewise.text import bare, fold

# What a table may agree to allow: names of several words, such as `New York`, and compounds that
# share a part with a card, such as `snowman` beside SNOW.
HouseRule = Literal["names", "compounds"]

_LONGEST_NAME = 4
# No English word is longer, and the ways to take one apart multiply with its length.
_LONGEST_ANALYSED = 30
# A shorter word is one slip away from too many others.
_SHORTEST_MISSPELT = 4


@dataclass(frozen=True)
class Verdict:
    """`clue` and `number` are the text as it was read. `number` is None if there was none."""

    legal: bool
    reason: str
    clue: str
    number: Number | None
    language: str


def judge_clue(
    text: str,
    cards: Iterable[Card],
    listener: Listener | None = None,
    number: Number | None = None,
    language: Language = ENGLISH,
    house_rules: Collection[HouseRule] = (),
) -> Verdict:
    """Rule on a clue, which may come with its number.

    With a `listener`, meaning tells true compounds from chance overlaps, and the language
    is the listener's.
    """
    language = listener.language if listener else language
    said, number = split_clue(text, number, language)
    closeness: Closeness = listener.closeness if listener else lambda first, second: None
    objection = _objection(language, said, number, cards, closeness, house_rules)
    reason = objection or f"“{said}” is no form or part of a visible card."
    return Verdict(not objection, reason, said, number, language.code)


def is_beyond_dispute(clue: str, taken: Iterable[str], listener: Listener) -> bool:
    """Whether a plain word is clear of all the `taken` cards and clues, even in its spelling."""
    language, kinship = listener.language, listener.language.kinship
    said = language.plain(clue)
    return not any(
        kinship.look_alike(said, word) or kinship.derived(said, word, listener.closeness)
        for text in taken
        for word in _words(language, text)
    )


def _objection(
    language: Language,
    said: str,
    number: Number | None,
    cards: Iterable[Card],
    closeness: Closeness,
    house_rules: Collection[HouseRule],
) -> str | None:
    if isinstance(number, int) and number < 0:
        return "A clue's number cannot be negative. Give 0 or more, or “unlimited”."
    if not _words(language, said):
        return "A clue needs a word. Type one."
    if " " in bare(said) and "names" not in house_rules:
        return f"“{said}” is more than one word. A clue is a single word."
    if " " in bare(said) and not _is_name(language, said):
        return f"“{said}” is more than one word. Write a name with its capitals, as in New York."
    for card in hidden(cards):
        if fault := _fault(language, said, card.word, closeness, "compounds" in house_rules):
            return f"“{said}” {fault} {card.word}, which is still on the table."
    return None


def _is_name(language: Language, said: str) -> bool:
    """One that the lexicon has, or a few words that begin and end with a capital or a number."""
    words = said.strip("\"'“”").split()
    has_capitals = words[0][:1].isupper() and not words[-1][:1].islower() and not said.isupper()
    is_known = any(map(language.lexicon.is_name, language.lexicon.spellings(said)))
    return (is_known or has_capitals) and len(words) <= _LONGEST_NAME


def _fault(
    language: Language, clue: str, card: str, closeness: Closeness, allows_compounds: bool
) -> str | None:
    kinship = language.kinship
    clue_words, card_words = _words(language, clue), _words(language, card)
    if not card_words:
        return None
    if clue_words[0] == card_words[0]:
        return "is the card"
    if kinship.same_word(clue_words[0], card_words[0]):
        return "is a form of"
    for ours in clue_words[:1] if allows_compounds else clue_words:
        for theirs in card_words:
            if kinship.same_word(ours, theirs):
                return "shares a word with"
            if max(len(ours), len(theirs)) > _LONGEST_ANALYSED:
                continue
            if kinship.derived(ours, theirs, closeness):
                return "is of the same family as"
            part = kinship.shared_part(ours, theirs, closeness)
            if part and not (allows_compounds and kinship.is_compound_of(ours, part)):
                return f"shares “{part}” with"
    is_slip = any(_is_misspelling(language, clue_words[0], theirs) for theirs in card_words)
    return "reads as a misspelling of" if is_slip else None


def _is_misspelling(language: Language, clue: str, card: str) -> bool:
    """Whether the clue is no word of its own, and is a slip away from a form of the card."""
    if len(clue) < _SHORTEST_MISSPELT or not clue.isalpha() or language.is_familiar(clue):
        return False
    is_near = any(OSA.distance(clue, form) == 1 for form in language.forms(card))
    meant = language.speller.meant(clue)
    # A rare word, such as `carom` beside CAROL, is what the speller leaves as it is.
    return meant != clue and (is_near or language.kinship.same_word(meant, card))


@lru_cache(maxsize=5_000)
def _words(language: Language, text: str) -> tuple[str, ...]:
    """A card or clue run together, and then its separate words: `icecream`, `ice`, `cream`."""
    plain = re.sub(r"'s\b", "", language.plain(fold(text)))
    parts = re.findall(r"[^\W\d_]+|\d+", plain) or plain.strip(".,;:!?'\"-_ ").split()
    telling = [part for part in parts if len(part) > 1 and part not in language.word_list("glue")]
    return tuple(dict.fromkeys(["".join(parts), *telling])) if parts else ()
