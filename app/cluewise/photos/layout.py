"""Placing the words of a picture on a grid, among clutter and covered cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from cluewise.photos.lattice import USUAL_SIDE, WHOLE_CELL, Grid, best_windows, grow, refitted
from cluewise.photos.picture import Floats, Pixels, lab, resized, shares
from cluewise.photos.prints import Print

FEWEST_WORDS = 5
_SIZES = list(product(range(3, 9), range(3, 9)))
# In steps of the grid: how far from its place a word may lie while the grid is sought, and after.
_TOLERANCE = 0.4
_FURTHEST = 0.7
# A grid is scored in words: each one counts 1. These are for its other cells, and for being 5 × 5.
_ANY_CELL, _COVERED, _BARE, _UNSEEN = -0.2, 0.4, -0.7, -2.0
_USUAL_BONUS = 2.0
_CLEAR_LEAD = 1.0
_MOST_LATTICES = 6
# With fewer words than this, no two may be next to each other, so half steps are tried too.
_SPARSE = 16
# So many words leave every second column or row bare in under 1 game in 100.
_NO_CHANCE = 9
_PATCH_SOURCE = 320


@dataclass(frozen=True)
class Layout:
    grid: Grid
    # False if another grid fits almost as well, so that every card may be out of its place.
    settled: bool


def find_layout(picture: Pixels, prints: list[Print], axes: Floats) -> Layout | None:
    """The grid that accounts for the most words and covered cards, with the fewest gaps."""
    points = np.array([each.place(axes) for each in prints])
    weights = _likeness(prints, axes)
    height = float(np.median([each.main.height for each in prints]))
    # Averaged down once, since a patch is cut out for each of hundreds of cells.
    small = resized(picture, _PATCH_SOURCE)
    lattices = _lattices(points, weights, axes, height)
    slack = _slack(lattices, points, weights)
    windows = [
        window
        for wide in lattices
        for window in _windows(wide, _gaps(small, picture, wide), points, weights, slack)
    ]
    if not windows:
        return None
    score, grid = max(windows, key=lambda window: window[0])
    cells, members, _ = _matched(grid, points, weights, _FURTHEST)
    if len(cells) < max(FEWEST_WORDS, len(grid.cells) / 5):
        return None
    close = any(other > score - _CLEAR_LEAD and not rival.matches(grid) for other, rival in windows)
    odd = not grid.is_usual and len(cells) < 0.7 * len(grid.cells)
    return Layout(refitted(grid, grid.cells[cells], points[members]), not close and not odd)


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
    return np.asarray(0.3 ** np.sum([odd_size, odd_case, odd_slope, weak], axis=0))


def _seeds(points: Floats, axes: Floats, height: float) -> Iterator[tuple[Floats, Floats, Floats]]:
    """Each word with the steps to its next neighbours, and with the steps that are usual."""
    gaps = points[None] - points[:, None]
    across = _next_steps(gaps, axes, spread=0.4, least=2 * height)
    down = _next_steps(gaps, axes[::-1], spread=0.6, least=1.5 * height)
    if across and down:
        usual = _usual(across), _usual(down)
        parts = (1, 2) if len(points) < _SPARSE else (1,)
        for place, point in enumerate(points):
            yield from ((point, usual[0] / x, usual[1] / y) for x in parts for y in parts)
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


def _lattices(points: Floats, weights: Floats, axes: Floats, height: float) -> list[Grid]:
    """Wide grids about the most promising 5 × 5 windows, the best first."""
    cores = []
    for seed in _seeds(points, axes, height):
        lattice = grow(points, *seed, _TOLERANCE)
        table = lattice.table(weights[lattice.members] * (1 - 3 * lattice.errors**2))
        score, left, top = next(best_windows(table, USUAL_SIDE, USUAL_SIDE))
        cores.append((score, lattice.window(left, top, USUAL_SIDE, USUAL_SIDE)))
    cores.sort(key=lambda core: -core[0])
    kept: list[Grid] = []
    for score, core in cores:
        if score > 0.7 * cores[0][0] and not any(map(core.matches, kept)):
            kept.append(core)
    return [core.window(-3, -3, 11, 11) for core in kept[:_MOST_LATTICES]]


def _slack(lattices: list[Grid], points: Floats, weights: Floats) -> float:
    """How far off its place a word can be a card. A screen's grid is exact, and a table's is not.

    The best fit speaks for all, or a lattice that bends to take in clutter would excuse itself.
    """
    errors = [_matched(wide, points, weights, 0.5)[2] for wide in lattices]
    least = min((np.median(each) for each in errors if len(each)), default=1)
    return float(np.clip(6 * least, 0.2, 0.7))


def _windows(
    wide: Grid, gaps: Floats, points: Floats, weights: Floats, slack: float
) -> Iterator[tuple[float, Grid]]:
    """The best windows of each size, with their scores."""
    cells, members, errors = _matched(wide, points, weights, 0.5)
    if not len(cells) or _is_too_fine(wide.cells[cells]):
        return
    values = weights[members] * (1 - (errors / slack) ** 2).clip(0)
    # Only the usual size is widened for covered cards alone: a pile of them may lie beside it.
    usual, other = gaps.copy(), np.minimum(gaps, _ANY_CELL)
    usual[cells] = np.maximum(1.4 * values - 0.4, gaps[cells])
    other[cells] = 1.4 * values - 0.4
    for size in _SIZES:
        is_usual = size == (USUAL_SIDE, USUAL_SIDE)
        table = (usual if is_usual else other).reshape(wide.rows, wide.columns)
        for score, left, top in best_windows(table, *size, count=2):
            yield score + is_usual * _USUAL_BONUS, wide.window(left, top, *size)


def _is_too_fine(worded: np.ndarray) -> bool:
    """At half its steps, a board of three columns would pass for five, two of them covered."""
    return len(worded) >= _NO_CHANCE and not np.ptp(worded % 2, axis=0).all()


def _gaps(small: Pixels, picture: Pixels, wide: Grid) -> Floats:
    """What each cell is worth without a word. A card differs from the table at its corners."""
    scale = len(small) / len(picture)
    grid = Grid(np.diag([scale, scale, 1]) @ wide.matrix, wide.columns, wide.rows)
    patches = lab(grid.patches(small, WHOLE_CELL - [0, 0.17], 16))
    corners = np.median(patches[:, [0, 0, -1, -1], [0, -1, 0, -1]], axis=1)
    core = np.abs(wide.cells - wide.cells.mean(axis=0)).max(axis=1) <= 2
    middles = patches[:, 3:-3, 3:-3].reshape(len(patches), -1, 3)
    from_near = np.linalg.norm(middles - corners[:, None], axis=2)
    from_usual = np.linalg.norm(middles - np.median(corners[core], axis=0), axis=2)
    holds_a_card = (np.minimum(from_near, from_usual) > 10).mean(axis=1) > 0.4
    seen = (np.abs(shares(picture, wide.places) - 0.5) < 0.52).all(axis=1)
    return np.where(seen, np.where(holds_a_card, _COVERED, _BARE), _UNSEEN)
