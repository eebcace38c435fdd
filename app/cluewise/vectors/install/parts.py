"""Downloading the parts that the companion is built from."""

import io
import json
import math
from collections.abc import Iterator
from pathlib import Path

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


def download_parts(hub: str, folder: Path, progress: Progress) -> None:
    """Fill `folder` with everything that `Companion.build` reads."""
    for name, (repository, path, title) in _WHOLE_FILES.items():
        url = f"{hub}/{repository}/resolve/main/{path}"
        with RemoteFile(url) as remote, (folder / name).open("wb") as file:
            file.writelines(_chunks(remote, remote.size, f"Downloading {title}", progress))
    with RemoteFile(f"{hub}/{_GPT2}/resolve/main/model.safetensors") as remote:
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
