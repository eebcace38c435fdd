"""Reading the vectors of a spaCy model without spaCy."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import msgpack
import wordfreq

from cluewise.vectors.formats.matrices import Unreadable, load_matrix
from cluewise.vectors.formats.rows import Row

_MURMUR_FACTOR = 0xC6A4A7935BD1E995
_MURMUR_SHIFT = 47
_SPACY_SEED = 1
_64_BITS = (1 << 64) - 1


def find_vocab(folder: Path) -> Path | None:
    """A model's `vocab` folder, given that, the model, its package or the folder above."""
    keys = (key for depth in range(4) for key in sorted(folder.glob("*/" * depth + "key2row")))
    return next((key.parent for key in keys), None)


def spacy_rows(vocab: Path) -> Iterator[Row]:
    """Each word once, in lower case: by wordfreq's order, then the words that wordfreq lacks."""
    try:
        row_of = dict(msgpack.loads((vocab / "key2row").read_bytes(), strict_map_key=False))
        strings = [text.lower() for text in json.loads((vocab / "strings.json").read_bytes())]
    except (ValueError, TypeError, AttributeError):
        raise Unreadable("its key2row or strings.json is damaged") from None
    if not row_of:
        raise Unreadable("this spaCy model has no word vectors; use one that ends in _md or _lg")
    matrix = load_matrix(vocab / "vectors")
    for word in dict.fromkeys(chain(wordfreq.iter_wordlist("en"), strings)):
        # spaCy's own symbols (`agent`, `root`) have no hash, but their capitalised forms do.
        row = row_of.get(word_hash(word))
        if row is None:
            row = row_of.get(word_hash(word.capitalize()))
        if row is not None:
            yield word, matrix[row] if isinstance(row, int) and 0 <= row < len(matrix) else None


def word_hash(word: str) -> int:
    """spaCy's key for a word: MurmurHash64A of its UTF-8."""
    data = word.encode(errors="replace")
    state = _SPACY_SEED ^ _multiply(len(data))
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = _multiply(_fold(_multiply(block)))
        state = _multiply(state ^ block)
    return _fold(_multiply(_fold(state)))


def _multiply(value: int) -> int:
    return value * _MURMUR_FACTOR & _64_BITS


def _fold(value: int) -> int:
    return value ^ value >> _MURMUR_SHIFT
