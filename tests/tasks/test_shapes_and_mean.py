"""Mirror images, coordinates, buildings, nets, finding all figures, and the mean."""

import ast
import json
import operator
import random
from collections import Counter
from itertools import product
from statistics import median

import pymupdf
import pytest

from generator.geometry.lattice import is_simple
from generator.geometry.small_figures import all_figures, folds_into_cube
from generator.tasks.types.geometry.plane_figures import FIGURES, area_working
from tests.support import oracle
from tests.support.dealing import LEVELS, tasks, typed
from tests.support.measure import assert_good_pages, texts
from tests.support.sheets_of_sums import CENTIMETRE, drill, rod_lengths, sheet
from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right
from tests.support.task_oracles.geometry.net import FORMS

CROSS = ".X../XXXX/.X.."
FIXED = [
    ({"type": "mirror", "shape": "XX/X.", "axis": "right"}, "XXXX/X..X"),
    ({"type": "mirror", "shape": "XX/X.", "axis": "below"}, "XX/X./X./XX"),
    ({"type": "coordinates", "points": [[1, 1], [5, 1], [5, 4], [1, 4]]}, 12),
    ({"type": "coordinates", "points": [[-1, 0], [2, 3], [2, 0], [-1, 0]]}, 4.5),
    ({"type": "building", "heights": [[3, 2], [1, 0]]}, 6),
    ({"type": "net", "shapes": ["XXX/XXX", "XXXXX", CROSS]}, 2),
    ({"type": "find-all", "area": 5}, 12),
    ({"type": "mean", "lengths": [2, 9, 4]}, 5),
]
EXTREMES = [
    {"type": "mirror", "shape": "X", "axis": "right"},
    {"type": "mirror", "shape": "/".join(["X" * 12] + ["X" + "." * 11] * 11), "axis": "right", "with-area": True},
    {"type": "mirror", "shape": "/".join(["X" * 12] + ["X" + "." * 11] * 11), "axis": "below"},
    {"type": "coordinates", "points": [[-20, -20], [20, -19], [3, 20]], "plotted": True},
    {"type": "coordinates", "points": [[0, 0], [1, 0], [0, 1]]},
    {"type": "coordinates", "points": [[0, 0], [20, 0], [20, 20], [19, 20], [19, 1], [18, 1], [18, 20], [0, 19]]},
    {"type": "building", "heights": [[1]]},
    {"type": "building", "heights": [[10] * 10] * 6},
    {"type": "building", "heights": [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]] * 2, "plan": True},
    {"type": "net", "shapes": ["XXXXXXXX", "X/X/X/X/X/X", "X", "XXX../..XXX"]},
    {"type": "find-all", "area": 5, "shown": 11},
    {"type": "mean", "lengths": [1, 1]},
    {"type": "mean", "lengths": [100, 1, 1, 2, 50, 6, 10, 10, 10, 10]},
    {"type": "mean", "lengths": [20, 1, 1, 2, 5, 1, 10, 10, 10, 10]},
]


@pytest.mark.parametrize(("entry", "answer"), FIXED)
def test_the_fixed_fields_settle_the_task(entry, answer):
    for grade, level in zip((1, 3, 6), LEVELS, strict=True):
        first, second = (typed(entry, grade, level, who).facts() for who in ("one", "another"))
        assert first == second
        assert first["answer"] == answer


@pytest.mark.parametrize(
    "entry",
    [
        {"type": "mirror", "squares": 4, "axis": "below"},
        {"type": "mirror", "squares": 20},
        *({"type": "coordinates", "figure": figure, "negatives": True} for figure in FIGURES),
        *({"type": "building", "form": form, "up-to": 20} for form in ("wall", "cuboid", "steps", "towers")),
        {"type": "net", "overlaps": True},
        {"type": "mean", "count": 2, "up-to": 10},
        {"type": "mean", "count": 10},
    ],
    ids=str,
)
def test_a_steered_entry_gives_different_tasks_of_its_kind(entry):
    for grade, level in zip((2, 4, 6), LEVELS, strict=True):
        items = drill(entry, 5, grade, level)
        assert len({each.gist for each in items}) == 5
        for each in items:
            assert entry.items() <= each.facts().items()
            assert_right(each.facts())


