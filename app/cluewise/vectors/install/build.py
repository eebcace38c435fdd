"""Building a model, from the catalogue or from a file."""

import re
import shlex
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from cluewise.errors import BadInput, RemoteError, Unavailable
from cluewise.progress import Progress, silent
from cluewise.text import strip_accents
from cluewise.vectors.catalogue import COMPANION, DEFAULT_ROWS, WORD_MODELS, Entry
from cluewise.vectors.companion import Companion
from cluewise.vectors.formats.archives import DAMAGE, unpacked
from cluewise.vectors.formats.detect import open_vectors
from cluewise.vectors.formats.matrices import Unreadable
from cluewise.vectors.formats.rows import Selection, select_rows
from cluewise.vectors.formats.streams import stream_rows
from cluewise.vectors.install import parts
from cluewise.vectors.install.download import RemoteFile, open_first
from cluewise.vectors.store import LONGEST_NAME, Store, check_name, save

_ENDINGS = re.compile(
    r"(\.(txt|vec|bin|gz|bz2|xz|zip|npy|npz|vectors|syn0|kv|model|pkl|pickle|p))+$", re.IGNORECASE
)
_ALL_CORES = 0
NOT_PUBLISHED = "These are not the published"


@dataclass(frozen=True)
class Built:
    """What went into a new model, and sentences on what was changed or looked wrong."""

    name: str
    source: str
    words: int
    dimensions: int
    skipped: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def fetch_model(
    store: Store,
    name: str,
    hub: str,
    progress: Progress = silent,
    *,
    rows: int | None = None,
    url: str | None = None,
    force: bool = False,
    token: str | None = None,
) -> Built | None:
    """Download and build a catalogue model. None if a sound one is there and nothing was asked."""
    if name == COMPANION and (rows or url):
        raise BadInput("The companion takes no --rows or --from. For a mirror, set HF_ENDPOINT.")
    # Locked first, so that the loser of a race finds the winner's model and keeps it.
    with store.locked(name, progress):
        if not (force or rows or url) and _is_sound(store, name):
            return None
        with store.building(name) as draft:
            if name == COMPANION:
                return _build_companion(draft, hub, token, progress)
            entry = WORD_MODELS[name]
            progress(f"Downloading {name}", 0, None)
            with _opened(entry, hub, token, url) as remote:
                return _build_published(draft, entry, remote, bool(url), rows, progress)


def import_model(
    store: Store,
    path: Path,
    name: str | None = None,
    progress: Progress = silent,
    *,
    rows: int | None = None,
) -> Built:
    """Build a model from a file or folder, in place of any model of that name."""
    name = name_for(path) if name is None else name
    check_name(name)
    if name.lower() == COMPANION:
        raise BadInput(
            f"The name {COMPANION} is taken by Cluewise's own model. Give another --name."
        )
    report = partial(progress, f"Importing {name}")
    with store.building(name, progress) as draft:
        try:
            with open_vectors(path) as source:
                chosen = select_rows(
                    source.rows, rows or DEFAULT_ROWS, ordered=source.ordered, report=report
                )
        except Unreadable as error:
            raise BadInput(
                f"Could not import {_printable(str(path))}: {error}. "
                "`cluewise model import --help` lists the formats.",
                code="unreadable_vectors",
            ) from None
        command = _command("import", str(path.absolute()), {"--name": name, "--rows": rows})
        return _keep(draft, chosen, name, _printable(source.name), "as its source", command)


def name_for(path: Path) -> str:
    """A safe model name from a file's name: `glove.6B.50d` for `glove.6B.50d.txt.gz`."""
    stem = _ENDINGS.sub("", strip_accents(path.absolute().name))
    return re.sub(r"[^A-Za-z0-9._-]+", "-", stem)[:LONGEST_NAME].strip("._-") or "imported"


def _is_sound(store: Store, name: str) -> bool:
    try:
        store.load(name, thorough=True)
    except Unavailable:
        return False
    return True


def _build_companion(draft: Path, hub: str, token: str | None, progress: Progress) -> Built:
    parts.download_parts(hub, draft, progress, token)
    words, matrix = Companion(draft, threads=_ALL_CORES).build(progress)
    save(draft, words, matrix, source=parts.SOURCE, licence=parts.LICENCE)
    return Built(COMPANION, parts.SOURCE, *matrix.shape)


def _opened(entry: Entry, hub: str, token: str | None, url: str | None) -> RemoteFile:
    """The token is for the hub alone."""
    if url or entry.archive is None:
        return open_first([url] if url else entry.addresses(hub))
    try:
        return open_first(entry.addresses(hub), token)
    except RemoteError as error:
        message = f"{error.message} Stanford has it too: `{entry.from_stanford}`."
        raise RemoteError(message, code=error.code) from None


def _build_published(
    draft: Path,
    entry: Entry,
    remote: RemoteFile,
    is_own_address: bool,
    rows: int | None,
    progress: Progress,
) -> Built:
    report = partial(progress, f"Downloading {entry.name}")
    try:
        with unpacked(remote, f"{entry.name}.txt", spool=draft) as (stream, _):
            chosen = select_rows(
                stream_rows(stream), rows or entry.rows, ordered=True, report=report
            )
        if chosen.matrix.shape[1] != entry.dimensions:
            raise Unreadable(f"it has {chosen.matrix.shape[1]} dimensions, not {entry.dimensions}")
    except (Unreadable, *DAMAGE) as error:
        reason = error if isinstance(error, Unreadable) else "it is cut short or damaged"
        raise RemoteError(
            f"{remote.address} is not {entry.name}: {reason}.", code="download_failed"
        ) from None
    address = remote.address if is_own_address else None
    command = _command("fetch", entry.name, {"--from": address, "--rows": rows})
    built = _keep(draft, chosen, entry.name, remote.address, entry.licence, command)
    if not _looks_published(entry, chosen):
        built.notes.append(f"{NOT_PUBLISHED} {entry.name}: the row for `the` differs.")
    return built


def _looks_published(entry: Entry, chosen: Selection) -> bool:
    """A partial download has no checksum, so one known row stands for it."""
    if "the" not in chosen.words:
        return not entry.the
    start = chosen.matrix[chosen.words.index("the"), : len(entry.the)]
    return bool(np.allclose(start, entry.the, atol=1e-4))


def _keep(
    draft: Path, chosen: Selection, name: str, source: str, licence: str, command: str
) -> Built:
    save(draft, chosen.words, chosen.matrix, source=source, licence=licence, command=command)
    notes = []
    if chosen.reordered:
        notes.append("The rows were not in frequency order, so English frequencies ordered them.")
    if chosen.limited:
        notes.append("Rarer words were left out. Give --rows to keep more.")
    words, dimensions = chosen.matrix.shape
    return Built(name, source, words, dimensions, chosen.skipped, notes)


def _command(verb: str, subject: str, options: dict[str, str | int | None]) -> str:
    """The command that would build the same model again."""
    given = [str(word) for option in options.items() if option[1] for word in option]
    return _printable(shlex.join(["cluewise", "model", verb, subject, *given]))


def _printable(text: str) -> str:
    """A path may hold bytes that are no text at all."""
    return text.encode(errors="replace").decode()
