"""`cluewise bench load`."""

import sys
from dataclasses import asdict

import click
from rich.table import Table

from cluewise.bench.load.crowd import Load, measure_load
from cluewise.bench.load.growth import Cost, measure_growth
from cluewise.bench.load.hostile import Siege, measure_sieges
from cluewise.bench.load.soak import measure_soak
from cluewise.bench.load.workload import ROUTES
from cluewise.cli.terminal import json_option, out, print_json, progress_bars
from cluewise.errors import Unavailable
from cluewise.settings import Settings

# Longer than a site is waited for, so that the browsers that follow are felt too.
_SIEGE_SECONDS = 15


@click.command()
@click.option("--clients", type=click.IntRange(1, 256), default=16, show_default=True)
@click.option("--seconds", type=click.IntRange(1, 600), default=60, show_default=True)
@click.option(
    "--requests",
    "each",
    type=click.IntRange(1, 1000),
    default=100,
    show_default=True,
    help="Different requests for each of the four routes.",
)
@click.option(
    "--growth/--no-growth",
    default=True,
    help="Also try new words, and ten times the history and vocabulary (3 GB of files).",
)
@click.option(
    "--new-words",
    type=click.IntRange(10),
    default=20_000,
    show_default=True,
    help="Requests with a new word each, over which memory is watched.",
)
@click.option("--hostile/--no-hostile", default=True, help="Also play beside a hostile client.")
@json_option
def load(
    clients: int,
    seconds: int,
    each: int,
    growth: bool,
    new_words: int,
    hostile: bool,
    as_json: bool,
) -> None:
    """Put a new server under load, with the Procfile's settings."""
    if sys.platform == "win32":
        raise Unavailable("This measures gunicorn's workers. Run it on Linux or macOS.")
    settings = Settings.load()
    with progress_bars() as progress:
        result = measure_load(settings, progress, clients=clients, seconds=seconds, each=each)
        costs = measure_growth(settings, progress, each=each) if growth else []
        sieges = (
            measure_sieges(settings, progress, seconds=min(seconds, _SIEGE_SECONDS))
            if hostile
            else []
        )
        soak = measure_soak(settings, progress, requests=new_words) if growth else None
    if as_json:
        print_json({**asdict(result), "growth": costs, "hostile": sieges, "new_words": soak})
        return
    out.print(_load_table(result))
    if sieges:
        out.print(_siege_table(sieges))
    if soak:
        out.print(_growth_table(costs))
        readings = ", ".join(f"{each:.0f}" for each in soak.memory_mb)
        out.print(f"MB after each tenth of {soak.requests:,} requests with new words: {readings}")
        out.print(f"Errors among them: {soak.errors}")


def _siege_table(sieges: list[Siege]) -> Table:
    headings = ("Slowest poll", "Slowest clue", "Errors", "The other got")
    table = Table("While another client has", *headings, title="One player's requests")
    for each in sieges:
        got = ", ".join(f"{count} × {status}" for status, count in sorted(each.pest_got.items()))
        times = (f"{ms:.0f} ms" for ms in (each.slowest_poll_ms, each.slowest_clue_ms))
        table.add_row(each.case, *times, str(each.errors), got)
    return table


def _load_table(result: Load) -> Table:
    title = f"{result.clients} clients, {result.workers} workers, {result.model}"
    table = Table("Measure", "Result", title=title)
    table.add_row("Requests a second", f"{result.per_second} ({result.requests:,} in all)")
    table.add_row("Median, 99th percentile", f"{result.median_ms} ms, {result.p99_ms} ms")
    table.add_row("Errors", str(result.errors))
    table.add_row("Answers unlike those given alone", str(result.different))
    table.add_row("Each further worker adds", f"{result.further_worker_mb:.0f} MB")
    for route, milliseconds in result.alone_ms.items():
        table.add_row(f"{route} alone, median", f"{milliseconds} ms")
    return table


def _growth_table(costs: list[Cost]) -> Table:
    table = Table("Measure", *(cost.case for cost in costs), title="One worker, one model")
    table.add_row("Words", *(f"{cost.words:,}" for cost in costs))
    for route in ROUTES:
        table.add_row(route, *(f"{cost.median_ms[route]} ms" for cost in costs))
    table.add_row("Resident memory", *(f"{cost.memory_mb:.0f} MB" for cost in costs))
    return table
