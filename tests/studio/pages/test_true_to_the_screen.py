"""A saved file is the lesson on the screen, an edit changes only what it names, and what is said is true."""

import io
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator import build_text
from generator.config.editing import plain_value
from tests.support.measure import DATA, texts

from .inputs import png

COMMENTED = (DATA / "inputs/configs/commented.yaml").read_text(encoding="utf-8")
SHEETS = "language: en\ngrade: 1\npupils: [Aino]\nmaterials: [{kind: worksheet, per: pupil, count: 2}]\n"


@pytest.fixture
def downloads(teacher):
    arrived = []
    teacher.page.on("download", note := lambda download: arrived.append(download))
    yield arrived
    teacher.page.remove_listener("download", note)


def pages_of(download):
    return texts(io.BytesIO(Path(download.path()).read_bytes()))


def built(text, ending):
    files = build_text(text)["files"]
    return texts(io.BytesIO(files[f"lesson{ending}"]))


def test_files_that_are_asked_for_while_the_lesson_changes_are_all_of_the_new_lesson(teacher, downloads):
    page = teacher.page
    teacher.start(SHEETS)
    with teacher.holding("printing.make") as held:
        page.click("#download-pdf")
        held()
        page.check("#option-grade [value='4']")
        page.click("#download-pdf")
        teacher.tab("print")
        page.click("#make-keys")
    expect(page.locator(".saved-file")).to_have_count(2)
    text = teacher.text()
    assert "grade: 4" in text
    assert [pages_of(each) for each in downloads] == [built(text, ".pdf"), built(text, "-key.pdf")]


def test_the_notice_opens_the_file_that_it_names_and_tells_of_outdated_ones(teacher):
    page = teacher.page
    teacher.start(SHEETS)
    teacher.download("#download-pdf")
    link = page.locator(".saved-file a")
    pupils = link.get_attribute("href")
    teacher.download("#also-keys")
    expect(page.locator(".saved-file")).to_contain_text("-key.pdf")
    assert link.get_attribute("href") != pupils
    assert page.get_attribute("#open-pupils", "href") == pupils
    expect(page.locator("#outdated-files")).to_have_count(0)
    with page.expect_download() as keys, teacher.holding("printing.make") as held:
        page.click("#also-keys")
        held()
        page.check("#option-grade [value='4']")
        teacher.settle()
    assert pages_of(keys.value) == built(SHEETS, "-key.pdf")
    expect(page.locator("#outdated-files")).to_contain_text("has changed since")


def test_a_photo_that_is_taken_off_a_die_leaves_the_lesson_until_undo(teacher):
    page = teacher.page
    teacher.start("materials: [{kind: dice, dice: [[1, 2, 3, 4, cat.png, me.png]]}]", "materials", 0)
    for name in ("cat.png", "me.png"):
        teacher.drop("#preview", name, png())
    expect(page.locator(".face-chip img")).to_have_count(2)
    page.click("[data-opens=dice]")
    page.get_by_label("Take the picture off face 6").click()
    # The button that had the focus has gone, and the keys still belong to the dialog.
    page.keyboard.press("Control+z")
    expect(page.locator(".face img")).to_have_count(2)
    page.keyboard.press("Control+y")
    page.click("#dice-done")
    expect(page.locator("dialog")).to_have_count(0)
    teacher.tab("print")
    names = zipfile.ZipFile(io.BytesIO(teacher.download("#save-lesson")[1])).namelist()
    assert [name for name in names if name.endswith(".png")] == ["cat.png"]
    teacher.click("#undo")
    teacher.tab("text")
    expect(page.locator(".file")).to_have_text(["cat.png", "me.png"])


