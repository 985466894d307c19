import json
import random
import re
import subprocess
import sys
from functools import cache
from itertools import product
from statistics import mean

import pytest

from generator.games.packing.array_totals import ArrayTable
from generator.games.packing.odds import best_scores
from generator.games.packing.rods import PackingDice
from generator.games.packing.rules import Rules
from generator.games.packing.throws import throws_of
from generator.games.packing.totals import IntegerTable
from generator.geometry.polyomino import Shape
from generator.pipeline.job import Job
from generator.reports.analysis import analyze
from tests.support import oracle
from tests.support.measure import DATA, ROOT, texts
from tests.support.summaries import shapes_of

CASES = json.loads((DATA / "cases/packing.json").read_text())
GENERATED = "seed: {seed}\nmaterials: [{{kind: board, generate: 8, copies: {copies}, {more}}}]"


@pytest.mark.parametrize("case", CASES["figures"], ids=lambda case: case["shape"])
def test_the_reference_figures(run, case):
    [figure] = run("analyze", "--figure", case["shape"], "--json").json["boards"][0]["figures"]
    assert {key: figure[key] for key in case} == pytest.approx(case, abs=1e-6)


@pytest.mark.parametrize("case", CASES["boards"])
def test_the_reference_boards(run, case):
    [board] = run("analyze", "--figure", *case["shapes"], "--rounds", case["rounds"], "--json").json["boards"]
    assert board["expected_total"] == pytest.approx(case["expected_total"], abs=1e-4)


def test_house_rules_agree_with_a_plain_calculation(run, write):
    shapes, dice = ("XXX/XX.", "XXXX/XXXX", ".X./XXX/.X."), [(1, 1, 2, 2, 3, 0), (0, 1, 1, 2, 2, 2), (0, 0, 0, 1, 1, 2)]
    rolls = [(*roll, 0, 0) for roll in product(*dice)]
    best = cache(oracle.best)

    @cache
    def to_come(unused, rounds):
        return rounds and mean(max(best(s, roll) + to_come(unused - {s}, rounds - 1) for s in unused) for roll in rolls)

    config = f"""
        rounds: 2
        packing-dice: {{white: {list(dice[0])}, pink: {list(dice[1])}, blue: {list(dice[2])}, red: none, yellow: none}}
        materials: [{{kind: board, figures: [{", ".join(shapes)}]}}]"""
    [board] = run("analyze", write("t.yaml", config), "--json").json["boards"]
    assert board["expected_total"] == pytest.approx(to_come(frozenset(shapes), 2), abs=1e-4)
    volumes = {oracle.volume(roll) for roll in rolls}
    on_best = {v: mean(max(best(s, r) for s in shapes) for r in rolls if oracle.volume(r) == v) for v in volumes}
    assert board["poorly_served"] == sorted(v for v in volumes if on_best[v] < 5)


def test_the_shipped_sets_are_equally_good_and_a_table_gets_all_four(run):
    analysis = run("analyze", "class-kit", "--json").json
    totals = [board["expected_total"] for board in analysis["boards"]]
    assert len(totals) == 4 and max(totals) - min(totals) <= 1
    assert all(8 <= len(board["figures"]) <= 10 for board in analysis["boards"])
    assert all(12 <= figure["area"] <= 36 for board in analysis["boards"] for figure in board["figures"])
    sheets = run("build", "class-kit", "-f", "pdf", "--json").json["sheets"]
    assert [sheet["number"] for sheet in sheets if sheet["kind"] == "board"] == [1, 2, 3, 4] * 6


def test_unequal_boards_are_called_unequal_on_the_terminal_and_the_page(run, write):
    config = write(
        "t.yaml", "rounds: 1\nmaterials: [{kind: board, figures: XXX/XXX/XXX}, {kind: board, figures: XXXXXXX/.XXXXX.}]"
    )
    sentence = "The boards are unequal: board 2 is worth 18.56 points more than board 1."
    assert sentence in run("analyze", config, "-o", "out").stdout
    assert sentence in texts("out/t-analysis.pdf")[0]


