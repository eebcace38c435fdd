"""`cluewise play codenames` and `cluewise bench rooms`."""

import json
import random

import pytest

from cluewise.codenames.rules.classic import Classic
from cluewise.language.english import ENGLISH
from cluewise.rooms.evening import new_room
from tests.rooms.table import CLUE, RED_STARTS

GAME = Classic.dealt(random.Random(RED_STARTS))
PLAY = ("play", "codenames", "--seed", str(RED_STARTS))


def test_a_guesser_sees_no_key_and_is_told_what_the_bot_meant(run):
    assassin = GAME.words[GAME.key.index("assassin")]
    result = run(*PLAY, input=f"\n{CLUE}\n{assassin.lower()}\n")
    assert result.exit_code == 0
    before, after = result.output.split("Blue wins")
    assert "bystander" not in before and "bystander" in after
    assert "at least one guess" in before and "not on the board" in before
    assert "was for" in after


def test_a_spymaster_is_refereed_and_plays_to_the_end(run):
    result = run(*PLAY, "--role", "spymaster", input="polar bear 2\ntree\n" + f"{CLUE} 9\n" * 25)
    assert result.exit_code == 0
    for part in ("more than one word", "and then a number", "wins.", "could have been"):
        assert part in " ".join(result.output.split())


@pytest.mark.parametrize("role", ["guesser", "spymaster"])
def test_quit_stops_the_game_as_at_the_other_prompts(run, role):
    result = run(*PLAY, "--role", role, input="/quit\n")
    assert result.exit_code == 0 and "wins" not in result.output


def test_duet_with_words_from_a_file(run, tmp_path):
    words = ENGLISH.deck[:25]
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-16")
    # Whatever is asked, one line in this round is an answer.
    answers = "".join(f"{line}\n" for line in (f"{CLUE} 1", *words)) * 25
    result = run(*PLAY, "--variant", "duet", "--words", str(tmp_path / "words.txt"), input=answers)
    assert result.exit_code == 0
    assert "Turns left: 9" in result.output and "The game is lost" in result.output


def test_the_benchmark_plays_without_errors(run, monkeypatch):
    monkeypatch.setenv("WEB_CONCURRENCY", "1")
    result = json.loads(run("bench", "rooms", "--rooms", "3", "--seconds", "5", "--json").stdout)
    assert result["errors"] == 0
    assert result["moves"]["count"] > 0 and result["polls"]["count"] > 0


def test_a_cooperative_game_with_a_pack_and_a_hint(run):
    words = new_room("coop", random.Random(RED_STARTS), ["food"]).game.words
    answers = "/hint\n" + "".join(f"{line}\n" for line in (f"{CLUE} 1", *words)) * 9
    result = run(*PLAY, "--variant", "coop", "--role", "spymaster", "--pack", "food", input=answers)
    assert result.exit_code == 0
    assert "all found)" in result.output.split("gave the clue")[0]
    assert "You covered" in result.output


def test_the_benchmark_judges_the_bots(run):
    result = json.loads(run("bench", "rooms", "--games", "2", "--json").stdout)
    assert result["turns"] >= 2
    assert [duel["stronger"] for duel in result["duels"]] == ["normal", "hard"]
