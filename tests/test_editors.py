"""Drawing figures, giving dice their faces and collecting results, in Chromium on `rodprint studio`."""

import csv
import io
from pathlib import Path

import browsing
import pytest
import yaml
from browsing import assert_accessible, choose_files, downloaded, screenshot
from measure import DATA
from PIL import Image
from playwright.sync_api import expect

import generator

pytestmark = pytest.mark.xdist_group("browsers")

CHILDRENS = "[XXX/X.X/XXX, X../X../XXX, XXXX/.XX., .X./XXX/.X., XXXXX/X...X, XX/XX/XX/XX, XXX/.X./.X./XXX, X.X/XXX/X.X]"
GAMES = [DATA / "format-1" / name for name in ("packing-filled.pdf", "capture-filled.pdf", "capture-game.yaml")]
ON_SCREEN = """(svg, [row, column]) => {
    const sheet = svg.querySelector('.sheet');
    const point = new DOMPoint(sheet.x.baseVal.value + column + 0.5, sheet.y.baseVal.value + row + 0.5);
    const {x, y} = point.matrixTransform(svg.getScreenCTM());
    return [x, y];
}"""


@pytest.fixture(scope="module")
def browser():
    with browsing.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def address():
    with browsing.served_studio() as address:
        yield address


@pytest.fixture
def page(browser, address):
    with browsing.tab(browser, has_touch=True) as page:
        page.goto(address)
        yield page


def open_material(page, text):
    Path("own.yaml").write_text(text, encoding="utf-8")
    browsing.open_lesson(page, "own.yaml")
    page.click("#tab-materials")
    if page.get_attribute("#material-0-open", "aria-expanded") != "true":
        page.click("#material-0-open")


def open_figures(page, text="materials: [{kind: board, figures: [XX]}]"):
    open_material(page, text)
    page.click("#option-materials-0-figures")
    page.wait_for_selector(".figure-grid")


def lesson_text(page):
    expect(page.locator("dialog")).to_have_count(0)
    page.wait_for_selector("#preview[aria-busy=false]")
    page.click("#tab-text")
    return page.input_value("#lesson-text")


def first_material(page):
    return yaml.safe_load(lesson_text(page))["materials"][0]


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


def button(page, name):
    return page.locator("dialog").get_by_role("button", name=name, exact=True)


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


@pytest.mark.usefixtures("cairo")
def test_a_die_gets_words_and_pictures(page):
    open_material(page, "materials: [dice]")
    page.select_option("#option-materials-0-dice", label="Your own dice")
    page.get_by_role("combobox", name="Faces").select_option("8")
    page.get_by_label("Face 1", exact=True).fill("")
    page.click("#dice-done")
    expect(page.locator(".editor-messages")).to_contain_text("A face is empty")
    page.get_by_label("Face 1", exact=True).fill("go, again")
    Path("bad.png").write_text("no picture")
    choose_files(page, button(page, "Choose a picture for face 2"), "bad.png")
    expect(page.locator(".editor-messages")).to_contain_text("cannot be read")
    Image.new("RGB", (30, 20), "red").save("red.webp")
    choose_files(page, button(page, "Choose a picture for face 7"), [Path("red.webp"), DATA / "pictures" / "mask.svg"])
    expect(page.locator(".face img")).to_have_count(2)
    page.click("#dice-done")
    expect(page.locator(".face-chip img")).to_have_count(2)
    screenshot(page, "dice-summary")
    [die] = first_material(page)["dice"]
    assert die["faces"] == ["go, again", 2, 3, 4, 5, 6, {"picture": "red.webp"}, {"picture": "mask.svg"}]
    assert downloaded(page, "#download-pdf").count(b"/SMask") > 0


def test_capture_takes_two_dice_of_numbers(page):
    open_material(page, "materials: [{kind: capture-sheet, dice: 'd4, d6'}]")
    if not page.is_visible("[data-opens=dice]"):
        page.locator("#panel summary").last.click()
    page.click("[data-opens=dice]")
    page.get_by_label("Face 1", exact=True).first.fill("cat")
    page.click("#dice-done")
    expect(page.locator(".editor-messages .problem")).to_be_visible()
    page.get_by_label("Face 1", exact=True).first.fill("9")
    page.click("#dice-done")
    assert [die["faces"] for die in first_material(page)["dice"]] == [[9, 2, 3, 4], [1, 2, 3, 4, 5, 6]]


