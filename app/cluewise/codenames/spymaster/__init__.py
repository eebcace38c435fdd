"""Choosing clues by the chance of winning."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from typing import get_args

from cluewise.codenames.board import Card, Team, Variant
from cluewise.codenames.listener import Listener, listener_for
from cluewise.codenames.referee import is_beyond_dispute
from cluewise.codenames.rules.deal import card_words
from cluewise.codenames.rules.game import LARGEST_NUMBER
from cluewise.codenames.spymaster import rivals
from cluewise.codenames.spymaster.candidates import Candidates, Pick, candidates_for, shortlist
from cluewise.codenames.spymaster.clue import Clues, Risk, Strategy
from cluewise.codenames.spymaster.position import Position, position_of
from cluewise.codenames.spymaster.prospects import TEMPERS, Temper
from cluewise.codenames.spymaster.variety import varied
from cluewise.codenames.spymaster.worth import by_worth
from cluewise.errors import BadInput
from cluewise.vectors import lexicon
from cluewise.vectors.models import Mix

# A board with fewer wrong cards than this is given as many more as a classic board has.
_FEWEST_WRONG = 3
_IMAGINED = 16


def give_clues(
    mix: Mix,
    cards: Iterable[Card],
    team: Team | None = None,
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
) -> Clues:
    """The best clues for `team`, with their odds. `turns_left` is Duet's timer tokens."""
    _check_choice("risk", risk, get_args(Risk))
    _check_choice("strategy", strategy, get_args(Strategy))
    position = position_of(cards, team, variant, targets)
    number = _wanted_number(position, number, chosen=bool(targets))
    listener = listener_for(mix)
    if not listener.outlooks[-1].known.any():
        raise _no_clue(mix)

    @cache
    def is_fit(word: str) -> bool:
        polite = allow_offensive or not lexicon.is_offensive(word)
        return polite and is_beyond_dispute(word, [*position.words, *avoid], mix)

    if strategy == "listener":
        found, ranked = _propose(listener, position, number, TEMPERS[risk], turns_left)
        picks = varied(found, ranked, is_fit, limit)
    else:
        found, ranked = rivals.propose(strategy, listener, position, number)
        picks = list(islice((pick for pick in ranked if is_fit(found.words[pick[0]])), limit))
    clues = [found.clue(*pick) for pick in picks]
    if not clues:
        raise _no_clue(mix)
    return Clues(clues, _warnings(listener, position))


def _no_clue(mix: Mix) -> BadInput:
    message = f"{mix.name} knows no English word that could be a clue here. Use a larger model."
    return BadInput(message, field="model")


def _check_choice(field: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise BadInput(f"`{field}` is one of {', '.join(choices)}, not {value!r}.", field=field)


def _wanted_number(position: Position, number: int | None, chosen: bool) -> int | None:
    most = int(position.aims.sum())
    if number is None:
        return most if chosen else None
    if not 1 <= number <= most:
        raise BadInput(f"Choose a number from 1 to {most}, the cards to aim at.", field="number")
    return number


def _propose(
    listener: Listener,
    position: Position,
    number: int | None,
    temper: Temper,
    turns_left: int | None,
) -> tuple[Candidates, list[Pick]]:
    """Our own choices, best first, with their odds on the real board."""
    longest = number or min(int(position.aims.sum()), LARGEST_NUMBER)
    rows = shortlist(listener, position, number)
    found = candidates_for(listener, _contested(listener, position), rows, longest)
    ranked = by_worth(found, number, temper, turns_left)
    if found.position is not position:
        found = candidates_for(listener, position, rows, longest, found.order)
    return found, ranked


def _contested(listener: Listener, position: Position) -> Position:
    """With hardly a wrong card any word would do, so clues must beat unrelated bystanders too."""
    if position.wrong.sum() >= _FEWEST_WRONG:
        return position
    others = card_words()[:: len(card_words()) // (2 * _IMAGINED)]
    farthest = listener.pulls(position.aimed, others).max(axis=0).argsort()[:_IMAGINED]
    return position.among([others[card] for card in farthest])


def _warnings(listener: Listener, position: Position) -> list[str]:
    warnings = listener.warnings(position.cards)
    if blank := [card.word for card in position.cards if card.color is None]:
        warnings.append(f"Cards with no colour are taken for bystanders: {', '.join(blank)}.")
    if not position.wrong.any():
        warnings.append("Every hidden card is yours, so no clue can miss. Add the other cards.")
    return warnings
