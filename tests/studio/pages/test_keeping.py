"""Lessons kept in the browser and in files, and no work lost."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from generator import limits
from tests.support.studio_page import Teacher

from .inputs import NAMES, STORED, png


def test_named_lessons_survive_a_reload_and_offer_their_class(newcomer):
    teacher = newcomer()
    page = teacher.page
    teacher.open("worksheets")
    teacher.give_class(NAMES)
    teacher.fill("#lesson-name", "Monday")
    teacher.kept()
    page.reload()
    page.wait_for_selector("#preview img")
    expect(page.locator("#lesson-name")).to_have_value("Monday")
    assert "Aino Esimerkki" in teacher.words_on_page()
    teacher.open("class-kit")
    teacher.click("#earlier-class")
    assert "Aino Esimerkki" in teacher.words_on_page()
    teacher.kept()
    teacher.home()
    kept = page.locator(".kept li")
    expect(kept).to_have_count(2)
    page.get_by_label("Remove Monday").click()
    expect(kept).to_have_count(1)
    page.locator(".notice").get_by_role("button", name="Undo").click()
    page.get_by_label("Make a copy of Monday").click()
    expect(kept.filter(has_text="Monday")).to_have_count(2)


def test_two_tabs_never_overwrite_each_other(newcomer):
    first = newcomer()
    first.open("grid")
    first.fill("#lesson-name", "Shared")
    first.kept()
    second = Teacher(first.page.context.new_page(), first.address)
    second.page.goto(first.page.url)
    for teacher, title in ((first, "From the first"), (second, "From the second")):
        teacher.tab("settings")
        teacher.fill("#option-title", title)
        teacher.kept()
    expect(second.page.locator(".notice")).to_contain_text("Shared 2")
    for teacher, title in ((first, "From the first"), (second, "From the second")):
        teacher.page.reload()
        teacher.tab("settings")
        expect(teacher.page.locator("#option-title")).to_have_value(title)
    assert second.trouble == []


@pytest.mark.parametrize("refusing", ["IDBFactory.prototype.open", "IDBObjectStore.prototype.put"])
def test_storage_that_fails_is_told_and_the_lesson_can_still_be_saved(newcomer, refusing):
    teacher = newcomer()
    page = teacher.page
    page.add_init_script(f"{refusing} = () => {{ throw new DOMException('', 'QuotaExceededError'); }}")
    teacher.open("grid")
    teacher.tab("settings")
    teacher.fill("#option-title", "Not lost")
    page.click("#panel summary")
    expect(page.get_by_role("alert")).to_contain_text("could not keep")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.once("dialog", lambda question: question.dismiss())
    page.click("a.back")
    assert b"Not lost" in teacher.download("#rescue-lesson")[1]


def test_a_server_that_has_gone_loses_no_edit(newcomer):
    teacher = newcomer()
    page = teacher.page
    teacher.open("grid")
    teacher.tab("settings")
    page.route("**/request", lambda route: route.abort())
    teacher.fill("#option-title", "Typed meanwhile")
    expect(page.locator("#panel .problem")).to_be_visible()
    page.unroute("**/request")
    page.get_by_role("button", name="Try again").click()
    assert "Typed meanwhile" in teacher.words_on_page()


def test_a_config_opens_with_its_notes_and_files_and_is_saved_as_a_zip(teacher):
    text = "# My own dice\nmaterials:\n  - kind: dice   # for Friday\n    dice: [{faces: [1, 2, 3, 4, 5, cat.png]}]\n"
    teacher.home()
    teacher.choose("#open-file", ("friday.yaml", text.encode()))
    expect(teacher.page.locator("#desk-error")).to_contain_text("cat.png")
    assert teacher.text() == text
    teacher.drop("#preview", "cat.png", png())
    teacher.page.wait_for_selector("#preview img")
    teacher.tab("print")
    name, saved = teacher.download("#save-lesson")
    archive = zipfile.ZipFile(io.BytesIO(saved))
    assert {each: archive.read(each) for each in archive.namelist()} == {"friday.yaml": text.encode(), "cat.png": png()}
    teacher.home()
    teacher.drop(".home", name, saved)
    teacher.page.wait_for_selector("#preview img")
    assert teacher.text() == text


def test_a_lesson_that_a_browser_kept_in_format_1_opens(newcomer):
    teacher = newcomer()
    teacher.open("grid")
    put = """kept => new Promise(resolve => {
        for (const name in kept.files) kept.files[name] = new Uint8Array(kept.files[name]);
        const opening = indexedDB.open("rodprint", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("lessons", {keyPath: "id"});
        opening.onsuccess = ({target}) => {
            target.result.transaction("lessons", "readwrite").objectStore("lessons").put(kept).onsuccess = resolve;
        };
    })"""
    teacher.page.evaluate(put, json.loads((STORED / "kept.json").read_text(encoding="utf-8")))
    teacher.open("lesson/sample")
    expect(teacher.page.locator("#lesson-name")).to_have_value("Tiistai 3B")
    assert "Aino Esimerkki" in teacher.words_on_page()


def test_a_bad_or_oversized_file_is_explained_and_loses_nothing(teacher, tmp_path):
    page = teacher.page
    teacher.open("worksheets")
    teacher.give_class(NAMES)
    before = teacher.text()
    teacher.tab("class")
    page.click("#replace-class")
    teacher.choose("#class-file", ("class.xlsx", b"PK\x03\x04 not a workbook"))
    expect(page.locator("dialog .problem")).to_be_visible()
    expect(page.locator("#use-class")).to_have_attribute("aria-disabled", "true")
    page.keyboard.press("Escape")
    huge = tmp_path / "huge.csv"
    with huge.open("wb") as file:
        file.truncate(1024 * limits.REQUEST_KB.most + 1)
    page.set_input_files("#class-file + input", huge)
    expect(page.locator(".notice .problem")).to_be_visible()
    assert teacher.text() == before
    teacher.home()
    teacher.drop(".home", "photo.zip", png())
    expect(page.locator(".notice")).to_contain_text("cannot be opened")
