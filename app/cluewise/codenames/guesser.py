"""Ranking the hidden cards for a clue, and knowing when to stop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from cluewise.codenames.board import Board, Card, Number, Risk, checked_board, hidden
from cluewise.codenames.cautions import card_warnings, no_entry, refuse_other_scripts
from cluewise.codenames.listener import Listener
from cluewise.codenames.reasons import reasons
from cluewise.codenames.said import Said, clue_with_number
from cluewise.errors import BadInput
from cluewise.language.translated import Translated
from cluewise.text import bare
from cluewise.vectors.arrays import Floats
from cluewise.vectors.curves import expit, softmax

# About a third of the cards that no clue points at are ours anyway.
_OURS_BY_CHANCE = 0.33
# The chance of being ours that a card needs. Within the number, the spymaster has weighed the
# risk already, with the key in view. Beyond it, nobody has.
_WITHIN_NUMBER: dict[Risk, float] = {"careful": 0.7, "normal": 0.5, "bold": 0.4}
_BEYOND_NUMBER: dict[Risk, float] = {"careful": 0.8, "normal": 0.66, "bold": 0.55}
# A card that pulls less than this above the board's median is no more than a stab in the dark.
_FAINTEST: dict[Risk, float] = {"careful": 2.8, "normal": 1.8, "bold": 0.5}
# With no number to go by, a card is meant when its pull is this far above the board's median.
_STANDS_OUT = 3.5
# How often a team starts its turn with a card left over from an earlier clue.
_LOOKS_BACK = 0.08
# How much likelier a card is picked when an earlier clue surely points at it too.
_TWO_CLUES = 2.0
# A card less likely than this to be meant needs no reason.
_WORTH_A_REASON = 0.02
# A card this likely to be meant is touched however faint its pull, as the last of a few may be.
_SURELY_MEANT = 0.8
# An earlier clue earns the extra guess when some card is this likely to be left over from it.
_LIKELY_LEFT = 0.5
# How far an earlier clue is believed: it may have been meant otherwise.
_BELIEF = 0.95
# A card that a 0 has ruled out is still picked, about this share as often.
_FORGETS_ZERO = 0.05
# Under a clue of 0, among cards that are as likely ours, the one with less pull comes first.
_TIE_BREAK = 0.01
# The moments at which the race of `_meant` is looked at.
_TIMES = np.geomspace(1e-2, 1e12, 1_000)


@dataclass(frozen=True)
class Guess:
    """The chances that a person picks this card first, and that the clue was given for it."""

    word: str
    probability: float
    p_meant: float
    reason: str | None


@dataclass(frozen=True)
class Guesses:
    """Every hidden card, best first, and how many of them to touch."""

    guesses: list[Guess]
    stop_after: int
    warnings: list[str]
    language: str = "en"

    @property
    def plan(self) -> list[str]:
        return [guess.word for guess in self.guesses[: self.stop_after]]


def rank_guesses(
    listener: Listener,
    cards: Iterable[Card],
    clue: str,
    number: Number | None = None,
    earlier: Sequence[Said] = (),
    *,
    risk: Risk = "normal",
) -> Guesses:
    """What to touch for a clue. `earlier` are the team's own earlier clues, as they were given."""
    # A guesser may see the colours of covered cards only.
    board = tuple(card if card.revealed else Card(card.word) for card in checked_board(cards))
    words = [card.word for card in hidden(board)]
    if not words:
        raise BadInput("Every card is covered, so there is nothing to guess.", field="cards")
    refuse_other_scripts(words)
    said = clue_with_number(clue, number, listener.language)
    warnings = clue_warnings(listener, said.clue) + card_warnings(listener, hidden(board))
    pulls = listener.pulls([said.clue], words)[0].astype(np.float64)
    owed, ruled_out = _left_over(listener, board, earlier)
    meant = _meant(pulls, said.number)
    if said.number == 0:
        ours = (1 - meant) * (1 - ruled_out) * _ours(owed)
        odds = ours / (1.001 - ours) * np.exp(-_TIE_BREAK * pulls)
        chances = odds / odds.sum()
    else:
        ours = _ours(1 - (1 - meant) * (1 - owed)) * (1 - ruled_out)
        is_faint = pulls < np.median(pulls) + _FAINTEST[risk]
        ours[is_faint & (np.maximum(meant, owed) < _SURELY_MEANT)] = 0
        chances = _first_picks(pulls + np.log(1 - ruled_out + _FORGETS_ZERO), owed)
    order = np.argsort(-chances, kind="stable")
    likely = [words[card] for card in np.flatnonzero(meant >= _WORTH_A_REASON)]
    why = reasons(listener.language, said.clue, likely)
    guesses = [
        Guess(
            words[at], round(float(chances[at]), 6), round(float(meant[at]), 4), why.get(words[at])
        )
        for at in order
    ]
    looks_back = bool(owed.max() > _LIKELY_LEFT)
    stop_after = _stop_after(ours[order], said.number, looks_back, risk)
    return Guesses(guesses, stop_after, warnings, listener.language.code)


