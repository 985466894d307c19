"""Every screen fits a wall, a projector and a laptop, and can be used without sight."""

import json

from playwright.sync_api import expect

from tests.support.browsing import assert_accessible, screenshot
from tests.support.measure import DATA
from tests.support.whiteboard_page import WALLS

LESSON = """
language: fi
rounds: 1
pupils: [{name: Aino Esimerkki, level: hard}]
materials:
  - {kind: worksheet, grade: 2, per: pupil, tasks: [cover, area]}
"""
_STORE = """drafts => new Promise(resolve => {
    indexedDB.open("rodprint-drafts").onsuccess = ({target}) => {
        const writing = target.result.transaction("drafts", "readwrite");
        for (const draft of drafts) writing.objectStore("drafts").put(draft);
        writing.oncomplete = () => resolve();
    };
})"""


def look(room, name):
    for size, (width, height) in WALLS.items():
        room.page.set_viewport_size({"width": width, "height": height})
        room.page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        screenshot(room.page, f"whiteboard-{name}-{size}")
        assert room.clipped() == [], (name, size)
    assert_accessible(room.page)


def step(room, selector, name):
    room.press(selector)
    room.reach(name)
    look(room, name)


def test_a_lessons_screens_in_its_own_language(room):
    page = room.page
    room.bring(LESSON, "#play-packing", "setup")
    look(room, "setup")
    page.tap("#teams-1")
    step(room, "#start", "roll")
    room.hears("Joukkue 1, heitä nopat!")
    step(room, "#enter", "enter")
    room.press("#undo")
    room.enter(6, 5, 5, 4, 3)
    room.reach("pick")
    look(room, "pick")
    room.press(".wb-figure:last-child")
    step(room, "#layer", "pack")
    for name in "count", "score":
        step(room, "#next", name)
    step(room, "#show-best", "best")
    step(room, "#next", "over")
    step(room, "#rules", "rule")

    room.press("#leave")
    page.wait_for_selector("#play-capture")
    look(room, "menu")
    room.press("#play-capture")
    room.reach("setup")
    look(room, "ways")
    room.press("#start")
    room.reach("roll")
    step(room, "#next", "draw")

    room.press("#leave")
    step(room, ".wb-sheets a", "task")
    assert "Aino" not in page.inner_html(".whiteboard") and "vaikea" not in page.inner_text("body")
    # One rod waits at a time, so that the answer cannot be counted.
    assert page.locator(".loose:visible").count() == 1
    room.page.locator(".loose:visible").press("Enter")
    expect(page.locator(".laid")).to_have_count(1)
    step(room, "#next", "answer")
    assert "sauva" in page.get_attribute("#slide", "alt")
    room.press("#next")
    room.reach("task")
    room.reload("task")
    assert page.input_value("#task") == "1"


def test_stored_games_go_on(room):
    room.page.goto(room.address)
    room.press("#whiteboard")
    room.page.wait_for_selector("#play-packing")
    room.page.evaluate(_STORE, json.loads((DATA / "format-2-whiteboard/games.json").read_text(encoding="utf-8")))
    room.page.reload()
    room.open("play/packing", "pack")
    assert (room.totals(), room.team(), room.roll(), len(room.placements())) == ([-6, 0], 1, (2, 1, 1, 1, 1), 1)
    room.press("#hint")
    room.page.wait_for_selector("#hinted")
    room.open("play/capture", "draw")
    room.press("#next")
    room.reach("roll")
    assert room.totals() == [7, 3]


def test_all_of_a_topics_sheets_show_in_the_menu(room):
    room.page.goto(f"{room.address}#fractions-and-decimals")
    room.page.wait_for_selector("#preview img")
    room.press("#whiteboard")
    expect(room.page.locator(".wb-sheets a")).to_have_count(7)
    for width, height in WALLS.values():
        room.page.set_viewport_size({"width": width, "height": height})
        expect(room.page.locator(".wb-sheets a").last).to_be_in_viewport(ratio=0.99)
