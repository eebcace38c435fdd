"""The rules of Codenames Duet."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from cluewise.codenames.board import Board, Card, Color
from cluewise.codenames.rules.deal import deal
from cluewise.codenames.rules.game import Game, Key, Side, Touch

# The rulebook's game has the fewest, and more make it easier.
TIMER_TOKENS = 9
MOST_TIMER_TOKENS = 11
AGENTS = 15

# What lies on the back of one side's agents, assassins and bystanders.
_BACKS: dict[Color, Key] = {
    "green": ("green",) * 3 + ("neutral",) * 5 + ("assassin",),
    "assassin": ("green", "neutral", "assassin"),
    "neutral": ("green",) * 5 + ("neutral",) * 7 + ("assassin",),
}


@dataclass(frozen=True, kw_only=True)
class Duet(Game):
    """Sides a and b play together. A guess is judged by the other side's half of the key."""

    variant: Literal["duet"] = "duet"
    keys: dict[Side, Key]
    turns: int = TIMER_TOKENS

    @classmethod
    def dealt(
        cls, rng: random.Random, words: Sequence[str] | None = None, turns: int = TIMER_TOKENS
    ) -> Self:
        cards = deal(rng, words, "duet")
        front = tuple(card.color for card in cards if card.color)
        backs = {color: rng.sample(back, len(back)) for color, back in _BACKS.items()}
        keys: dict[Side, Key] = {"a": front, "b": tuple(backs[color].pop() for color in front)}
        return cls(words=tuple(card.word for card in cards), keys=keys, turn="a", turns=turns)

    def board(self, holder: Side | None = None) -> Board:
        covers = self._covers()
        key = self.keys[holder] if holder else (None,) * len(self.words)
        return tuple(
            Card(word, covers.get(word, color), word in covers)
            for word, color in zip(self.words, key, strict=True)
        )

    def partner(self, side: Side) -> Side:
        return "b" if side == "a" else "a"

    @property
    def agents_left(self) -> dict[str, int]:
        return {"green": AGENTS - sum(touch.color == "green" for touch in self.touches)}

    @property
    def tokens_left(self) -> int:
        return self.turns - self.round

    def missed_by(self, word: str) -> list[Side]:
        """The sides that touched this card and met a bystander."""
        return [t.side for t in self.touches if t.word == word and t.color == "neutral"]

    def may_clue(self, side: Side) -> bool:
        """Either side may open the game."""
        return self.phase == "clue" and (side == self.turn or self.round == 0)

    def may_guess(self, side: Side) -> bool:
        """In sudden death both sides guess, in any order."""
        if self.phase == "sudden_death":
            return self._has_agents(self.partner(side))
        return super().may_guess(side)

    def _covers(self) -> dict[str, Color]:
        """A bystander for one side may be an agent for the other, so it takes both to cover it."""
        return {
            touch.word: touch.color
            for touch in self.touches
            if touch.color != "neutral" or len(self.missed_by(touch.word)) == len(self.keys)
        }

    def _has_agents(self, holder: Side) -> bool:
        return any(card.color == "green" and not card.revealed for card in self.board(holder))

    def _key(self, holder: Side) -> Key:
        return self.keys[holder]

    def _after(self, touch: Touch) -> Self:
        giver = self.partner(touch.side)
        if touch.color == "assassin":
            return self._over(None, "assassin")
        if self.agents_left["green"] == 0:
            return self._over("both", "agents")
        if self.phase == "sudden_death":
            if touch.color != "green":
                return self._over(None, "bystander")
            return self if self._has_agents(giver) else replace(self, turn=giver)
        goes_on = touch.color == "green" and self._has_agents(giver)
        return self if goes_on else self._next_turn(giver)

    def _next_turn(self, giver: Side) -> Self:
        """Sides alternate, but one whose agents are all found gives no more clues."""
        if self._has_agents(self.partner(giver)):
            giver = self.partner(giver)
        if self.tokens_left == 1:
            return replace(self, round=self.turns, phase="sudden_death", turn=self.partner(giver))
        return replace(self, round=self.round + 1, phase="clue", turn=giver)
