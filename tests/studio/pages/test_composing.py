"""A teacher composes a sheet on its page: by mouse, by finger and by keyboard."""

from playwright.sync_api import expect

from generator import build_text
from generator.config.editing import plain_value
from tests.support.browsing import assert_accessible, screenshot

LESSON = """\
language: en
grade: 2
pupils: [Aino, Eino]
materials:
  - kind: worksheet
    per: pupil
    tasks:
      - bond  # to warm up
      - area
"""


def sheets(text):
    return [sheet["tasks"] for sheet in build_text(text)["sheets"]]


def spot(place):
    return f".task-spot[data-place='{place}']"


def closed(teacher):
    teacher.page.wait_for_selector("dialog", state="detached")
    teacher.settle()


def square(page, row, column):
    """The middle of a square of the form's grid, on the screen."""
    sheet = page.locator(".figure-grid .sheet")
    box = sheet.bounding_box()
    side = box["width"] / int(sheet.get_attribute("width"))
    return box["x"] + (column + 0.5) * side, box["y"] + (row + 0.5) * side


def test_by_mouse_each_tool_is_one_step_and_changes_one_task(teacher):
    page = teacher.page
    teacher.start(LESSON, "text")
    before = sheets(LESSON)
    for tool in ("another", "easier", "harder", "same"):
        teacher.click(spot(1))
        teacher.click(f"#task-{tool}")
        aino, eino = sheets(page.input_value("#lesson-text"))
        assert [aino[0], eino[0]] == [before[0][0], before[1][0]]
        assert (aino[1] == before[0][1], aino[1] == eino[1]) == (tool == "same",) * 2
        teacher.click("#undo")
        expect(page.locator("#lesson-text")).to_have_value(LESSON)
    teacher.click("#task-more")
    teacher.click("#task-up")
    assert_accessible(page)
    screenshot(page, "task-tools")
    page.click("#add-task")
    page.wait_for_selector(".task-picture img")
    expect(page.locator("dialog h3").first).to_have_text("For grade 2")
    assert_accessible(page)
    page.dblclick(".task-card[data-type=half]")
    closed(teacher)
    expect(page.locator(spot(2))).to_have_attribute("aria-expanded", "true")
    aino, _ = sheets(teacher.text())
    assert [task["type"] for task in aino] == ["bond", "area", "half", "area"]
    assert aino[3] == before[0][1]


def test_a_value_that_cannot_be_stays_at_its_field_and_leaves_the_lesson_alone(teacher):
    page = teacher.page
    teacher.start(LESSON, "text")
    page.click(spot(0))
    page.click("#task-change")
    page.fill("#task-field-whole", "5")
    page.fill("#task-field-parts", "7")
    page.click("#task-done")
    expect(page.locator("#task-field-parts-problems")).to_contain_text("no room")
    assert_accessible(page)
    teacher.reload()
    expect(page.locator("#task-field-parts")).to_have_value("7")
    expect(page.locator("#desk-error")).to_have_count(0)
    page.fill("#task-field-whole", "10")
    page.press("#task-field-whole", "Enter")
    closed(teacher)
    text = teacher.text()
    assert "# to warm up" in text
    assert [tasks[0] for tasks in sheets(text)] == [{"type": "bond", "whole": 10, "parts": [7], "answer": 3}] * 2


def test_by_finger_a_figure_is_drawn_and_a_task_of_ones_own_is_added(newcomer):
    teacher = newcomer(size="tablet")
    page = teacher.page
    teacher.start(LESSON, "materials")
    page.tap(spot(1))
    screenshot(page, "task-tools-tablet")
    page.tap("#task-change")
    page.wait_for_selector(".task-trial img")
    page.tap("dialog button:text-is('Clear')")
    for cell in (2, 2), (2, 3), (3, 3):
        page.touchscreen.tap(*square(page, *cell))
    assert_accessible(page)
    screenshot(page, "task-form-tablet")
    page.tap("#task-done")
    closed(teacher)
    page.tap("#add-task")
    page.tap(".task-card.own")
    page.fill("#task-field-prompt", "Build a house of 20.")
    page.fill("#task-field-lines", "3")
    page.tap("#task-done")
    closed(teacher)
    assert "Build a house of 20." in teacher.words_on_page()
    for _, area, own in sheets(teacher.text()):
        assert (area["shape"], area["answer"], own["lines"]) == ("XX/.X", 3, 3)


def test_by_keyboard_the_focus_stays_with_the_task(teacher):
    page = teacher.page
    teacher.start(LESSON, "text")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            teacher.settle()

    page.focus("#preview")
    press("Tab", "Tab")
    expect(page.locator("#task-another")).to_be_focused()
    press("End", "ArrowLeft", "Enter")
    expect(page.locator("#task-down")).to_be_focused()
    expect(page.locator(spot(1))).to_have_attribute("aria-label", "Task 2: Missing rod")
    press("Home", *["ArrowRight"] * 5, "Enter")
    expect(page.locator("#task-field-items")).to_be_focused()
    press("6", "Enter")
    closed(teacher)
    expect(page.locator("#task-items")).to_be_focused()
    press("Shift+Tab", "Shift+Tab", "Delete")
    [entry] = plain_value(page.input_value("#lesson-text"))["materials"][0]["tasks"]
    assert entry == {"type": "bond", "items": "6"}
    press("Escape")
    expect(page.locator(".task-tools")).to_have_count(0)
    expect(page.locator("#preview")).to_be_focused()


def test_the_page_follows_a_card_and_shows_half_sheets_and_the_marking_table(teacher):
    page = teacher.page
    teacher.start(LESSON + "    per-page: 2\n  - {kind: task-cards, count: 6}\n", "materials", 0)
    expect(page.locator("#half-note")).to_be_visible()
    screenshot(page, "half-sheet")
    teacher.click("#show-marking")
    assert {"Aino", "Eino"} <= set(teacher.words_on_page().split())
    expect(page.locator(".task-spot")).to_have_count(0)
    teacher.click("#material-1-open")
    teacher.click(".task-list li:last-child button")
    expect(page.locator(spot(5))).to_have_attribute("aria-expanded", "true")
    teacher.click("#task-another")
    expect(page.locator(spot(5))).to_have_attribute("aria-expanded", "true")
    screenshot(page, "deck")
