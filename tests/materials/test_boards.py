"""Dealing that stays as it was released, boards' ids, and the pages of a board and a design sheet."""

import json
import re
from itertools import combinations
from math import hypot
from pathlib import Path

import pytest

from generator.materials.board.dealing import listed
from generator.materials.deals import Deals
from generator.pipeline.job import Job
from generator.text.languages import language_codes, phrases_for
from tests.support.measure import DATA, assert_good_pages, bounds, labels, loops, overlap, size, texts, with_class
from tests.support.summaries import shapes_of

RELEASED = json.loads((DATA / "format-1-boards/generated.json").read_text())
WITH_AREAS = json.loads((DATA / "format-1-boards/show-area.json").read_text(encoding="utf-8"))
SETS = "animals, buildings, letters, shapes, vehicles, winter"
OWN = "pupils: [{}]\nmaterials: [{{kind: board, generate: 4, areas: 8-14, per: pupil}}]"


def svgs():
    return sorted(Path("output").rglob("*.svg"))


def edges(element):
    """Each straight piece of an outline as a box with no thickness."""
    pieces = (zip(loop, loop[1:] + loop[:1], strict=True) for loop in loops(element))
    return [(*map(min, a, b), *map(max, a, b)) for piece in pieces for a, b in piece]


def apart(one, other):
    return min(
        hypot(max(0, a[0] - b[2], b[0] - a[2]), max(0, a[1] - b[3], b[1] - a[3]))
        for a in edges(one)
        for b in edges(other)
    )


def least_gap(svg, box_height):
    """Checks that every figure has its own box, and returns the least gap between two figures."""
    figures, boxes = with_class(svg, "figure"), with_class(svg, "blank")
    assert len(boxes) == len(figures)
    assert all(size(box)[1] == box_height for box in boxes)
    assert all(apart(box, figure) > 1.9 for box in boxes for figure in figures)
    assert not any(overlap(bounds(a), bounds(b)) for group in (boxes, figures) for a, b in combinations(group, 2))
    return min(apart(a, b) for a, b in combinations(figures, 2))


@pytest.mark.parametrize("case", RELEASED, ids=range(len(RELEASED)))
def test_released_boards_are_dealt_to_any_reader_on_one_page(build, case):
    """The stored boards were made by the release, on several papers and with areas shown in both languages."""
    pupils = "[{name: Aino, language: en}, {name: Eino, language: fi}, Aino]"
    config = case["config"].replace("[Aino, Eino, Aino]", pupils)
    built = build(f"support: [large, capitals]\n{config}")
    assert shapes_of(built) == case["boards"]
    assert [len(sheet["pages"]) for sheet in built["sheets"]] == [1, 1, 1]


@pytest.mark.parametrize("case", WITH_AREAS["cases"], ids=["en", "fi", "sv", "uk", "own-wording"])
def test_crowded_boards_with_areas_stay_as_released_when_a_translation_changes(build, write, monkeypatch, case):
    """On this paper the room for the word "area" decides: the release dealt three different boards for these."""
    write("own.yaml", WITH_AREAS["own.yaml"])
    assert shapes_of(build(case["config"])) == case["boards"]
    for code in language_codes():
        monkeypatch.setitem(phrases_for(code, "wording", "board.area"), "board.area", "A = {n}")
    built = build(case["config"])
    assert shapes_of(built) == case["boards"]
    assert ("A = " in texts("output/t.pdf")[0]) == ("own.yaml" not in case["config"])


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("keys", "box"), [("language: en", 10), ("language: fi\nsupport: [large, capitals]", 12)])
def test_a_shipped_set_has_a_box_for_each_figure_and_room_for_a_finger(build, paper, keys, box):
    build(f"paper: {paper}\n{keys}\nmaterials: [{{kind: board, set: [{SETS}], copies: 6}}]", formats="svg")
    assert len(svgs()) == 6
    assert min(least_gap(svg, box) for svg in svgs()) >= 7.99


def test_full_generated_boards_keep_their_boxes(build):
    build("grade: 1\nmaterials: [{kind: board, generate: 10, copies: 4}]", formats="pdf,svg")
    assert len(svgs()) == 4
    assert min(least_gap(svg, 12) for svg in svgs()) >= 2.99
    assert_good_pages("output/t.pdf")


