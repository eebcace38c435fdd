from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from gensim.models import KeyedVectors

from cluewise.settings import Settings
from cluewise.vectors.catalogue import WORD_MODELS
from cluewise.vectors.companion import Companion
from cluewise.vectors.install import parts
from cluewise.vectors.install.first_run import first_run
from tests.vectors.samples import GLOVE_PATH, as_text, as_zip, install, sample

GLOVE = "glove.42B.300d"
WORDS, MATRIX = sample(40, 300)
MATRIX[0, :3] = WORD_MODELS[GLOVE].the


@pytest.fixture
def settings(tmp_path, hub):
    hub.files[f"{GLOVE_PATH}{GLOVE}.zip"] = as_zip({f"{GLOVE}.txt": as_text(WORDS, MATRIX)})
    (tmp_path / "embeddings").mkdir()
    (tmp_path / "embeddings" / ".gitkeep").touch()
    return Settings(home=tmp_path, hub=hub.address)


@pytest.fixture
def quick_companion(monkeypatch):
    """A companion that is built at once. `scripts/test-models` builds the real one."""
    builds = []
    monkeypatch.setattr(parts, "download_parts", lambda *args: builds.append(args))
    monkeypatch.setattr(Companion, "build", lambda *args: sample())
    return builds


def interrupt_the_companion(task, done, total):
    if "MiniLM" in task:
        raise KeyboardInterrupt


@pytest.fixture
def interrupted(settings, hub, store):
    hub.files["/Xenova/all-MiniLM-L6-v2/resolve/main/tokenizer.json"] = b"{}"
    with pytest.raises(KeyboardInterrupt):
        first_run(settings, interrupt_the_companion)
    assert store.names() == [GLOVE]
    hub.asked.clear()


def test_a_first_run_gets_glove_and_the_companion(settings, store, quick_companion):
    assert first_run(settings) == []
    assert store.names() == ["companion", GLOVE]


def test_dropped_files_take_the_place_of_glove(settings, store, hub, quick_companion):
    folder = settings.home / "embeddings"
    keyed = KeyedVectors(300)
    keyed.add_vectors(WORDS, MATRIX)
    keyed.save(str(folder / "my vectors.kv"), separately=["vectors"])
    np.save(folder / "pair.npy", MATRIX)
    (folder / "pair.txt").write_text("\n".join(WORDS))
    (folder / "README.md").write_text("Put vectors here.")
    assert first_run(settings) == []
    assert store.names() == ["companion", "my-vectors", "pair"]
    assert hub.asked == []


def test_a_useless_dropped_file_is_named_and_glove_is_fetched(settings, store, quick_companion):
    (settings.home / "embeddings" / "notes.txt").write_text("Buy milk")
    (problem,) = first_run(settings)
    assert "notes.txt" in problem
    assert GLOVE in store.names()


def test_the_companion_is_built_though_glove_is_refused(settings, store, hub, quick_companion):
    hub.statuses = [403]
    (problem,) = first_run(settings)
    assert f"`cluewise model fetch {GLOVE}`" in problem
    assert first_run(settings) == []
    assert store.names() == ["companion"]


def test_a_refused_companion_is_not_asked_for_again(settings, hub):
    (problem,) = first_run(settings)
    assert "`cluewise model fetch companion`" in problem
    hub.asked.clear()
    assert (first_run(settings), hub.asked) == ([], [])


def test_with_nothing_had_the_next_start_tries_again(settings, store, hub):
    hub.statuses = [403, 403]
    assert len(first_run(settings)) == 2
    first_run(settings)
    assert store.names() == [GLOVE]


def test_an_interrupted_run_is_completed(interrupted, quick_companion, settings, store, hub):
    assert first_run(settings) == []
    assert store.names() == ["companion", GLOVE]
    assert hub.asked == []


def test_a_removed_model_stays_removed(interrupted, settings, store, hub):
    install(store, "mine")
    store.remove(GLOVE)
    assert (first_run(settings), hub.asked, store.names()) == ([], [], ["mine"])


def test_two_first_runs_build_once(settings, quick_companion):
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(first_run, [settings] * 2)) == [[], []]
    assert len(quick_companion) == 1


def test_a_home_that_cannot_be_written_is_a_sentence(settings):
    (settings.home / "models").touch()
    assert "CLUEWISE_HOME" in first_run(settings)[0]


def test_a_model_that_failed_for_a_passing_reason_is_tried_again(
    settings, store, hub, quick_companion
):
    hub.statuses = [503] * 4
    (problem,) = first_run(settings)
    assert "The next start tries again" in problem
    assert store.names() == ["companion"]
    assert first_run(settings) == []
    assert (store.names(), len(quick_companion)) == (["companion", GLOVE], 1)
    assert not store.first_run_mark.exists()
