"""The tasks as data, over many seeds: right keys, numbers that suit the grade, and no answer by a trick."""

from collections import Counter
from itertools import product, starmap
from statistics import mean

import pytest

from generator.games.capture.rules import Setup
from generator.games.packing.scoring import BEGINNER
from generator.tasks.catalogue import TASKS, task_type
from generator.tasks.dealing import Order, deal
from generator.tasks.entries import plain_entry
from generator.tasks.source import Conditions
from tests.support import oracle
from tests.support.dealing import LEVELS, tasks
from tests.support.task_oracle import area, assert_right, best, joined, perimeter

SHEETS = 200
MOST_OFF_CHANCE = 0.12
PROBABILITY = "winning-throws", "tally"


@pytest.mark.parametrize("name", ["score", "choose", "mistake"])
def test_keys_follow_beginner_scoring(name):
    for grade, level in product([None, 1, 3, 6], LEVELS):
        for task in tasks(name, grade, level, 6, seeds=2, scoring=BEGINNER):
            assert_right(task, beginner=True)
            assert task.get("claim", 0) >= 0


@pytest.mark.parametrize("faces", [(4, 4), (4, 20), (8, 12), (10, 10), (20, 20)])
def test_capture_keys_follow_any_two_dice(faces):
    dice = tuple(tuple(range(1, count + 1)) for count in faces)
    setup = Setup(mode="territory-chain", dice=dice)
    for name, grade, level in product(["blocks", "legal", *PROBABILITY], [None, 5], LEVELS):
        for task in tasks(name, grade, level, 2, setup=setup):
            assert_right(task, capture_dice=dice)


def numbers_met(task):
    """What the pupil reads, counts or writes."""
    shapes = task.get("shapes", [task.get("shape", "")])
    found = [area(shape) for shape in shapes] + [oracle.volume(task.get("roll", ()))]
    found += [task.get(key) for key in ("answer", "claim", "whole", "area", "perimeter", "size", "throw", "solutions")]
    if task["type"] == "choose":
        found += [best(shape, tuple(task["roll"])) for shape in shapes]
    return [number for number in found if isinstance(number, int)]


@pytest.mark.parametrize(("grade", "most"), [(1, 20), (2, 100), (3, 1000)])
def test_the_first_grades_meet_no_large_or_negative_number(grade, most):
    for name, level in product(
        [name for name in TASKS if name != "text" and task_type(name).first_grade <= grade], LEVELS
    ):
        for task in tasks(name, grade, level, 3 if name == "choose" else 12, seeds=3):
            assert all(0 <= number <= most for number in numbers_met(task)), task


@pytest.mark.parametrize("name", ["area", "perimeter", "volume", "cover", "measure", "train", "trains"])
def test_numbers_grow_with_the_level_and_the_grade(name):
    def usual(grade, level):
        return mean(task["answer"] for task in tasks(name, grade, level, 60))

    assert usual(4, "easy") < usual(4, "hard")
    assert usual(1, "medium") < usual(3, "medium") < usual(6, "medium")


def first_try(task):
    """Lays each rod, longest first, in the first place where it fits."""
    free = set(oracle.cells(task["shape"]))
    for length in (5, 4, 3, 2, 1):
        for _ in range(task["roll"][length - 1]):
            if not (places := oracle.spots(free, length)):
                return False
            free -= set(places[0])
    return True


