import bz2
import gzip
import json
import lzma
import pickle
import random
from pathlib import Path

import msgpack
import numpy as np
import pytest
import wordfreq
from gensim.models import KeyedVectors

from cluewise.errors import BadInput
from cluewise.vectors.formats.rows import in_frequency_order
from cluewise.vectors.formats.spacy_folder import word_hash
from cluewise.vectors.install.build import name_for
from tests.vectors.samples import as_binary, as_text, as_zip, sample

FIXTURES = Path(__file__).parent / "fixtures"
WORDS, MATRIX = sample()
TEXT = as_text(WORDS, MATRIX)
BINARY = as_binary(WORDS, MATRIX)


def assert_is_sample(space):
    assert space.words == WORDS
    assert np.array_equal(space.raw, MATRIX)


def keyed_vectors():
    keyed = KeyedVectors(MATRIX.shape[1])
    keyed.add_vectors(WORDS, MATRIX)
    return keyed


FILES = {
    "glove": TEXT,
    "word2vec text": as_text(WORDS, MATRIX, header=True),
    "fastText": as_text(WORDS, MATRIX, header=True, end=" \n"),
    "binary": BINARY,
    "binary without line ends": as_binary(WORDS, MATRIX, end=b""),
    "binary under a larger file's header": BINARY.replace(b"40 6", b"3000000 6", 1),
    "gzip": gzip.compress(TEXT),
    "gzipped binary": gzip.compress(BINARY),
    "bzip2": bz2.compress(TEXT),
    "xz": lzma.compress(TEXT),
    "zip": as_zip({"README": b"Vectors", "__MACOSX/._v.txt": b"\0\5", "in/v.txt": TEXT}),
    "gzip in a zip": as_zip({"v.gz": gzip.compress(TEXT)}),
    "Windows": b"\xef\xbb\xbf" + as_text(WORDS, MATRIX, header=True, end="\r\n"),
    "old Mac": as_text(WORDS, MATRIX, end="\r"),
    "UTF-16": TEXT.decode().encode("utf-16"),
    "tabs and blank lines": b"\n" + TEXT.replace(b" ", b"\t").replace(b"\n", b"\n\n"),
    "no last line end": TEXT.rstrip(),
    **{f"pickle {n}": pickle.dumps(keyed_vectors(), protocol=n) for n in (2, 3, 4, 5)},
}


@pytest.mark.parametrize("kind", FILES)
def test_every_format_is_told_from_its_contents(imported, kind):
    space, built = imported(FILES[kind])
    assert_is_sample(space)
    assert (built.words, built.dimensions, built.skipped, built.notes) == (40, 6, {}, [])


def test_awkward_tokens_are_read_and_bad_rows_are_counted(imported):
    lines = [
        "the 1 2 3",
        ". . . 4 5 6",
        "at\xa0name@domain.com 7 8 9",
        "1990 1 1 1",
        "a\u2028b 1 1 2",
        "Apple 1 0 1",
        "apple 0 1 1",
        "the 9 9 9",
        "\x85 1 2 3",
        "  1 2 3",
        "short 1 2",
        "long 1 2 3 4",
        "letters 1 x 3",
        "nan nan 1 1",
        "huge 1e39 1 1",
        "zero 0 0 0",
    ]
    space, built = imported("\n".join(lines).encode() + b"\ncaf\xe9 3 2 1")
    assert dict(zip(space.words, space.raw.tolist(), strict=True)) == {
        "the": [1, 2, 3],
        ". . .": [4, 5, 6],
        "at name@domain.com": [7, 8, 9],
        "1990": [1, 1, 1],
        "a b": [1, 1, 2],
        "Apple": [1, 0, 1],
        "apple": [0, 1, 1],
        "café": [3, 2, 1],
    }
    assert space.words[space.row("APPLE")] == "apple"
    assert built.skipped == {
        "repeated": 1,
        "with a blank or overlong word": 1,
        "malformed": 4,
        "zero or not finite": 3,
    }


def test_the_limit_keeps_the_first_rows_and_says_so(imported):
    space, built = imported(TEXT, rows=10)
    assert space.words == WORDS[:10]
    assert "--rows" in built.notes[0]


@pytest.mark.parametrize("arrange", [sorted, lambda words: random.Random(1).sample(words, 600)])
def test_frequency_order_is_restored_before_the_limit(imported, arrange):
    words, matrix = sample(600)
    mixed = arrange(words)
    space, built = imported(as_text(mixed, matrix), rows=5)
    assert space.words == ["the", "to", "and", "of", "a"]
    assert np.array_equal(space.raw[0], matrix[mixed.index("the")])
    assert "frequency order" in built.notes[0]


@pytest.mark.parametrize("language", ["de", "fr"])
def test_frequency_order_in_another_language_is_left_alone(language):
    words = wordfreq.top_n_list(language, 10_000, "small")
    assert in_frequency_order(words)
    assert not in_frequency_order(sorted(words))


def test_a_file_of_codes_with_a_few_english_words_is_left_alone():
    assert in_frequency_order([*(f"w{n}" for n in range(300)), "dog", "the"])


def test_numberbatch_gives_its_english_words(imported):
    keys = ["/c/de/hund", "/c/en/dog", "/c/en/ice_cream", "/c/en/time", "/c/fr/chien"]
    space, _ = imported(gzip.compress(as_text(keys, MATRIX[:5], header=True)))
    assert space.words == ["time", "dog", "ice_cream"]
    assert np.array_equal(space.raw[space.row("ICE CREAM")], MATRIX[2])


