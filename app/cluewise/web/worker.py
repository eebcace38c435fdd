"""The worker that gunicorn forks. gunicorn's own give a stalled client a thread for good."""

import os
import resource
import time
from contextlib import suppress
from typing import Any

from gunicorn.workers.base import Worker as BaseWorker

from cluewise.web.connections import MOST_CONNECTIONS, Connections

_TICK_SECONDS = 0.25
# A connection may also hold a file for its request and one for its reply. macOS allows 256.
_OPEN_FILES = 8 * MOST_CONNECTIONS


class Worker(BaseWorker):  # type: ignore[misc]
    @classmethod
    def check_config(cls, cfg: Any, log: Any) -> None:
        if cfg.is_ssl:
            raise RuntimeError("Put TLS in a proxy, or add --worker-class gthread.")

    def run(self) -> None:
        _allow_open_files()
        connections = Connections(self.wsgi, [listener.sock for listener in self.sockets])
        noted = 0.0
        while self.alive and self.ppid == os.getppid():
            connections.step(_TICK_SECONDS)
            if time.monotonic() > noted + 1:
                noted = time.monotonic()
                self.notify()
        # A second early, since the master then kills the worker.
        deadline = time.monotonic() + self.cfg.graceful_timeout - 1
        while connections.open and time.monotonic() < deadline:
            connections.step(0.05)
            connections.wind_down()


def _allow_open_files() -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 < allowed < _OPEN_FILES:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))
