"""Getting the first models and building their tables."""

import contextlib
import json
import os
import shutil
import sys
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import click

from cluewise.cli.terminal import progress_bars, warn
from cluewise.engine import Engine
from cluewise.progress import Progress
from cluewise.settings import Settings
from cluewise.vectors.install.first_run import first_run
from cluewise.vectors.store import Store

_PACKAGE = Path(__file__).parents[1]


@click.command()
@click.option("--for-server", is_flag=True, hidden=True)
def prepare(for_server: bool) -> None:
    """Get models if there are none, and build or mend their tables.

    `cluewise serve` does this too.
    """
    settings = Settings.load()
    store = Store(settings.home)
    for table in store.damaged_tables():
        shutil.rmtree(table, ignore_errors=True)
    with progress_bars() as bars:
        progress = _also_to_server(bars) if for_server else bars
        offer = _stages(settings, progress) if for_server else None
        problems = first_run(settings, progress, offer)
        models = Engine(settings.home)
        models.warm_up(progress)
    warn(problems)
    if models.names:
        with contextlib.suppress(OSError):
            _marker(store).write_text(_state(store))


def is_prepared(store: Store) -> bool:
    try:
        is_unfinished = store.first_run_mark.exists()
        return not is_unfinished and _marker(store).read_bytes() == _state(store).encode()
    except OSError:
        return False


def child_command(settings: Settings) -> tuple[list[str], dict[str, str]]:
    """`prepare` for a server, and its environment. In a child, its memory is given back."""
    paths = filter(None, [os.environ.get("PYTHONPATH"), str(_PACKAGE.parent)])
    own = {"CLUEWISE_HOME": str(settings.home), "PYTHONPATH": os.pathsep.join(paths)}
    return [sys.executable, "-P", "-m", "cluewise", "prepare", "--for-server"], os.environ | own


def _also_to_server(bars: Progress) -> Progress:
    @lru_cache(maxsize=1)
    def tell(task: str, share: float | None) -> None:
        click.echo(json.dumps([task, share]))

    def report(task: str, done: int, total: int | None) -> None:
        bars(task, done, total)
        tell(task, round(min(done / total, 1), 2) if total else None)

    return report


def _stages(settings: Settings, progress: Progress) -> Callable[[], None]:
    """Before each download, the server is given what is installed so far to play on."""
    offered: list[str] = []

    def offer() -> None:
        models = Engine(settings.home)
        if models.names != offered:
            models.warm_up(progress)
            offered[:] = models.names
            click.echo()

    return offer


def _marker(store: Store) -> Path:
    """Only a hint, for a quick start: a table that it wrongly vouches for is still rebuilt."""
    return store.folder / ".prepared"


def _state(store: Store) -> str:
    """Text that changes with the code, its data and the models, but not when they are copied."""
    own = (path for path in _PACKAGE.rglob("*.*") if path.suffix != ".pyc" and path.is_file())
    manifests = sorted(store.folder.glob("*/manifest.json"))
    sums = [zlib.crc32(path.read_bytes()) for path in [*sorted(own), *manifests]]
    names = [path.parent.name for path in manifests]
    return f"2 {zlib.crc32(repr([sums, names]).encode()):x}"
