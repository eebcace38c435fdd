"""The HTTP client for game sites: bounded in time and size, and never led off the site."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import requests
import urllib3
from pydantic import BaseModel, ValidationError

from cluewise.sites import failures
from cluewise.sites.site import same_site

MOST_REDIRECTS = 3
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; Cluewise)", "Accept": "application/json"}

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Reply:
    url: str
    status: int
    headers: Mapping[str, str]
    body: bytes

    def read(self, shape: type[Shape]) -> Shape:
        """The JSON body, whatever the status, or the error for a site that has changed."""
        try:
            return shape.model_validate_json(self.body)
        except ValidationError:
            raise failures.changed(self.url) from None


def fetch(url: str, body: Mapping[str, Any] | None = None) -> Reply:
    """POST `body` as JSON, or else GET. Build `url` on an address from `sites.listed`.

    An outage is a RemoteError. Other statuses, such as the 404 of a refusal, are the caller's.
    """
    deadline = time.monotonic() + failures.PATIENCE_SECONDS
    for _ in range(MOST_REDIRECTS + 1):
        reply = _call(url, body, deadline)
        if reply.status >= 500 or reply.status in (401, 403, 429):
            raise failures.down(url, f"answered with error {reply.status}")
        if not 300 <= reply.status < 400:
            return reply
        url = _redirect(reply)
    raise failures.redirected(url)


def _redirect(reply: Reply) -> str:
    """Only a move to https or `www` is followed: another route might change the game."""
    try:
        target = urljoin(reply.url, reply.headers.get("Location", ""))
        old, new = urlsplit(reply.url), urlsplit(target)
        if same_site(reply.url, target) and new.path == old.path:
            return target
    except ValueError:
        pass
    raise failures.redirected(reply.url)


def _call(url: str, body: Mapping[str, Any] | None, deadline: float) -> Reply:
    request = requests.Request("POST" if body else "GET", url, _HEADERS, json=body).prepare()
    with requests.Session() as session:
        # Proxies and certificates, as the environment sets them.
        options: Mapping[str, Any] = session.merge_environment_settings(url, {}, True, None, None)
        seconds = max(deadline - time.monotonic(), 0.1)
        try:
            # Session.send would read the whole body of a redirect, however long.
            with session.get_adapter(url).send(request, timeout=seconds, **options) as reply:
                return Reply(url, reply.status_code, reply.headers, _body(reply, deadline))
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            raise failures.timed_out(url) from None
        except (requests.RequestException, urllib3.exceptions.HTTPError):
            raise failures.down(url) from None


def _body(reply: requests.Response, deadline: float) -> bytes:
    body = bytearray()
    while part := reply.raw.read1(65536, decode_content=True):
        body += part
        if len(body) > failures.LARGEST_REPLY:
            raise failures.too_large(reply.url)
        if time.monotonic() > deadline:
            raise failures.timed_out(reply.url)
    return bytes(body)
