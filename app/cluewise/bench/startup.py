"""How long a new user waits: for GloVe, for the companion, and for each later start."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path
from wsgiref.types import WSGIApplication

from werkzeug.utils import send_file

from cluewise.bench.loopback import serving
from cluewise.bench.server import CLUEWISE, running_server
from cluewise.errors import Unavailable
from cluewise.progress import Progress
from cluewise.settings import Settings
from cluewise.vectors.catalogue import COMPANION, DEFAULT_GLOVE, DEFAULT_ROWS, WORD_MODELS
from cluewise.vectors.models import Models
from cluewise.vectors.space import Space

_DIMENSIONS = WORD_MODELS[DEFAULT_GLOVE].dimensions


@dataclass(frozen=True)
class Startup:
    """Seconds for whole commands, from the start of Python and with every table built."""

    glove_rows: int
    glove_seconds: float
    companion_seconds: float | None
    later_start_seconds: float


def measure_startup(
    settings: Settings, progress: Progress, *, starts: int, companion: bool
) -> Startup:
    """Take a new home through a first run's steps, then start a server there `starts` times."""
    space = _donor(Models(settings.home))
    with tempfile.TemporaryDirectory(prefix="cluewise-bench-") as scratch:
        home, archive = Path(scratch) / "home", Path(scratch) / f"{DEFAULT_GLOVE}.zip"
        rows = _write_archive(space, archive, progress)
        with serving(_hub(archive)) as address:
            glove = _timed_fetch(DEFAULT_GLOVE, home, address, progress)
        built = _timed_fetch(COMPANION, home, settings.hub, progress) if companion else None
        # The first start checks the new tables, so it is not a later one.
        times = []
        for done in range(starts + 1):
            progress("Starting the server", done, starts + 1)
            times.append(_timed_start(home))
        progress("Starting the server", starts + 1, starts + 1)
    return Startup(rows, glove, built, round(statistics.median(times[1:]), 2))


def _donor(models: Models) -> Space:
    """The model whose real vectors stand in for the download."""
    for space in models.spaces():
        if space.raw.shape[1] >= _DIMENSIONS:
            return space
    raise Unavailable(
        f"This needs a model of {_DIMENSIONS} dimensions or more to write GloVe's file from. "
        f"Run `cluewise model fetch {DEFAULT_GLOVE}`."
    )


def _write_archive(space: Space, path: Path, progress: Progress) -> int:
    """Write vectors as Stanford does, and give the number of rows."""
    rows = min(len(space.words), DEFAULT_ROWS)
    line = "%s" + " %.5g" * _DIMENSIONS + "\n"
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(f"{DEFAULT_GLOVE}.txt", "w") as member,
    ):
        for row in range(rows):
            member.write(
                (line % (space.words[row], *space.raw[row, :_DIMENSIONS].tolist())).encode()
            )
            progress("Writing a GloVe archive", row + 1, rows)
    return rows


def _hub(archive: Path) -> WSGIApplication:
    """A hub that answers every request from `archive`, with ranges."""
    return lambda environ, start: send_file(archive, environ, conditional=True)(environ, start)


def _timed_fetch(name: str, home: Path, hub: str, progress: Progress) -> float:
    progress(f"Fetching {name}", 0, None)
    own = {"CLUEWISE_HOME": str(home), "HF_ENDPOINT": hub, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [*CLUEWISE, "model", "fetch", name]
    began = time.perf_counter()
    done = subprocess.run(command, env=os.environ | own, capture_output=True, text=True)
    if done.returncode:
        raise Unavailable(f"Fetching {name} failed. It said:\n{done.stderr.strip()}")
    progress(f"Fetching {name}", 1, 1)
    return round(time.perf_counter() - began, 1)


def _timed_start(home: Path) -> float:
    began = time.perf_counter()
    with running_server({"CLUEWISE_HOME": str(home)}):
        return time.perf_counter() - began
