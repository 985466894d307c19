import json
import random

import pytest

import generator
from generator.games.packing.judge import Round, judge
from generator.games.packing.rods import STANDARD_DICE, Roll
from generator.games.packing.scoring import Result
from generator.games.packing.solver import solver
from generator.games.packing.tilings import count_tilings
from generator.geometry.polyomino import Shape
from tests.support import oracle
from tests.support.measure import DATA

CASES = json.loads((DATA / "cases/packing.json").read_text())
BOAT = "XXXXXXX/.XXXXX."


def known(shape):
    return solver(Shape.of(shape), STANDARD_DICE.most.long)


def checked_solution(shape, roll):
    found = generator.solve(shape, roll)
    placed = oracle.placed_volume(shape, roll, found["placements"], found["layers"])
    assert found["left"] == oracle.volume(roll) - placed
    assert found["points"] == oracle.points(shape.count("X"), roll, found["layers"], found["left"])
    return found


@pytest.mark.parametrize(
    ("volume", "layers", "left", "points"),
    [(12, 1, 0, 22), (24, 2, 0, 22), (9, 1, 0, 7), (13, 2, 0, -1), (16, 1, 4, -8)],
)
def test_the_points_of_a_twelve_cell_figure(volume, layers, left, points):
    assert Result(12, volume, layers, left).points == points


def test_the_dice_give_the_known_rolls_and_volumes():
    volumes = STANDARD_DICE.volumes()
    assert (sum(volumes.values()), min(volumes), max(volumes)) == (7776, 1, 62)
    assert sum(v * n for v, n in volumes.items()) / 7776 == pytest.approx(30.83, abs=0.005)


def test_a_yellow_rod_cannot_turn_a_corner():
    corner = """
        X..
        X..
        XXX
    """
    assert not known(corner).fits(Roll(yellow=1))
    assert known(corner).fits(Roll(pink=1, blue=1))


def test_the_reference_scores():
    for case in CASES["best_scores"]:
        assert [known(case["shape"]).most_packed(Roll(*case["roll"]), n) for n in (1, 2)] == case["most_packed"]
        assert checked_solution(case["shape"], case["roll"])["points"] == case["best"]


@pytest.mark.parametrize("seed", range(40))
def test_every_volume_agrees_with_plain_backtracking(seed):
    rng = random.Random(seed)
    shape = oracle.ragged(rng, rng.randint(3, 17))
    for roll in (oracle.tight_throw(rng, shape.count("X")) for _ in range(4)):
        for layers in (1, 2):
            ours = {v for v in range(70) if known(shape).can_place(Roll(*roll), layers, v)}
            assert ours == oracle.placeable(shape, roll, layers)
        assert checked_solution(shape, roll)["points"] == oracle.best(shape, roll)


@pytest.mark.large
@pytest.mark.parametrize("seed", range(12))
def test_large_ragged_figures_agree_with_cp_sat(seed):
    rng = random.Random(seed)
    shape = oracle.ragged(rng, rng.randint(25, 65))
    for roll in [(0, 5, 5, 4, 3), *((0, *oracle.tight_throw(rng, shape.count("X"))[1:]) for _ in range(2))]:
        assert known(shape).most_packed(Roll(*roll), 1) == oracle.most_packed_by_cp_sat(shape, roll, 1)
        checked_solution(shape, roll)


@pytest.mark.large
def test_a_figure_full_of_holes_agrees_with_cp_sat():
    lattice = "/".join(
        "".join("." if (r + 2 * c) % 5 == 0 and r * c % 7 != 3 else "X" for c in range(10)) for r in range(10)
    )
    for roll in (0, 5, 5, 4, 3), (0, 0, 0, 0, 3):
        assert known(lattice).most_packed(Roll(*roll), 1) == oracle.most_packed_by_cp_sat(lattice, roll, 1)


@pytest.mark.large
@pytest.mark.parametrize(
    "roll", [(0, 0, 0, 0, 0), (30, 0, 0, 0, 0), (0, 9, 9, 9, 9), (20, 20, 20, 20, 20), (0, 0, 0, 0, 50)]
)
@pytest.mark.parametrize("shape", [BOAT, "X.X.X.X/XXXXXXX/XXXXXXX/XXX.XXX"])
def test_solve_takes_rods_that_no_dice_give(shape, roll):
    area, left = shape.count("X"), [oracle.volume(roll) - oracle.most_packed_by_cp_sat(shape, roll, n) for n in (1, 2)]
    assert checked_solution(shape, roll)["points"] == max(oracle.points(area, roll, n, left[n - 1]) for n in (1, 2))


def test_placements_count_from_where_the_shape_was_typed():
    assert checked_solution("..../..XX/..XX", (0, 2, 0, 0, 0))["points"] == 14


