"""Opening a picture, and cutting parts out of it."""

import io
import warnings
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from cluewise.errors import BadInput, TooLarge
from cluewise.photos.reading import MOST_BYTES, MOST_MEGAPIXELS, TOO_MANY_BYTES

# Rows by columns by red, green and blue.
Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]

# More detail than this reads no better.
_LONGEST_SIDE = 2400
_SHORTEST_SIDE = 32
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")


def open_picture(data: bytes) -> Pixels:
    """The picture as it is meant to be seen: after its EXIF turn, and on white if transparent."""
    if len(data) > MOST_BYTES:
        raise TooLarge(TOO_MANY_BYTES, field="image")
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            _check_size(*image.size)
            return _pixels(image)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise BadInput(
            "This is not a whole JPEG, PNG, WebP or HEIC picture. Choose another file.",
            code="bad_image",
            field="image",
        ) from None


def _check_size(width: int, height: int) -> None:
    # Cameras that are sold as 50 megapixels make 50.3.
    if round(width * height / 1e6) > MOST_MEGAPIXELS:
        raise _too_many_pixels()
    if min(width, height) < _SHORTEST_SIDE * max(1, max(width, height) / _LONGEST_SIDE):
        raise BadInput(
            f"At {width} × {height} pixels, the picture can show no board. Send a larger one.",
            code="bad_image",
            field="image",
        )


def _too_many_pixels() -> BadInput:
    message = f"The picture is over {MOST_MEGAPIXELS} megapixels. Send a smaller copy."
    return BadInput(message, code="too_large", field="image")


def _pixels(image: Image.Image) -> Pixels:
    # A large JPEG decodes several times as fast at half its size.
    image.draft("RGB", (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    pixels = np.asarray(image.convert("RGB"))
    return resized(pixels, min(_LONGEST_SIDE, max(image.size)))


def resized(picture: Pixels, longest_side: float) -> Pixels:
    scale = longest_side / max(picture.shape[:2])
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(picture, size, interpolation=method))


def rectangle(left: float, top: float, right: float, bottom: float) -> Floats:
    """Its corners, clockwise from the top left, which is the order of every outline here."""
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], dtype=float)


def homography(outline: Floats, onto: Floats) -> Floats:
    """The 3 × 3 matrix that takes one outline onto another."""
    return np.asarray(cv2.getPerspectiveTransform(outline.astype("f4"), onto.astype("f4")))


def mapped(matrix: Floats, points: ArrayLike) -> Floats:
    """Where a homography takes points, whose last axis is x and y."""
    moved = np.asarray(points) @ matrix[:, :2].T + matrix[:, 2]
    # A point beyond the horizon goes far away, and not to the other side.
    return np.asarray(moved[..., :2] / np.maximum(moved[..., 2:], 1e-6))


def cut_out(picture: Pixels, outline: Floats, width: int, height: int) -> Pixels:
    """What lies within four corners, straightened."""
    # Warping skips pixels, so a large part is cut out large and then averaged down.
    extra = int(np.clip(np.linalg.norm(outline[3] - outline[0]) / height + 0.5, 1, 4))
    size = (width * extra, height * extra)
    matrix = homography(outline, rectangle(0, 0, *size) - 0.5)
    part = cv2.warpPerspective(
        picture, matrix, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(cv2.resize(part, (width, height), interpolation=cv2.INTER_AREA))


def shares(picture: Pixels, points: Floats) -> Floats:
    """Points as shares of the picture's width and height."""
    return np.asarray(points / picture.shape[1::-1])


def lab(colors: ArrayLike) -> Floats:
    """RGB from 0 to 255 as CIELAB: lightness from 0 to 100, green to red, and blue to yellow."""
    rgb = np.clip(np.asarray(colors, dtype=np.float32) / 255, 0, 1)
    return cv2.cvtColor(rgb.reshape(1, -1, 3), cv2.COLOR_RGB2Lab).reshape(rgb.shape).astype(float)
