import json
import re
from collections import Counter
from itertools import product

import oracle
import pytest
from measure import DATA, size, texts, with_class

LEVELS = "easy", "medium", "hard"
HOUSE = [(1, 2, 3, 1, 2, 3), (0, 1, 2, 3, 1, 2), (0, 1, 2, 0, 1, 2), (0,), (0,)]
HOUSE_KEY = "packing-dice: {white: 1 2 3 1 2 3, pink: 0 1 2 3 1 2, blue: 0 1 2 0 1 2, red: none, yellow: none}\n"


def tasks_of(built):
    return [task for sheet in built["sheets"] for task in sheet.get("tasks", ())]


def perimeter(shape):
    cells = oracle.cells(shape)
    return 4 * len(cells) - 2 * sum(((r, c + 1) in cells) + ((r + 1, c) in cells) for r, c in cells)


def assert_right(task, dice=oracle.DICE):
    shape, roll, answer = task.get("shape", ""), tuple(task.get("roll", ())), task["answer"]
    assert all(count in faces for count, faces in zip(roll, dice, strict=False))
    match task["type"]:
        case "area":
            assert answer == shape.count("X")
        case "perimeter":
            assert answer == perimeter(shape)
        case "volume":
            assert answer == oracle.volume(roll)
        case "pack":
            assert oracle.placed_volume(shape, roll, answer, 1) == oracle.volume(roll) == shape.count("X")
            assert oracle.arrangements(oracle.cells(shape), roll, 50) == (task["solutions"] or 50)
        case "fits":
            assert answer is bool(oracle.arrangements(oracle.cells(shape), roll))
        case "score":
            assert oracle.volume(roll) - task["left"] == max(oracle.placeable(shape, roll, task["layers"]))
            assert answer == oracle.points(shape.count("X"), roll, task["layers"], task["left"])
        case _:
            scores = [oracle.best(shape, roll) for shape in task["shapes"]]
            assert [n for n in range(3) if scores[n] == max(scores)] == [answer]


@pytest.mark.parametrize(("seed", "level"), list(product(range(8), LEVELS)))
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
    assert [[s["id"], s["tasks"]] for s in build((DATA / "samples/worksheets.yaml").read_bytes())["sheets"]] == stored[
        "worksheets"
    ]


def test_a_lost_sheet_is_printed_again_by_name_or_id(build, run):
    config = (DATA / "samples/worksheets.yaml").read_bytes()
    eino = build(config)["sheets"][1]
    for wanted in "eino malli", "Eino", eino["id"].lower():
        assert [sheet["id"] for sheet in build(config, "--only", wanted)["sheets"]] == [eino["id"]]
        assert texts("output/t-reprint.pdf") == texts("output/t.pdf")[1:2]
        assert "Aino" not in texts("output/t-reprint-key.pdf")[0]
    assert "eino malli" in run("build", "t.yaml", "--only", "Eino Mali", status=2).stderr


def joined(cells):
    reached = {min(cells)}
    for _ in cells:
        reached |= {(r, c) for r, c in cells if any(abs(r - a) + abs(c - b) == 1 for a, b in reached)}
    return reached == set(cells)


@pytest.mark.parametrize(
    ("dice", "level"), list(product([[[1, 2, 3, 4, 5, 6]] * 2, [[1, 1, 2, 2, 3, 3], [0, 1, 2, 3, 4, 5]]], LEVELS))
)
def test_the_capture_tasks_keys_are_right(build, dice, level):
    config = (
        f"materials: [{{kind: capture-sheet, dice: {dice}}}, {{kind: worksheet, "
        f"level: {level}, copies: 8, tasks: blocks legal winning-throws tally}}]"
    )
    sums, tasks = Counter(map(sum, product(*dice))), tasks_of(build(config))
    for blocks, legal, winning, tally in zip(*(tasks[n::4] for n in range(4)), strict=True):
        assert blocks["size"] == sum(blocks["dice"]) and blocks["size"] in sums
        assert len(set(map(oracle.turns_and_mirrors, blocks["answer"]))) == blocks["count"]
        assert all(shape.count("X") == blocks["size"] and joined(oracle.cells(shape)) for shape in blocks["answer"])

        def allowed(block, task=legal):
            touches = any(r == 0 or any(abs(r - a) <= 1 and abs(c - b) <= 1 for a, b in task["own"]) for r, c in block)
            return touches and len(block) == task["throw"] and joined(set(map(tuple, block)))

        assert [n for n, block in enumerate(legal["blocks"]) if allowed(block)] == [legal["answer"]]
        wins = sorted(
            s for s in sums if s == winning["free"] or (s > winning["free"] and winning["mode"] == "overshoot")
        )
        assert winning["answer"] == {"throws": wins, "ways": sum(sums[s] for s in wins), "of": 36}
        assert tally["answer"] == {str(total): ways for total, ways in sums.items()}


def test_even_one_task_sheets_differ_between_copies(build):
    tasks = tasks_of(build("materials: [{kind: worksheet, tasks: area, copies: 30}]"))
    assert len({task["shape"] for task in tasks}) == 30
