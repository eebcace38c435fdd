"""Finding chromedriver and the browser that it drives."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from cluewise.errors import Unavailable
from cluewise.settings import Settings

REMEDY = (
    "Install Chromium and its driver (Debian and Ubuntu: apt install chromium chromium-driver), "
    "set CHROME to the path of chromedriver, or set SELENIUM_REMOTE_URL to a Selenium Grid."
)
# Selenium Manager would wait five minutes for a host that it cannot reach.
_MANAGER_SECONDS = 30


@dataclass(frozen=True)
class Driver:
    path: str
    # None leaves the choice to chromedriver.
    browser: str | None
    found_by: str


def find_driver(settings: Settings, *, download: bool) -> Driver:
    """By CHROME, then PATH, then Selenium Manager, which goes online only if `download`."""
    chosen = _program(settings.chrome) if settings.chrome else None
    if chosen and "driver" in Path(chosen).name.lower():
        return Driver(chosen, None, "CHROME")
    if on_path := shutil.which("chromedriver"):
        return Driver(on_path, chosen, "PATH")
    return _from_manager(chosen, download)


def _program(path: Path) -> str:
    # The setting is made absolute, so a bare name such as `chromedriver` arrives in this folder.
    found = shutil.which(path) or (path.parent == Path.cwd() and shutil.which(path.name))
    if not found:
        raise Unavailable(
            f"CHROME is {path}, which is not a program. Set it to the path of chromedriver "
            "or of Chrome, or leave it out.",
            code="no_browser",
        )
    return str(found)


def _from_manager(browser: str | None, download: bool) -> Driver:
    from selenium.common.exceptions import WebDriverException
    from selenium.webdriver.common.selenium_manager import SeleniumManager

    arguments = ["--browser", "chrome", "--avoid-stats", "--timeout", str(_MANAGER_SECONDS)]
    arguments += ["--browser-path", browser] if browser else []
    arguments += [] if download else ["--offline"]
    try:
        paths = SeleniumManager().binary_paths(arguments)
    except WebDriverException:
        paths = {}
    # Offline and without a driver, it reports success and an empty path.
    if not os.access(paths.get("driver_path") or "", os.X_OK):
        raise Unavailable(f"No chromedriver was found. {REMEDY}", code="no_browser")
    return Driver(paths["driver_path"], browser or paths.get("browser_path"), "Selenium Manager")
