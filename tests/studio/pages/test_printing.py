"""The preview, and the files to print."""

import io
import threading
import zipfile

from playwright.sync_api import expect

from generator.studio import lesson as lesson_requests
from tests.support.measure import texts

from .inputs import NAMES


def test_from_pasted_names_to_the_pdf_that_the_command_line_makes(teacher, build):
    teacher.open("class-kit")
    teacher.give_class(NAMES)
    assert "Aino Esimerkki" in teacher.words_on_page()
    pages = teacher.pdf()
    assert all(name in page for name, page in zip(NAMES.splitlines(), pages, strict=False))
    notice = teacher.page.locator(".notice")
    expect(notice).to_contain_text("Print at 100 %")
    expect(notice).to_contain_text("Page 4 goes on card")
    assert "Dice" in pages[3]
    teacher.tab("print")
    name, saved = teacher.download("#save-lesson")
    assert name.endswith(".yaml")
    build(saved)
    assert texts("output/t.pdf") == pages


def test_a_page_that_is_not_a4_says_so(teacher):
    teacher.open("grid")
    expect(teacher.page.locator("#paper-note")).to_have_count(0)
    teacher.write("paper: A3\nmaterials: [rules]")
    expect(teacher.page.locator("#paper-note")).to_have_text("Paper: A3")


def test_leafing_goes_through_every_page_and_key(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.write("pupils: [Aino, Eino]\nmaterials:\n  - {kind: worksheet, per: pupil, count: 12}\n  - kind: rods\n")
    pages = teacher.pdf()
    assert len(pages) > 3
    page.click(".notice > button")
    seen = [teacher.words_on_page()]
    while page.get_attribute("#next-page", "aria-disabled") == "false":
        teacher.click("#next-page")
        seen.append(teacher.words_on_page())
    assert len(set(seen)) == len(pages)
    page.press("#preview", "ArrowLeft")
    assert teacher.words_on_page() == seen[-2]
    teacher.click("#show-key")
    key = teacher.words_on_page()
    assert "Eino" in key
    assert "Aino" not in key
    assert key not in seen


def test_long_work_shows_progress_and_can_be_cancelled_while_typing_goes_on(teacher, monkeypatch):
    page = teacher.page
    teacher.open("grid")
    let_go = threading.Event()

    def slow(call):
        while not let_go.wait(0.02):
            call.progress("sheets", 1, 4)
        return lesson_requests.preview(call)

    monkeypatch.setitem(lesson_requests.REQUESTS, "preview", slow)
    teacher.tab("settings")
    try:
        page.locator("#option-title").press_sequentially("Still typing")
        expect(page.locator("#option-title")).to_have_value("Still typing")
        # The outdated page is given up, so the text is kept although no page has come.
        expect(page.locator("#kept")).to_have_attribute("data-state", "saved")
        expect(page.locator("#working progress")).to_have_attribute("max", "4")
        page.press("#option-title", "!")  # its page is still waiting when Cancel is pressed
        page.click("#working button")
        expect(page.locator(".stopped")).to_be_visible()
    finally:
        let_go.set()
    teacher.click(".stopped button")
    assert "Still typing!" in teacher.words_on_page()


def test_keys_checkers_a_reprint_new_versions_and_everything(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.write(
        "pupils: [Aino, Eino]\nmaterials:\n  - {kind: worksheet, per: pupil, count: 2}\n  - kind: score-sheet\n"
    )
    teacher.fill("#lesson-name", "Week 3")
    teacher.tab("print")
    pages = teacher.pdf()
    expect(page.locator("#page-count")).to_have_text(f"{len(pages)} pages")
    assert all(name in " ".join(teacher.pdf("#make-keys")) for name in ("Aino", "Eino"))
    assert teacher.download("#make-checkers-html")[0] == "Week-3-checker.html"
    assert teacher.download("#make-checkers-pdf")[0] == "Week-3-checker.pdf"
    page.select_option("#reprint", "Eino")
    assert teacher.pdf("#make-reprint") == [pages[1]]
    names = zipfile.ZipFile(io.BytesIO(teacher.download("#make-all")[1])).namelist()
    assert {"Week-3.pdf", "Week-3-key.pdf", "Week-3.yaml", f"Week-3-{len(pages):03}.svg"} <= set(names)
    teacher.click("#new-versions")
    expect(page.locator(".notice")).to_contain_text("version 2")
    assert teacher.pdf()[0] != pages[0]
    teacher.click("#undo")
    assert teacher.pdf() == pages


def test_saving_the_pdf_offers_the_keys_and_the_checker_that_go_with_it(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.download("#download-pdf")
    expect(page.locator(".notice button[id^=also]")).to_have_count(0)
    teacher.write("pupils: [Aino, Eino]\nmaterials: [{kind: worksheet, per: pupil, count: 2}, score-sheet]")
    teacher.fill("#lesson-name", "Week 3")
    teacher.download("#download-pdf")
    assert all(name in " ".join(teacher.pdf("#also-keys")) for name in ("Aino", "Eino"))
    expect(page.locator(".notice")).to_contain_text("Print at 100 %")
    assert teacher.download("#also-checkers")[0] == "Week-3-checker.html"
    teacher.tab("print")
    page.select_option("#reprint", "Eino")
    assert teacher.download("#make-reprint")[0] == "Week-3-Eino.pdf"
    own_key = " ".join(teacher.pdf("#also-keys"))
    assert "Eino" in own_key
    assert "Aino" not in own_key


def test_cards_in_a_one_sided_lesson_are_said_to_need_both_sides(teacher):
    teacher.open("grid")
    teacher.write("materials: [grid, {kind: task-cards, count: 2}]")
    teacher.tab("print")
    advice = teacher.page.locator("#paper-advice")
    expect(advice).to_contain_text("Print on one side. But print pages 3–4 on both sides")
    # A blank page comes first, so that the cards' fronts are on an odd page.
    assert [bool(page) for page in teacher.pdf()[1:]] == [False, True, True]
