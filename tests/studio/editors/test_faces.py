"""Giving dice their faces."""

from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import choose_files, downloaded, screenshot
from tests.support.measure import DATA

from .dialogs import button, first_material, open_material

pytestmark = pytest.mark.xdist_group("browsers")


@pytest.mark.usefixtures("cairo")
def test_a_die_gets_words_and_pictures(page):
    open_material(page, "materials: [dice]")
    page.select_option("#option-materials-0-dice", label="Your own dice")
    page.get_by_role("combobox", name="Faces").select_option("8")
    page.get_by_label("Face 1", exact=True).fill("")
    page.click("#dice-done")
    expect(page.locator(".editor-messages")).to_contain_text("A face is empty")
    page.get_by_label("Face 1", exact=True).fill("go, again")
    Path("bad.png").write_text("no picture")
    choose_files(page, button(page, "Choose a picture for face 2"), "bad.png")
    expect(page.locator(".editor-messages")).to_contain_text("cannot be read")
    Image.new("RGB", (30, 20), "red").save("red.webp")
    choose_files(page, button(page, "Choose a picture for face 7"), [Path("red.webp"), DATA / "pictures" / "mask.svg"])
    expect(page.locator(".face img")).to_have_count(2)
    page.click("#dice-done")
    expect(page.locator(".face-chip img")).to_have_count(2)
    screenshot(page, "dice-summary")
    [die] = first_material(page)["dice"]
    assert die["faces"] == ["go, again", 2, 3, 4, 5, 6, {"picture": "red.webp"}, {"picture": "mask.svg"}]
    assert downloaded(page, "#download-pdf").count(b"/SMask") > 0


def test_capture_takes_two_dice_of_numbers(page):
    open_material(page, "materials: [{kind: capture-sheet, dice: 'd4, d6'}]")
    if not page.is_visible("[data-opens=dice]"):
        page.locator("#panel summary").last.click()
    page.click("[data-opens=dice]")
    page.get_by_label("Face 1", exact=True).first.fill("cat")
    page.click("#dice-done")
    expect(page.locator(".editor-messages .problem")).to_be_visible()
    page.get_by_label("Face 1", exact=True).first.fill("9")
    page.click("#dice-done")
    assert first_material(page)["dice"] == [{"faces": [9, 2, 3, 4]}, "d6"]


def test_capture_has_two_ordinary_dice_at_first_and_can_go_back_to_them(page):
    open_material(page, "materials: [capture-sheet, {kind: capture-sheet, dice: 'd4, d6'}]")
    page.locator("#panel summary").click()
    expect(page.locator("#option-materials-0-dice option:checked")).to_have_text("Two ordinary dice")
    page.click("#material-1-open")
    page.locator("#panel summary").click()
    expect(page.locator(".face-row")).to_have_count(2)
    page.select_option("#option-materials-1-dice", label="Two ordinary dice")
    expect(page.locator(".face-row")).to_have_count(0)
    expect(page.locator("#panel .problem")).to_have_count(0)
