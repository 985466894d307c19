"""The checkers in real browsers. Screenshots go to the folder in SCREENSHOTS, if that is set."""

import os
import random
import shutil
import socket
import time
from pathlib import Path

import oracle
import pypdf
import pytest
from measure import MM
from pdf_engine import round_fields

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
RACE_SHOWN = {"p1_g1_free": "0", "p2_g1_free": "11", "p1_total": "1", "g1_verdict": "Aino täytti alueensa ja voitti"}
FORMS = pytest.mark.parametrize(
    ("file", "typed", "shown"),
    [("t-checker", TYPED, SHOWN), ("t-checker-2", RACE, RACE_SHOWN)],
    ids=["packing", "capture"],
)
DRAWN_RODS = """id => [...document.querySelectorAll(id + ' svg')].flatMap((svg, layer) =>
    [...svg.querySelectorAll('.rod')].map(rod => {
        const [column, row, w, h] = ['x', 'y', 'width', 'height'].map(name => Math.round(rod.getAttribute(name)));
        return {layer: layer + 1, row, column, length: w * h, direction: h > 1 ? 'down' : 'across'};
    }))"""
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def screenshot(name):
    return str(Path(os.environ.get("SCREENSHOTS", ".")) / f"{name}.png")


def eventually(read, expected):
    for _ in range(100):
        if read() == expected:
            return
        time.sleep(0.2)
    assert read() == expected


@pytest.fixture
def chromium(missing):
    path = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def firefox(missing):
    path = shutil.which("firefox-esr") or missing("Firefox ESR")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    offline = {
        "network.dns.disabled": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }
    browser = Marionette(
        bin=path, port=port, headless=True, gecko_log="gecko.log", prefs={"pdfjs.disabled": False, **offline}
    )
    browser.start_session()
    browser.set_window_rect(width=1100, height=1500)
    yield browser
    browser.quit(in_app=False, clean=True)
    browser.cleanup()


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
    eventually(
        lambda: any(frame.url.startswith("chrome-extension") for frame in page.wait_for_timeout(100) or page.frames),
        True,
    )
    viewer = next(frame for frame in page.frames if frame.url.startswith("chrome-extension"))
    eventually(lambda: viewer.evaluate("document.querySelector('pdf-viewer')?.loadState_"), "success")
    page.wait_for_timeout(1000)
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
    for name, text in (typed | {"notes": "."}).items():
        left, bottom, right, top = map(float, boxes[name])
        page.mouse.click(
            sheet["x"] + scale * (left + right) / 2,
            sheet["top"] + sheet["y"] + scale * (297 * MM - (top + bottom) / 2),
            delay=30,
        )
        page.keyboard.type(text, delay=15)
    page.wait_for_timeout(500)
    page.screenshot(path=screenshot(f"chromium-{file}"))
    saved = viewer.evaluate(
        "async () => [...new Uint8Array((await "
        "document.querySelector('pdf-viewer').currentController.save('EDITED')).dataToSave)]"
    )
    Path("saved.pdf").write_bytes(bytes(saved))
    fields = pypdf.PdfReader("saved.pdf").get_fields()
    assert {name: fields[name].get("/V") for name in shown} == shown
    assert run("score", "saved.pdf", "--json", status=None).json["winners"] == ["Aino"]


@pytest.fixture(params=[(375, 740), (1280, 900)], ids=["phone", "desktop"])
def screen(request, chromium, build):
    """Opens an HTML checker. Any script error, or any request but for the file itself, fails the test."""
    width, height = request.param
    page, trouble = chromium.new_page(viewport={"width": width, "height": height}, has_touch=True), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda sent: sent.url.endswith(".html") or trouble.append(sent.url))
    page.boards = [[figure["shape"] for figure in sheet["figures"]] for sheet in build(CONFIG)["sheets"][:2]]
    yield page
    assert not trouble
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    controls = page.evaluate(
        """[...document.querySelectorAll('input, select, textarea, button, a')]
            .filter(each => each.offsetParent)
            .map(each => [Math.min(each.offsetWidth, each.offsetHeight), (each.labels?.[0] ?? each).textContent])"""
    )
    assert controls and all(side >= 44 and label for side, label in controls)


