"""What a picture may be, and what comes of reading it. Importing this loads no image library."""

from dataclasses import dataclass
from typing import Literal

from cluewise.codenames.board import Color, Variant

Kind = Literal["board", "key"]
# Across and down the picture, each from 0 to 1.
Point = tuple[float, float]

MOST_BYTES = 20 * 2**20
TOO_MANY_BYTES = "The picture is over 20 MB. Send a smaller copy."
MOST_MEGAPIXELS = 50


@dataclass(frozen=True)
class SeenCard:
    """A place on the grid. What the picture does not show is None."""

    word: str | None
    color: Color | None
    sure: bool
    place: Point
    revealed: bool = False


@dataclass(frozen=True)
class Reading:
    """The cards of a picture, row by row."""

    columns: int
    cards: tuple[SeenCard, ...]

    @property
    def variant(self) -> Variant | None:
        colors = {card.color for card in self.cards}
        return "duet" if "green" in colors else "classic" if colors & {"red", "blue"} else None

    def turned(self) -> "Reading":
        """After a quarter turn clockwise."""
        columns = [self.cards[start :: self.columns][::-1] for start in range(self.columns)]
        return Reading(len(columns[0]), tuple(card for column in columns for card in column))
