"""The lines of print in a picture, each read whichever way up it lies."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from cluewise.photos import ocr
from cluewise.photos.picture import Floats, Pixels, cut_out, homography, mapped, rectangle

_SEARCH_SIDE = 1152
# Lines that slope more, or are lower in pixels, are found again in a levelled, closer view.
_STEEPEST = np.radians(15)
_LOWEST = 15
# Two prints on each of 64 cards, and some clutter. It bounds the time spent on a page of text.
_MOST_LINES = 150
# A reading as good as this is not tried the other way up.
_CERTAIN = 0.97
# Capitals that still look like capitals when upside down.
_REVERSIBLE = set("HIMNOSWXZ0689 ")


@dataclass(frozen=True, eq=False)
class Line:
    """`outline` runs clockwise from the top left, for a reader to whom the line is upright."""

    outline: Floats
    text: ocr.Text
    # Of ink and paper, from 0 to 1.
    contrast: float

    @cached_property
    def middle(self) -> Floats:
        return np.asarray(self.outline.mean(axis=0))

    @cached_property
    def width(self) -> float:
        return float(np.linalg.norm(self.outline[1] - self.outline[0]))

    @cached_property
    def height(self) -> float:
        return float(np.linalg.norm(self.outline[3] - self.outline[0]))

    @cached_property
    def axes(self) -> Floats:
        """Unit rows: the way that the line reads, and the way down from it."""
        x, y = (self.outline[1] - self.outline[0]) / self.width
        return np.array([[x, y], [-y, x]])

    @property
    def is_word(self) -> bool:
        letters = sum(letter.isalpha() for letter in self.text.letters)
        return letters >= 2 and self.text.mean > 0.6

    @property
    def boldness(self) -> float:
        """Greater for a card's main print than for its small one."""
        return self.height * self.contrast

    def faces(self, other: "Line") -> bool:
        """Whether the two are the same way up."""
        return bool(self.axes[0] @ other.axes[0] > 0)

    def offset(self, other: "Line") -> Floats:
        """How far the other is to the right and below, in this line's heights."""
        return self.axes @ (other.middle - self.middle) / self.height

    def upside_down(self) -> "Line":
        return replace(self, outline=np.roll(self.outline, 2, axis=0))


def read_lines(picture: Pixels) -> list[Line]:
    outlines = _outlines(picture)
    heights = np.linalg.norm(outlines[:, 3] - outlines[:, 0], axis=1)
    tallest = outlines[np.argsort(-heights)[:_MOST_LINES]]
    return [_either_way_up(picture, outline) for outline in tallest]


def read_at(picture: Pixels, outline: Floats) -> Line:
    grey = cv2.cvtColor(cut_out(picture, outline, 96, 24), cv2.COLOR_RGB2GRAY)
    darkest, lightest = np.percentile(grey, (3, 97))
    text = ocr.read_line(ocr.straightened(picture, outline))
    return Line(outline, text, float((lightest - darkest) / max(lightest, 1)))


def _either_way_up(picture: Pixels, outline: Floats) -> Line:
    line = read_at(picture, outline)
    if line.text.weakest > _CERTAIN and len(set(line.text.letters) - _REVERSIBLE) > 2:
        return line
    turned = read_at(picture, np.roll(outline, 2, axis=0))
    return max(line, turned, key=lambda each: _legibility(each.text))


def _legibility(text: ocr.Text) -> float:
    """Print that is upside down reads as fewer letters, weaker ones, and digits."""
    letters = sum(letter.isalpha() for letter in text.letters)
    return (text.mean + text.weakest / 4) * letters / (len(text.letters.replace(" ", "")) + 0.5)


def _outlines(picture: Pixels) -> Floats:
    """Every line's outline, with its first side along the slope that most lines share."""
    outlines = ocr.find_lines(picture, _SEARCH_SIDE)
    if len(outlines) < 3:
        return outlines
    slope = _slope(outlines)
    outlines = _along(outlines, slope)
    height = np.median(np.linalg.norm(outlines[:, 3] - outlines[:, 0], axis=1))
    if abs(slope) < _STEEPEST and height * _SEARCH_SIDE / max(picture.shape) > _LOWEST:
        return outlines
    view = _view(outlines, slope, margin=6 * height)
    size = np.linalg.norm(view[[1, 3]] - view[0], axis=1)
    side = int(np.clip(size.max() * 1.5 * _LOWEST / height, _SEARCH_SIDE, 1.5 * _SEARCH_SIDE))
    columns, rows = np.maximum(size * side / size.max(), 1).astype(int)
    found = ocr.find_lines(cut_out(picture, view, columns, rows), side)
    return _along(mapped(homography(rectangle(0, 0, columns, rows), view), found), slope)


def _slope(outlines: Floats) -> float:
    """The angle near which the most long sides lie, within a quarter turn of level."""
    sides = (outlines[:, [1, 3]] - outlines[:, :1]) @ np.array([1, 1j])
    lengths = np.abs(sides)
    # Doubled, so that a line and its reverse agree.
    doubled = np.exp(2j * np.angle(sides[np.arange(len(sides)), lengths.argmax(axis=1)]))
    weights = np.minimum(lengths.max(axis=1) / np.maximum(lengths.min(axis=1), 1), 3) - 0.99
    agree = np.abs(doubled[:, None] - doubled) < 0.7
    return float(np.angle((agree[(agree @ weights).argmax()] * weights) @ doubled) / 2)


def _along(outlines: Floats, slope: float) -> Floats:
    sides = np.roll(outlines, -1, axis=1) - outlines
    ahead = sides @ [np.cos(slope), np.sin(slope)] / np.linalg.norm(sides, axis=2).clip(1e-6)
    order = (ahead.argmax(axis=1)[:, None] + np.arange(4)) % 4
    return np.take_along_axis(outlines, order[..., None], axis=1)


def _view(outlines: Floats, slope: float, margin: float) -> Floats:
    """The outline, at that slope, that holds all the others."""
    axes = np.array([[np.cos(slope), np.sin(slope)], [-np.sin(slope), np.cos(slope)]])
    level = outlines.reshape(-1, 2) @ axes.T
    return np.asarray(rectangle(*level.min(axis=0) - margin, *level.max(axis=0) + margin) @ axes)
