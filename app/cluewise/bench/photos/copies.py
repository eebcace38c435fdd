"""Worse copies of a picture, as a careless hand or a poor camera would make it."""

import io
from collections.abc import Callable

import numpy as np
from PIL import Image

from cluewise.photos.picture import Floats, cut_out, homography, mapped, rectangle

Spoiler = Callable[[Image.Image, np.random.Generator], Image.Image]


def turned(image: Image.Image, _: np.random.Generator) -> Image.Image:
    """A quarter turn clockwise, with no EXIF to tell of it."""
    return image.transpose(Image.Transpose.ROTATE_270)


def tilted(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    """Seen from a chair, so that the far side is 30% narrower, and askew by up to 20°."""
    whole = rectangle(0, 0, *image.size)
    seen = np.array([[-0.35, -0.35], [0.35, -0.35], [0.5, 0.4], [-0.5, 0.4]]) * image.size
    angle = np.radians(rng.uniform(-20, 20))
    seen = seen @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    seen -= seen.min(axis=0)
    width, height = seen.max(axis=0).astype(int)
    view = mapped(homography(seen, whole), rectangle(0, 0, width, height))
    framed = np.pad(np.asarray(image), ((2, 2), (2, 2), (0, 0)), constant_values=90)
    return Image.fromarray(cut_out(framed, view + 2, width, height))


def dimmed(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    """Under a weak yellow lamp on one side, with a sensor's noise."""
    lamp = np.linspace(0.25, 0.55, image.width)[:, None] * [1, 0.85, 0.6]
    return _picture(np.asarray(image) * lamp + rng.normal(0, 4, (image.height, image.width, 3)))


def glared(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    """With a lamp's reflection near the middle, which takes 80% of the contrast at its heart."""
    y, x = np.indices((image.height, image.width))
    middle = rng.uniform(0.35, 0.65, 2) * image.size
    spot = 0.8 * np.exp(-((np.hypot(x - middle[0], y - middle[1]) / (0.16 * max(image.size))) ** 2))
    return _picture(255 - (255 - np.asarray(image)) * (1 - spot[..., None]))


def shrunk(image: Image.Image, _: np.random.Generator) -> Image.Image:
    small = image.copy()
    small.thumbnail((640, 640))
    return small


def recompressed(image: Image.Image, _: np.random.Generator) -> Image.Image:
    small = image.copy()
    small.thumbnail((1280, 1280))
    return Image.open(io.BytesIO(as_jpeg(small, quality=15)))


COPIES: dict[str, Spoiler] = {
    spoil.__name__: spoil for spoil in (turned, tilted, dimmed, glared, shrunk, recompressed)
}


def as_jpeg(image: Image.Image, quality: int = 90) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return file.getvalue()


def _picture(values: Floats) -> Image.Image:
    return Image.fromarray(values.clip(0, 255).astype(np.uint8))
