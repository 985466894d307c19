"""Each rule of grid capture, shown on a small field. `x` sits at the bottom, `o` at the top; `*` is x's new block."""

import json
import random
from itertools import combinations

import pytest

from generator.chance import Chance
from generator.games.capture.field import Playfield
from generator.games.capture.odds import capture_odds
from generator.games.capture.race import Race
from generator.games.capture.referee import DRAWING, Ending, Game
from generator.games.capture.rules import EXACT_MODES, MODES, ORDINARY_DIE, Setup
from generator.games.capture.simulation import choose_block, play_out
from tests.support.measure import DATA

WITH_ZERO = ((0, 1, 2, 3, 4, 5),) * 2
FIVE_FREE = "..../..../..../..../xxx./xxxx"


def marked(drawing, mark):
    return [(r, c) for r, row in enumerate(reversed(drawing.split("/"))) for c, each in enumerate(row) if each == mark]


def position(mode, drawing, **setup):
    rows = drawing.split("/")
    game = Game(Setup(len(rows[0]), len(rows) // 2, mode, **setup))
    game.taken = [game.field.mask(marked(drawing, mark)) for mark in "xo"]
    return game


def draw(mode, drawing, throw=None, **setup):
    game, block = position(mode, drawing, **setup), marked(drawing, "*")
    return game.play(throw or len(block), block).fault, game.ending


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("drawing", "throw", "fault"),
    [
        ("..../..../..../.*../.**./.*..", 4, ""),
        ("..../..../..../..../.**./.*..", 4, "wrong-size"),
        ("..../..../..../..../.**./*...", 3, "block-in-pieces"),
        ("..../..../..../..../.**./....", 2, "loose-block"),
        ("**../..../..../..../..../....", 2, "loose-block"),
        ("..../..../..../**../x.../x...", 2, ""),
        ("..../..../..../..../..../xx**", 2, ""),
        ("..../..../..../..../..../*...", 1, "impossible-roll"),
    ],
)
def test_a_block_is_the_throws_size_in_one_piece_and_not_loose(mode, drawing, throw, fault):
    assert draw(mode, drawing, throw)[0] == fault


@pytest.mark.parametrize("mode", MODES)
def test_a_corner_is_enough_except_in_the_chain(mode):
    assert draw(mode, "..../..../..../..../..**/xx..")[0] == "loose-block" * (mode == "territory-chain")


def test_a_block_covers_only_free_cells_on_the_sheet():
    game = position("territory", "ooo/..o/..o/xx.")
    assert [game.block_fault(2, block) for block in ([(0, 1), (0, 2)], [(0, 2), (1, 2)], [(0, 2), (0, 3)])] == [
        "cell-taken",
        "cell-taken",
        "off-the-sheet",
    ]


def test_players_take_turns_and_each_has_their_own_home_row():
    game = Game(Setup(3, 2, "territory"), starter=1)
    assert game.block_fault(2, [(0, 0), (0, 1)]) == "loose-block"
    assert [game.play(2, block)[::3] for block in ([(3, 0), (3, 1)], [(0, 0), (0, 1)])] == [(1, ""), (0, "")]


@pytest.mark.parametrize("mode", EXACT_MODES)
def test_an_exact_throw_wins_and_no_block_crosses_the_line(mode):
    assert draw(mode, "..../..../..../****/xxx*/xxxx") == ("", Ending(0, "filled"))
    assert draw(mode, "..../..../*.../*.../xxx./xxxx")[0] == "crosses-the-line"
    assert draw(mode, "..../..../..../****/xxx./xxxx")[0] == "miss-drawn"


@pytest.mark.parametrize(
    ("mode", "throw", "call", "winner"),
    [
        ("exact-skip", 6, "too-big", None),
        ("exact-skip", 4, "stranding", None),
        ("exact-lose", 6, "too-big", 1),
        ("exact-lose", 4, "stranding", 1),
        ("exact-stranded", 6, "too-big", None),
        ("exact-stranded", 4, "stranding", 1),
        ("overshoot", 6, "filled", 0),
        ("overshoot", 5, "filled", 0),
    ],
)
def test_a_miss_with_five_cells_free(mode, throw, call, winner):
    game, race = position(mode, FIVE_FREE), Race(Setup(5, 1, mode))
    for referee in game, race:
        assert referee.play(throw).call == call
        assert (referee.ending and referee.ending.winner, referee.player) == (winner, 1)


def test_stranding_looks_at_every_run_of_throws():
    setup = Setup(dice=((2, 2, 2, 2, 2, 2), (1, 1, 1, 3, 3, 3)))  # gives 3 or 5
    assert [left for left in range(1, 12) if setup.call(left + 3, 3) == "stranding"] == [1, 2, 4, 7]


def test_overshoot_needs_no_room_and_never_strands():
    assert draw("overshoot", "..../..../*.../****/xxx*/xxxx") == ("", Ending(0, "filled"))
    assert draw("overshoot", "oo../oooo/oooo/****/xxx*/xxxx", throw=9) == ("", Ending(0, "filled"))
    assert draw("overshoot", "..../..../..../.***/xxx*/xxxx") == ("", None)
    assert draw("overshoot", "..../..../*.../*.../xxx./xxxx")[0] == "crosses-the-line"


def test_overshoot_if_room_needs_room_and_one_piece():
    assert draw("overshoot-if-room", "oooo/oooo/*.oo/****/xxx*/xxxx") == ("", Ending(0, "filled"))
    assert draw("overshoot-if-room", "oooo/oooo/..oo/****/xxx*/xxxx", throw=6)[0] == "wrong-size"
    assert [position("overshoot-if-room", "oooo/oooo/..oo/..../xxx./xxxx").call(n) for n in (7, 8)] == [
        "filled",
        "too-big",
    ]
    split = position("overshoot-if-room", "oooo/..../..../.xx./xxxx/xxxx")
    assert [split.call(n) for n in (5, 6, 10, 11)] == ["too-big", "filled", "filled", "too-big"]


@pytest.mark.parametrize(("rule", "lost_by"), [("exact-skip", []), ("exact-stranded", [4]), ("exact-lose", [4, 6])])
def test_without_room_the_agreed_exact_rule_holds(rule, lost_by):
    games = {n: position("overshoot-if-room", "..../oooo/oooo/..../xxx./xxxx", exact_rule=rule) for n in (4, 6)}
    assert [n for n, game in games.items() if game.play(n).call and game.ending] == lost_by
    assert Setup().exact_rule == "exact-stranded"


def test_a_race_that_nobody_can_finish_is_a_tie():
    game = position("overshoot-if-room", "ooo/oo./.xx/xxx")
    game.play(5)
    assert game.ending == Ending(None, "deadlock")


@pytest.mark.parametrize("mode", MODES)
def test_a_zero_passes_the_turn_and_any_other_throw_is_drawn(mode):
    game = Game(Setup(mode=mode, dice=WITH_ZERO))
    assert [game.play(0).call, game.play(0).call, game.ending, game.play(3).fault] == [
        "zero",
        "zero",
        None,
        "wrong-pass",
    ]


def test_territory_crosses_at_any_time_and_remembers_who_was_first():
    game = Game(Setup(2, 2, "territory"))
    game.play(3, [(0, 0), (1, 0), (2, 0)])
    game.play(3, [(3, 1), (2, 1), (1, 1)])
    assert (game.crossed_first, game.ending) == (0, None)
    assert [game.play(2).call, game.ending, game.play(2).call] == ["no-room", None, "no-room"]
    assert game.ending == Ending(0, "crossed-first") and game.play(2).fault == "game-over"


def test_the_cells_decide_before_the_crossing_and_passes_must_be_in_a_row():
    game = position("territory", "oo../oooo/oooo/xxxx")
    game.crossed_first = 0
    game.play(2)
    game.play(2, [(3, 2), (3, 3)])
    game.play(2)
    assert game.ending is None
    game.play(2)
    assert game.ending == Ending(1, "most-cells")


def test_a_blocked_chain_goes_on_from_elsewhere_or_from_the_home_row():
    assert draw("territory-chain", "ooo/oo./xoo/x**/x../x..")[0] == ""
    assert draw("territory-chain", "oooo/oooo/xo../xo**")[0] == ""
    assert position("territory-chain", "oo../oo../xxoo/xxoo").call(2) not in DRAWING
    assert position("territory", "oo../oo../xxoo/xxoo").call(2) in DRAWING


@pytest.mark.parametrize("mode", MODES)
def test_a_player_can_move_exactly_when_some_block_is_legal(mode):
    rng = random.Random(mode)
    for _ in range(60):
        drawing = "/".join("".join(rng.choice(marks) for _ in range(4)) for marks in ("oo.", "o..", "x..", "xx."))
        game, free = position(mode, drawing), marked(drawing, ".")
        for throw in range(2, 8) if game.own_free else ():
            blocks = [*combinations(free, throw), game.field.cells(game.own_free)]
            has_block = any(not game.block_fault(throw, block) for block in blocks)
            assert (game.call(throw) in DRAWING) == has_block, (drawing, throw)


def test_the_cheapest_bridge_agrees_with_trying_every_one():
    rng, field = random.Random(1), Playfield(7, 2)
    for _ in range(80):
        own = field.mask((1, c) for c in range(7) if rng.random() < 0.5)
        through = [(r, c) for r in (2, 3) for c in range(7) if rng.random() < 0.85]
        if len(pieces := list(field.pieces(own))) > 1:
            tried = (
                n
                for n in range(9)
                for cells in combinations(through, n)
                if len(list(field.pieces(own | field.mask(cells)))) == 1
            )
            assert field.cells_to_join(pieces, field.mask(through), 8) == next(tried, None)


@pytest.mark.parametrize("case", json.loads((DATA / "cases/capture.json").read_text())["races"])
def test_the_reference_odds(run, write, case):
    config = (
        "materials: [{kind: capture-sheet, columns: 4, "
        f"rows: {case['cells_each'] // 4}, mode: {case['mode']}, dice: {case['dice']}}}]"
    )
    [odds] = run("analyze", write("t.yaml", config), "--json").json["capture"]
    assert odds["exact"] and odds["starter_wins"] == pytest.approx(case["starter_wins"], abs=1.1e-6)


@pytest.mark.parametrize("mode", MODES[:4])
def test_the_exact_length_agrees_with_games_played_on_the_grid(mode):
    setup, chance = Setup(5, 4, mode), Chance(mode)
    games, odds = [play_out(setup, chance) for _ in range(1500)], capture_odds(setup, 1)
    assert sum(odds.lengths.values()) == pytest.approx(1)
    assert sum(turns for _, turns in games) / 1500 == pytest.approx(odds.mean_turns, rel=0.07)
    assert sum(winner == 0 for winner, _ in games) / 1500 == pytest.approx(odds.starter_wins, abs=0.04)


@pytest.mark.parametrize("mode", MODES[4:])
def test_the_simulated_players_draw_only_legal_blocks(mode):
    chance = Chance(mode)
    for _ in range(30):
        game = Game(Setup(5, 4, mode))
        while not game.ending:
            throw = chance.pick(ORDINARY_DIE) + chance.pick(ORDINARY_DIE)
            block = choose_block(game, throw, chance) if game.call(throw) == "drawn" else 0
            assert not game.play(throw, game.field.cells(block)).fault


def test_a_simulation_is_seeded_and_states_its_strategy_and_margin(run, write):
    config = write("t.yaml", "materials: [{kind: capture-sheet, columns: 4, rows: 3, mode: territory}]")
    first, again, other = (run("analyze", config, "--json", "--seed", seed).json["capture"][0] for seed in (1, 1, 2))
    assert first == again != other and not first["exact"] and "home row" in first["strategy"]
    assert 0 < abs(first["starter_wins"] - other["starter_wins"]) < 2 * first["margin"] < 0.04
