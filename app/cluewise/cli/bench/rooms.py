"""`cluewise bench rooms`."""

import click
from rich.table import Table

from cluewise.bench.rooms.fairness import Fairness, measure_fairness
from cluewise.bench.rooms.load import RoomsResult, measure_rooms
from cluewise.cli.terminal import json_option, model_option, out, print_json, progress_bars
from cluewise.library import open_models


@click.command()
@click.option("--rooms", "count", type=click.IntRange(1, 250), default=50, show_default=True)
@click.option("--seconds", type=click.IntRange(5, 3600), default=60, show_default=True)
@click.option(
    "--database", metavar="URL", help="A PostgreSQL database. Default: a new SQLite file."
)
@click.option(
    "--games", type=click.IntRange(2), help="Instead, judge the bots over this many games a match."
)
@click.option("--seed", type=int, default=0, show_default=True, help="Of the bots' games.")
@model_option
@json_option
def rooms(
    count: int,
    seconds: int,
    database: str | None,
    games: int | None,
    seed: int,
    model: str | None,
    as_json: bool,
) -> None:
    """Time moves while many rooms play at once, or with --games see how fair the bots are.

    Each room has four players, who poll as the page does.
    """
    result: Fairness | RoomsResult
    with progress_bars() as progress:
        if games:
            result = measure_fairness(open_models().listener(model), games, seed, progress)
        else:
            result = measure_rooms(count, seconds, database, progress)
    if as_json:
        print_json(result)
    elif isinstance(result, Fairness):
        _show_fairness(result)
    else:
        _show_load(result)


def _show_load(result: RoomsResult) -> None:
    table = Table("", "Count", "Median ms", "95th percentile ms")
    rows = {"Moves": result.moves, "Polls": result.polls, "Seen by the others": result.seen}
    for name, timing in rows.items():
        table.add_row(name, str(timing.count), str(timing.median_ms), str(timing.p95_ms))
    out.print(f"{result.rooms} rooms for {result.seconds} s on {result.database}", table)
    out.print(f"Errors: {result.errors}")
    out.print("To see how fair the bots are, add --games 200.")


def _show_fairness(result: Fairness) -> None:
    table = Table("", "Share (95% interval)")
    table.add_row("Clean turns that normal spymasters claimed", f"{result.claimed:.1%}")
    table.add_row(f"Clean turns that their teams had, of {result.turns:,}", f"{result.clean:.1%}")
    for duel in result.duels:
        table.add_row(f"Games that {duel.stronger} won against {duel.weaker}", f"{duel.won:.1%}")
    out.print(f"{result.games} games a match, on {result.model}", table)
