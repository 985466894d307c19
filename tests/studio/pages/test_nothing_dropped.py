"""Nothing that was typed or drawn is dropped unasked, whatever ends it."""

import time

from playwright.sync_api import expect

from generator.config.editing import plain_value
from tests.support.measure import DATA
from tests.support.studio_page import Teacher, stored_drafts

from .inputs import NAMES

GRIDS = "pupils: 2\nmaterials: [{kind: grid, per: pupil}]"


def test_typed_names_outlast_tabs_back_and_a_reload_and_are_asked_about_before_a_save(teacher):
    page = teacher.page
    teacher.start(GRIDS)
    page.fill("#names", NAMES)
    teacher.tab("print")
    teacher.back_and_forward()
    teacher.reload()
    expect(page.locator("#names")).to_have_value(NAMES)
    teacher.tab("settings")
    page.click("#download-pdf")
    assert len(teacher.pdf("#answer-no")) == 2
    page.click("#download-pdf")
    page.click("#answer-yes")
    pages = teacher.pdf("#use-class")
    assert all(name in text for name, text in zip(NAMES.splitlines(), pages, strict=True))

    page.fill("#new-pupil", "Uusi Oppilas")
    teacher.tab("settings")
    teacher.reload()
    expect(page.locator("#new-pupil")).to_have_value("Uusi Oppilas")
    page.click("#download-pdf")
    assert "Uusi Oppilas" in teacher.pdf("#answer-yes")[3]


def test_corrections_to_a_class_list_outlast_esc_and_a_reload(teacher):
    page = teacher.page
    teacher.start(GRIDS)
    page.fill("#names", NAMES)
    page.click("#read-names")
    page.get_by_label("Name on line 2").fill("Einari")
    page.keyboard.press("Escape")
    page.click("#answer-yes")
    teacher.reload()
    expect(page.get_by_label("Name on line 2")).to_have_value("Einari")
    teacher.click("#use-class")
    assert plain_value(teacher.text())["pupils"][1] == "Einari"


def test_a_die_outlasts_esc_twice_during_an_error_back_a_reload_and_cancel(teacher):
    page = teacher.page
    teacher.start("materials: [grid, dice]", "materials", 1)
    page.click("[data-opens=dice]")
    first, second = (page.get_by_label(f"Face {number}", exact=True) for number in (1, 2))
    first.fill("again")
    second.fill("")
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(page.locator(".editor-messages")).to_contain_text("A face is empty")
    teacher.drop("dialog h2", "class.csv", NAMES.encode())
    teacher.settle()
    expect(first).to_be_visible()
    teacher.back_and_forward()
    teacher.reload()
    expect(first).to_have_value("again")
    page.get_by_role("button", name="Cancel").click()
    page.click("#answer-yes")
    second.fill("two")
    page.click("#dice-done")
    expect(page.locator("dialog")).to_have_count(0)
    assert plain_value(teacher.text())["materials"][1]["dice"][0]["faces"][:2] == ["again", "two"]


def test_a_drawing_outlasts_esc_twice_during_an_error_a_reload_and_opening_a_set(teacher):
    page = teacher.page
    teacher.start("rounds: 1\nmaterials: [{kind: board, figures: [XX]}]", "materials", 0)
    page.click("#option-materials-0-figures")
    page.click("#new-figure")
    page.focus(".figure-grid")
    for key in ("Space", "ArrowRight", "ArrowRight", "Space", "Escape", "Escape", "Escape"):
        page.keyboard.press(key)
    expect(page.locator(".editor-messages")).to_contain_text("Mend or remove")
    teacher.reload()
    expect(page.locator(".figure-faults")).to_contain_text("in 2 pieces")
    page.focus(".figure-grid")
    teacher.choose("dialog button:has-text('Open a set')", ("set.yaml", b"figures: {a: XXXX}"))
    page.click("#answer-yes")
    expect(page.locator(".figure-list li")).to_have_count(3)
    page.get_by_role("button", name="Cancel").click()
    page.click("#answer-no")
    page.click("#option-materials-0-figures")
    expect(page.locator(".figure-list li")).to_have_count(1)
    page.keyboard.press("Escape")


def test_a_double_click_or_tap_removes_one_thing_and_still_undoes_two(newcomer):
    teacher = newcomer(size="tablet")
    page = teacher.page
    teacher.start("materials: [grid, rods, dice, rules, score-sheet]", "materials")
    bin_ = page.locator(".material-head").first.get_by_label("Remove")
    bin_.dblclick()
    teacher.settle()
    expect(page.locator(".material")).to_have_count(4)
    box = bin_.bounding_box()
    touch = page.context.new_cdp_session(page)
    # The taps carry their own times, so that a busy machine cannot part them.
    start = time.time() + 1
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": box["x"] + 9, "y": box["y"] + 9}] if kind == "touchStart" else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + step * 0.05})
    teacher.settle()
    expect(page.locator(".material")).to_have_count(3)
    page.dblclick("#undo")
    expect(page.locator(".material")).to_have_count(5)

    teacher.kept()
    teacher.home()
    lessons = page.locator(".kept li")
    for count in (2, 3):
        lessons.first.get_by_label("Make a copy").click()
        expect(lessons).to_have_count(count)
    lessons.first.get_by_label("Remove").dblclick(delay=100)
    expect(page.locator(".notice").get_by_text("was removed")).to_have_count(1)
    lessons.nth(1).get_by_label("Remove").click()
    expect(lessons).to_have_count(1)
    page.locator(".notice").get_by_role("button", name="Undo").click()
    expect(lessons).to_have_count(3)


def test_class_results_keeps_its_files_until_they_are_removed(teacher):
    page = teacher.page
    teacher.open("grid")
    page.evaluate("location.hash = 'results'")
    teacher.choose("#add-results", ("game.yaml", (DATA / "format-1/capture-game.yaml").read_bytes()))
    page.wait_for_selector("#results-count")
    page.go_back()
    page.wait_for_selector("#preview")
    page.go_forward()
    page.wait_for_selector("#results-count")
    page.reload()
    expect(page.locator("#results-count")).to_have_text("1 game counted.")
    other = Teacher(page.context.new_page(), teacher.address)
    other.page.goto(page.url)
    other.choose("#add-results", ("second.yaml", b"players: [Aino]"))
    expect(other.page.locator(".results-files li")).to_have_count(2)
    assert "second.yaml" in repr(stored_drafts(other.page))
    other.page.close()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".results-files li")).to_have_count(2)
    page.click("#clear-results")
    page.click("#answer-no")
    expect(page.locator(".results-files")).to_have_count(0)


def test_a_removed_lesson_takes_its_whiteboard_games_along_until_undo(newcomer):
    teacher = newcomer()
    page = teacher.page
    teacher.start("materials: [grid]")
    key = f"whiteboard/game/{page.url.partition('#')[2]}"
    put = """key => new Promise(resolve => indexedDB.open("rodprint-drafts").onsuccess = ({target}) => {
        const store = target.result.transaction("drafts", "readwrite").objectStore("drafts");
        store.put({key, value: "Aino"}).onsuccess = resolve;
    })"""
    page.evaluate(put, key)
    teacher.reload()
    teacher.home()
    page.locator(".kept li").get_by_label("Remove").click()
    expect(page.locator(".kept li")).to_have_count(0)
    assert stored_drafts(page) == []
    page.locator(".notice").get_by_role("button", name="Undo").click()
    expect(page.locator(".kept li")).to_have_count(1)
    assert [draft["key"] for draft in stored_drafts(page)] == [key]
