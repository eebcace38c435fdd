"""What a player has told `cluewise solve`."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from cluewise.cli.terminal import warn
from cluewise.errors import BadInput
from cluewise.hunt.guesses import Game, Guess, Story
from cluewise.hunt.nudge.ladder import Nudge, nudge_for
from cluewise.hunt.options import Options
from cluewise.hunt.paste import READERS
from cluewise.hunt.practice.steps import solver
from cluewise.hunt.solver.advice import Advice
from cluewise.text import fold
from cluewise.vectors.models import Models

_LETTERS = re.compile(r"(?P<length>\d{1,3})? ?(?P<first>[^\W\d_])?")


@dataclass(frozen=True)
class Notes:
    """What the player has told us. A change makes new notes, so the old ones serve for /undo."""

    game: Game
    guesses: tuple[Guess, ...] = ()
    rejected: tuple[str, ...] = ()
    story: Story | None = None
    won_at: int | None = None
    length: int | None = None
    first_letter: str | None = None

    def with_paste(self, text: str) -> Self:
        """A word that is already there keeps its turn and takes its new result."""
        pasted = READERS[self.game](text)
        warn(pasted.warnings)
        rows = {row.word: row for row in (*self.guesses, *pasted.guesses)}
        return replace(
            self,
            guesses=tuple(rows.values()),
            story=pasted.story or self.story,
            won_at=pasted.won_at or self.won_at,
        )

    def without(self, word: str) -> Self:
        return replace(self, guesses=tuple(r for r in self.guesses if fold(r.word) != fold(word)))

    def with_letters(self, typed: str) -> Self:
        """From `5 p`, `5` or `p`. What is left out is no longer known."""
        told = _LETTERS.fullmatch(" ".join(sorted(typed.split())))
        if not told:
            raise BadInput("Give the length, the first letter or both, such as /letters 5 p.")
        length = int(told["length"]) if told["length"] else None
        known = Options(length=length, first_letter=told["first"])
        return replace(self, length=known.length, first_letter=known.first_letter)

    def advice(self, models: Models, options: dict[str, Any]) -> Advice:
        solve = solver(models, self.game, **options, **self._told())
        return solve(self.guesses, self.rejected).counted_by_site(self.won_at)

    def nudge(self, models: Models, options: dict[str, Any], level: int) -> Nudge:
        told = {**options, **self._told(), "rejected": self.rejected}
        return nudge_for(models, self.game, self.guesses, level, **told)

    def _told(self) -> dict[str, Any]:
        letters = {"length": self.length, "first_letter": self.first_letter}
        return {**letters, "story": self.story} if self.story else letters
