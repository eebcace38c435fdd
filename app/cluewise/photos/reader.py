"""The way in: a picture's bytes to its cards. Importing this loads OpenCV, so do it late."""

import threading
from collections.abc import Sequence

from cluewise.errors import BadInput
from cluewise.photos.board import read_board
from cluewise.photos.key import read_key, read_marked_key
from cluewise.photos.picture import Pixels, open_picture
from cluewise.photos.reading import Kind, Point, Reading

_NOT_FOUND = {
    "board": "No board was found in the picture. Take it from above, with every card in view.",
    "key": "No key card was found in the picture. Take it closer and out of the glare.",
}

# A picture takes every core and a few hundred megabytes, so several gain nothing by overlapping.
_one_at_a_time = threading.Lock()


def read_photo(data: bytes, kind: Kind, corners: Sequence[Point] | None = None) -> Reading:
    """Read a board or a key. `corners` say where a key card is, when it was not found."""
    with _one_at_a_time:
        picture = open_picture(data)
        if kind == "board":
            reading = read_board(picture)
        elif corners:
            reading = read_marked_key(picture, corners)
        else:
            reading = read_key(picture) or _key_on_screen(picture)
    if reading is None:
        raise BadInput(_NOT_FOUND[kind], code=f"no_{kind}", field="image")
    return reading


def _key_on_screen(picture: Pixels) -> Reading | None:
    board = read_board(picture)
    return board if board and all(card.color for card in board.cards) else None
