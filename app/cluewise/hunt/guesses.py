"""What the two sites show a player."""

from dataclasses import dataclass
from typing import Literal

from cluewise.errors import BadInput
from cluewise.text import tidy

Game = Literal["contexto", "semantle"]

MOST_GUESSES = 2_000
# Contexto ranks about 79,000 words; copies of it rank up to a whole GloVe vocabulary.
WORST_RANK = 3_000_000
# Semantle's `n/1000` runs upward: 999 is the nearest word, and 1000 the secret.
FOUND = 1_000
# Semantle shows two decimals. The little more is for float32.
ROUNDING = 0.0052


@dataclass(frozen=True)
class RankGuess:
    """A row of Contexto: the word's rank (1 is the secret), or a rank that it is worse than."""

    word: str
    rank: int | None = None
    worse_than: int | None = None

    def __post_init__(self) -> None:
        _check_word(self.word)
        if (self.rank is None) == (self.worse_than is None):
            raise BadInput(f"Give {self.word!r} either a `rank` or a `worse_than`.")
        for rank in (self.rank, self.worse_than):
            _check(f"The rank of {self.word!r}", rank, 1, WORST_RANK)

    @property
    def won(self) -> bool:
        return self.rank == 1


@dataclass(frozen=True)
class ScoreGuess:
    """A row of Semantle. `percentile` is the n of `n/1000`; `cold` means outside that thousand."""

    word: str
    similarity: float
    percentile: int | None = None
    cold: bool = False

    def __post_init__(self) -> None:
        _check_word(self.word)
        _check(f"The similarity of {self.word!r}", self.similarity, -100, 100)
        _check(f"The percentile of {self.word!r}", self.percentile, 1, FOUND)

    @property
    def won(self) -> bool:
        return self.percentile == FOUND or round(self.similarity, 2) == 100


@dataclass(frozen=True)
class Story:
    """The three scores that Semantle gives away before the first guess."""

    nearest: float
    tenth: float
    thousandth: float

    def __post_init__(self) -> None:
        if not 100 >= self.nearest >= self.tenth >= self.thousandth >= -100:
            raise BadInput(
                "The story's scores must fall from nearest to tenth to thousandth, "
                "between 100 and -100. Copy them again from the site.",
                field="story",
            )


Guess = RankGuess | ScoreGuess


def _check_word(word: str) -> None:
    if not tidy(word):
        raise BadInput("A guess has no word. Fill it in, or delete that row.")


def _check(what: str, value: float | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        raise BadInput(f"{what} must be from {least} to {most:,}, not {value}. Check that row.")
