"""Reading gensim's pickles through an allow-list, and writing them with gensim itself."""

import pickle
import re
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any

import numpy as np

from cluewise.vectors.arrays import Floats
from cluewise.vectors.formats.matrices import Unreadable, checked_matrix, load_matrix

# The usual one, that of a compressed save, and that of an early gensim.
_MATRIX_ENDINGS = (".vectors.npy", ".vectors.npz", ".syn0.npy")


class _Saved:
    """Stands in for gensim's classes, so that none of their code runs."""


_GENSIM = re.compile(r"gensim\.models\.keyedvectors:(KeyedVectors|Word2VecKeyedVectors|Vocab)")
_ALLOWED = re.compile(
    r"numpy:(ndarray|dtype)|_codecs:encode|(builtins|__builtin__):frozenset"
    r"|numpy\._?core\.(multiarray:(_reconstruct|scalar)|numeric:_frombuffer)"
)


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        name = "ndarray" if (module, name) == ("numpy", "memmap") else name
        if _GENSIM.fullmatch(f"{module}:{name}"):
            return _Saved
        if _ALLOWED.fullmatch(f"{module}:{name}"):
            return super().find_class(module.replace("numpy.core", "numpy._core"), name)
        raise Unreadable(
            f"it holds {module}.{name}, and only gensim's KeyedVectors are unpickled "
            "(load it in gensim, and import what `save_word2vec_format` writes of its `wv`)"
        )


def read_keyed_vectors(path: Path, contents: IO[bytes] | None = None) -> tuple[list[str], Floats]:
    """The words and matrix of a gensim 3 or 4 file; a matrix saved beside it is memory-mapped.

    `contents` is the pickle itself, if the file is compressed.
    """
    with contents or path.open("rb") as file:
        saved = _attributes(file)
    words = saved.get("index_to_key", saved.get("index2word"))
    if not isinstance(words, list):
        raise Unreadable("it is a pickle, but not of gensim's KeyedVectors")
    # A matrix inside wins: a plain dump after a split save still claims to have one beside it.
    inside = [saved[key] for key in ("vectors", "syn0") if saved.get(key) is not None]
    matrix = checked_matrix(inside[0]) if inside else load_matrix(_beside(path))
    if len(words) != len(matrix):
        raise Unreadable(f"it has {len(words):,} words but {len(matrix):,} vectors")
    # gensim leaves a key of None for each duplicate in a file that it read.
    return [str(word) if isinstance(word, str | int) else "" for word in words], matrix


def _beside(path: Path) -> Path:
    """The matrix's file, named from the pickle's own path and never from its contents."""
    places = [Path(f"{path}{ending}") for ending in _MATRIX_ENDINGS]
    return next(filter(Path.is_file, places), places[0])


def _attributes(file: IO[bytes]) -> dict[str, Any]:
    try:
        saved = _Unpickler(file, encoding="latin1").load()
    except Unreadable:
        raise
    except Exception:  # A damaged pickle can raise nearly anything.
        raise Unreadable("it is a damaged pickle") from None
    return vars(saved) if isinstance(saved, _Saved) else {}


def write_keyed_vectors(path: Path, words: Sequence[str], matrix: Floats) -> None:
    """Save as gensim does, with the matrix in a file of its own so that it can be mapped."""
    # Imported late: gensim costs a second and 80 MB, and serving never needs it.
    from gensim.models import KeyedVectors

    keyed = KeyedVectors(matrix.shape[1])
    keyed.index_to_key = list(words)
    keyed.key_to_index = {word: row for row, word in enumerate(words)}
    keyed.vectors = np.ascontiguousarray(matrix, dtype=np.float32)
    keyed.save(str(path), separately=["vectors"])
