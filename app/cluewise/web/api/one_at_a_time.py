"""Taking turns at the arithmetic."""

import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Longer than a full queue of usual requests takes. The largest that the limits allow take seconds.
_LONGEST_WAIT = 0.5

_turn = threading.Lock()


def in_turn(
    think: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Call `think` when no other thread of this worker is thinking, or after a short wait.

    A solver hands the interpreter over at each of its hundreds of array operations. Several at
    once get no more done, and the unlucky ones wait many times as long.
    """
    has_turn = _turn.acquire(timeout=_LONGEST_WAIT)
    try:
        return think(*args, **kwargs)
    finally:
        if has_turn:
            _turn.release()
