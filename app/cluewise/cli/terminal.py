"""What every command shares: consoles, common options, tables and progress bars."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, get_args

import click
import rich.progress
from rich.console import Console
from rich.table import Table

from cluewise.progress import Progress
from cluewise.text import visible

# Markup is off, so that a card such as [RED] is printed as it is.
out = Console(markup=False, highlight=False, emoji=False)
notes = Console(markup=False, highlight=False, emoji=False, stderr=True)

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
language_option = click.option(
    "--language", help="A code such as de. Default: that of the cards, or else English."
)
model_option = click.option("--model", help="An installed model. Default: the best.")


def choice(names: Any) -> click.Choice[str]:
    """One of a `Literal`'s values, in any letter case."""
    return click.Choice(get_args(names), case_sensitive=False)


def plain_table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False, show_header=any(headings))
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def percent(chance: float) -> str:
    """An estimate is never shown as impossible or certain."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


def print_json(result: Any) -> None:
    """Print plain data or dataclasses."""
    click.echo(json.dumps(result, indent=2, default=asdict))


def warn(sentences: list[str]) -> None:
    for sentence in sentences:
        notes.print(visible(sentence), style="yellow", soft_wrap=True)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar on standard error for each task that reports."""
    bars = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        rich.progress.TimeElapsedColumn(),
        console=notes,
        redirect_stdout=False,
        disable=not notes.is_terminal,
    )
    tasks: dict[str, rich.progress.TaskID] = {}

    def report(task: str, done: int, total: int | None) -> None:
        if task not in tasks:
            # Tasks come one at a time, so one that is unfinished has failed or was only a wait.
            for stale in (bar for bar in bars.tasks if not bar.finished):
                bars.update(stale.id, visible=False)
            tasks[task] = bars.add_task(task)
            if bars.disable:
                notes.print(f"{task}…", soft_wrap=True)
        bars.update(tasks[task], completed=done, total=total, visible=True)

    with bars:
        yield report


def with_reason(card: str, reason: str | None) -> str:
    return visible(f"{card}: {reason}" if reason else card)
