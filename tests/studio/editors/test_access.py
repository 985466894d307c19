"""Every editor at every size."""

import pytest
from playwright.sync_api import expect

import generator
from tests.support import browsing
from tests.support.browsing import assert_accessible, choose_files, screenshot

from .dialogs import GAMES, open_figures, open_material

pytestmark = pytest.mark.xdist_group("browsers")


@pytest.mark.parametrize(("size", "locale"), [("laptop", "en"), ("tablet", "fi"), ("phone", "fi")])
def test_every_editor_is_accessible_at_every_size(browser, address, size, locale):
    def look(name):
        screenshot(page, f"{name}-{size}")
        assert_accessible(page)
        phrases = page.inner_text("body")
        assert not any(f"{prefix}." in phrases for prefix in ("editor", "results", "engine", "common"))

    with browsing.tab(browser, size, locale=locale, has_touch=size != "laptop") as page:
        page.goto(address)
        page.click("#licences")
        expect(page.locator("dialog")).to_contain_text(generator.__version__)
        look("licences")
        page.keyboard.press("Escape")
        open_figures(page, "materials: [{kind: board, set: animals}]")
        page.wait_for_selector(".standing")
        look("figures")
        page.click("#shipped-figure")
        page.wait_for_selector(".shipped-set")
        look("shipped")
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        open_material(page, "materials: [{kind: dice, dice: [{faces: d12, color: red}, sun rain snow wind]}]")
        page.click("[data-opens=dice]")
        look("dice")
        page.evaluate("location.hash = 'results'")
        choose_files(page, page.locator("#add-results"), GAMES)
        page.wait_for_selector("#results-games")
        look("results")
