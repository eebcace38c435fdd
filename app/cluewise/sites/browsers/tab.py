"""What an adapter may do in a browser: open a page and read it. There is no way to click."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from selenium.common.exceptions import JavascriptException, TimeoutException, WebDriverException
from selenium.webdriver import Remote

from cluewise.errors import RemoteError
from cluewise.sites import failures
from cluewise.sites.site import same_site

Found = TypeVar("Found")

_POLL_SECONDS = 0.01
_LEAVING_SECONDS = 20
# However long the wait for a browser was, a page gets this share of the patience.
_LEAST_SHARE = 0.5
# Runs before each page's own scripts.
COUNT_REQUESTS = """{
  window.cluewiseRequests = 0;
  const [fetch, send] = [window.fetch, XMLHttpRequest.prototype.send];
  const begin = () => (window.cluewiseRequests++, () => window.cluewiseRequests--);
  window.fetch = (...given) => fetch(...given).finally(begin());
  XMLHttpRequest.prototype.send = function (...given) {
    this.addEventListener("loadend", begin());
    return send.apply(this, given);
  };
}"""
_IS_LOADING = """
const text = document.body?.innerText.trim() ?? "";
const signs = '[aria-busy="true"], progress, [class*="loading" i], [class*="spinner" i]';
return document.readyState !== "complete" || window.cluewiseRequests > 0 || !text ||
  /loading|connecting|please wait/i.test(text) || !!document.querySelector(signs);
"""
# The page's HTTP status, or 0 for the browser's own error page.
_STATUS = """
if (location.protocol === "chrome-error:") return 0;
return performance.getEntriesByType("navigation")[0]?.responseStatus ?? 200;
"""
# The block list lapses while a page unloads, but a policy in the page itself holds to the end.
_SEAL = """
window.name = "";
const policy = { httpEquiv: "Content-Security-Policy", content: "default-src 'none'" };
document.head.append(Object.assign(document.createElement("meta"), policy));
"""


class Tab:
    """`began` is when the reading was asked for, which may be long before there was a browser."""

    def __init__(self, driver: Remote, began: float) -> None:
        self._driver = driver
        self._began = self._deadline = began
        self._url = ""
        self._has_loaded = False

    def open(self, url: str, blocked: Iterable[str]) -> None:
        """Load a page that cannot call the `blocked` paths."""
        patience, now = failures.PATIENCE_SECONDS, time.monotonic()
        self._url, self._deadline = url, max(self._began + patience, now + _LEAST_SHARE * patience)
        self._driver.set_page_load_timeout(self._deadline - now)
        patterns = [f"*://*{path}*" for path in blocked]
        self._driver.execute_cdp_cmd("Network.enable", {})
        self._driver.execute_cdp_cmd("Network.setBlockedURLs", {"urls": patterns})
        try:
            self._driver.get(url)
            self._has_loaded = True
        except TimeoutException:
            pass  # The board may be there all the same.
        except WebDriverException as error:
            if "net::ERR_" not in str(error):
                raise
            raise self._not_loaded() from None

    def run(self, script: str, *arguments: Any) -> Any:
        """What `script` returns, or None if it throws, or the page hangs or leaves meanwhile."""
        with suppress(JavascriptException, TimeoutException):
            return self._driver.execute_script(script, *arguments)
        return None

    def wait_for(self, look: Callable[[], Found | None]) -> Found:
        """The first thing that `look` finds. It is tried once more after the time is up."""
        is_last = False
        while not is_last:
            is_last = time.monotonic() >= self._deadline
            if found := look():
                return found
            status = self.run(_STATUS)
            if status == 0:
                raise self._not_loaded()
            if status and status >= 400:
                raise failures.down(self._url, f"answered with error {status}")
            time.sleep(_POLL_SECONDS)
        if self._has_loaded and self.run(_IS_LOADING) is False:
            raise failures.changed(self._url)
        raise self.timed_out()

    def timed_out(self) -> RemoteError:
        return failures.timed_out(self._url, self._began)

    def leave(self) -> None:
        """An open page would go on polling, and its timer would go on running."""
        self.run(_SEAL)
        self._driver.set_page_load_timeout(_LEAVING_SECONDS)
        self._driver.get("about:blank")

    def _not_loaded(self) -> RemoteError:
        tried = self._driver.current_url
        left = tried.startswith("http") and not same_site(tried, self._url)
        return failures.redirected(self._url) if left else failures.down(self._url)
