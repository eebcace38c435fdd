"""What the benchmarks of play ask for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click


def data_option(otherwise: str) -> Callable[[Any], Any]:
    return click.option(
        "--data",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help=f"The folder of recorded games. Without it, {otherwise}.",
    )
