"""The PDF checkers in real browsers, and the HTML checkers in Firefox and WebKit."""

import random
from pathlib import Path

import pypdf
import pytest

from generator.games.capture.rules import Setup
from tests.support import browsing, oracle
from tests.support.checker_browsing import eventually, running_firefox, screenshot
from tests.support.measure import MM
from tests.support.pdf_engine import round_fields
from tests.support.played_games import best_move, capture_game

pytestmark = pytest.mark.xdist_group("browsers")

CONFIG = """
    language: fi
    materials:
      - {kind: board, figures: [XXXXXXX/.XXXXX., XXX/XXX/XXX, XXXXX/XXXXX, XXXX/XXXX/XXXX/XXXX]}
      - {kind: board, set: animals}
      - {kind: score-sheet, players: 2}
      - {kind: capture-sheet, columns: 5, rows: 4}
      - {kind: score-sheet, game: capture, games: 2}
"""
TYPED = (
    {"p1_name": "Aino"}
    | round_fields(1, 1, (2, 2, 2, 0, 0), "a", 1, "", 22)
    | round_fields(1, 2, (1, 0, 0, 1, 0), "B", 1)
    | round_fields(1, 3, (1, " ", 0, 1, 0), "C", 1)
    | round_fields(2, 1, (3, 2, 2, 0, 0), "A", 2, "", 1)
)
SHOWN = {
    "p1_r1_points": "22",
    "p1_r2_points": "",
    "p1_r3_points": "",
    "p1_r3_verdict": "Täytä vielä: vaaleanpunainen",
    "p2_r1_points": "-1",
    "p1_total": "22",
    "winner": "Johdossa: Aino",
}
RACE = {"p1_name": "Aino", "g1_mode": "1c", "p1_g1_throws": "7 8 6 5", "p2_g1_throws": "3,4 2"}
RACE_SHOWN = {
    "p1_g1_free": "0",
    "p2_g1_free": "11",
    "p1_total": "1",
    "g1_verdict": "Aino täytti oman puolensa ja voitti",
}
FORMS = pytest.mark.parametrize(
    ("file", "typed", "shown"),
    [("t-checker", TYPED, SHOWN), ("t-checker-2", RACE, RACE_SHOWN)],
    ids=["packing", "capture"],
)


@pytest.fixture
def chromium():
    with browsing.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("firefox")


@pytest.fixture(scope="module")
def firefox(downloads):
    with running_firefox(downloads) as browser:
        yield browser


@FORMS
def test_typing_into_the_pdf_in_firefox(build, firefox, file, typed, shown):
    build(CONFIG)
    firefox.navigate(Path(f"output/{file}.pdf").resolve().as_uri())
    eventually(lambda: [each.is_displayed() for each in firefox.find_elements("name", "notice")], [False])
    for name, text in typed.items():
        firefox.find_element("name", name).send_keys(text + "\ue004")  # Tab
    eventually(lambda: {name: firefox.find_element("name", name).get_property("value") for name in shown}, shown)
    Path(screenshot(f"firefox-{file}")).write_bytes(firefox.screenshot(format="binary", full=False))


@FORMS
def test_typing_into_the_pdf_in_chromium(build, run, chromium, file, typed, shown):
    build(CONFIG)
    page = chromium.new_page(viewport={"width": 1000, "height": 1300})
    page.goto(Path(f"output/{file}.pdf").resolve().as_uri() + "#navpanes=0&zoom=100")

    def viewers():
        page.evaluate("0")  # Playwright learns of new frames only during a call
        return [frame for frame in page.frames if frame.url.startswith("chrome-extension")]

    [viewer] = browsing.wait_until(viewers)
    eventually(lambda: viewer.evaluate("document.querySelector('pdf-viewer')?.loadState_"), "success")
    sheet = viewer.evaluate(
        """() => {
            const viewer = document.querySelector('pdf-viewer');
            const top = viewer.shadowRoot.querySelector('#plugin').getBoundingClientRect().top;
            return {top, ...viewer.viewport.getPageScreenRect(0)};
        }"""
    )
    boxes = {
        each["/T"]: each["/Rect"]
        for each in (a.get_object() for a in pypdf.PdfReader(f"output/{file}.pdf").pages[0]["/Annots"])
    }
    scale = sheet["width"] / (210 * MM)

    def click_on(name):
        left, bottom, right, top = map(float, boxes[name])
        x = sheet["x"] + scale * (left + right) / 2
        y = sheet["top"] + sheet["y"] + scale * (297 * MM - (top + bottom) / 2)
        page.mouse.click(x, y, delay=30)

    def takes_typing():
        click_on("notes")
        return viewer.evaluate("document.querySelector('pdf-viewer').formFieldFocus_ === 'text'")

    def saved_values():
        saved = viewer.evaluate(
            "async () => [...new Uint8Array((await "
            "document.querySelector('pdf-viewer').currentController.save('EDITED')).dataToSave)]"
        )
        Path("saved.pdf").write_bytes(bytes(saved))
        fields = pypdf.PdfReader("saved.pdf").get_fields()
        return {name: fields[name].get("/V") for name in shown}

    eventually(takes_typing, True)
    for name, text in (typed | {"notes": "."}).items():
        click_on(name)
        page.keyboard.type(text, delay=15)
    eventually(saved_values, shown)
    page.screenshot(path=screenshot(f"chromium-{file}"))
    assert run("score", "saved.pdf", "--json", status=None).json["winners"] == ["Aino"]


