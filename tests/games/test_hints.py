"""The hints and the computer's play, against plain searches."""

import random
from itertools import product

import pytest

from generator.chance import Chance
from generator.games.capture.hints import suggest_block
from generator.games.capture.referee import DRAWING, Game
from generator.games.capture.rules import MODES, Setup
from generator.games.packing.hints import Attempt, LaidRod, hint
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import BEGINNER, STANDARD
from generator.games.packing.turns import standing
from generator.geometry.polyomino import Shape
from tests.support import oracle
from tests.support.played_games import ragged_block


def carelessly_begun(rng, shape, roll, scoring, layers):
    laid = []
    free = dict.fromkeys(range(1, layers + 1), oracle.cells(shape))
    lengths = Roll(*roll).lengths
    for length in rng.sample(lengths, rng.randrange(len(lengths))):
        layer = rng.randint(1, layers)
        if spots := oracle.spots(free[layer], length):
            laid.append(LaidRod(layer, rng.choice(spots)))
            free[layer] -= set(laid[-1].cells)
    return Attempt(Shape.of(shape), Roll(*roll), scoring, tuple(laid)), list(free.values())


def rest_fits(rest, lower, upper=frozenset()):
    shares = product(*(range(count + 1) for count in rest))
    return any(
        oracle.arrangements(lower, share) and oracle.arrangements(upper, tuple(map(int.__sub__, rest, share)))
        for share in shares
    )


@pytest.mark.parametrize("scoring", [STANDARD, BEGINNER], ids=str)
def test_a_hint_knows_whether_the_rest_fits_and_leads_to_all_in_or_the_best_score(scoring):
    rng = random.Random(25)
    best = oracle.best if scoring is STANDARD else oracle.beginner_best
    outlooks = set()
    for _ in range(120):
        shape = oracle.ragged(rng, rng.randint(6, 12))
        roll = oracle.tight_throw(rng, shape.count("X"))
        layers = rng.choice(scoring.layers)
        attempt, free = carelessly_begun(rng, shape, roll, scoring, layers)
        advice = hint(attempt, layers)
        assert (advice.outlook in ("fits", "all-in")) == rest_fits(attempt.rest, *free)
        for _ in range(2 * sum(roll)):
            outlooks.add(advice.outlook)
            if not advice.rod:
                break
            others = tuple(rod for rod in attempt.laid if rod != advice.rod)
            attempt = attempt._replace(laid=others if advice.outlook == "blocked" else (*attempt.laid, advice.rod))
            assert attempt.is_legal
            layers = max(layers, advice.rod.layer)
            advice = hint(attempt, layers)
        assert advice.outlook in ("all-in", "fullest") and not attempt.holds_back
        assert attempt.result.points == best(shape, roll) or not attempt.rest.volume
    assert outlooks >= {"all-in", "fits", "blocked", "never", "fullest"}
    assert ("needs-layer" in outlooks) == (scoring is STANDARD)


def test_leaving_a_rod_out_of_a_roomy_figure_is_holding_back():
    roomy = Attempt(Shape.of("/".join(["XXXXXX"] * 5)), Roll(white=2), STANDARD, (LaidRod(1, ((0, 0),)),))
    assert roomy.holds_back
    assert not roomy._replace(laid=(*roomy.laid, LaidRod(1, ((0, 1),)))).holds_back


def test_the_next_team_starts_the_next_round_and_a_tie_is_shared():
    scores = []
    for points in (5, -2, 0, 7, 1, 0):
        now = standing(3, 2, scores)
        assert not now.winners
        scores.append((now.team, points))
    assert [team for team, _ in scores] == [0, 1, 2, 1, 2, 0]
    assert standing(3, 2, scores)[1:] == (2, [5, 5, 1], [0, 1])


@pytest.mark.parametrize("mode", MODES)
def test_a_suggested_block_is_legal_however_raggedly_the_game_has_gone(mode):
    rng = random.Random(mode)
    for _ in range(40):
        game = Game(Setup(rng.randint(3, 6), rng.randint(3, 5), mode))
        while not game.ending:
            throw = sum(map(rng.choice, game.setup.dice))
            cells = []
            if game.call(throw) in DRAWING:
                cells = game.field.cells(suggest_block(game, throw, Chance(throw)))
                assert game.block_fault(throw, cells) == ""
            if game.call(throw) == "drawn":
                cells = ragged_block(game, throw, rng)
            assert not game.play(throw, cells).fault


def test_the_computer_keeps_its_free_squares_in_one_piece():
    rng = random.Random(2)
    for _ in range(20):
        game = Game(Setup(rng.randint(3, 10), rng.randint(3, 8), "exact-skip"))
        while not game.ending:
            throw = sum(map(rng.choice, game.setup.dice))
            assert game.call(throw) != "no-room"
            draws = game.call(throw) in DRAWING
            game.play(throw, game.field.cells(suggest_block(game, throw, Chance(0))) if draws else ())
