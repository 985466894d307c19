"""The types that compare, subtract, make tens and halve."""

from collections import Counter

import pytest

from tests.support.dealing import LEVELS, tasks, typed
from tests.support.measure import assert_good_pages, texts
from tests.support.sheets_of_sums import drill, rod_lengths, sheet
from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right

TYPES = "greater", "difference", "tens", "bridge", "half"
FIXED = [
    ({"type": "greater", "left": [3, 4], "right": [8]}, "<"),
    ({"type": "greater", "left": [40, 7], "right": [30, 17]}, "="),
    ({"type": "difference", "long": [10, 3], "short": [8]}, 5),
    ({"type": "tens", "tens": 3, "ones": 14}, 44),
    ({"type": "tens", "tens": 0, "ones": 7}, 7),
    ({"type": "bridge", "lengths": [5, 8]}, 13),
    ({"type": "bridge", "lengths": [10, 3]}, 13),
    ({"type": "half", "whole": 36}, 18),
]
EXTREMES = [
    {"type": "greater", "left": [120], "right": [19, 19, 19, 19, 19, 19]},
    {"type": "greater", "left": [1], "right": [10, 10]},
    {"type": "difference", "long": [1000], "short": [1]},
    {"type": "difference", "long": [1, 98, 1], "short": [99]},
    {"type": "tens", "tens": 20, "ones": 30},
    {"type": "tens", "tens": 10, "ones": 0},
    {"type": "tens", "tens": 0, "ones": 30},
    {"type": "bridge", "lengths": [10, 99]},
    {"type": "bridge", "lengths": [10, 10]},
    {"type": "half", "whole": 2},
    {"type": "half", "whole": 100},
    {"type": "half", "whole": 1000},
]


def sign(number):
    return "<=>"[(number > 0) - (number < 0) + 1]


@pytest.mark.parametrize(("entry", "answer"), FIXED)
def test_the_fixed_fields_settle_the_task(entry, answer):
    for grade, level in zip((1, 3, 6), LEVELS, strict=True):
        first, second = (typed(entry, grade, level, who).facts() for who in ("one", "another"))
        assert first == second
        assert first["answer"] == answer
        assert {key: first[key] for key in entry} == entry


@pytest.mark.parametrize("grade", [1, 2, 3])
@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_longer_row_cannot_be_told_from_its_look(grade, level):
    dealt = tasks("greater", grade, level, 240)
    assert min(Counter(each["answer"] for each in dealt)[answer] for answer in "<=>") > 55
    unequal = [each for each in dealt if each["answer"] != "="]
    for look in len, max, min, lambda row: row[0], lambda row: row[-1]:
        right = sum(sign(look(each["left"]) - look(each["right"])) == each["answer"] for each in unequal)
        assert right < 0.68 * len(unequal)
    assert not any(each["aligned"] for each in dealt)


def test_a_harder_difference_breaks_a_ten_or_has_a_row_to_add_up():
    assert not any(each["crossing"] for each in tasks("difference", 2, "easy", 40))
    assert all(each["crossing"] for each in tasks("difference", 2, "medium", 40))
    assert all(len(each["long"]) == 2 for each in tasks("difference", 2, "hard", 40))


def test_copying_the_counts_in_their_order_works_only_at_the_easy_level():
    def copied(task):
        counts = [task["tens"], task["ones"]]
        return int("".join(map(str, counts[::-1] if task["ones-first"] else counts))) == task["answer"]

    easy, medium, hard = (sum(map(copied, tasks("tens", 2, level, 100))) for level in LEVELS)
    assert (easy, hard) == (100, 0)
    assert medium < 70


