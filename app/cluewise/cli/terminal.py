"""What every command shares: consoles, progress bars, common options and reading input."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

import click
import rich.progress
from rich.console import Console

from cluewise.progress import Progress

# Markup is off, so that a card such as [RED] is printed as it is.
out = Console(markup=False, highlight=False, emoji=False)
notes = Console(markup=False, highlight=False, emoji=False, stderr=True)

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
model_option = click.option("--model", help="An installed model. Default: the best.")


def print_json(result: Any) -> None:
    """Print plain data or dataclasses."""
    click.echo(json.dumps(result, indent=2, default=asdict))


def warn(sentences: list[str]) -> None:
    for sentence in sentences:
        notes.print(sentence, style="yellow", soft_wrap=True)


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
            tasks[task] = bars.add_task(task)
            if bars.disable:
                notes.print(f"{task}…", soft_wrap=True)
        bars.update(tasks[task], completed=done, total=total)

    with bars:
        yield report
