"""What the user should be told about cards that the advice may misjudge."""

from collections.abc import Iterable

from cluewise.codenames.board import Card
from cluewise.codenames.listener import Listener
from cluewise.text import fold, letter_runs

_FEWEST_TO_TELL_LANGUAGE = 4


def card_warnings(listener: Listener, cards: Iterable[Card]) -> list[str]:
    language, words = listener.language, [card.word for card in cards]
    unknown = [word for word in words if not listener.knows(word)]
    rare = [word for word in words if word not in unknown and language.is_rare(word)]
    poor = [word for word in words if word not in unknown + rare and _is_poor(listener, word)]
    found = []
    everyday = sum(_is_everyday(listener, word) for word in words)
    if len(words) >= _FEWEST_TO_TELL_LANGUAGE and everyday < len(words) / 2:
        found.append(
            f"Most of these cards are not everyday {language.name} words. The models know only "
            "English, so advice on a board in another language will be poor."
        )
    elif poor:
        found.append(
            f"Cluewise knows {', '.join(poor)} only poorly, and may miss a name or a second "
            "meaning. Check the advice on such cards."
        )
    if unknown:
        found.append(f"No model knows {', '.join(unknown)}. Judge such cards yourself.")
    if rare:
        found.append(f"No model knows {', '.join(rare)} well. Check the spelling.")
    return found


def _is_poor(listener: Listener, card: str) -> bool:
    """It has no entry, or only a short one though it is also somebody's name, as BUZZ is."""
    language = listener.language
    is_namesake = fold(card) in language.word_list("namesakes")
    return not listener.has_entry(card) or (
        is_namesake and fold(card) not in language.lexicon.cards
    )


def _is_everyday(listener: Listener, card: str) -> bool:
    language = listener.language
    return any(language.readings(part) or part in language.lexicon for part in letter_runs(card))
