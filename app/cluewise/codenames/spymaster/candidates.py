"""Possible clues for a position, and what a listener would do with each."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cluewise.codenames.listener import Listener
from cluewise.codenames.reasons import reasons
from cluewise.codenames.spymaster.clue import Clue, Danger
from cluewise.codenames.spymaster.position import Position
from cluewise.codenames.spymaster.turn import run_chances
from cluewise.vectors.arrays import Flags, Floats, Ints
from cluewise.vectors.curves import softmax

# A candidate's column, and the number to say with it.
Pick = tuple[int, int]

_DANGERS_SHOWN = 3
_SMALLEST_DANGER = 0.005


@dataclass(frozen=True)
class Candidates:
    """Arrays have a column for each of `words`."""

    listener: Listener
    position: Position
    words: list[str]
    picks: Floats  # hidden cards × clues: the chance of being picked first
    order: Ints  # the aims, as each clue ranks them, counted among the aims
    runs: Floats  # see `run_chances`

    @classmethod
    def weighed(
        cls,
        listener: Listener,
        position: Position,
        words: list[str],
        pulls: Floats,
        longest: int,
        order: Ints | None = None,
    ) -> Self:
        """The odds for numbers up to `longest`, from `pulls`: hidden cards × `words`."""
        picks = softmax(pulls.T).T
        aims = picks[position.aims]
        if order is None:
            order = np.argsort(-aims, axis=0, kind="stable")
        targets = np.take_along_axis(aims, order[:longest], axis=0)
        wrong = picks[position.wrong].sum(axis=0)
        return cls(listener, position, words, picks, order, run_chances(targets, wrong))

    def share(self, cards: Flags) -> Floats:
        """The chance that a miss falls on one of `cards`."""
        wrong = self.picks[self.position.wrong].sum(axis=0)
        shares: Floats = self.picks[cards].sum(axis=0) / np.maximum(wrong, 1e-30)
        return shares

    def targets(self, column: int, number: int) -> list[str]:
        return [self.position.aimed[aim] for aim in self.order[:number, column].tolist()]

    def clue(self, column: int, number: int) -> Clue:
        position, word = self.position, self.words[column]
        run = self.runs[number - 1, 1 : number + 1, column]
        wrong = self.picks[:, column].astype(np.float64) * position.wrong
        endings = (1 - run[-1]) * wrong / max(wrong.sum(), 1e-30)
        dangers = [
            Danger(position.cards[card].word, position.cards[card].color, _tidy(endings[card]))
            for card in np.argsort(-endings, kind="stable")[:_DANGERS_SHOWN]
            if endings[card] >= _SMALLEST_DANGER
        ]
        targets = self.targets(column, number)
        return Clue(
            word=self.listener.language.spelt(word),
            number=number,
            targets=targets,
            expected_cards=_tidy(run.sum()),
            p_all=_tidy(run[-1]),
            p_assassin=_tidy(endings[position.assassins].sum()),
            dangers=dangers,
            reasons=reasons(self.listener.language, word, [*targets, *(d.word for d in dangers)]),
        )


def _tidy(chance: float | np.floating) -> float:
    return round(float(chance), 4)
