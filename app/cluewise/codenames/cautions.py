"""What the user should be told about cards that the advice may misjudge."""

from collections.abc import Iterable, Sequence

from cluewise.codenames.board import Card
from cluewise.codenames.listener import Listener
from cluewise.errors import BadInput
from cluewise.language.base import Language
from cluewise.language.registry import is_other_script, playable
from cluewise.language.translated import Translated
from cluewise.text import fold, letter_runs

_FEWEST_TO_TELL_LANGUAGE = 4


def refuse_other_scripts(words: Sequence[str]) -> None:
    if is_other_script(words):
        raise BadInput(cannot_play(), code="unsupported_language", field="cards")


def cannot_play() -> str:
    return f"Cluewise cannot play the language of these cards. It plays {playable()}."


def is_foreign(language: Language, words: Sequence[str]) -> bool:
    """Whether the words seem to be in some other language."""
    everyday = sum(_is_everyday(language, word) for word in words)
    return len(words) >= _FEWEST_TO_TELL_LANGUAGE and everyday < len(words) / 2


def card_warnings(listener: Listener, cards: Iterable[Card]) -> list[str]:
    language, words = listener.language, [card.word for card in cards]
    found = []
    if is_foreign(language, words):
        found.append(
            f"Most of these cards are not everyday {language.name} words, so the advice will be "
            f"poor. Cluewise plays {playable()}, and cannot play another language."
        )
    if isinstance(language, Translated):
        return found + _not_in_dictionary(language, words)
    unknown = [word for word in words if not listener.knows(word)]
    rare = [word for word in words if word not in unknown and language.is_rare(word)]
    poor = [word for word in words if word not in unknown + rare and _is_poor(listener, word)]
    if poor and not found:
        found.append(
            f"Cluewise knows {', '.join(poor)} only poorly, and may miss a name or a second "
            "meaning. Check the advice on such cards."
        )
    if unknown:
        found.append(f"No model knows {', '.join(unknown)}. Judge such cards yourself.")
    if rare:
        found.append(f"No model knows {', '.join(rare)} well. Check the spelling.")
    return found


def no_entry(language: Translated, word: str) -> str:
    """What was made of a card or a clue that the dictionary lacks."""
    parts = " + ".join(map(language.spelt, language.lexicon.parts(word)))
    return f"{word} (read as {parts})" if parts else word


def _not_in_dictionary(language: Translated, words: Sequence[str]) -> list[str]:
    missing = [no_entry(language, word) for word in words if not language.is_familiar(word)]
    advice = "Check the spelling, and the advice on such cards."
    return [f"The {language.name} dictionary lacks {', '.join(missing)}. {advice}"] * bool(missing)


def _is_poor(listener: Listener, card: str) -> bool:
    """It has no entry, or only a short one though it is also somebody's name, as BUZZ is."""
    language = listener.language
    is_namesake = fold(card) in language.word_list("namesakes")
    return not listener.has_entry(card) or (
        is_namesake and fold(card) not in language.lexicon.cards
    )


def _is_everyday(language: Language, card: str) -> bool:
    parts = [fold(card), *letter_runs(card)]
    return any(language.readings(part) or part in language.lexicon for part in parts)
