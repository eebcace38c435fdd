import json
import os
import subprocess

import pytest

from cluewise.bench.loopback import serving
from cluewise.bench.scrape.horsepaste import Horsepaste, new_game
from cluewise.bench.server import CLUEWISE
from tests.support.pastes import EVERYDAY, KEYED

SHEET = KEYED["header"](EVERYDAY)


def test_clue_reads_a_file_standard_input_or_a_link(run, client, tmp_path, horsepaste, monkeypatch):
    monkeypatch.setenv("CLUEWISE_SITES", f"horsepaste={horsepaste.address}")
    path = tmp_path / "board.csv"
    path.write_text(SHEET, encoding="utf-16")
    expected = client.post("/api/v1/codenames/clues", json={"text": SHEET, "team": "blue"}).json
    for result in (
        run("clue", str(path), "--team", "blue", "--json"),
        run("clue", "--team", "BLUE", "--json", input=SHEET.encode("cp1252")),
        run("clue", horsepaste.link, "--json"),
    ):
        assert json.loads(result.stdout) == expected


def test_clue_prints_a_table(run):
    words = ["--team", "red", "--target", "whale", "--target", "shark", "--limit", "2"]
    heading, *rows = run("clue", *words, input=SHEET).stdout.splitlines()
    assert heading.split()[:2] == ["Clue", "For"]
    assert len(rows) == 4
    assert [sum(f"{card}: " in row for row in rows) for card in ("WHALE", "SHARK")] == [2, 2]


def test_output_that_is_not_utf_8_still_gets_the_answer(new_home):
    done = subprocess.run(
        [*CLUEWISE, "guess", "--clue", "coffee 1"],
        input="café, moon, 東京, boot".encode(),
        env=os.environ | {"CLUEWISE_HOME": str(new_home()), "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    printed = done.stdout.decode("cp1252")
    assert "Guess café" in printed
    assert "??" in printed


def test_a_live_card_cannot_steer_the_terminal(run, monkeypatch):
    replica, game = Horsepaste(), new_game()
    game["words"] = [f"{card.word}\x1b]0;\x07" for card in EVERYDAY]
    replica.put("game", game)
    with serving(replica.app) as address:
        monkeypatch.setenv("CLUEWISE_SITES", f"horsepaste={address}")
        for command in (["clue"], ["guess", "--clue", "royal 2"]):
            result = run(*command, f"{address}/game")
            assert result.exit_code == 0
            assert "]0;" in result.stdout and "\x1b" not in result.output


def test_guess_takes_the_number_with_the_clue_or_apart(run):
    together = run("guess", "--clue", "royal 2", input=SHEET).stdout
    assert together.splitlines()[-1].startswith("Guess CROWN")
    assert run("guess", "--clue", "royal", "--number", "2", input=SHEET).stdout == together
    reply = json.loads(run("guess", "--clue", "royal 2", "--json", input=SHEET).stdout)
    assert (len(reply["guesses"]), reply["guesses"][0]["word"]) == (25, "CROWN")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["clue"], "--team: Say which team"),
        (["clue", "--team", "red", "--target", "moon"], "--target: moon is not"),
        (["clue", "./missing/board.txt"], "cannot be read"),
        (["guess", "--clue", "royal"], "a word and then a number"),
    ],
)
def test_a_mistake_gets_one_line(run, words, said):
    result = run(*words, input=SHEET)
    assert result.exit_code == 1
    assert said in result.stderr
    assert len(result.stderr.splitlines()) == 1
