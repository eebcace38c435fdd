"""What a player may tell either solver, besides the guesses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.vocabulary import Vocabulary
from cluewise.hunt.words import is_plain
from cluewise.text import fold
from cluewise.vectors.arrays import Flags

SHORTEST_SECRET, LONGEST_SECRET = 2, 30


@dataclass(frozen=True)
class Options:
    """`uncertainty` is a factor on Contexto's ranks, or points either way on Semantle's scores."""

    model: str | None = None
    rejected: Sequence[str] = ()
    strategy: str = "bayes"
    nouns_only: bool = False
    uncertainty: float | None = None
    length: int | None = None
    first_letter: str | None = None

    def __post_init__(self) -> None:
        if self.length is not None and not SHORTEST_SECRET <= self.length <= LONGEST_SECRET:
            raise BadInput(
                f"The secret's length must be from {SHORTEST_SECRET} to {LONGEST_SECRET} "
                f"letters, not {self.length}. Leave it out if you do not know it.",
                field="length",
            )
        if self.initial and not (len(self.initial) == 1 and is_plain(self.initial * 2)):
            raise BadInput(
                "The first letter must be one letter from A to Z. "
                "Leave it out if you do not know it.",
                field="first_letter",
            )

    @property
    def initial(self) -> str:
        return fold(self.first_letter or "")

    def allowed(self, words: Vocabulary) -> Flags:
        """The words that fit what the player knows of the secret."""
        flags = words.noun.copy() if self.nouns_only else np.ones(len(words.rows), dtype=bool)
        if self.length:
            flags &= words.letter_counts == self.length
        if self.initial:
            flags &= words.initials == ord(self.initial)
        return flags
