"""Making a board of one's own figures fair, and the advice of `analyze` and the figure editor."""

from functools import cache

import pytest

from generator.config.looks import PAPERS
from generator.games.packing.rods import STANDARD_DICE, PackingDice, Roll
from generator.games.packing.rules import Rules
from generator.games.packing.solver import solver
from generator.geometry.polyomino import Shape
from generator.materials.board.workbench import Workbench
from generator.materials.deals import Deals
from tests.support import oracle
from tests.support.summaries import shapes_of

DICE = [(1, 2, 3, 4, 1, 2), (0, 1, 1, 2, 2, 3), (0, 0, 1, 1, 2, 2), (0,) * 6, (0,) * 6]
SMALL = "packing-dice: {1: [1, 2, 3, 4, 1, 2], 2: [0, 1, 1, 2, 2, 3], 3: [0, 0, 1, 1, 2, 2], 4: none, 5: none}\n"
WEAK = ["XX/X.", "XXX/X.X", ".X./XXX/.X.", "XX./.XX"]
GOOD = ["XXX/XXX", "XXXX/XXXX", "XXXXX/XXXX.", "XXXX/XXX.", "XXXXX/XXXXX"]
CHILDRENS = [
    "X.X/XXX/X.X/X.X",
    "..X../.XXX./XXXXX/..X..",
    "XXXXX/X...X/XXXXX",
    ".XXX./XXXXX/X.X.X",
    "XX.XX/XXXXX/.XXX./..X..",
    "X..../XXXXX/XXXXX/X...X",
    "XXXX/XXXX/XXXX/XXXX",
    "..X.../.XXX../XXXXXX/XXXXXX/.X..X.",
]
best = cache(oracle.best)


def board(shapes, keys=""):
    return f"- {{kind: board, figures: [{', '.join(shapes)}], {keys}}}\n"


def total(shapes, rounds=4, score=best):
    return oracle.best_play(shapes, DICE, rounds, score)[0]


@pytest.mark.parametrize(("scoring", "score"), [("standard", best), ("beginner", cache(oracle.beginner_best))])
def test_balanced_boards_are_within_a_point_of_the_others(build, scoring, score):
    materials = board(WEAK, "balance: yes") + board(GOOD) + board(WEAK[:2], "balance: yes")
    built = build(f"scoring: {scoring}\n{SMALL}materials:\n{materials}")
    boards = shapes_of(built)
    assert (boards[0][:4], boards[1], boards[2][:2]) == (WEAK, GOOD, WEAK[:2])
    assert [sheet["added"] for sheet in built["sheets"]] == [len(boards[0]) - 4, 0, len(boards[2]) - 2]
    totals = [total(shapes, score=score) for shapes in boards]
    assert max(totals) - min(totals) <= 1
    for spared in range(4, len(boards[0])):
        assert total(boards[0][:spared] + boards[0][spared + 1 :], score=score) < totals[1] - 1


@pytest.mark.large
def test_a_lone_board_becomes_as_good_as_the_shipped_sets(build, run):
    built = build(f"materials:\n{board(CHILDRENS, 'balance: yes')}")
    [shapes] = shapes_of(built)
    assert shapes[:8] == CHILDRENS
    assert (built["sheets"][0]["pages"], built["warnings"]) == ([1], [])

    def solved(shape, roll):
        return solver(Shape.of(shape), STANDARD_DICE.most.long).best(Roll(*roll)).points

    plain, _ = oracle.best_play(shapes, oracle.DICE, 4, solved)
    shipped = [each["expected_total"] for each in run("analyze", "class-kit", "--json").json["boards"]]
    assert all(abs(plain - each) <= 1 for each in shipped)


def test_a_second_page_is_announced(build):
    built = build(f"paper: A5\nmaterials:\n{board(CHILDRENS, 'balance: yes')}")
    [warning] = built["warnings"]
    assert f"takes {len(built['sheets'][0]['pages'])} pages" in warning["message"]


def test_a_fair_board_gets_nothing_added(build):
    built = build("materials: [{kind: board, set: animals, balance: yes}]")
    assert (built["sheets"][0]["added"], built["warnings"]) == (0, [])


