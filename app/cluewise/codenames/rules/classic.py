"""The rules of classic Codenames."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from cluewise.codenames.board import Board, Card
from cluewise.codenames.rules.deal import deal, starting_team
from cluewise.codenames.rules.game import Game, Key, Side, Touch

# Every guess covers a card, so only a game left to its timer lasts this long. Nobody wins it.
MOST_TURNS = 100


@dataclass(frozen=True, kw_only=True)
class OneKey(Game):
    """A game with red and blue agents on one key, which every spymaster sees."""

    key: Key

    def board(self, holder: Side | None = None) -> Board:
        covered = {touch.word for touch in self.touches}
        return tuple(
            Card(word, color if holder or word in covered else None, word in covered)
            for word, color in zip(self.words, self.key, strict=True)
        )

    def partner(self, side: Side) -> Side:
        return side

    @property
    def agents_left(self) -> dict[str, int]:
        found = [touch.color for touch in self.touches]
        return {team: self.key.count(team) - found.count(team) for team in ("red", "blue")}

    @property
    def guesses_left(self) -> int | None:
        """One more than the clue's number. 0 and unlimited lift the cap."""
        if self.clue is None or self.clue.number == "unlimited" or self.clue.number == 0:
            return None
        return self.clue.number + 1 - len(self.touches_in(self.round))

    def _key(self, holder: Side) -> Key:
        return self.key


@dataclass(frozen=True, kw_only=True)
class Classic(OneKey):
    """Red against blue."""

    variant: Literal["classic"] = "classic"

    @classmethod
    def dealt(cls, rng: random.Random, words: Sequence[str] | None = None) -> Self:
        """A new game, in which the team with more agents starts."""
        cards = deal(rng, words)
        key = tuple(card.color for card in cards if card.color)
        first = starting_team(cards)
        assert first
        return cls(words=tuple(card.word for card in cards), key=key, turn=first)

    def _after(self, touch: Touch) -> Self:
        if touch.color == "assassin":
            return self._over(_opponent(touch.side), "assassin")
        for team in (touch.side, _opponent(touch.side)):
            if self.agents_left[team] == 0:
                return self._over(team, "agents")
        goes_on = touch.color == touch.side and self.guesses_left != 0
        return self if goes_on else self._next_turn(touch.side)

    def _next_turn(self, giver: Side) -> Self:
        if self.round + 1 == MOST_TURNS:
            return self._over(None, "time")
        return replace(self, round=self.round + 1, phase="clue", turn=_opponent(giver))


def _opponent(team: Side) -> Side:
    return "blue" if team == "red" else "red"
