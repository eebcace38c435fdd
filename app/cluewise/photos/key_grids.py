"""The grids of like squares in a picture, any of which may be a key card."""

from collections.abc import Iterator

import cv2
import numpy as np

from cluewise.photos.lattice import USUAL_SIDE, Grid, Lattice, best_windows, grow
from cluewise.photos.picture import Floats, Pixels, mapped, rectangle, resized

_LEVELS = 12
_MOST_SQUARES, _MOST_LATTICES, _MOST_GRIDS = 600, 8, 14
_USUAL = (USUAL_SIDE, USUAL_SIDE)
_SIZES = (_USUAL, (5, 4), (4, 5), (4, 4), (6, 6))
# In steps of the grid.
_TOLERANCE = 0.2
# The share of its squares that must be found, for the usual grid and for another.
_FOUND_OF_USUAL, _FOUND_OF_OTHER = 0.45, 0.85
# A squarish patch: its least area in pixels, how much of its box it fills, and how long that is.
_LEAST_AREA, _LEAST_FILL, _MOST_OBLONG = 30, 0.72, 2.6


def find_grids(picture: Pixels, side: int, blur: float) -> list[tuple[Grid, int]]:
    """The fullest grids and how many squares each holds, with the picture at that size and blur."""
    squares = _squares(resized(picture, side), blur) * max(picture.shape[:2]) / side
    grids = sorted(_grids(squares), key=lambda pair: -pair[1] / len(pair[0].cells) ** 0.5)
    return grids[:_MOST_GRIDS]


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
        if _LEAST_AREA < area < mask.size / 16:
            (x, y), sides, _ = cv2.minAreaRect(contour)
            if area > _LEAST_FILL * sides[0] * sides[1] and max(sides) < _MOST_OBLONG * min(sides):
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
            is_usual = (columns, rows) == _USUAL
            count, share = (3, _FOUND_OF_USUAL) if is_usual else (1, _FOUND_OF_OTHER)
            for found, left, top in best_windows(lattice.table(1), columns, rows, count):
                if found < columns * rows * share:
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
    lattices.sort(key=lambda each: -next(best_windows(each.table(1), *_USUAL))[0])
    return lattices[:_MOST_LATTICES]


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
