"""An edit of one task changes that task, and no other of any pupil or material."""

import os
import random
from collections import Counter

import pytest

from generator.config.editing import plain_value
from generator.materials.worksheet.class_tasks import ClassTasks
from generator.pipeline.job import Job
from generator.studio.app import Studio
from generator.studio.lesson import by_material
from generator.studio.sheet_tasks import SheetTasks
from generator.tasks.catalogue import TASKS, task_type
from generator.tasks.dealing import deal

STUDIO = Studio()
CLASS = """\
pupils:
  - Aino
  - {name: Eino, level: easy, support: fewer}
  - {name: Iida, grade: 1}
  - {name: Otso, level: hard, grade: 2}
"""
LESSONS = {
    "usual": f"grade: 2\n{CLASS}materials: [{{kind: worksheet, per: pupil}}, {{kind: worksheet, per: pupil}}]\n",
    "listed": f"""\
grade: 3
{CLASS}materials:
  - kind: worksheet
    per: pupil
    count: 7  # fills the page
    tasks:
      - area  # first
      - {{type: bond, whole: 10, items: 3}}
      - {{type: train, variant: 2}}  # last
  - {{kind: worksheet, per: pupil, grade: 2}}
  - {{kind: worksheet, per: pupil, tasks: train area, count: 3}}
  - {{kind: worksheet, per: pupil, versions: 2, tasks: [area, times, area]}}
""",
    "decks": f"""\
grade: 2
{CLASS}materials:
  - {{kind: task-cards, per: pupil, tasks: [train, area], count: 9}}
  - {{kind: task-cards, per: pupil, count: 5}}
  - {{kind: task-cards, tasks: [train, bond, area]}}
""",
}
SEEDS = range(int(os.environ.get("RUNS", "2")))
STEPS = 8


def ask(name, text, **data):
    return STUDIO.handle(name, {"text": text, "language": "en", **data}).data


def task_edit(do, place=0, material=0, sheet=0, **rest):
    return {"op": "task", "path": ["materials", material, "tasks"], "sheet": sheet, "place": place, "do": do, **rest}


def edited(text, *action, **rest):
    reply = ask("editing.edit", text, edits=[task_edit(*action, **rest)])
    assert "problems" not in reply, reply
    return reply["text"]


def printed(text):
    """By material and sheet: each task's facts, in the printed order."""
    outline = Job.of_text(text).outline()
    sheets = {}
    for material, slots in enumerate(by_material(outline)):
        for number, slot in enumerate(slots):
            tasks = SheetTasks(outline.lesson, slot.material.options, slot.copy)
            exercises = [tasks.exercise(place) for place in range(len(tasks.positions))]
            sheets[material, number] = [str((each.facts(), each.stages)) for each in exercises]
    return sheets


def in_json(text):
    return [entry.sheet.facts["tasks"] for entry in Job.of_text(text).plan().entries]


@pytest.fixture
def repeats_allowed(monkeypatch):
    """A task that would be a repeat is the one thing that may change, so nothing gives way here."""

    def in_a_row(self, options, version, orders):
        return [deal(self.conditions(options), version.who, order) for order in orders]

    monkeypatch.setattr(ClassTasks, "_in_a_row", in_a_row)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", LESSONS)
