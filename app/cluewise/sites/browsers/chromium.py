"""One headless Chromium, which can reach only the listed sites and remembers nothing."""

import logging
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import urllib3
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ChromeOptions, ChromeService, Proxy, Remote
from selenium.webdriver.remote.client_config import ClientConfig

from cluewise.errors import Unavailable
from cluewise.settings import USUAL_PORTS, Settings, is_loopback, origin
from cluewise.sites import failures
from cluewise.sites.browsers import sweeper
from cluewise.sites.browsers.driver import REMEDY, find_driver
from cluewise.sites.browsers.tab import COUNT_REQUESTS, Tab
from cluewise.sites.listed import addresses

_FLAGS = (
    "--headless",
    "--window-size=1280,1000",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--disable-back-forward-cache",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    # A proxy would look up names itself, past the resolver rules.
    "--no-proxy-server",
)
# What Selenium raises when the browser or its driver has died or hung.
_BROKEN = (WebDriverException, urllib3.exceptions.HTTPError, OSError)
# Long enough for a browser to start on a busy machine.
_COMMAND_SECONDS = 30
# A page in an endless loop answers no command. This long after its time, its browser is killed.
_FROZEN_SECONDS = 10
_BLOCK_ALL_DOWNLOADS = 3
# Chromium makes a socket below it, and a socket's path must be short.
_LONGEST_TMPDIR = 55

log = logging.getLogger("cluewise")


class Browser:
    """Raises Unavailable when it cannot start. Once it `is_broken`, the owner closes it."""

    def __init__(self, settings: Settings) -> None:
        self._origins = [origin(address) for site, address in addresses(settings) if site.read_page]
        self.is_broken = False
        options = _options(self._origins)
        with ExitStack() as parts:
            try:
                self._service = (
                    None if settings.selenium_url else _start_driver(settings, options, parts)
                )
                address = self._service.service_url if self._service else settings.selenium_url
                self._driver = _start(str(address), options, parts)
                counter = {"source": COUNT_REQUESTS}
                self._driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", counter)
            except _BROKEN as error:
                raise _not_started(settings, error) from None
            self._parts = parts.pop_all()

    @contextmanager
    def tab(self, began: float) -> Iterator[Tab]:
        tab = Tab(self._driver, began)
        watchdog = threading.Timer(failures.PATIENCE_SECONDS + _FROZEN_SECONDS, self._kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            try:
                yield tab
            finally:
                tab.leave()
                self._forget()
        except _BROKEN as error:
            was_frozen, self.is_broken = self.is_broken, True
            if was_frozen:
                raise tab.timed_out() from None
            log.warning("The browser failed: %s", _first_line(error))
            raise Unavailable(
                "The browser crashed while it was reading the game. Try again.",
                code="browser_crashed",
            ) from None
        finally:
            watchdog.cancel()

    def _kill(self) -> None:
        """A Grid's browser is out of reach, so there the command has to time out."""
        self.is_broken = True
        if self._service:
            _kill_driver(self._service)

    def close(self) -> None:
        self._parts.close()

    def _forget(self) -> None:
        """Drop all that a page may have stored."""
        for visited in self._origins:
            everything = {"origin": visited, "storageTypes": "all"}
            self._driver.execute_cdp_cmd("Storage.clearDataForOrigin", everything)
        for command in ("Network.clearBrowserCookies", "Network.clearBrowserCache"):
            self._driver.execute_cdp_cmd(command, {})


def _host_and_port(address: str) -> str:
    parts = urlsplit(address)
    return parts.netloc if parts.port else f"{parts.netloc}:{USUAL_PORTS[parts.scheme]}"


def _options(origins: list[str]) -> ChromeOptions:
    options = ChromeOptions()
    # Every other host and port fails to resolve, whether a redirect, a script or a frame asks.
    places = map(_host_and_port, origins)
    rules = ", ".join([*(f"MAP {place} {place}" for place in places), "MAP * ~NOTFOUND"])
    for flag in (*_FLAGS, f"--host-resolver-rules={rules}"):
        options.add_argument(flag)
    # chromedriver would allow pop-ups, and a new window could make the calls that a tab may not.
    options.add_experimental_option("excludeSwitches", ["disable-popup-blocking"])
    options.add_experimental_option("prefs", {"download_restrictions": _BLOCK_ALL_DOWNLOADS})
    options.page_load_strategy = "eager"
    options.unhandled_prompt_behavior = "dismiss"
    patience_ms = failures.PATIENCE_SECONDS * 1000
    options.timeouts = {"pageLoad": patience_ms, "script": patience_ms}
    return options


def _start(address: str, options: ChromeOptions, parts: ExitStack) -> Remote:
    """Whatever has to be undone on closing goes into `parts`."""
    on_this_machine = is_loopback(urlsplit(address).hostname or "")
    if on_this_machine and hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # As root, Chromium does not start without it.
    config = ClientConfig(address, timeout=_COMMAND_SECONDS)
    if on_this_machine:
        config.proxy = Proxy({"proxyType": "DIRECT"})
    driver = Remote(address, options=options, client_config=config)
    parts.enter_context(suppress(*_BROKEN))
    parts.callback(driver.quit)
    return driver


def _start_driver(settings: Settings, options: ChromeOptions, parts: ExitStack) -> ChromeService:
    found = find_driver(settings, download=True)
    scratch = tempfile.TemporaryDirectory(prefix="cluewise-", ignore_cleanup_errors=True)
    folder = parts.enter_context(scratch)
    options.add_argument(f"--user-data-dir={Path(folder, 'profile')}")
    # Over a pipe there is no port for others to use, and the browser ends when its driver does.
    options.add_argument("--remote-debugging-pipe")
    options.binary_location = found.browser or ""
    # So that what the two leave among the temporary files goes with the folder.
    own = {"TMPDIR": folder} if len(folder) <= _LONGEST_TMPDIR else {}
    service = ChromeService(env=os.environ | own)
    service.path = found.path  # Given to the constructor, it would lose to SE_CHROMEDRIVER.
    service.start()
    command = [sys.executable, "-P", sweeper.__file__, str(service.process.pid), folder]
    parts.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE))
    parts.callback(_stop_driver, service)
    return service


def _kill_driver(service: ChromeService) -> None:
    if service.process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            sweeper.kill_with_children(psutil.Process(service.process.pid))


def _stop_driver(service: ChromeService) -> None:
    """A crashed or hung browser has not quit when asked."""
    _kill_driver(service)
    service.process.wait()
    service.stop()


def _not_started(settings: Settings, error: Exception) -> Unavailable:
    log.warning("The browser did not start: %s", _first_line(error))
    if settings.selenium_url:
        message = "The Selenium Grid gave no Chrome. Check it, and SELENIUM_REMOTE_URL."
    else:
        message = f"The browser did not start ({_first_line(error)}). {REMEDY}"
    return Unavailable(message, code="no_browser")


def _first_line(error: Exception) -> str:
    return str(error).removeprefix("Message: ").partition("\n")[0].partition("; For doc")[0]
