import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from gensim.models import KeyedVectors

from cluewise.errors import BadInput, NotFound, Unavailable
from cluewise.vectors.manifest import Fingerprint
from cluewise.vectors.models import Models
from cluewise.vectors.store import Store
from cluewise.vectors.tables import cached_table
from tests.vectors.samples import as_text, install, opened, sample

WORDS, MATRIX = sample()
NPY = "vectors.kv.vectors.npy"


def failing(error):
    def fail(*args, **options):
        raise error

    return fail


def test_a_version_1_model_opens(store):
    shutil.copytree(Path(__file__).parent / "fixtures" / "version-1", store.folder / "old")
    space = opened(store, "old")
    assert space.words == ["the", "café", "dog"]
    assert space.raw[1].tolist() == [4, 5, 6]


def test_gensim_opens_our_files_mapped(store):
    install(store, "mine")
    keyed = KeyedVectors.load(str(store.folder / "mine" / "vectors.kv"), mmap="r")
    assert isinstance(keyed.vectors, np.memmap)
    assert np.array_equal(keyed["to"], MATRIX[1])
    assert keyed.most_similar([MATRIX[1]])[0][0] == "to"


@pytest.mark.parametrize(
    "name", ["", "..", "../x", "a/b", ".x", "a+b", "a b", "NUL", "x.", "x" * 65]
)
def test_unsafe_names_are_refused(store, name):
    with pytest.raises(BadInput, match="cannot name a model"):
        install(store, name)
    with pytest.raises(NotFound):
        store.remove(name)


def test_a_folder_of_other_files_is_never_replaced(store):
    (store.folder / "notes").mkdir(parents=True)
    (store.folder / "notes" / "mine.txt").touch()
    with pytest.raises(BadInput, match="not a model"):
        install(store, "notes")
    assert (store.folder / "notes" / "mine.txt").exists()


@pytest.mark.parametrize(
    ("error", "seen"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (OSError(errno.ENOSPC, "No space left on device"), Unavailable),
    ],
)
def test_a_failed_build_keeps_the_old_model(store, monkeypatch, error, seen):
    install(store, "mine")
    with monkeypatch.context() as patch, pytest.raises(seen):
        patch.setattr(np, "save", failing(error))
        install(store, "mine", *sample(9))
    assert opened(store, "mine").words == WORDS
    assert [path.name for path in store.folder.iterdir() if path.is_dir()] == ["mine"]


def test_a_build_that_was_killed_leaves_no_model_and_can_be_run_again(store):
    script = (
        "import os, pathlib, sys\nfrom cluewise.vectors.store import Store\n"
        "with Store(pathlib.Path(sys.argv[1])).building('mine') as draft:\n"
        "    (draft / 'vectors.kv').touch(); os._exit(9)"
    )
    environ = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert (
        subprocess.run([sys.executable, "-c", script, store.folder.parent], env=environ).returncode
        == 9
    )
    assert store.names() == []
    install(store, "mine")
    assert opened(store, "mine").words == WORDS


def test_racing_builds_leave_one_whole_model(store):
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda n: install(Store(store.folder.parent), "mine", *sample(n)), range(10, 18)
            )
        )
    assert len(store.load("mine", thorough=True)[0].words) in range(10, 18)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "models").touch()
    with pytest.raises(Unavailable, match="CLUEWISE_HOME"):
        install(Store(tmp_path), "mine")


def test_an_open_model_outlives_its_replacement_and_removal(store):
    install(store, "mine")
    warm, late, later = (opened(store, "mine") for _ in range(3))
    expected = warm.unit.copy()
    install(store, "mine", *sample(9, seed=1))
    assert opened(store, "mine").unit.shape == (9, 6)
    assert np.array_equal(late.unit, expected)
    assert opened(store, "mine").unit.shape == (9, 6)
    store.remove("mine")
    assert np.array_equal(warm.unit, expected)
    assert np.array_equal(later.unit, expected)
    assert not (store.folder / "mine").exists()