@pytest.mark.parametrize("name", ["v.kv", "v.kv.gz"])
@pytest.mark.parametrize("separately", [[], ["vectors"]])
def test_gensim_4_saves(imported, tmp_path, name, separately):
    folder = tmp_path / "saved"
    folder.mkdir()
    keyed_vectors().save(str(folder / name), separately=separately)
    for path in [folder, *folder.iterdir()]:
        assert_is_sample(imported(path)[0])


def test_a_plain_dump_after_a_split_save_or_of_a_mapped_model(imported, tmp_path):
    keyed = keyed_vectors()
    keyed.save(str(tmp_path / "v.kv"), separately=["vectors"])
    assert_is_sample(imported(pickle.dumps(keyed))[0])
    assert_is_sample(imported(pickle.dumps(KeyedVectors.load(str(tmp_path / "v.kv"), "r")))[0])


def test_the_empty_key_that_gensim_leaves_after_a_duplicate(imported, tmp_path):
    (tmp_path / "v.txt").write_bytes(TEXT + as_text(["the"], MATRIX[:1]))
    keyed = KeyedVectors.load_word2vec_format(str(tmp_path / "v.txt"), no_header=True)
    assert_is_sample(imported(pickle.dumps(keyed))[0])


@pytest.mark.parametrize("name", ["whole.kv", "split.kv", "dumped.pkl"])
def test_files_written_by_gensim_3(imported, name):
    space, _ = imported(FIXTURES / "gensim3" / name)
    assert space.raw[space.row("café")].tolist() == [4, 5, 6]


def test_a_pickle_cannot_run_code(imported, tmp_path):
    class Trap:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    with pytest.raises(BadInput, match="only gensim's KeyedVectors"):
        imported(pickle.dumps(Trap()))
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("given", ["v.npy", "v.txt"])
@pytest.mark.parametrize("listing", ["\n".join(WORDS), "\ufeff" + "\r\n".join(WORDS) + "\r\n\r\n"])
def test_a_matrix_with_its_words(imported, tmp_path, given, listing):
    np.save(tmp_path / "v.npy", MATRIX.astype(">f8"))
    (tmp_path / "v.txt").write_bytes(listing.encode())
    assert_is_sample(imported(tmp_path / given)[0])


def test_a_matrix_without_the_right_words(imported, tmp_path):
    np.save(tmp_path / "v.npy", MATRIX)
    with pytest.raises(BadInput, match=r"beside it in v\.txt"):
        imported(tmp_path / "v.npy")
    (tmp_path / "v.txt").write_text("\n".join(WORDS[1:]) + "\n")
    with pytest.raises(BadInput, match=r"40 rows but v\.txt has 39 words"):
        imported(tmp_path / "v.npy")


def test_word_hashes_are_those_in_spacys_documentation():
    assert word_hash("coffee") == 3197928453018144401
    assert word_hash("apple") == 8566208034543834098


@pytest.mark.parametrize("given", ["", "en_x", "en_x/en_x-1.0", "en_x/en_x-1.0/vocab"])
def test_a_spacy_folder(imported, tmp_path, monkeypatch, given):
    # Hashing all of wordfreq's 320,000 words takes seconds.
    monkeypatch.setattr(
        wordfreq, "iter_wordlist", lambda _: ["the", "of", "agent", "extraordinary"]
    )
    vocab = tmp_path / "site" / "en_x" / "en_x-1.0" / "vocab"
    vocab.mkdir(parents=True)
    rows = {"zzyzxish": 0, "Agent": 1, "the": 2, "The": 2, "extraordinary": 3}
    (vocab / "key2row").write_bytes(msgpack.dumps({word_hash(w): row for w, row in rows.items()}))
    (vocab / "strings.json").write_text(json.dumps([*rows, "vectorless"]))
    with (vocab / "vectors").open("wb") as file:
        np.save(file, MATRIX[:4])
    space, _ = imported(tmp_path / "site" / given)
    assert space.words == ["the", "agent", "extraordinary", "zzyzxish"]
    assert np.array_equal(space.raw, MATRIX[[2, 1, 3, 0]])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "it is empty"),
        (b"<html><body>Sign in</body></html>", "no format"),
        (b"the 1 2 3", "1 usable"),
        (b"a 1 2\nb 1 2\n" + b"just some prose\n" * 9, "9 malformed"),
        (b"5 99999\n", "99,999 dimensions"),
        (BINARY[:-9], "cut short, in row 40"),
        (gzip.compress(TEXT)[:-40], "cut short"),
        (as_zip({"v.txt": TEXT})[:-40], "cut short"),
        (FILES["pickle 4"][:-40], "damaged pickle"),
        (pickle.dumps({"the": [1, 2]}), "not of gensim's"),
        (b"\xba\x16\x4f\x2f\x0c\0\0\0", r"its \.vec file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_vectors_is_refused_with_the_reason(imported, store, data, reason):
    with pytest.raises(BadInput, match=reason):
        imported(data)
    assert store.names() == []


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("glove.6B.50d.txt.gz", "glove.6B.50d"),
        ("My Vectors (é)+1.VEC", "My-Vectors-e-1"),
        ("v.kv.vectors.npy", "v"),
        ("词.txt", "imported"),
    ],
)
def test_a_name_is_made_from_the_file(file, name):
    assert name_for(Path(file)) == name
