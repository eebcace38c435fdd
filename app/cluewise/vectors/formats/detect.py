"""Telling what a file or folder holds, by its contents, and reading its vectors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cluewise.text import decode
from cluewise.vectors.formats.archives import DAMAGE, HEAD, unpacked
from cluewise.vectors.formats.matrices import Unreadable, load_matrix
from cluewise.vectors.formats.pickles import read_keyed_vectors
from cluewise.vectors.formats.rows import Row
from cluewise.vectors.formats.spacy_folder import find_vocab, spacy_rows
from cluewise.vectors.formats.streams import HEADER, stream_rows, text_dimensions

_NUMPY = b"\x93NUMPY"
_FASTTEXT_MODEL = b"\xba\x16\x4f\x2f"
_PICKLE = re.compile(rb"\x80[\x02-\x05]")


@dataclass(frozen=True)
class Source:
    """Rows still to be read, the name of what holds them, and whether their order is certain."""

    rows: Iterator[Row]
    name: str
    ordered: bool = False


@contextmanager
def open_vectors(path: Path) -> Iterator[Source]:
    """The vectors in a file or folder. A fault, now or while reading rows, is `Unreadable`."""
    try:
        if path.is_dir() and (vocab := find_vocab(path)):
            yield Source(spacy_rows(vocab), f"spaCy {vocab.parent.name}", ordered=True)
            return
        path = _main_file(path)
        with path.open("rb", buffering=0) as file, unpacked(file) as (stream, member):
            head = stream.peek()
            if head.startswith(_FASTTEXT_MODEL):
                raise Unreadable("it is a whole fastText model; import its .vec file instead")
            if head.startswith(_NUMPY):
                rows = _matrix_rows(path)
            elif _PICKLE.match(head):
                rows = zip(*read_keyed_vectors(path, stream), strict=True)
            else:
                rows = stream_rows(stream)
            yield Source(rows, f"{member} in {path.name}" if member else path.name)
    except DAMAGE:
        raise Unreadable("it is cut short, damaged or locked with a password") from None
    except OSError as error:
        raise Unreadable((error.strerror or "it is damaged").lower()) from None


def _main_file(path: Path) -> Path:
    """The file to start from, given its folder or the other file of a pair."""
    if path.is_dir():
        files = [file for file in sorted(path.iterdir()) if file.is_file()]
        if not files:
            raise Unreadable("the folder holds no file of vectors and no spaCy model")
        # GloVe leaves larger files of raw numbers beside its vectors.txt, and fastText its model.
        files.sort(key=lambda file: -file.stat().st_size)
        path = next(filter(_is_known, files), files[0])
    pickle = path.parent / path.name.rsplit(".", 2)[0]
    if path.suffix in (".npy", ".npz") and len(path.suffixes) > 1 and pickle.is_file():
        return pickle
    if path.suffix == ".txt" and path.with_suffix(".npy").is_file():
        with path.open("rb") as file:
            return path if text_dimensions(file.read(HEAD)) else path.with_suffix(".npy")
    return path


def _is_known(path: Path) -> bool:
    with path.open("rb", buffering=0) as file, unpacked(file) as (stream, _):
        head = stream.peek()
    is_saved = head.startswith(_NUMPY) or _PICKLE.match(head)
    return bool(is_saved or HEADER.match(head) or text_dimensions(head))


def _matrix_rows(path: Path) -> Iterator[Row]:
    matrix, listing = load_matrix(path), path.with_suffix(".txt")
    if not listing.is_file():
        raise Unreadable(f"its words should be beside it in {listing.name}, one a line")
    # Not `splitlines`, which also splits at characters that are words in some models.
    lines = re.split(
        r"\r\n|\r|\n", decode(listing.read_bytes()).removesuffix("\n").removesuffix("\r")
    )
    words = lines if len(lines) == len(matrix) else [line for line in lines if line.strip(" \t")]
    if len(words) != len(matrix):
        raise Unreadable(f"it has {len(matrix):,} rows but {listing.name} has {len(words):,} words")
    return zip(words, matrix, strict=True)
