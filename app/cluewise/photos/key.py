"""Finding a key card's grid of squares, and reading it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from cluewise.errors import BadInput
from cluewise.photos.key_colors import KeyColors, read_colors
from cluewise.photos.lattice import Grid, Lattice, best_windows, grow
from cluewise.photos.picture import (
    Floats,
    Pixels,
    cut_out,
    homography,
    mapped,
    rectangle,
    resized,
    shares,
)
from cluewise.photos.reading import Point, Reading, SeenCard

# The longest side and the blur of each search. The later ones are for a small key, and for noise.
_SEARCHES = ((640, 0.8), (1400, 1.0), (900, 1.8))
_LEVELS = 12
_MOST_SQUARES = 600
_SIZES = ((5, 5), (5, 4), (4, 5), (4, 4), (6, 6))
# In steps of the grid.
_TOLERANCE = 0.2
# A grid is a key if this share of its squares is found, and their colours err by no more.
_FEWEST_FOUND, _WORST_ERROR = 0.45, 0.36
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
        unusual = (self.grid.columns, self.grid.rows) != (5, 5)
        misfit = 1.5 * self.colors.misfits + 15 * self.colors.error
        return self.found - (3 if unusual else 0.3) * missing - misfit - 3 * unusual

    @property
    def is_a_key(self) -> bool:
        fits = _looks_printed(self.colors) and self.colors.misfits <= 3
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
    settled = not rivals or rivals[0].score < best.score - 2
    # A smaller grid may be a part of the usual one.
    settled &= len(best.grid.cells) == 25 or (best.found == 20 and not best.colors.misfits)
    return _reading(picture, best.grid, best.colors, settled and best.colors.misfits < 2)


def read_marked_key(picture: Pixels, corners: Sequence[Point]) -> Reading:
    """Read within four corners, in any order, of the squares or of the whole card."""
    outline = _clockwise(np.array(corners) * picture.shape[1::-1])
    side, margin = 400, 50
    frame = homography(rectangle(margin, margin, side - margin, side - margin), outline)
    view = mapped(frame, rectangle(0, 0, side, side))
    if ranked := _search(cut_out(picture, view, side, side)):
        grid = Grid(frame @ ranked[0].grid.matrix, ranked[0].grid.columns, ranked[0].grid.rows)
    else:
        grid = Grid(homography(rectangle(-0.5, -0.5, 4.5, 4.5), outline), 5, 5)
    colors = read_colors(picture, grid)
    return _reading(picture, grid, colors, colors.misfits < 2 and _looks_printed(colors))


def _reading(picture: Pixels, grid: Grid, colors: KeyColors, settled: bool) -> Reading:
    places = shares(picture, grid.places).round(4).tolist()
    cards = (
        SeenCard(None, color, sure and settled, (x, y))
        for color, sure, (x, y) in zip(colors.colors, colors.sure, places, strict=True)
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
        squares = _squares(resized(picture, side), blur) * max(picture.shape[:2]) / side
        grids = sorted(_grids(squares), key=lambda pair: -pair[1] / len(pair[0].cells) ** 0.5)
        candidates = [_Candidate(*pair, read_colors(picture, pair[0])) for pair in grids[:14]]
        ranked += [each for each in candidates if each.is_a_key]
        ranked.sort(key=lambda each: -each.score)
        if ranked and ranked[0].found >= 22 and not ranked[0].colors.misfits:
            break
    return ranked


def _squares(picture: Pixels, blur: float) -> Floats:
    """The x, y and side of each patch that is squarish at some level of brightness or of tint."""
    smooth = cv2.GaussianBlur(picture, (0, 0), blur)
    _, red, yellow = cv2.split(cv2.cvtColor(smooth, cv2.COLOR_RGB2Lab))
    brightness = np.maximum.reduce(cv2.split(smooth))
    # Against its surroundings, so that glare and shade move no square out of the levels.
    local = cv2.addWeighted(brightness, 1, cv2.blur(brightness, (41, 41)), -1, 128)
    found = [
        square
        for channel in (brightness, local, red, yellow)
        for level in _levels(channel)
        for square in _squarish((channel > level).astype(np.uint8))
    ]
    return _distinct(np.array(found).reshape(-1, 3))


def _levels(channel: np.ndarray) -> Floats:
    lowest, highest = np.percentile(channel[::4, ::4], (0.2, 99.8))
    return np.asarray(np.linspace(lowest, highest, _LEVELS + 2)[1:-1])


def _squarish(mask: np.ndarray) -> Iterator[tuple[float, float, float]]:
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        area = cv2.contourArea(contour)
        if 30 < area < mask.size / 16:
            (x, y), sides, _ = cv2.minAreaRect(contour)
            if area > 0.72 * sides[0] * sides[1] and max(sides) < 2.6 * min(sides):
                yield x, y, area**0.5


def _distinct(squares: Floats) -> Floats:
    """One square for each that was found at two levels or more, those found most often first."""
    squares = squares[np.argsort(-squares[:, 2])]
    groups = []
    while len(squares):
        x, y, side = squares[0]
        near = np.hypot(squares[:, 0] - x, squares[:, 1] - y) < 0.2 * side
        same = near & (squares[:, 2] > 0.7 * side)
        groups.append(squares[same])
        squares = squares[~same]
    often = sorted((group for group in groups if len(group) > 1), key=len, reverse=True)
    return np.array([np.median(group, axis=0) for group in often[:_MOST_SQUARES]]).reshape(-1, 3)


def _grids(squares: Floats) -> Iterator[tuple[Grid, int]]:
    """Each well-filled window of each lattice of like squares, and how many squares it holds."""
    seen: list[Grid] = []
    for lattice in _lattices(squares):
        for columns, rows in _SIZES:
            count = 3 if (columns, rows) == (5, 5) else 1
            for found, left, top in best_windows(lattice.table(1), columns, rows, count):
                if found < columns * rows * (_FEWEST_FOUND if count > 1 else 0.85):
                    continue
                grid = _from_top_left(lattice.window(left, top, columns, rows))
                if _is_square(grid) and not any(map(grid.matches, seen)):
                    seen.append(grid)
                    yield grid, int(found)


def _lattices(squares: Floats) -> list[Lattice]:
    """Those that grow from a square and its two nearest neighbours, the fullest first."""
    lattices = []
    grown = np.zeros(len(squares))
    for seed, (*middle, side) in enumerate(squares):
        like = np.flatnonzero(np.abs(np.log(squares[:, 2] / side)) < 0.45)
        points = squares[like, :2]
        if grown[seed] < 3 and (steps := _first_steps(points - middle, side)):
            lattice = grow(points, np.array(middle), *steps, _TOLERANCE)
            if len(lattice.members) >= 11:
                grown[like[lattice.members]] += 1
                lattices.append(lattice)
    return sorted(lattices, key=lambda each: -next(best_windows(each.table(1), 5, 5))[0])[:8]


def _first_steps(gaps: Floats, side: float) -> tuple[Floats, Floats] | None:
    lengths = np.linalg.norm(gaps, axis=1)
    near = [at for at in np.argsort(lengths)[:8] if 0.7 * side < lengths[at] < 2.6 * side]
    for other in near[1:]:
        if abs(gaps[near[0]] @ gaps[other]) < 0.55 * lengths[near[0]] * lengths[other]:
            return gaps[near[0]], gaps[other]
    return None


def _is_square(grid: Grid) -> bool:
    """Whether a square card could look so, and the grid does not run along its diagonals."""
    across, down = _directions(grid)
    return bool(abs(across @ down) < 0.6)


def _directions(grid: Grid) -> Floats:
    corners = mapped(grid.matrix, rectangle(0, 0, grid.columns - 1, grid.rows - 1))
    sides = corners[[1, 3]] - corners[0] + corners[2] - corners[[3, 1]]
    return np.asarray(sides / np.linalg.norm(sides, axis=1, keepdims=True))


def _from_top_left(grid: Grid) -> Grid:
    """The same grid, with its rows running rightwards and its columns down the picture."""
    across, down = _directions(grid)
    if abs(across[0]) + abs(down[1]) < abs(across[1]) + abs(down[0]):
        grid, across, down = Grid(grid.matrix[:, [1, 0, 2]], grid.rows, grid.columns), down, across
    flip_x, flip_y = across[0] < 0, down[1] < 0
    flips = [
        [1 - 2 * flip_x, 0, flip_x * (grid.columns - 1)],
        [0, 1 - 2 * flip_y, flip_y * (grid.rows - 1)],
        [0, 0, 1],
    ]
    return Grid(grid.matrix @ np.array(flips), grid.columns, grid.rows)
