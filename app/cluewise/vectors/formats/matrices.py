"""NumPy matrices from files, checked before they are trusted."""

from pathlib import Path
from typing import Any

import numpy as np

from cluewise.vectors.arrays import Floats

MAX_DIMENSIONS = 4_096


class Unreadable(Exception):
    """A source is not word vectors. The message is a clause that says why."""


def load_matrix(path: Path) -> Floats:
    """A `.npy` file of one row a word, memory-mapped, or a `.npz` as gensim writes it."""
    if not path.is_file():
        raise Unreadable(f"its matrix, {path.name}, is missing")
    try:
        matrix = np.load(path, mmap_mode="r")
        if isinstance(matrix, np.lib.npyio.NpzFile):
            with matrix as packed:
                matrix = packed["val"]
    except Exception:  # A damaged header fails in NumPy, in `ast` or in `tokenize`.
        raise Unreadable(f"{path.name} is cut short, or is not a NumPy matrix") from None
    return checked_matrix(matrix)


def checked_matrix(matrix: Any) -> Floats:
    if not isinstance(matrix, np.ndarray) or matrix.ndim != 2 or matrix.dtype.kind not in "fiu":
        raise Unreadable("its vectors are not a matrix of numbers, one row a word")
    check_dimensions(matrix.shape[1])
    return np.asarray(matrix)


def check_dimensions(count: int) -> None:
    if not 2 <= count <= MAX_DIMENSIONS:
        raise Unreadable(f"it has {count:,} dimensions, and a model has 2 to {MAX_DIMENSIONS:,}")