def clue_warnings(listener: Listener, clue: str) -> list[str]:
    """How the clue was read, if not as typed. One that cannot be read at all is refused."""
    if not bare(clue):
        raise BadInput("The clue has no word in it. Type the word that was given.", field="clue")
    language = listener.language
    heard = language.speller.meant(clue)
    if not listener.knows(heard):
        raise BadInput(
            f"{listener.name} does not know “{clue}”. Check the spelling, or use the "
            "companion, which reads any word: `cluewise model fetch companion`.",
            code="unknown_clue",
            field="clue",
        )
    if heard != bare(clue):
        return [f"The clue “{clue}” was read as “{language.spelt(heard)}”."]
    if isinstance(language, Translated) and not language.is_familiar(heard):
        lacking = no_entry(language, clue)
        return [f"The {language.name} dictionary lacks {lacking}, so these odds are rough."]
    if heard.isalpha() and not language.is_familiar(heard):
        return [f"No model knows “{clue}” well, so these odds are rough."]
    return []


def _meant(pulls: Floats, number: Number) -> Floats:
    """The chance that each card is among those that the clue was given for."""
    if number in (0, "unlimited"):
        return expit(pulls - float(np.median(pulls)) - _STANDS_OUT)
    # In the race of `spymaster/turn.py`: who has rung when `number` cards are expected to have.
    rung = -np.expm1(-_TIMES[:, None] * softmax(pulls))
    chances: Floats = rung[np.abs(rung.sum(axis=1) - int(number)).argmin()]
    return chances


def _left_over(listener: Listener, board: Board, earlier: Sequence[Said]) -> tuple[Floats, Floats]:
    """For each hidden card, the chance that an earlier clue meant it, and that a 0 ruled it out."""
    # A covered bystander was not meant. Any other covered card may have used its clue up.
    cards = [card for card in board if card.color not in ("neutral", "assassin")]
    is_hidden = np.array([not card.revealed for card in cards])
    unowed, unbarred = np.ones((2, int(is_hidden.sum())))
    read = [clue_with_number(said.clue, said.number, listener.language) for said in earlier]
    known = [said for said in read if listener.knows(listener.language.speller.meant(said.clue))]
    if known:
        pulls = listener.pulls([said.clue for said in known], [card.word for card in cards])
        for said, row in zip(known, pulls.astype(np.float64), strict=True):
            chances = _meant(row, said.number)[is_hidden]
            (unbarred if said.number == 0 else unowed)[:] *= 1 - _BELIEF * chances
    return 1 - unowed, 1 - unbarred


def _ours(meant_by_a_clue: Floats) -> Floats:
    return meant_by_a_clue + (1 - meant_by_a_clue) * _OURS_BY_CHANCE


def _first_picks(pulls: Floats, owed: Floats) -> Floats:
    looking_back = _LOOKS_BACK * owed**2 / max(float((owed**2).sum()), 1.0)
    now = softmax(pulls + np.log1p(_TWO_CLUES * owed))
    chances: Floats = (1 - looking_back.sum()) * now + looking_back
    return chances


def _stop_after(ours: Floats, number: Number, looks_back: bool, risk: Risk) -> int:
    """One guess is required. The extra guess is only for a card that an earlier clue left."""
    promised = 0 if number == "unlimited" else number
    most = promised + looks_back if promised else len(ours)
    needed = np.where(np.arange(len(ours)) < promised, _WITHIN_NUMBER[risk], _BEYOND_NUMBER[risk])
    return 1 + int(np.cumprod((ours >= needed)[1:most]).sum())