@pytest.mark.parametrize("change", [install, Store.remove])
def test_changing_a_linked_model_leaves_its_target(store, tmp_path, change):
    elsewhere = Store(tmp_path / "elsewhere")
    install(elsewhere, "mine", *sample(9))
    store.folder.mkdir()
    (store.folder / "mine").symlink_to(elsewhere.folder / "mine")
    assert len(opened(store, "mine").words) == 9
    change(store, "mine")
    assert not (store.folder / "mine").is_symlink()
    assert len(opened(elsewhere, "mine").words) == 9


def overwrite_end(path):
    path.write_bytes(path.read_bytes()[:-4] + b"oops")


def from_the_future(path):
    path.write_text(json.dumps({"format_version": 2}))


@pytest.mark.parametrize(
    ("file", "harm", "reason"),
    [
        (NPY, Path.unlink, "is missing"),
        (NPY, lambda path: os.truncate(path, 200), "has 200 bytes"),
        (NPY, overwrite_end, "checksum"),
        ("vectors.kv", overwrite_end, "checksum"),
        ("manifest.json", Path.unlink, "is missing"),
        ("manifest.json", overwrite_end, "cannot be read"),
        ("manifest.json", lambda path: path.write_text("[]"), "cannot be read"),
        ("manifest.json", lambda path: path.write_text('{"format_version": 1}'), "cannot be read"),
        ("manifest.json", from_the_future, "newer Cluewise"),
    ],
)
def test_a_damaged_model_names_its_repair_and_the_others_serve(store, tmp_path, file, harm, reason):
    install(store, "glove.42B.300d")
    install(store, "other")
    harm(store.folder / "glove.42B.300d" / file)
    models = Models(tmp_path)
    assert models.ensemble().name == "other"
    assert reason in models.notices[0]
    with pytest.raises(Unavailable, match=r"`cluewise model fetch glove\.42B\.300d`"):
        models.get("glove.42B.300d")


def test_an_imported_model_is_repaired_by_the_same_import(imported, store, tmp_path):
    imported(as_text(WORDS, MATRIX), rows=9)
    (store.folder / "mine" / NPY).unlink()
    with pytest.raises(Unavailable, match=f"import {tmp_path / 'file'} --name mine --rows 9"):
        Models(tmp_path).ensemble()


def test_a_start_hashes_nothing_but_a_thorough_look_finds_silent_damage(
    store, tmp_path, monkeypatch
):
    install(store, "mine")
    overwrite_end(store.folder / "mine" / NPY)
    for name in (NPY, "vectors.kv"):
        os.utime(store.folder / "mine" / name, (0, 0))
    with monkeypatch.context() as patch:
        patch.setattr(Fingerprint, "of", failing(AssertionError("hashed")))
        models = Models(tmp_path)
    assert models.names == ["mine"]
    assert "checksum" in Models(tmp_path, thorough=True).damaged["mine"]


def test_a_table_is_rebuilt_only_when_stale_or_damaged(tmp_path):
    builds = iter(range(9))

    def get(stamp):
        return cached_table(tmp_path, "t", stamp, lambda: {"n": np.array([next(builds)])})["n"][0]

    assert [get("a"), get("a"), get("b")] == [0, 0, 1]
    os.truncate(tmp_path / "t" / "n.npy", 130)
    assert [get("b"), get("b")] == [2, 2]


@pytest.mark.parametrize(("owner", "step"), [(Path, "mkdir"), (np, "save")])
def test_a_table_that_cannot_be_saved_stays_in_memory(store, monkeypatch, caplog, owner, step):
    install(store, "mine")
    monkeypatch.setattr(owner, step, failing(OSError(errno.EROFS, "Read-only file system")))
    assert np.allclose(np.linalg.norm(opened(store, "mine").unit, axis=1), 1)
    assert "Read-only file system" in caplog.text
