# A fixture is asked for by the name that it was imported under.
# ruff: noqa: F811
import pytest

from tests.support import browsing
from tests.support.browser_fixtures import address, browser  # noqa: F401
from tests.support.whiteboard_page import Class

_SEEDED_DICE = "{ let seed = 25; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"


@pytest.fixture
def room(browser, address):
    """A class at a touch screen that has kept nothing. Nothing glides, so a rod can be measured at once."""
    with browsing.tab(browser, has_touch=True, reduced_motion="reduce") as page:
        page.add_init_script(_SEEDED_DICE)
        yield Class(page, address)
