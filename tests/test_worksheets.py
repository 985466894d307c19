import dataclasses
import hashlib
import json
import re
from itertools import product
from pathlib import Path

import numpy as np
import oracle
import pytest
from measure import DATA, assert_good_pages, labels, size, texts, with_class
from task_oracle import assert_right

from generator.games.capture.rules import Setup
from generator.games.packing.rods import STANDARD_DICE
from generator.games.packing.scoring import STANDARD
from generator.languages import language_codes
from generator.materials.worksheet.dealing import deal
from generator.materials.worksheet.source import Terms
from generator.materials.worksheet.tasks import TASKS

LEVELS = "easy", "medium", "hard"
HOUSE = [(1, 2, 3, 1, 2, 3), (0, 1, 2, 3, 1, 2), (0, 1, 2, 0, 1, 2), (0,), (0,)]
HOUSE_KEY = "packing-dice: {white: 1 2 3 1 2 3, pink: 0 1 2 3 1 2, blue: 0 1 2 0 1 2, red: none, yellow: none}\n"


def tasks_of(built):
    return [task for sheet in built["sheets"] for task in sheet.get("tasks", ())]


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


def test_the_figure_to_pack_is_true_size(build):
    [task] = tasks_of(build("materials: [{kind: worksheet, tasks: pack}]", formats="svg"))
    rows = task["shape"].split("/")
    assert [size(path) for path in with_class("output/t-001.svg", "figure")] == [(10 * len(rows[0]), 10 * len(rows))]
    assert len(with_class("output/t-001.svg", "scale")) == 2


def test_keys_are_apart_in_list_order_and_sheets_show_no_level_or_answer(build):
    built = build(
        "pupils: {Väinö: hard, Aino: easy, Eino: medium}\nmaterials: [{kind: worksheet, per: pupil}]",
        "--group-by-pupil",
    )
    [key] = texts("output/t-key.pdf")
    found = re.findall(r"(Väinö|Aino|Eino) (easy|medium|hard) · (\w{3}-\w{3})", key)
    assert found == [(sheet["pupil"], sheet["level"], sheet["id"]) for sheet in built["sheets"]]
    for sheet, page in zip(built["sheets"], texts("output/t.pdf"), strict=True):
        assert not re.search("easy|medium|hard|=", page)
        assert all(
            f"= {t['answer']}".replace("-", "−") in key
            for t in sheet["tasks"]
            if t["type"] in ("area", "perimeter", "volume", "score")
        )
    several = sum(task["solutions"] != 1 for task in tasks_of(built) if task["type"] == "pack")
    assert (key.count("There are other solutions"), key.count("The only solution")) == (several, 3 - several)


def test_a_sheet_depends_on_the_seed_and_the_pupil_only(build):
    def sheets(names, *flags):
        built = build(f"pupils: [{names}]\nmaterials: [{{kind: worksheet, per: pupil}}]", *flags)
        return [(sheet["id"], sheet["tasks"]) for sheet in built["sheets"]]

    aino, eino, other_aino = sheets("Aino, Eino, Aino")
    assert aino[1] != other_aino[1] and aino[0] != other_aino[0]
    assert sheets("Uusi, Eino, Aino, Aino", "--lang", "fi", "--paper", "letter")[1:] == [eino, aino, other_aino]
    assert sheets("Aino", "--seed", "2")[0][1] != aino[1]


def test_a_seed_gives_the_same_tasks_on_every_machine(build):
    stored = json.loads((DATA / "format-1/generated.json").read_text())
    config = (DATA / "samples/worksheets.yaml").read_bytes()
    assert [sheet["tasks"] for sheet in build(config)["sheets"]] == [tasks for _, tasks in stored["worksheets"]]
    printed_id, tasks = stored["worksheets"][1]
    assert tasks_of(build(config, "--only", printed_id)) == tasks


@pytest.mark.parametrize("stored", json.loads((DATA / "format-1-tasks/tasks.json").read_text()), ids=lambda _: "")
def test_a_stored_config_keeps_its_tasks(build, stored):
    tasks = json.dumps([sheet.get("tasks") for sheet in build(stored["config"])["sheets"]], sort_keys=True)
    assert hashlib.sha256(tasks.encode()).hexdigest() == stored["sha256"]


