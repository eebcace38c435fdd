"""A real `cluewise serve` for the length of a measurement."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

import psutil

from cluewise.errors import Unavailable
from cluewise.settings import Settings

MB = 1_000_000
CLUEWISE = (sys.executable, "-P", "-m", "cluewise")
SERVE = (*CLUEWISE, "serve")
# Long enough for a first run on a slow line.
_SECONDS_TO_START = 1800
_SECONDS_TO_STOP = 20


class Server(NamedTuple):
    address: str
    process: subprocess.Popen[bytes]


@contextmanager
def running_server(
    environ: Mapping[str, str], command: Sequence[str] = SERVE, *, is_ready: bool = True
) -> Iterator[Server]:
    """A server on a free loopback port, with `environ` over this process's own.

    It has its models, or with `is_ready` false it merely answers.
    """
    port = free_port()
    own = {"HOST": "127.0.0.1", "PORT": str(port), "PYTHONPATH": os.pathsep.join(sys.path)}
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            command, env={**os.environ, **own, **environ}, stdout=output, stderr=output
        )
        try:
            if not _comes_up(process, port, is_ready):
                output.seek(0)
                said = output.read().decode(errors="replace").strip()
                raise Unavailable(f"The server did not start. It said:\n{said}")
            if is_ready:
                _outwait_old_workers(process)
            yield Server(f"http://127.0.0.1:{port}", process)
        finally:
            process.terminate()
            try:
                process.wait(_SECONDS_TO_STOP)
            finally:
                process.kill()


def _outwait_old_workers(process: subprocess.Popen[bytes]) -> None:
    """Those that answered before the models came take a moment to end."""
    children = psutil.Process(process.pid).children()
    newest = max((child.create_time() for child in children), default=0)
    psutil.wait_procs([c for c in children if c.create_time() < newest - 1], _SECONDS_TO_STOP)


def quiet_server(settings: Settings) -> dict[str, str]:
    """Every client here has one address, so a rate limit would count them as one."""
    return {"CLUEWISE_HOME": str(settings.home), "CLUEWISE_RATE_LIMIT": "off"}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _comes_up(process: subprocess.Popen[bytes], port: int, is_ready: bool) -> bool:
    deadline = time.monotonic() + _SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        connection = HTTPConnection("127.0.0.1", port, timeout=_SECONDS_TO_STOP)
        try:
            connection.request("GET", "/api/v1/models")
            if not (is_ready and json.load(connection.getresponse()).get("preparing")):
                return True
            time.sleep(0.5)
        except (OSError, HTTPException):
            time.sleep(0.02)
        finally:
            connection.close()
    return False
