"""The ways in which a game site fails, each with a code and a remedy of its own."""

import time
from urllib.parse import urlsplit

from cluewise.errors import RemoteError

# How long a site has to give a whole reply, or to show a board.
PATIENCE_SECONDS = 8
# A horsepaste reply carries its word list, of up to 10,000 words.
LARGEST_REPLY = 2_000_000


def timed_out(url: str, began: float | None = None) -> RemoteError:
    """`began` is when a reading in a browser was asked for, on the monotonic clock."""
    seconds = PATIENCE_SECONDS if began is None else int(time.monotonic() - began)
    counted = "" if began is None else ", counting the wait for a browser"
    return RemoteError(
        f"{_host(url)} took over {seconds} seconds to answer{counted}. Try again in a moment.",
        code="site_timeout",
    )


def down(url: str, sign: str = "could not be reached") -> RemoteError:
    return RemoteError(
        f"{_host(url)} {sign}. Check that it opens in your browser, then try again.",
        code="site_down",
    )


def too_large(url: str) -> RemoteError:
    return RemoteError(
        f"{_host(url)} sent over {LARGEST_REPLY // 1_000_000} MB, far more than any game. "
        "Check the link, or paste the board.",
        code="site_reply_too_large",
    )


def redirected(url: str) -> RemoteError:
    return RemoteError(
        f"{_host(url)} redirected to another address, which was not opened. "
        "If the site has moved, list its new address in CLUEWISE_SITES.",
        code="site_redirected",
    )


def changed(url: str) -> RemoteError:
    return RemoteError(
        f"{_host(url)} answered, but not with a game that Cluewise can read. "
        "Its layout may have changed, or it may want a name first. Paste the board instead.",
        code="site_changed",
    )


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]
