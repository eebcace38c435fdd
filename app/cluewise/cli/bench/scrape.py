"""`cluewise bench scrape`."""

import click
from rich.table import Table

from cluewise.bench.scrape.readings import AT_ONCE, measure_speed, soak
from cluewise.cli.terminal import json_option, out, print_json, progress_bars
from cluewise.settings import Settings


@click.command()
@click.option(
    "--repeats",
    type=click.IntRange(1, 100),
    default=10,
    show_default=True,
    help="Timed scrapes by each route.",
)
@click.option(
    "--scrapes",
    type=click.IntRange(4, 10_000),
    default=100,
    show_default=True,
    help=f"Scrapes in the soak, {AT_ONCE} at a time.",
)
@json_option
def scrape(repeats: int, scrapes: int, as_json: bool) -> None:
    """Time the reading of a game from a local replica of horsepaste."""
    settings = Settings.load()
    with progress_bars() as progress:
        speed = measure_speed(settings, repeats, progress)
        after = soak(settings, scrapes, progress)
    if as_json:
        print_json({"speed": speed, "soak": after})
        return
    table = Table("Measure", "Result")
    table.add_row("JSON route, median", f"{speed.json_ms} ms")
    table.add_row("Warm browser, median", f"{speed.warm_browser_ms:.0f} ms")
    table.add_row("New browser each time, median", f"{speed.new_browser_ms:.0f} ms")
    table.add_row("Warm against new", f"{speed.warm_speedup} times faster", end_section=True)
    table.add_row(f"Failed, of {after.scrapes} scrapes, {AT_ONCE} at a time", str(after.failed))
    table.add_row("Browsers killed midway", str(after.browsers_killed))
    table.add_row("Memory after each quarter", ", ".join(map(str, after.megabytes)) + " MB")
    table.add_row("Processes left over", str(after.processes_left))
    out.print(table)
