"""Running the app on a production server: gunicorn, or waitress on Windows."""

import errno
import os
import socket
import sys
from typing import Any

from flask import Flask
from threadpoolctl import threadpool_limits

from cluewise.errors import Unavailable
from cluewise.settings import Settings
from cluewise.sites.browsers import close_all
from cluewise.web import lan

# More workers than this only use memory on a machine that serves one table of players.
MOST_DEFAULT_WORKERS = 4
# A scrape holds a thread while it waits for a site, so there are more threads than cores.
THREADS = 8
_SECONDS_TO_STOP = 10
_THREAD_VARIABLES = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def gunicorn_options(settings: Settings) -> dict[str, Any]:
    """The settings of both `cluewise serve` and the Procfile."""
    return {
        "bind": _join(settings.host, settings.port),
        "workers": settings.workers or min(_cores(), MOST_DEFAULT_WORKERS),
        "worker_class": "gthread",
        "threads": THREADS,
        # The models are opened once, before the fork, so that the workers share them.
        "preload_app": True,
        "graceful_timeout": _SECONDS_TO_STOP,
        "loglevel": "warning",
        "control_socket_disable": True,
        "on_starting": _check_ports,
        "when_ready": lambda arbiter: _when_ready(arbiter, settings),
        "worker_exit": lambda arbiter, worker: close_all(),
    }


def run(app: Flask, settings: Settings) -> None:
    """Serve until a signal says to stop."""
    if sys.platform == "win32":
        import waitress

        listen = _join(settings.host, settings.port)
        # The app reads a proxy's headers itself, and only when CLUEWISE_PROXIES says so.
        server = waitress.create_server(
            app, listen=listen, threads=THREADS, clear_untrusted_proxy_headers=False
        )
        announce(settings.host, settings.port, settings)
        server.run()
    else:
        from gunicorn.app.base import BaseApplication

        class Server(BaseApplication):  # type: ignore[misc]
            def load_config(self) -> None:
                for name, value in gunicorn_options(settings).items():
                    self.cfg.set(name, value)

            def load(self) -> Flask:
                return app

        Server().run()


def check_port(host: str, port: int) -> None:
    """Raise, with the remedy, if a server could not listen there."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        remedies: dict[int | None, str] = {
            errno.EADDRINUSE: "is in use. Stop the program that has it, or set PORT to another",
            errno.EACCES: "is not open to this user. Set PORT to 1024 or above",
        }
        if error.errno in remedies:
            raise Unavailable(f"Port {port} {remedies[error.errno]}.") from None
        raise Unavailable(
            f"{host} is not an address of this machine. Set HOST to 127.0.0.1 or 0.0.0.0."
        ) from None


def use_one_math_thread() -> None:
    """Unless the user chose a number: with a thread per core in each worker, they all stall."""
    if not any(os.environ.get(name) for name in _THREAD_VARIABLES):
        threadpool_limits(1)
        # For the libraries that are loaded later.
        os.environ.update(dict.fromkeys(_THREAD_VARIABLES, "1"))


def _check_ports(arbiter: Any) -> None:
    """gunicorn would retry for five seconds, and name no remedy."""
    inherits_sockets = arbiter.master_pid or "LISTEN_FDS" in os.environ
    try:
        for address in arbiter.cfg.address:
            if isinstance(address, tuple) and not inherits_sockets:
                check_port(*address)
    except Unavailable as error:
        sys.exit(f"Error: {error.message}")


def _when_ready(arbiter: Any, settings: Settings) -> None:
    for listener in arbiter.LISTENERS:
        if isinstance(address := listener.getsockname(), tuple):
            announce(address[0], address[1], settings)


def announce(host: str, port: int, settings: Settings) -> None:
    """Say where the server is."""
    everywhere = host in ("0.0.0.0", "::")
    address = f"http://{_join('localhost' if everywhere else host, port)}"
    reach = " and on every address of this machine" if everywhere else ""
    sys.stdout.write(f"Cluewise is at {address}{reach}. Press Ctrl+C to stop it.\n")
    if lan.LAN in settings.hosts and not settings.on_loopback:
        hosts = lan.addresses() if everywhere else [host]
        text = lan.invitation([f"http://{_join(each, port)}" for each in hosts])
        # The code is drawn in block characters, which not every output can hold.
        encoding = sys.stdout.encoding
        sys.stdout.write(text.encode(encoding, "replace").decode(encoding))
    sys.stdout.flush()


def _join(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
