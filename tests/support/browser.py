"""Driving headless Chromium."""

import os
import shutil
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # These start a process for each page that is opened, which is most of a test's time.
    "--disable-features=RenderDocument,SpareRendererForSitePerProcess,"
    "ProactivelySwapBrowsingInstance,BackForwardCache,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
]


def start_browser(*flags):
    """A new browser, which the caller quits."""
    driver = shutil.which("chromedriver")
    if not driver:
        pytest.skip("no browser: install Chromium and chromedriver")
    options = webdriver.ChromeOptions()
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*FLAGS, *flags, *(["--no-sandbox"] if as_root else [])]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def wait(browser, condition, seconds=30):
    """The first true value of `condition()`."""
    passing = (NoSuchElementException, StaleElementReferenceException)
    return WebDriverWait(browser, seconds, 0.05, passing).until(lambda _: condition())


def find_all(browser, selector):
    return browser.find_elements(By.CSS_SELECTOR, selector)


def find(browser, selector):
    """The first visible match, once there is one."""
    return wait(
        browser, lambda: next((e for e in find_all(browser, selector) if e.is_displayed()), None)
    )


def script_errors(browser):
    """Uncaught errors and refusals by the content security policy since the last call."""
    entries = browser.get_log("browser")
    return [e["message"] for e in entries if e["level"] == "SEVERE" and e["source"] != "network"]


@contextmanager
def phone(browser):
    """A touch screen of 390 by 844."""
    screen = {"width": 390, "height": 844, "deviceScaleFactor": 2, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    try:
        yield
    finally:
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": False})
        browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def middle(browser, element):
    script = """arguments[0].scrollIntoView({ block: "nearest" });
        const box = arguments[0].getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };"""
    return browser.execute_script(script, element)


def swipe(browser, first, *others):
    """Puts a finger down on a point, moves it over the others, and lifts it."""
    steps = [("touchStart", [first]), *(("touchMove", [at]) for at in others), ("touchEnd", [])]
    for kind, points in steps:
        browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def double_tap(browser, element):
    """Two taps on one spot, a fifth of a second apart however slow the machine is."""
    spot, start = middle(browser, element), time.time()
    for delay, kind in ((0, "Start"), (0.03, "End"), (0.2, "Start"), (0.23, "End")):
        points = [spot] if kind == "Start" else []
        touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": start + delay}
        browser.execute_cdp_cmd("Input.dispatchTouchEvent", touch)
    browser.execute_async_script("setTimeout(arguments[0], 500)")


def double_click(browser, element):
    """Counted as the system counts one, however slow the machine is."""
    spot = middle(browser, element)
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "button": "left", "clickCount": count, **spot}
            browser.execute_cdp_cmd("Input.dispatchMouseEvent", click)


@contextmanager
def second_tab(browser, address):
    """Opens another tab, and gives a function that switches to tab 0 or tab 1."""
    first = browser.current_window_handle
    browser.switch_to.new_window("tab")
    tabs = [first, browser.current_window_handle]
    try:
        browser.get(address)
        yield lambda number: browser.switch_to.window(tabs[number])
    finally:
        browser.switch_to.window(tabs[1])
        browser.close()
        browser.switch_to.window(first)


def unreadable_cards(browser):
    """The words that are under 11 px, are broken between letters, or stick out of their cards."""
    script = """return [...document.querySelectorAll(".card-word")].filter((word) => {
        if (!word.checkVisibility()) return false;
        const card = word.parentNode.getBoundingClientRect();
        const isWhole = (part) => {
          const range = new Range();
          range.setStart(word.firstChild, part.index);
          range.setEnd(word.firstChild, part.index + part[0].length);
          const [line, ...more] = range.getClientRects();
          return !more.length && line.left >= card.left && line.right <= card.right;
        };
        const parts = [...word.textContent.matchAll(/[^ -]+/g)];
        return parseFloat(getComputedStyle(word).fontSize) < 11 || !parts.every(isWhole);
    }).map((word) => word.textContent)"""
    return browser.execute_script(script)
