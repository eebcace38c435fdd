"""Reading a key card: which of a picture's grids it is, and how sure that makes its colours."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from cluewise.errors import BadInput
from cluewise.photos.key_colors import KeyColors, read_colors
from cluewise.photos.key_grids import find_grids
from cluewise.photos.lattice import USUAL_SIDE, Grid
from cluewise.photos.picture import Floats, Pixels, cut_out, homography, mapped, rectangle
from cluewise.photos.reading import Point, Reading, SeenCard

# The longest side and the blur of each search. The later ones are for a small key, and for noise.
_SEARCHES = ((640, 0.8), (1400, 1.0), (900, 1.8))
# The search stops at a grid with this many squares found, and none of the wrong colour.
_ENOUGH_FOUND = 22
# In squares: how far the best grid must lead the next to be sure.
_CLEAR_LEAD = 2
# How many squares may look like another colour: in a key, and in one that is sure.
_MOST_MISFITS, _MOST_MISFITS_IF_SURE = 3, 1
# How far a key's squares may lie from the printed colours, on average.
_WORST_ERROR = 0.36
# Photos of key cards have a tint near 1, and those of boards under 0.5.
_LEAST_TINT = 0.6


@dataclass(frozen=True)
class _Candidate:
    grid: Grid
    found: int
    colors: KeyColors

    @property
    def score(self) -> float:
        """In squares found. One that is missing or of the wrong colour counts against it."""
        missing = len(self.grid.cells) - self.found
        unusual = not self.grid.is_usual
        misfit = 1.5 * self.colors.misfits + 15 * self.colors.error
        return self.found - (3 if unusual else 0.3) * missing - misfit - 3 * unusual

    @property
    def is_a_key(self) -> bool:
        fits = _looks_printed(self.colors) and self.colors.misfits <= _MOST_MISFITS
        return fits and {"neutral"} < set(self.colors.colors)


def _looks_printed(colors: KeyColors) -> bool:
    return colors.error < _WORST_ERROR and colors.tint > _LEAST_TINT


def read_key(picture: Pixels) -> Reading | None:
    ranked = _search(picture)
    if not ranked:
        return None
    best = ranked[0]
    # With a row unseen, the grid may lie one step from where it was taken to be.
    rivals = [each for each in ranked[1:] if not each.grid.matches(best.grid)]
    settled = not rivals or rivals[0].score < best.score - _CLEAR_LEAD
    # A smaller grid may be a part of the usual one.
    settled &= best.grid.is_usual or (best.found == 20 and not best.colors.misfits)
    return _reading(picture, best.grid, best.colors, settled)


def read_marked_key(picture: Pixels, corners: Sequence[Point]) -> Reading:
    """Read within four corners, in any order, of the squares or of the whole card."""
    outline = _clockwise(np.array(corners) * picture.shape[1::-1])
    side, margin = 400, 50
    frame = homography(rectangle(margin, margin, side - margin, side - margin), outline)
    view = mapped(frame, rectangle(0, 0, side, side))
    if ranked := _search(cut_out(picture, view, side, side)):
        grid = Grid(frame @ ranked[0].grid.matrix, ranked[0].grid.columns, ranked[0].grid.rows)
    else:
        edges = rectangle(0, 0, USUAL_SIDE, USUAL_SIDE) - 0.5
        grid = Grid(homography(edges, outline), USUAL_SIDE, USUAL_SIDE)
    colors = read_colors(picture, grid)
    return _reading(picture, grid, colors, _looks_printed(colors))


def _reading(picture: Pixels, grid: Grid, colors: KeyColors, settled: bool) -> Reading:
    settled &= colors.misfits <= _MOST_MISFITS_IF_SURE
    cards = (
        SeenCard(None, color, sure and settled, place)
        for color, sure, place in zip(
            colors.colors, colors.sure, grid.points_in(picture), strict=True
        )
    )
    return Reading(grid.columns, tuple(cards))


def _clockwise(corners: Floats) -> Floats:
    x, y = (corners - corners.mean(axis=0)).T
    outline = corners[np.argsort(np.arctan2(y, x))]
    if not cv2.isContourConvex(outline.astype("f4")) or cv2.contourArea(outline.astype("f4")) < 400:
        raise BadInput(
            "These are not the four corners of a card. Mark them again.", field="corners"
        )
    sides = np.roll(outline, -1, axis=0) - outline
    return np.roll(outline, -int((sides[:, 0] / np.linalg.norm(sides, axis=1)).argmax()), axis=0)


def _search(picture: Pixels) -> list[_Candidate]:
    """The grids that may be a key, the best first."""
    ranked: list[_Candidate] = []
    for side, blur in _SEARCHES:
        grids = find_grids(picture, side, blur)
        candidates = [_Candidate(grid, found, read_colors(picture, grid)) for grid, found in grids]
        ranked += [each for each in candidates if each.is_a_key]
        ranked.sort(key=lambda each: -each.score)
        if ranked and ranked[0].found >= _ENOUGH_FOUND and not ranked[0].colors.misfits:
            break
    return ranked
