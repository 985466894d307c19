"""Changing a lesson in its forms and its text, and being told what is wrong."""

import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from generator.config.editing import plain_value
from generator.materials.worksheet.usual import USUAL_TASKS
from generator.resources import ready_configs


def test_house_rules_another_paper_and_a_theme_from_a_file(teacher):
    page = teacher.page
    teacher.open("dice")
    teacher.tab("settings")
    page.select_option("#option-paper", "")
    page.fill("#option-paper-size", "250 x 300 mm")
    teacher.choose("[data-type=theme] button", ("ours.yaml", b"accent: purple"))
    page.click("#panel summary")
    page.get_by_role("checkbox", name="yellow").uncheck()
    page.get_by_label("Faces: red").fill("1, 1, 2, 2, 0, 0")
    words = teacher.words_on_page()
    assert "Red" in words
    assert "Yellow" not in words
    values = plain_value(teacher.text())
    assert values["paper"] == "250 x 300 mm"
    assert values["theme"] == "ours.yaml"
    assert values["packing-dice"] == {"yellow": "none", "red": "1, 1, 2, 2, 0, 0"}
    expect(page.locator(".problem")).to_have_count(0)


def test_materials_are_added_changed_moved_and_removed_and_notes_stay(teacher):
    page = teacher.page
    teacher.open("class-kit")
    kinds = [each["kind"] for each in plain_value(teacher.text())["materials"]]
    teacher.tab("materials")
    page.click("#add-material")
    teacher.click("[data-kind=grid]")
    last = len(kinds)
    page.select_option(f"#option-materials-{last}-style", "dots")
    page.locator(".material.open summary").click()
    teacher.fill(f"#option-materials-{last}-copies", "3")
    teacher.click(f"#material-{last}-up")
    page.get_by_role("button", name="Remove Dice").click()
    text = teacher.text()
    materials = plain_value(text)["materials"]
    assert [each["kind"] for each in materials] == [kinds[0], *kinds[2:-1], "grid", kinds[-1]]
    assert materials[-2] == {"kind": "grid", "style": "dots", "copies": "3"}
    notes = [line for line in ready_configs()["class-kit"].read_text().splitlines() if line.startswith("#")]
    assert set(notes) <= set(text.splitlines())


def test_the_tasks_that_a_grade_chose_are_listed_and_can_be_changed_and_given_back(teacher):
    teacher.open("grade-3")
    teacher.tab("materials")
    expect(teacher.page.locator(".task-list li")).to_have_count(len(USUAL_TASKS[3]))
    teacher.page.click(".task-list li:first-child .bare")
    assert plain_value(teacher.text())["materials"][0]["tasks"] == list(USUAL_TASKS[3][1:])
    teacher.tab("materials")
    teacher.click("#option-materials-0-tasks-usual")
    assert "tasks" not in plain_value(teacher.text())["materials"][0]


def test_every_option_of_every_kind_has_a_labelled_control(teacher):
    page = teacher.page
    teacher.open("grid")
    words = json.loads(page.text_content("#start-data"))["languages"]["en"]
    teacher.write("materials:\n" + "".join(f"  - {json.dumps(kind['starter'])}\n" for kind in words["kinds"]))
    teacher.tab("materials")
    for index, kind in reversed(list(enumerate(words["kinds"]))):
        teacher.click(f"#material-{index}-open")
        page.locator(".material.open summary").click()
        labels = page.locator(".material.open .field:has(.control :is(input, select, textarea, button)) > label")
        options = [option for option in kind["options"] if option["field"]["type"] != "hidden"]
        expect(labels).to_have_count(len(options))
        assert sorted(labels.all_text_contents()) == sorted(option["label"] for option in options)


def test_an_error_stands_beside_its_field_and_the_last_page_stays(teacher):
    page = teacher.page
    teacher.open("dice")
    good = page.get_attribute("#preview img", "src")
    teacher.tab("materials")
    teacher.fill("#option-materials-0-size", "two")
    expect(page.locator("#option-materials-0-size-problems")).to_contain_text("10mm")
    expect(page.locator("#option-materials-0-size")).to_have_attribute("aria-invalid", "true")
    assert page.get_attribute("#preview img", "src") == good
    teacher.tab("class")
    page.click("#desk-error button")
    expect(page.locator("#option-materials-0-size")).to_be_focused()
    page.click("#download-pdf")
    expect(page.locator(".notice")).to_contain_text("could not be made")
    teacher.fill("#option-materials-0-size", "20mm")
    expect(page.locator("#panel .problem, #desk-error")).to_have_count(0)
    assert page.get_attribute("#preview img", "src") != good


def test_an_error_in_a_material_that_is_not_on_show_is_found(teacher):
    teacher.open("grid")
    teacher.write("materials:\n  - kind: grid\n  - kind: dice\n    size: 200mm\n")
    expect(teacher.page.locator("#tab-materials .badge")).to_be_visible()
    expect(teacher.page.locator(".lines .wrong")).to_contain_text("size: 200mm")


def test_a_fix_names_options_and_choices_as_the_form_does(teacher):
    teacher.open("grid")
    teacher.write("materials: [{kind: dice, size: 90}]")
    teacher.tab("materials")
    problem = teacher.page.locator("#panel .problem")
    expect(problem).to_contain_text("“Size: 61mm”")
    expect(problem).not_to_contain_text("split: true")


