"""`cluewise bench contexto` and `cluewise bench semantle`."""

from pathlib import Path

import click
from rich.table import Table

from cluewise.bench.hunt import nudges, quality
from cluewise.bench.hunt.speed import build_seconds, request_ms
from cluewise.bench.intervals import Estimate
from cluewise.bench.records import Records
from cluewise.cli.bench.options import data_option
from cluewise.cli.terminal import json_option, out, print_json, progress_bars
from cluewise.hunt.guesses import Game
from cluewise.hunt.warm import warm_up
from cluewise.library import open_models

_GAMES = 100
_MEASURES = {"contexto": quality.measure_contexto, "semantle": quality.measure_semantle}


def _command(game: Game) -> click.Command:
    @click.command(game, help=f"Count the guesses that {game.title()} takes, and time requests.")
    @data_option("the solver plays on its own vectors only")
    @click.option(
        "--games",
        type=click.IntRange(1),
        help=f"The most games for each row. Default: {_GAMES} played out, and more for nudges.",
    )
    @click.option("--speed/--no-speed", default=True, help="Also time requests and tables.")
    @json_option
    def command(data: Path | None, games: int | None, speed: bool, as_json: bool) -> None:
        models, records = open_models(), Records(data) if data else None
        with progress_bars() as progress:
            warm_up(models, progress)
            results = _MEASURES[game](models, records, games or _GAMES, progress)
            shares = nudges.measure(game, models, records, games, progress) if records else []
            requests = request_ms(models, game, progress) if speed else {}
            builds = build_seconds(models, progress) if speed else {}
        if as_json:
            speeds = {"request_ms": requests, "build_seconds": builds}
            print_json({"results": results, "nudges": shares, **speeds})
            return
        out.print(_table(results))
        if shares:
            out.print(_shares_table(shares))
        for size, ms in requests.items():
            out.print(f"A request with {size:,} guesses: {ms} ms (median)")
        for name, seconds in builds.items():
            out.print(f"Building the tables of {name}: {seconds} s")

    return command


def _table(results: list[quality.Result]) -> Table:
    caption = (
        f"Guesses, with 95% intervals. A game not won in {quality.MOST_GUESSES} counts as one more."
    )
    table = Table("Work", "Method", "Games", "Median", "Mean", "Worst", "Success", caption=caption)
    for result in results:
        table.add_row(
            result.work,
            f"{result.strategy}\n{result.model}",
            str(result.games),
            _cell(result.median, "g"),
            _cell(result.mean, ".3g"),
            str(result.worst or ""),
            _cell(result.success, ".0%"),
            end_section=True,
        )
    return table


def _shares_table(shares: list[nudges.Share]) -> Table:
    ranks = nudges.STUCK_RANKS
    caption = f"Nudges are given on {nudges.STUCK_ROWS} rows ranked {ranks[0]} to {ranks[-1]}."
    table = Table("On real games", "Model", "Games", "Share", caption=caption)
    for each in shares:
        cells = (each.claim, each.model, str(each.games), _cell(each.share, ".1%"))
        table.add_row(*cells, end_section=True)
    return table


def _cell(figure: Estimate | None, form: str) -> str:
    return f"{figure.value:{form}}\n{figure.low:{form}}–{figure.high:{form}}" if figure else ""


contexto = _command("contexto")
semantle = _command("semantle")
