"""A teacher composes a sheet: entries, items, and no task that depends on another."""

import json
import random
from collections import Counter
from itertools import pairwise

import pytest

import generator
from tests.support.measure import assert_good_pages, texts
from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right

ENTRIES = [
    "area",
    "perimeter",
    "score",
    {"type": "train", "lengths": [7, 3, 2]},
    {"type": "bond", "whole": 10, "items": 4},
    {"type": "pack", "level": "easy", "variant": 2},
    {"type": "volume", "prompt": "Add them up."},
    {"type": "text", "prompt": "Build a house of 20.", "lines": 3},
]


def sheets(*materials, **settings):
    config = json.dumps({"grade": 3, **settings, "materials": [{"kind": "worksheet", **each} for each in materials]})
    return generator.build_text(config, formats=["svg"])["sheets"]


def by_type(sheet):
    found = {}
    for task in sheet["tasks"]:
        found.setdefault(task["type"], []).append(task)
    return found


def changed(entry, chance):
    entry = {"type": entry} if isinstance(entry, str) else entry
    return entry | chance.choice([{"variant": 7}, {"level": "hard"}, {"prompt": "Other words."}])


@pytest.mark.parametrize("seed", range(12))
def test_changing_one_entry_leaves_the_others(seed):
    chance = random.Random(seed)
    entries = chance.sample(ENTRIES, 5)
    shared = {"per": "pupil", "versions": chance.choice(["each", "level", 2])}
    pupils = chance.choice([2, ["Aino", {"name": "Eino", "level": "hard"}]])
    other = {"tasks": ["draw"], "per": "pupil"}
    before = sheets({"tasks": entries, **shared}, other, seed=seed, pupils=pupils)
    edited = entries.pop(chance.randrange(len(entries)))
    name = edited if isinstance(edited, str) else edited["type"]
    new = chance.choice([[], [edited], [changed(edited, chance)], [edited, "compare"]])
    entries[(at := chance.randrange(len(entries))) : at] = new
    after = sheets({"tasks": entries, **shared}, other, seed=seed, pupils=pupils)
    for old, now in zip(map(by_type, before), map(by_type, after), strict=True):
        assert {key: tasks for key, tasks in old.items() if key != name}.items() <= now.items()


def test_another_variant_is_another_task_and_like_entries_are_variants_in_turn():
    [plain] = sheets({"tasks": ["area"] * 3})
    [numbered] = sheets({"tasks": [{"type": "area", "variant": n} for n in (3, 1, 2)]})
    assert [plain["tasks"][n] for n in (2, 0, 1)] == numbered["tasks"]
    assert len({task["shape"] for task in plain["tasks"]}) == 3


def test_more_items_keep_the_first_ones_and_can_be_typed_back_one_by_one():
    [few], [many] = (sheets({"tasks": [{"type": "bond", "items": count}]}) for count in (4, 9))
    assert many["tasks"][:4] == few["tasks"] and many["labels"][:2] == ["1a", "1b"]
    [typed] = sheets({"tasks": [{"type": "bond", "items": many["tasks"]}]}, seed=5)
    assert typed["tasks"] == many["tasks"] and typed["labels"] == many["labels"]


def test_a_sheet_and_a_deck_deal_an_entry_alike(build):
    entries = "tasks: [{type: area, level: hard}, {type: bond, level: easy, items: 3}]"
    sheet, deck = (tasks_of(build(f"materials: [{{kind: {kind}, {entries}}}]")) for kind in ("worksheet", "task-cards"))
    assert [{key: card[key] for key in task} for task, card in zip(sheet, deck, strict=True)] == sheet


def test_a_given_task_comes_once_however_many_are_asked_for():
    [sheet] = sheets({"tasks": [{"type": "train", "lengths": [7, 3, 2]}, "area"], "count": 4})
    assert [task["type"] for task in sheet["tasks"]] == ["train", "area", "area", "area"]