def click(firefox, selector, text=None):
    found = firefox.find_elements("css selector", selector)
    next(each for each in found if text in (None, each.text)).click()


def save_in_firefox(firefox, downloads):
    before = set(downloads.glob("*.yaml"))
    click(firefox, "#save-results")
    eventually(lambda: len([file for file in set(downloads.glob("*.yaml")) - before if file.stat().st_size]), 1)
    return (set(downloads.glob("*.yaml")) - before).pop()


def test_a_whole_packing_game_in_firefox(build, run, firefox, downloads):
    shapes = [figure["shape"] for figure in build(f"{CONFIG}\n    rounds: 2")["sheets"][0]["figures"]]
    firefox.navigate(Path("output/t-checker.html").resolve().as_uri())
    for player, name in enumerate(["Aino", "Eino"], 1):
        firefox.find_element("id", f"p{player}_name").send_keys(name)
    click(firefox, "#start")
    rng = random.Random(2)
    totals = [0, 0]
    for player, turn in (1, 1), (2, 1), (2, 2), (1, 2):
        card = f"#p{player}_r{turn}_card"
        shape = shapes[turn - 1]
        roll = oracle.tight_throw(rng, shape.count("X"))
        layers, spare = best_move(shape, roll)
        for rod, count in enumerate(roll):
            click(firefox, f"{card} .die:nth-of-type({rod + 1}) button", str(count))
        click(firefox, f"{card} .choices button:nth-child({turn})")
        click(firefox, f"{card} .layers button:nth-child({layers})")
        for length in spare:
            click(firefox, f"{card} .in-figure button:has([style*='length:{length}'])")
        totals[player - 1] += oracle.best(shape, roll)
        firefox.find_element("id", f"p{player}_r{turn}_claim").send_keys(f"{oracle.best(shape, roll)}\ue007")  # Enter
        assert "Oikein!" in firefox.find_element("css selector", card).text
        click(firefox, f"#p{player}_r{turn}_next")
    firefox.refresh()
    assert firefox.find_element("id", "winner").text == f"Voittaja on {'Aino' if totals[0] > totals[1] else 'Eino'}"
    Path(screenshot("firefox-results")).write_bytes(firefox.screenshot(format="binary"))
    judged = run("score", save_in_firefox(firefox, downloads), "--json").json
    assert [player["total"] for player in judged["players"]] == totals and judged["over"]


def test_a_whole_capture_match_in_firefox(build, run, firefox, downloads):
    build(CONFIG)
    firefox.navigate(Path("output/t-checker-2.html").resolve().as_uri())
    rng = random.Random(3)
    winners = []
    for number, mode in enumerate(["exact-stranded", "territory"], 1):
        played = capture_game(Setup(5, 4, mode), rng)
        for name in "mode", "starter":
            click(firefox, f"#g{number}_{name} option[value='{played.fields(number)[f'g{number}_{name}']}']")
        for throw, call in played.turns:
            for label in ["Ei mahdu", str(throw)] if call == "no-room" else [str(throw)]:
                click(firefox, f"#g{number}_buttons button", label)
        winners.append(f"Pelaaja {played.ending.winner + 1}")
        assert firefox.find_element("id", f"g{number}_verdict").text.startswith(winners[-1])
        click(firefox, f"#g{number}_{'next' if number == 1 else 'finish'}")
    judged = run("score", save_in_firefox(firefox, downloads), "--json").json
    assert [game["winner"] for game in judged["games"]] == winners


def test_a_round_of_the_packing_game_in_webkit(build, webkit):
    shape = build(CONFIG)["sheets"][0]["figures"][0]["shape"]
    roll = (2, 2, 2, 0, 0)
    points = oracle.best(shape, roll)
    webkit.open(Path("output/t-checker.html").resolve().as_uri())
    webkit.type("#p1_name", "Aino")
    webkit.type("#p2_name", "Eino")
    webkit.click("#start")
    for rod, count in enumerate(roll, 1):
        webkit.click(f"#p1_r1_card .die:nth-of-type({rod}) button", str(count))
    webkit.click("#p1_r1_card .choices button:nth-child(1)")
    webkit.click("#p1_r1_card .layers button:nth-child(1)")
    webkit.type("#p1_r1_claim", f"{points}\ue007")  # Enter
    assert "Oikein!" in webkit.text("#p1_r1_card")
    Path(screenshot("webkit-round")).write_bytes(webkit.screenshot())
    webkit.reload()
    assert webkit.text("#standings .chip strong") == str(points)
