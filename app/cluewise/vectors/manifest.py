"""A model's manifest: where it came from, and what each of its files should be."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, StringConstraints

from cluewise.vectors.formats.matrices import Unreadable

FORMAT_VERSION = 1
MANIFEST = "manifest.json"


class Fingerprint(BaseModel):
    bytes: int
    sha256: str

    @classmethod
    def of(cls, path: Path) -> Self:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return cls(bytes=path.stat().st_size, sha256=digest)


class Manifest(BaseModel):
    """`command` is the one that built the model, and so the one that repairs it."""

    format_version: int = FORMAT_VERSION
    source: str
    licence: str
    command: str | None = None
    words: int
    dimensions: int
    files: dict[Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$")], Fingerprint]

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            fields = json.loads((folder / MANIFEST).read_bytes())
            if fields["format_version"] > FORMAT_VERSION:
                raise Unreadable("a newer Cluewise built it, and upgrading would open it")
            return cls.model_validate(fields)
        except FileNotFoundError:
            raise Unreadable(f"{MANIFEST} is missing") from None
        except (OSError, ValueError, LookupError, TypeError):
            raise Unreadable(f"{MANIFEST} cannot be read") from None

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(self.model_dump_json(indent=2), encoding="utf-8")

    def check(self, folder: Path, *, thorough: bool = False) -> None:
        """Raise `Unreadable` unless every file is as listed.

        Hashing is slow, so unless `thorough` it is done only for files newer than the manifest.
        """
        vouched = (folder / MANIFEST).stat().st_mtime_ns
        touched = False
        for name, expected in self.files.items():
            path = folder / name
            if not path.is_file():
                raise Unreadable(f"{name} is missing")
            found = path.stat()
            if found.st_size != expected.bytes:
                raise Unreadable(f"{name} has {found.st_size:,} bytes, not {expected.bytes:,}")
            newer = found.st_mtime_ns >= vouched
            if (newer or thorough) and Fingerprint.of(path) != expected:
                raise Unreadable(f"{name} does not match its checksum")
            touched |= newer
        if touched:
            # The files were only copied, so the next start need not hash them again.
            with suppress(OSError):
                (folder / MANIFEST).touch()