def test_no_edit_changes_another_task(name, seed, repeats_allowed):
    chance = random.Random(f"{name}{seed}")
    text = f"seed: {seed}\n{LESSONS[name]}"
    before = printed(text)
    for _ in range(STEPS):
        material, sheet = shown = chance.choice(list(before))
        old = before[shown]
        do = chance.choice(["another", "easier", "harder", "same", "more", "move", "remove", "add", "change"])
        place, to = chance.randrange(len(old)), chance.randrange(len(old))
        rest = {
            "to": to,
            "type": chance.choice(["area", "train"]),
            "values": {"prompt": "Ours"} if do == "change" else {},
        }
        text = edited(text, do, place, material, sheet, **rest)
        after = printed(text)
        wanted = list(old)
        if do == "move":
            wanted.insert(to, wanted.pop(place))
        elif do == "remove":
            wanted = old[:place] + old[place + 1 :] or old
        elif do in ("add", "more"):
            wanted.insert(place + (do == "more"), after[shown][place + (do == "more")])
        else:
            wanted[place] = after[shown][place]
        assert after[shown] == wanted, (do, place, shown, text)
        assert do != "another" or wanted != old
        for each, tasks in before.items():
            lost = (Counter(tasks) - Counter(after[each])).total()
            if each[0] != material and name != "decks":
                assert after[each] == tasks, (do, each, text)
            assert lost <= (each[0] == material and do not in ("move", "add", "more")), (do, each, text)
        before = after


def test_where_tasks_run_short_moving_and_adding_change_none_and_another_is_another():
    text = "grade: 1\nmaterials: [{kind: worksheet, versions: 2, copies: 2, tasks: [{type: bond, whole: 7}], count: 5}]"
    before = printed(text)
    assert printed(edited(text, "move", 4, to=0)) == {each: [old[4], *old[:4]] for each, old in before.items()}
    assert {each: new[1:] for each, new in printed(edited(text, "add", type="bond")).items()} == before
    first, *others = printed(edited(text, "another"))[0, 0]
    assert first not in [before[0, 0][0], *others]


def test_a_task_that_has_no_other_says_so_and_stays():
    text = "materials: [{kind: worksheet, tasks: [{type: bond, whole: 2}]}]\n"
    reply = ask("editing.edit", text, edits=[task_edit("another")])
    assert reply["text"] == text
    assert "no other" in reply["replaced"]


def test_only_what_is_needed_is_written_and_comments_stay_with_their_entries():
    text = "materials:\n  - kind: worksheet\n    tasks:\n      - Area  # first\n      - {type: pack}  # second\n"
    assert edited(text, "add", 2, type="draw") == text + "      - draw\n"
    assert edited(text, "move", 0, to=1).endswith("      - {type: pack}  # second\n      - Area  # first\n")
    assert edited(text, "remove", 0) == text.replace("      - Area  # first\n", "")
    assert edited(text, "another", 1) == text.replace("pack}", "pack, variant: 2}")
    assert "# first" in edited(text, "another", 0)


def test_a_pupil_with_a_grade_of_their_own_keeps_that_grades_tasks_and_can_be_given_others():
    text = "grade: 5\npupils: [Aino, {name: Iida, grade: 1}]\nmaterials: [{kind: worksheet, per: pupil}]\n"
    aino, iida = in_json(text)
    assert in_json(edited(text, "remove", 0)) == [aino[4:], iida]  # her first task is a drill of four
    assert in_json(edited(text, "remove", 0, sheet=1)) == [aino, iida[1:]]


def test_a_drill_is_fixed_whole_from_the_sheet_of_a_pupil_who_gets_fewer():
    text = "pupils: [{name: Eino, support: fewer}, Aino]\n"
    text += "materials: [{kind: worksheet, per: pupil, tasks: [{type: bond, whole: 10, items: 6}]}]\n"
    eino, _ = in_json(text)
    fixed = edited(text, "same")
    fewer, whole = in_json(fixed)
    assert (fewer, whole[:4], len(whole)) == (eino, eino, 6)
    [entry] = plain_value(edited(fixed, "same"))["materials"][0]["tasks"]
    assert (entry["whole"], entry["items"]) == ("10", "6")


def test_a_fixed_task_keeps_its_steering_for_the_next_and_gains_none_that_its_numbers_tell():
    text = "grade: 3\nmaterials: [{kind: worksheet, tasks: [{type: share, tables: [5]}]}]\n"
    [entry] = plain_value(edited(edited(text, "same"), "another"))["materials"][0]["tasks"]
    assert (entry["tables"], set(entry)) == (["5"], {"type", "tables", "whole", "count"})