def test_a_lesson_opens_at_its_class_and_grade_and_a_single_thing_at_its_options(teacher):
    page = teacher.page
    teacher.open("unit")
    expect(page.locator("#option-grade")).to_be_in_viewport()
    expect(page.locator("#option-group-size")).to_have_count(0)
    expect(page.locator(".contents .grow")).to_have_text(["Worksheet 1", "Worksheet 2", "Worksheet 3", "Task cards"])
    teacher.give_class("\n".join(f"{first} {last}" for first in ("Aino", "Eino", "Olga") for last in "ABCDEF"))
    expect(page.locator("#option-grade")).to_be_in_viewport()
    teacher.open("class-kit")
    expect(page.locator("#option-group-size")).to_be_visible()
    teacher.open("dice")
    expect(page.locator("#option-materials-0-style")).to_be_in_viewport()


def test_a_message_names_options_as_the_forms_do_but_by_their_keys_beside_the_text(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.write("materials: [{kind: board, generate: 8, cell: 5cm}]")
    expect(page.locator(".text-problems")).to_contain_text("“cell”")
    teacher.tab("materials")
    page.click("#panel summary")
    label = page.inner_text("#option-materials-0-cell-label")
    expect(page.locator("#panel .problem")).to_contain_text(f"“{label}”")
    expect(page.locator("#panel .problem")).not_to_contain_text("“cell”")


def test_a_slip_in_the_count_makes_no_pupil_and_a_mended_error_goes_before_a_slow_page_comes(teacher):
    page = teacher.page
    teacher.open("fair-boards")
    page.locator("#option-pupils").select_text()
    page.keyboard.type("o0")
    expect(page.locator("#option-pupils-problems")).to_contain_text("“0”")
    held = []

    def hold_the_page(route):
        if b"lesson.preview" in route.request.post_data_buffer:
            held.append(route)
        else:
            route.continue_()

    page.route("**/request", hold_the_page)
    page.fill("#option-pupils", "2")
    expect(page.locator("#option-pupils-problems")).to_be_empty()
    expect(page.locator("#working")).to_be_visible()
    held[0].continue_()
    page.unroute("**/request")
    teacher.settle()


def test_a_colour_is_named_typed_or_picked(teacher):
    page = teacher.page
    control = "#option-materials-0-color"
    teacher.open("grid")
    page.click("#panel summary")
    teacher.fill(f"{control}-code", "#12ab3x")
    expect(page.locator(f"{control}-problems")).to_contain_text("#12ab3x")
    teacher.fill(f"{control}-code", "#12ab34")
    expect(page.locator(f"{control}-picker")).to_have_value("#12ab34")
    teacher.fill(f"{control}-picker", "#aa00cc")
    expect(page.locator(f"{control}-code")).to_have_value("#aa00cc")
    everything = zipfile.ZipFile(io.BytesIO(everything_of(teacher)))
    assert any(b"#aa00cc" in everything.read(name) for name in everything.namelist() if name.endswith(".svg"))
    teacher.tab("materials")
    page.click("#panel summary")
    teacher.click(f"{control} [title=Orange]")
    expect(page.locator(f"{control}-code")).to_have_value("")
    assert plain_value(teacher.text())["materials"][0]["color"] == "orange"


def everything_of(teacher):
    teacher.tab("print")
    return teacher.download("#make-all")[1]


def test_undo_takes_back_a_whole_word_and_redo_brings_it_again(teacher):
    page = teacher.page
    teacher.open("grid")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")
    teacher.tab("settings")
    page.select_option("#option-paper", "A5")
    page.locator("#option-title").press_sequentially("Monday")
    page.keyboard.press("Control+z")
    expect(page.locator("#option-title")).to_have_value("")
    expect(page.locator("#option-paper")).to_have_value("A5")
    teacher.click("#undo")
    expect(page.locator("#option-paper")).to_have_value("A4")
    page.keyboard.press("Control+Shift+z")
    teacher.click("#redo")
    assert "Monday" in teacher.words_on_page()


def test_broken_text_points_at_its_line_and_the_forms_wait(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.write("title: Fine\nmaterials: [grid\n")
    page.get_by_role("button", name="Line 2").click()
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.locator("#lesson-text").evaluate(selected) == "materials: [grid"
    expect(page.locator("#preview img")).to_be_visible()
    teacher.tab("settings")
    expect(page.locator("#option-title")).to_have_count(0)
    teacher.write("title: Fine\nmaterials: [grid]\n")
    teacher.tab("settings")
    expect(page.locator("#option-title")).to_have_value("Fine")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "just words",
        "- a\n- b",
        "figures: x",
        "materials: {kind: [x]}\npupils: {a: {b: c}}\nsupport: {a: b}\npaper: [1, [2]]",
        "materials: [[], {}, {kind: dice, dice: {faces: {a: b}}}, {kind: board, figures: {a: [b]}, set: {a: b}}]",
        "pupils: [[a], {name: [b], support: {a: b}}, {level: easy}, '']\npacking-dice: x\nmaterials: [constructor]",
    ],
)
def test_every_form_bears_a_config_of_the_wrong_shape(teacher, text):
    teacher.open("grid")
    teacher.write(text)
    expect(teacher.page.locator(".text-problems .problem").first).to_be_visible()
    for name in ("class", "settings", "materials"):
        teacher.tab(name)
        for opener in teacher.page.locator("#panel summary, #panel [id$=-open][aria-expanded=false]").all()[::-1]:
            opener.click()
        assert not re.search("Error|undefined|\\[object", teacher.page.inner_text("#studio"))


def test_charts_go_by_their_styles_and_an_empty_range_suggests_no_numbers(teacher):
    teacher.start("materials: [chart, {kind: chart, style: number-line}]", "materials", 1)
    expect(teacher.page.locator("#material-1-open")).to_contain_text("Number line")
    assert not teacher.page.get_attribute("#option-materials-1-range", "placeholder")
