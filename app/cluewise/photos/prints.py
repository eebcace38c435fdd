"""Which lines of print belong to one card, and which way up the board is."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from cluewise.photos.lines import Line
from cluewise.photos.picture import Floats

# In heights of the main print: how far above it the small print lies, and how far to a side.
_ECHO_ABOVE = (0.6, 3.2)
_ECHO_ASIDE = 2.5


@dataclass(frozen=True, eq=False)
class Print:
    """A card's word. A cardboard card bears it again, small and upside down: the echo."""

    main: Line
    echo: Line | None = None

    def place(self, axes: Floats) -> Floats:
        """Where the word would be if the card lay as the board does."""
        if self.echo and self.main.axes[0] @ axes[0] < 0:
            below = self.main.axes[1] * self.main.offset(self.echo)[1] * self.main.height
            return np.asarray(self.main.middle + below)
        return self.main.middle


def pair_up(lines: list[Line]) -> list[Print]:
    """Give each word its echo, the boldest words first."""
    free = sorted(lines, key=lambda line: (not line.is_word, -line.boldness))
    prints = []
    while free and free[0].is_word:
        main = free.pop(0)
        above = [line for line in free if _may_echo(main, line)]
        echo = min(above, key=lambda line: float(np.hypot(*main.offset(line))), default=None)
        prints.append(Print(main, echo))
        free = [line for line in free if line is not echo]
    return prints


def _may_echo(main: Line, other: Line) -> bool:
    right, below = main.offset(other)
    near = _ECHO_ABOVE[0] < -below < _ECHO_ABOVE[1] and abs(right) < _ECHO_ASIDE
    # Faint print is often taken for upright.
    faint = other.text.weakest < 0.8 and other.contrast < 0.7 * main.contrast
    return near and (faint or not main.faces(other))


def are_cardboard(prints: Iterable[Print]) -> bool:
    return bool(np.mean([each.echo is not None for each in prints]) > 0.4)


def upright(prints: list[Print]) -> Floats:
    """Unit rows: to the right and down, for a reader to whom most of the main print is upright."""
    ways = np.array([each.main.axes[0] for each in prints])
    weights = np.array([each.main.contrast * each.main.text.mean for each in prints])
    with_first = np.sign(ways @ ways[0])
    x, y = np.median(ways * with_first[:, None], axis=0) * (1 if weights @ with_first > 0 else -1)
    return np.asarray(np.array([[x, y], [-y, x]]) / np.hypot(x, y))
