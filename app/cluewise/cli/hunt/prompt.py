"""What `cluewise solve` and `cluewise play` share: the prompt, and rows in the terminal."""

import contextlib
import sys
from collections.abc import Iterable, Sequence

from rich.text import Text

from cluewise.cli.terminal import out, percent
from cluewise.hunt.guesses import Guess, RankGuess
from cluewise.hunt.practice.steps import Step
from cluewise.hunt.practice.wording import best_first, best_so_far, plural, result, zone
from cluewise.hunt.solver.advice import Chance
from cluewise.text import decode

_COLOURS = {"near": "green", "warm": "yellow", "far": "red"}
_CANDIDATES_SHOWN = 5


def ask(prompt: str) -> str:
    """A line, or a whole paste where the terminal marks one. Ctrl-C and Ctrl-D give `/quit`."""
    try:
        return (_from_terminal(prompt) if sys.stdin.isatty() else _from_pipe(prompt)).strip()
    except (EOFError, KeyboardInterrupt):
        out.print()
        return "/quit"


def _from_terminal(prompt: str) -> str:
    with contextlib.suppress(ImportError):  # Windows has no readline.
        import readline

        readline.parse_and_bind("set enable-bracketed-paste on")
    return input(prompt)


def _from_pipe(prompt: str) -> str:
    out.print(prompt, end="")
    line = sys.stdin.buffer.readline()
    if not line:
        raise EOFError
    out.print()
    return decode(line)


def say(sentence: str | Text, style: str = "") -> None:
    out.print(sentence, style=style, soft_wrap=True)


def show_row(turn: int, row: Guess, mark: str = "") -> None:
    # Semantle calls its far words cold, where Contexto paints them red.
    is_cold = zone(row) == "far" and not isinstance(row, RankGuess)
    colour = "cyan" if is_cold else _COLOURS[zone(row)]
    say(Text.assemble((f"{turn:>4}  ", "dim"), f"{row.word:<16} ", (result(row), colour), mark))


def show_rows(rows: Sequence[Guess]) -> None:
    """Best first, each with the turn on which it was played."""
    turns = {row: turn for turn, row in enumerate(rows, start=1)}
    for row in best_first(rows):
        show_row(turns[row], row)


def likeliest(candidates: Sequence[Chance]) -> str:
    shown = (f"{one.word} {percent(one.probability)}" for one in candidates[:_CANDIDATES_SHOWN])
    return f"Likeliest: {', '.join(shown)}"


def show_ending(rows: Sequence[Guess]) -> None:
    """How a game stands when the prompt ends."""
    won = [turn for turn, row in enumerate(rows, start=1) if row.won]
    if won:
        say(f"Solved in {plural(won[0])}: {rows[won[0] - 1].word}.", "bold green")
    elif rows:
        say(f"Stopped after {plural(len(rows))}. {best_so_far(rows)}")


def watch(steps: Iterable[Step]) -> None:
    """Print each of the solver's steps as it is taken, and the ending however it comes."""
    rows: list[Guess] = []
    try:
        for step in steps:
            rows = step.guesses
            if step.refusal:
                say(f"      {step.word:<16} {step.refusal}", "dim")
            else:
                show_row(len(rows), rows[-1])
    finally:
        show_ending(rows)
