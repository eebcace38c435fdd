"""A file on a web server, read like a local one, so that only the bytes wanted are fetched."""

import io
import re
import time
from collections.abc import Generator, Iterator
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import requests

from cluewise.errors import BadInput, RemoteError

# Seconds before each new try. Any new byte starts the count again.
RETRY_WAITS = (0.5, 1.0, 2.0, 4.0)
# The hub counts requests in windows of five minutes.
_LONGEST_WAIT = 305
_TIMEOUTS = (10, 60)
# A range grows with what has been read in one run, so little is asked for in vain.
_SMALLEST_RANGE = 1 << 18
_LARGEST_RANGE = 1 << 23
_CHUNK = 1 << 16

_PASSING = {408, 425, 429, 500, 502, 503, 504}
_RANGE_REFUSALS = {400, 416, 501}


class _PassingFault(Exception):
    """A failure that another try may not meet. `wait` is the pause that the server asked for."""

    def __init__(self, reason: str, wait: float = 0) -> None:
        super().__init__(reason)
        self.wait = wait


class RemoteFile(io.RawIOBase):
    """Reads by range requests, and resumes after a cut. Making one makes the first request.

    If the server has no ranges, `seekable()` is false and a resumed read skips what it has had.
    """

    def __init__(self, url: str, token: str | None = None) -> None:
        self.size: int | None = None
        self._url = url
        self._session = requests.Session()
        if token:
            # requests drops this header when a redirect leads to another host.
            self._session.headers["Authorization"] = f"Bearer {token}"
        self._ranges = True
        self._position = 0
        self._chunks = self._chunks_from(0)
        try:
            self._unread = memoryview(next(self._chunks, b""))
        except BaseException:
            self.close()
            raise

    @property
    def address(self) -> str:
        """The address without any password or query, fit to show and to store."""
        parts = urlsplit(self._url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return self._ranges

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        target = offset + (0, self._position, self.size or 0)[whence]
        if target < 0:
            raise OSError("the file is too short")
        if target != self._position:
            self._chunks.close()
            self._chunks = self._chunks_from(target)
            self._position, self._unread = target, memoryview(b"")
        return target

    def readinto(self, buffer: Any) -> int:
        unread = self._unread or memoryview(next(self._chunks, b""))
        count = min(len(buffer), len(unread))
        buffer[:count] = unread[:count]
        self._unread = unread[count:]
        self._position += count
        return count

    def close(self) -> None:
        self._chunks.close()
        self._session.close()
        super().close()

    def _chunks_from(self, start: int) -> Generator[bytes, None, None]:
        position, waits = start, iter(RETRY_WAITS)
        while self.size is None or position < self.size:
            length = min(max(position - start, _SMALLEST_RANGE), _LARGEST_RANGE)
            try:
                for chunk in self._request(position, length):
                    position, waits = position + len(chunk), iter(RETRY_WAITS)
                    yield chunk
            except _PassingFault as fault:
                if (wait := next(waits, None)) is None:
                    raise RemoteError(
                        f"Could not download {self.address}: {fault}. Try again later.",
                        code="download_failed",
                    ) from None
                time.sleep(max(wait, fault.wait))

    def _request(self, start: int, length: int) -> Iterator[bytes]:
        """One request's bytes from `start` on; none if it showed that ranges do not work."""
        headers = {"Accept-Encoding": "identity", "User-Agent": "cluewise"}
        if self._ranges:
            headers["Range"] = f"bytes={start}-{start + length - 1}"
        try:
            with self._session.get(
                self._url, headers=headers, stream=True, timeout=_TIMEOUTS
            ) as reply:
                if reply.status_code == HTTPStatus.OK:
                    yield from self._whole_file(reply, start)
                elif self._ranges and reply.status_code in {206, *_RANGE_REFUSALS}:
                    yield from self._range(reply, start)
                else:
                    raise self._failure(reply)
        except requests.RequestException as error:
            raise self._broken(error) from None

    def _range(self, reply: requests.Response, start: int) -> Iterator[bytes]:
        promised = re.fullmatch(rf"bytes {start}-\d+/(\d+)", reply.headers.get("Content-Range", ""))
        if not promised:
            self._ranges = False
            return
        self._learn_size(int(promised[1]))
        chunks = reply.iter_content(_CHUNK)
        if not (first := next(chunks, b"")):
            raise _PassingFault("the server sent nothing")
        yield first
        yield from chunks

    def _whole_file(self, reply: requests.Response, start: int) -> Iterator[bytes]:
        self._ranges = False
        length = reply.headers.get("Content-Length", "")
        if length.isdecimal() and "Content-Encoding" not in reply.headers:
            self._learn_size(int(length))
        received = 0
        for chunk in reply.iter_content(_CHUNK):
            if wanted := chunk[max(start - received, 0) :]:
                yield wanted
            received += len(chunk)
        if received < (self.size or 0):
            raise _PassingFault("the connection was cut")
        self._learn_size(received)

    def _learn_size(self, size: int) -> None:
        if self.size not in (None, size):
            raise RemoteError(
                f"{self.address} changed while it was downloading. Try again.",
                code="download_failed",
            )
        self.size = size

    def _failure(self, reply: requests.Response) -> Exception:
        answer = f"the server answered {reply.status_code}"
        if reply.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            answer += " (the hub allows more to those who set HF_TOKEN)"
        if reply.status_code in _PASSING or _is_cdn_refusal(reply):
            return _PassingFault(answer, _asked_wait(reply))
        missing = reply.status_code == HTTPStatus.NOT_FOUND
        return RemoteError(
            f"Could not download {self.address}: {answer}.",
            code="download_missing" if missing else "download_refused",
        )

    def _broken(self, error: requests.RequestException) -> Exception:
        if isinstance(error, ValueError):
            return BadInput("That is not a web address. Give one such as https://example.com/x.zip")
        if isinstance(error, requests.TooManyRedirects):
            reason = "it redirects in a circle"
        elif "CERTIFICATE_VERIFY_FAILED" in str(error):
            reason = "its certificate is not trusted (REQUESTS_CA_BUNDLE names those that are)"
        else:
            return _PassingFault("the connection failed or was cut")
        return RemoteError(f"Could not download {self.address}: {reason}.", code="download_refused")


def _is_cdn_refusal(reply: requests.Response) -> bool:
    """The hub has agreed by redirecting, and its CDN has been known to refuse a valid request."""
    if reply.status_code != HTTPStatus.FORBIDDEN or not reply.history:
        return False
    # The hub also redirects within itself, when a repository was renamed.
    asked, reached = urlsplit(reply.history[0].url), urlsplit(reply.url)
    is_hub_path = re.match(r"/([^/]+/[^/]+/resolve|api/resolve-cache)/", reached.path)
    return not (asked.netloc == reached.netloc and is_hub_path)


def _asked_wait(reply: requests.Response) -> int:
    """Seconds, by `Retry-After`, or by `RateLimit: "resolvers";r=0;t=81` if nothing remains."""
    waits = re.findall(r"^\d+$", reply.headers.get("Retry-After", ""))
    for policy in reply.headers.get("RateLimit", "").replace(" ", "").split(","):
        if re.search(r";r=0\b", policy):
            waits += re.findall(r";t=(\d+)", policy)
    return min(max(map(int, waits), default=0), _LONGEST_WAIT)


def open_first(urls: list[str], token: str | None = None) -> RemoteFile:
    """The first of these addresses that exists. Any other refusal is final."""
    for url in urls[:-1]:
        try:
            return RemoteFile(url, token)
        except RemoteError as error:
            if error.code != "download_missing":
                raise
    return RemoteFile(urls[-1], token)
