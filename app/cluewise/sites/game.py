"""A live game, and how much of it each player may see."""

from dataclasses import dataclass, replace
from typing import Literal

from cluewise.codenames.board import Board, DuetSide, Role, Team, Variant
from cluewise.errors import BadInput

Via = Literal["auto", "browser"]


@dataclass(frozen=True)
class LiveBoard:
    """A game as one player may see it. In Duet, `turn` is the side that is guessing."""

    site: str
    cards: Board
    turn: Team | DuetSide | None
    winner: Team | Literal["both"] | None
    warnings: list[str]
    over: bool
    variant: Variant
    turns_left: int | None


@dataclass(frozen=True)
class LiveGame:
    """All that a site tells of a game, hidden colours included."""

    # The board as its clue-giver sees it. Duet has two: side A's, then side B's.
    keys: tuple[Board, ...]
    turn: Team | DuetSide | None
    winner: Team | Literal["both"] | None
    over: bool
    turns_left: int | None = None
    warnings: tuple[str, ...] = ()
    spymaster_warnings: tuple[str, ...] = ()
    # A page of Duet shows one side's key at most.
    variant: Variant = "classic"

    def seen_by(self, site: str, role: Role, side: DuetSide | None) -> LiveBoard:
        duet = len(self.keys) == 2
        cards = self._duet_cards(role, side) if duet else self.keys[0]
        if role == "guesser":
            cards = tuple(card if card.revealed else replace(card, color=None) for card in cards)
        return LiveBoard(
            site=site,
            cards=cards,
            turn=None if self.over else self.turn,
            winner=self.winner,
            warnings=[*self.warnings, *(self.spymaster_warnings if role == "spymaster" else ())],
            over=self.over,
            variant="duet" if duet else self.variant,
            turns_left=self.turns_left,
        )

    def _duet_cards(self, role: Role, side: DuetSide | None) -> Board:
        """A side gives clues from its own key, and guesses on its partner's."""
        key_a, key_b = self.keys
        if side:
            own, partner = (key_a, key_b) if side == "a" else (key_b, key_a)
            return own if role == "spymaster" else partner
        if role == "spymaster":
            raise BadInput(
                "Each side of a Duet game has its own key. Choose side a or b.",
                code="side_needed",
                field="side",
            )
        pairs = zip(key_a, key_b, strict=True)
        return tuple(replace(a, revealed=a.revealed and b.revealed) for a, b in pairs)
