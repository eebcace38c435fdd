"""Reading a board: find the print, place it on a grid, then read each card's word and face."""

from collections import Counter

import numpy as np

from cluewise.photos.faces import read_faces
from cluewise.photos.lattice import Grid
from cluewise.photos.layout import FEWEST_WORDS, find_layout, placed
from cluewise.photos.lines import Line, read_at, read_lines
from cluewise.photos.picture import Floats, Pixels, mapped, rectangle
from cluewise.photos.prints import Print, are_cardboard, pair_up, upright
from cluewise.photos.reading import Reading, SeenCard
from cluewise.photos.words import Word, look_again, read_word

# In steps of the grid: a word further than this from its place may be another place's.
_ASTRAY = 0.42
# The mean chance of a line's letters.
_LEGIBLE = 0.85


def read_board(picture: Pixels) -> Reading | None:
    lines = read_lines(picture)
    prints = pair_up(lines)
    if len(prints) < FEWEST_WORDS:
        return None
    axes = upright(prints)
    layout = find_layout(picture, prints, axes)
    if layout is None:
        return None
    grid = layout.grid
    lines = [part for line in lines for part in _cut_between_cards(picture, grid, line)]
    found, words = _read_cells(picture, grid, lines, axes)
    if not _looks_like_cards(words):
        return None
    faces = read_faces(picture, grid, found)
    repeats = Counter(word.letters for word in words if word)
    cards = (
        SeenCard(
            word=word.letters if word else None,
            color=face.color,
            sure=layout.settled
            and face.sure
            and (not word or (word.sure and repeats[word.letters] == 1)),
            place=place,
            revealed=face.revealed,
        )
        for word, face, place in zip(words, faces, grid.points_in(picture), strict=True)
    )
    return Reading(grid.columns, tuple(cards))


def _read_cells(
    picture: Pixels, grid: Grid, lines: list[Line], axes: Floats
) -> tuple[list[Print | None], list[Word | None]]:
    matches = placed(grid, pair_up(lines), axes)
    taken = [each for each, _ in matches if each]
    spare = [line for line in lines if not any(line in (each.main, each.echo) for each in taken)]
    height = np.median([np.ptp(grid.steps(each.main.outline[::3])[:, 1]) for each in taken])
    found: list[Print | None] = []
    words: list[Word | None] = []
    for cell, (each, error) in zip(grid.cells, matches, strict=True):
        settled = each is not None and error < _ASTRAY
        each = _upright_if_legible(picture, each, axes) if each else None
        if each is None and (line := look_again(picture, grid, cell, float(height))):
            each = Print(line)
        near = [line for line in spare if np.abs(grid.steps(line.middle) - cell).max() < 0.5]
        if each and are_cardboard(taken):
            # Only a screen wraps its words, so a line above this one is its echo.
            near = [line for line in near if abs(each.main.offset(line)[1]) < 0.5]
        word = read_word(picture, each, near) if each else None
        found.append(each)
        words.append(Word(word.letters, word.sure and settled) if word else None)
    return found, words


def _upright_if_legible(picture: Pixels, found: Print, axes: Floats) -> Print:
    """The model can read some words upside down, but it then misses their accents."""
    if found.echo or found.main.axes[0] @ axes[0] > 0:
        return found
    turned = read_at(picture, found.main.upside_down().outline)
    return Print(turned) if turned.is_word and turned.text.mean > _LEGIBLE else found


def _cut_between_cards(picture: Pixels, grid: Grid, line: Line) -> list[Line]:
    """On a narrow screen, long words that are side by side are found as one line."""
    steps = grid.steps(line.outline)
    (left, top), (right, bottom) = steps.min(axis=0), steps.max(axis=0)
    if not (1.2 < right - left < grid.columns + 0.5 and -0.5 < top < bottom < grid.rows):
        return [line]
    columns = range(round(left + 0.2), round(right - 0.2) + 1)
    parts = (rectangle(max(left, x - 0.48), top, min(right, x + 0.48), bottom) for x in columns)
    return [read_at(picture, mapped(grid.matrix, part)) for part in parts]


def _looks_like_cards(words: list[Word | None]) -> bool:
    """A page of prose or a table of figures has rows and columns too."""
    read = [word.letters for word in words if word]
    short = {text for text in read if text.count(" ") < 3 and not any(map(str.isdigit, text))}
    return len(short) >= max(FEWEST_WORDS, 0.6 * len(read))
