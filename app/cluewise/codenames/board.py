"""Cards and boards."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from cluewise.errors import BadInput
from cluewise.text import fold

Color = Literal["red", "blue", "neutral", "assassin", "green"]
Team = Literal["red", "blue"]
DuetSide = Literal["a", "b"]
Role = Literal["spymaster", "guesser"]
Variant = Literal["classic", "duet"]
Risk = Literal["careful", "normal", "bold"]
# How many cards a clue is for.
Number = int | Literal["unlimited"]

FEWEST_CARDS = 2
MOST_CARDS = 100
# Film titles are the longest cards that sites deal.
LONGEST_WORD = 80


@dataclass(frozen=True)
class Card:
    """A card as its owner spelt it. `color` is None when it is not known."""

    word: str
    color: Color | None = None
    revealed: bool = False


Board = tuple[Card, ...]


def checked_board(cards: Iterable[Card], field: str = "cards") -> Board:
    """The cards as a board, if they can be one."""
    board = tuple(cards)
    if not FEWEST_CARDS <= len(board) <= MOST_CARDS:
        raise BadInput(
            f"A board needs {FEWEST_CARDS} to {MOST_CARDS} cards, and this has {len(board)}.",
            field=field,
        )
    seen: set[str] = set()
    for place, card in enumerate(board, start=1):
        word = fold(card.word)
        if not word:
            raise BadInput(f"Card {place} is blank. Give it a word.", field=field)
        if len(card.word) > LONGEST_WORD:
            raise BadInput(
                f"Card {place} is over {LONGEST_WORD} characters long. Shorten it.", field=field
            )
        if word in seen:
            raise BadInput(f"{card.word} is on the board twice. Remove one.", field=field)
        seen.add(word)
    return board


def hidden(board: Iterable[Card]) -> Board:
    """The cards that are not yet covered."""
    return tuple(card for card in board if not card.revealed)
