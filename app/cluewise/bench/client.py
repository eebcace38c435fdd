"""An HTTP client light enough to share the server's cores."""

import time
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import urlsplit

_SECONDS_TO_ANSWER = 60


class Call(NamedTuple):
    """A route under `/api/v1/`. Without a body, it is a GET."""

    route: str
    body: bytes | None = None


class Answer(NamedTuple):
    """`status` is 0 if no reply came."""

    status: int
    body: bytes
    seconds: float


class Client:
    """One connection, kept open as a browser keeps it. `caller` is the address that a proxy saw."""

    def __init__(self, address: str, caller: str = "") -> None:
        self._headers = {"X-Forwarded-For": caller} if caller else {}
        self._connection = HTTPConnection(urlsplit(address).netloc, timeout=_SECONDS_TO_ANSWER)

    def ask(self, call: Call, token: str = "") -> Answer:
        began = time.perf_counter()
        headers = self._headers | {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        try:
            method = "POST" if call.body else "GET"
            self._connection.request(method, f"/api/v1/{call.route}", call.body, headers)
            reply = self._connection.getresponse()
            return Answer(reply.status, reply.read(), time.perf_counter() - began)
        except (OSError, HTTPException):
            self.close()
            return Answer(0, b"", time.perf_counter() - began)

    def close(self) -> None:
        self._connection.close()
