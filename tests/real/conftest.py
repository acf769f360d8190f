"""Tests with programs too large for `make test`. Each has a make target that installs its tools."""

import pytest

from tests.support.sandbox import CHECKOUT


@pytest.fixture(scope="session")
def tools():
    return (CHECKOUT / "build" / "tools").resolve()
