"""Tables derived from a model: built once, kept beside it, and shared through memory maps."""

import logging
import os
import shutil
import zlib
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

Table = Mapping[str, NDArray[Any]]

_INDEX = "index.txt"
_BLOCK = 500
# Each takes about 100 MB while it works.
_MOST_THREADS = 4
_log = logging.getLogger(__name__)


def cached_table(folder: Path, name: str, stamp: str, build: Callable[[], Table]) -> Table:
    """The table `name` under `folder`, rebuilt if it is missing, damaged or has another stamp.

    Where it cannot be saved (a full disk, a read-only or removed model), it stays in memory.
    """
    place = folder / name
    if table := _read(place, stamp):
        return table
    with ExitStack() as held:
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            held.enter_context(FileLock(folder / f"{name}.lock"))
        # Another process may have built it while this one waited for the lock.
        if table := _read(place, stamp):
            return table
        built = build()
        try:
            _write(place, stamp, built)
        except OSError as error:
            shutil.rmtree(place, ignore_errors=True)
            _log.warning("Could not save %s, so it is rebuilt at each start: %s", place, error)
        return _read(place, stamp) or built


def in_blocks(count: int, work: Callable[[slice], Table]) -> list[Table]:
    """`work` on each block of `count` rows, a block to a core: sorting uses only one by itself."""
    blocks = [slice(start, start + _BLOCK) for start in range(0, count, _BLOCK)]
    with threadpool_limits(1), ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        return list(pool.map(work, blocks))


def is_damaged(place: Path) -> bool:
    """Whether a file of the table differs from what was written. An unfinished one has no index."""
    try:
        _, *listed = (place / _INDEX).read_text(encoding="utf-8", errors="replace").split("\n")
    except OSError:
        return False
    try:
        return any(" " in line and line != _listing(place, line.split()[0]) for line in listed)
    except (OSError, LookupError, ValueError):
        return True


def _listing(place: Path, key: str) -> str:
    """A line of the index. CRC-32 is quick enough to be checked at every start."""
    checksum = 0
    with (place / f"{key}.npy").open("rb") as file:
        while chunk := file.read(1 << 18):
            checksum = zlib.crc32(chunk, checksum)
    return f"{key} {checksum:08x}"


def _read(place: Path, stamp: str) -> Table | None:
    try:
        index = (place / _INDEX).read_text(encoding="utf-8")
        found, *listed = index.split("\n")
        keys = [line.split()[0] for line in listed]
        if found != stamp or listed != [_listing(place, key) for key in keys]:
            return None
        table = {key: np.asarray(np.load(place / f"{key}.npy", mmap_mode="r")) for key in keys}
        # Another process may have swapped the table for its own in between.
        return table if (place / _INDEX).read_text(encoding="utf-8") == index else None
    except (OSError, ValueError, LookupError):
        return None


def _write(place: Path, stamp: str, table: Table) -> None:
    # Old files are unlinked, never overwritten, since a running server may have them mapped.
    (place / _INDEX).unlink(missing_ok=True)
    shutil.rmtree(place, ignore_errors=True)
    place.mkdir()
    for key, array in table.items():
        np.save(place / f"{key}.npy", array)
    # Written last, so that a table cut short counts as missing.
    listed = (_listing(place, key) for key in table)
    (place / "index.part").write_text("\n".join([stamp, *listed]), encoding="utf-8")
    (place / "index.part").replace(place / _INDEX)
