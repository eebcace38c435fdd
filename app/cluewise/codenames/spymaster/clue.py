"""What the spymaster offers."""

from dataclasses import dataclass
from typing import Literal

from cluewise.codenames.board import Color

Strategy = Literal["listener", "careful", "somers", "kim"]


@dataclass(frozen=True)
class Danger:
    """A wrong card, and the chance that the turn ends on it."""

    word: str
    color: Color | None
    probability: float


@dataclass(frozen=True)
class Clue:
    """`p_all` is the chance that every target is found before any wrong card.

    `reasons` says what links the clue to each target and danger, where the lexicon tells.
    """

    word: str
    number: int
    targets: list[str]
    expected_cards: float
    p_all: float
    p_assassin: float
    dangers: list[Danger]
    reasons: dict[str, str]


@dataclass(frozen=True)
class ScoredClue(Clue):
    """Somebody's own clue. `reason` is the referee's."""

    legal: bool
    reason: str
    warnings: list[str]
    language: str


@dataclass(frozen=True)
class Clues:
    """Best first."""

    clues: list[Clue]
    warnings: list[str]
    language: str
