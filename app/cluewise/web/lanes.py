"""A queue for one kind of heavy work, which is bounded, and fair to each client."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cluewise.errors import Busy, TooMany

LONGEST_WAIT = 10.0
_CHECK_SECONDS = 0.1


@dataclass(frozen=True)
class Size:
    """`places` counts the requests that run or wait, and `share` those of one client.

    Up to `abreast` run at once, each starting when those before it have had `head_start` seconds.
    With `one_each`, no two of them are from one client.
    """

    places: int
    share: int
    abreast: int
    head_start: float = 0
    one_each: bool = False


@dataclass(eq=False)
class _Ticket:
    client: str
    round: int
    began: float | None = None


class Lane:
    """Clients are served in rounds of one request each. Without `has_shares`, one may fill it."""

    def __init__(self, size: Size, *, has_shares: bool = True) -> None:
        self._size = size
        self._share = size.share if has_shares else size.places + 1
        self._changed = threading.Condition()
        self._tickets: list[_Ticket] = []
        self._round = 0

    @contextmanager
    def turn(self, client: str, has_left: Callable[[], bool] = lambda: False) -> Iterator[None]:
        """Wait for the client's turn. Raises at once if there is no place to wait."""
        ticket = self._join(client)
        try:
            self._wait(ticket, has_left)
            yield
        finally:
            with self._changed:
                self._tickets.remove(ticket)
                self._changed.notify_all()

    def _join(self, client: str) -> _Ticket:
        with self._changed:
            own = [each.round + 1 for each in self._tickets if each.client == client]
            if len(own) >= self._share:
                raise TooMany("Several of your requests are still under way. Wait for them.")
            if len(self._tickets) >= self._size.places:
                raise _busy()
            self._tickets.append(_Ticket(client, max([self._round, *own])))
            return self._tickets[-1]

    def _wait(self, ticket: _Ticket, has_left: Callable[[], bool]) -> None:
        deadline = time.monotonic() + LONGEST_WAIT
        with self._changed:
            while self._next() is not ticket:
                self._changed.wait(_CHECK_SECONDS)
                if has_left() or time.monotonic() > deadline:
                    raise _busy()
            ticket.began, self._round = time.monotonic(), ticket.round

    def _next(self) -> _Ticket | None:
        size, now = self._size, time.monotonic()
        ages = [now - each.began for each in self._tickets if each.began is not None]
        if len(ages) >= size.abreast or any(age < size.head_start for age in ages):
            return None
        served = {each.client for each in self._tickets if size.one_each and each.began}
        waiting = (each for each in self._tickets if not each.began and each.client not in served)
        return min(waiting, key=lambda each: each.round, default=None)


def _busy() -> Busy:
    return Busy("The server is busy with other requests. Try again in a moment.")