def test_a_lost_sheet_is_printed_again_by_name_or_id(build, run):
    config = (DATA / "samples/worksheets.yaml").read_bytes()
    eino = build(config)["sheets"][1]
    for wanted in "eino malli", "Eino", eino["id"].lower():
        assert [sheet["id"] for sheet in build(config, "--only", wanted)["sheets"]] == [eino["id"]]
        assert texts("output/t-reprint.pdf") == texts("output/t.pdf")[1:2]
        assert "Aino" not in texts("output/t-reprint-key.pdf")[0]
    assert "eino malli" in run("build", "t.yaml", "--only", "Eino Mali", status=2).stderr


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


def test_an_id_follows_the_tasks(run):
    variants = ["", "--level easy", "--level hard", "--tasks volume", "--count 3", "--grade 4", "--support fewer"]
    variants += ["--tasks tally --level easy", "--tasks tally --level hard", "--scoring beginner"]

    def id_of(flags):
        return run("make", "worksheet", "--json", "-f", "pdf", *flags.split()).json["sheets"][0]["id"]

    assert len(set(map(id_of, variants))) == len(variants)
    assert id_of("--lang fi --paper letter --support large") == id_of("")


def test_a_key_gives_its_worksheets_title(build):
    build("materials: [{kind: worksheet, count: 1}, {kind: worksheet, title: Friday}, {kind: worksheet, count: 2}]")
    [key] = texts("output/t-key.pdf")
    assert re.findall(r"(Friday|Worksheet \d) · Version 1", key) == ["Worksheet 1", "Friday", "Worksheet 2"]
    assert "Worksheet 2" in texts("output/t.pdf")[2]


def test_too_many_pages_are_refused_before_any_task_is_dealt(refuse, monkeypatch):
    monkeypatch.delattr("generator.materials.worksheet.series.deal")
    for material in "worksheet, copies: 3000, count: 8, tasks: pack", "task-cards, copies: 1000":
        assert refuse(f"materials: [{{kind: {material}}}]")[0]["code"] == "over-limit"


@pytest.mark.parametrize("grade", range(1, 7))
def test_a_grades_ready_config_gives_each_pupil_one_good_page(run, grade):
    built = run("build", f"grade-{grade}", "--pupils", 3, "--json", "-f", "pdf").json
    assert not built["warnings"] and [len(sheet["pages"]) for sheet in built["sheets"]] == [1, 1, 1]
    for task in tasks_of(built):
        assert_right(task)
    assert_good_pages(f"output/grade-{grade}.pdf")
    pages = " ".join(texts(f"output/grade-{grade}.pdf"))
    key = " ".join(texts(f"output/grade-{grade}-key.pdf"))
    assert ("cm²" in pages) == (grade >= 4)
    assert ("Example" in pages) == (grade <= 2)
    assert ("out of 36" in pages) == (grade >= 5)
    assert grade >= 4 or not re.search(r"−\d", pages + key)


@pytest.mark.parametrize(
    "settings",
    [
        "grade: 1\nlanguage: fi\ntheme: ink-saving",
        "grade: 3\npaper: Letter\nscoring: beginner",
        "grade: 6\nlanguage: fi\nsupport: large capitals",
        "paper: A5",
    ],
)
def test_every_type_is_set_with_nothing_overlapping(build, settings):
    build(f"{settings}\nmaterials: [{{kind: worksheet, level: hard, tasks: [{', '.join(TASKS)}]}}]")
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")


def test_the_youngest_get_four_tasks_a_page_at_true_size_with_an_example_of_each_type(build):
    built = build("grade: 1\nmaterials: [{kind: worksheet, tasks: [area, cover], count: 10}]", formats="svg")
    pages = sorted(Path("output").glob("t-0*.svg"))
    assert [len(with_class(page, "figure")) for page in pages] == [4, 4, 2]
    rows = [task["shape"].split("/") for task in tasks_of(built)]
    measured = [size(path) for page in pages for path in with_class(page, "figure")]
    assert measured == [(10 * len(each[0]), 10 * len(each)) for each in rows]
    assert [labels(page).count("Example") for page in pages] == [2, 0, 0]


@pytest.mark.parametrize(("grade", "level"), list(product([4, 5, 6], LEVELS)))
def test_the_labelled_sides_settle_the_figure_to_measure(grade, level):
    """No other figure of the same outline has these labels. So the missing lengths can be worked out."""
    terms = Terms(1, (("measure", level),) * 20, grade, STANDARD, STANDARD_DICE, Setup())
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


