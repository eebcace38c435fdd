"""The formats that are read row by row: text (GloVe, fastText, Numberbatch) and word2vec binary."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile
from statistics import mode

import numpy as np
from pydantic import TypeAdapter

from cluewise.text import decode
from cluewise.vectors.arrays import Floats
from cluewise.vectors.formats.matrices import Unreadable, check_dimensions
from cluewise.vectors.formats.rows import Row

_HEADER = re.compile(rb"\s*(\d{1,12})[ \t]+(\d{1,6})[ \t\r]*\n")
_CONCEPT = re.compile(rb"/c/([a-z-]+)/")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_DECIMAL = re.compile(rb"\d[.,]\d\d|\d:\d")
_REST_OF_PHRASE = re.compile(rb"[^\x00-\x20]{0,60} ")
# Trained vectors have no other magnitudes but 0. Bytes that are read out of step have all sorts.
_SMALLEST, _LARGEST = 1e-15, 1e6
_NUMBERS = TypeAdapter(list[float])  # Twice as fast as `float` or NumPy.
_SAMPLE_LINES = 50
_LONGEST_LINE = 1 << 18
_LONGEST_BINARY_WORD = 1_000


def stream_rows(stream: io.BufferedReader) -> Iterator[Row]:
    """The rows of a text or binary file, whichever its first bytes show it to be."""
    head = stream.peek()
    header, in_text = _HEADER.match(head), text_dimensions(head)
    if not (header or in_text):
        raise Unreadable("it is in no format that Cluewise knows" if head else "it is empty")
    check_dimensions(dimensions := int(header[2]) if header else in_text)
    if in_text not in (0, dimensions):
        raise Unreadable(f"its header says {dimensions} numbers a row, not {in_text}")
    if in_text:
        return _text_rows(stream, dimensions)
    # One byte in ten of binary numbers is a control character.
    if not header or (_DECIMAL.search(head) and not _CONTROL.search(head)):
        raise Unreadable("row 1 is text, but not a word and its numbers with spaces between")
    stream.read(header.end())
    return _binary_rows(stream, int(header[1]), dimensions)


def text_dimensions(head: bytes) -> int:
    """How many numbers most of these lines end with, or 0 if they are not vectors as text."""
    lines = filter(None, _lines(io.BufferedReader(io.BytesIO(head))))
    # Binary numbers may begin as UTF-16 does.
    with suppress(UnicodeError):
        rows = [line.split()[:0:-1] for line in islice(lines, _SAMPLE_LINES)]
        widths = [len(list(takewhile(_is_number, backwards))) for backwards in rows]
        return mode([width for width in widths if width > 1] or [0])
    return 0


def _lines(stream: io.BufferedReader) -> Iterator[bytes]:
    """Lines as bytes, whose `split` leaves no-break spaces and U+0085 inside their words."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek()[:4]), "surrogateescape")
    while line := text.readline(_LONGEST_LINE):
        yield line.encode(errors="surrogateescape").strip()


def _text_rows(stream: io.BufferedReader, dimensions: int) -> Iterator[Row]:
    names = [b"%d" % n for n in range(dimensions)]  # as pandas gives them to the columns
    for number, line in enumerate(filter(None, _lines(stream))):
        if (concept := _CONCEPT.match(line)) and concept[1] != b"en":
            continue
        word, *fields = line[concept.end() if concept else 0 :].rsplit(None, dimensions) or [b""]
        if number == 0 and (_HEADER.match(line + b"\n") or names in (fields, line.split())):
            continue
        # A word may hold spaces (`. . .`), but one that ends in a number is a row too long.
        fits = len(fields) == dimensions and not any(map(_is_number, word.split()[1:][-1:]))
        yield decode(word), _numbers(fields) if fits else None


def _numbers(fields: list[bytes]) -> Floats | None:
    with suppress(ValueError):
        return np.array(_NUMBERS.validate_python(fields))
    return None


def _is_number(field: bytes) -> bool:
    return _numbers([field]) is not None


def _binary_rows(stream: io.BufferedReader, count: int, dimensions: int) -> Iterator[Row]:
    odd = 0  # How many rows in a row have held numbers that no model has.
    for row in range(1, count + 1):
        word = bytearray()
        while (letter := stream.read(1)) not in (b" ", b"") and len(word) <= _LONGEST_BINARY_WORD:
            word += letter
        data = stream.read(4 * dimensions)
        if not (word.strip() or data):
            # The head of a larger file, under that file's header.
            return
        # gensim writes `hot dogs` as it is, so the numbers may begin after a later space.
        while not (is_sound := _is_sound(data)) and (rest := _REST_OF_PHRASE.match(data)):
            word += b" " + rest[0][:-1]
            data = data[rest.end() :] + stream.read(rest.end())
        is_garbled = (odd or not is_sound) and (_CONTROL.search(word) or b" " in word)
        odd = 0 if is_sound else odd + 1
        if len(word) > _LONGEST_BINARY_WORD or is_garbled or odd > 2:
            raise Unreadable(f"row {row:,} is not a word and its vector")
        if len(data) < 4 * dimensions:
            raise Unreadable(f"it is cut short, in row {row:,} of {count:,}")
        yield decode(bytes(word)), np.frombuffer(data, dtype="<f4")
    if stream.read(2).strip():
        raise Unreadable(f"it goes on after the {count:,} rows that its header promises")


def _is_sound(data: bytes) -> bool:
    sizes = np.abs(np.frombuffer(data, dtype="<f4", count=len(data) // 4))
    return bool((((sizes > _SMALLEST) & (sizes < _LARGEST)) | (sizes == 0)).all())
