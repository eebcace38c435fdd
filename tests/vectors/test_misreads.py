"""Files that parse as some model, but not as the one that they hold."""

import numpy as np
import pytest
from gensim.models import FastText, KeyedVectors

from cluewise.errors import BadInput
from tests.vectors.samples import as_binary, as_text, sample

WORDS, MATRIX = sample()
TRAINED = np.random.default_rng(0).normal(0, 0.3, (40, 8)).astype(np.float32)


def lines(pattern, header=""):
    rows = (
        pattern.format(
            n=n,
            word=word,
            dense=" ".join(map(str, row)),
            sparse=" ".join(f"{place}:{value}" for place, value in enumerate(row)),
        )
        for n, (word, row) in enumerate(zip(WORDS, TRAINED, strict=True))
    )
    return (header + "\n".join(rows)).encode()


@pytest.mark.parametrize("phrase", ["hot dogs", "hot dog", "plan b", "joan of arc", "são josé"])
@pytest.mark.parametrize("place", [0, 20, 39])
@pytest.mark.parametrize("end", [b"", b"\n"])
def test_a_binary_key_may_hold_spaces(imported, phrase, place, end):
    words = [*WORDS[:place], phrase, *WORDS[place + 1 :]]
    space, _ = imported(as_binary(words, TRAINED, end))
    assert sorted(space.words) == sorted(words)
    assert all(
        np.array_equal(space.raw[space.words.index(w)], TRAINED[n]) for n, w in enumerate(words)
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lines("{word} {sparse}", "40 8\n"), "row 1 is text"),
        (lines("{word} {sparse}"), "no format"),
        (lines("{word} {dense}", "40 8\n").replace(b".", b","), "row 1 is text"),
        (lines("{n} {word} {dense}"), "bare word"),
        (lines("{dense}"), "bare word"),
        (lines('"{word}" {dense}'), "bare word"),
        (lines("{word}: {dense}"), "bare word"),
        (lines("{word} NOUN {dense}"), "bare word"),
        (lines("{word} {n} {dense}"), "counts or row numbers"),
        (lines("{word} {dense} {n}"), "counts or row numbers"),
        (lines("{word} {dense}", "40 7\n"), "header says 7"),
        (as_binary(WORDS, TRAINED.astype(np.float64)), "not a word and its vector"),
        (as_binary(WORDS, TRAINED.astype(np.float16)), "not a word and its vector"),
        (as_binary(WORDS, TRAINED.astype(">f4")), "not a word and its vector"),
        (as_binary(WORDS, TRAINED).replace(b"40 8", b"40 7", 1), "row"),
        (as_binary(WORDS, TRAINED).replace(b"40 8", b"40 9", 1), "not a word and its vector"),
        (as_binary(WORDS, TRAINED).replace(b"40 8", b"30 8", 1), "goes on after"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_would_be_misread_is_refused(imported, data, cause):
    with pytest.raises(BadInput, match=cause):
        imported(data)


def test_the_column_names_that_pandas_writes_are_no_word(imported):
    space, _ = imported(lines("{word} {dense}", "word 0 1 2 3 4 5 6 7\n"))
    assert space.words == WORDS


def test_gloves_training_folder(imported, tmp_path):
    folder = tmp_path / "glove"
    folder.mkdir()
    (folder / "vectors.txt").write_bytes(as_text(WORDS, MATRIX))
    (folder / "vectors.bin").write_bytes(np.tile(TRAINED, 4).astype(np.float64).tobytes())
    (folder / "vocab.txt").write_text("".join(f"{word} 900\n" for word in WORDS))
    space, _ = imported(folder)
    assert np.array_equal(space.raw, MATRIX)


def test_a_folder_with_no_readable_file_gives_the_largest_ones_fault(imported, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "v.txt").write_bytes(lines("{word} {sparse}", "40 8\n"))
    (tmp_path / "out" / "README").write_text("Sparse vectors")
    with pytest.raises(BadInput, match="row 1 is text"):
        imported(tmp_path / "out")


def test_the_advice_on_a_fasttext_model_works(imported, tmp_path):
    model = FastText([WORDS], vector_size=8, min_count=1, bucket=50, epochs=1, workers=1)
    model.wv.save(str(tmp_path / "ft.kv"))
    with pytest.raises(BadInput, match="save_word2vec_format"):
        imported(tmp_path / "ft.kv")
    KeyedVectors.load(str(tmp_path / "ft.kv")).save_word2vec_format(tmp_path / "ft.txt")
    space, _ = imported(tmp_path / "ft.txt")
    assert np.allclose(space.raw[space.row("the")], model.wv["the"])
