"""Finding a grid among scattered points: words on a table, or the squares of a key card."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike, NDArray

from cluewise.photos.picture import Floats, Pixels, cut_out, mapped, rectangle, shares
from cluewise.photos.reading import Point

Ints = NDArray[np.int64]

USUAL_SIDE = 5
# How many steps from its seed a lattice may reach.
REACH = 9
# How hard a fit is held to its seed's two steps, and to no perspective. It decides only while
# the points are few or in a line.
_RESTRAINT = np.diag([0.3, 0.3, 0.01, 0.3, 0.3, 0.01, 2.0, 2.0]) ** 2
_UNMOVED = np.eye(3).ravel()[:8]


@dataclass(frozen=True)
class Grid:
    """`matrix` takes a card's column and row to its place in the picture."""

    matrix: Floats
    columns: int
    rows: int

    @property
    def cells(self) -> Ints:
        """The column and row of each card, row by row."""
        return np.indices((self.rows, self.columns))[::-1].reshape(2, -1).T

    @property
    def places(self) -> Floats:
        return mapped(self.matrix, self.cells)

    @property
    def is_usual(self) -> bool:
        return self.columns == self.rows == USUAL_SIDE

    def points_in(self, picture: Pixels) -> list[Point]:
        """Where each card lies, as a reading gives it."""
        return [(x, y) for x, y in shares(picture, self.places).round(4).tolist()]

    def steps(self, points: ArrayLike) -> Floats:
        """Points of the picture as columns and rows."""
        return mapped(np.linalg.inv(self.matrix), points)

    def patches(self, picture: Pixels, part: Floats, size: int) -> Pixels:
        """The same part of each cell, given as an outline in steps from the cell's middle."""
        outlines = mapped(self.matrix, self.cells[:, None] + part)
        return np.array([cut_out(picture, outline, size, size) for outline in outlines])

    def matches(self, other: "Grid") -> bool:
        """Whether the two have the same cells in the same places."""
        alike = (self.columns, self.rows) == (other.columns, other.rows)
        return alike and bool(np.abs(self.steps(other.places) - self.cells).max() < 0.45)

    def window(self, left: int, top: int, columns: int, rows: int) -> "Grid":
        return Grid(self.matrix @ np.array([[1, 0, left], [0, 1, top], [0, 0, 1]]), columns, rows)


WHOLE_CELL = rectangle(-0.5, -0.5, 0.5, 0.5)


@dataclass(frozen=True)
class Lattice:
    """A wide grid about a seed, and the points that lie on it."""

    grid: Grid
    members: Ints
    points: Floats
    # Each member's column and row, and its distance from there in steps.
    cells: Ints
    errors: Floats

    def table(self, values: ArrayLike) -> Floats:
        """The members' values by row and column, with 0 where there is none."""
        table = np.zeros((self.grid.rows, self.grid.columns))
        table[self.cells[:, 1], self.cells[:, 0]] = values
        return table

    def window(self, left: int, top: int, columns: int, rows: int) -> Grid:
        """A part of it, refitted without the clutter beyond that part."""
        cells = self.cells - np.array([left, top], dtype=np.int64)
        inside = ((cells >= 0) & (cells < [columns, rows])).all(axis=1)
        part = self.grid.window(left, top, columns, rows)
        return refitted(part, cells[inside], self.points[inside])


def grow(points: Floats, seed: Floats, across: Floats, down: Floats, tolerance: float) -> Lattice:
    """Take in the points ever further from a seed, and refit the perspective each time."""
    frame = np.vstack([np.column_stack([across, down, seed]), [0, 0, 1]])
    local = mapped(np.linalg.inv(frame), points)
    matrix: Floats = np.eye(3)
    for reach in (1, 2, 3, 4, 5, REACH):
        steps = mapped(np.linalg.inv(matrix), local)
        cells = np.rint(steps).astype(np.int64)
        errors = np.linalg.norm(steps - cells, axis=1)
        near = np.flatnonzero((errors < tolerance) & (np.abs(cells).max(axis=1) <= reach))
        near = near[np.argsort(errors[near])]
        members = near[np.unique(cells[near] @ [1, 4 * REACH], return_index=True)[1]]
        if reach < REACH:
            matrix = _fit(cells[members], local[members])
    grid = Grid(frame @ matrix, 1, 1).window(-REACH, -REACH, 2 * REACH + 1, 2 * REACH + 1)
    return Lattice(grid, members, points[members], cells[members] + REACH, errors[members])


def refitted(grid: Grid, cells: Ints, points: Floats) -> Grid:
    """The grid that best takes these cells to these points."""
    return Grid(grid.matrix @ _fit(cells, grid.steps(points)), grid.columns, grid.rows)


def _fit(cells: Ints, points: Floats) -> Floats:
    """The homography, near to none at all, that takes cells to points: ridge regression."""
    terms = np.zeros((len(cells), 2, 8))
    terms[:, 0, 0:2] = terms[:, 1, 3:5] = cells
    terms[:, 0, 2] = terms[:, 1, 5] = 1
    terms[:, :, 6:] = -points[:, :, None] * cells[:, None, :]
    rows = terms.reshape(-1, 8)
    fitted = np.linalg.solve(
        rows.T @ rows + _RESTRAINT, rows.T @ points.ravel() + _RESTRAINT @ _UNMOVED
    )
    return np.append(fitted, 1).reshape(3, 3)


def best_windows(
    table: Floats, columns: int, rows: int, count: int = 1
) -> Iterator[tuple[float, int, int]]:
    """The sum, left column and top row of the windows whose sums are greatest."""
    sums = sliding_window_view(table, (rows, columns)).sum(axis=(2, 3))
    for place in np.argsort(-sums, axis=None)[:count]:
        top, left = divmod(int(place), sums.shape[1])
        yield float(sums[top, left]), left, top
