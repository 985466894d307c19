"""Lessons kept in the browser and in files, and no work lost."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from generator import limits
from tests.support.measure import DATA
from tests.support.studio_page import Teacher, store_lesson, stored_drafts, stored_lessons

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
    expect(page.locator("#kept")).to_have_text("Not kept")
    page.once("dialog", lambda question: question.dismiss())
    page.click("a.back")
    assert b"Not lost" in teacher.download("#rescue-lesson")[1]


def test_a_server_that_has_gone_loses_no_edit(teacher):
    page = teacher.page
    teacher.start("materials: [grid]", "settings")
    page.route("**/request", lambda route: route.abort())
    teacher.fill("#option-title", "Typed meanwhile")
    expect(page.locator("#panel .problem")).to_be_visible()
    page.unroute("**/request")
    page.get_by_role("button", name="Try again").click()
    assert "Typed meanwhile" in teacher.words_on_page()
    page.route("**/request", lambda route: route.abort())
    teacher.fill("#option-title", "Before a restart")
    teacher.kept()
    page.unroute("**/request")
    teacher.reload()
    assert "Before a restart" in teacher.words_on_page()


def test_a_connection_that_the_browser_closes_is_opened_again(newcomer):
    teacher = newcomer()
    teacher.page.add_init_script("""const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            if (this.name === "rodprint") window.closeStorage = () => this.close();
            return transaction.apply(this, given);
        }""")
    teacher.start("materials: [grid]", "settings")
    teacher.page.evaluate("closeStorage()")
    teacher.fill("#option-title", "After a nap")
    teacher.reload()
    assert "After a nap" in teacher.words_on_page()


def test_storage_that_never_answers_leaves_no_screen_empty_and_nothing_called_kept(newcomer):
    teacher = newcomer()
    page = teacher.page
    page.add_init_script("""IDBFactory.prototype.open = () => ({});
        const waits = [];
        AbortSignal.timeout = () => waits[waits.push(new AbortController()) - 1].signal;
        window.timeIsUp = () => waits.forEach(each => each.abort());""")
    page.goto(f"{teacher.address}#lesson/earlier")
    expect(page.locator("#waiting-screen")).to_contain_text("Opening your work")
    page.evaluate("timeIsUp()")
    expect(page.locator(".notice")).to_contain_text("does not answer")
    page.click("#further")
    page.click(".card[href='#grid']")
    teacher.tab("settings")
    teacher.fill("#option-title", "Not lost")
    expect(page.locator("#kept")).to_have_text("Keeping…")
    page.click("a.back")
    page.wait_for_selector(".card")
    page.evaluate("timeIsUp()")
    page.click("#unkept-lesson")
    expect(page.locator("#kept")).to_have_text("Not kept")
    assert b"Not lost" in teacher.download("#rescue-lesson")[1]


def test_a_kept_lesson_opens_with_its_drafts_and_waiting_edits(teacher):
    page = teacher.page
    teacher.open("grid")
    store_lesson(page, DATA / "format-2-studio/kept.json")
    teacher.open("lesson/unfinished")
    expect(page.get_by_label("Face 1", exact=True)).to_have_value("again")
    page.click("#dice-done")
    teacher.tab("class")
    expect(page.locator("#names")).to_have_value("Aino Esimerkki\nEino")
    assert all(words in teacher.text() for words in ("Typed meanwhile", "[again, 2, 3, 4]"))


def test_one_button_removes_all_that_is_stored(newcomer):
    teacher = newcomer()
    page = teacher.page
    teacher.start("pupils: [Aino]\nmaterials: [grid]")
    page.evaluate("localStorage.setItem('rodprint:/checker.html:1', 'Aino'); location.hash = 'results'")
    teacher.choose("#add-results", ("game.yaml", b"players: [Aino]"))
    page.wait_for_selector(".results-files")
    teacher.home()
    assert stored_lessons(page) and stored_drafts(page)
    for button in ("#storage", "#remove-all", "#answer-no"):
        page.click(button)
    expect(page.locator(".notice")).to_contain_text("Everything has been removed")
    expect(page.locator(".kept li")).to_have_count(0)
    assert (stored_lessons(page), stored_drafts(page), page.evaluate("localStorage.length")) == ([], [], 0)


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
    store_lesson(teacher.page, STORED / "kept.json")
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
