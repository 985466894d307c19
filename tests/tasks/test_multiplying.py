"""The types that multiply and divide."""

import re

import pytest

from tests.support.dealing import LEVELS, tasks, typed
from tests.support.measure import assert_good_pages, texts
from tests.support.sheets_of_sums import drill, rod_lengths, sheet
from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right

FIXED = [
    ({"type": "times", "count": 7, "length": 8}, 56),
    ({"type": "divide", "whole": 14, "length": 4}, [3, 2]),
    ({"type": "divide", "whole": 12, "length": 4}, [3, 0]),
    ({"type": "divide", "whole": 3, "length": 4}, [0, 3]),
    ({"type": "share", "whole": 24, "count": 3}, 8),
    ({"type": "factors", "whole": 42}, [1, 2, 3, 6, 7]),
]
EXTREMES = [
    {"type": "times", "count": 1, "length": 1},
    {"type": "times", "count": 10, "length": 10, "layout": "row"},
    {"type": "times", "count": 10, "length": 10},
    {"type": "times", "count": 20, "length": 10},
    {"type": "times", "count": 20, "length": 1, "layout": "row"},
    {"type": "divide", "whole": 1, "length": 10},
    {"type": "divide", "whole": 70, "length": 6},
    {"type": "divide", "whole": 200, "length": 1},
    {"type": "share", "whole": 2, "count": 2},
    {"type": "share", "whole": 66, "count": 11},
    {"type": "share", "whole": 200, "count": 20, "level": "hard"},
    {"type": "factors", "whole": 1},
    {"type": "factors", "whole": 120},
]


def printed(pdf):
    return re.sub(r"\s", "", "".join(texts(pdf)))


@pytest.mark.parametrize(("entry", "answer"), FIXED)
def test_the_fixed_fields_settle_the_task(entry, answer):
    for grade, level in zip((1, 3, 6), LEVELS, strict=True):
        first, second = (typed(entry, grade, level, who).facts() for who in ("one", "another"))
        assert first == second
        assert first["answer"] == answer


