import json

import pytest

from tests.vectors.samples import GLOVE_PATH, as_text, as_zip, sample


def test_import_list_and_remove(model_command, tmp_path):
    (tmp_path / "my words.txt").write_bytes(as_text(*sample(500, 25)) + b"broken 1 2\n")
    said = model_command("import", tmp_path / "my words.txt").output
    assert "Kept 500 words of 25 dimensions. Rows skipped: 1 malformed." in said
    assert "restart" in said
    assert (tmp_path / "models" / "my-words" / "tables").is_dir()

    assert "Games use my-words." in model_command("list").output
    listed = json.loads(model_command("list", "--json").stdout)
    assert [(one["name"], one["words"]) for one in listed["models"]] == [("my-words", 500)]
    assert "word2vec" in listed["available"]

    assert model_command("remove", "my-words").exit_code == 0
    assert json.loads(model_command("list", "--json").stdout)["default"] is None


@pytest.mark.parametrize("words", [["the", "of", ". . ."], ["x0q", "x1q", "x2q"]])
def test_a_model_too_poor_for_a_game_still_imports(model_command, tmp_path, words):
    (tmp_path / "v.txt").write_bytes(as_text(words, sample(3)[1]))
    assert "Kept 3 words" in model_command("import", tmp_path / "v.txt").output


def test_fetch_uses_the_mirror_once(model_command, hub):
    text = as_text(*sample(50, 25))
    hub.files[f"{GLOVE_PATH}glove.twitter.27B.zip"] = as_zip({"glove.twitter.27B.25d.txt": text})
    built = json.loads(model_command("fetch", "glove.twitter.27b.25d", "--json").stdout)["built"]
    assert (built["name"], built["words"]) == ("glove.twitter.27B.25d", 50)
    hub.asked.clear()
    assert "already installed" in model_command("fetch", "glove.twitter.27B.25d").output
    assert hub.asked == []


def test_mistakes_get_a_remedy(model_command, tmp_path):
    (tmp_path / "v.txt").write_bytes(as_text(*sample()))
    for words, remedy in [
        (["fetch", "glove.7B"], "Choose from: companion, glove.42B.300d"),
        (["fetch", "glove"], "`cluewise model import PATH`"),
        (["fetch", "companion", "--rows", 5], "takes no --rows"),
        (["import", tmp_path / "v.txt", "--name", "Companion"], "another --name"),
        (["remove", "mine"], "Installed: none"),
    ]:
        result = model_command(*words)
        assert result.exit_code == 1
        assert remedy in result.output


def test_the_startup_benchmark_runs(run, tmp_path, monkeypatch, model_command):
    (tmp_path / "v.txt").write_bytes(as_text(*sample(300, 300)))
    model_command("import", tmp_path / "v.txt")
    monkeypatch.setenv("CLUEWISE_HOME", str(tmp_path))
    times = json.loads(run("bench", "startup", "--no-companion", "--starts", "1", "--json").stdout)
    assert (times["glove_rows"], times["companion_seconds"]) == (300, None)
    assert times["later_start_seconds"] > 0
