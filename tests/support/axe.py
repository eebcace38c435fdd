"""Checking a page's accessibility with axe-core."""

from contextlib import contextmanager
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def serious_faults(browser):
    """A line for each serious or critical fault on the page as it stands."""
    if not AXE.is_file():
        pytest.skip("no axe-core: run npm ci")
    if not browser.execute_script("return 'axe' in window"):
        browser.execute_script(AXE.read_text(encoding="utf-8"))
    violations = browser.execute_script(
        "return axe.run({resultTypes: ['violations']}).then((found) => found.violations)"
    )
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@contextmanager
def color_scheme(browser, scheme):
    """Show pages "light" or "dark", and without motion, so that no colour is caught mid-fade."""
    features = [
        {"name": "prefers-color-scheme", "value": scheme},
        {"name": "prefers-reduced-motion", "value": "reduce"},
    ]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
    try:
        yield
    finally:
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": []})
