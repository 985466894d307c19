"""The tasks that a config gives, and their keys."""

import dataclasses
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from generator.games.capture.rules import Setup
from generator.games.packing.rods import STANDARD_DICE
from generator.games.packing.scoring import STANDARD
from generator.materials.worksheet.dealing import deal
from generator.materials.worksheet.source import Conditions
from tests.support import oracle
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


def test_too_few_figures_for_the_count_is_refused(refuse):
    assert (
        refuse("materials: [{kind: worksheet, tasks: area, count: 3, figures: [XX, XXX]}]")[0]["code"]
        == "too-few-tasks"
    )


def test_levels_differ_in_what_the_manual_says(build):
    measures = {
        "area": lambda task: task["answer"],
        "perimeter": lambda task: task["answer"],
        "volume": lambda task: task["answer"],
        "fits": lambda task: task["shape"].count("X"),
        "score": lambda task: task["shape"].count("X"),
    }
    easy, medium, hard = (
        tasks_of(build(f"materials: [{{kind: worksheet, level: {level}, copies: 6}}]")) for level in LEVELS
    )
    for (lower, higher), (name, of) in product([(easy, medium), (medium, hard)], measures.items()):
        assert max(of(t) for t in lower if t["type"] == name) < min(of(t) for t in higher if t["type"] == name)
    assert all(t["solutions"] <= 4 for t in hard if t["type"] == "pack")
    assert all((t["solutions"] or 50) >= 13 for t in easy if t["type"] == "pack")


@pytest.mark.parametrize("level", LEVELS)
def test_fits_and_score_are_mixed_on_every_sheet(build, level):
    for sheet in build(f"materials: [{{kind: worksheet, tasks: [fits, score], count: 6, level: {level}, copies: 4}}]")[
        "sheets"
    ]:
        fits, scores = sheet["tasks"][::2], sheet["tasks"][1::2]
        assert {(t["answer"], oracle.volume(t["roll"]) <= t["shape"].count("X")) for t in fits} >= {
            (True, True),
            (False, True),
        }
        assert {t["layers"] for t in scores} == {1, 2}
        assert {"left" if t["left"] else "full" if t["answer"] > 10 else "empty" for t in scores} == {
            "left",
            "full",
            "empty",
        }


def test_a_long_sheet_repeats_no_figure_and_no_roll(build):
    [sheet] = build("materials: [{kind: worksheet, count: 21}]")["sheets"]
    shapes = [oracle.turns_and_mirrors(s) for t in sheet["tasks"] for s in t.get("shapes", [t.get("shape")]) if s]
    rolls = [tuple(task["roll"]) for task in sheet["tasks"] if "roll" in task]
    assert len(set(shapes)) == len(shapes) and len(set(rolls)) == len(rolls) and len(sheet["pages"]) > 1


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


def test_too_many_pages_are_refused_before_any_task_is_dealt(refuse, monkeypatch):
    monkeypatch.delattr("generator.materials.worksheet.series.deal")
    for material in "worksheet, copies: 3000, count: 8, tasks: pack", "task-cards, copies: 1000":
        assert refuse(f"materials: [{{kind: {material}}}]")[0]["code"] == "over-limit"


@pytest.mark.parametrize(("grade", "level"), list(product([4, 5, 6], LEVELS)))
def test_the_labelled_sides_settle_the_figure_to_measure(grade, level):
    """No other figure of the same outline has these labels. So the missing lengths can be worked out."""
    terms = Conditions(1, (("measure", level),) * 20, grade, STANDARD, STANDARD_DICE, Setup())
    for task in (each.task for each in deal(terms, "pupil")):
        shown = [side.length for side in task.labelled_sides()]
        assert task.facts()["shape"].count("X") == task.facts()["answer"]
        # The labels are linear in the strips' sizes, so they settle them if they have full rank.
        changes = []
        for index, field in product(range(len(task.strips)), ("width", "height")):
            strips = list(task.strips)
            strips[index] = strips[index]._replace(**{field: getattr(strips[index], field) + 1})
            other = dataclasses.replace(task, strips=tuple(strips))
            changes.append(np.subtract([side.length for side in other.labelled_sides()], shown))
        assert np.linalg.matrix_rank(changes) == 2 * len(task.strips)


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
    assert [warning["code"] for warning in built["warnings"]] == ["level-not-met"]
