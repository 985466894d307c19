"""Tasks of figures, rods and dice as a teacher gives them: beyond what is dealt, or impossible."""

import json
from itertools import product

import numpy as np
import pymupdf
import pytest

from generator.geometry.polyomino import Shape
from generator.tasks.dealing import Order, deal
from generator.tasks.entries import plain_entry
from generator.tasks.source import Conditions
from tests.support.dealing import LEVELS, dealt, tasks, typed
from tests.support.measure import MM, assert_good_pages, size, texts, with_class
from tests.support.summaries import tasks_of
from tests.support.task_oracle import Rules, oracle_of, perimeter

RING = "XXXXXX/XX..XX/XX..XX/XXXXXX"
PLUS = "..XX../..XX../XXXXXX/XXXXXX/..XX../..XX.."
BEYOND_THE_DEALT = [
    {"type": "perimeter", "shape": RING},
    {"type": "cover", "shape": "XXXX/XXXX/XX..", "length": 2},
    {"type": "cover", "shape": "XXX/X.."},
    {"type": "cover", "shape": "XXXXXXX/XXXXXXX", "length": 7},
    {"type": "compare", "shapes": ["XX", "XXX"]},
    {"type": "compare", "shapes": ["X", "XX", "XXX/X..", "XXX"]},
    {"type": "measure", "shape": PLUS},
    {"type": "measure", "shape": RING},
    {"type": "measure", "shape": "XXXX/X.../XX.."},
    {"type": "draw", "area": 1},
    {"type": "draw", "area": 40, "perimeter": 26},
    {"type": "draw", "perimeter": 30},
    {"type": "draw", "model": "XXX"},
    {"type": "trains", "whole": 6, "lengths": [2, 1]},
    {"type": "trains", "whole": 20, "lengths": [3, 4, 5]},
    {"type": "trains", "lengths": [9, 10]},
    {"type": "trains", "whole": 2},
    {"type": "winning-throws", "free": 1, "mode": "exact-lose"},
    {"type": "winning-throws", "free": 9, "room": 7},
    {"type": "tally", "dice": [[0, 1, 2], [1, 1, 5, 5]]},
    {"type": "volume", "roll": [0, 12, 0, 0, 7]},
    {"type": "pack", "roll": [0, 9, 0, 0, 0]},
    {"type": "pack", "roll": [1, 0, 0, 0, 0]},
    {"type": "pack", "shape": "XXXXX/XXXXX/XXXXX/XXXXX", "roll": [0, 0, 0, 0, 4]},
    {"type": "fits", "shape": "XXX/XXX", "roll": [0, 0, 0, 0, 6]},
    {"type": "fits", "roll": [9, 0, 0, 0, 0]},
    {"type": "fits", "shape": "X"},
    {"type": "score", "shape": "XXX/XXX", "roll": [0, 6, 0, 0, 0]},
    {"type": "score", "shape": "XXX/XXX", "roll": [1, 1, 0, 0, 0], "layers": 2},
    {"type": "score", "left": 15},
    {"type": "mistake", "shape": "XXX/XXX", "roll": [0, 3, 0, 0, 0], "claim": 99},
    {"type": "mistake", "mistake": "both-layers"},
    {"type": "mistake", "claim": 0},
    {"type": "choose", "shapes": ["XX/XX", "XXXX"], "roll": [0, 0, 0, 1, 0]},
    {"type": "choose", "roll": [0, 7, 0, 0, 0]},
    {"type": "blocks", "size": 4, "count": 5},
    {"type": "blocks", "size": 2},
    {"type": "legal", "throw": 2},
    {"type": "legal", "own": [], "throw": 5},
    {"type": "legal", "blocks": [[[0, 1], [0, 0]], [[3, 3], [5, 5]]]},
]
IMPOSSIBLE = [
    ("cover.not-covered", {"shape": "XXX/.X.", "length": 2}),
    ("compare.tie", {"shapes": ["XX/X.", "XXX", "X"]}),
    ("measure.too-many-sides", {"shape": "X.X.X.X.X/XXXXXXXXX"}),
    ("draw.model-differs", {"area": 5, "model": "XX/XX"}),
    ("draw.model-too-small", {"model": "XX"}),
    ("draw.odd-perimeter", {"perimeter": 13}),
    ("draw.no-such-figure", {"area": 10, "perimeter": 12}),
    ("draw.same-perimeter", {"model": "XXXX", "perimeter": 10}),
    ("trains.color-twice", {"lengths": [2, 2]}),
    ("trains.no-row", {"whole": 7, "lengths": [2, 4]}),
    ("trains.too-many-rows", {"whole": 20, "lengths": [1, 2, 3]}),
    ("winning-throws.room-unused", {"mode": "overshoot", "room": 2}),
    ("pack.too-large", {"roll": [0, 0, 0, 12, 12]}),
    ("pack.sizes-differ", {"shape": "XX/XX", "roll": [1, 1, 0, 0, 0]}),
    ("pack.no-solution", {"shape": "XX/XX", "roll": [1, 0, 1, 0, 0]}),
    ("score.cannot-leave", {"roll": [0, 3, 0, 0, 0], "left": 1}),
    ("score.no-such-packing", {"shape": "XX", "roll": [0, 5, 0, 0, 0], "left": 2}),
    ("score.too-few-rods", {"shape": "XX", "roll": [0, 1, 0, 0, 0], "layers": 2}),
    ("mistake.claim-is-right", {"shape": "XX", "roll": [0, 1, 0, 0, 0], "claim": 12}),
    ("mistake.no-such-mistake", {"shape": "XX", "roll": [0, 1, 0, 0, 0], "mistake": "added"}),
    ("choose.tie", {"shapes": ["XX/X.", "XXX"], "roll": [3, 0, 0, 0, 0]}),
    ("blocks.size-differs", {"dice": [2, 3], "size": 6}),
    ("blocks.no-such-size", {"dice": [0, 0]}),
    ("blocks.too-few-shapes", {"size": 3, "count": 3}),
    ("legal.not-exactly-one-allowed", {"throw": 2, "mode": "territory", "own": [], "blocks": [[[3, 3]], [[4, 4]]]}),
]