def test_a_hard_half_cannot_be_had_digit_by_digit():
    assert all(each["whole"] // 10 % 2 for grade in (2, 3) for each in tasks("half", grade, "hard", 40))


def test_a_hard_bridge_has_the_shorter_rod_first():
    assert all(each["lengths"][0] < each["lengths"][1] for each in tasks("bridge", 1, "hard", 40))
    assert all(each["lengths"][0] > each["lengths"][1] for each in tasks("bridge", 1, "medium", 40))


@pytest.mark.parametrize("name", TYPES)
def test_the_young_meet_only_their_own_numbers(name):
    for level in LEVELS:
        assert all(each["up-to"] <= 20 for each in tasks(name, 1, level, 40))
        assert all(each["up-to"] <= 100 for each in tasks(name, 2, level, 40))


@pytest.mark.parametrize(
    ("entry", "count"),
    [
        ({"type": "greater", "up-to": 10}, 20),
        ({"type": "greater", "left": [10]}, 12),
        ({"type": "greater", "up-to": 100}, 20),
        ({"type": "difference", "up-to": 10}, 30),
        ({"type": "difference", "long": [10]}, 9),
        ({"type": "difference", "short": [9], "crossing": True, "up-to": 20}, 8),
        ({"type": "tens", "tens": 1, "regroup": False}, 10),
        ({"type": "tens", "ones": 0, "up-to": 100}, 10),
        ({"type": "bridge", "start": 9}, 8),
        ({"type": "bridge", "up-to": 20}, 36),
        ({"type": "bridge", "up-to": 100}, 20),
        ({"type": "half", "up-to": 20}, 10),
    ],
    ids=str,
)
@pytest.mark.parametrize("level", LEVELS)
def test_a_steered_drill_has_no_repeat_while_there_are_others(entry, count, level):
    items = drill(entry, count, grade=1, level=level)
    assert len({each.gist for each in items}) == count
    for each in items:
        assert_right(each.facts())


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("greater, left: [100, 21]", "task.greater.too-long"),
        ("greater, right: [8, 4], up-to: 10", "past-range"),
        ("greater, left: 3, right: 4, items: 2", "items-all-alike"),
        ("difference, long: 5, short: [2, 3]", "task.difference.not-longer"),
        ("difference, short: 1000", "task.difference.too-long"),
        ("difference, long: 13, short: 8, crossing: no", "task.difference.crossing-settled"),
        ("tens, tens: 0, ones: 0", "task.tens.nothing"),
        ("tens, ones: 4, regroup: yes", "task.tens.regroup-settled"),
        ("bridge, lengths: [4, 6]", "task.bridge.not-over-ten"),
        ("bridge, lengths: [18, 15]", "task.bridge.no-rod"),
        ("bridge, lengths: [8, 5], start: 9", "task.bridge.start-settled"),
        ("bridge, up-to: 10", "past-range"),
        ("half, whole: 7", "task.half.odd"),
    ],
)
def test_what_cannot_be_is_refused(refuse, entry, code):
    [error] = refuse(f"materials: [{{kind: worksheet, tasks: [{{type: {entry}}}]}}]")
    assert (error["code"], error["line"]) == (code, 1)


@pytest.mark.parametrize(
    ("entry", "lengths"),
    [
        ({"type": "greater", "left": [3, 4], "right": [8]}, [3, 4, 8]),
        ({"type": "difference", "long": [17], "short": [9]}, [7, 9, 10]),
        ({"type": "tens", "tens": 2, "ones": 2}, [1, 1, 10, 10]),
        ({"type": "bridge", "lengths": [9, 8]}, [7, 8, 9, 10]),
        ({"type": "half", "whole": 14}, [4, 7, 7, 10]),
        ({"type": "half", "whole": 26}, [6, 10, 10]),
    ],
    ids=str,
)
def test_real_rods_fit_the_pictures_of_the_young(build, entry, lengths):
    build(sheet([entry], "grade: 2", examples=False))
    assert rod_lengths("output/t.pdf") == lengths


def test_an_example_has_the_steps_of_its_task(build):
    build(sheet([{"type": "bridge", "lengths": [8, 5], "steps": "ten"}], "grade: 1"))
    assert texts("output/t.pdf")[0].count("= 10 +") == 2


@pytest.mark.parametrize("look", ["grade: 1\npaper: A5", "grade: 2\nsupport: large", "grade: 5"])
def test_the_largest_and_smallest_tasks_give_sound_pages(build, look):
    shown = [entry | {"show": "pictures"} for entry in EXTREMES]
    for task in tasks_of(build(sheet(EXTREMES + shown, look))):
        assert_right(task)
    assert_good_pages("output/t.pdf")
