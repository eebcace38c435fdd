"""Getting the first models and building their tables."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import click

from cluewise.cli.terminal import progress_bars, warn
from cluewise.engine import Engine
from cluewise.settings import Settings
from cluewise.vectors.install.first_run import first_run
from cluewise.vectors.store import Store

_PACKAGE = Path(__file__).parents[1]


@click.command()
def prepare() -> None:
    """Get models if there are none, and build their tables.

    `cluewise serve` does this too.
    """
    settings = Settings.load()
    with progress_bars() as progress:
        problems = first_run(settings, progress)
        models = Engine(settings.home)
        models.warm_up(progress)
    warn(problems)
    if models.names:
        with contextlib.suppress(OSError):
            _marker(models.store).write_text(_state(models.store))


def prepare_apart(settings: Settings) -> None:
    """Run `prepare` if it has work, in a child, so that the memory it takes is given back."""
    store = Store(settings.home)
    with contextlib.suppress(OSError):
        interrupted = store.first_run_mark.exists()
        if not interrupted and _marker(store).read_bytes() == _state(store).encode():
            return
    paths = filter(None, [os.environ.get("PYTHONPATH"), str(_PACKAGE.parent)])
    environ = os.environ | {
        "CLUEWISE_HOME": str(settings.home),
        "PYTHONPATH": os.pathsep.join(paths),
    }
    # Leaving by an exception makes `subprocess.run` end the child too.
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    child = subprocess.run([sys.executable, "-P", "-m", "cluewise", "prepare"], env=environ)
    signal.signal(signal.SIGTERM, usual)
    if child.returncode:
        sys.exit("The models could not be prepared. Run `cluewise doctor` to see what to do.")


def _marker(store: Store) -> Path:
    """Only a hint, for a quick start: a table that it wrongly vouches for is still rebuilt."""
    return store.folder / ".prepared"


def _state(store: Store) -> str:
    """Text that changes with the code, with its data and with the installed models."""
    manifests = sorted(store.folder.glob("*/manifest.json"))
    newest_code = max(
        path.stat().st_mtime_ns for path in _PACKAGE.rglob("*.*") if path.suffix != ".pyc"
    )
    return f"1 {newest_code} {[path.stat().st_mtime_ns for path in manifests]}"
