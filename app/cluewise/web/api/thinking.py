"""Taking turns at the arithmetic."""

import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_turn = threading.Lock()


def in_turn(
    think: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Call `think` when no other thread of this worker is thinking.

    A solver hands the interpreter over at each of its hundreds of array operations. Several at
    once get no more done, and the unlucky ones wait many times as long.
    """
    with _turn:
        return think(*args, **kwargs)
