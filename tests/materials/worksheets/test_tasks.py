"""The tasks that a config gives, and their keys."""

from itertools import product
from pathlib import Path

import pytest

from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right

LEVELS = "easy", "medium", "hard"
HOUSE = [(1, 2, 3, 1, 2, 3), (0, 1, 2, 3, 1, 2), (0, 1, 2, 0, 1, 2), (0,), (0,)]
HOUSE_KEY = "packing-dice: {white: 1 2 3 1 2 3, pink: 0 1 2 3 1 2, blue: 0 1 2 0 1 2, red: none, yellow: none}\n"


@pytest.mark.parametrize(("seed", "level"), list(product(range(2), LEVELS)))
def test_every_key_is_right(build, seed, level):
    built = build(f"seed: {seed}\nmaterials: [{{kind: worksheet, level: {level}, copies: 2}}]")
    assert not built["warnings"] and len(tasks_of(built)) == 14
    for task in tasks_of(built):
        assert_right(task)


@pytest.mark.parametrize("level", LEVELS)
def test_keys_follow_house_dice(build, level):
    for task in tasks_of(build(HOUSE_KEY + f"materials: [{{kind: worksheet, level: {level}, copies: 4}}]")):
        assert_right(task, HOUSE)


def test_tasks_can_use_the_teachers_figures(build):
    shapes = ["XXXXXXX/.XXXXX.", "XX.../XXX../XXXX./XXXXX", "XXX/X.X/XXX/XXX", ".XXX./XXXXX/XXXXX/.XXX.", "XXXXX/XX..X"]
    tasks = tasks_of(build(f"materials: [{{kind: worksheet, copies: 3, figures: [{', '.join(shapes)}]}}]"))
    assert {shape for task in tasks for shape in task.get("shapes", [task.get("shape")])} <= {*shapes, None}
    for task in tasks:
        assert_right(task)


@pytest.mark.parametrize("level", LEVELS)
def test_score_has_every_outcome_on_a_sheet(build, level):
    for sheet in build(f"materials: [{{kind: worksheet, tasks: score, count: 3, level: {level}, copies: 4}}]")[
        "sheets"
    ]:
        assert {task["layers"] for task in sheet["tasks"]} == {1, 2}
        outcomes = {"left" if t["left"] else "full" if t["answer"] > 10 else "empty" for t in sheet["tasks"]}
        assert outcomes == {"left", "full", "empty"}


@pytest.mark.parametrize(
    ("dice", "level"), list(product([[[1, 2, 3, 4, 5, 6]] * 2, [[1, 1, 2, 2, 3, 3], [0, 1, 2, 3, 4, 5]]], LEVELS))
)
def test_the_capture_tasks_keys_are_right(build, dice, level):
    config = (
        f"materials: [{{kind: capture-sheet, dice: {dice}}}, {{kind: worksheet, "
        f"level: {level}, copies: 3, tasks: blocks legal winning-throws tally}}]"
    )
    for task in tasks_of(build(config)):
        assert_right(task, capture_dice=dice)


def test_even_one_task_sheets_differ_between_copies(build):
    tasks = tasks_of(build("materials: [{kind: worksheet, tasks: area, copies: 30}]"))
    assert len({task["shape"] for task in tasks}) == 30


def test_too_many_pages_are_refused(refuse):
    for material in "worksheet, copies: 3000, count: 8, tasks: pack", "task-cards, copies: 1000":
        assert refuse(f"materials: [{{kind: {material}}}]")[0]["code"] == "over-limit"


def test_a_task_above_the_grade_is_made_with_a_warning(build):
    built = build("grade: 3\nmaterials: [{kind: worksheet, tasks: tally}]")
    assert [warning["code"] for warning in built["warnings"]] == ["task-above-grade"] and tasks_of(built)


@pytest.mark.parametrize("grade", range(1, 7))
def test_a_grades_tasks_follow_house_dice_and_a_figure_set(build, grade):
    config = HOUSE_KEY + f"grade: {grade}\nmaterials: [{{kind: worksheet}}, {{kind: worksheet, set: letters}}]"
    for task in tasks_of(build(config)):
        assert_right(task, HOUSE)


@pytest.mark.parametrize("grade", [1, 4])
def test_a_unit_gets_harder_from_each_pupils_own_level(run, grade):
    Path("class.csv").write_text("Name,Level\nAino,easy\nEino,medium\nOlga,hard\n")
    built = run("build", "unit", "--grade", grade, "--pupils", "class.csv", "--json", "-f", "pdf").json
    *sheets, deck = built["sheets"]
    levels = {name: [each["level"] for each in sheets if each["pupil"] == name] for name in ("Aino", "Eino", "Olga")}
    assert levels == {"Aino": ["easy", "easy", "medium"], "Eino": list(LEVELS), "Olga": ["medium", "hard", "hard"]}
    assert len({each["id"] for each in sheets}) == 9 and len(deck["tasks"]) == 18
    assert deck["pages"][0] % 2  # it starts on the front of a sheet
    for task in tasks_of(built):
        assert_right(task)


def test_cover_makes_its_own_figure_if_no_colour_covers_the_teachers(build):
    built = build("materials: [{kind: worksheet, tasks: cover, figures: [.X./XXX/.X.]}]")
    [task] = tasks_of(built)
    assert_right(task)
    assert [warning["code"] for warning in built["warnings"]] == ["figures-not-used"]
