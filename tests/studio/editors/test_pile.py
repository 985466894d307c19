"""A pile of the class's drawings, saved sets that are dropped, and a board that is too generous."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browsing import assert_accessible, choose_files, downloaded, screenshot
from tests.support.measure import texts

from .dialogs import GAMES, button, first_material, lesson_text, open_figures, open_material
from .test_figures import drag

pytestmark = pytest.mark.xdist_group("browsers")

PILE = """
pupils: [Aino Esimerkki, Eino Esimerkki, Aino Mallikas, Onni Esimerkki]
materials:
- {kind: board, pick: 6, balance: true, per: pupil, figures: [fish, dog, {shape: XXXX/XXXX, by: Eino Esimerkki}]}
"""
DROP = """(element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    element.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
}"""


def a_set(*widths):
    return yaml.safe_dump({"figures": {f"strip-{n}": f"{'X' * n}/{'X' * n}" for n in widths}}, sort_keys=False)


def test_a_pile_goes_in_pupil_by_pupil(page):
    open_figures(page, PILE)
    page.click("#remove-unsigned")
    page.click("#next-pupil")
    expect(page.locator("#figure-by")).to_have_value("Aino M.")
    drag(page, (2, 2), (2, 6), (3, 6), (3, 2))
    page.fill("#figure-title", "Bar")
    page.press("#figure-title", "Enter")
    expect(page.locator("#figure-by")).to_have_value("Onni")
    page.click("#next-pupil")  # Onni was away
    expect(page.locator("#figure-by")).to_have_value("Aino E.")
    drag(page, (2, 2), (2, 5))
    expect(page.locator("#pile-progress")).to_contain_text("3 of 4")
    screenshot(page, "pile")
    assert_accessible(page)
    page.reload()
    page.click("#figures-done")
    assert first_material(page)["figures"] == [
        {"shape": "XXXX/XXXX", "by": "Eino Esimerkki"},
        {"shape": "XXXXX\nXXXXX\n", "title": "Bar", "by": "Aino M."},
        {"shape": "XXXX/", "by": "Aino E."},
    ]
    expect(page.locator("#desk-error, .problem")).to_have_count(0)


def test_a_saved_set_opens_wherever_it_is_dropped(page):
    page.locator("#open-file").evaluate(DROP, {"a.yaml": a_set(*range(2, 9)), "b.yaml": a_set(*range(2, 9))})
    page.wait_for_selector("#preview[aria-busy=false] img")
    assert (first_material(page)["pick"], len(first_material(page)["figures"])) == (6, 14)

    page.locator("#preview").evaluate(DROP, {"c.yaml": a_set(9)})
    page.click("#material-0-open")
    expect(page.locator(".figure-row svg")).to_have_count(15)

    page.click("#option-materials-0-figures")
    page.locator(".figure-grid").evaluate(DROP, {"d.yaml": a_set(10, 11)})
    button(page, "Add").click()
    page.click("#figures-done")
    assert len(first_material(page)["figures"]) == 17

    page.evaluate("location.hash = 'results'")
    page.locator("#add-results").evaluate(DROP, {"e.yaml": a_set(2, 3, 4, 5)})
    page.wait_for_selector("#preview[aria-busy=false] img")
    [board] = yaml.safe_load(lesson_text(page))["materials"]
    assert len(board["figures"]) == 4


def test_a_board_that_is_too_generous_is_told_what_to_leave_out(page):
    animals = "fish, dog, cat, turtle, whale, giraffe, butterfly, elephant"
    open_figures(page, f"materials: [{{kind: board, figures: [{animals}, XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX]}}]")
    expect(page.locator(".standing")).to_contain_text("more points")
    page.click("#suggest-square")
    expect(page.locator(".figure-board")).to_contain_text("points less")
    page.click(".figure-list li:nth-child(2) button")
    page.click("#make-fair")
    expect(page.locator(".figure-board")).to_contain_text("Leave out figure")
    screenshot(page, "generous")
    page.click("#take-spare")
    expect(page.locator(".standing")).to_contain_text("Fair.")


def test_special_dice_can_be_opened_although_they_print_nothing(page):
    page.evaluate("location.hash = 'capture-kit'")
    page.click("#tab-materials")
    page.click("#material-4-open")
    expect(page.locator("#preview[aria-busy=false] img")).to_have_attribute("alt", re.compile("nothing to print"))
    expect(page.locator("#material-4-open")).to_have_attribute("aria-expanded", "true")
    screenshot(page, "special")


def test_class_results_saves_the_wall_chart_as_the_tournaments_lesson_has_it(page):
    open_material(page, "title: Spring cup\nmaterials: [{kind: tournament, diplomas: everyone}]")
    expect(page.locator("#kept")).to_have_attribute("data-state", "saved")
    page.evaluate("location.hash = 'results'")
    choose_files(page, page.locator("#add-results"), GAMES[:1])
    expect(page.locator("#chart-lesson option:checked")).to_have_text("own")
    screenshot(page, "chart")
    chart, *diplomas = texts(downloaded(page, "#download-chart"))
    names = page.locator("#results-pupils tbody td:nth-child(2)").all_inner_texts()
    assert len(diplomas) == len(names) > 0 and "Spring cup" in chart
    assert all(name in chart and name in diploma for name, diploma in zip(names, diplomas, strict=True))


def test_the_steps_are_told_until_the_first_pupil_s_figure_is_in(page):
    open_figures(page, PILE.replace("{shape: XXXX/XXXX, by: Eino Esimerkki}", "cat"))
    expect(page.locator("#pile-steps li")).to_have_count(3)
    page.click("#remove-unsigned")
    page.click("#next-pupil")
    expect(page.locator("#figure-by")).to_have_value("Aino E.")
    drag(page, (2, 2), (2, 6), (3, 6), (3, 2))
    page.click("#figures-done")
    expect(page.locator("#pile-steps")).to_have_count(0)
