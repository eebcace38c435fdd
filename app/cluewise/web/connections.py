"""HTTP, by waitress. It gathers requests and sends replies in one loop, so that a slow or stalled
client costs a socket and never a thread."""

import json
import logging
import socket
import sys
from collections import Counter
from typing import Any
from wsgiref.types import WSGIApplication

import waitress
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer
from waitress.task import ErrorTask, WSGITask

from cluewise.web.failures import stock_error
from cluewise.web.turns import MOST_IN_FLIGHT

# Whatever waits in a lane holds a thread. The rest are for pages, polls and moves.
THREADS = MOST_IN_FLIGHT + 32
# Windows can watch 512 sockets at once.
MOST_CONNECTIONS = 400
SILENT_SECONDS = 20
# Twice the largest photo. A smaller body is taken whole, so that its sender can read the refusal.
_LARGEST_BODY = 64_000_000
_MOST_UNFINISHED_BYTES = 4 * _LARGEST_BODY
_MOST_PIPELINED = 4
# A solver gives up the interpreter at each of its hundreds of array operations. Beside a busy
# thread it would wait Python's usual 5 ms every time. Much less than this slows the rooms.
_SWITCH_SECONDS = 0.002


class _Reply(WSGITask):  # type: ignore[misc]
    def set_close_on_finish(self) -> None:
        # waitress hangs up after any reply without a length, and most polls get a 204.
        is_kept_open = self.version == "1.1" and not self.request.connection_close
        if self.has_body or not is_kept_open:
            super().set_close_on_finish()

    def execute(self) -> None:
        if len(self.channel.requests) > _MOST_PIPELINED:
            super().set_close_on_finish()
        super().execute()


class _Refusal(ErrorTask):  # type: ignore[misc]
    """A request that never reached the app gets an error of the same shape."""

    def execute(self) -> None:
        error = self.request.error
        body = json.dumps({"error": stock_error(error.code, error.reason)}).encode()
        self.status, self.content_length = f"{error.code} {error.reason}", len(body)
        self.response_headers.append(("Content-Type", "application/json"))
        self.set_close_on_finish()
        self.write(body)


class Connection(HTTPChannel):  # type: ignore[misc]
    task_class = _Reply
    error_task_class = _Refusal

    def writable(self) -> bool:
        # A thread sends its own reply, and the loop would only spin beside it.
        return not self.requests and bool(super().writable())

    @property
    def is_idle(self) -> bool:
        return not (self.requests or self.request or self.total_outbufs_len)

    @property
    def unfinished_bytes(self) -> int:
        return int(self.request.body_bytes_received) if self.request else 0


class Connections:
    """Serves `app` on listening sockets, for as long as `step` is called."""

    def __init__(self, app: WSGIApplication, sockets: list[socket.socket]) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._watched: dict[int, Any] = {}
        waitress.create_server(
            app,
            self._watched,
            sockets=sockets,
            threads=THREADS,
            ident="cluewise",
            # `step` makes room before this is reached.
            connection_limit=MOST_CONNECTIONS + 50,
            channel_timeout=SILENT_SECONDS,
            cleanup_interval=1,
            # Reading on is what shows that a client has left.
            channel_request_lookahead=1,
            max_request_header_size=32_000,
            max_request_body_size=_LARGEST_BODY,
            recv_bytes=65_536,
            log_socket_errors=False,
            # The app reads a proxy's headers itself, and only when CLUEWISE_PROXIES says so.
            clear_untrusted_proxy_headers=False,
        )
        self._listeners = [s for s in self._watched.values() if isinstance(s, BaseWSGIServer)]
        for listener in self._listeners:
            listener.channel_class = Connection

    def step(self, seconds: float) -> None:
        """Wait up to `seconds` for something to happen, and deal with it."""
        waitress.wasyncore.loop(seconds, use_poll=True, map=self._watched, count=1)
        waiting = [each for each in self.open if not each.requests]
        if waiting and len(self._watched) > MOST_CONNECTIONS:
            held = Counter(each.addr[0] for each in waiting)
            max(waiting, key=lambda each: (held[each.addr[0]], -each.last_activity)).handle_close()
        elif sum(each.unfinished_bytes for each in waiting) > _MOST_UNFINISHED_BYTES:
            max(waiting, key=lambda each: each.unfinished_bytes).handle_close()

    def wind_down(self) -> None:
        """Take no new connection, and close those that are between requests."""
        for listener in self._listeners:
            listener.accepting = False
        for each in self.open:
            if each.is_idle:
                each.handle_close()

    @property
    def open(self) -> list[Connection]:
        return [each for listener in self._listeners for each in listener.active_channels.values()]
