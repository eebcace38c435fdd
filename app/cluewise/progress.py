"""How long work tells a face that it is getting on."""

from collections.abc import Callable

# Called with what is being done, how much of it is done, and the total if that is known.
Progress = Callable[[str, int, int | None], None]


def silent(task: str, done: int, total: int | None) -> None:
    """Report progress to nobody."""
