"""The rules of grid capture as tables, so that the checkers' script needs to know none."""

from typing import get_args

from generator.games.capture.race import race_call
from generator.games.capture.referee import DEADLOCK, DRAWING, race_ending, territory_ending
from generator.games.capture.rules import MODES, TERRITORY_MODES, Call, Setup
from generator.games.capture.tally import MODE_SPELLINGS

CALLS: tuple[Call, ...] = get_args(Call)


def race_table(setup: Setup) -> dict[str, object]:
    """What a throw does depends only on the cells that it would leave, so the greatest throw stands for all.

    `calls` has a row for each number of free cells on the other side, and in it a digit for each number of the
    player's own: the place in `CALLS` of what the greatest throw does there. Repeats are left off each end.
    `winners` has the calls that end the game, with 0 if the one who threw wins and 1 if the other does.
    """
    greatest = max(setup.throws)

    def row(opposite: int) -> str:
        frees = range(setup.cells + greatest + 1)
        digits = "".join(str(CALLS.index(race_call(setup, free, greatest, opposite))) for free in frees)
        return digits.rstrip(digits[-1]) + digits[-1]

    # No block reaches further than the greatest throw.
    roomiest = row(greatest)
    rows = [row(0)]
    while rows[-1] != roomiest:
        rows.append(row(len(rows)))
    endings = {call: race_ending(setup, 0, call) for call in CALLS}
    return {"calls": rows, "winners": {call: ending.winner for call, ending in endings.items() if ending}}


def capture_tables(sheets: list[Setup]) -> dict[str, object]:
    """Players may pick any mode on any sheet."""
    races = [mode for mode in MODES if mode not in TERRITORY_MODES]
    level_first_second = ((0, 0), (1, 0), (0, 1))
    return {
        "calls": CALLS,
        "drawing": DRAWING,
        "deadlock": DEADLOCK._asdict(),
        "sums": [list(setup.throws) for setup in sheets],
        "races": [{mode: race_table(setup._replace(mode=mode)) for mode in races} for setup in sheets],
        # By who has more cells, and then by who crossed first: 0 for neither.
        "territoryEndings": [
            [territory_ending(cells, crossed)._asdict() for crossed in (None, 0, 1)] for cells in level_first_second
        ],
        "modes": {f":{spelling}": mode for spelling, mode in MODE_SPELLINGS.items()},
    }
