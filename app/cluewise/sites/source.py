"""A board to advise on, from a paste or from a live game."""

from dataclasses import dataclass, field

from cluewise.codenames.board import Board, Team, Variant
from cluewise.codenames.paste import parse_board
from cluewise.sites.game import LiveBoard


@dataclass(frozen=True)
class Source:
    """The cards, and whatever else came with them."""

    cards: Board
    warnings: list[str] = field(default_factory=list)
    to_move: Team | None = None
    variant: Variant = "classic"
    turns_left: int | None = None


def pasted(text: str) -> Source:
    board = parse_board(text)
    return Source(board.cards, board.warnings)


def linked(live: LiveBoard) -> Source:
    warnings = [*live.warnings, *(["This game is over."] if live.over else [])]
    to_move = live.turn if live.turn == "red" or live.turn == "blue" else None
    return Source(live.cards, warnings, to_move, live.variant, live.turns_left)
