"""A pytest plugin. In CI everything is installed, so a skip means a hole.

The recorded games alone are not in the repository, and a stranger may lack them.
"""

import os

import pytest


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    holes = [report for report in skipped if "no recorded games" not in str(report.longrepr)]
    if os.environ.get("CLUEWISE_TEST_NO_SKIPS") and holes:
        reporter.write_line("\nA skipped test fails the run, as CLUEWISE_TEST_NO_SKIPS is set.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