@pytest.mark.parametrize("grade", [2, 3, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_a_drill_of_one_table_has_no_repeat(grade, level):
    table = [each.facts()["count"] for each in drill({"type": "times", "length": 5}, 10, grade, level)]
    assert len(set(table)) == 10
    assert grade == 4 or sorted(table) == list(range(1, 11))
    for entry in {"type": "divide", "length": 4, "remainder": False}, {"type": "share", "count": 3}:
        assert len({each.gist for each in drill(entry, 10, grade, level)}) == 10


def test_a_drill_keeps_to_its_tables_and_its_range():
    for name, key in ("times", "length"), ("divide", "length"), ("share", "count"):
        items = [each.facts() for each in drill({"type": name, "tables": [2, 5, 10], "up-to": 50}, 18, 2, "medium")]
        assert {each[key] for each in items} == {2, 5, 10}
        for each in items:
            assert_right(each)


def test_only_at_the_hard_level_may_nothing_be_left_where_it_is_asked():
    easy, medium, hard = (
        {(each["remainder"], each["answer"][1] > 0) for each in tasks("divide", 3, level, 60)} for level in LEVELS
    )
    assert (easy, medium, hard) == ({(False, False)}, {(True, True)}, {(True, True), (True, False)})


@pytest.mark.parametrize("grade", [2, 3, 4])
def test_the_number_of_parts_is_seldom_the_answer(grade):
    for level in LEVELS:
        assert sum(each["count"] == each["answer"] for each in tasks("share", grade, level, 100)) < 30


def test_the_tables_alone_do_not_find_the_factors_of_a_hard_length():
    for each in tasks("factors", 4, "hard", 40):
        assert each["answer"] == [1] or any(each["whole"] > 10 * rod for rod in each["answer"] if rod > 2)


@pytest.mark.parametrize(
    ("language", "product", "division"),
    [
        ("en", "3×4", "14÷4=3R2"),
        ("fi", "3·4", "14:4=3,jää2"),
        ("sv", "3·4", "14/4=3,rest2"),
        ("uk", "4·3", "14:4=3(ост.2)"),
    ],
)
def test_a_language_writes_them_as_its_schools_do(build, language, product, division):
    entries = [
        {"type": "times", "count": 3, "length": 4, "show": "numbers"},
        {"type": "divide", "whole": 14, "length": 4},
    ]
    build(sheet(entries, f"grade: 3\nlanguage: {language}"))
    assert f"{product}=" in printed("output/t.pdf")
    assert f"{product}=4+4+4=12" in printed("output/t-key.pdf")
    assert f"{division};{product}+2=14" in printed("output/t-key.pdf")


@pytest.mark.parametrize(("language", "product"), [("fi", "{count}·{length}"), ("uk", "{length}·{count}")])
def test_every_key_has_the_factors_in_the_languages_order(build, language, product):
    entries = [
        {"type": "cover", "shape": "XXX/XXX", "length": 2},
        {"type": "volume", "roll": [0, 0, 0, 5, 0]},
        {"type": "fraction-of", "fraction": "3/4", "whole": 28},
        {"type": "grow", "shapes": ["X", "XXX", "XXXXX"], "step": 10},
    ]
    build(sheet(entries, f"grade: 4\nlanguage: {language}"))
    for count, length in (3, 2), (5, 4), (3, 7), (9, 2):
        assert product.format(count=count, length=length) + "=" in printed("output/t-key.pdf")


def test_a_drill_asks_what_is_left_if_any_of_its_items_does(build):
    build(sheet([{"type": "divide", "length": 4, "items": [{"whole": 12}, {"whole": 14}]}], "grade: 3"))
    assert "How much is left?" in texts("output/t.pdf")[0]


def test_grade_two_has_no_division_sign(build):
    build(sheet(["divide", "share", {"type": "divide", "items": 6}, {"type": "share", "items": 6}], "grade: 2"))
    assert "×" in printed("output/t.pdf")
    assert "÷" not in printed("output/t.pdf")


@pytest.mark.parametrize(
    ("entry", "grade", "lengths"),
    [
        ({"type": "times", "count": 6, "length": 5, "layout": "row"}, 2, [5] * 6),
        ({"type": "times", "count": 3, "length": 7, "layout": "rectangle"}, 2, [7] * 3),
        ({"type": "divide", "whole": 14, "length": 4}, 2, [4, 14]),
        ({"type": "divide", "whole": 27, "length": 5}, 2, [5, 12, 15]),
        ({"type": "share", "whole": 12, "count": 3}, 2, [2, 4, 4, 4, 10]),
        ({"type": "share", "whole": 24, "count": 4}, 2, [6] * 4),
        ({"type": "factors", "whole": 12}, 4, [2, 10]),
    ],
    ids=str,
)
def test_real_rods_fit(build, entry, grade, lengths):
    build(sheet([entry], f"grade: {grade}", examples=False))
    assert rod_lengths("output/t.pdf") == lengths


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("times, count: 6, length: 4, up-to: 20", "past-range"),
        ("divide, whole: 14, length: 4, remainder: no", "task.divide.not-exact"),
        ("share, whole: 14, count: 4", "task.share.not-exact"),
        ("share, whole: 48, count: 4", "task.share.no-rod"),
        ("share, whole: 23", "task.share.no-parts"),
    ],
)
def test_what_cannot_be_is_refused(refuse, entry, code):
    [error] = refuse(f"materials: [{{kind: worksheet, tasks: [{{type: {entry}}}]}}]")
    assert (error["code"], error["line"]) == (code, 1)


@pytest.mark.parametrize("look", ["grade: 2\npaper: A5", "grade: 2\nsupport: large", "grade: 5"])
def test_the_largest_and_smallest_tasks_give_sound_pages(build, look):
    shown = [entry | {"show": "pictures"} for entry in EXTREMES]
    for task in tasks_of(build(sheet(EXTREMES + shown, look))):
        assert_right(task)
    assert_good_pages("output/t.pdf")
