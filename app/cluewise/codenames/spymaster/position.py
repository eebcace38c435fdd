"""A board from one spymaster's seat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from cluewise.codenames.board import Board, Card, Variant, checked_board, hidden
from cluewise.errors import BadInput
from cluewise.text import fold
from cluewise.vectors.arrays import Flags


@dataclass(frozen=True)
class Position:
    """`aims` are the cards to give clues for: all of ours, or just the chosen ones."""

    cards: Board  # those still hidden
    own: Flags
    aims: Flags
    opposing: Flags
    assassins: Flags
    duet: bool
    is_chosen: bool

    @cached_property
    def words(self) -> list[str]:
        return [card.word for card in self.cards]

    @cached_property
    def aimed(self) -> list[str]:
        return list(compress(self.words, self.aims))

    @property
    def wrong(self) -> Flags:
        return ~self.own


def position_of(
    cards: Iterable[Card], team: str | None, variant: Variant, targets: Sequence[str]
) -> Position:
    board = checked_board(cards)
    colors = {card.color for card in board}
    duet = variant == "duet" or ("green" in colors and not colors & {"red", "blue"})
    if not duet and team not in ("red", "blue"):
        raise BadInput("Say which team the clue is for: red or blue.", field="team")
    left = hidden(board)
    ours = "green" if duet else team
    own = np.array([card.color == ours for card in left], dtype=bool)
    if not own.any():
        raise BadInput(_no_cards(left, str(ours)), code="no_cards", field="cards")
    rival = {"red": "blue", "blue": "red"}.get(str(ours), "nobody")
    return Position(
        cards=left,
        own=own,
        aims=_chosen(left, own, targets) if targets else own,
        opposing=np.array([card.color == rival for card in left]),
        assassins=np.array([card.color == "assassin" for card in left]),
        duet=duet,
        is_chosen=bool(targets),
    )


def _no_cards(left: Board, color: str) -> str:
    if left and all(card.color is None for card in left):
        return "The cards have no colours. A spymaster needs the key: copy the spymaster's view."
    return f"No {color} card is left to give a clue for. Check the team and the colours."


def _chosen(left: Board, own: Flags, targets: Sequence[str]) -> Flags:
    words = [fold(card.word) for card in left]
    ours = {word for word, is_own in zip(words, own, strict=True) if is_own}
    for target in targets:
        if fold(target) not in ours:
            raise BadInput(
                f"{target} is not one of your team's hidden cards. Choose among those.",
                field="targets",
            )
    wanted = set(map(fold, targets))
    return np.array([word in wanted for word in words])
