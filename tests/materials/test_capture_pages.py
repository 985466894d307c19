import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pymupdf
import pytest

from tests.support import measure, reading
from tests.support.measure import bounds, labels, size, texts, with_class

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
        for text in ("↑ home row", "Roll", "Free", "100", "2a Over the line")
    )


def test_with_no_mode_there_are_boxes_to_tick_and_rules_for_all(build):
    build("materials: [capture-sheet, {kind: rules, game: capture}]", formats="pdf,svg")
    assert all(code in page for page in texts("output/t.pdf") for code in ("1a", "1b", "1c", "2a", "2b", "3a", "3b"))
    assert len(with_class("output/t-001.svg", "tick")) == 2 * 7


def test_the_youngest_choose_among_the_three_ways_without_their_variants(build):
    build("grade: 1\nmaterials: [capture-sheet, {kind: rules, game: capture}]")
    for page in texts("output/t.pdf"):
        assert re.findall(r"\b[123][abc]\b", page)[:3] == ["1a", "2a", "3a"] and "1c" not in page


def log_boxes(pdf):
    """The height of each box of the logs, from the lines that cross the tables."""
    heights = []
    for drawing in pymupdf.open(pdf)[0].get_drawings():
        ends = [(item[1] / measure.MM, item[2] / measure.MM) for item in drawing["items"] if item[0] == "l"]
        across = sorted(start.y for start, end in ends if start.y == end.y and 7 < abs(start.x - end.x) < 30)
        if len(across) > 3 and all(abs(start.x - end.x) < 30 for start, end in ends) and drawing["rect"].height > 80:
            # The lines lie between the heading and the boxes, so there are as many boxes as lines.
            heights += [round(min(np.diff(across)), 1)] * len(across)
    return heights


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("games", "grade", "height"), [(1, 3, 10), (2, 3, 10), (4, 3, 10), (1, 1, 12), (2, 1, 12)])
def test_each_player_of_the_usual_grid_can_log_a_whole_game(build, paper, games, grade, height):
    build(f"grade: {grade}\nmaterials: [{{kind: capture-sheet, per-page: {games}}}]", "--paper", paper)
    boxes = log_boxes("output/t.pdf")
    assert set(boxes) == {height}
    assert len(boxes) / (2 * games) >= 18
    assert not reading.faults(*reading.pages(Path("output/t.pdf").read_bytes()))


@pytest.mark.parametrize(
    ("names", "games", "sides"),
    [
        ("Aino, Eino, Leo, Mia", 1, ["Aino, Eino", "Leo, Mia"]),
        ("Aino, Eino, Leo", 1, ["Aino, Eino", "Leo"]),
        ("Aino, Eino, Leo, Mia", 2, ["Aino", "Eino", "Leo", "Mia"]),
        ("Aino, Eino, Leo, Mia", 4, ["Aino", "Eino", "Leo", "Mia"] * 2),
        ("Aino, Eino", 2, ["Aino", "Eino"] * 2),
    ],
)
def test_a_group_keeps_all_its_names(run, names, games, sides):
    run("make", "capture-sheet", "--per", "group", "--pupils", names, "--per-page", games, "-f", "svg")
    shown = labels("output/capture-sheet-001.svg")
    assert [label for label in shown if label.split(",")[0] in names.split(", ")] == sides


@pytest.mark.parametrize(
    ("paper", "keys"),
    [
        # Each cell is the largest that the first release could fit.
        ("Letter", "mode: 2a, columns: 3, rows: 2, per-page: 1, cell: 43"),
        ("A4", "columns: 25, rows: 1, per-page: 2, cell: 7"),
        ("A4", "mode: 2b, columns: 17, rows: 6, per-page: 1, cell: 11.5"),
        ("Letter", "mode: 2a, columns: 40, rows: 6, per-page: 1, cell: 6"),
        ("A4", "mode: 2a, columns: 5, rows: 10, per-page: 2, cell: 7"),
        ("Letter", "columns: 8, rows: 3, per-page: 2, cell: 14.5"),
        ("A4", "columns: 40, rows: 1, per-page: 1, cell: 6.5"),
        ("A4", "mode: 2b, columns: 12, rows: 9, per-page: 1, cell: 10"),
    ],
)
def test_a_cell_that_fitted_once_still_fits(build, paper, keys):
    [sheet] = build(f"materials: [{{kind: capture-sheet, {keys}}}]", "--paper", paper)["sheets"]
    assert sheet["cell"] == float(keys.rpartition(" ")[2])
    assert not reading.faults(*reading.pages(Path("output/t.pdf").read_bytes()))


def test_the_sheets_mode_and_dice_reach_the_rules_and_the_nets(build):
    build(
        f"materials: [{{kind: capture-sheet, mode: 1a, {OWN_DICE}}}, "
        "{kind: rules, game: capture}, {kind: dice, dice: capture}]",
        formats="pdf,svg",
    )
    sheet, rules, _ = texts("output/t.pdf")
    assert "1a Exact hit" in sheet and "1a Exact hit" in rules and "Territory" not in rules
    assert "(0, 2, 4, 6, 8, 10)" in rules and "dead end" not in rules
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
    assert all(part in page for part in ("The starter wins 60.6%", "27.5 turns", "each sum comes", "this many turns"))
