"""Built models on disk: a folder each, which appears whole or not at all."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cluewise.errors import BadInput, NotFound, Unavailable
from cluewise.progress import Progress, silent
from cluewise.vectors.arrays import Floats
from cluewise.vectors.catalogue import CATALOGUE
from cluewise.vectors.companion import PROJECTION, Companion
from cluewise.vectors.formats.matrices import Unreadable
from cluewise.vectors.formats.pickles import read_keyed_vectors, write_keyed_vectors
from cluewise.vectors.manifest import MANIFEST, Fingerprint, Manifest
from cluewise.vectors.space import Space
from cluewise.vectors.tables import is_damaged

VECTORS = "vectors.kv"
_MATRIX = f"{VECTORS}.vectors.npy"
LONGEST_NAME = 64
# Safe as a folder on any system, as a shell word, and on either side of a `+`.
_NAME = re.compile(
    r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z0-9][\w.-]*(?<!\.)", re.ASCII | re.IGNORECASE
)


class Store:
    """A home's `models/` folder. A model in it may be a link to a folder elsewhere."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "models"
        # Exists from the start of a first run to its end.
        self.first_run_mark = self.folder / ".first-run"

    def names(self) -> list[str]:
        """Every model here, sound or damaged."""
        files = (
            path for name in (MANIFEST, f"{VECTORS}*") for path in self.folder.glob(f"*/{name}")
        )
        dead_links = (path for path in self.folder.glob("*") if not path.exists())
        folders = {*(path.parent for path in files), *dead_links}
        return sorted(path.name for path in folders if not path.name.startswith("."))

    def load(self, name: str, *, thorough: bool = False) -> tuple[Space, Manifest]:
        """A model and its manifest, or `Unavailable` with the command that repairs it."""
        folder = self.folder / name
        manifest = None
        try:
            manifest = Manifest.read(folder)
            manifest.check(folder, thorough=thorough)
            words, matrix = read_keyed_vectors(folder / VECTORS)
            stamp = manifest.files[_MATRIX].sha256
        except (Unreadable, OSError, KeyError) as error:
            reason = error if isinstance(error, Unreadable) else "its files cannot be read"
            raise Unavailable(
                f"The model {name} cannot be used: {reason}. "
                f"Rebuild it with `{_repair_command(name, manifest)}`.",
                code="damaged_model",
            ) from None
        encoder = Companion(folder).encode if PROJECTION in manifest.files else None
        return Space(name, words, matrix, folder=folder, stamp=stamp, encoder=encoder), manifest

    def damaged_tables(self) -> list[Path]:
        return [place for place in sorted(self.folder.glob("[!.]*/tables/*")) if is_damaged(place)]

    @contextmanager
    def locked(self, name: str, progress: Progress = silent) -> Iterator[None]:
        """The sole right to change `name`. A failure to write meanwhile is `Unavailable`."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.folder / f".{name}.lock", is_singleton=True)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                progress("Waiting for another Cluewise to finish building", 0, None)
                lock.acquire()
            try:
                yield
            finally:
                lock.release()
        except OSError as error:
            # NumPy reports a short write with no error number.
            reason = error.strerror or "The disk took only part of a file"
            raise Unavailable(
                f"Could not write in {self.folder}. {reason}. Free some space, or "
                "set CLUEWISE_HOME to a folder that you can write to, and try again.",
                code="cannot_write",
            ) from None

    @contextmanager
    def building(self, name: str, progress: Progress = silent) -> Iterator[Path]:
        """An empty folder to fill, which becomes the model `name` if nothing goes wrong."""
        check_name(name)
        place, draft = self.folder / name, self.folder / f".{name}.draft"
        with self.locked(name, progress):
            if name not in self.names() and place.exists() and not _is_spent(place):
                raise BadInput(f"{place} is not a model. Move it, or choose another name.")
            _delete(draft)
            draft.mkdir()
            try:
                yield draft
                self._replace(place, draft)
            finally:
                _delete(draft)

    def remove(self, name: str) -> None:
        """Delete a model. Of a linked one, only the link goes."""
        if name not in self.names():
            raise NotFound(not_installed(name, self.names()), code="unknown_model")
        with self.locked(name):
            self._replace(self.folder / name, None)
            # Or an interrupted first run would bring the model back.
            self.first_run_mark.unlink(missing_ok=True)

    def _replace(self, place: Path, draft: Path | None) -> None:
        # Whole folders are renamed, so a server that has the old files mapped keeps them.
        old = self.folder / f".{place.name}.old"
        _delete(old)
        try:
            with suppress(FileNotFoundError):
                place.rename(old)
            if draft:
                draft.rename(place)
        except BaseException:
            with suppress(OSError):
                old.rename(place)
            raise
        _delete(old)


def save(
    draft: Path,
    words: Sequence[str],
    matrix: Floats,
    *,
    source: str,
    licence: str,
    command: str | None = None,
) -> None:
    """Write the vectors into a draft, and the manifest that vouches for every file there."""
    write_keyed_vectors(draft / VECTORS, words, matrix)
    Manifest(
        source=source,
        licence=licence,
        command=command,
        words=len(words),
        dimensions=matrix.shape[1],
        files={path.name: Fingerprint.of(path) for path in sorted(draft.iterdir())},
    ).write(draft)


def check_name(name: str) -> None:
    if len(name) > LONGEST_NAME or not _NAME.fullmatch(name):
        raise BadInput(
            f"{name!r} cannot name a model. Give --name up to {LONGEST_NAME} letters, digits, "
            "dots, dashes and underscores, such as my-vectors.",
            code="bad_name",
        )


def not_installed(name: str, installed: Sequence[str]) -> str:
    return f"No model called {name!r} is installed. Installed: {', '.join(installed) or 'none'}."


def _repair_command(name: str, manifest: Manifest | None) -> str:
    if manifest and manifest.command:
        return manifest.command
    if name in CATALOGUE:
        return f"cluewise model fetch {name}"
    return f"cluewise model import PATH --name {name}"


def _is_spent(place: Path) -> bool:
    """Whether a folder holds nothing but what Cluewise derives, so that nobody's files are lost."""
    return place.is_dir() and {path.name for path in place.iterdir()} <= {"tables"}


def _delete(path: Path) -> None:
    if path.is_symlink():
        path.unlink()
    shutil.rmtree(path, ignore_errors=True)
