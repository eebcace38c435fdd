"""Placing the words of a picture on a grid, among clutter and covered cards."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from cluewise.photos.lattice import WHOLE_CELL, Grid, best_windows, grow, refitted
from cluewise.photos.picture import Floats, Pixels, lab, shares
from cluewise.photos.prints import Print

FEWEST_WORDS = 5
USUAL_SIDE = 5
_SIZES = list(product(range(3, 9), range(3, 9)))
# In steps of the grid: how far from its place a word may lie while the grid is sought, and after.
_TOLERANCE = 0.4
_FURTHEST = 0.7
# A grid is scored in words: each one counts 1. These are for its other cells, and for being 5 × 5.
_ANY_CELL, _COVERED, _BARE, _UNSEEN = -0.2, 0.4, -0.7, -2.0
_USUAL_BONUS = 2.0


def find_grid(picture: Pixels, prints: list[Print], axes: Floats) -> Grid | None:
    """The grid that accounts for the most words with the fewest gaps."""
    points = np.array([each.place(axes) for each in prints])
    weights = _likeness(prints, axes)
    height = float(np.median([each.main.height for each in prints]))
    lattices = [grow(points, *seed, _TOLERANCE) for seed in _seeds(points, axes, height)]
    if not lattices:
        return None
    tables = [each.table(weights[each.members] * (1 - 3 * each.errors**2)) for each in lattices]
    best = int(np.argmax([_promise(table) for table in tables]))
    _, left, top = next(best_windows(tables[best], USUAL_SIDE, USUAL_SIDE))
    wide = lattices[best].window(left, top, USUAL_SIDE, USUAL_SIDE).window(-3, -3, 11, 11)
    grid = _best_window(picture, wide, points, weights)
    cells, members, _ = _matched(grid, points, weights, _FURTHEST)
    if len(cells) < max(FEWEST_WORDS, len(grid.cells) / 5):
        return None
    return refitted(grid, grid.cells[cells], points[members])


def placed(grid: Grid, prints: list[Print], axes: Floats) -> list[tuple[Print | None, float]]:
    """For each cell, its print and how many steps from its place that lies."""
    points = np.array([each.place(axes) for each in prints])
    matches = zip(*_matched(grid, points, _likeness(prints, axes), _FURTHEST), strict=True)
    found = {int(cell): (prints[member], float(error)) for cell, member, error in matches}
    return [found.get(cell, (None, 0.0)) for cell in range(len(grid.cells))]


def _matched(
    grid: Grid, points: Floats, weights: Floats, furthest: float
) -> tuple[np.ndarray, np.ndarray, Floats]:
    """Cells, the points that go to them, and the distances between the two."""
    errors = cdist(grid.cells, grid.steps(points))
    gains = np.where(errors < furthest, weights * (1 - errors**2), 0)
    cells, members = linear_sum_assignment(gains, maximize=True)
    kept = gains[cells, members] > 0
    return cells[kept], members[kept], errors[cells, members][kept]


def _likeness(prints: list[Print], axes: Floats) -> Floats:
    """From 0 to 1: how like the other cards' print each is, in size, case and slope."""
    mains = [each.main for each in prints]
    heights = np.log([line.height for line in mains])
    capitals = np.array([line.text.in_capitals for line in mains])
    odd_size = np.abs(heights - np.median(heights)) > np.log(1.7)
    odd_case = ~capitals & (capitals.sum() >= min(15, len(mains) / 2))
    odd_slope = np.array([abs(line.axes[0] @ axes[0]) < 0.85 for line in mains])
    weak = np.array([line.text.mean < 0.8 for line in mains])
    return np.asarray(0.4 ** np.sum([odd_size, odd_case, odd_slope, weak], axis=0))


def _seeds(points: Floats, axes: Floats, height: float) -> Iterator[tuple[Floats, Floats, Floats]]:
    """Each word with the steps to its next neighbours, and with the steps that are usual."""
    gaps = points[None] - points[:, None]
    across = _next_steps(gaps, axes, spread=0.4, least=2 * height)
    down = _next_steps(gaps, axes[::-1], spread=0.6, least=1.5 * height)
    if across and down:
        usual = _usual(across), _usual(down)
        for place, point in enumerate(points):
            yield point, *usual
            if place in across and place in down:
                yield point, across[place], down[place]


def _next_steps(gaps: Floats, axes: Floats, spread: float, least: float) -> dict[int, Floats]:
    """From each point that has one, the step to the nearest point along the first axis."""
    ahead, aside = gaps @ axes[0], np.abs(gaps @ axes[1])
    costs = np.where((ahead > least) & (aside < spread * ahead), ahead + 2 * aside, np.inf)
    nearest = enumerate(costs.argmin(axis=1))
    return {point: gaps[point, other] for point, other in nearest if costs[point, other] < np.inf}


def _usual(steps: dict[int, Floats]) -> Floats:
    """A short step, since those that cross a covered card are double."""
    rows = np.array(list(steps.values()))
    lengths = np.linalg.norm(rows, axis=1)
    return np.asarray(np.median(rows[lengths <= 1.3 * np.quantile(lengths, 0.3)], axis=0))


def _promise(table: Floats) -> float:
    return max(next(best_windows(table + _ANY_CELL, side, side))[0] for side in range(3, 9))


def _best_window(picture: Pixels, wide: Grid, points: Floats, weights: Floats) -> Grid:
    cells, members, errors = _matched(wide, points, weights, 0.5)
    seen = (np.abs(shares(picture, wide.places) - 0.5) < 0.52).all(axis=1)
    gaps = np.where(seen, np.where(_holds_a_card(picture, wide), _COVERED, _BARE), _UNSEEN)
    # Only the usual size is widened for covered cards alone: a pile of them may lie beside it.
    usual, other = gaps.copy(), np.minimum(gaps, _ANY_CELL)
    usual[cells] = other[cells] = weights[members] * (1 - 2 * errors**2)
    choices = []
    for size in _SIZES:
        is_usual = size == (USUAL_SIDE, USUAL_SIDE)
        table = (usual if is_usual else other).reshape(wide.rows, wide.columns)
        score, left, top = next(best_windows(table, *size))
        choices.append((score + is_usual * _USUAL_BONUS, left, top, *size))
    return wide.window(*max(choices)[1:])


def _holds_a_card(picture: Pixels, grid: Grid) -> np.ndarray:
    """Whether each cell's middle differs from the table at its two sides."""
    patches = lab(grid.patches(picture, WHOLE_CELL - [0, 0.15], 20))
    sides = np.median(patches[:, :, [0, -1]], axis=1)
    middles = patches[:, 4:-4, 4:-4].reshape(len(patches), -1, 1, 3)
    differences = np.linalg.norm(middles - sides[:, None], axis=3).min(axis=2)
    return np.asarray((differences > 10).mean(axis=1) > 0.4)
