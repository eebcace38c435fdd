"""The first run: getting models for someone who has none."""

from pathlib import Path

from cluewise.errors import CluewiseError
from cluewise.progress import Progress, silent
from cluewise.settings import Settings
from cluewise.vectors.catalogue import COMPANION, DEFAULT_GLOVE
from cluewise.vectors.install.build import fetch_model, import_model, name_for
from cluewise.vectors.store import Store

# Notes, and downloads that a browser has not finished.
_NOT_VECTORS = {".md", ".json", ".ini", ".part", ".crdownload"}


def first_run(settings: Settings, progress: Progress = silent) -> list[str]:
    """Import what lies in `embeddings/`, or else fetch GloVe; then build the companion.

    Does nothing if a model is installed, unless a first run was interrupted. Returns sentences
    on what could not be had.
    """
    store = Store(settings.home)
    if not _is_due(store):
        return []
    try:
        with store.locked("_first-run", progress):
            # Another process may have done it all while this one waited.
            if not _is_due(store):
                return []
            store.first_run_mark.touch()
            problems = _import_dropped(store, settings.home / "embeddings", progress)
            if set(store.names()) <= {COMPANION}:
                problems += _fetch(store, DEFAULT_GLOVE, settings.hub, progress)
            problems += _fetch(store, COMPANION, settings.hub, progress)
            store.first_run_mark.unlink(missing_ok=True)
            return problems
    except CluewiseError as error:
        return [error.message]


def _is_due(store: Store) -> bool:
    return not store.names() or store.first_run_mark.exists()


def _import_dropped(store: Store, folder: Path, progress: Progress) -> list[str]:
    problems = []
    for path in sorted(folder.glob("[!.]*")):
        # The two files of a pair, or an archive and its contents, give one name and one model.
        if path.suffix.lower() in _NOT_VECTORS or name_for(path) in store.names():
            continue
        try:
            import_model(store, path, progress=progress)
        except CluewiseError as error:
            problems.append(error.message)
    return problems


def _fetch(store: Store, name: str, hub: str, progress: Progress) -> list[str]:
    try:
        fetch_model(store, name, hub, progress)
    except CluewiseError as error:
        return [f"{error.message} Add {name} with `cluewise model fetch {name}`."]
    return []
