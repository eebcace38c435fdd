"""The colours on a board: a screenshot's key, and the tiles that cover cards."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from cluewise.codenames.board import Color
from cluewise.photos.key_colors import KEY_COUNTS
from cluewise.photos.lattice import Grid
from cluewise.photos.lines import Line
from cluewise.photos.picture import Floats, Pixels, cut_out, lab, rectangle
from cluewise.photos.prints import Print, are_cardboard

# In steps from a card's word. Its face is seen above the word, which may have a label of its own.
_FACE = rectangle(-0.25, -0.36, 0.25, -0.24)
_TILE = rectangle(-0.34, -0.38, 0.34, 0.08)
_TEAMS: tuple[Color, ...] = ("red", "blue", "green")
# In CIELAB units: a screen draws like faces this much alike, and the assassin this much darker.
_SAME, _DARKER = 3.0, 7.0
# The least chroma at which a face is a team's, and at which print is.
_FACE_CHROMA, _INK_CHROMA = 11, 25
# The share of a tile that is of its team's colour: at the least, and for it to be sure.
_TILE_SHARE, _SURE_TILE_SHARE = 0.35, 0.5


@dataclass(frozen=True)
class Face:
    color: Color | None = None
    sure: bool = True
    revealed: bool = False


def read_faces(picture: Pixels, grid: Grid, prints: list[Print | None]) -> list[Face]:
    """`prints` has each cell's word, or None where the card is covered or unread."""
    worded = {cell: each for cell, each in enumerate(prints) if each}
    colors = np.array([_paper_and_ink(picture, each.main) for each in worded.values()])
    papers, inks = colors.swapaxes(0, 1)
    faces = lab(np.median(grid.patches(picture, _FACE, 12), axis=(1, 2)))[list(worded)]
    is_cardboard = are_cardboard(worded.values())
    on_screen = not is_cardboard and _spread(lab(papers)) < 1 and _spread(faces) < _SAME
    # A card's label is white, so its colour in a photo is that of the light.
    light = np.ones(3) if on_screen else np.maximum(np.median(papers, axis=0), 20) / 235
    tiles = lab(grid.patches(picture, _TILE, 16) / light)
    found = {cell: Face() if each else _tile(tiles[cell]) for cell, each in enumerate(prints)}
    if not is_cardboard:
        covers = [face.color for cell, face in found.items() if cell not in worded]
        found.update(zip(worded, _shown(faces, lab(inks), covers, on_screen), strict=True))
    return list(found.values())


def _shown(faces: Floats, inks: Floats, tiles: list[Color | None], on_screen: bool) -> list[Face]:
    """What the cards whose words are seen tell of the key."""
    by_face, by_ink = _teams(faces), _teams(inks, least=_INK_CHROMA)
    colors = [face or ink for face, ink in zip(by_face, by_ink, strict=True)]
    plain = np.array([color is None for color in colors])
    if not plain.any():
        return [Face()] * len(faces)
    # The face of a card that nobody has touched, or of a bystander.
    usual = _commonest(faces[[face is None for face in by_face]])
    dark = plain & (faces[:, 0] < usual[0] - min(_DARKER, usual[0] / 3))
    unusual = np.linalg.norm(faces[:, 1:] - usual[1:], axis=1) > 2 * _SAME
    greyer = np.hypot(faces[:, 1], faces[:, 2]) < np.hypot(*usual[1:]) + _SAME
    dark &= greyer | (faces[:, 0] < 0.6 * usual[0])
    key: list[Color] = [
        color or ("assassin" if is_dark else "neutral")
        for color, is_dark in zip(colors, dark, strict=True)
    ]
    touched = np.array([face is not None for face in by_face]) | unusual
    counts = Counter([*key, *tiles])
    # Warm light makes a photo's cards red, and cold light blue, but never some of each.
    is_drawn = on_screen or "green" in colors or {"red", "blue"} <= set(colors)
    if is_drawn and not plain.all() and _is_a_key(counts):
        # Where the key is in the ink, a coloured face is a card that was touched.
        in_ink = sum(face is None for face in by_face) - plain.sum() >= 2
        sure = counts in KEY_COUNTS
        return [
            Face(color, sure, bool(in_ink and was_touched))
            for color, was_touched in zip(key, touched, strict=True)
        ]
    return [
        Face(color, color in _TEAMS, revealed=True) if on_screen and was_touched else Face()
        for color, was_touched in zip(key, touched | dark, strict=True)
    ]


def _is_a_key(counts: Counter[Color | None]) -> bool:
    """Whether these are a spymaster's colours, and not those of a guesser's touched cards."""
    red, blue, green = (counts[team] / counts.total() for team in _TEAMS)
    least = 0.24 if 0 < counts["assassin"] <= counts.total() / 6 else 0.32
    return (least <= min(red, blue) <= max(red, blue) < 0.5) or (
        green >= least and not red + blue and counts["assassin"] > 0
    )


def _tile(patch: Floats) -> Face:
    """A cell with no word: a covered card if it is clearly coloured, or else a doubt."""
    pixels = patch.reshape(-1, 3)
    teams = Counter(_teams(pixels))
    team = max(_TEAMS, key=lambda each: teams[each])
    if teams[team] > _TILE_SHARE * len(pixels):
        return Face(team, sure=teams[team] > _SURE_TILE_SHARE * len(pixels), revealed=True)
    darkest, middle, lightest = np.percentile(pixels[:, 0], (5, 50, 95))
    # A tile has a figure on it, which a card under glare has not.
    if lightest - darkest > 20:
        return Face("assassin" if middle < 30 else "neutral", sure=False, revealed=True)
    return Face(sure=False)


def _teams(colors: Floats, least: float = _FACE_CHROMA) -> list[Color | None]:
    """The team of each CIELAB colour. Orange is red, but beige, its paler kin, is nobody's."""
    chroma = np.hypot(colors[:, 1], colors[:, 2])
    hue = np.degrees(np.arctan2(colors[:, 2], colors[:, 1])) % 360
    red = (hue > 335) | (hue < 45) | ((hue < 66) & (chroma > 45))
    kinds = np.select([chroma < least, red, hue > 190, hue > 115], [3, 0, 1, 2], 3)
    return [(*_TEAMS, None)[kind] for kind in kinds]


def _paper_and_ink(picture: Pixels, line: Line) -> Floats:
    pixels = cut_out(picture, line.outline, 128, 32).reshape(-1, 3).astype(float)
    paper = np.median(pixels, axis=0)
    inkiest = np.argsort(-np.linalg.norm(pixels - paper, axis=1))[: len(pixels) // 12]
    return np.array([paper, np.median(pixels[inkiest], axis=0)])


def _commonest(colors: Floats) -> Floats:
    apart = np.linalg.norm(colors[:, None] - colors, axis=2)
    return np.asarray(colors[np.minimum(apart, 2 * _SAME).sum(axis=1).argmin()])


def _spread(colors: Floats) -> float:
    """How far from the commonest colour the nearest third of the others reach."""
    return float(np.quantile(np.linalg.norm(colors - _commonest(colors), axis=1), 1 / 3))