@pytest.mark.parametrize("grade", [2, 5])
def test_values_beyond_what_is_dealt_give_right_keys_and_sound_pages(build, grade):
    built = build(
        f"grade: {grade}\nmaterials: [{{kind: worksheet, versions: 1, tasks: {json.dumps(BEYOND_THE_DEALT)}}}]"
    )
    for entry, task in zip(BEYOND_THE_DEALT, tasks_of(built), strict=True):
        assert all(task[key] == value for key, value in entry.items() if key != "blocks")
        oracle_of(task["type"]).check(task, Rules())
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")


@pytest.mark.parametrize(("code", "values"), IMPOSSIBLE, ids=[code for code, _ in IMPOSSIBLE])
def test_values_that_cannot_be_are_refused_with_their_cause_and_line(refuse, code, values):
    entry = json.dumps({"type": code.split(".")[0]} | values)
    [error] = refuse(f"materials:\n  - kind: worksheet\n    tasks:\n      - area\n      - {entry}")
    assert (error["code"], error["line"]) == (f"task.{code}", 5)


def test_beginner_scoring_refuses_a_second_layer(refuse):
    [error] = refuse("scoring: beginner\nmaterials: [{kind: worksheet, tasks: [{type: score, layers: 2}]}]")
    assert error["code"] == "task.score.one-layer"


def test_a_rod_longer_than_the_games_covers_a_figure():
    assert typed({"type": "cover", "shape": "XXXXXXX/XXXXXXX"}, 2, "hard").facts()["length"] in (2, 7)
    assert typed({"type": "cover", "shape": "XXXXXXX/XXXXXXX", "length": 7}).facts()["answer"] == 2


def test_a_packing_need_not_be_the_fullest():
    assert typed({"type": "score", "shape": "XX/XX", "roll": [0, 2, 0, 0, 0], "left": 2}).facts()["answer"] == -4


@pytest.mark.parametrize("name", ["winning-throws", "blocks", "score"])
def test_a_task_is_the_same_without_the_fields_that_follow_from_the_others(name):
    for task in tasks(name, 5, "hard", 20):
        fewer = {key: value for key, value in task.items() if key not in ("room", "size", "left")}
        assert typed(fewer).facts() == task


