"""Fixtures for a package's `conftest.py` to import. Each package then has its own, which ends with its last test.

They cannot last longer, since a process can run only one Playwright at a time.
"""

import pytest

from tests.support.browsing import chromium, served_studio


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def address():
    with served_studio() as address:
        yield address
