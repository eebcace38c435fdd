"""Getting at the bytes inside zip, gzip, bzip2 and xz files, without unpacking them."""

import bz2
import gzip
import io
import lzma
import shutil
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from cluewise.vectors.formats.matrices import Unreadable

# How much of a stream `peek` shows: enough for a few of the longest rows.
_HEAD = 1 << 18
# What reading a damaged archive may raise. zipfile has RuntimeError for passwords and odd methods.
DAMAGE = (
    EOFError,
    RuntimeError,
    zlib.error,
    lzma.LZMAError,
    zipfile.BadZipFile,
    gzip.BadGzipFile,
    UnicodeDecodeError,
)

_ZIP = b"PK\x03\x04"
_COMPRESSED: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
# Of a zip member's own header: the method, and the lengths of its name and its extra field.
_MEMBER_HEADER = struct.Struct("<8xH16xHH")


@contextmanager
def unpacked(
    file: Any, member: str | None = None, spool: Path | None = None
) -> Iterator[tuple[io.BufferedReader, str | None]]:
    """The contents of a file that may be compressed, and the name of the zip member read.

    That is `member`, or else the largest. A zip that cannot seek may be copied into `spool`.
    """
    with ExitStack() as stack:
        stream: Any = io.BufferedReader(io.BufferedReader(file), _HEAD)
        name = None
        if stream.peek().startswith(_ZIP):
            inner, name = _zip_member(stream, member, spool, stack)
            stream = io.BufferedReader(inner, _HEAD)
        for magic, decompress in _COMPRESSED.items():
            if stream.peek().startswith(magic):
                stream = io.BufferedReader(stack.enter_context(decompress(stream)), _HEAD)
        yield stream, name


def _zip_member(
    stream: io.BufferedReader, member: str | None, spool: Path | None, stack: ExitStack
) -> tuple[Any, str]:
    file: Any = stream
    if not stream.seekable():
        if member and _skip_to_first_member(stream, member):
            return io.BufferedReader(_Inflating(stream)), member
        file = stack.enter_context(tempfile.TemporaryFile(dir=spool))  # noqa: SIM115
        shutil.copyfileobj(stream, file)
    archive = stack.enter_context(zipfile.ZipFile(file))
    files = [info for info in archive.infolist() if not info.is_dir()]
    named = [info for info in files if PurePosixPath(info.filename).name == member]
    if not files:
        raise Unreadable("the archive is empty")
    chosen = max(named or files, key=lambda info: info.file_size)
    return stack.enter_context(archive.open(chosen)), chosen.filename


def _skip_to_first_member(stream: io.BufferedReader, member: str) -> bool:
    """Move to the first member's data, if it is the one wanted: that needs no directory."""
    head, start = stream.peek(), _MEMBER_HEADER.size
    method, name_length, extra_length = _MEMBER_HEADER.unpack(head[:start].ljust(start))
    if method != zipfile.ZIP_DEFLATED or head[start : start + name_length] != member.encode():
        return False
    stream.read(start + name_length + extra_length)
    return True


class _Inflating(io.RawIOBase):
    """A deflated stream, read from its start."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self._stream = stream
        self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = b""
        while not (data or self._inflater.eof):
            packed = self._inflater.unconsumed_tail or self._stream.read(io.DEFAULT_BUFFER_SIZE)
            data = self._inflater.decompress(packed, len(buffer))
            if not (packed or data or self._inflater.eof):
                raise EOFError
        buffer[: len(data)] = data
        return len(data)
