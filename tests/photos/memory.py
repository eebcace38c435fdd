"""Many tests show the reader the same picture, whose print takes it seconds to read."""

import hashlib

from cluewise.photos.lines import read_lines

_found = {}


def remember_print(monkeypatch):
    """Has the print of each picture read only once. All that follows from it is done afresh."""

    def remembered(picture):
        key = picture.shape, hashlib.sha1(picture.tobytes()).digest()
        if key not in _found:
            _found[key] = read_lines(picture)
        return list(_found[key])

    monkeypatch.setattr("cluewise.photos.board.read_lines", remembered)
