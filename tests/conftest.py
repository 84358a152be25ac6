import os

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With TEST_NO_SKIPS set, as it is in CI, a test that lacks what it needs fails."""
    report = yield
    if report.skipped and os.environ.get("TEST_NO_SKIPS"):
        report.outcome = "failed"
    return report