def test_a_board_balanced_against_generated_ones_does_not_depend_on_the_class(build):
    config = f"{SMALL}materials:\n{board(WEAK, 'balance: yes')}- {{kind: board, generate: 5, per: pupil}}"
    few, many = (shapes_of(build(config, "--pupils", pupils)) for pupils in (1, 4))
    assert few[0] == many[0]
    assert all(abs(total(many[0]) - total(shapes)) <= 1 for shapes in many[1:])


def test_a_board_that_is_short_of_figures_can_be_as_weak_as_the_others(build):
    short, weak = shapes_of(build(f"{SMALL}materials:\n{board(WEAK[:1], 'balance: yes')}{board(WEAK)}"))
    assert len(short) == 4 and abs(total(short) - total(weak)) <= 1


def test_the_best_of_several_own_boards_sets_the_standard(build):
    built = build(f"{SMALL}materials:\n{board(WEAK, 'balance: yes')}{board(GOOD, 'balance: yes')}")
    weak, good = shapes_of(built)
    assert good == GOOD and abs(total(weak) - total(good)) <= 1


@pytest.mark.parametrize(
    ("materials", "code"),
    [
        (board(GOOD, "balance: yes") + board(WEAK), "balance-too-good"),
        (board(WEAK, "balance: yes, areas: 2-3") + board(GOOD), "balance-out-of-reach"),
        (board(WEAK[:3], "balance: yes") + board(WEAK) + board(GOOD), "balance-others-unequal"),
    ],
)
def test_a_board_that_cannot_be_made_fair_says_why(refuse, materials, code):
    [error] = refuse(f"{SMALL}materials:\n{materials}")
    assert (error["code"], error["line"]) == (code, 3)


def test_analyze_names_the_weakest_figure_and_the_most_helpful_area(run, write):
    shapes = [*WEAK[1:], *GOOD[:2]]
    config = write("t.yaml", f"rounds: 3\n{SMALL}materials:\n{board(shapes)}")
    [found] = run("analyze", config, "--json").json["boards"]
    whole = total(shapes, 3)
    worths = {letter: whole - total(shapes[:n] + shapes[n + 1 :], 3) for n, letter in enumerate("ABCDE")}
    weakest = min(worths, key=worths.get)
    assert found["weakest"] == {"label": weakest, "worth": pytest.approx(worths[weakest], abs=1e-4)}
    # Nothing snags on a straight strip as long as the rods' volume allows it, so it shows what an area is worth.
    gains = {area: total([*shapes, "X" * area], 3) - whole for area in range(2, 17)}
    helpful = found["most_helpful"]
    assert helpful["area"] == max(gains, key=gains.get)
    assert helpful["gain"] == pytest.approx(total([*shapes, helpful["shape"]], 3) - whole, abs=1e-4)
    printed = run("analyze", config).stdout
    assert f"Figure {weakest} helps least" in printed and f"A new figure of {helpful['area']} squares" in printed


def test_the_suggested_square_is_the_best_of_all():
    bench = Workbench(Rules(PackingDice(tuple(DICE)), 2), PAPERS["A4"], Deals())
    others = WEAK[:2]
    change = bench.best_square([Shape.of(text) for text in ["XXX/X.X", *others]], 0)
    cells = oracle.cells("XXX/X.X")
    added = [(-1, 0), (-1, 1), (0, -1), (1, -1), (2, 0), (1, 1)]  # the rest are mirror images
    gains = {
        cell: total([Shape(cells ^ {cell}).text, *others], 2) - total(["XXX/X.X", *others], 2)
        for cell in [*added, (1, 0)]
    }
    assert change.gain == pytest.approx(max(gains.values()), abs=1e-6)
    assert change.shape == Shape(cells ^ {change.cell}) and change.added == (change.cell not in cells)


def test_the_editor_is_told_how_a_board_stands_and_what_fits():
    bench = Workbench(Rules(), PAPERS["A4"], Deals())
    shapes = [Shape.of(text) for text in CHILDRENS]
    assert bench.standing(shapes[:3]).verdict == "too-few"
    assert bench.standing(shapes).verdict == "weaker"
    fair = [*shapes, *bench.figures_to_add(shapes)]
    assert bench.standing(fair).verdict == "fair"
    assert bench.standing([*fair, Shape.of("XXXXXXX/" * 4), Shape.of("XXXXX/" * 5)]).verdict == "stronger"
    assert bench.largest == (24, 18)
    assert bench.fits(Shape.of("X" * 18)) and not bench.fits(Shape.of("X" * 19))
