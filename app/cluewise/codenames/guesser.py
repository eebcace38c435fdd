"""Ranking the hidden cards for a clue, and knowing when to stop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from cluewise.codenames.board import Board, Card, Number, checked_board, hidden
from cluewise.codenames.listener import Listener, listener_for
from cluewise.codenames.said import Said, bare, checked_number, is_familiar, meant
from cluewise.errors import BadInput
from cluewise.vectors.arrays import Floats
from cluewise.vectors.curves import expit, softmax
from cluewise.vectors.models import Mix

# About a third of the cards that no clue points at are ours anyway.
_OURS_BY_CHANCE = 0.33
# A miss may help the opponent or lose the game, so a guess needs about two chances in three.
_WORTH_GUESSING = 0.66
# With no number to go by, a card is meant when its pull is this far above the board's median.
_STANDS_OUT = 3.0
# How often a team starts its turn with a card left over from an earlier clue.
_LOOKS_BACK = 0.08
# How much likelier a card is picked when an earlier clue surely points at it too.
_TWO_CLUES = 2.0


@dataclass(frozen=True)
class Guess:
    """`probability` is the chance that a person picks this card first."""

    word: str
    probability: float


@dataclass(frozen=True)
class Guesses:
    """Every hidden card, best first, and how many of them to touch."""

    guesses: list[Guess]
    stop_after: int
    warnings: list[str]

    @property
    def plan(self) -> list[str]:
        return [guess.word for guess in self.guesses[: self.stop_after]]


def rank_guesses(
    mix: Mix, cards: Iterable[Card], clue: str, number: Number, earlier: Sequence[Said] = ()
) -> Guesses:
    """What to touch for a clue. `earlier` are the team's own earlier clues, as they were given."""
    # A guesser may see the colours of covered cards only.
    board = tuple(card if card.revealed else Card(card.word) for card in checked_board(cards))
    left = hidden(board)
    if not left:
        raise BadInput("Every card is covered, so there is nothing to guess.", field="cards")
    listener = listener_for(mix)
    _check_clue(listener, clue)
    pulls = listener.pulls([clue], [card.word for card in left])[0].astype(np.float64)
    owed, ruled_out = _left_over(listener, board, earlier)
    meant_now = _meant(pulls, checked_number(number))
    if number == 0:
        ours = (1 - meant_now) * (1 - ruled_out) * _ours(owed)
        odds = ours / (1.001 - ours) * np.exp(-0.01 * pulls)
        chances = odds / odds.sum()
    else:
        ours = _ours(1 - (1 - meant_now) * (1 - owed)) * (1 - ruled_out)
        chances = _first_picks(pulls + np.log(1.05 - ruled_out), owed)
    order = np.argsort(-chances, kind="stable")
    return Guesses(
        guesses=[Guess(left[card].word, round(float(chances[card]), 6)) for card in order],
        stop_after=_stop_after(ours[order], number, looks_back=bool(owed.max() > 0.5)),
        warnings=_clue_warnings(clue) + listener.warnings(left),
    )


def _check_clue(listener: Listener, clue: str) -> None:
    if not bare(clue):
        raise BadInput("The clue has no word in it. Type the word that was given.", field="clue")
    if not listener.knows(meant(clue)):
        raise BadInput(
            f"{listener.mix.name} does not know “{clue}”. Check the spelling, or use the "
            "companion, which reads any word: `cluewise model fetch companion`.",
            code="unknown_clue",
            field="clue",
        )


def _clue_warnings(clue: str) -> list[str]:
    heard = meant(clue)
    if heard != bare(clue):
        return [f"The clue “{clue}” was read as “{heard}”."]
    if heard.isalpha() and not is_familiar(heard):
        return [f"No model knows “{clue}” well, so these odds are rough."]
    return []


def _meant(pulls: Floats, number: Number) -> Floats:
    """The chance that each card is among those that the clue was given for."""
    if number in (0, "unlimited"):
        return expit(pulls - float(np.median(pulls)) - _STANDS_OUT)
    # In the race of `spymaster/turn.py`: who has rung when `number` cards are expected to have.
    times = np.geomspace(1e-2, 1e9, 300)
    rung = -np.expm1(-times[:, None] * softmax(pulls))
    chances: Floats = rung[np.abs(rung.sum(axis=1) - int(number)).argmin()]
    return chances


def _left_over(listener: Listener, board: Board, earlier: Sequence[Said]) -> tuple[Floats, Floats]:
    """For each hidden card, the chance that an earlier clue meant it, and that a 0 ruled it out."""
    # A covered bystander was not meant. Any other covered card may have used its clue up.
    cards = [card for card in board if card.color not in ("neutral", "assassin")]
    is_hidden = np.array([not card.revealed for card in cards])
    unowed, unbarred = np.ones((2, int(is_hidden.sum())))
    for said in earlier:
        if bare(said.clue) and listener.knows(meant(said.clue)):
            pulls = listener.pulls([said.clue], [card.word for card in cards])[0]
            chances = _meant(pulls.astype(np.float64), checked_number(said.number))[is_hidden]
            (unbarred if said.number == 0 else unowed)[:] *= 1 - 0.95 * chances
    return 1 - unowed, 1 - unbarred


def _ours(meant_by_a_clue: Floats) -> Floats:
    return meant_by_a_clue + (1 - meant_by_a_clue) * _OURS_BY_CHANCE


def _first_picks(pulls: Floats, owed: Floats) -> Floats:
    looking_back = _LOOKS_BACK * owed**2 / max(float((owed**2).sum()), 1.0)
    now = softmax(pulls + np.log1p(_TWO_CLUES * owed))
    chances: Floats = (1 - looking_back.sum()) * now + looking_back
    return chances


def _stop_after(ours: Floats, number: Number, looks_back: bool) -> int:
    """One guess is required. The extra guess is only for a card that an earlier clue left."""
    most = len(ours) if number in (0, "unlimited") else int(number) + looks_back
    return 1 + int(np.cumprod(ours[1:most] >= _WORTH_GUESSING).sum())
