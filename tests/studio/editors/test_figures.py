"""Drawing figures."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browsing import choose_files, downloaded, screenshot

from .dialogs import button, first_material, lesson_text, open_figures, open_material

pytestmark = pytest.mark.xdist_group("browsers")

CHILDRENS = "[XXX/X.X/XXX, X../X../XXX, XXXX/.XX., .X./XXX/.X., XXXXX/X...X, XX/XX/XX/XX, XXX/.X./.X./XXX, X.X/XXX/X.X]"
ON_SCREEN = """(svg, [row, column]) => {
    const sheet = svg.querySelector('.sheet');
    const point = new DOMPoint(sheet.x.baseVal.value + column + 0.5, sheet.y.baseVal.value + row + 0.5);
    const {x, y} = point.matrixTransform(svg.getScreenCTM());
    return [x, y];
}"""


def square(page, row, column):
    return page.locator(".figure-grid svg").evaluate(ON_SCREEN, [row, column])


def drag(page, *squares):
    first, *rest = [square(page, *each) for each in squares]
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def fact(page, name):
    return page.locator(f"[data-fact={name}]")


def test_a_figure_drawn_with_the_mouse_reaches_the_lesson(page, run):
    open_figures(page, "materials:\n- kind: board\n  figures:\n  - fish  # Aino's favourite\n  - dog\n  - cat\n")
    button(page, "B Dog, 16 squares").click()
    button(page, "Remove this figure").click()
    page.click("#new-figure")
    drag(page, (2, 2), (2, 6), (3, 6), (3, 2), (4, 2))
    drag(page, (3, 6))
    expect(fact(page, "area")).to_have_text("10 squares")
    [analysed] = run("analyze", "--figure", "XXXXX/XXXX./X....", "--json").json["boards"][0]["figures"]
    expect(fact(page, "mean")).to_have_text(f"{analysed['mean_best']:.1f}".replace("-", "−"))
    button(page, "Turn").click()
    button(page, "Mirror").click()
    page.fill("#figure-title", '</script> "Key" #1')
    page.get_by_role("radio", name="Teal").check()
    page.click("#figures-done")
    text = lesson_text(page)
    drawn = {"shape": "XXX\nXX.\nXX.\nXX.\nX..\n", "title": '</script> "Key" #1', "color": "teal"}
    assert yaml.safe_load(text)["materials"][0]["figures"] == ["fish", "cat", drawn]
    assert "# Aino's favourite" in text
    page.click("#undo")
    expect(page.locator("#lesson-text")).to_have_value(Path("own.yaml").read_text(encoding="utf-8"))


def test_drawing_by_keyboard_and_by_finger(page):
    open_figures(page)
    page.click("#new-figure")
    page.focus(".figure-grid")
    for key in (
        "Space",
        "Shift+ArrowRight",
        "Shift+ArrowRight",
        "ArrowDown",
        "Space",
        "ArrowLeft",
        "Enter",
        "Control+z",
    ):
        page.keyboard.press(key)
    expect(fact(page, "area")).to_have_text("4 squares")
    touch = page.context.new_cdp_session(page)
    for kind, at in (("touchStart", (3, 3)), ("touchMove", (5, 3)), ("touchEnd", None)):
        points = [dict(zip("xy", square(page, *at), strict=True))] if at else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(fact(page, "area")).to_have_text("7 squares")
    page.keyboard.press("Escape")
    assert first_material(page)["figures"] == ["XX", "XXX\n..X\n..X\n..X\n..X\n"]


def test_details_go_where_they_are_put_and_turn_with_the_figure(page):
    open_figures(page)
    button(page, "Remove this figure").click()
    drag(page, (2, 2), (2, 5), (3, 5), (3, 2))
    page.get_by_role("radio", name="Eye").check()
    for at in ((2, 2), (2, 5), (3, 5)):
        drag(page, at)
    page.get_by_role("radio", name="Rub out details").check()
    drag(page, (2, 5))
    page.get_by_role("radio", name="Squares").check()
    drag(page, (3, 5))
    expect(page.locator(".figure-faults")).to_contain_text("One detail is off the figure")
    button(page, "Turn").click()
    page.get_by_role("radio", name="Draw a line").check()
    drag(page, (1, 4), (3, 4))
    page.click("#figures-done")
    details = ["eye 0.5 0.5", "line 0.5 0.5 2.5 0.5"]
    assert first_material(page)["figures"] == [{"shape": "XXXX\nXXX.\n", "details": details, "turn": 90}]


def test_a_figure_in_pieces_or_too_large_is_shown_as_such(page):
    open_figures(page, "materials: [{kind: board, cell: 30mm, figures: [XX]}]")
    drag(page, (1, 1), (1, 7))
    expect(page.locator(".figure-faults")).to_contain_text("in 2 pieces")
    page.click("#figures-done")
    expect(page.locator(".editor-messages")).to_contain_text("Mend or remove")
    screenshot(page, "figure-in-pieces")
    drag(page, (2, 6), (3, 6))
    expect(page.locator(".figure-faults")).to_contain_text("takes 6 squares across")
    button(page, "Cancel").click()
    page.click("#answer-no")
    assert first_material(page)["figures"] == ["XX"]


def test_making_a_board_fair(page, run):
    open_figures(page, f"materials: [{{kind: board, figures: {CHILDRENS}}}]")
    expect(page.locator(".standing")).to_contain_text("fewer points")
    page.click("#suggest-square")
    page.click("#take-hint")
    expect(fact(page, "area")).to_have_text("9 squares")
    page.click("#make-fair")
    expect(page.locator(".standing")).to_contain_text("Fair.")
    total = int(page.inner_text("[data-total=own]"))
    screenshot(page, "made-fair")
    page.click("#figures-done")
    Path("fair.yaml").write_text(lesson_text(page), encoding="utf-8")
    Path("animals.yaml").write_text("materials: [{kind: board, set: animals}]")
    [own], [animals] = (run("analyze", file, "--json").json["boards"] for file in ("fair.yaml", "animals.yaml"))
    assert own["expected_total"] == pytest.approx(animals["expected_total"], abs=1)
    assert round(own["expected_total"]) == total


def test_a_set_is_started_from_a_shipped_one_saved_and_opened(page):
    open_figures(page, "materials: [{kind: board, set: animals}]")
    page.click("#shipped-figure")
    button(page, "Church").click()
    Path("set.yaml").write_bytes(downloaded(page, "#save-set"))
    button(page, "Remove this figure").click()
    Path("bad.yaml").write_text("figures: {a: X.X}")
    choose_files(page, button(page, "Open a set"), "bad.yaml")
    expect(page.locator(".editor-messages")).to_contain_text("bad.yaml")
    expect(page.locator(".figure-list li")).to_have_count(8)
    choose_files(page, button(page, "Open a set"), "set.yaml")
    button(page, "Replace").click()
    expect(page.locator(".figure-list li")).to_have_count(9)
    page.click("#figures-done")
    board = first_material(page)
    assert "set" not in board
    assert board["figures"][8]["title"]["fi"] == "Kirkko"


def test_named_figures_keep_their_names(page):
    open_material(page, "figures:\n  bar: XXXX  # mine\n  ell: X./XX\nmaterials: [{kind: board, figures: [bar]}]")
    page.click("#tab-settings")
    page.locator("#panel summary").last.click()
    page.click("#option-figures")
    page.locator(".figure-card").nth(1).click()
    page.fill("#figure-name", "corner")
    page.click("#figures-done")
    text = lesson_text(page)
    assert yaml.safe_load(text)["figures"] == {"bar": "XXXX", "corner": "X./XX"}
    assert "# mine" in text
