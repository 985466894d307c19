# A fixture is asked for by the name that it was imported under.
# ruff: noqa: F811
import pytest

from tests.support.browser_fixtures import address, browser  # noqa: F401
from tests.support.browsing import PATIENCE_MS, SIZES
from tests.support.studio_page import Teacher


def new_teacher(browser, address, size="laptop", locale="en-GB"):
    viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
    context = browser.new_context(viewport=viewport, locale=locale, has_touch=size != "laptop")
    context.set_default_timeout(PATIENCE_MS)
    return Teacher(context.new_page(), address)


@pytest.fixture(scope="package")
def shared(browser, address):
    return new_teacher(browser, address)


@pytest.fixture
def teacher(shared):
    yield shared
    trouble = shared.trouble[:]
    shared.trouble.clear()
    assert not trouble


@pytest.fixture
def newcomer(browser, address):
    """Makes a teacher whose browser has kept nothing."""
    made = []

    def newcomer(**settings):
        made.append(new_teacher(browser, address, **settings))
        return made[-1]

    yield newcomer
    for each in made:
        each.page.context.close()
        assert not each.trouble
