"""A teacher's jobs in the studio, in Chromium, on the server."""

import io
import json
import re
import threading
import zipfile

import pytest
from browsing import PATIENCE_MS, SIZES, assert_accessible, chromium, screenshot, served_studio
from measure import DATA, texts
from PIL import Image
from playwright.sync_api import expect
from studio_page import Teacher

from generator import build_text, limits
from generator.config.editing import plain_value
from generator.languages import language
from generator.resources import ready_configs
from generator.studio import lesson as lesson_requests
from generator.studio.start import start_data

NAMES = "Aino Esimerkki\nEino Mallinen\nOlga Kokeilu"
CELLS = """Class 3B, autumn 2026
Surname\tFirst name\tLevel\tTable\tEmail
Esimerkki\tAino\teasy\t1\taino@example.org
Mallinen\tEino\thard\t1\teino@example.org
Kokeilu\tOlga\t\t2\tolga@example.org
"""
HOSTILE = """<img src=x onerror="window.hit=1">'</script>"""
STORED = DATA / "format-1-studio"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def address():
    with served_studio() as address:
        yield address


def new_teacher(browser, address, size="laptop", locale="en-GB"):
    viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
    context = browser.new_context(viewport=viewport, locale=locale, has_touch=size != "laptop")
    context.set_default_timeout(PATIENCE_MS)
    return Teacher(context.new_page(), address)


@pytest.fixture(scope="module")
def shared(browser, address):
    return new_teacher(browser, address)


@pytest.fixture
def teacher(shared):
    yield shared
    trouble = shared.trouble[:]
    shared.trouble.clear()
    assert not trouble


@pytest.fixture
def newcomer(browser, address):
    """Makes a teacher whose browser has kept nothing."""
    made = []

    def newcomer(**settings):
        made.append(new_teacher(browser, address, **settings))
        return made[-1]

    yield newcomer
    for each in made:
        each.page.context.close()
        assert not each.trouble


def png():
    output = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(output, "PNG")
    return output.getvalue()


def test_the_gallery_has_every_ready_config_with_a_picture(teacher):
    teacher.home()
    cards = teacher.page.locator("a.card")
    names = [card.get_attribute("href")[1:] for card in cards.all()]
    assert sorted(names) == sorted(ready_configs())
    assert names[:10] == [*(f"grade-{n}" for n in range(1, 7)), "first-lesson", "class-kit", "unit", "task-cards"]
    expect(teacher.page.locator("a.card:has(img)")).to_have_count(len(names))
    teacher.page.click("a[href='#rules']")
    teacher.page.wait_for_selector("#preview img")
    assert "packing game" in teacher.words_on_page()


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


def test_a_list_that_is_pasted_is_read_with_no_further_click(teacher):
    teacher.open("grid")
    teacher.write("materials: [grid]")
    teacher.tab("class")
    teacher.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    teacher.page.evaluate("text => navigator.clipboard.writeText(text)", NAMES)
    teacher.page.press("#names", "Control+v")
    teacher.click("#use-class")
    expect(teacher.page.locator("#class-size")).to_have_text("3 pupils")
    # The grid was one sheet for nobody, and is now one for each of them.
    expect(teacher.page.locator("#sheet option")).to_have_text(NAMES.splitlines())


def test_columns_are_chosen_and_rows_corrected(teacher):
    page = teacher.page
    teacher.open("worksheets")
    page.fill("#names", CELLS)
    page.click("#read-names")
    expect(page.locator("tr.left-out").first).to_contain_text("Class 3B")
    expect(page.get_by_label("Name on line 3")).to_have_value("Aino Esimerkki")
    page.get_by_label("Swap first and last names").click()
    expect(page.get_by_label("Name on line 3")).to_have_value("Esimerkki Aino")
    page.select_option("[data-column=A]", "")
    expect(page.get_by_label("Name on line 3")).to_have_value("Aino")
    page.get_by_role("button", name="Also read “Table”").click()
    expect(page.locator("[data-column=D]")).to_have_value("table")
    page.get_by_label("Name on line 4").fill("Einari")
    page.get_by_label("In the class: Olga").uncheck()
    teacher.click("#use-class")
    text = teacher.text()
    assert plain_value(text)["pupils"] == [
        {"name": "Aino", "level": "easy", "table": "1"},
        {"name": "Einari", "level": "hard", "table": "1"},
    ]
    assert "example.org" not in text


