"""Pictures on the command line, and the benchmark."""

import json
from pathlib import Path

import pytest

from tests.photos import drawings
from tests.photos.drawings import CLASSIC, DUET, board, key_card, saved

WORDS = drawings.WORDS[:25]
RED_ON_THE_ASSASSIN = {CLASSIC.index("A"): "R"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board(WORDS).save("board.jpg")
    key_card(CLASSIC).save("key.jpg")


def targets(result):
    assert result.exit_code == 0, result.output
    return {word for clue in json.loads(result.stdout)["clues"] for word in clue["targets"]}


def words_of(key, letter):
    return {word for word, each in zip(WORDS, key, strict=True) if each == letter}


def test_two_photos_give_clues_for_the_team_that_starts(run):
    result = run("clue", "board.jpg", "--key", "key.jpg", "--json")
    assert targets(result) <= words_of(CLASSIC, "R")
    assert "TELESCOPE" in result.stderr


def test_a_turned_duet_key_goes_on_typed_words(run):
    key_card(DUET).rotate(90).save("duet.png")
    Path("board.txt").write_text("\n".join(WORDS))
    result = run("clue", "board.txt", "--key", "duet.png", "--turn-key", "1", "--json")
    assert targets(result) <= words_of(DUET, "G")


def test_a_guesser_pipes_in_a_photo_and_hears_of_no_covered_card(run):
    photo = saved(board(WORDS, covers=RED_ON_THE_ASSASSIN))
    result = run("guess", "--clue", "sea 2", "--json", input=photo)
    guesses = [card["word"] for card in json.loads(result.stdout)["guesses"]]
    assert set(guesses[:2]) == {"WHALE", "SHIP"}
    assert set(guesses) == set(WORDS) - words_of(CLASSIC, "A")


def test_a_key_that_does_not_fit_is_refused(run):
    board(WORDS[:9], 3).save("small.jpg")
    assert "The key has 25 squares" in run("clue", "small.jpg", "--key", "key.jpg").output
    board(WORDS, covers=RED_ON_THE_ASSASSIN).save("turned.jpg")
    assert "Check --turn-key" in run("clue", "turned.jpg", "--key", "key.jpg").output


def test_the_benchmark_counts_what_is_wrong_yet_sure(run):
    Path("photos").mkdir()
    Path("board.jpg").rename("photos/board-01.jpg")
    Path("key.jpg").rename("photos/key-02.jpg")
    words, key = ["SHARK", *WORDS[1:]], "AB" + CLASSIC[2:].replace("A", "R")
    starts = range(0, 25, 5)
    labels = [
        {"file": "board-01.jpg", "kind": "board", "rows": [words[at : at + 5] for at in starts]},
        {"file": "key-02.jpg", "kind": "key", "colors": [key[at : at + 5] for at in starts]},
    ]
    Path("photos/truth.jsonl").write_text("\n".join(map(json.dumps, labels)))
    found = json.loads(run("bench", "photos", "--data", ".", "--json").stdout)["all"]
    assert (found["words_right"], found["keys_right"]) == (24, 0)
    assert (found["wrong_yet_sure"], found["assassins_wrong_yet_sure"]) == (3, 2)
    assert "A wrong assassin passed as sure" in run("bench", "photos", "--data", ".").stdout


def test_the_real_pictures_are_read_well_enough(run, data):
    found = json.loads(run("bench", "photos", "--data", str(data), "--json").stdout)["all"]
    assert found["words_right"] >= 0.97 * found["words"] > 0
    assert found["keys_right"] >= 0.9 * found["keys"] > 0
    assert found["wrong_yet_sure"] < found["cards"] / 200
    assert found["assassins_wrong_yet_sure"] == 0
