"""The studio as a whole: its gallery, languages, safety, accessibility and memory."""

import re

import pytest
from playwright.sync_api import expect

from generator.config.editing import plain_value
from generator.resources import ready_configs
from generator.studio.start import start_data
from generator.text.languages import language
from tests.support.browsing import SIZES, assert_accessible, screenshot
from tests.support.measure import texts

from .inputs import CELLS, NAMES

HOSTILE = """<img src=x onerror="window.hit=1">'</script>"""


def test_the_first_screen_leads_with_the_games_and_remembers_the_grade(newcomer):
    teacher = newcomer()
    page = teacher.page
    teacher.home()
    assert cards_on(page) == ["class-kit", "capture-kit", "first-lesson"]
    page.click("#home-grade-5")
    page.reload()
    expect(page.locator("#home-grade-5")).to_have_attribute("aria-pressed", "true")
    assert cards_on(page)[3:] == ["fractions-and-decimals", "chance-and-data", "grade-5", "unit", "task-cards"]
    page.click("a[href='#unit']")
    page.wait_for_selector("#preview img")
    teacher.settle()
    teacher.tab("text")
    assert "\ngrade: 5" in page.locator("textarea:visible").input_value()


def cards_on(page):
    return [card.get_attribute("href")[1:] for card in page.locator("a.card").all()]


def test_every_ready_config_is_one_step_away_with_a_picture(teacher):
    teacher.home()
    teacher.page.click("#further")
    names = set()
    for grade in range(1, 7):
        teacher.page.click(f"#home-grade-{grade}")
        teacher.page.wait_for_selector(f"a[href='#grade-{grade}']")
        names.update(cards_on(teacher.page))
        expect(teacher.page.locator("a.card:not(:has(img))")).to_have_count(0)
    assert sorted(names) == sorted(ready_configs())
    teacher.page.click("a[href='#rules']")
    teacher.page.wait_for_selector("#preview img")
    assert "packing game" in teacher.words_on_page()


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
    tab_to("#home-grade-2")
    page.keyboard.press("Enter")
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
