"""The types of fractions and algebra: given tasks, steering keys, refusals, tricks and notation."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from generator.text.errors import RodprintError
from tests.support.dealing import LEVELS, tasks, typed
from tests.support.measure import assert_good_pages, size, texts, with_class
from tests.support.task_oracle import assert_right
from tests.support.task_oracles.fractions.written import pair

SQUARES = ["X", "XX/XX", "XXX/XXX/XXX", "XXXX/XXXX/XXXX/XXXX"]


def rows(*lengths):
    return ["X" * length for length in lengths]


GIVEN = [
    ({"type": "fraction", "unit": 8, "length": 6}, "3/4"),
    ({"type": "fraction", "unit": 3, "length": 6}, "2"),
    ({"type": "fraction", "unit": 100, "length": 1}, "1/100"),
    ({"type": "fraction", "unit": 1, "length": 20}, "20"),
    ({"type": "fraction-of", "fraction": "2/3", "whole": 12}, 8),
    ({"type": "fraction-of", "fraction": "2/4", "whole": 6}, 3),
    ({"type": "fraction-of", "fraction": "7/4", "whole": 8}, 14),
    ({"type": "fraction-of", "fraction": "99/100", "whole": 1000}, 990),
    ({"type": "equivalent", "fraction": "4/6", "denominator": 9}, 6),
    ({"type": "equivalent", "fraction": "3/10", "denominator": 100}, 30),
    ({"type": "equivalent", "fraction": "4", "denominator": 3}, 12),
    ({"type": "fraction-sum", "fractions": ["3/4", "-1/6"]}, "7/12"),
    ({"type": "fraction-sum", "fractions": ["1/2", "-2/4"]}, "0"),
    ({"type": "fraction-sum", "fractions": ["1", "-1/3"]}, "2/3"),
    ({"type": "fraction-sum", "fractions": ["7/4", "11/12", "-1/5", "13/10"]}, "113/30"),
    ({"type": "decimal", "unit": 10, "lengths": [7]}, "0.7"),
    ({"type": "decimal", "unit": 10, "lengths": [6, 4]}, "1"),
    ({"type": "decimal", "unit": 10, "lengths": [49, 1]}, "5"),
    ({"type": "decimal", "unit": 100, "lengths": [10, 10, 10]}, "0.3"),
    ({"type": "decimal", "unit": 100, "lengths": [200, 7]}, "2.07"),
    ({"type": "decimal", "unit": 100, "lengths": [6] * 30}, "1.8"),
    ({"type": "percent", "shape": "XXXX/XXXX/XXXX", "shaded": 9}, 75),
    ({"type": "percent", "shape": "XXX", "shaded": 0}, 0),
    ({"type": "pattern", "lengths": [2, 4, 6]}, 8),
    ({"type": "pattern", "lengths": [1, 1, 2, 1, 1, 2, 1]}, 1),
    ({"type": "pattern", "lengths": [10, 1] * 10}, 10),
    ({"type": "pattern", "lengths": list(range(10, 1, -1))}, 1),
    ({"type": "grow", "shapes": rows(3, 5, 7), "step": 100}, 201),
    ({"type": "grow", "shapes": rows(3, 5, 7), "step": 1}, 3),
    ({"type": "grow", "shapes": SQUARES, "step": 100}, 10_000),
    ({"type": "grow", "shapes": rows(1, 2, 4, 8), "step": 17}, 65_536),
    ({"type": "equation", "count": 3, "parts": [4], "whole": 19}, 5),
    ({"type": "equation", "count": 4, "parts": [], "whole": 12}, 3),
    ({"type": "equation", "count": 12, "parts": [1, 2, 3, 4, 50, 100], "whole": 1000}, 70),
]


@pytest.mark.parametrize(("entry", "answer"), GIVEN)
def test_the_fixed_fields_alone_settle_the_answer(entry, answer):
    for grade, level in (1, "easy"), (6, "hard"):
        task = typed(entry, grade, level).facts()
        assert task["answer"] == answer
        assert entry.items() <= task.items()
        assert_right(task)


@pytest.mark.parametrize("look", ["grade: 6", "grade: 2\npaper: A5\nsupport: large\nlanguage: uk"])
def test_the_edges_of_what_can_be_given_are_well_set(build, look):
    entries = json.dumps([entry for entry, _ in GIVEN])
    built = build(f"{look}\nmaterials: [{{kind: worksheet, versions: 1, tasks: {entries}}}]")
    assert [each for each in built["warnings"] if "task-above-grade" not in str(each)] == []
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"type": "fraction", "unit": 8, "length": 6, "over-one": True}, "do not agree"),
        ({"type": "fraction-of", "fraction": "2/3", "whole": 10}, "such as 12"),
        ({"type": "fraction-of", "fraction": "1/500"}, "at most 100"),
        ({"type": "equivalent", "fraction": "2/3", "denominator": 8}, "multiple of 3, such as 6"),
        ({"type": "equivalent", "fraction": "2/3", "denominator": 3}, "already"),
        ({"type": "fraction-sum", "fractions": ["1/4", "-1/2"]}, "below zero"),
        ({"type": "fraction-sum", "fractions": ["1/97", "1/89"]}, "8633"),
        ({"type": "decimal", "unit": 20}, "10 or 100"),
        ({"type": "percent", "shape": "XXX/XXX", "shaded": 2}, "multiple of 3"),
        ({"type": "percent", "shape": "XX", "shaded": 3}, "cannot be shaded"),
        ({"type": "percent", "squares": 7}, "No part of 7"),
        ({"type": "pattern", "lengths": [1, 2, 4]}, "do not settle"),
        ({"type": "pattern", "lengths": [1, 2, 3, 1, 2]}, "do not settle"),
        ({"type": "pattern", "lengths": [6, 8, 10]}, "would be 12"),
        ({"type": "pattern", "lengths": [3, 2, 1]}, "would be 0"),
        ({"type": "grow", "shapes": rows(1, 2, 4)}, "several ways"),
        ({"type": "grow", "shapes": rows(2, 3, 5, 8)}, "two rules"),
        ({"type": "grow", "shapes": rows(2, 4, 6, 9)}, "clear rule"),
        ({"type": "grow", "shapes": rows(5, 4, 3)}, "clear rule"),
        ({"type": "grow", "shapes": rows(1, 2, 4, 8), "step": 50}, "earlier figure"),
        ({"type": "equation", "count": 3, "parts": [4], "whole": 18}, "such as 19"),
        ({"type": "equation", "count": 3, "parts": [9], "whole": 10}, "at least 12"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(entry, words):
    with pytest.raises(RodprintError, match=words):
        typed(entry)


def bottoms(task):
    return {pair(each)[1] for each in task["fractions"]}


@pytest.mark.parametrize(
    ("entry", "holds"),
    [
        ({"type": "fraction", "unit-fraction": True}, lambda task: task["answer"].startswith("1/")),
        ({"type": "fraction", "over-one": True}, lambda task: task["length"] > task["unit"]),
        ({"type": "fraction", "denominators": [2, 4]}, lambda task: pair(task["answer"])[1] in (2, 4)),
        ({"type": "fraction", "simplify": True}, lambda task: pair(task["answer"])[1] < task["unit"]),
        ({"type": "fraction-of", "denominators": [3, 20]}, lambda task: pair(task["fraction"])[1] in (3, 20)),
        ({"type": "fraction-of", "unit-fraction": False}, lambda task: pair(task["fraction"])[0] > 1),
        ({"type": "equivalent", "direction": "reduce"}, lambda task: pair(task["fraction"])[1] > task["denominator"]),
        ({"type": "equivalent", "denominators": [10, 100]}, lambda task: task["denominator"] in (10, 100)),
        ({"type": "fraction-sum", "operation": "subtract"}, lambda task: task["fractions"][1].startswith("-")),
        ({"type": "fraction-sum", "operation": "both"}, lambda task: len(task["fractions"]) == 3),
        ({"type": "equivalent", "denominators": [12]}, lambda task: task["denominator"] == 12),
        ({"type": "equation", "up-to": 5}, lambda task: task["whole"] <= 5),
        ({"type": "fraction-sum", "relation": "same"}, lambda task: len(bottoms(task)) == 1),
        ({"type": "fraction-sum", "relation": "unlike"}, lambda task: max(bottoms(task)) % min(bottoms(task))),
        ({"type": "fraction-sum", "denominators": [2, 4, 8]}, lambda task: bottoms(task) <= {2, 4, 8}),
        ({"type": "fraction-sum", "denominators": [5]}, lambda task: bottoms(task) == {5}),
        ({"type": "fraction-sum", "over-one": True}, lambda task: Fraction(task["answer"]) > 1),
        ({"type": "decimal", "unit": 100, "over-one": True}, lambda task: sum(task["lengths"]) > 100),
        ({"type": "percent", "squares": 20}, lambda task: task["shape"].count("X") == 20),
        ({"type": "pattern", "rule": "staircase"}, lambda task: len(set(task["lengths"])) == len(task["lengths"])),
        ({"type": "grow", "growth": "faster"}, lambda task: len(task["shapes"]) == 4),
        ({"type": "equation", "up-to": 20}, lambda task: task["whole"] <= 20),
    ],
)
def test_a_steering_key_holds_at_every_level(entry, holds):
    for level in LEVELS:
        for pupil in range(6):
            task = typed(entry, 5, level, who=pupil).facts()
            assert holds(task), task
            assert_right(task)


@pytest.mark.parametrize(
    ("name", "grade", "trick"),
    [
        ("pattern", 1, lambda task: task["lengths"][0]),
        ("pattern", 1, lambda task: task["lengths"][-1]),
        ("pattern", 4, lambda task: task["lengths"][0]),
        ("pattern", 4, lambda task: task["lengths"][-2]),
        ("grow", 4, lambda task: task["shapes"][0].count("X") * task["step"]),
        ("equation", 6, lambda task: task["whole"] - sum(task["parts"])),
        ("equation", 6, lambda task: task["whole"] // task["count"]),
        ("percent", 6, lambda task: task["shaded"]),
        ("fraction-of", 4, lambda task: task["whole"] // pair(task["fraction"])[1]),
        ("equivalent", 5, lambda task: task["denominator"] + pair(task["fraction"])[0] - pair(task["fraction"])[1]),
        ("decimal", 5, lambda task: f"0.{sum(task['lengths'])}" if task["unit"] == 10 else ""),
    ],
)
def test_a_shortcut_seldom_gives_the_answer(name, grade, trick):
    for level in "medium", "hard":
        right = Counter(trick(task) == task["answer"] for task in tasks(name, grade, level, 60))
        assert right[True] <= 0.42 * right.total(), level


def test_fractions_are_stacked_and_decimals_have_the_languages_mark(build):
    entries = json.dumps([GIVEN[0][0], GIVEN[11][0], {"type": "decimal", "unit": 10, "lengths": [7]}])
    build(f"language: fi\ngrade: 5\nmaterials: [{{kind: worksheet, versions: 1, tasks: {entries}}}]")
    printed = str(texts("output/t.pdf")) + str(texts("output/t-key.pdf"))
    assert "0,7" in printed
    assert [each for each in ("0.7", "3/4", "7/12", "7/10") if each in printed] == []


def test_real_rods_fit_the_parts_of_a_wall_in_any_grade(build):
    entries = json.dumps([{"type": "equivalent", "fraction": "2/3", "denominator": 6}])
    build(f"grade: 6\nmaterials: [{{kind: worksheet, examples: false, tasks: {entries}}}]", formats="svg")
    assert Counter(map(size, with_class("output/t-001.svg", "part"))) == {(40, 10): 3, (20, 10): 6}
