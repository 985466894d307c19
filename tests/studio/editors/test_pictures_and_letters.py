"""Pictures that cannot be read, and names that cannot be printed."""

import base64
import io
import zipfile
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.support import browsing
from tests.support.browsing import choose_files, downloaded, screenshot
from tests.support.measure import DATA, texts
from tests.support.pictures import font_with, line_count

from .dialogs import button, first_material, lesson_text, open_material

pytestmark = pytest.mark.xdist_group("browsers")

_DRAW = """
const [file, done] = arguments;
const picture = {type: "image/png", sides: [900], quality: 85, mostPixels: 5e7};
const [{drawPicture}, {whole}] = await Promise.all([import("/engine/canvas.js"), import("/engine/packets.js")]);
const drawn = await drawPicture({header: {picture}, files: {file: Uint8Array.fromBase64(file)}});
done(whole(drawn).files["900.png"].toBase64());
"""


def test_a_picture_that_fails_is_named_and_the_rest_go_on(page, write):
    open_material(page, "materials: [dice]")
    page.select_option("#option-materials-0-dice", label="Your own dice")
    Image.new("RGB", (30, 20), "red").save("cat.avif")
    files = [DATA / "pictures" / "photo.jfif", write("dog.heic", b"\0\0\0\x18ftypheic"), Path("cat.avif")]
    choose_files(page, button(page, "Choose a picture for face 1"), files)
    expect(page.locator(".face img")).to_have_count(2)
    expect(page.locator(".editor-messages")).to_contain_text("dog.heic cannot be read")
    page.get_by_label("Face 3", exact=True).fill("🐶")
    expect(page.locator(".editor-messages .problem")).to_be_visible()
    screenshot(page, "picture-failed")
    page.click("#dice-done")
    [die] = first_material(page)["dice"]
    assert die["faces"] == [{"picture": "photo.jfif"}, {"picture": "cat.avif"}, "🐶", 4, 5, 6]


def test_the_review_offers_a_font_or_another_spelling(page, write):
    browsing.open_lesson(page, write("own.yaml", "materials: [{kind: grid, per: pupil}]"))
    page.click("#tab-class")
    page.fill("#names", "Aino\nกข\nሀለ\n小小")
    page.click("#read-names")
    notice = page.locator("#unprintable")
    expect(notice.locator("strong")).to_contain_text(["กข", "ሀለ", "小小"])
    choose_files(page, page.locator("#add-font"), write("other.ttf", font_with("ཀ")))
    expect(notice).to_contain_text("other.ttf does not have these letters")
    screenshot(page, "unprintable-names")
    for name, letters in ("thai.ttf", "กข"), ("amharic.ttf", "ሀለ"):
        choose_files(page, page.locator("#add-font"), write(name, font_with(letters)))
        expect(notice).not_to_contain_text(letters)
    button(page, "Respell").click()
    page.keyboard.type("Xiao")
    expect(notice).to_have_count(0)
    page.click("#use-class")
    assert yaml.safe_load(lesson_text(page))["font"] == ["thai.ttf", "amharic.ttf"]
    pages = texts(downloaded(page, "#download-pdf"))
    assert all(name in text for name, text in zip(["Aino", "กข", "ሀለ", "Xiao"], pages, strict=True))


def test_fonts_are_added_to_a_list_and_taken_from_it(page, write):
    with zipfile.ZipFile("own.zip", "w") as lesson:
        lesson.writestr("own.yaml", "font: thai.ttf\nmaterials: [grid]")
        lesson.writestr("thai.ttf", font_with("ก"))
    browsing.open_lesson(page, "own.zip")
    page.click("#tab-settings")
    if not page.is_visible("#option-font"):
        page.locator("#panel summary").last.click()
    fonts = page.locator("#option-font")
    added = [write(name, font_with("ሀ")) for name in ("a.ttf", "b.ttf")]
    choose_files(page, fonts.get_by_role("button", name="Add a font"), added)
    fonts.get_by_role("button", name="a.ttf").click()
    expect(fonts.locator(".row")).to_have_text(["thai.ttf", "b.ttf"])
    screenshot(page, "fonts")
    assert yaml.safe_load(lesson_text(page))["font"] == ["thai.ttf", "b.ttf"]


@pytest.mark.large
def test_firefox_keeps_thin_lines(address):
    file = base64.b64encode((DATA / "pictures" / "thin-lines.png").read_bytes()).decode()
    with browsing.firefox({}) as firefox:
        firefox.navigate(address)
        png = firefox.execute_async_script(f"(async () => {{{_DRAW}}})()", [file], sandbox=None)
    assert line_count(Image.open(io.BytesIO(base64.b64decode(png)))) == 75
