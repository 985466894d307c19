"""Grid capture with other dice than two cubes, against a game of both players worked out from the rules."""

from itertools import product

import numpy as np
import pytest

from generator.games.capture.odds import capture_odds
from generator.games.capture.rules import Setup

PAIRS = [
    ((1, 2, 3, 4), (1, 2, 3, 4)),
    (tuple(range(1, 9)), tuple(range(1, 13))),
    (tuple(range(10)), tuple(range(1, 21))),
    ((2, 4), (0, 3, 3, 7, 24)),
]


def starter_wins_and_mean_turns(cells, dice, mode):
    """Solves one linear equation for each position: the free cells of the player to roll, and of the other."""
    rolls = [a + b for a, b in product(*dice)]
    fillable = {0}
    for total in range(1, cells + 1):
        if any(roll and total - roll in fillable for roll in rolls):
            fillable.add(total)
    positions = {pair: number for number, pair in enumerate(product(range(1, cells + 1), repeat=2))}
    onward = np.zeros((len(positions), len(positions)))
    wins_now = np.zeros(len(positions))
    for ((mine, theirs), number), roll in product(positions.items(), rolls):
        rest = mine - roll
        if rest == 0 or (rest < 0 and mode == "overshoot"):
            wins_now[number] += 1 / len(rolls)
            continue
        if mode != "overshoot" and rest not in fillable and roll:
            if mode == "exact-lose" or (mode == "exact-stranded" and rest > 0):
                continue
            rest = mine
        onward[number, positions[theirs, rest]] += 1 / len(rolls)
    if mode != "overshoot":  # no game gets to a position that cannot be filled
        onward[[number for pair, number in positions.items() if not set(pair) <= fillable]] = 0
    identity = np.eye(len(positions))
    # To win later is to pass the turn to someone who does not win.
    wins = np.linalg.solve(identity + onward, wins_now + onward.sum(axis=1))
    turns = np.linalg.solve(identity - onward, np.ones(len(positions)))
    return wins[-1], turns[-1]


@pytest.mark.parametrize("mode", ["exact-skip", "exact-lose", "exact-stranded", "overshoot"])
@pytest.mark.parametrize("dice", PAIRS)
def test_the_odds_of_a_race_are_exact_for_any_dice(dice, mode):
    odds = capture_odds(Setup(4, 5, mode, dice), 0)
    assert (odds.starter_wins, odds.mean_turns) == pytest.approx(starter_wins_and_mean_turns(20, dice, mode), abs=1e-8)


def test_analyze_follows_the_configs_dice(run, write):
    config = write("t.yaml", "materials: [{kind: capture-sheet, columns: 4, rows: 5, mode: 1c, dice: [d8, d12]}]")
    [sheet] = run("analyze", config, "--json").json["capture"]
    assert sheet["starter_wins"] == pytest.approx(
        starter_wins_and_mean_turns(20, PAIRS[1], "exact-stranded")[0], abs=1e-4
    )


def test_a_simulation_reports_its_progress_and_can_be_stopped():
    told = []

    def stop_soon(done, total):
        told.append(done)
        if len(told) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        capture_odds(Setup(6, 6, "territory", PAIRS[1]), 0, stop_soon)
    assert 0 == told[0] < told[1] < told[2]