def test_a_figure_is_found_for_every_area_and_perimeter_that_one_can_have():
    """The least perimeter is that of the best rectangle with room for the area."""
    for area in [*range(1, 14), 37]:
        least = min(2 * (rows + -(-area // rows)) for rows in range(1, area + 1))
        for wanted in range(least, 2 * area + 3, 2):
            answer = typed({"type": "draw", "area": area, "perimeter": wanted, "model": None}).facts()["answer"]
            assert (answer.count("X"), perimeter(answer)) == (area, wanted)


def test_hard_blocks_differ_in_perimeter_and_hard_drawing_makes_a_rectangle():
    for task in tasks("blocks", 4, "hard", 20):
        assert len(set(map(perimeter, task["answer"]))) == task["count"]
    for task in tasks("draw", 2, "hard", 20):
        assert "." in task["model"] and "." not in task["answer"]


@pytest.mark.parametrize(("grade", "level"), list(product([4, 5, 6], LEVELS)))
def test_the_labelled_sides_settle_the_figure_to_measure(grade, level):
    """Each label is the distance between two of the figure's lines. Together they must place every line."""
    for task in (each.task for each in dealt("measure", grade, level, 20)):
        for axis in 0, 1:
            lines = sorted({corner[axis] for corner in task.shape.outline[0]})
            spans = [sorted(end[axis] for end in side) for side in task.labelled]
            covers = [[low <= line < high for line in lines[:-1]] for low, high in spans]
            assert np.linalg.matrix_rank(np.array(covers, dtype=float)) == len(lines) - 1


@pytest.mark.parametrize("name", ["area", "perimeter", "compare", "pack", "fits", "score", "mistake", "choose"])
def test_a_figure_that_is_too_small_for_the_grade_is_used(name):
    shapes = ["XXX/XX.", "XXXXX/XXXXX/XXXX./XXX..", "XXXX../XXXXXX/.XXXXX/XXXXX.", "XXXXXX/XX..XX/XXXXXX/XX...."]
    conditions = Conditions(figures=tuple(map(Shape.of, shapes)))
    found = [deal(conditions, pupil, Order(plain_entry(name), "hard", 5)).facts() for pupil in range(100)]
    assert sum(shapes[0] in task.get("shapes", [task.get("shape")]) for task in found) >= 12


@pytest.mark.parametrize(
    "config",
    [
        "grade: 3\nmaterials: [{kind: worksheet, figures: [fish], copies: 3}]",
        "grade: 6\npaper: A5\nsupport: large\nmaterials: [{kind: worksheet, tasks: measure, level: hard, copies: 20}]",
        "grade: 2\npaper: A5\nmaterials: [{kind: worksheet, tasks: [{type: bond, whole: 18}, trains]}]",
        "grade: 2\npaper: A5\nmaterials: [{kind: worksheet, set: animals, tasks: [compare, choose]}]",
        "grade: 5\nmaterials: [{kind: task-cards, tasks: tally}]",
        "grade: 3\nmaterials: [{kind: task-cards, tasks: blocks}]",
    ],
    ids=["fish", "measure", "rows", "choices", "tally", "blocks"],
)
def test_an_ordinary_wish_is_not_refused(build, config):
    assert not build(config)["warnings"]


def test_the_words_name_what_the_picture_has(build):
    build("grade: 5\nmaterials: [{kind: worksheet, tasks: [score, winning-throws, blocks, legal, measure, trains]}]")
    text = " ".join(" ".join(texts("output/t.pdf")).split())
    for phrase in "white rod", "empty square", "grid capture", "Die 2", "Turned or flipped", "not true size":
        assert phrase in text
    assert "%" not in " ".join(texts("output/t-key.pdf"))


def test_trains_has_a_frame_to_spare_and_their_number_tells_nothing(build, tmp_path):
    counts = set()
    built = build("grade: 3\nmaterials: [{kind: worksheet, tasks: trains, level: hard, copies: 8}]", formats="svg")
    for page, sheet in zip(sorted(tmp_path.glob("output/t-0*.svg")), built["sheets"], strict=True):
        [task] = sheet["tasks"]
        frames = [size(each) for each in with_class(page, "strip")]
        assert len(frames) > task["answer"]
        assert all(width / height == pytest.approx(task["whole"], abs=0.05) for width, height in frames)
        counts.add(len(frames))
    assert max(counts) - min(counts) <= 2  # a last row is filled up


@pytest.mark.parametrize("support", ["[]", "large"])
def test_a_row_that_is_not_true_size_is_plainly_smaller(build, support):
    entry = "{type: train, lengths: [7, 3]}"
    build(f"grade: 3\nsupport: {support}\nmaterials: [{{kind: worksheet, tasks: [{entry}]}}]")
    [page] = pymupdf.open("output/t.pdf")
    boxes = [each["rect"] for each in page.get_drawings()]
    [height] = {round(box.height / MM, 1) for box in boxes if box.width == pytest.approx(7 * box.height, rel=0.002)}
    assert height <= 7


def test_spare_height_becomes_lines_for_working(build):
    def lines(tasks):
        build(f"grade: 5\nmaterials: [{{kind: worksheet, tasks: {tasks}}}]", formats="svg")
        return len(with_class("output/t-001.svg", "line"))

    assert lines("[measure, area]") > lines("[measure, area, draw, pack, cover, fits]") >= 1


@pytest.mark.parametrize(
    "entry",
    [
        {"type": "train", "up-to": 5},
        {"type": "bond", "whole": 2},
        {"type": "bridge", "start": 1},
        {"type": "bridge", "start": 51},
        {"type": "equation", "count": 12, "whole": 12},
        {"type": "draw", "area": 2},
        {"type": "draw", "area": 3, "perimeter": 8},
        {"type": "draw", "area": 60},
    ],
    ids=str,
)
def test_the_level_gives_way_to_values_that_leave_no_room_for_it(entry):
    for grade, level in product([2, 5], LEVELS):
        task = typed(entry, grade, level).facts()
        assert entry.items() <= task.items()
        oracle_of(task["type"]).check(task, Rules())
        assert typed(task).facts() == task


def test_per_cent_has_no_more_squares_than_a_figure_that_can_be_typed_back(refuse):
    [error] = refuse("materials: [{kind: worksheet, tasks: [{type: percent, squares: 200}]}]")
    assert error["code"] == "over-limit"