def test_a_whole_packing_game_on_the_web_page(screen):
    screen.goto(Path("output/t-checker.html").resolve().as_uri())
    assert not screen.is_visible("#notice")
    rng, totals = random.Random(4), [0, 0]
    for player, name in enumerate(["<b>Aino</b>", "Eino"], 1):
        screen.fill(f"#p{player}_name", name)
        screen.fill(f"#p{player}_board", str(player))
        for turn, shape in enumerate(screen.boards[player - 1][:4], 1):
            prefix, area = f"#p{player}_r{turn}", shape.count("X")
            roll = oracle.tight_throw(rng, area)
            screen.tap(f"{prefix}_white")
            for count in roll:
                screen.keyboard.type(str(count))
                screen.keyboard.press("Tab")
            screen.locator(f"fieldset:has({prefix}_white) .choices button").nth(turn - 1).tap()
            assert screen.input_value(f"{prefix}_figure") == "ABCD"[turn - 1]
            assert not screen.is_visible(f"{prefix}_best_button")
            left = {layers: oracle.volume(roll) - max(oracle.placeable(shape, roll, layers)) for layers in (1, 2)}
            layers = max(left, key=lambda layers: oracle.points(area, roll, layers, left[layers]))
            screen.fill(f"{prefix}_layers", str(layers))
            screen.fill(f"{prefix}_left", str(left[layers]))
            totals[player - 1] += oracle.best(shape, roll)
            assert screen.inner_text(f"{prefix}_points") == str(oracle.best(shape, roll))

            screen.tap(f"{prefix}_best_button")
            drawn = screen.evaluate(DRAWN_RODS, f"{prefix}_best")
            assert oracle.placed_volume(shape, roll, drawn, layers) == oracle.volume(roll) - left[layers]
    screen.screenshot(path=screenshot(f"packing-{screen.viewport_size['width']}"), full_page=True)
    screen.reload()
    assert [screen.inner_text(f"#p{player}_total") for player in (1, 2)] == list(map(str, totals))
    assert screen.inner_text("#winner") == f"Voittaja on {'<b>Aino</b>' if totals[0] > totals[1] else 'Eino'}"
    assert not screen.locator("b").count()
    screen.on("dialog", lambda dialog: dialog.accept())
    screen.tap("#new-game")
    assert screen.inner_text("#p1_total") == screen.input_value("#p1_r1_white") == ""


def test_whole_capture_games_on_the_web_page(screen):
    screen.goto(Path("output/t-checker-2.html").resolve().as_uri())
    screen.fill("#p1_name", "Aino")
    screen.select_option("#g1_mode", "1c")
    for pressed in "7", "3", "8", "12", "Peru", "4", "6", "2", "5":
        screen.locator("#g1_buttons").get_by_role("button", name=pressed, exact=True).tap()
    screen.select_option("#g2_mode", "3a")
    for name, text in {
        "p1_g2_throws": "12 9 8x",
        "p2_g2_throws": "10 7 5x",
        "p1_g2_cells": "21",
        "p2_g2_cells": "18",
    }.items():
        screen.fill(f"#{name}", text)
    assert screen.inner_text("#g2_verdict") == "Pelaaja 2: heitoista tulee yhteensä 17 ruutua"
    screen.screenshot(path=screenshot(f"capture-{screen.viewport_size['width']}"), full_page=True)
    screen.fill("#p2_g2_cells", "17")
    screen.reload()
    assert {name: screen.inner_text(f"#{name}") for name in RACE_SHOWN} == RACE_SHOWN | {"p1_total": "2"}
    assert screen.inner_text("#winner") == "Voittaja on Aino"
