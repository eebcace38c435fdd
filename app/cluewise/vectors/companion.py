"""The companion: a sentence encoder and GPT-2's token table, joined into one model."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import wordfreq

from cluewise.errors import Unavailable
from cluewise.progress import Progress, silent
from cluewise.vectors.arrays import Floats, unit
from cluewise.vectors.space import COMMON_WORDS

# The files in the companion's folder. All but the last are downloaded.
ENCODER = "encoder.onnx"
ENCODER_TOKENIZER = "encoder-tokenizer.json"
GPT2_TOKENIZER = "gpt2-tokenizer.json"
GPT2_TOKENS = "gpt2-tokens.npy"
PROJECTION = "projection.npz"

WORDS = 60_000
DIMENSIONS = 512
# The spread of cosines between random common words, for the encoder and for GPT-2.
_SPREADS = (0.079, 0.061)
_BATCH = 256
# In characters. It keeps any text within the 512 tokens that the encoder takes.
_LONGEST_TEXT = 120


class Companion:
    """Gives a vector for any text from the parts in `folder`, which load on first use."""

    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._folder = folder
        self._threads = threads

    def build(self, progress: Progress = silent) -> tuple[list[str], Floats]:
        """The common words and their vectors. Saves the projection that `encode` needs."""
        listed = wordfreq.iter_wordlist("en")
        words = [word for word in listed if word.isascii() and word.isalpha()][:WORDS]
        with _reading_parts():
            views = self._views(words, progress)
        centres = [view[:COMMON_WORDS].mean(axis=0) for view in views]
        joined = _join(views, centres)
        common = joined[:COMMON_WORDS]
        _, axes = np.linalg.eigh((common.T @ common).astype(np.float64))
        axes = np.ascontiguousarray(axes[:, ::-1][:, :DIMENSIONS], dtype=np.float32)
        np.savez(self._folder / PROJECTION, axes=axes, encoder=centres[0], gpt2=centres[1])
        return words, joined @ axes

    def encode(self, texts: Sequence[str]) -> Floats:
        with _reading_parts():
            saved = self._projection
            views = self._views([text[:_LONGEST_TEXT] for text in texts], silent)
        vectors: Floats = _join(views, [saved["encoder"], saved["gpt2"]]) @ saved["axes"]
        return vectors

    def _views(self, texts: Sequence[str], progress: Progress) -> list[Floats]:
        by_tokens = np.stack([self._gpt2_vector(text) for text in texts])
        return [unit(self._sentence_vectors(texts, progress)), unit(by_tokens)]

    def _sentence_vectors(self, texts: Sequence[str], progress: Progress) -> Floats:
        tokens = [self._encoder_tokenizer.encode(text).ids for text in texts]
        # Batches of one length need no padding.
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors: dict[int, Floats] = {}
        for rows in by_length.values():
            for start in range(0, len(rows), _BATCH):
                batch = rows[start : start + _BATCH]
                ids = np.array([tokens[row] for row in batch], dtype=np.int64)
                inputs = {
                    "input_ids": ids,
                    "attention_mask": np.ones_like(ids),
                    "token_type_ids": np.zeros_like(ids),
                }
                outputs = self._session.run(None, inputs)[0].mean(axis=1)
                vectors.update(zip(batch, outputs, strict=True))
                progress("Encoding common words", len(vectors), len(texts))
        return np.stack([vectors[row] for row in range(len(texts))])

    def _gpt2_vector(self, text: str) -> Floats:
        ids = []
        for word in text.split() or [text]:
            plain = self._gpt2_tokenizer.encode(f" {word}").ids
            capital = self._gpt2_tokenizer.encode(f" {word.capitalize()}").ids
            ids += capital if len(plain) > 1 and len(capital) == 1 else plain
        vector: Floats = self._gpt2_tokens[ids].mean(axis=0, dtype=np.float32)
        return vector

    @cached_property
    def _session(self) -> Any:
        # Otherwise onnxruntime starts a thread for usage reports, and no thread survives a fork.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        options.enable_cpu_mem_arena = False
        # Repacking the weights pays only over many words, and costs a start time and memory.
        options.add_session_config_entry("session.disable_prepacking", str(int(self._threads == 1)))
        return onnxruntime.InferenceSession(
            str(self._folder / ENCODER), options, providers=["CPUExecutionProvider"]
        )

    @cached_property
    def _encoder_tokenizer(self) -> Any:
        return _tokenizer(self._folder / ENCODER_TOKENIZER)

    @cached_property
    def _gpt2_tokenizer(self) -> Any:
        return _tokenizer(self._folder / GPT2_TOKENIZER)

    @cached_property
    def _gpt2_tokens(self) -> Floats:
        return np.asarray(np.load(self._folder / GPT2_TOKENS, mmap_mode="r"))

    @cached_property
    def _projection(self) -> dict[str, Floats]:
        with np.load(self._folder / PROJECTION) as saved:
            return dict(saved)


@contextmanager
def _reading_parts() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # onnxruntime and tokenizers share no narrower base.
        raise Unavailable(
            f"The companion's files cannot be used ({error}). "
            "Run `cluewise model fetch companion --force`, then restart the server.",
            code="damaged_model",
        ) from error


def _join(views: Sequence[Floats], centres: Sequence[Floats]) -> Floats:
    """Both views side by side, weighted so that a cosine counts by its view's spread."""
    parts = zip(views, centres, _SPREADS, strict=True)
    return np.hstack([unit(view - centre) / spread**0.5 for view, centre, spread in parts])


def _tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.padding = None
    return tokenizer.compile()
