"""`cluewise bench codenames`."""

from pathlib import Path
from typing import get_args

import click
from rich.table import Table

from cluewise.bench.codenames.quality import People, Solo, measure_people, measure_solo
from cluewise.bench.codenames.speed import ClueSpeed, measure_clue_speed
from cluewise.cli.bench.options import data_option
from cluewise.cli.terminal import json_option, model_option, out, print_json, progress_bars, warn
from cluewise.codenames.spymaster.clue import Strategy
from cluewise.settings import Settings
from cluewise.vectors.models import Models


@click.command()
@data_option("only speed is measured")
@click.option("--games", type=click.IntRange(1, 10_000), default=300, show_default=True)
@click.option(
    "--strategy",
    "strategies",
    type=click.Choice(get_args(Strategy)),
    multiple=True,
    default=get_args(Strategy),
    help="May be repeated. Default: all.",
)
@click.option("--speed/--no-speed", default=True, help="Time clue requests on a new server.")
@model_option
@json_option
def codenames(
    data: Path | None,
    games: int,
    strategies: tuple[Strategy, ...],
    speed: bool,
    model: str | None,
    as_json: bool,
) -> None:
    """Play solo games, replay people's turns, and time clue requests."""
    settings = Settings.load()
    mix = Models(settings.home).mix(model)
    if not data:
        warn(["Give --data to measure the quality of play too."])
    with progress_bars() as progress:
        timing = measure_clue_speed(settings, mix, progress) if speed else None
        solo = measure_solo(mix, data, strategies, games, progress) if data else []
        people = measure_people(mix, data, progress) if data else []
    if as_json:
        print_json({"solo": solo, "people": people, "speed": timing})
        return
    if data:
        out.print(_solo_table(solo, games), _people_table(people))
    if timing:
        out.print(_speed_table(timing))


def _solo_table(results: list[Solo], games: int) -> Table:
    title = f"{games} solo games, {results[0].model}"
    table = Table("Guesser", "Strategy", "Turns", "Lost", "Clean: said, real", title=title)
    for row in results:
        clean = f"{row.claimed:.0%}, {row.real:.0%}"
        table.add_row(row.partner, row.strategy, f"{row.turns:.2f}", f"{row.lost:.1%}", clean)
    return table


def _people_table(results: list[People]) -> Table:
    title = f"People's guesses in held-out games ({results[0].duet_turns} Duet turns)"
    table = Table("Model", "First Duet guess", "Gap", "Prescott overlap", title=title)
    for row in results:
        first, overlap = f"{row.duet_first_guess:.1%}", f"{row.prescott_overlap:.1%}"
        table.add_row(row.model, first, f"{row.calibration_gap:.3f}", overlap)
    return table


def _speed_table(speed: ClueSpeed) -> Table:
    table = Table("Work", "Median", "Ratio", title="25 cards, new boards, a new server")
    table.add_row("A whole clue request", f"{speed.request_ms} ms", f"in {speed.worker_mb} MB")
    table.add_row(
        f"goatnames' searches of {speed.peer_vectors}",
        f"{speed.goatnames_ms} ms",
        f"{speed.times_faster_than_goatnames} × a request",
    )
    table.add_row(
        "Cards × clue words",
        f"{speed.product_ms} ms",
        f"a request is {speed.times_one_product} ×",
    )
    return table
