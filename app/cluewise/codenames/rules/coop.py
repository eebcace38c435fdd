"""The rulebook's co-operative game: one team against the clock."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from cluewise.codenames.board import Color
from cluewise.codenames.rules.classic import Classic, OneKey
from cluewise.codenames.rules.game import Side, Touch
from cluewise.errors import BadInput

_OTHER_TEAM: dict[Color, Color] = {"red": "blue", "blue": "red"}


@dataclass(frozen=True, kw_only=True)
class Coop(OneKey):
    """Red plays alone. On each of blue's turns, red's spymaster covers one blue agent."""

    variant: Literal["coop"] = "coop"

    @classmethod
    def dealt(cls, rng: random.Random, words: Sequence[str] | None = None) -> Self:
        """Red starts, and so has the extra agent."""
        game = Classic.dealt(rng, words)
        key = game.key if game.turn == "red" else tuple(_OTHER_TEAM.get(c, c) for c in game.key)
        return cls(words=game.words, key=key, turn="red")

    @property
    def points(self) -> int:
        """A win scores the blue agents that were never covered."""
        return self.agents_left["blue"] if self.winner else 0

    def uncovered(self, color: Color) -> list[str]:
        return [
            card.word for card in self.board("red") if card.color == color and not card.revealed
        ]

    def cover(self, side: Side, word: str) -> Self:
        self._require(self.may_cover(side), "cover a card")
        card = self._open_card(side, word)
        if card not in self.uncovered("blue"):
            message = f"{card} is not a blue agent. Choose one that is."
            raise BadInput(message, code="not_blue", field="word")
        touch = Touch(self.round, "blue", card, "blue")
        return replace(self, touches=(*self.touches, touch))._after(touch)

    def forfeit(self) -> Self:
        """Blue's turn cannot be skipped."""
        if self.phase == "cover":
            return self.cover(self.turn, self.uncovered("blue")[0])
        return super().forfeit()

    def _after(self, touch: Touch) -> Self:
        if touch.color == "assassin":
            return self._over(None, "assassin")
        if self.agents_left["red"] == 0:
            return self._over("red", "agents")
        if self.agents_left["blue"] == 0:
            return self._over(None, "time")
        goes_on = touch.color == "red" and self.guesses_left != 0
        return self if goes_on else self._next_turn(touch.side)

    def _next_turn(self, giver: Side) -> Self:
        return replace(self, round=self.round + 1, phase="cover" if giver == "red" else "clue")