@pytest.mark.parametrize("more", ["level: easy", "level: hard", "areas: 14-20", "holes: yes, level: hard"])
def test_generated_boards_are_different_fair_and_on_one_page(build, run, more):
    built = build(GENERATED.format(seed=5, copies=6, more=more))
    boards, (low, high) = shapes_of(built), (14, 20) if "areas" in more else (12, 36)
    assert [(sheet["number"], sheet["pages"]) for sheet in built["sheets"]] == [(n, [n]) for n in range(1, 7)]
    families = [frozenset(map(oracle.turns_and_mirrors, board)) for board in boards]
    assert len(set(families)) == 6 and all(len(board) == 8 for board in families)
    assert all(low <= shape.count("X") <= high for board in boards for shape in board)
    totals = [run("analyze", "--figure", *board, "--json").json["boards"][0]["expected_total"] for board in boards]
    assert max(totals) - min(totals) <= 1

    def has_hole(shape):
        filled = oracle.cells(shape)
        sides = sum((r, c + 1) in filled for r, c in filled) + sum((r + 1, c) in filled for r, c in filled)
        squares = sum({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= filled for r, c in filled)
        return len(filled) - sides + squares < 1

    assert any(has_hole(shape) for board in boards for shape in board) == ("holes" in more)
    for shape in {shape for board in boards for shape in board}:
        assert len(oracle.turns_and_mirrors(shape)) < 8 or shape.count("X") >= 0.72 * len(shape.replace("/", ""))


def test_a_higher_level_snags_more_often(run, write):
    rates = []
    for level in ("easy", "medium", "hard"):
        config = write("t.yaml", GENERATED.format(seed=1, copies=5, more=f"level: {level}"))
        rates.append(
            mean(f["snag_rate"] for board in run("analyze", config, "--json").json["boards"] for f in board["figures"])
        )
    assert rates[0] + 0.04 < rates[1] < rates[2] - 0.04


def test_a_seed_gives_the_same_boards_on_every_machine(build):
    stored = json.loads((DATA / "format-1/generated.json").read_text())
    assert shapes_of(build((DATA / "samples/fair-boards.yaml").read_text())) == stored["boards"]


def test_a_pupils_board_does_not_depend_on_the_others(build):
    config = "pupils: [{}]\nmaterials: [{{kind: board, generate: 6, per: pupil}}]"
    before, after = (shapes_of(build(config.format(names))) for names in ("Aino, Eino, Aino", "Uusi, Aino, Aino, Eino"))
    assert [after[1], after[3], after[2]] == before and before[0] != before[2]


def test_generated_boards_follow_house_rules(build, run):
    build("rounds: 3\npacking-dice: {red: none, yellow: none}\nmaterials: [{kind: board, generate: 6, copies: 5}]")
    analysis = run("analyze", "t.yaml", "--json").json
    assert analysis["fair"] and max(f["area"] for board in analysis["boards"] for f in board["figures"]) <= 20


@pytest.mark.parametrize(
    ("keys", "code", "loosen"),
    [
        ("generate: 20, areas: 30-36", "generate-no-room", "areas"),
        ("generate: 8, areas: 3", "generate-too-few-shapes", "areas"),
        ("generate: 4, areas: 6-7, copies: 200", "generate-not-fair", "print fewer"),
    ],
)
def test_demands_that_cannot_be_met_say_what_to_loosen(refuse, keys, code, loosen):
    [error] = refuse(f"materials:\n- {{kind: board, {keys}}}")
    assert (error["code"], error["line"]) == (code, 2) and loosen in error["fix"]


@pytest.mark.parametrize("seed", range(6))
def test_totals_are_the_same_to_the_last_bit_with_numpy_and_without(seed):
    rng = random.Random(seed)
    dice = PackingDice(tuple(tuple(rng.randint(0, most) for _ in range(6)) for most in (9, 6, 4, 3, 9)))
    shapes = [Shape.of(oracle.ragged(rng, rng.randint(2, 30))) for _ in range(7)]
    given = best_scores(shapes, Rules(dice)), throws_of(dice).ways
    for used in (0, 1):
        assert ArrayTable(*given).to_come(used, seed + 1) == IntegerTable(*given).to_come(used, seed + 1)


def test_boards_are_dealt_without_numpy(build):
    here = build("materials: [{kind: board, generate: 5, areas: 8-14, copies: 2}]")
    script = "import sys; sys.modules['numpy'] = None; from generator.cli import main; main()"
    command = [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r}); {script}"]
    done = subprocess.run([*command, "build", "t.yaml", "--json", "-f", "svg"], capture_output=True, check=True)
    assert shapes_of(json.loads(done.stdout)) == shapes_of(here)


