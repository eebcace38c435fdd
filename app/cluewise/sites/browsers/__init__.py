"""A bounded pool of warm browsers. Selenium is imported only when the first one starts."""

import atexit
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from cluewise.errors import Unavailable
from cluewise.settings import Settings
from cluewise.sites.browsers.driver import find_driver

if TYPE_CHECKING:
    from cluewise.sites.browsers.chromium import Browser
    from cluewise.sites.browsers.tab import Tab

IDLE_SECONDS = 120.0
LONGEST_QUEUE_SECONDS = 20.0

Result = TypeVar("Result")

# Every browser of this process, busy or idle, whichever pool it is in.
_running: set["Browser"] = set()


class Pool:
    """At most CLUEWISE_BROWSERS browsers, started on need and closed when idle."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # A queue serves callers in order; at a semaphore, a busy one could starve the rest.
        self._queue = ThreadPoolExecutor(settings.browsers, "browser")
        self._lock = threading.Lock()
        # Each with the timer that will close it.
        self._idle: dict[Browser, threading.Timer] = {}

    def use(self, job: Callable[["Tab"], Result], began: float | None = None) -> Result:
        """Run `job` in a tab that shares nothing with any other. Its time runs from `began`."""
        since = began or time.monotonic()
        turn = self._queue.submit(lambda: self._run(job, self._take() or self._start(), since))
        wait([turn], LONGEST_QUEUE_SECONDS)
        if turn.cancel():
            raise Unavailable(
                "Every browser is busy. Try again, or raise CLUEWISE_BROWSERS.",
                code="browsers_busy",
            )
        return turn.result()

    def _run(
        self,
        job: Callable[["Tab"], Result],
        browser: "Browser",
        began: float,
        may_retry: bool = True,
    ) -> Result:
        try:
            with browser.tab(began) as tab:
                return job(tab)
        except Unavailable:
            # One that `close_all` has ended must not be replaced.
            if not (may_retry and browser in _running):
                raise
        finally:
            if browser.is_broken:
                _close(browser)
            self._put_back(browser)
        return self._run(job, self._start(), began, may_retry=False)

    def _start(self) -> "Browser":
        from cluewise.sites.browsers.chromium import Browser

        browser = Browser(self._settings)
        _running.add(browser)
        return browser

    def _take(self) -> "Browser | None":
        """The one used last, so that those which are not needed get to close."""
        with self._lock:
            while self._idle:
                browser, timer = self._idle.popitem()
                timer.cancel()
                if browser in _running:
                    return browser
            return None

    def _put_back(self, browser: "Browser") -> None:
        if browser in _running:
            timer = threading.Timer(IDLE_SECONDS, self._retire, [browser])
            timer.daemon = True
            with self._lock:
                self._idle[browser] = timer
            timer.start()

    def _retire(self, browser: "Browser") -> None:
        with self._lock:
            still_idle = self._idle.pop(browser, None)
        if still_idle:
            _close(browser)


def _close(browser: "Browser") -> None:
    browser.close()
    _running.discard(browser)


@atexit.register
def close_all() -> None:
    """End every browser that this process started."""
    for browser in list(_running):
        _running.discard(browser)
        browser.close()


def check(settings: Settings) -> str:
    """Which driver would be used, or Unavailable with the remedy. Nothing is downloaded."""
    if settings.selenium_url:
        return f"the Selenium Grid at {urlsplit(settings.selenium_url).netloc.rpartition('@')[2]}"
    driver = find_driver(settings, download=False)
    browser = f", driving {driver.browser}" if driver.browser else ""
    return f"{driver.path} (found by {driver.found_by}){browser}"
