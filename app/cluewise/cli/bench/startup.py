"""`cluewise bench startup`."""

import click
from rich.table import Table

from cluewise.bench.startup import measure_startup
from cluewise.cli.terminal import json_option, out, print_json, progress_bars
from cluewise.settings import Settings


@click.command()
@click.option(
    "--starts", type=click.IntRange(1, 50), default=5, show_default=True, help="Timed later starts."
)
@click.option(
    "--companion/--no-companion", default=True, help="Build the companion: a 250 MB download."
)
@json_option
def startup(starts: int, companion: bool, as_json: bool) -> None:
    """Time a first run and later starts, in a temporary home."""
    with progress_bars() as progress:
        times = measure_startup(Settings.load(), progress, starts=starts, companion=companion)
    if as_json:
        print_json(times)
        return
    table = Table("Measure", "Result")
    table.add_row(
        f"GloVe, {times.glove_rows:,} rows from a local server", f"{times.glove_seconds} s"
    )
    if companion:
        table.add_row("The companion, from the hub", f"{times.companion_seconds} s")
    table.add_row("A later start, until it answers, median", f"{times.later_start_seconds} s")
    out.print(table)
