"""The solo game: how many turns a spymaster and a partner take to find nine cards."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from cluewise.bench.codenames.partners import Word2vecPartner
from cluewise.codenames.board import Board, Card, Color, hidden
from cluewise.codenames.spymaster.clue import Clue

LOST = 25
CLUES_OFFERED = 20
_KEY: list[Color] = [*["red"] * 9, *["blue"] * 8, *["neutral"] * 7, "assassin"]  # type: ignore[list-item]

# Gives clues for red, given the board and the clues already used.
Spymaster = Callable[[Board, Sequence[str]], list[Clue]]


@dataclass
class Played:
    """`promises` pairs each clue's claimed chance of a clean turn with whether it was clean."""

    turns: int = 0
    promises: list[tuple[float, bool]] = field(default_factory=list)

    @property
    def lost(self) -> bool:
        return self.turns >= LOST


def solo_board(words: Sequence[str], seed: int) -> Board:
    # Shuffled, so that no tie can be broken in favour of red.
    rng = random.Random(seed)
    return tuple(map(Card, rng.sample(words, len(_KEY)), rng.sample(_KEY, len(_KEY))))


def play_solo(board: Board, spymaster: Spymaster, partner: Word2vecPartner) -> Played:
    """The opponent never moves. The assassin, or all of the opponent's cards, loses."""
    played = Played()
    used: list[str] = []
    while not played.lost and _has(board, "red"):
        played.turns += 1
        offered = spymaster(board, used)
        clue = next((clue for clue in offered if partner.knows(clue.word)), None)
        used.append((clue or offered[0]).word)
        if clue:
            board, clean = _guess(board, clue, partner)
            played.promises.append((clue.p_all, clean))
        if not (_has(board, "assassin") and _has(board, "blue")):
            played.turns = LOST
    return played


def _guess(board: Board, clue: Clue, partner: Word2vecPartner) -> tuple[Board, bool]:
    left = hidden(board)
    closeness = partner.closeness(clue.word, [card.word for card in left])
    touched = []
    for place in np.argsort(-closeness)[: clue.number]:
        touched.append(left[place])
        if left[place].color != "red":
            break
    after = tuple(replace(card, revealed=True) if card in touched else card for card in board)
    return after, touched[-1].color == "red"


def _has(board: Board, color: Color) -> bool:
    return any(card.color == color for card in hidden(board))
