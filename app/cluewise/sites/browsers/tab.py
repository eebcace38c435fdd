"""What an adapter may do in a browser: open a page and read it. There is no way to click."""

import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from selenium.common.exceptions import JavascriptException, TimeoutException, WebDriverException
from selenium.webdriver import Remote

from cluewise.errors import RemoteError
from cluewise.sites import failures
from cluewise.sites.site import same_site

_POLL_SECONDS = 0.01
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
    def __init__(self, driver: Remote) -> None:
        self._driver = driver
        self._url = ""
        self._deadline = 0.0

    def open(self, url: str, blocked: Iterable[str]) -> None:
        """Load a page that cannot call the `blocked` paths."""
        self._url, self._deadline = url, time.monotonic() + failures.PATIENCE_SECONDS
        patterns = [f"*://*{path}*" for path in blocked]
        self._driver.execute_cdp_cmd("Network.enable", {})
        self._driver.execute_cdp_cmd("Network.setBlockedURLs", {"urls": patterns})
        try:
            self._driver.get(url)
        except TimeoutException:
            raise failures.timed_out(url) from None
        except WebDriverException as error:
            if "net::ERR_" not in str(error):
                raise
            raise self._not_loaded() from None

    def run(self, script: str, *arguments: Any) -> Any:
        """What `script` returns, or None if it throws or the page leaves meanwhile."""
        with suppress(JavascriptException):
            return self._driver.execute_script(script, *arguments)
        return None

    def wait_for(self, script: str, loading: str) -> Any:
        """The first result of `script`. `loading` selects the page's sign that it is waiting."""
        while time.monotonic() < self._deadline:
            if found := self.run(script):
                return found
            status = self.run(_STATUS)
            if status == 0:
                raise self._not_loaded()
            if status and status >= 400:
                raise failures.down(self._url, f"answered with error {status}")
            time.sleep(_POLL_SECONDS)
        waiting = self.run("return !!document.querySelector(arguments[0])", loading)
        raise failures.timed_out(self._url) if waiting else failures.changed(self._url)

    def leave(self) -> None:
        """An open page would go on polling, and its timer would go on running."""
        self.run(_SEAL)
        self._driver.get("about:blank")

    def _not_loaded(self) -> RemoteError:
        tried = self._driver.current_url
        left = tried.startswith("http") and not same_site(tried, self._url)
        return failures.redirected(self._url) if left else failures.down(self._url)