@pytest.mark.parametrize("level", LEVELS)
def test_a_half_that_is_slid_across_is_never_its_image(level):
    for task in tasks("mirror", 1, level, 60) + tasks("mirror", 4, level, 60):
        rows = task["shape"].split("/")
        slid = [row * 2 for row in rows] if task["axis"] == "right" else rows * 2
        assert "/".join(slid) != task["answer"]


def value_of(node):
    signs = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
    if isinstance(node, ast.Constant):
        return node.value
    return signs[type(node.op)](value_of(node.left), value_of(node.right))


def test_any_polygon_has_the_right_area_and_a_working_that_gives_it():
    chance = random.Random(1)
    drawn = ([(chance.randint(-4, 4), chance.randint(-4, 4)) for _ in range(3 + n % 4)] for n in range(400))
    polygons = list(filter(is_simple, drawn))
    assert len(polygons) > 100
    for corners in polygons:
        task = typed({"type": "coordinates", "points": corners}).facts()
        assert_right(task)
        working = area_working(corners).replace("×", "*").replace("÷", "/")
        assert value_of(ast.parse(working, mode="eval").body) == task["answer"]


def tops_that_show(pdf):
    """Of each level face of a cube on the page, the share that nothing is painted over."""
    drawings = [each for each in pymupdf.open(pdf)[0].get_drawings() if each["type"] == "fs"]
    outlines = [[part[1] for part in each["items"] if part[0] == "l"] for each in drawings]
    faces = [corners for corners in outlines if len(corners) == 4]
    fronts = [each["rect"].quad for each in drawings]

    def covers(corners, spot):
        turns = [
            (b.x - a.x) * (spot.y - a.y) - (b.y - a.y) * (spot.x - a.x)
            for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
        ]
        return min(turns) > 0 or max(turns) < 0

    # A cube's front is read back as a rectangle.
    painted = [each or [box.ul, box.ur, box.lr, box.ll] for each, box in zip(outlines, fronts, strict=True)]
    shares = []
    for face in faces:
        a, b, _, d = face
        if abs(a.y - b.y) < 0.01 and abs(a.x - d.x) > 0.1:
            spots = [a + (b - a) * s + (d - a) * t for s, t in product((0.1, 0.3, 0.5, 0.7, 0.9), repeat=2)]
            later = painted[painted.index(face) + 1 :]
            shares.append(sum(not any(covers(each, spot) for each in later) for spot in spots) / len(spots))
    return shares


def test_every_top_shows_on_the_page(build):
    given = [[[1, 2, 3], [1, 2, 3]], [[2, 3, 2], [1, 3, 1]], [[1, 4, 1]], [[2, 0], [0, 0], [0, 2]]]
    heights = given + [task["heights"] for task in tasks("building", 6, "hard", 2)]
    build(sheet([{"type": "building", "heights": each} for each in heights], "grade: 5", examples=False))
    shares = tops_that_show("output/t.pdf")
    assert len(shares) == sum(height > 0 for rows in heights for row in rows for height in row)
    assert min(shares) > 0.3


def test_the_figures_are_as_many_as_published_and_eleven_fold():
    assert [len(all_figures(area)) for area in range(1, 8)] == [1, 1, 2, 5, 12, 35, 108]  # OEIS A000105
    assert {oracle.turns_and_mirrors(each.text) for each in all_figures(6) if folds_into_cube(each)} == FORMS


@pytest.mark.parametrize("level", LEVELS)
def test_no_look_tells_which_choice_is_a_net(level):
    dealt = tasks("net", 5, level, 300)
    wins = Counter()
    for task in dealt:
        assert {(each.count("X"), each.count("/"), len(each)) for each in task["shapes"]} == {(6, 2, 14)}
        wins[task["answer"]] += 1
        has_four = ["XXXX" in each for each in task["shapes"]]
        alike = has_four.count(has_four[task["answer"]])
        wins["four" if has_four[task["answer"]] or alike == 3 else "three"] += 1 / alike
    assert max(wins.values()) < 0.45 * len(dealt)


