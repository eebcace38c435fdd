import datetime
import json
import os
import re
import sys

import pexpect
import pytest

from cluewise.hunt.practice.game import Practice
from cluewise.hunt.practice.oracles import SemantleOracle
from cluewise.settings import Settings
from tests.conftest import ROOT


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


def suggestions(result):
    return re.findall(r"Try: (\w+)", result.output)


@pytest.mark.parametrize(("game", "example"), [("contexto", "water 1555"), ("semantle", "40.28")])
def test_a_newcomer_gets_a_first_word_and_an_example(run, game, example):
    result = run("solve", game, input="")
    assert (result.exit_code, len(suggestions(result))) == (0, 1)
    assert example in result.output
    assert ("cluewise model fetch word2vec" in result.output) == (game == "semantle")


def test_leaving_early_gives_the_best_word_so_far(run):
    result = run("solve", "contexto", input=lines("1,555", "apple 2", "fruit", "12", "apple 2"))
    assert "Stopped after 3 guesses. Best so far: apple (2)." in result.output
    assert re.search(rf"1  {suggestions(result)[0]} +1,555", result.output)


def test_a_win_keeps_the_sites_count(run):
    result = run("solve", "semantle", input=lines("7 prevail 100.00 FOUND!"))
    assert "Solved in 7 guesses: prevail." in result.output


def test_mistakes_can_be_mended(run):
    typed = ["apple 0", "what now?", "/undo", "apple 2", "gun 9", "/undo", "dog 7", "/delete dog"]
    result = run("solve", "contexto", input=lines(*typed, "/refused", "/list", "pear 1"))
    for message in ("must be from 1", "is not a guess", "nothing to undo", "Solved in 2 guesses"):
        assert message in result.output
    assert suggestions(result)[-1] != suggestions(result)[-2]


def test_semantles_results_are_read_and_described(run):
    result = run("solve", "semantle", input=lines("−3.59 (cold)", "capitulate 41,60 980/1000"))
    assert "-3.59, cold" in result.output
    assert "Best so far: capitulate (41.60, 980/1000, very close)." in result.output


def test_a_saved_paste_as_json(run, tmp_path):
    paste = "9\tfriend\t-2.32\t(cold)\n2\tprevail\t100.00\tFOUND!\n1\twin\t40.28\t972/1000\n"
    (tmp_path / "game.txt").write_text(paste, encoding="utf-16")
    saved = run("solve", "semantle", "--json", "--file", str(tmp_path / "game.txt"))
    assert json.loads(saved.stdout)["solved_in"] == 2
    assert run("solve", "semantle", "--json", input=paste).stdout == saved.stdout


@pytest.mark.parametrize(("game", "count"), [("contexto", 2), ("semantle", 3)])
def test_playing_the_daily_game(run, real_models, game, count):
    key = Settings.load().secret_key()
    secret = Practice.new(real_models, key, game, datetime.date.today()).oracle.secret
    typed = ["gneiss", "gneiss", "xqzzyv", "/hint", secret, "/hint", "/list"]
    output = run("play", game, "--daily", input=lines(*typed)).output
    for message in (
        "already tried",
        "don't know",
        "(hint)",
        f"“{secret}” in {count} guesses!",
        "is over",
    ):
        assert message in output


def test_nudges_keep_the_secret_until_the_last(run, real_models, tmp_path):
    oracle = SemantleOracle(real_models, "violin")
    rows = [f"{word} {oracle.answer(word).similarity}" for word in ("song", "wood", "dog", "art")]
    (tmp_path / "game.txt").write_text(lines(*rows))
    options = ("solve", "semantle", "--file", str(tmp_path / "game.txt"))
    before, answer = run(*options, "--nudge", input=lines(*["/nudge"] * 4)).output.split("Nudge 5")
    assert "6 letters and starts with V" in before and "violin" not in before
    assert "“violin”" in answer
    assert json.loads(run(*options, "--level", "5", "--json").stdout)["word"] == "violin"


def test_letters_can_be_told_at_the_prompt(run):
    result = run("solve", "contexto", input=lines("apple 2", "/letters 4 p"))
    assert suggestions(result)[-1] == "pear"


def test_playing_a_past_day(run):
    assert "Daily game, 2024-03-01" in run("play", "contexto", "--date", "2024-03-01").output


def test_giving_up(run):
    output = run("play", "contexto", input=lines("/giveup")).output
    assert "The secret was" in output and "gave up after 0 guesses" in output


def test_watching(run):
    assert re.search(
        r"Solved in \d guesses: violin",
        run("play", "semantle", "--watch", "--secret", "violin").output,
    )


@pytest.fixture
def terminal(new_home):
    """Starts one of the installed scripts on a real terminal."""
    environment = os.environ | {
        "CLUEWISE_HOME": str(new_home()),
        "PYTHONPATH": str(ROOT / "app"),
        "TERM": "xterm",
        "NO_COLOR": "1",
    }
    children = []

    def start(script, *options):
        # A test run in the background hands down an ignored Ctrl+C, which a terminal never does.
        heed = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        command = ["-c", f"{heed}; from cluewise.cli import {script}; {script}()", *options]
        children.append(
            # With many models mapped, a descriptor can be too high for `select`.
            pexpect.spawn(
                sys.executable,
                command,
                env=environment,
                encoding="utf-8",
                timeout=120,
                use_poll=True,
            )
        )
        return children[-1]

    yield start
    for child in children:
        child.close(force=True)


def test_solve_semantle_reads_a_pasted_table_whole_and_wins_with_uncertainty(terminal, real_models):
    oracle = SemantleOracle(real_models, "violin")
    child = terminal("solve_semantle", "--uncertainty", "5")
    table = lines(*(f"{w}\t{oracle.answer(w).similarity + 2:.2f}" for w in ("song", "wood")))
    child.expect("> ")
    child.sendline(f"\x1b[200~{table.strip()}\x1b[201~")
    child.expect(r"1  \S*song[^\n]*\n[^\n]*2  \S*wood")
    for _ in range(40):
        if child.expect([r"(?:\n|\x1b\[\?2004h)([a-z]+)> $", r"Solved in \d+ guesses: violin"]):
            return
        row = oracle.answer(child.match[1])
        child.sendline(f"{row.similarity if row.won else row.similarity + 2:.2f}")
    pytest.fail("no win in 40 guesses")


def test_play_semantle_ends_kindly_on_ctrl_c(terminal):
    child = terminal("play_semantle")
    child.expect("nearest word has a similarity.*> ")
    child.sendline("gneiss")
    child.expect(r"1 .*gneiss.*> ")
    child.sendintr()
    child.expect(r"Best so far: gneiss")
    assert child.wait() == 0
