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
    "red": (1.0, 0.17, 0.24),
    "blue": (0.18, 0.58, 1.0),
    "green": (0.3, 0.72, 0.36),
    "neutral": (1.0, 1.0, 1.0),
    "assassin": (0.1, 0.1, 0.12),
}
_COLORS = list(_PRINTED)
_INKS = np.array(list(_PRINTED.values()))
# Light varies more than tint does, so a difference of brightness counts for this much less.
_BRIGHTNESS = 0.6
# A square's patch: its side in pixels, and in steps, so that it takes in the lines around it.
_SIZE, _SPAN = 24, 1.2
# In steps from a square's middle: how far its symbol reaches, and its face.
_SYMBOL, _FACE = 0.17, 0.33
# A square is sure if it is this many times as far from any other colour as from its own.
_CLEAR = 2.0
# And no further from its own than this, where a bystander and a team are about 0.7 apart.
_NEAR = 0.25
# An assassin's cross is lighter than its square by this share of the usual square's brightness.
_CROSS = 0.15


@dataclass(frozen=True)
class KeyColors:
    colors: list[Color]
    sure: list[bool]
    # How many squares look more like another colour, and how far they all lie from their own.
    misfits: int
    error: float
    # The weakest team's tint, from 0 for a bystander's to 1 for its own as printed.
    tint: float


def read_colors(picture: Pixels, grid: Grid) -> KeyColors:
    """The best of the keys that have as many squares as the grid."""
    patches = grid.patches(picture, WHOLE_CELL * _SPAN, _SIZE) / 255.0
    squares, glare = _squares(patches)
    crossed = _crossed(patches)
    terms = np.column_stack([np.ones(len(glare)), grid.cells - grid.cells.mean(axis=0), glare])
    possible = [counts for counts in KEY_COUNTS if counts.total() == len(squares)]
    choices: list[Counter[Color] | None] = [*possible] or [None]
    readings = [_assign(squares, crossed, terms, counts) for counts in choices]
    return min(readings, key=lambda reading: reading.error)


def _offsets() -> Floats:
    """How far down and across each pixel of a patch lies from its middle, in steps of the grid."""
    return np.asarray((np.indices((_SIZE, _SIZE)) + 0.5) * _SPAN / _SIZE - _SPAN / 2)


def _faces(patches: Floats) -> Floats:
    """Each square's colour, around the symbol in its middle."""
    out = np.abs(_offsets()).max(axis=0)
    return np.asarray(np.median(patches[:, (out > _SYMBOL) & (out < _FACE)], axis=1))


def _crossed(patches: Floats) -> np.ndarray:
    """Whether each square has a light symbol, as an assassin has and a shadow has not."""
    middles = patches[:, np.abs(_offsets()).max(axis=0) < _SYMBOL].max(axis=2)
    faces = _faces(patches).max(axis=1)
    return np.asarray(np.quantile(middles, 0.9, axis=1) - faces > _CROSS * np.median(faces))


def _squares(patches: Floats) -> tuple[Floats, Floats]:
    """Each square's colour without its glare, and that glare, which the black lines show."""
    y, x = _offsets()
    faces = _faces(patches)
    crossings = [(x * across > 0.4) & (y * down > 0.4) for across in (-1, 1) for down in (-1, 1)]
    black = np.mean([np.quantile(patches[:, at], 0.25, axis=1) for at in crossings], axis=0)
    if np.median(black) > 0.85 * np.median(faces.max(axis=1)):
        # The lines of this key are not black.
        return faces, np.zeros(len(faces))
    glare = 0.9 * np.minimum(black, faces)
    return (faces - glare) / (1 - glare), glare.mean(axis=1) - glare.mean()


def _assign(
    squares: Floats, crossed: np.ndarray, terms: Floats, counts: Counter[Color] | None
) -> KeyColors:
    """Choose the colours, then learn the light and the inks from that choice, and choose again."""
    white = np.median(squares[np.argsort(-squares.min(axis=1))[:4]], axis=0)
    seen, inks = squares / np.maximum(white, 0.02), _INKS
    for _ in range(3):
        chosen = _choose(_distances(seen, inks), counts)
        seen = seen / _light(seen, inks[chosen], terms)
        inks = np.array(
            [np.median([ink, *seen[chosen == kind]], axis=0) for kind, ink in enumerate(_INKS)]
        )
    distances = _distances(seen, inks)
    chosen = _choose(distances, counts)
    own = distances[np.arange(len(chosen)), chosen]
    rivals = np.isin(range(len(_COLORS)), chosen) & (np.arange(len(_COLORS)) != chosen[:, None])
    other = np.where(rivals, distances, np.inf).min(axis=1)
    sure = (own * _CLEAR < other) & (own < _NEAR)
    # Inks that were learnt would fit any picture, so the printed ones judge the whole.
    error = _distances(seen, _INKS)[np.arange(len(chosen)), chosen].mean()
    colors = [_COLORS[kind] for kind in chosen]
    sure &= ~_doubted_assassins(seen, colors, sure)
    is_assassin, is_bystander = np.array(colors) == "assassin", np.array(colors) == "neutral"
    if not crossed[is_assassin].all():
        # The true one may lie under glare, where it passes for the oddest of the bystanders.
        sure &= ~is_assassin & (own != own[is_bystander].max(initial=-1))
    misfits = int((other < own).sum())
    return KeyColors(colors, sure.tolist(), misfits, float(error), _tint(inks, colors))


def _tint(inks: Floats, colors: list[Color]) -> float:
    """Any grid of cards can be sorted under a key's counts, but only a key's teams are coloured."""
    teams = [_COLORS.index(color) for color in {*colors} - {"neutral", "assassin"}]
    seen = inks[teams] - inks[_COLORS.index("neutral")]
    printed = _INKS[teams]
    printed -= printed.mean(axis=1, keepdims=True)
    return float(min((seen * printed).sum(axis=1) / (printed**2).sum(axis=1), default=0))


def _distances(seen: Floats, inks: Floats) -> Floats:
    gaps = seen[:, None] - inks
    brightness = gaps.mean(axis=2, keepdims=True)
    return np.asarray(np.linalg.norm(gaps - (1 - _BRIGHTNESS) * brightness, axis=2))


def _choose(distances: Floats, counts: Counter[Color] | None) -> np.ndarray:
    if counts is None:
        return np.asarray(distances.argmin(axis=1))
    slots = np.array([_COLORS.index(color) for color in counts.elements()])
    return np.asarray(slots[linear_sum_assignment(distances[:, slots] ** 2)[1]])


def _light(seen: Floats, expected: Floats, terms: Floats) -> Floats:
    """How much brighter than expected each square is, as a function of its place and its glare."""
    lit = expected.max(axis=1) > 0.5
    gains = np.log(seen.max(axis=1).clip(0.05) / expected.max(axis=1).clip(0.05))
    restraint = 0.02 * np.eye(terms.shape[1])
    slopes = np.linalg.solve(terms[lit].T @ terms[lit] + restraint, terms[lit].T @ gains[lit])
    return np.asarray(np.exp(terms @ slopes)[:, None])


def _doubted_assassins(seen: Floats, colors: list[Color], sure: np.ndarray) -> np.ndarray:
    """The assassins and their rivals, unless they are much the darkest and all else is sure."""
    assassins = np.array(colors) == "assassin"
    brightness = seen.max(axis=1)
    rivals = ~assassins & (brightness < 1.4 * brightness[assassins].max(initial=0))
    return np.asarray((assassins | rivals) & (rivals.any() or (~sure).sum() > 2))
