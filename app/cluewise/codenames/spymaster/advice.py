"""The spymaster's list of clues."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import islice

from cluewise.codenames.board import Card, Risk, Variant
from cluewise.codenames.cautions import card_warnings, refuse_other_scripts
from cluewise.codenames.listener import Listener
from cluewise.codenames.referee import is_beyond_dispute
from cluewise.codenames.said import split_clue
from cluewise.codenames.spymaster import choice, rivals
from cluewise.codenames.spymaster.clue import Clues, Strategy
from cluewise.codenames.spymaster.position import Position, position_of
from cluewise.codenames.spymaster.variety import surest_first, varied
from cluewise.codenames.spymaster.winning import ATTITUDES
from cluewise.errors import BadInput


def give_clues(
    listener: Listener,
    cards: Iterable[Card],
    team: str | None = None,
    *,
    variant: Variant = "classic",
    number: int | None = None,
    targets: Sequence[str] = (),
    avoid: Sequence[str] = (),
    risk: Risk = "normal",
    strategy: Strategy = "listener",
    limit: int = 10,
    allow_offensive: bool = False,
    turns_left: int | None = None,
    among: Collection[str] | None = None,
) -> Clues:
    """The best clues for `team`, with their odds. `turns_left` is Duet's timer tokens.

    With `among`, no other word is given.
    """
    position = position_of(cards, team, variant, targets)
    refuse_other_scripts(position.words)
    number = wanted_number(position, number)
    if limit < 1:
        raise BadInput("Ask for at least one clue.", field="limit")
    usable = listener.usable
    if among is not None:
        usable = usable & [word in among for word in listener.words]
    if not usable.any():
        raise _no_clue(listener)
    taken = [*position.words, *(split_clue(text, None, listener.language)[0] for text in avoid)]

    @cache
    def is_fit(word: str) -> bool:
        polite = allow_offensive or not listener.language.is_offensive(word)
        is_listed = among is None or word in among
        return polite and is_listed and is_beyond_dispute(word, taken, listener)

    if strategy == "listener":
        found, ranked = choice.propose(
            listener, position, number, ATTITUDES[risk], turns_left, usable
        )
        picks = (surest_first if position.is_chosen else varied)(found, ranked, is_fit, limit)
    else:
        found, ranked = rivals.propose(strategy, listener, position, number)
        picks = list(islice((pick for pick in ranked if is_fit(found.words[pick[0]])), limit))
    if not picks:
        raise _no_clue(listener)
    clues = [found.clue(*pick) for pick in picks]
    return Clues(clues, board_warnings(listener, position), listener.language.code)


def wanted_number(position: Position, number: int | None) -> int | None:
    """The number that was asked for, or that chosen targets imply."""
    most = len(position.aimed)
    if number is None:
        return most if position.is_chosen else None
    if not 1 <= number <= most:
        raise BadInput(f"Choose a number from 1 to {most}, the cards to aim at.", field="number")
    return number


def board_warnings(listener: Listener, position: Position) -> list[str]:
    warnings = card_warnings(listener, position.cards)
    if blank := [card.word for card in position.cards if card.color is None]:
        warnings.append(f"Cards with no colour are taken for bystanders: {', '.join(blank)}.")
    if not position.wrong.any():
        warnings.append("Every hidden card is yours, so no clue can miss. Add the other cards.")
    return warnings


def _no_clue(listener: Listener) -> BadInput:
    message = f"{listener.name} knows no word that could be a clue. Use a larger model."
    return BadInput(message, field="model")