def test_an_unclear_list_is_asked_about(teacher):
    page = teacher.page
    teacher.open("worksheets")
    page.fill("#names", "Aino\tKissa\tVesa\nEino\tKoira\tMatti\nOlga\tHiiri\tLiisa")
    page.click("#read-names")
    page.locator("#question").get_by_role("button", name="Vesa", exact=True).click()
    teacher.click("#use-class")
    assert plain_value(teacher.text())["pupils"] == ["Vesa", "Matti", "Liisa"]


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


@pytest.mark.parametrize("name", ["workbook.xlsx", "excel-finnish.csv"])
def test_a_dropped_class_list_gives_the_pupils_that_a_config_would(teacher, name):
    data = (DATA / "inputs/class-lists" / name).read_bytes()
    made = build_text(f"pupils: {name}\nmaterials: [{{kind: grid, per: pupil}}]", {name: data})
    teacher.open("worksheet")
    teacher.tab("class")
    teacher.drop(".names-box", name, data)
    teacher.click("#use-class")
    shown = [box.input_value() for box in teacher.page.locator(".pupil > input:first-child").all()]
    assert shown == [sheet["pupil"] for sheet in made["sheets"]]


def test_each_pupil_has_a_level_a_table_a_language_and_support(teacher):
    page = teacher.page
    teacher.open("worksheets")
    teacher.give_class(NAMES)
    page.select_option("#option-pupils-1-level", "hard")
    teacher.fill("#option-pupils-1-table", "2")
    page.click("#option-pupils-1-more")
    page.select_option("#option-pupils-1-language", "fi")
    page.check("#option-pupils-1-support [value=capitals]")
    # The page has turned to the pupil whose row is being changed.
    words = teacher.words_on_page()
    assert "eino mallinen" in words.lower()
    assert "NIMI" in words
    page.fill("#new-pupil", "Uusi Oppilas")
    page.press("#new-pupil", "Enter")
    page.click("#option-pupils-0-more")
    page.get_by_role("button", name="Remove Aino Esimerkki").click()
    eino = {"name": "Eino Mallinen", "level": "hard", "table": "2", "language": "fi", "support": ["capitals"]}
    assert plain_value(teacher.text())["pupils"] == [eino, "Olga Kokeilu", "Uusi Oppilas"]


def test_materials_are_added_changed_moved_and_removed_and_notes_stay(teacher):
    page = teacher.page
    teacher.open("class-kit")
    kinds = [each["kind"] for each in plain_value(teacher.text())["materials"]]
    teacher.tab("materials")
    page.click("#add-material")
    teacher.click("[data-kind=grid]")
    last = len(kinds)
    page.check(f"#option-materials-{last}-style [value=dots]")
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


def test_the_tasks_that_a_grade_chose_are_ticked_and_can_be_changed(teacher):
    teacher.open("grade-3")
    teacher.tab("materials")
    ticked = teacher.page.locator("#option-materials-0-tasks input:checked")
    before = [box.get_attribute("value") for box in ticked.all()]
    assert len(before) > 2
    teacher.page.uncheck(f"#option-materials-0-tasks [value={before[0]}]")
    assert sorted(plain_value(teacher.text())["materials"][0]["tasks"]) == sorted(before[1:])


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
        expect(labels).to_have_count(len(kind["options"]))
        assert sorted(labels.all_text_contents()) == sorted(option["label"] for option in kind["options"])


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
        page.click("#working button")
        expect(page.locator(".stopped")).to_be_visible()
    finally:
        let_go.set()
    teacher.click(".stopped button")
    assert "Still typing" in teacher.words_on_page()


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


