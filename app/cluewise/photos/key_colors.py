"""The colours of a key card's squares, chosen together under the counts that a key must have."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from cluewise.codenames.board import Color
from cluewise.photos.lattice import WHOLE_CELL, Grid
from cluewise.photos.picture import Floats, Pixels

KEY_COUNTS: tuple[Counter[Color], ...] = (
    Counter({"red": 9, "blue": 8, "neutral": 7, "assassin": 1}),
    Counter({"red": 8, "blue": 9, "neutral": 7, "assassin": 1}),
    Counter({"green": 9, "neutral": 13, "assassin": 3}),
    # The 5 × 4 keys.
    Counter({"red": 8, "blue": 7, "neutral": 4, "assassin": 1}),
    Counter({"red": 7, "blue": 8, "neutral": 4, "assassin": 1}),
)

# Each colour's red, green and blue as shares of a bystander's, as they come out in photos.
_PRINTED: dict[Color, tuple[float, float, float]] = {
    "red": (1.0, 0.25, 0.33),
    "blue": (0.25, 0.62, 1.0),
    "green": (0.35, 0.75, 0.42),
    "neutral": (1.0, 1.0, 1.0),
    "assassin": (0.15, 0.15, 0.17),
}
_COLORS = list(_PRINTED)
# Light varies more than tint does, so a difference of brightness counts for this much less.
_BRIGHTNESS = 0.6
_SIZE = 20
# A square is sure if it is this many times as far from any other colour as from its own.
_CLEAR = 2.0
# And no further from its own than this, where a bystander and a team are about 0.7 apart.
_NEAR = 0.25


@dataclass(frozen=True)
class KeyColors:
    colors: list[Color]
    sure: list[bool]
    # How many squares look more like another colour, and how far they all lie from their own.
    misfits: int
    error: float


def read_colors(picture: Pixels, grid: Grid) -> KeyColors:
    """The best of the keys that have as many squares as the grid."""
    squares = _squares(picture, grid)
    possible = [counts for counts in KEY_COUNTS if counts.total() == len(squares)]
    readings = [_assign(squares, grid, counts) for counts in possible]
    return min(readings or [_assign(squares, grid, None)], key=lambda reading: reading.error)


def _squares(picture: Pixels, grid: Grid) -> Floats:
    """Each square's colour, from around its symbol, less the glare on the black lines near it."""
    patches = (grid.patches(picture, WHOLE_CELL * 1.1, _SIZE) / 255.0) ** 2.2
    x, y = (np.indices((_SIZE, _SIZE)) + 0.5) * 1.1 / _SIZE - 0.55
    out = np.maximum(np.abs(x), np.abs(y))
    faces = np.median(patches[:, (out > 0.17) & (out < 0.33)], axis=1)
    lines = np.quantile(patches[:, out > 0.44], 0.25, axis=1).min(axis=1, keepdims=True)
    if np.median(lines) < 0.6 * np.median(faces.max(axis=1)):
        faces = faces - 0.85 * np.minimum(lines, faces.min(axis=1, keepdims=True))
    return np.asarray(faces ** (1 / 2.2))


def _assign(squares: Floats, grid: Grid, counts: Counter[Color] | None) -> KeyColors:
    """Choose the colours, then learn the light and the inks from that choice, and choose again."""
    printed = np.array(list(_PRINTED.values()))
    white = np.median(squares[np.argsort(-squares.min(axis=1))[:4]], axis=0)
    seen, inks = squares / np.maximum(white, 0.02), printed
    for _ in range(3):
        chosen = _choose(_distances(seen, inks), counts)
        seen = seen / _light(seen, inks[chosen], grid)
        inks = np.array(
            [np.median([ink, *seen[chosen == kind]], axis=0) for kind, ink in enumerate(printed)]
        )
    distances = _distances(seen, inks)
    chosen = _choose(distances, counts)
    own = distances[np.arange(len(chosen)), chosen]
    rivals = np.isin(range(len(_COLORS)), chosen) & (np.arange(len(_COLORS)) != chosen[:, None])
    other = np.where(rivals, distances, np.inf).min(axis=1)
    sure = (own * _CLEAR < other) & (own < _NEAR)
    # Inks that were learnt would fit any picture, so the printed ones judge the whole.
    error = _distances(seen, printed)[np.arange(len(chosen)), chosen].mean()
    colors = [_COLORS[kind] for kind in chosen]
    sure &= ~_doubted_assassins(seen, colors, sure)
    return KeyColors(colors, sure.tolist(), int((other < own).sum()), float(error))


def _distances(seen: Floats, inks: Floats) -> Floats:
    gaps = seen[:, None] - inks
    brightness = gaps.mean(axis=2, keepdims=True)
    return np.asarray(np.linalg.norm(gaps - (1 - _BRIGHTNESS) * brightness, axis=2))


def _choose(distances: Floats, counts: Counter[Color] | None) -> np.ndarray:
    if counts is None:
        return np.asarray(distances.argmin(axis=1))
    slots = np.array([_COLORS.index(color) for color in counts.elements()])
    return np.asarray(slots[linear_sum_assignment(distances[:, slots] ** 2)[1]])


def _light(seen: Floats, expected: Floats, grid: Grid) -> Floats:
    """How much brighter than expected each square is lit, as a slope across the card."""
    terms = np.column_stack([np.ones(len(seen)), grid.cells - grid.cells.mean(axis=0)])
    lit = expected.max(axis=1) > 0.5
    gains = np.log(seen.max(axis=1).clip(0.05) / expected.max(axis=1).clip(0.05))
    return np.asarray(np.exp(terms @ np.linalg.lstsq(terms[lit], gains[lit])[0])[:, None])


def _doubted_assassins(seen: Floats, colors: list[Color], sure: np.ndarray) -> np.ndarray:
    """The assassins and their rivals, unless they are much the darkest and all else is sure."""
    assassins = np.array(colors) == "assassin"
    brightness = seen.max(axis=1)
    rivals = ~assassins & (brightness < 1.4 * brightness[assassins].max(initial=0))
    return np.asarray((assassins | rivals) & (rivals.any() or (~sure).sum() > 2))