def test_tasks_come_round_again_only_when_they_have_run_out_and_never_side_by_side():
    [sheet] = sheets({"tasks": [{"type": "bond", "whole": 4, "items": 14}]}, grade=1)
    parts = [tuple(sorted(task["parts"])) for task in sheet["tasks"]]
    different = len(set(parts))
    assert different >= 4 and len(set(parts[:different])) == different
    assert all(first != second for first, second in pairwise(parts))
    assert max(Counter(parts).values()) - min(Counter(parts).values()) <= 1


@pytest.mark.parametrize("grade", [1, 2, 5])
def test_no_pupil_meets_a_task_twice_in_a_unit(run, grade):
    *own, deck = run("build", "unit", "--grade", grade, "--pupils", 6, "--json", "-f", "pdf").json["sheets"]
    for pupil in range(6):
        tasks = [task for sheet in [*own[pupil::6], deck] for task in sheet["tasks"]]
        met = Counter(json.dumps(task | {"level": None}, sort_keys=True) for task in tasks)
        assert max(met.values()) == 1


def test_a_dealt_task_gives_way_to_the_teachers_own():
    [alone] = sheets({"tasks": ["train"]})
    first, second = sheets({"tasks": ["train"]}, {"tasks": alone["tasks"]})
    assert second["tasks"] == alone["tasks"] != first["tasks"]


def test_twenty_bonds_fit_one_page_in_grade_2(build):
    pupils = "pupils: {Aino: easy, Eino: medium, Oili: hard}"
    built = build(
        f"grade: 2\n{pupils}\nmaterials: [{{kind: worksheet, per: pupil, tasks: [{{type: bond, items: 20}}]}}]"
    )
    assert [len(sheet["pages"]) for sheet in built["sheets"]] == [1, 1, 1]
    assert_good_pages("output/t.pdf")
    for sheet, page in zip(built["sheets"], texts("output/t.pdf"), strict=True):
        assert len({json.dumps(task) for task in sheet["tasks"]}) == 20 and page.count("Write the missing") == 1
        for task in sheet["tasks"]:
            assert_right(task)


def test_the_teachers_words_and_answer_are_printed_where_they_belong(build):
    build(
        "materials:\n- kind: worksheet\n  tasks:\n  - {type: area, prompt: How big is <it>?}\n"
        "  - {type: text, prompt: Build a house., shape: XX/XX, lengths: 3 4, answer: Many answers.}"
    )
    [page] = texts("output/t.pdf")
    assert "How big is <it>?" in page and "Build a house." in page and "What is the area" not in page
    assert "Many answers." in " ".join(texts("output/t-key.pdf")) and "Many" not in page


def test_the_answer_is_ours_and_a_wrong_one_is_pointed_out(build):
    built = build("materials: [{kind: worksheet, tasks: [{type: train, lengths: [7, 3], answer: 11}]}]")
    assert tasks_of(built)[0]["answer"] == 10 and [each["code"] for each in built["warnings"]] == ["answer-differs"]


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("{type: bond, whole: 5, parts: [7]}", "task.bond.parts-too-long"),
        ("{type: bond, hole: 5}", "unknown-key"),
        ("{whole: 5}", "no-task-type"),
        ("{type: bnod}", "not-a-choice"),
        ("{type: text}", "missing-key"),
        ("{type: train, lengths: [7]}", "wrong-number-of-values"),
        ("{type: train, lengths: [7, 3], items: 4}", "items-all-alike"),
        ("{type: text, prompt: Fill it., shape: XXXXXXXXXXXXXXXXXXXXXX}", "task-too-big"),
    ],
)
def test_what_cannot_be_is_refused_at_its_line(refuse, entry, code):
    [error] = refuse(f"materials:\n- kind: worksheet\n  tasks:\n  - area\n  - {entry}")
    assert (error["code"], error["line"]) == (code, 5)


def test_entries_can_be_given_as_a_flag(run):
    built = run("make", "worksheet", "--tasks", "[{type: bond, whole: 10, items: 3}]", "--json", "-f", "pdf").json
    assert [task["whole"] for task in tasks_of(built)] == [10, 10, 10]
