"""Driving headless Chromium."""

import os
import shutil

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
