"""The rulebook on clues. What is unsure, the referee allows and the spymaster avoids."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from cluewise.codenames.board import Card, hidden
from cluewise.codenames.listener import listener_for
from cluewise.codenames.referee import kinship
from cluewise.codenames.referee.kinship import Closeness
from cluewise.codenames.said import bare
from cluewise.text import fold, strip_accents, tidy
from cluewise.vectors.models import Mix

# No English word is longer, and the ways to take one apart multiply with its length.
_LONGEST_ANALYSED = 30
# What each model's closeness counts for. The companion sees some meaning in any shared letters.
_SAY = {"both": (0.7, 0.3), "words": (1.0,), "companion": (0.75,)}
# One digit only, since the number in `Apollo 13` is part of the name.
_WITH_NUMBER = re.compile(r"(?P<word>.+?)[,:]? (?P<minus>[-−])?(?:\d|unlimited)", re.IGNORECASE)


@dataclass(frozen=True)
class Verdict:
    legal: bool
    reason: str


def judge_clue(clue: str, cards: Iterable[Card], mix: Mix | None = None) -> Verdict:
    """Rule on a clue. With `mix`, meaning tells true compounds from chance overlaps."""
    said = tidy(clue)
    if not _words(said):
        return Verdict(False, "A clue needs a word. Type one.")
    if " " in bare(said):
        return Verdict(False, f"“{said}” is more than one word. A clue is a single word.")
    for card in hidden(cards):
        if fault := _fault(said, card.word, partial(_closeness, mix)):
            return Verdict(False, f"“{said}” {fault} {card.word}, which is still on the table.")
    return Verdict(True, f"“{said}” is no form or part of a visible card.")


def judge_as_said(text: str, cards: Iterable[Card], mix: Mix | None = None) -> Verdict:
    """The same for a clue that may come with its number, as in `Bank 2`."""
    found = _WITH_NUMBER.fullmatch(tidy(text))
    if found and found["minus"]:
        return Verdict(False, "A clue's number cannot be negative. Give 0 or more, or “unlimited”.")
    return judge_clue(found["word"] if found else text, cards, mix)


def is_beyond_dispute(clue: str, taken: Iterable[str], mix: Mix) -> bool:
    """Whether a plain word is clear of all the `taken` cards and clues, even in its spelling."""
    closeness = partial(_closeness, mix)
    return not any(
        kinship.look_alike(clue, word) or kinship.derived(clue, word, closeness)
        for text in taken
        for word in _words(text)
    )


def _fault(clue: str, card: str, closeness: Closeness) -> str | None:
    clue_words, card_words = _words(clue), _words(card)
    if not card_words:
        return None
    if clue_words[0] == card_words[0]:
        return "is the card"
    if kinship.same_word(clue_words[0], card_words[0]):
        return "is a form of"
    for ours in clue_words:
        for theirs in card_words:
            if kinship.same_word(ours, theirs):
                return "shares a word with"
            if max(len(ours), len(theirs)) > _LONGEST_ANALYSED:
                continue
            if kinship.derived(ours, theirs, closeness):
                return "is of the same family as"
            if part := kinship.shared_part(ours, theirs, closeness):
                return f"shares “{part}” with"
    return None


@lru_cache(maxsize=5_000)
def _words(text: str) -> tuple[str, ...]:
    """A card or clue run together, and then its separate words: `icecream`, `ice`, `cream`."""
    plain = re.sub(r"'s\b", "", strip_accents(fold(text)))
    parts = re.findall(r"[^\W\d_]+|\d+", plain) or plain.strip(".,;:!?'\"-_ ").split()
    telling = [part for part in parts if len(part) > 1 and part not in ("of", "the", "and")]
    return tuple(dict.fromkeys(["".join(parts), *telling])) if parts else ()


def _closeness(mix: Mix | None, first: str, second: str) -> float | None:
    if mix is None:
        return None
    listener = listener_for(mix)
    found = [
        float(outlook.vector(first) @ outlook.vector(second)) / outlook.spread
        for outlook in listener.outlooks
    ]
    # A model that lacks either word gives exactly zero, and leaves it to the other.
    if not all(found):
        return found[-1] * _SAY["companion"][0] or None
    return sum(say * score for say, score in zip(_SAY[listener.kind], found, strict=True))
