"""`cluewise bench photos`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.table import Table

from cluewise.bench.records import Records
from cluewise.cli.terminal import json_option, out, print_json, progress_bars

if TYPE_CHECKING:
    from cluewise.bench.photos.accuracy import Figures

_HEADINGS = ("Pictures", "Words right", "Keys right", "Wrong yet sure", "Doubtful", "Median board")


@click.command()
@click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that holds photos/truth.jsonl and its pictures.",
)
@click.option("--copies", is_flag=True, help="Also read six worse copies of each photo.")
@json_option
def photos(data: Path, copies: bool, as_json: bool) -> None:
    """Measure how well and how fast pictures are read."""
    # Here, so that listing the benchmarks does not load OpenCV.
    from cluewise.bench.photos.accuracy import measure

    with progress_bars() as progress:
        groups = measure(Records(data), copies, progress)
    if as_json:
        print_json(groups)
        return
    table = Table(*_HEADINGS)
    table.columns[0].no_wrap = True
    for name, figures in groups.items():
        table.add_row(f"{name.capitalize()}\n{figures.pictures}", *_cells(figures))
    out.print(table)
    wrong = sum(each.assassins_wrong_yet_sure for each in groups.values())
    out.print("A wrong assassin passed as sure." if wrong else "No wrong assassin passed as sure.")


def _cells(figures: "Figures") -> list[str]:
    seconds = figures.median_board_seconds
    return [
        _share(figures.words_right, figures.words),
        _share(figures.keys_right, figures.keys),
        _share(figures.wrong_yet_sure, figures.cards),
        _share(figures.doubtful, figures.cards),
        "" if seconds is None else f"{seconds:.1f} s",
    ]


def _share(some: int, total: int) -> str:
    return f"{some / total:.1%}\n{some} of {total}" if total else ""