def test_beginner_odds_agree_with_a_plain_calculation(run):
    shapes, dice = ["XXX/XX.", "XXXX/XXXX", ".X./XXX/.X.", "XXXXXX/XXXXX."], [*oracle.DICE[:3], (0,) * 6, (0,) * 6]
    flags = "--scoring", "beginner", "--rounds", 3, "--packing-dice", "{red: none, yellow: none}"
    [board] = run("analyze", "--figure", *shapes, *flags, "--json").json["boards"]
    best = cache(oracle.beginner_best)
    assert board["expected_total"] == pytest.approx(oracle.best_play(shapes, dice, 3, best)[0], abs=1e-4)
    rolls = [(*roll, 0, 0) for roll in product(*dice[:3])]
    for shape, figure in zip(shapes, board["figures"], strict=True):
        all_in = [oracle.arrangements(oracle.cells(shape), roll) for roll in rolls]
        assert figure["all_in"] == pytest.approx(mean(all_in), abs=1e-6)
        assert figure["mean_best"] == pytest.approx(mean(best(shape, roll) for roll in rolls), abs=1e-6)
        assert figure["perfect_fill"] == pytest.approx(mean(best(shape, roll) > 10 for roll in rolls), abs=1e-6)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_generated_boards_are_fair_under_beginner_scoring(build, run, paper):
    built = build(f"scoring: beginner\npaper: {paper}\n" + GENERATED.format(seed=1, copies=4, more=""))
    assert [sheet["pages"] for sheet in built["sheets"]] == [[1], [2], [3], [4]]
    analyses = (run("analyze", "--figure", *board, "--scoring", "beginner", "--json") for board in shapes_of(built))
    totals = [each.json["boards"][0]["expected_total"] for each in analyses]
    assert max(totals) - min(totals) <= 1


def test_the_first_lesson_seldom_scores_nothing_and_prints_no_minus_points(run):
    built = run("build", "first-lesson", "--pupils", 4, "-f", "pdf", "--json").json
    assert built["warnings"] == []
    assert not re.search(r"[−-]\d(?!\w\w)|minus", " ".join(texts("output/first-lesson.pdf")))  # ids have hyphens
    dice = [(1, 2, 3) * 2, (1, 2, 1, 2, 1, 0), (1, 2, 1, 0, 1, 0), (1, 0) * 3, (0,) * 6]
    total, zeros = oracle.best_play(shapes_of(built)[0], dice, 4, oracle.beginner_best)
    assert run("analyze", "first-lesson", "--json").json["boards"][0]["expected_total"] == pytest.approx(
        total, abs=1e-4
    )
    assert zeros < 0.05


def test_analyze_follows_capture_dice_of_any_shape(run, write):
    config = write("t.yaml", "materials: [{kind: capture-sheet, mode: overshoot, dice: [d4, d20]}]")
    run("analyze", config, "-o", "out")
    [page] = texts("out/t-analysis.pdf")
    assert " ".join(map(str, range(2, 25))) in page  # a bar for every sum


def test_a_simulation_shows_its_progress_and_can_be_stopped():
    def stop_once_under_way(stage, done, total):
        if stage == "odds" and 0 < done < total:
            raise InterruptedError

    job = Job.of_text("materials: [{kind: capture-sheet, mode: territory}]", {}, "t")
    job.progress = stop_once_under_way
    with pytest.raises(InterruptedError):
        analyze(job.lesson())