@pytest.mark.parametrize(
    ("figure", "first_cell"),
    [
        (".../.XX", (1, 1)),
        ("[..., .XX]", (1, 1)),
        ("[.../.XX]", (1, 1)),
        ("{shape: .../.XX}", (1, 1)),
        ("{shape: .../.XX, turn: 90}", (0, 0)),
    ],
)
def test_every_way_to_type_a_figure_keeps_its_empty_rows(figure, first_cell):
    (rod,) = generator.solve(figure, (0, 1, 0, 0, 0))["placements"]
    assert (rod["row"], rod["column"]) == first_cell


@pytest.mark.parametrize("seed", range(10))
def test_solutions_are_counted_as_plain_backtracking_counts_them(seed):
    rng = random.Random(seed)
    shape = oracle.ragged(rng, 13)
    for roll in (3, 2, 2, 0, 0), (2, 0, 1, 2, 0), (1, 2, 1, 0, 1):
        assert count_tilings(Shape.of(shape), Roll(*roll), 500) == oracle.arrangements(oracle.cells(shape), roll, 500)


@pytest.mark.parametrize(
    ("shape", "roll", "layers", "left", "claim", "points", "problems"),
    [
        (BOAT, (2, 2, 1, 0, 0), 1, 0, 7, 7, ()),
        (BOAT, (2, 2, 1, 0, 0), 1, 0, 9, 7, ("wrong-points",)),
        (BOAT, (0, 2, 1, 0, 0), 1, 0, 5, None, ("impossible-roll",)),
        ("XXX/XXX/XXX", (1, 0, 0, 1, 0), 1, 0, None, None, ("does-not-fit",)),
        (BOAT, (1, 0, 0, 0, 2), 1, 3, None, None, ("does-not-fit",)),
        (BOAT, (1, 0, 0, 0, 0), 1, 9, None, None, ("does-not-fit",)),
        ("XXXXXX/" * 6, (1, 1, 0, 0, 0), 1, 1, -2, -23, ("withheld",)),
        (BOAT, (2, 2, 1, 0, 0), 1, 1, None, -2, ()),
    ],
)
def test_a_round_is_judged(shape, roll, layers, left, claim, points, problems):
    verdict = judge(Round(Shape.of(shape), Roll(*roll), layers, left, claim), STANDARD_DICE)
    assert (verdict.points, verdict.problems) == (points, problems)


@pytest.mark.parametrize("roll", [(2, 7, 7, 7, 7), (9, 7, 7, 7, 7)])
def test_a_large_roll_on_a_large_figure_takes_the_better_number_of_layers(roll):
    left = oracle.volume(roll) - 100
    assert checked_solution("XXXXXXXXXX/" * 10, roll)["points"] == (-2 * left if left else 110)


def test_a_rod_that_fits_nowhere_can_make_two_layers_the_best():
    no_line_of_five = "/".join("." * row + "XXXX" for row in range(15))
    found = checked_solution(no_line_of_five, (9, 9, 8, 7, 1))
    assert (found["layers"], found["left"], found["points"]) == (2, 5, -10)


@pytest.mark.parametrize("seed", range(8))
def test_beginner_scores_agree_with_plain_backtracking(run, seed):
    rng = random.Random(seed)
    shape = oracle.ragged(rng, rng.randint(6, 16))
    for _ in range(6):
        roll = tuple(rng.randint(0, most) for most in (3, 2, 2, 1, 1))
        flags = "--figure", shape, "--roll", ",".join(map(str, roll)), "--scoring", "beginner"
        found = run("solve", *flags, "--json").json
        assert (found["points"], found["layers"]) == (oracle.beginner_best(shape, roll), 1)
        assert oracle.placed_volume(shape, roll, found["placements"], 1) == max(oracle.placeable(shape, roll, 1))


@pytest.mark.parametrize(
    ("roll", "scoring", "lines"),
    [
        ("0,0,4,0,0", "standard", "Every rod is in, and no square is empty.\n22 points: 10 + 12 = 22"),
        ("0,0,3,0,0", "beginner", "Every rod is in. 3 squares are empty.\n7 points: 10 − 3 = 7"),
        ("0,0,0,0,1", "standard", "The rods left over are 5 squares long in all.\n−10 points: −2 × 5 = −10"),
        (
            "0,0,3,0,1",
            "beginner",
            "3 squares are empty. The rods left over are 5 squares long in all.\n2 points: 10 − 3 − 5 = 2",
        ),
        ("0,0,0,0,1", "beginner", "0 points: 12 + 5 > 10, so 0 points"),
    ],
)
def test_solve_says_what_its_working_stands_for(run, roll, scoring, lines):
    printed = run("solve", "--figure", "XXXX/XXXX/XXXX", "--roll", roll, "--scoring", scoring).stdout
    assert printed.rstrip().endswith(lines)
