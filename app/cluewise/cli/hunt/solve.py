"""`cluewise solve contexto` and `cluewise solve semantle`."""

import datetime
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

import click

from cluewise.cli.hunt.help_me import Conversation
from cluewise.cli.hunt.notes import Notes
from cluewise.cli.hunt.prompt import say, watch
from cluewise.cli.terminal import json_option, model_option, print_json, warn
from cluewise.hunt.foreign import check_language
from cluewise.hunt.guesses import MOST_GUESSES, Game, RankGuess
from cluewise.hunt.nudge.ladder import STEPS
from cluewise.hunt.practice.steps import STRATEGIES, Solver, solver, steps
from cluewise.hunt.practice.wording import word2vec_notice
from cluewise.library import open_models
from cluewise.settings import Settings
from cluewise.sites.contexto import SECONDS_BETWEEN_CALLS, LiveContexto, SiteBusy, game_number
from cluewise.text import decode

Command = Callable[..., None]


@click.group()
def solve() -> None:
    """Get the next word to try in Contexto or Semantle."""


def _solver_options(game: Game, uncertainty: str) -> Callable[[Command], Command]:
    options = [
        click.option(
            "--file", type=click.File("rb"), help="Start from guesses saved in this file."
        ),
        click.option("--strategy", type=click.Choice(STRATEGIES[game]), default="bayes"),
        click.option("--uncertainty", type=float, help=f"{uncertainty} Default: inferred."),
        click.option("--nouns-only", is_flag=True, help="Suggest only nouns."),
        click.option("--length", type=int, help="The secret's number of letters, if you know it."),
        click.option("--first-letter", help="The secret's first letter, if you know it."),
        click.option("--nudge", is_flag=True, help="Keep the secret, and help only by nudges."),
        click.option(
            "--level",
            type=click.IntRange(1, len(STEPS)),
            help="Nudge, from this step: 1 is a warmer word, and 5 the answer.",
        ),
        model_option,
        json_option,
    ]

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


@solve.command()
@_solver_options("contexto", "How many times too high or low a rank may be.")
@click.option("--language", help="The game's language. Only en can be played.")
@click.option("--live", is_flag=True, help="Let the solver play on contexto.me by itself.")
@click.option("--game", "number", type=click.IntRange(0), help="The game for --live.")
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), help="Or its date. Default: today.")
@click.option(
    "--most-calls",
    type=click.IntRange(1, MOST_GUESSES),
    default=300,
    show_default=True,
    help="When --live stops without a win.",
)
def contexto(
    file: IO[bytes] | None,
    as_json: bool,
    language: str | None,
    live: bool,
    number: int | None,
    date: datetime.datetime | None,
    most_calls: int,
    **options: Any,
) -> None:
    """Give the ranks that Contexto shows, and get the next word.

    With --json, guesses come from --file or standard input, and one answer is printed.
    """
    check_language(language)
    if (number is not None) + (date is not None) > live or (live and file):
        raise click.UsageError("--live takes one of --game and --date, and no --file.")
    if not live:
        _advise("contexto", file, as_json, options)
        return
    if _first_level(options):
        raise click.UsageError("--live plays the game out, so it cannot go with a nudge.")
    if number is None:
        number = game_number(date.date() if date else datetime.date.today())
    _play_live(number, solver(open_models(), "contexto", **options), most_calls, as_json)


@solve.command()
@_solver_options("semantle", "How many points off a score may be.")
def semantle(file: IO[bytes] | None, as_json: bool, **options: Any) -> None:
    """Give the scores that Semantle shows, and get the next word.

    With --json, guesses come from --file or standard input, and one answer is printed.
    """
    _advise("semantle", file, as_json, options)


def _first_level(options: dict[str, Any]) -> int | None:
    """Takes --nudge and --level out of the options, which then are the solver's."""
    level, wants_nudge = options.pop("level"), options.pop("nudge")
    return level or (1 if wants_nudge else None)


def _advise(game: Game, file: IO[bytes] | None, as_json: bool, options: dict[str, Any]) -> None:
    models = open_models()
    if game == "semantle" and (notice := word2vec_notice(models)):
        warn([notice])
    if as_json and not file and not sys.stdin.isatty():
        file = sys.stdin.buffer
    level = _first_level(options)
    notes = Notes(game, length=options.pop("length"), first_letter=options.pop("first_letter"))
    notes = notes.with_paste(decode(file.read()) if file else "")
    if as_json:
        print_json(notes.nudge(models, options, level) if level else notes.advice(models, options))
    else:
        Conversation([notes], models, options, keeps_secret=bool(level)).run(level)


@dataclass(frozen=True)
class _Patient:
    """Waits for its turn while pages are calling the site too."""

    site: LiveContexto

    def answer(self, word: str) -> RankGuess:
        while True:
            try:
                return self.site.answer(word)
            except SiteBusy:
                time.sleep(SECONDS_BETWEEN_CALLS)


def _play_live(number: int, solve: Solver, most_calls: int, as_json: bool) -> None:
    taken = islice(steps(solve, _Patient(LiveContexto(Settings.load(), number))), most_calls)
    if as_json:
        *_, last = taken
        game = {"number": number, "guesses": last.guesses, "rejected": last.rejected}
        print_json(game | {"solved": last.advice.solved})
    else:
        say(f"Playing Contexto #{number}, about one guess a second.")
        watch(taken)
