"""Why a clue points at a card, in the lexicon's own words."""

from collections.abc import Iterable

from cluewise.language.base import Language
from cluewise.language.lexicon import Entry, Sense, strength

# The least tie, through words that two senses share, that is worth giving as a reason.
_FAINTEST_TIE = 0.35
# A word this far down a sense is a weaker reason than a compound is.
_WEAKER_THAN_COMPOUND = 0.3


def reasons(language: Language, clue: str, cards: Iterable[str]) -> dict[str, str]:
    """For those cards where it is known: `the animal` for BAT, or `tooth + paste` for PASTE.

    `sea mammal → ocean` is a link by way of a third word. Only signs are added to its words.
    """
    lexicon, heard = language.lexicon, language.speller.meant(clue)
    said = lexicon.entry(heard) or Entry(heard, (), {})
    found = {
        card: _reason(language, said, lexicon.entry(card) or Entry(card.casefold(), (), {}))
        for card in cards
    }
    return {card: reason for card, reason in found.items() if reason}


def _reason(language: Language, clue: Entry, card: Entry) -> str | None:
    compound = card.compounds.get(clue.headword) or clue.compounds.get(card.headword)
    (ours, how_strongly), (theirs, _) = _listing(card, clue), _listing(clue, card)
    if compound and (
        language.is_familiar("".join(compound)) or how_strongly < _WEAKER_THAN_COMPOUND
    ):
        return " + ".join(map(language.spelt, compound))
    if ours:
        return ours.label
    tie, sense, shared = max(
        (
            _tie(mine, other)
            for mine in card.senses
            for other in ([theirs] if theirs else clue.senses)
        ),
        key=lambda found: found[0],
        default=(0, None, ""),
    )
    if theirs:
        return sense.label if sense and tie else f"{language.spelt(clue.headword)} ({theirs.label})"
    if not sense or tie < _FAINTEST_TIE:
        return None
    if shared in sense.label.casefold() or shared in (clue.headword, card.headword):
        return sense.label
    return f"{sense.label} → {language.spelt(shared)}"


def _listing(entry: Entry, other: Entry) -> tuple[Sense | None, float]:
    """The sense of `entry` that lists the other's headword, and how strongly."""
    for order, sense in enumerate(entry.senses):
        if other.headword in sense.words:
            return sense, strength(order, sense.words.index(other.headword))
    return None, 0.0


def _tie(sense: Sense, other: Sense) -> tuple[float, Sense, str]:
    """How much two senses have in common, with the first and the word that ties them most."""
    if not (common := set(sense.words).intersection(other.words)):
        return 0, sense, ""
    shared = {
        word: strength(0, sense.words.index(word)) * strength(0, other.words.index(word))
        for word in sorted(common)
    }
    return sum(shared.values()), sense, max(shared, key=shared.__getitem__)
