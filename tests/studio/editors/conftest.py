# A fixture is asked for by the name that it was imported under.
# ruff: noqa: F811
import pytest

from tests.support import browsing
from tests.support.browser_fixtures import address, browser  # noqa: F401


@pytest.fixture
def page(browser, address):
    with browsing.tab(browser, has_touch=True) as page:
        page.goto(address)
        yield page
