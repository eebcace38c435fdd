"""`cluewise bench rooms`."""

import click
from rich.table import Table

from cluewise.bench.rooms import measure_rooms
from cluewise.cli.terminal import json_option, out, print_json, progress_bars


@click.command()
@click.option("--rooms", "count", type=click.IntRange(1, 250), default=50, show_default=True)
@click.option("--seconds", type=click.IntRange(5, 3600), default=60, show_default=True)
@click.option(
    "--database", metavar="URL", help="A PostgreSQL database. Default: a new SQLite file."
)
@json_option
def rooms(count: int, seconds: int, database: str | None, as_json: bool) -> None:
    """Time moves while many rooms play at once.

    Each room has four players, who poll as the page does.
    """
    with progress_bars() as progress:
        result = measure_rooms(count, seconds, database, progress)
    if as_json:
        print_json(result)
        return
    table = Table("", "Count", "Median ms", "95th percentile ms")
    rows = {"Moves": result.moves, "Polls": result.polls, "Seen by the others": result.seen}
    for name, timing in rows.items():
        table.add_row(name, str(timing.count), str(timing.median_ms), str(timing.p95_ms))
    out.print(f"{count} rooms for {seconds} s on {result.database}", table)
    out.print(f"Errors: {result.errors}")