def test_a_board_that_fills_its_page_stays_on_it_and_takes_points_inside(build):
    figures = ", ".join(["/".join(["X" * 9] * 4 + ["X" * 9] * (n // 2 % 2)) for n in range(8)])
    built = build(f"support: large\npaper: 206 x 267 mm\nmaterials: [{{kind: board, figures: [{figures}]}}]")
    assert built["sheets"][0]["pages"] == [1]
    assert "Write your points inside the figure." in texts("output/t.pdf")[0]
    assert_good_pages("output/t.pdf")


def test_too_many_figures_go_on_to_the_next_page_with_their_boxes(build):
    figures = ", ".join(["/".join(["X" * 8] * 6)] * 8)
    build(f"materials: [{{kind: board, figures: [{figures}]}}]", formats="svg")
    assert [len(with_class(svg, "figure")) for svg in svgs()] == [4, 4]
    assert min(least_gap(svg, 10) for svg in svgs()) >= 10


def test_an_id_follows_the_figures_and_finds_its_sheet(build):
    config = "materials: [{{kind: board, set: {}}}]"
    ids = [build(config.format(name))["sheets"][0]["id"] for name in ("animals", "shapes")]
    assert ids[0] != ids[1]
    assert ids[1] in texts("output/t.pdf")[0]
    assert build("title: Week 2\nlanguage: fi\n" + config.format("shapes"))["sheets"][0]["id"] == ids[1]
    assert [sheet["id"] for sheet in build(config.format("shapes"), "--only", ids[1])["sheets"]] == ids[1:]


def test_a_newcomer_changes_nothing_on_the_others_own_boards(build):
    build(OWN.format("Aino, Eino"))
    before = texts("output/t.pdf")
    built = build(OWN.format("Uusi, Aino, Eino"))
    assert texts("output/t.pdf")[1:] == before
    assert "My board" in before[0] and not re.search(r"Board \d", before[0])
    assert [sheet["number"] for sheet in built["sheets"]] == [1, 2, 3]


def test_the_list_of_boards_has_what_the_pages_print(build):
    config = OWN.format("Aino, Eino").replace("}]", "}, {kind: board, set: animals, per: pair}]")
    sheets = build(config)["sheets"]
    boards = listed(Job.of_text(config, {}, "t").lesson())
    assert [(board.number, board.number_printed) for board in boards] == [(1, False), (2, False), (3, True)]
    assert [board.handouts[0].id for board in boards] == [sheet["id"] for sheet in sheets]
    assert [board.handouts[0].names for board in boards] == [("Aino",), ("Eino",), ("Aino", "Eino")]


def test_only_an_edit_that_matters_makes_the_teacher_wait_for_boards():
    deals = Deals()

    def waits(keys):
        shown = []
        job = Job.of_text(f"{keys}\n{OWN.format('Aino, Eino')}", {}, "t", deals=deals)
        job.progress = lambda stage, done, total: shown.append(stage)
        listed(job.lesson())
        return "boards" in shown

    assert waits("title: A")
    assert not waits("title: B\nlanguage: fi\nsupport: large\ntheme: ink-saving")
    assert waits("seed: 2")


@pytest.mark.parametrize("paper", ["A4", "Letter", "A5"])
def test_the_design_frame_is_true_size_and_any_figure_in_it_fits_a_board(build, paper):
    built = build(f"paper: {paper}\nmaterials: [design-sheet]", formats="svg,pdf")
    assert built["sheets"][0]["pages"] == [1]
    assert {size(frame) for frame in with_class(svgs()[0], "frame")} == {(80, 70)}
    assert "Use 12–36 squares." in labels(svgs()[0])
    assert_good_pages("output/t.pdf")
    build(f"paper: {paper}\nrounds: 1\nmaterials: [{{kind: board, figures: [{'/'.join(['X' * 8] * 7)}]}}]")


def test_the_design_frame_follows_the_dice(build):
    build("scoring: beginner\npacking-dice: {3: none, 4: none, 5: none}\nmaterials: [design-sheet]", formats="svg")
    assert "Use 5–11 squares." in labels(svgs()[0])
    assert size(with_class(svgs()[0], "frame")[0]) == (60, 50)


@pytest.mark.parametrize(("keys", "code"), [("columns: 19", "too-big"), ("columns: 4, rows: 4", "too-small")])
def test_a_design_frame_that_cannot_serve_is_refused(refuse, keys, code):
    [error] = refuse(f"materials:\n- {{kind: design-sheet, {keys}}}")
    assert (error["code"], error["line"]) == (f"design-frame-{code}", 2)
