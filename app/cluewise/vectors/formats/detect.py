"""Telling what a file or folder holds, by its contents, and reading its vectors."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from cluewise.text import decode
from cluewise.vectors.formats.archives import DAMAGE, unpacked
from cluewise.vectors.formats.matrices import Unreadable, load_matrix
from cluewise.vectors.formats.pickles import read_keyed_vectors
from cluewise.vectors.formats.rows import Row
from cluewise.vectors.formats.spacy_folder import find_vocab, spacy_rows
from cluewise.vectors.formats.streams import stream_rows, text_dimensions

_NUMPY = b"\x93NUMPY"
_FASTTEXT_MODEL = b"\xba\x16\x4f\x2f"
_PICKLE = re.compile(rb"\x80[\x02-\x05]")


class Source(NamedTuple):
    """Rows still to be read, the name of what holds them, and whether their order is certain."""

    rows: Iterator[Row]
    name: str
    ordered: bool = False


@contextmanager
def open_vectors(path: Path) -> Iterator[Source]:
    """The vectors in a file or folder. A fault, now or while reading rows, is `Unreadable`."""
    try:
        with ExitStack() as stack:
            yield _in_folder(path, stack) if path.is_dir() else _in_file(path, stack)
    except DAMAGE:
        raise Unreadable("it is cut short, damaged or locked with a password") from None
    except OSError as error:
        raise Unreadable((error.strerror or "it is damaged").lower()) from None


def _in_folder(folder: Path, stack: ExitStack) -> Source:
    if vocab := find_vocab(folder):
        return Source(spacy_rows(vocab), f"spaCy {vocab.parent.name}", ordered=True)
    # GloVe leaves larger files of raw numbers beside its vectors.txt, and fastText its model.
    faults = []
    for file in sorted(filter(Path.is_file, folder.iterdir()), key=lambda f: -f.stat().st_size):
        try:
            return _in_file(file, stack)
        except Unreadable as fault:
            faults.append(fault)
    raise faults[0] if faults else Unreadable("the folder holds no vectors and no spaCy model")


def _in_file(path: Path, stack: ExitStack) -> Source:
    """Of a matrix and its pickle or its list of words, either may be given."""
    pickle = path.parent / path.name.rsplit(".", 2)[0]
    if path.suffix in (".npy", ".npz") and len(path.suffixes) > 1 and pickle.is_file():
        path = pickle
    stream, member = stack.enter_context(unpacked(stack.enter_context(path.open("rb", 0))))
    head, name = stream.peek(), f"{member} in {path.name}" if member else path.name
    if head.startswith(_FASTTEXT_MODEL):
        raise Unreadable("it is a whole fastText model; import its .vec file instead")
    if head.startswith(_NUMPY):
        return Source(_matrix_rows(path), name)
    if _PICKLE.match(head):
        return Source(zip(*read_keyed_vectors(path, stream), strict=True), name)
    if path.suffix == ".txt" and path.with_suffix(".npy").is_file() and not text_dimensions(head):
        return _in_file(path.with_suffix(".npy"), stack)
    return Source(stream_rows(stream), name)


def _matrix_rows(path: Path) -> Iterator[Row]:
    matrix, listing = load_matrix(path), path.with_suffix(".txt")
    if not listing.is_file():
        raise Unreadable(f"its words should be beside it in {listing.name}, one a line")
    # Not `splitlines`, which also splits at characters that are words in some models.
    lines = re.split(r"\r\n?|\n", re.sub(r"(\r\n?|\n)\Z", "", decode(listing.read_bytes())))
    words = lines if len(lines) == len(matrix) else [line for line in lines if line.strip(" \t")]
    if len(words) != len(matrix):
        raise Unreadable(f"it has {len(matrix):,} rows but {listing.name} has {len(words):,} words")
    return zip(words, matrix, strict=True)