def test_changing_a_face_a_title_or_a_set_changes_only_that_in_the_text(teacher):
    page = teacher.page
    teacher.start(COMMENTED, "materials", 2)
    page.click("[data-opens=dice]")
    page.get_by_label("Face 2", exact=True).last.fill("15")
    page.click("#dice-done")
    page.click("#material-1-open")
    page.click("#option-materials-1-figures")
    page.fill("#figure-title", "Ship")
    page.click("#figures-done")
    page.click("#material-0-open")
    page.check("#option-materials-0-set [value=letters]")
    page.click("#option-materials-0-figures-set-1")
    page.fill("#figure-title", "Our school")
    page.click("#figures-done")
    expect(page.locator("dialog")).to_have_count(0)
    wanted = COMMENTED.replace("0, 10,", "0, 15,").replace("Boat", "Ship")
    assert teacher.text() == wanted.replace("buildings]", "buildings.yaml, letters]")
    teacher.click("#next-page")
    assert "Our school" in teacher.words_on_page()


def test_adding_a_task_leaves_the_other_entries_as_they_were_typed(teacher):
    text = COMMENTED.replace("- perimeter ", "- {type: perimeter, level: hard} ")
    teacher.start(text, "materials", 3)
    teacher.page.click("#option-materials-3-tasks-add")
    teacher.page.click(".task-card[data-type=pack]")
    assert teacher.text() == text + "      - pack\n"


def test_those_who_stay_in_a_changed_class_keep_all_that_they_had(teacher):
    eino = "  - {name: Eino, level: hard, grade: 2, language: fi, support: large}  # by the window\n"
    teacher.start(f"pupils:\n  - Aino  # leaves in May\n{eino}materials: [{{kind: grid, per: pupil}}]\n")
    teacher.page.click("#replace-class")
    teacher.give_class("Bertta\nEino")
    teacher.page.click("#option-pupils-0-more")
    teacher.page.select_option("#option-pupils-0-grade", "3")
    assert teacher.text().startswith(f"pupils:\n  - name: Bertta\n    grade: 3\n{eino}")


def test_forms_show_and_step_the_classs_values_whoever_is_on_show(teacher):
    page = teacher.page
    text = "pupils: [{name: Aino, support: fewer}, Eino]\nmaterials: [{kind: worksheet, per: pupil}]\n"
    fewer, usual = (len(sheet["tasks"]) for sheet in build_text(text)["sheets"])
    assert fewer < usual
    teacher.start(text, "materials", 0)
    page.click("#panel summary")
    page.locator("#option-materials-0-count + button").click()
    assert plain_value(teacher.text())["materials"][0]["count"] == str(usual + 1)


def test_an_error_is_shown_at_the_field_that_caused_it_in_the_forms_words(teacher):
    page = teacher.page
    teacher.start("pupils: 2\nmaterials: [{kind: board, set: animals, per: pupil}, worksheet]")
    teacher.fill("#option-pupils", "")
    expect(page.locator("#option-pupils-problems")).to_contain_text("Give the number of pupils")
    teacher.fill("#option-pupils", "2")
    teacher.tab("settings")
    page.click("#panel summary")
    teacher.fill("#option-rounds", "12")
    expect(page.locator("#option-rounds-problems")).to_contain_text("12 figures")
    assert "rounds:" not in page.inner_text("#option-rounds-problems")
    teacher.fill("#option-rounds", "4")
    teacher.tab("materials")
    page.click("#material-1-open")
    page.click("#panel summary")
    teacher.fill("#option-materials-1-count", "99")
    expect(page.locator("#option-materials-1-count-problems")).to_contain_text("Type a whole number from 1")


def test_the_print_tab_holds_still_and_deals_again_only_what_varies(teacher):
    page = teacher.page
    teacher.start("materials: [{kind: board, set: animals}, dice, score-sheet]")
    places = "[...document.querySelectorAll('#panel button')].map(each => each.getBoundingClientRect().top)"
    with teacher.holding("printing.summary") as held:
        teacher.tab("print")
        held()
        before = page.evaluate(places)
    expect(page.locator("#make-keys")).to_have_attribute("aria-disabled", "true")
    assert page.evaluate(places) == before
    page.click("#new-versions")
    expect(page.locator(".notice")).to_contain_text("Nothing was changed")
    assert "seed" not in teacher.text()
