"""Opens the editors, and reads what they leave in the lesson."""

from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.support import browsing
from tests.support.measure import DATA

GAMES = [DATA / "format-1" / name for name in ("packing-filled.pdf", "capture-filled.pdf", "capture-game.yaml")]


def open_material(page, text):
    Path("own.yaml").write_text(text, encoding="utf-8")
    browsing.open_lesson(page, "own.yaml")
    page.click("#tab-materials")
    if page.get_attribute("#material-0-open", "aria-expanded") != "true":
        page.click("#material-0-open")


def open_figures(page, text="materials: [{kind: board, figures: [XX]}]"):
    open_material(page, text)
    page.click("#option-materials-0-figures")
    page.wait_for_selector(".figure-grid")


def lesson_text(page):
    expect(page.locator("dialog")).to_have_count(0)
    page.wait_for_selector("#preview[aria-busy=false]")
    page.click("#tab-text")
    return page.input_value("#lesson-text")


def first_material(page):
    return yaml.safe_load(lesson_text(page))["materials"][0]


def button(page, name):
    return page.locator("dialog").get_by_role("button", name=name, exact=True)
