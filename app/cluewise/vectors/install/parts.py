"""Downloading the parts that the companion is built from."""

import io
import json
import logging
import math
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from cluewise.errors import RemoteError
from cluewise.progress import Progress, silent
from cluewise.vectors import companion
from cluewise.vectors.install.download import RemoteFile

_ENCODER = "Xenova/all-MiniLM-L6-v2"
_GPT2 = "openai-community/gpt2"
SOURCE = f"{_ENCODER} and {_GPT2}"
LICENCE = "Apache 2.0 (MiniLM) and MIT (GPT-2)"

_WHOLE_FILES = {
    companion.ENCODER_TOKENIZER: (_ENCODER, "tokenizer.json", "MiniLM's tokenizer"),
    companion.GPT2_TOKENIZER: (_GPT2, "tokenizer.json", "GPT-2's tokenizer"),
    companion.ENCODER: (_ENCODER, "onnx/model.onnx", "MiniLM"),
}
_TOKEN_TENSOR = "wte.weight"
_LARGEST_HEADER = 1 << 20
_CHUNK = 1 << 20


def download_parts(hub: str, folder: Path, progress: Progress, token: str | None = None) -> None:
    """Fill `folder` with everything that `Companion.build` reads."""
    for name, (repository, path, title) in _WHOLE_FILES.items():
        task = f"Downloading {title}"
        progress(task, 0, None)
        # Opened first, since it tells a refusal from a passing fault.
        with RemoteFile(f"{hub}/{repository}/resolve/main/{path}", token) as remote:
            report = partial(progress, task)
            if not _by_hub_client(hub, token, repository, path, folder / name, report):
                with (folder / name).open("wb") as file:
                    file.writelines(_chunks(remote, remote.size, task, progress))
    with RemoteFile(f"{hub}/{_GPT2}/resolve/main/model.safetensors", token) as remote:
        try:
            shape = _seek_tensor(remote)
            task = "Downloading GPT-2's token table"
            data = b"".join(_chunks(remote, 4 * math.prod(shape), task, progress))
            tokens = np.frombuffer(data, dtype="<f4").reshape(shape)
        except (ValueError, LookupError, TypeError, OSError):
            raise RemoteError(
                f"{remote.address} does not hold GPT-2's token table.", code="download_failed"
            ) from None
    np.save(folder / companion.GPT2_TOKENS, tokens.astype(np.float16))


def _by_hub_client(
    hub: str,
    token: str | None,
    repository: str,
    path: str,
    target: Path,
    report: Callable[[int, int | None], None],
) -> bool:
    """Whether the hub's own client got the file. It cannot use a mirror that is plain files."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    class Reporting(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            report(int(self.n), self.total)

    # Its warnings are about tries, of which this is not the last.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        try:
            found = hf_hub_download(
                repository,
                path,
                endpoint=hub,
                token=token or False,
                local_dir=scratch,
                tqdm_class=Reporting,
            )
        except Exception:  # Its own errors, its HTTP client's and Xet's share no narrower base.
            return False
        Path(found).replace(target)
    return True


def _seek_tensor(remote: RemoteFile) -> tuple[int, int]:
    """Move to the token table in a safetensors file, and give its shape."""
    length = int.from_bytes(b"".join(_chunks(remote, 8)), "little")
    tensor = json.loads(b"".join(_chunks(remote, min(length, _LARGEST_HEADER))))[_TOKEN_TENSOR]
    if tensor["dtype"] != "F32":
        raise ValueError(tensor["dtype"])
    remote.seek(tensor["data_offsets"][0], io.SEEK_CUR)
    tokens, dimensions = tensor["shape"]
    return tokens, dimensions


def _chunks(
    remote: RemoteFile, total: int | None, task: str = "", progress: Progress = silent
) -> Iterator[bytes]:
    """The next `total` bytes, or all that are left."""
    done = 0
    while done != total and (chunk := remote.read(min(_CHUNK, total - done) if total else _CHUNK)):
        done += len(chunk)
        progress(task, done, total)
        yield chunk
