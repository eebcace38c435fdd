"""Running the app on a production server: forked by gunicorn, or in one process on Windows."""

import ctypes
import errno
import os
import platform
import signal
import socket
import sys
import urllib.request
from contextlib import suppress
from typing import Any

from flask import Flask
from threadpoolctl import threadpool_limits

from cluewise.errors import Unavailable
from cluewise.settings import Settings
from cluewise.sites.browsers import close_all
from cluewise.web import lan
from cluewise.web.connections import Connections
from cluewise.web.preparation import Preparation

# More workers than this only use memory on a machine that serves one table of players.
MOST_DEFAULT_WORKERS = 4
_AIRPLAY_PORT = 5000
# From malloc.h.
_M_ARENA_MAX = -8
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
        "worker_class": "cluewise.web.worker.Worker",
        # The models are opened once, before the fork, so that the workers share them.
        "preload_app": True,
        "graceful_timeout": _SECONDS_TO_STOP,
        "loglevel": "warning",
        # It would print the addresses of rooms. Heroku turns it on.
        "accesslog": None,
        "control_socket_disable": True,
        "on_starting": _check_ports,
        "when_ready": lambda arbiter: _when_ready(arbiter, settings),
        "on_reload": lambda arbiter: _preparation(arbiter).catch_up(),
        "worker_exit": lambda arbiter, worker: close_all(),
    }


def run(app: Flask, settings: Settings) -> None:
    """Serve until a signal says to stop."""
    if sys.platform == "win32":
        connections = Connections(app, [_listen(settings.host, settings.port)])
        announce(settings.host, settings.port, settings)
        with suppress(KeyboardInterrupt):
            while True:
                connections.step(1)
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
    try:
        _listen(host, port).close()
    except OSError as error:
        remedies: dict[int | None, str] = {
            errno.EADDRINUSE: "is in use. Stop the program that has it, or set PORT to another",
            errno.EACCES: "is not open to this user. Set PORT to 1024 or above",
        }
        if sys.platform == "darwin" and port == _AIRPLAY_PORT:
            remedies[errno.EADDRINUSE] += ". On a Mac, that may be AirPlay Receiver"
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


def share_one_heap() -> None:
    """glibc gives threads heaps of their own, which each keep their largest arrays' room."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def settle_proxies() -> None:
    """Put macOS's proxies in the environment: asking the system can crash a forked worker."""
    if sys.platform == "darwin" and not urllib.request.getproxies_environment():
        # Python asks the system unless some such variable is set, so there is always one.
        found = {"no": "localhost,127.0.0.1,::1,.local"} | urllib.request.getproxies()
        os.environ.update({f"{scheme}_proxy": address for scheme, address in found.items()})


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


def _preparation(arbiter: Any) -> Preparation:
    found: Preparation = arbiter.app.wsgi().extensions["cluewise.preparation"]
    return found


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
    if sys.platform != "win32":
        # The master opens each new model, and forks new workers that share it.
        _preparation(arbiter).follow(lambda: os.kill(os.getpid(), signal.SIGHUP))
    for listener in arbiter.LISTENERS:
        if isinstance(address := listener.getsockname(), tuple):
            announce(address[0], address[1], settings)


def announce(host: str, port: int, settings: Settings) -> None:
    """Say where the server is."""
    everywhere = host in ("0.0.0.0", "::")
    # Never `localhost`, which on a Mac can lead to AirPlay.
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address = f"http://{_join(own, port)}"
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
