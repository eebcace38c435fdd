"""A pytest plugin. In CI everything is installed, so a skip means a hole."""

import os

import pytest


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CLUEWISE_TEST_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test fails the run, as CLUEWISE_TEST_NO_SKIPS is set.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