def test_the_teachers_words_never_stand_over_other_numbers_than_they_name():
    text = "grade: 3\npupils: 3\nmaterials: [{kind: worksheet, per: pupil, tasks: [draw, area]}]\n"
    text = edited(text, "change", 0, values={"prompt": "Draw a boat of 12 squares."})
    text = edited(text, "change", 1, values={"prompt": "How large?"})
    draws, areas = zip(*in_json(text), strict=True)
    assert (len(set(map(str, draws))), len(set(map(str, areas)))) == (1, 3)
    draw, area = in_json(edited(edited(text, "another", 0), "another", 1))[0]
    assert ("prompt" in draw, area["prompt"]) == (False, "How large?")


@pytest.mark.parametrize("name", [name for name in TASKS if name != "text"])
def test_every_type_has_a_picture_and_can_be_fixed_filled_in_and_dealt_again(name):
    grade = task_type(name).usual_grade
    text = f"grade: {grade}\npupils: 2\nmaterials: [{{kind: worksheet, per: pupil, tasks: [{name}]}}]\n"
    assert "<svg" in ask("tasks.pictures", text, edit=task_edit("add"), types=[name])["pictures"][name]
    task = printed(text)[0, 0]
    fixed = edited(text, "same")
    assert list(printed(fixed).values()) == [task, task]
    other, same_other = printed(edited(fixed, "another")).values()
    assert other == same_other
    assert other != task or name in ("tally", "find-all")  # a level has only one of these
    dealt = ask("tasks.trial", text, edit=task_edit("change", values={}))["dealt"]
    fields = ask("tasks.form", text, edit=task_edit("change"))["fields"]
    assert all(field["label"] for field in fields)
    values = {key: value for key, value in dealt.items() if key != "prompt"}
    assert list(printed(edited(text, "change", values=values)).values()) == [task, task]


@pytest.mark.parametrize(
    ("entry", "values", "field"),
    [
        ("bond", {"whole": "5", "parts": "7"}, "parts"),
        ("bond", {"whole": "many", "prompt": "Ours"}, "whole"),
        ("{type: bond, items: [{whole: 5}, {whole: 6}]}", {"1.parts": "9"}, "1.parts"),
        ("area", {"shape": [[[0, 0], [2, 2]]]}, "shape"),
        ("{type: text, prompt: Build}", {"lines": "99"}, "lines"),
    ],
)
def test_a_value_that_cannot_be_is_told_at_its_field(entry, values, field):
    text = f"materials: [{{kind: worksheet, tasks: [train, {entry}]}}]\n"
    [fault] = ask("tasks.trial", text, edit=task_edit("change", 1, values=values))["faults"]
    assert fault["field"] == field


def test_a_task_that_does_not_fit_its_paper_is_listed_and_can_be_removed():
    tall = "/".join(["XX"] * 20)
    text = f"materials: [{{kind: worksheet, per-page: 2, tasks: [area, {{type: text, prompt: A, shape: {tall}}}]}}]\n"
    shown = ask("lesson.preview", text)
    assert ("page" in shown, [row["type"] for row in shown["tasks"]["rows"]]) == (False, ["area", "text"])
    page = ask("lesson.preview", edited(text, "remove", 1))["page"]
    assert (page["half"], page["paper"], page["height"]) == (True, "", 148.5)


def test_the_marking_table_has_the_whole_class_with_the_ids_of_their_sheets():
    text = "pupils: [Aino, Eino]\nmaterials: [{kind: worksheet, per: pupil, tasks: [area]}]\n"
    reply = STUDIO.handle("lesson.preview", {"text": text, "spot": {"key": True, "marking": True}})
    ids = [entry.sheet.copy.id for entry in Job.of_text(text).plan().entries]
    assert all(f'aria-label="{word}"' in reply.files["page.svg"].decode() for word in ["Aino", "Eino", *ids])
    assert reply.data["page"]["pages"] == 1
