import re
from itertools import combinations
from xml.etree import ElementTree

import measure
import pytest
from measure import bounds, labels, size, texts, with_class

OWN_DICE = "dice: [{faces: 1 1 2 2 3 3}, {faces: 0 2 4 6 8 10}]"


@pytest.mark.parametrize(
    ("keys", "expected", "games"),
    [
        ("", (100, 100), 1),
        ("columns: 17, rows: 9, mode: overshoot", (170, 90), 1),
        ("columns: 20, rows: 20, cell: 5mm", (100, 100), 1),
        ("columns: 6, rows: 5, per-page: 2", (60, 50), 2),
        ("columns: 6, rows: 4, per-page: 4, cell: 7", (42, 28), 4),
    ],
)
def test_two_equal_areas_meet_at_the_centre_line(build, keys, expected, games):
    assert not build(f"materials: [{{kind: capture-sheet, {keys}}}]", formats="svg")["warnings"]
    areas = with_class("output/t-001.svg", "area")
    assert [size(area) for area in areas] == [expected] * 2 * games
    assert not any(measure.overlap(bounds(a), bounds(b)) for a, b in combinations(areas, 2))
    for near, far in zip(map(bounds, areas[::2]), map(bounds, areas[1::2]), strict=True):
        assert near[:2] == pytest.approx((far[0], far[3]), abs=0.01)


def test_each_player_reads_their_own_side(build):
    build("pupils: [Aino, Eino]\nmaterials: [{kind: capture-sheet, mode: overshoot, per: pair}]", formats="svg")
    centre = bounds(with_class("output/t-001.svg", "area")[0])[1]
    seen = {}
    for element in ElementTree.parse("output/t-001.svg").iter():
        if place := re.match(r"translate\(\S+ (\S+)\)( rotate\(180\))?", element.get("transform", "")):
            seen.setdefault(element.get("aria-label"), set()).add((float(place[1]) < centre, bool(place[2])))
    assert (seen["Aino"], seen["Eino"]) == ({(False, False)}, {(True, True)})
    assert all(
        seen[text] == {(False, False), (True, True)}
        for text in ("↑ home row", "Throw", "Free", "100", "2a Over the line")
    )


def test_with_no_mode_there_are_boxes_to_tick_and_rules_for_all(build):
    build("materials: [capture-sheet, {kind: rules, game: capture}]")
    assert all(code in page for page in texts("output/t.pdf") for code in ("1a", "1b", "1c", "2a", "2b", "3a", "3b"))
    assert "With 5 cells free, a 4 strands you" in texts("output/t.pdf")[1]


def test_the_sheets_mode_and_dice_reach_the_rules_and_the_nets(build):
    build(
        f"materials: [{{kind: capture-sheet, mode: 1a, {OWN_DICE}}}, "
        "{kind: rules, game: capture}, {kind: dice, dice: capture}]",
        formats="pdf,svg",
    )
    sheet, rules, _ = texts("output/t.pdf")
    assert "1a Exact throw" in sheet and "1a Exact throw" in rules and "Territory" not in rules
    assert "(0, 2, 4, 6, 8, 10)" in rules and "strands you: no throw" not in rules
    assert len(with_class("output/t-003.svg", "cut")) == 2 and "10" in labels("output/t-003.svg")


def test_an_area_that_the_dice_cannot_fill_is_refused_with_one_that_works(build, refuse):
    config = "materials:\n- kind: capture-sheet\n  columns: {}\n  rows: {}\n  dice: [2 2 2 4 4 4, 2 2 4 4 6 6]\n"
    [error] = refuse(config.format(7, 5))
    columns, rows = map(int, re.findall(r": (\d+)", error["fix"]))
    assert (error["code"], error["line"], columns * rows % 2, abs(columns - 7) + abs(rows - 5)) == (
        "cannot-fill",
        3,
        0,
        1,
    )
    assert build(config.format(columns, rows)) and build(config.format(7, 5) + "  mode: overshoot")


def test_a_given_cell_is_never_shrunk(build, refuse):
    [error] = refuse("materials: [{kind: capture-sheet, columns: 15, rows: 15, cell: 10mm}]")
    assert not build(
        f"materials: [{{kind: capture-sheet, columns: 15, rows: 15, {re.search('cell: .*mm', error['fix'])[0]}}}]"
    )["warnings"]
    assert build("materials: [{kind: capture-sheet, columns: 15, rows: 15}]")["warnings"][0]["code"] == "cell-chosen"


def test_the_analysis_page_has_the_odds_and_both_charts(run, write):
    run("analyze", write("t.yaml", "materials: [{kind: capture-sheet, mode: overshoot}]"), "-o", "odds.pdf")
    [page] = texts("odds.pdf")
    assert all(part in page for part in ("The starter wins 60.6 %", "27.5 turns", "each sum comes", "this many turns"))
