"""The checkers on a small screen, on paper, by keyboard, and to a program."""

from pathlib import Path

import pytest

from tests.support.browsing import not_installed
from tests.support.checker_browsing import screenshot
from tests.support.measure import ROOT
from tests.support.pdf_engine import round_fields

from .lesson import LONG_NAMES
from .playing import DRAWN_RODS, SET_FIELDS, answer, card, in_sight, press, printed_pages, seen, sit

pytestmark = pytest.mark.xdist_group("browsers")

BROKEN_WORDS = r"""() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode;
        if (!node.parentElement.checkVisibility({visibilityProperty: true})) continue;
        if (node.parentElement.closest('.unseen-label, .offstage')) continue;
        for (const word of node.data.matchAll(/[\p{L}\d\u00ad]+/gu)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const boxes = [...range.getClientRects()];
            const lines = new Set(boxes.map(box => Math.round(box.top)));
            if (lines.size > 1 || boxes.some(box => box.right > innerWidth)) broken.push(word[0]);
        }
    }
    return broken;
}"""
CONTROLS = """[...document.querySelectorAll('input, select, textarea, button, summary')]
    .filter(each => each.checkVisibility() && !each.closest('.offstage'))
    .map(each => [
        Math.min(each.offsetWidth, each.offsetHeight), each.ariaLabel || (each.labels?.[0] ?? each).textContent,
    ])"""


def test_a_program_fills_the_fields_player_by_player_and_one_turn_stays_in_sight(tablet):
    page = tablet("packing")
    for player in 1, 2:
        page.fill(f"#p{player}_name", f"Name {player}")
        page.fill(f"#p{player}_board", "1")
        page.click(f"#p{player}_r1_white")
        for name, text in round_fields(player, 1, (2, 2, 2, 0, 0), "A", 1, 0).items():
            page.fill(f"#{name}", text)
        for name, text in round_fields(player, 3, (4, 1, 1, 0, 1), "B", 1, 5).items():
            page.fill(f"#{name}", text)
        assert card(page).get_attribute("id") == f"p{player}_r3_card" and "10" not in seen(page)
        assert [page.inner_text(f"#p{player}_{name}") for name in ("r1_points", "total")] == ["22", "12"]
    page.click("#p1_r3_best_button")
    assert page.evaluate(DRAWN_RODS, "#p1_r3_best")
    page.reload()
    page.fill("#p2_name", "Eino")
    page.fill("#notes", "Good game")
    assert page.inner_text("#winner") == "In the lead: Name 1, Eino"

    page = tablet("capture")
    for number in 2, 1:
        page.select_option(f"#g{number}_mode", "1c")
        page.fill(f"#g{number}_sheet", "2")
        page.fill(f"#p1_g{number}_throws", "7 8 6 5")
        page.fill(f"#p2_g{number}_throws", "3 4 2")
    assert [page.inner_text(f"#{name}") for name in ("p2_g2_free", "p1_total")] == ["11", "2"]
    assert "Player 1 wins" in page.inner_text("#g2_verdict") and not in_sight(page, "#g2_mode")


def test_tab_and_screen_readers_pass_over_the_turns_that_are_out_of_sight(tablet):
    page = tablet("packing")
    sit(page, "Aino", "Eino")
    assert page.get_by_role("textbox").count() == 8  # five dice, the figure, the layers and the points
    for _ in range(40):
        page.keyboard.press("Tab")
    assert card(page).get_attribute("id") == "p1_r1_card"
    assert not any(in_sight(page, f"#{name}") for name in ("p1_name", "p1_r1_left", "p2_r1_white", "notes"))


def test_the_longest_game_prints_on_one_page(tablet, build):
    names = {f"p{n}_name": f"{LONG_NAMES[0]} {n}" for n in range(1, 9)}
    for players, rounds in (8, 12), (4, 4):
        build(f"rounds: {rounds}\nmaterials: [{{kind: score-sheet, players: {players}}}]")
        page = tablet(Path("output/t-checker.html"))
        typed = dict(list(names.items())[:players]) | {"notes": "word " * 40}
        for player in range(1, players + 1):
            for turn in range(1, rounds + 1):
                typed |= round_fields(player, turn, (6, 5, 5, 4, 3), 9, 2, "", -100)
        page.evaluate(SET_FIELDS, typed)
        assert len(printed_pages(page)) == 1


def assert_usable(page, name):
    page.screenshot(path=screenshot(f"{name}-{page.viewport_size['width']}"), full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(BROKEN_WORDS) == []
    assert [each for each in page.evaluate(CONTROLS) if each[0] < 44 or not each[1]] == []
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if page.viewport_size["width"] > 320:
        if not axe.exists():
            not_installed("axe-core (npm ci)")
        page.evaluate(axe.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run().then(report => report.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


@pytest.mark.parametrize("width", [320, 1024])
def test_every_view_is_whole_on_a_phone_and_a_tablet(tablet, width):
    page = tablet("packing", "language: fi")
    page.set_viewport_size({"width": width, "height": 700})
    for name in "Aino", "Onni 1", *LONG_NAMES:
        page.locator("#class").get_by_role("button", name=name).tap()
    assert_usable(page, "seats")
    page.tap("#start")
    answer(page, (6, 5, 1, 1, 1), "D", 1, [5, 4, 3], 3)
    page.tap("#p1_r1_best_button")
    assert_usable(page, "round")
    assert page.locator("#standings span").all_inner_texts()[2:] == LONG_NAMES
    page.tap("#show-results")
    assert_usable(page, "results")

    page = tablet("capture", "language: fi")
    page.set_viewport_size({"width": width, "height": 700})
    sit(page, *LONG_NAMES)
    page.select_option("#g1_mode", "3b")
    press(page, "g1_buttons", *[2] * 90)
    assert_usable(page, "capture")
    assert page.evaluate("p1_g1_throws.scrollHeight <= p1_g1_throws.clientHeight")
