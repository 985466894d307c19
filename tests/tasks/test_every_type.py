"""What holds for each type of task."""

import json
from collections import Counter
from itertools import product

import pytest

from generator.tasks.catalogue import TASKS, task_type
from generator.text.languages import language_codes, language_files
from tests.support.dealing import GRADES, LEVELS, dealt, tasks, typed
from tests.support.measure import assert_good_pages, texts
from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right, oracle_of

DEALT_TYPES = [name for name in TASKS if name != "text"]
LEAST_DIFFERENT = 30
BEST_GUESS = 0.42
LOOKS = [
    "language: fi\ntheme: ink-saving\nrod-colors: cuisenaire\ngrade: {first}",
    "language: uk\nsupport: large capitals\npaper: Letter\ngrade: {last}",
    "language: sv\npaper: A5",
]
each_type = pytest.mark.parametrize("name", DEALT_TYPES)


def usual_grades(name):
    grades = task_type(name).grades
    return sorted({grades[0], grades[-1]})


def samples(name):
    return [
        (grade, level, task)
        for grade, level in product(usual_grades(name), LEVELS)
        for task in tasks(name, grade, level, 3, seeds=3)
    ]


@each_type
def test_every_key_is_right_in_every_grade_and_level(name):
    for grade, level in product([None, *GRADES], LEVELS):
        for each in dealt(name, grade, level, 3, seeds=3):
            assert_right(each.facts())
            assert not each.shortfall, (grade, level)


@each_type
def test_a_task_that_is_typed_back_is_the_same_task(name):
    for grade, level, task in samples(name):
        assert typed(task, grade, level, who="another pupil").facts() == task
        assert typed(task).facts() == task


@each_type
def test_a_sheet_that_is_typed_back_has_the_same_pages_and_key(build, name):
    def printed(entries):
        built = build(
            f"grade: {usual_grades(name)[-1]}\nmaterials: [{{kind: worksheet, level: hard, tasks: {entries}}}]"
        )
        assert not built["warnings"]
        return tasks_of(built), texts("output/t.pdf"), texts("output/t-key.pdf")

    first = printed(json.dumps([name] * 3))
    assert printed(json.dumps(first[0])) == first


@each_type
def test_any_one_value_can_be_given_and_the_rest_is_dealt(name):
    keys = [each.key for each in task_type(name).given.own_options()]
    assert keys
    for grade, level, task in samples(name)[::3]:
        for key in keys:
            completed = typed({"type": name, key: task[key]}, grade, level).facts()
            assert completed[key] == task[key]
            assert_right(completed)


@pytest.mark.large
@each_type
def test_a_type_has_thirty_different_tasks_unless_the_mathematics_has_fewer(name):
    least = getattr(oracle_of(name), "ALL_THERE_ARE", LEAST_DIFFERENT)
    for grade in task_type(name).grades:
        for count in 20, 200:
            found = {each.gist for level in LEVELS for each in dealt(name, grade, level, count)}
            if len(found) >= least:
                break
        assert len(found) >= least, grade


@pytest.mark.parametrize("name", [name for name in DEALT_TYPES if not task_type(name).is_choice])
def test_no_one_answer_is_a_good_guess(name):
    if getattr(oracle_of(name), "FEW_ANSWERS", False):
        pytest.skip("the answer is the working")
    for grade, level in product(usual_grades(name), LEVELS):
        answers = Counter(str(task["answer"]) for task in tasks(name, grade, level, 60))
        assert max(answers.values()) <= answers.total() * BEST_GUESS, (grade, level, answers.most_common(1))


@pytest.mark.large
@each_type
@pytest.mark.parametrize("look", LOOKS, ids=["fi", "uk", "sv"])
def test_a_type_is_well_set_on_a_sheet_in_a_drill_on_a_card_and_in_a_key(build, name, look):
    grades = task_type(name).grades
    entries = [{"type": name, "level": level} for level in LEVELS]
    drill = [{"type": name, "items": 6}] if task_type(name).is_short else []
    # Two-sided cards that came after one page would get a blank page before them.
    materials = [
        {"kind": "task-cards", "tasks": entries},
        {"kind": "worksheet", "versions": 1, "examples": True, "tasks": entries + drill},
    ]
    if "A5" in look:
        del materials[0]
    built = build(f"{look.format(first=grades[0], last=grades[-1])}\nmaterials: {json.dumps(materials)}")
    assert not built["warnings"]
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("name", TASKS)
def test_a_type_and_its_keys_have_names(name, code):
    assert language_files(code, "values")[f"task.{name}"]
    options = task_type(name).given.describe(code)["options"]
    assert [each["key"] for each in options if not (each["label"] and each["help"])] == []
