"""Sparing the garbage collector at start-up."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting_objects() -> Iterator[None]:
    """For work that makes many objects and no garbage, as imports and the dictionary do.

    The collector never looks at them, so a forked worker does not copy them either.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_on:
            gc.enable()