def test_hard_tasks_need_more_reasoning():
    assert all(map(first_try, tasks("pack", 4, "easy", 12)))
    assert not any(map(first_try, tasks("pack", 4, "hard", 12)))
    for task in tasks("draw", 5, "hard", 30):
        rectangles = [2 * (side + task["area"] // side) for side in range(1, 30) if task["area"] % side == 0]
        assert task["model"] and task["perimeter"] not in rectangles
    assert all("." not in task["shape"] for task in tasks("measure", 4, "easy", 30))
    assert all("." in task["shape"] for task in tasks("measure", 4, "medium", 30))


def width(shape):
    return len(shape.split("/")[0])


def height(shape):
    return shape.count("/") + 1


LOOKS = {
    "width": width,
    "height": height,
    "box": lambda shape: width(shape) * height(shape),
    "fullness": lambda shape: area(shape) / width(shape) / height(shape),
    "perimeter": perimeter,
    "longest line": lambda shape: max(n for n in range(1, 9) if oracle.spots(oracle.cells(shape), n)),
}


def credit(values, answer, pick):
    """The chance that picking by these values is right, with a tie settled by lot."""
    tied = [index for index, value in enumerate(values) if value == pick(values)]
    return (answer in tied) / len(tied)


def middle(values):
    return sorted(values)[1]


def assert_no_look_wins(dealt_tasks, key, looks):
    rates = {
        (name, pick.__name__): mean(credit(list(map(look, t[key])), t["answer"], pick) for t in dealt_tasks)
        for name, look in looks.items()
        for pick in (min, middle, max)
    }
    rates |= {place: mean(task["answer"] == place for task in dealt_tasks) for place in range(3)}
    assert not {trick: rate for trick, rate in rates.items() if abs(rate - 1 / 3) > MOST_OFF_CHANCE}


def by_area_alone(shape, roll):
    """The points that the roll would get if every shape took any rods that its area has room for."""
    layers = 1 if oracle.volume(roll) <= area(shape) else 2
    return oracle.points(area(shape), roll, layers, max(0, oracle.volume(roll) - 2 * area(shape)))


@pytest.mark.large
@pytest.mark.parametrize(
    ("grade", "level"), [(3, "easy"), (4, "hard"), (5, "medium"), (6, "easy"), (6, "hard"), (None, "hard")]
)
def test_no_look_of_a_figure_wins_choose(grade, level):
    sheets = tasks("choose", grade, level, SHEETS)
    assert_no_look_wins(sheets, "shapes", {**LOOKS, "area": area})
    if level == "hard":
        by_area = [credit([by_area_alone(s, t["roll"]) for s in t["shapes"]], t["answer"], max) for t in sheets]
        assert abs(mean(by_area) - 1 / 3) <= MOST_OFF_CHANCE


@pytest.mark.large
@pytest.mark.parametrize(("grade", "level"), [(1, "medium"), (2, "easy"), (3, "easy"), (4, "medium"), (6, "hard")])
def test_no_look_of_a_figure_wins_compare(grade, level):
    assert_no_look_wins(tasks("compare", grade, level, SHEETS), "shapes", LOOKS)


def steps_between(cell, other):
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


@pytest.mark.large
@pytest.mark.parametrize("level", LEVELS)
def test_no_place_of_a_block_wins_legal(level):
    places = {
        "bottom": lambda block: min(row for row, _ in block),
        "top": lambda block: max(row for row, _ in block),
        "height": lambda block: mean(row for row, _ in block),
        "side": lambda block: mean(column for _, column in block),
        "width": lambda block: len({column for _, column in block}),
        "size": len,
        "dead ends": lambda block: sum([steps_between(cell, other) for other in block].count(1) == 1 for cell in block),
    }
    sheets = tasks("legal", 4, level, SHEETS)
    assert_no_look_wins(sheets, "blocks", places)
    for pick in min, middle, max:
        gaps = [[min(starmap(steps_between, product(block, t["own"]))) for block in t["blocks"]] for t in sheets]
        right = mean(credit(each, t["answer"], pick) for each, t in zip(gaps, sheets, strict=True))
        assert abs(right - 1 / 3) <= MOST_OFF_CHANCE


@pytest.mark.large
@pytest.mark.parametrize("level", LEVELS)
def test_no_one_rule_wins_legal(level):
    def steps(block, task):
        return min(max(abs(r - a), abs(c - b)) for r, c in block for a, b in task["own"])

    rules = {
        "size": lambda block, task: len(block) == task["throw"],
        "one piece": lambda block, task: joined(set(map(tuple, block))),
        "empty squares": lambda block, task: steps(block, task) > 0,
        "touching": lambda block, task: steps(block, task) <= 1 or min(block)[0] == 0,
        "commonest size": lambda block, task: sum(len(other) == len(block) for other in task["blocks"]),
    }
    sheets = tasks("legal", 4, level, SHEETS)
    for name, rule in rules.items():
        right = mean(credit([rule(block, t) for block in t["blocks"]], t["answer"], max) for t in sheets)
        assert abs(right - 1 / 3) <= MOST_OFF_CHANCE, name


@pytest.mark.parametrize(("grade", "level"), [(1, "easy"), (2, "hard"), (3, "easy"), (4, "medium"), (6, "hard")])
def test_no_look_of_the_rods_or_the_figure_wins_fits(grade, level):
    looks = {
        **{name: lambda task, look=look: look(task["shape"]) for name, look in LOOKS.items()},
        **{length: lambda task, length=length: task["roll"][length - 1] for length in range(1, 6)},
        "rods": lambda task: sum(task["roll"]),
        "spare": lambda task: area(task["shape"]) - oracle.volume(task["roll"]),
    }
    sheets = tasks("fits", grade, level, 2 * SHEETS)  # so many bounds are tried that one would pass by chance
    for name, look in looks.items():
        values = [look(task) for task in sheets]
        for bound in set(values):  # "yes if it is at least this", which includes "always yes"
            right = mean((value >= bound) == task["answer"] for value, task in zip(values, sheets, strict=True))
            assert abs(right - 0.5) <= MOST_OFF_CHANCE, (name, bound)


def test_one_answer_to_fits_tells_nothing_of_the_next():
    orders = [Order(plain_entry("fits"), "easy", 4, variant) for variant in (1, 2)]
    pairs = [[deal(Conditions(), pupil, order).facts()["answer"] for order in orders] for pupil in range(SHEETS)]
    assert abs(mean(first == second for first, second in pairs) - 0.5) <= MOST_OFF_CHANCE


@pytest.mark.parametrize(("grade", "level"), [(2, "easy"), (4, "medium"), (6, "hard")])
def test_a_claim_does_not_tell_the_right_points(grade, level):
    errors = [task["claim"] - task["answer"] for task in tasks("mistake", grade, level, SHEETS)]
    assert abs(mean(error > 0 for error in errors) - 0.5) <= MOST_OFF_CHANCE
    assert max(Counter(errors).values()) <= SHEETS / 4


@pytest.mark.parametrize(
    "name", ["area", "perimeter", "volume", "score", "cover", "measure", "train", "bond", "trains"]
)
def test_no_one_number_is_a_good_guess(name):
    """Not a constant, and not a number that the task shows."""
    shown = {
        "rows": lambda task: height(task.get("shape", "")),
        "columns": lambda task: width(task.get("shape", "")),
        "whole": lambda task: task.get("whole"),
        "part": lambda task: task.get("parts", [0])[0],
        "length": lambda task: task.get("length"),
    }
    for grade, level in (1, "easy"), (1, "hard"), (4, "medium"):
        sheets = tasks(name, grade, level, 120)
        guesses = Counter(task["answer"] for task in sheets)
        guesses.update(key for task in sheets for key, number in shown.items() if number(task) == task["answer"])
        assert max(guesses.values()) <= len(sheets) * 0.42, (grade, level, guesses.most_common(2))