@pytest.mark.parametrize("area", [3, 4, 5])
def test_find_all_asks_for_a_reason_and_prints_no_count(build, area):
    [task] = tasks_of(build(sheet([{"type": "find-all", "area": area, "shown": 0}], "grade: 4", examples=False)))
    [page] = texts("output/t.pdf")
    assert "How do you know" in page
    assert str(task["answer"]) not in page.split()


@pytest.mark.parametrize("level", LEVELS)
def test_the_mean_is_neither_the_middle_length_nor_the_middle_of_the_range(level):
    for task in tasks("mean", 5, level, 60) + tasks("mean", 6, level, 60):
        lengths = task["lengths"]
        assert task["answer"] not in (median(lengths), (min(lengths) + max(lengths)) / 2)


def test_real_rods_fit(build):
    entries = [
        {"type": "mean", "lengths": [2, 9, 4]},
        {"type": "mirror", "shape": "XXX/..X", "axis": "right", "true-size": True},
        {"type": "building", "heights": [[2, 2, 1, 1, 1]] * 4, "plan": True},
    ]
    build(sheet(entries, "grade: 5", examples=False))
    assert rod_lengths("output/t.pdf") == [2, 4, 9]
    boxes = [each["rect"] for each in pymupdf.open("output/t.pdf")[0].get_drawings()]
    assert {(3, 2), (5, 4)} <= {(round(box.width / CENTIMETRE, 2), round(box.height / CENTIMETRE, 2)) for box in boxes}


def test_a_grid_that_is_asked_for_at_true_size_is_never_shrunk(build, refuse):
    build(sheet([{"type": "find-all", "area": 5, "shown": 1, "true-size": True}], "grade: 5", examples=False))
    assert rod_lengths("output/t.pdf") == [5]
    [error] = refuse(sheet([{"type": "mirror", "shape": "X" * 12, "axis": "right", "true-size": True}], "grade: 5"))
    assert error["code"] == "task-too-big"


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ({"type": "mirror", "shape": "X" * 13}, "task.mirror.too-large"),
        ({"type": "mirror", "squares": 21}, "task.mirror.too-many"),
        ({"type": "mirror", "shape": "XX", "squares": 3}, "choice-settled"),
        ({"type": "coordinates", "points": [[0, 0], [1, 1], [3, 3]]}, "task.coordinates.no-area"),
        ({"type": "coordinates", "points": [[0, 0], [3, 2], [3, 0], [0, 4]]}, "task.coordinates.sides-cross"),
        ({"type": "coordinates", "points": [[0, 0], [4, 0], [2, 0], [2, 2]]}, "task.coordinates.sides-cross"),
        ({"type": "building", "heights": [[1, 1], [2, 1]]}, "task.building.hidden"),
        ({"type": "building", "heights": [[0, 1, 0], [0, 0, 0], [3, 3, 3]]}, "task.building.hidden"),
        ({"type": "building", "heights": [[1, 1], [1]]}, "task.building.uneven-rows"),
        ({"type": "building", "heights": [[0]]}, "task.building.no-cubes"),
        ({"type": "net", "shapes": ["XXX/XXX", "XXXXXX"]}, "task.net.none-folds"),
        ({"type": "net", "shapes": [CROSS, "XXX../..XXX"]}, "task.net.several-fold"),
        ({"type": "find-all", "area": 4, "shown": 5}, "task.find-all.all-shown"),
        ({"type": "mean", "lengths": [2, 3]}, "task.mean.not-whole"),
    ],
    ids=str,
)
def test_what_cannot_be_is_refused(refuse, entry, code):
    [error] = refuse(f"materials: [{{kind: worksheet, tasks: [{json.dumps(entry)}]}}]")
    assert (error["code"], error["line"]) == (code, 1)


@pytest.mark.parametrize("look", ["grade: 2\npaper: A5", "grade: 6\nsupport: large", "grade: 5"])
def test_the_largest_and_smallest_tasks_give_sound_pages(build, look):
    for task in tasks_of(build(sheet(EXTREMES, look))):
        assert_right(task)
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")
