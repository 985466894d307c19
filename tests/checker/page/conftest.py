# A fixture is asked for by the name that it was imported under.
# ruff: noqa: F811
import pytest

from generator import build_text
from tests.support.browser_fixtures import browser  # noqa: F401

from .lesson import LESSON, SETS


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    """Builds the lesson once for each set of added keys, and gives its two HTML checkers."""
    folders = {}

    def built(keys=""):
        if keys not in folders:
            folders[keys] = tmp_path_factory.mktemp("checker")
            text = keys + "\n" + (LESSON.replace("language: en", "") if "language" in keys else LESSON)
            for name, data in build_text(text, files=SETS, formats=["pdf"], name="t")["files"].items():
                (folders[keys] / name).write_bytes(data)
        return {"packing": folders[keys] / "t-checker.html", "capture": folders[keys] / "t-checker-2.html"}

    return built


@pytest.fixture
def tablet(browser, built):
    """Opens a checker in a new tab. Any script error, or any request but for the file itself, fails the test."""
    context = browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
    context.set_default_timeout(15_000)
    trouble = []
    context.on("weberror", lambda error: trouble.append(error.error))
    requests = []
    context.on("request", lambda sent: requests.append(sent.url))

    def open_tab(game, keys=""):
        page = context.new_page()
        page.goto((built(keys)[game] if isinstance(game, str) else game).resolve().as_uri())
        return page

    yield open_tab
    context.close()
    assert not trouble
    assert all(url.startswith(("blob:", "data:")) or url.endswith(".html") for url in requests)
