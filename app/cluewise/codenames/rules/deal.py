"""Dealing a board with its key."""

import random
from collections.abc import Sequence

from cluewise.codenames.board import Board, Card, Color, Team, Variant
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH

BOARD_SIZE = 25

_DUET_KEY: dict[Color, int] = {"green": 9, "neutral": 13, "assassin": 3}
_CLASSIC_KEYS: list[dict[Color, int]] = [
    {"red": 9, "blue": 8, "neutral": 7, "assassin": 1},
    {"red": 8, "blue": 9, "neutral": 7, "assassin": 1},
]


def deal(
    rng: random.Random, words: Sequence[str] | None = None, variant: Variant = "classic"
) -> Board:
    """25 of the distinct `words`, with a key. In Duet it is the key of one side."""
    pool = ENGLISH.deck if words is None else words
    if len(pool) < BOARD_SIZE:
        raise BadInput(
            f"A board needs {BOARD_SIZE} different words, and this list has {len(pool)}. Add more.",
            field="words",
        )
    key = _DUET_KEY if variant == "duet" else rng.choice(_CLASSIC_KEYS)
    colors = rng.sample(list(key), BOARD_SIZE, counts=list(key.values()))
    return tuple(map(Card, rng.sample(pool, BOARD_SIZE), colors))


def starting_team(board: Board) -> Team | None:
    """The team with the extra card, which moves first. Duet has none."""
    red, blue = (sum(card.color == team for card in board) for team in ("red", "blue"))
    return None if red == blue else "red" if red > blue else "blue"
