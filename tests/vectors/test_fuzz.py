"""Whatever a file holds, reading it gives sound rows or a reason."""

import gzip
import io
import lzma
import os
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from cluewise.vectors.formats.detect import open_vectors
from cluewise.vectors.formats.matrices import Unreadable
from cluewise.vectors.formats.rows import select_rows
from tests.vectors.samples import as_binary, as_text, as_zip, sample

EXAMPLES = os.environ.get("CLUEWISE_TEST_EXAMPLES")
fuzzing = settings(
    max_examples=int(EXAMPLES or 150), derandomize=not EXAMPLES, deadline=None, database=None
)
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

WORDS, MATRIX = sample(5, 3)
TEXT = as_text(WORDS, MATRIX, header=True)
NPY = io.BytesIO()
np.save(NPY, MATRIX)
SEEDS = [
    TEXT,
    TEXT.decode().encode("utf-16"),
    as_binary(WORDS, MATRIX),
    gzip.compress(TEXT, mtime=0),
    lzma.compress(TEXT),
    as_zip({"v.txt": TEXT}),
    NPY.getvalue(),
    (Path(__file__).parent / "fixtures" / "gensim3" / "whole.kv").read_bytes(),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    (folder / "v.txt").write_text("\n".join(WORDS))

    def run(data):
        (folder / "v.data").write_bytes(data)
        with open_vectors(folder / "v.data") as source:
            return select_rows(source.rows, 100)

    return run


@st.composite
def damaged_files(draw):
    data = bytearray(draw(st.sampled_from(SEEDS)))
    for _ in range(draw(st.integers(1, 3))):
        at, patch = draw(st.integers(0, len(data))), draw(st.binary(max_size=4))
        data[at : at + draw(st.sampled_from([0, len(patch), 1, len(data)]))] = patch
    return bytes(data)


@fuzzing
@given(damaged_files())
def test_a_damaged_file_gives_sound_rows_or_a_reason(read, data):
    with suppress(Unreadable):
        chosen = read(data)
        assert len(set(chosen.words)) == len(chosen.matrix)
        assert np.isfinite(chosen.matrix).all()
        assert all(word.encode() for word in chosen.words)


@fuzzing
@given(
    words=st.lists(st.text("abcXYZ019éß語_-.,#", min_size=1), min_size=4, max_size=4, unique=True),
    matrix=arrays(np.float32, (4, 3), elements=st.floats(2**-10, 2**10, width=32)),
    write=st.sampled_from([as_text, as_binary]),
)
def test_what_is_written_is_read_back(read, words, matrix, write):
    chosen = read(write(words, matrix))
    assert dict(zip(chosen.words, chosen.matrix.tolist(), strict=True)) == dict(
        zip(words, matrix.tolist(), strict=True)
    )
