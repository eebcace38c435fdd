"""The first run: getting models for someone who has none."""

from collections.abc import Callable
from pathlib import Path

from cluewise.errors import CluewiseError
from cluewise.progress import Progress, silent
from cluewise.settings import Settings
from cluewise.vectors.catalogue import COMPANION, DEFAULT_GLOVE
from cluewise.vectors.install.build import NOT_PUBLISHED, fetch_model, import_model, name_for
from cluewise.vectors.store import Store

# Notes, and downloads that a browser has not finished.
_NOT_VECTORS = {".md", ".json", ".ini", ".part", ".crdownload"}
# Asking again would get the same answer.
_FINAL = {"download_refused", "download_missing"}


def first_run(
    settings: Settings, progress: Progress = silent, before_fetch: Callable[[], None] | None = None
) -> list[str]:
    """Import what lies in `embeddings/`, or else fetch GloVe; then build the companion.

    Does nothing if a model is installed, unless a first run was interrupted or met a failure
    that may pass. Returns sentences on what could not be had.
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
            is_settled = True
            for name in _wanted(store):
                if before_fetch:
                    before_fetch()
                try:
                    built = fetch_model(
                        store, name, settings.hub, progress, token=settings.hub_token
                    )
                    problems += [
                        n for n in (built.notes if built else ()) if n.startswith(NOT_PUBLISHED)
                    ]
                except CluewiseError as error:
                    is_settled &= error.code in _FINAL
                    problems.append(_problem(name, error))
            if is_settled:
                store.first_run_mark.unlink(missing_ok=True)
            return problems
    except CluewiseError as error:
        return [error.message]


def _wanted(store: Store) -> list[str]:
    has_word_model = set(store.names()) - {COMPANION}
    wanted = [COMPANION] if has_word_model else [DEFAULT_GLOVE, COMPANION]
    return [name for name in wanted if name not in store.names()]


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


def _problem(name: str, error: CluewiseError) -> str:
    when = "Add" if error.code in _FINAL else "The next start tries again, or add"
    return f"{error.message} {when} {name} with `cluewise model fetch {name}`."