def test_a_newcomer_with_no_table_is_pointed_out(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.write("pupils: [{name: Aino, table: 1}]\nmaterials: [{kind: rules, per: group}]")
    teacher.tab("class")
    page.fill("#new-pupil", "Eino")
    page.press("#new-pupil", "Enter")
    expect(page.locator("#unseated")).to_contain_text("Eino")
    expect(page.locator(".contents .count")).to_have_text("×2")
    teacher.fill("#option-pupils-1-table", "1")
    expect(page.locator("#unseated")).to_have_count(0)
    expect(page.locator(".contents .count")).to_have_text("×1")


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


def test_a_plain_script_can_wait_for_the_page_and_save_it_but_markup_runs_no_script(newcomer):
    teacher = newcomer()
    page = teacher.page
    page.goto(f"{teacher.address}#class-kit")
    page.wait_for_function("document.querySelector('#preview svg, #preview img')")
    assert "Board" in teacher.pdf()[0]
    refused = """() => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", () => resolve(!window.hit));
        document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="window.hit = 1">');
    })"""
    assert page.evaluate(refused)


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


def test_the_page_counts_as_the_printed_pages_do_in_every_language(teacher):
    teacher.open("grid")
    forms = """async ([plural, counts]) => {
        const { speaker } = await import(new URL("state/phrases.js", document.querySelector("script[src]").src));
        const phrases = Object.fromEntries(plural.map(({ form }) => [`key-${form}`, form]));
        const say = speaker({ plural, phrases: { ...phrases, key: "" } });
        return counts.map((n) => say("key", { n }));
    }"""
    counts = list(range(-2, 125))
    for code, words in start_data([])["languages"].items():
        said = teacher.page.evaluate(forms, [words["plural"], counts])
        assert said == [language(code).plural_form(count) for count in counts], code


def test_cards_in_a_one_sided_lesson_are_said_to_need_both_sides(teacher):
    teacher.open("grid")
    teacher.write("materials: [grid, {kind: task-cards, count: 2}]")
    teacher.tab("print")
    advice = teacher.page.locator("#panel .advice")
    expect(advice).to_contain_text("Print on one side. But print pages 3–4 on both sides")
    # A blank page comes first, so that the cards' fronts are on an odd page.
    assert [bool(page) for page in teacher.pdf()[1:]] == [False, True, True]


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
    assert b"Not lost" in teacher.download("[role=alert] button")[1]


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


def test_a_class_that_is_in_a_file_can_be_corrected(teacher):
    teacher.home()
    teacher.choose("#open-file", ("lesson.zip", (STORED / "lesson.zip").read_bytes()))
    expect(teacher.page.locator("#class-size")).to_have_text("3 pupils")
    teacher.page.click("#review-file")
    teacher.page.get_by_label("Name on line 2").fill("Aino E.")
    teacher.click("#use-class")
    assert "Aino E." in teacher.words_on_page()
    assert "class.csv" not in teacher.text()
    expect(teacher.page.locator(".file")).to_have_text(["star.png"])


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


def test_the_language_switch_takes_the_pages_along_and_is_remembered(newcomer):
    teacher = newcomer(locale="fi-FI")
    page = teacher.page
    teacher.open("dice")
    expect(page.locator("#tab-class")).to_have_text("Luokka")
    assert "Nopat" in teacher.words_on_page()
    page.select_option("#language", "en")
    assert "Dice" in teacher.words_on_page()
    assert page.get_attribute("html", "lang") == "en"
    page.reload()
    expect(page.locator("#tab-class")).to_have_text("Class")


def test_hostile_text_stays_text(teacher):
    page = teacher.page
    teacher.open("worksheets")
    teacher.give_class(NAMES)
    teacher.fill("#option-pupils-0", HOSTILE)
    teacher.fill("#lesson-name", HOSTILE)
    teacher.tab("settings")
    teacher.fill("#option-title", HOSTILE)
    assert teacher.words_on_page().count(HOSTILE) == 2
    assert plain_value(teacher.text())["title"] == HOSTILE
    assert re.fullmatch(r"[\w-]+\.pdf", teacher.download("#download-pdf")[0])
    teacher.kept()
    teacher.home()
    expect(page.locator(".kept strong").first).to_have_text(HOSTILE)
    assert page.evaluate("window.hit") is None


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


def test_a_lesson_by_keyboard_alone(newcomer):
    teacher = newcomer()
    page = teacher.page

    def tab_to(selector, key="Tab"):
        for _ in range(40):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press(key)
        pytest.fail(f"the keyboard does not reach {selector}")

    teacher.home()
    tab_to("a[href='#grade-2']")
    page.keyboard.press("Enter")
    page.wait_for_selector("#preview img")
    tab_to("#names")
    page.keyboard.type("Aino Esimerkki\nEino Mallinen")
    tab_to("#read-names")
    page.keyboard.press("Enter")
    page.wait_for_selector(".review")
    tab_to("#use-class")
    page.keyboard.press("Enter")
    expect(page.locator("#class-size")).to_be_focused()
    tab_to("#tab-class", "Shift+Tab")
    page.keyboard.press("ArrowRight")
    tab_to("#option-materials-0-level input")
    page.keyboard.press("ArrowRight")
    tab_to("#download-pdf", "Shift+Tab")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert "Eino Mallinen" in texts(download.value.path())[-1]
    assert plain_value(teacher.text())["materials"][0]["level"] == "hard"


@pytest.mark.parametrize(("size", "locale"), [("laptop", "en"), ("tablet", "fi"), ("phone", "fi")])
def test_every_screen_fits_and_has_no_barrier(newcomer, size, locale):
    teacher = newcomer(size=size, locale=locale)
    page = teacher.page

    def look(name):
        page.evaluate(
            "document.getAnimations().filter(each => each.animationName === 'late').map(each => each.finish())"
        )
        screenshot(page, f"studio-{size}-{name}")
        assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[size][0], name
        spilling = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
        assert page.locator(".panel, .dialog-body").evaluate_all(spilling) == 0, name
        if size == "laptop" or name in ("class", "home"):
            assert_accessible(page)

    teacher.open("class-kit")
    look("class")
    page.fill("#names", CELLS)
    page.click("#read-names")
    page.wait_for_selector(".review")
    look("review")
    teacher.click("#use-class")
    teacher.click("#option-pupils-1-more")
    look("pupils")
    teacher.tab("materials")
    page.click("#add-material")
    look("kinds")
    teacher.click("[data-kind=worksheet]")
    look("worksheet")
    teacher.tab("settings")
    page.click("#panel summary")
    look("settings")
    teacher.tab("print")
    teacher.download("#download-pdf")
    look("print")
    page.click(".notice > button")
    teacher.write(teacher.text().replace("rounds: 4", "rounds: many"))
    look("text")
    teacher.kept()
    teacher.home()
    page.wait_for_selector(".kept")
    look("home")
    page.click("a[href='#results']")
    page.wait_for_selector("main.narrow")
    look("results")


def test_the_page_holds_no_more_after_many_edits(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.tab("settings")
    edits = """async count => {
        const box = document.querySelector("#option-title");
        const preview = document.querySelector("#preview");
        for (let number = 0; number < count; number += 1) {
            const shown = new Promise(resolve => {
                const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
                watcher.observe(preview, {subtree: true, attributeFilter: ["src"]});
            });
            box.value = `Edit ${count} ${number}`;
            box.dispatchEvent(new Event("input"));
            await shown;
        }
    }"""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def held_after(count):
        page.evaluate(edits, count)
        teacher.kept()
        # The first collection frees the pictures, and the second what was inside them.
        tools.send("HeapProfiler.collectGarbage")
        tools.send("HeapProfiler.collectGarbage")
        return {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}

    before = held_after(10)
    after = held_after(40)
    assert after["JSHeapUsedSize"] - before["JSHeapUsedSize"] < 500_000
    assert after["Nodes"] <= 1.2 * before["Nodes"]
    assert after["JSEventListeners"] <= before["JSEventListeners"] + 10
