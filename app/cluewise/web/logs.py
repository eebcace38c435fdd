"""The server's log: one line a request."""

import logging
import logging.handlers
import sys
import time
from contextlib import suppress
from pathlib import Path

from flask import Flask, Response, g, request

from cluewise.settings import Settings, bad_setting
from cluewise.web.context import preparing

log = logging.getLogger("cluewise")


class _LogFile(logging.handlers.WatchedFileHandler):
    """Opened again when it is moved or removed. A log that cannot be written fails no request."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            try:
                super().emit(record)
            except FileNotFoundError:
                Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
                super().emit(record)
        except OSError:
            self.handleError(record)

    def handleError(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            sys.stderr.write(f"{self.format(record)}\n")


def start_logging(settings: Settings) -> None:
    """Write to CLUEWISE_LOG_FILE, or else to standard error."""
    handler: logging.Handler = logging.StreamHandler()
    if settings.log_file:
        try:
            handler = _LogFile(settings.log_file, encoding="utf-8")
        except OSError as error:
            reason = f"{settings.log_file} cannot be written ({error.strerror})"
            raise bad_setting("CLUEWISE_LOG_FILE", reason) from None
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.handlers = [handler]
    log.setLevel(settings.log_level.upper())


def install(app: Flask) -> None:
    app.before_request(_note_start)
    app.after_request(_write_line)


def _note_start() -> None:
    g.started = time.perf_counter()


def _write_line(reply: Response) -> Response:
    # The route's pattern stands in for the address, which may hold a room's id or a token.
    route = request.url_rule.rule if request.url_rule else "(no route)"
    # Behind a proxy the address comes from a header, so it could hold anything.
    client = ascii(request.remote_addr or "-")[1:-1][:45]
    log.log(
        _level(reply.status_code),
        "%s %s %s %d %.0f ms",
        client,
        request.method,
        route,
        reply.status_code,
        (time.perf_counter() - g.started) * 1000,
    )
    return reply


def _level(status: int) -> int:
    # A room's page asks several times a second whether anything has changed.
    if request.method == "GET" and status in (204, 304):
        return logging.DEBUG
    # So does any page during a first run, and its lines would bury the terminal's progress bars.
    if (status == 503 or request.path == "/api/v1/models") and preparing():
        return logging.DEBUG
    return logging.ERROR if status >= 500 else logging.INFO