def test_capture_has_two_ordinary_dice_at_first_and_can_go_back_to_them(page):
    open_material(page, "materials: [capture-sheet, {kind: capture-sheet, dice: 'd4, d6'}]")
    page.locator("#panel summary").click()
    expect(page.locator("#option-materials-0-dice option:checked")).to_have_text("Two ordinary dice")
    page.click("#material-1-open")
    page.locator("#panel summary").click()
    expect(page.locator(".face-row")).to_have_count(2)
    page.select_option("#option-materials-1-dice", label="Two ordinary dice")
    expect(page.locator(".face-row")).to_have_count(0)
    expect(page.locator("#panel .problem")).to_have_count(0)


def test_results_are_those_of_the_command_line(page, run):
    page.evaluate("location.hash = 'results'")
    Path("broken.pdf").write_bytes(b"%PDF-1.4")
    choose_files(page, page.locator("#add-results"), [GAMES[0], Path("broken.pdf")])
    expect(page.locator("#results-count")).to_have_text("1 game counted.")
    expect(page.locator(".problem").first).to_contain_text("broken.pdf")
    page.get_by_role("button", name="Leave out broken.pdf").click()
    choose_files(page, page.locator("#add-results"), GAMES)
    expect(page.locator("#results-count")).to_have_text("3 games counted.")
    for game in GAMES:
        Path(game.name).write_bytes(game.read_bytes())
    run("score", *(game.name for game in GAMES), "--lang", "en", "--csv", "class.csv")
    table = downloaded(page, "#download-csv")
    assert table == Path("class.csv").read_bytes()
    assert page.locator("#results-games tr").count() == len(list(csv.reader(io.StringIO(table.decode()))))


def test_games_that_are_opened_on_the_first_screen_go_to_the_results_and_faults_are_in_words(page):
    page.evaluate("location.hash = ''")
    # Rods of 7 squares in a figure of 12 give 10 − 5 points.
    Path("table.yaml").write_text("players: [{name: Aino, rounds: [{roll: 2 1 1 0 0, area: 12, claim: 9}]}]")
    choose_files(page, page.locator("#open-file"), [Path("table.yaml"), GAMES[0]])
    expect(page.locator("#results-count")).to_have_text("2 games counted.")
    assert b"wrong-points" in downloaded(page, "#download-csv")
    expect(page.locator("#results-games")).not_to_contain_text("wrong-points")
    expect(page.locator("#results-games .remarks").first).to_contain_text("10 − 5")


@pytest.mark.parametrize(("size", "locale"), [("laptop", "en"), ("tablet", "fi"), ("phone", "fi")])
def test_every_editor_is_accessible_at_every_size(browser, address, size, locale):
    def look(name):
        screenshot(page, f"{name}-{size}")
        assert_accessible(page)
        phrases = page.inner_text("body")
        assert not any(f"{prefix}." in phrases for prefix in ("editor", "results", "engine", "common"))

    with browsing.tab(browser, size, locale=locale, has_touch=size != "laptop") as page:
        page.goto(address)
        page.click("#licences")
        expect(page.locator("dialog")).to_contain_text(generator.__version__)
        look("licences")
        page.keyboard.press("Escape")
        open_figures(page, "materials: [{kind: board, set: animals}]")
        page.wait_for_selector(".standing")
        look("figures")
        page.click("#shipped-figure")
        page.wait_for_selector(".shipped-set")
        look("shipped")
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        open_material(page, "materials: [{kind: dice, dice: [{faces: d12, color: red}, sun rain snow wind]}]")
        page.click("[data-opens=dice]")
        look("dice")
        page.evaluate("location.hash = 'results'")
        choose_files(page, page.locator("#add-results"), GAMES)
        page.wait_for_selector("#results-games")
        look("results")