def test_the_capture_tasks_say_what_a_pupil_needs_to_know(build):
    build("materials: [{kind: worksheet, level: hard, tasks: legal winning-throws tally}]")
    text = " ".join(texts("output/t.pdf"))
    for phrase in "pale squares are yours", "a corner is enough", "centre line", "1 + 3 and 3 + 1", "fill in the add":
        assert phrase in text
    build(
        "materials: [{kind: capture-sheet, mode: territory-chain, dice: d8 d8}, {kind: worksheet, tasks: legal tally}]"
    )
    text = " ".join(texts("output/t.pdf"))
    assert "A corner is not enough" in text and "64 times" in text and "36" not in texts("output/t-key.pdf")[0].split()


def test_the_teachers_own_words_are_printed(build):
    build(
        "pupils: [{name: Aino Esimerkki, language: fi}]\n"
        "materials: [{kind: worksheet, per: pupil, tasks: area, instructions: Work in pairs <3 & whisper.,"
        " figures: [{shape: XXXXX/XXXXX/XXXX., title: {en: Our bus, fi: Bussimme}}]}]"
    )
    [page] = texts("output/t.pdf")
    assert "Work in pairs <3 & whisper." in page and "Bussimme" in page


def test_fewer_is_the_start_of_the_same_sheet_and_the_key_is_the_teachers(build):
    def built(extra):
        return build(f"grade: 3\npupils: [{{name: Aino, {extra}}}]\nmaterials: [{{kind: worksheet, per: pupil}}]")

    whole = tasks_of(built("level: easy"))
    assert tasks_of(built("level: easy, language: fi, support: [fewer, large]")) == whole[:4]
    assert not re.search("helppo|easy|fewer|large", " ".join(texts("output/t.pdf")))
    [key] = texts("output/t-key.pdf")
    assert "Row by row" in key and "Riveittäin" not in key


def test_a_task_above_the_grade_is_made_with_a_warning(build):
    built = build("grade: 3\nmaterials: [{kind: worksheet, tasks: tally}]")
    assert [warning["code"] for warning in built["warnings"]] == ["task-above-grade"] and tasks_of(built)


def test_beginner_scoring_prints_no_minus_points(build):
    built = build(
        "scoring: beginner\nmaterials: [{kind: worksheet, tasks: score choose mistake, count: 9, level: hard}]"
    )
    for task in tasks_of(built):
        assert_right(task, beginner=True)
    assert not re.search(r"−\d|two layers", " ".join(texts("output/t.pdf") + texts("output/t-key.pdf")))


@pytest.mark.parametrize("grade", range(1, 7))
def test_a_grades_tasks_follow_house_dice_and_a_figure_set(build, grade):
    config = HOUSE_KEY + f"grade: {grade}\nmaterials: [{{kind: worksheet}}, {{kind: worksheet, set: letters}}]"
    for task in tasks_of(build(config)):
        assert_right(task, HOUSE)


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("grade", range(1, 7))
def test_a_grades_sheets_take_one_page_of_letter_in_every_language(build, grade, language):
    parts = "".join(f", {{kind: worksheet, per: pupil, part: {part}}}" for part in (1, 2, 3))
    built = build(
        f"grade: {grade}\nlanguage: {language}\npaper: Letter\ntheme: ink-saving\npupils: {{Aino: hard}}\n"
        f"materials: [{{kind: worksheet, per: pupil, instructions: Work in pairs.}}{parts}]"
    )
    assert not built["warnings"] and [len(sheet["pages"]) for sheet in built["sheets"]] == [1] * 4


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


def test_instructions_keep_their_lines(build, refuse):
    config = "materials:\n- kind: {}\n  count: 1\n  instructions: |\n{}"
    build(config.format("worksheet", "    1. Build.\n\n    2. Check.\n"), formats="svg")
    assert {"1. Build.", "2. Check."} <= set(labels("output/t-001.svg"))
    for kind in "worksheet", "task-cards":
        assert refuse(config.format(kind, "    Build.\n" * 60))[0]["code"] == "instructions-too-long"


def test_the_second_grade_fits_a5(build):
    built = build("grade: 2\npaper: A5\nmaterials: [{kind: worksheet, level: hard, copies: 8}]")
    assert len(tasks_of(built)) == 32
    assert_good_pages("output/t.pdf")


def test_cover_makes_its_own_figure_if_no_colour_covers_the_teachers(build):
    built = build("materials: [{kind: worksheet, tasks: cover, figures: [.X./XXX/.X.]}]")
    [task] = tasks_of(built)
    assert_right(task)
    assert [warning["code"] for warning in built["warnings"]] == ["level-not-met"]
