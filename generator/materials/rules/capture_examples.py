"""The positions that the rules of grid capture picture. The tests put each to the referee.

They are worked out from the config's own dice, so every roll in a picture can happen. The reader
is player 0, whose home row is row 0.
"""

from itertools import product
from math import ceil, sqrt
from typing import NamedTuple

from generator.games.capture.rules import Call, Setup
from generator.geometry.polyomino import Cell

_USUAL_ROLL = 5
_USUAL_FREE = 5
_NARROWEST = 4  # columns
_BLOCK_ASPECT = 1.3


class GridPosition(NamedTuple):
    columns: int
    rows: int
    """Of each half."""
    own: list[Cell]
    other: list[Cell]
    new: list[Cell]
    """The block of this turn, whether or not it is allowed."""

    @property
    def free(self) -> int:
        """The reader's own squares that were free before the turn."""
        return self.columns * self.rows - len(self.own)


def telling_faces(setup: Setup) -> tuple[int, ...]:
    """A face of each die: a roll of about five, with two different faces and no zero if possible."""

    def dullness(faces: tuple[int, ...]) -> tuple[int, ...]:
        return faces.count(0), abs(sum(faces) - _USUAL_ROLL), -len(set(faces)), max(faces), *faces

    return min(product(*map(set, setup.dice)), key=dullness)


def _blob(size: int, row: int, column: int) -> list[Cell]:
    """A compact block whose bottom left square is at `row`, `column`."""
    width = _blob_width(size)
    return [(row + n // width, column + n % width) for n in range(size)]


def _blob_width(size: int) -> int:
    return min(size, ceil(sqrt(_BLOCK_ASPECT * size)))


def _blob_height(size: int) -> int:
    return ceil(size / _blob_width(size))


def turns(roll: int) -> dict[str, GridPosition]:
    """A first block, two right ways to go on, and two wrong ones."""
    width = _blob_width(roll)
    height = _blob_height(roll)
    columns = 2 * width + 1
    rows = 2 * height
    first = _blob(roll, 0, 0)
    # The opponent's first block, seen from across the table.
    other = [(2 * rows - 1 - row, columns - 1 - column) for row, column in first]
    top, corner = first[-1]
    new_blocks = {
        "touch": _blob(roll, top + 1, corner + 1),
        "touch-edge": _blob(roll, top + 1, corner),
        "loose": _blob(roll, height, width + 1),
    }
    if roll > 1:
        new_blocks["pieces"] = [*_blob(roll - 1, height, 0), (0, columns - 1)]
    positions = {name: GridPosition(columns, rows, first, other, new) for name, new in new_blocks.items()}
    return {"home": GridPosition(columns, rows, [], other, first), **positions}


def last_turn(free: int, roll: int, blocked: bool = False) -> GridPosition:
    """The end of a race. With `blocked`, the opponent's squares reach the centre line."""
    columns = max(_NARROWEST, ceil(sqrt(2 * max(free, roll))))
    rows = ceil(max(free, roll - free) / columns) + 1
    # A path that winds from the home row to the far end. Any stretch of it is in one piece.
    path = [(row, columns - 1 - step if row % 2 else step) for row in range(2 * rows) for step in range(columns)]
    half = columns * rows
    start = half - free
    reached = half if blocked else len(path) - columns
    return GridPosition(columns, rows, path[:start], path[reached:], path[start : start + roll])


def last_turn_with(setup: Setup, call: Call) -> tuple[int, int] | None:
    """Free squares and a roll that the exact rule calls so, or None if these dice never do."""
    exact = setup._replace(mode="exact-stranded")
    frees = [free for free in range(1, 2 * max(setup.throws) + 1) if exact.can_fill(free)]
    for free in sorted(frees, key=lambda free: (free > setup.cells, abs(free - _USUAL_FREE))):
        rolls = [roll for roll in setup.throws if exact.call(free, roll) == call]
        if rolls:
            return free, min(rolls, key=lambda roll: abs(roll - free))
    return None


def overshoot(setup: Setup) -> tuple[int, int]:
    """Free squares and a roll that goes past them."""
    roll = min(filter(None, setup.throws), key=lambda roll: abs(roll - _USUAL_FREE - 1))
    return max(1, roll - 1), roll


def crossing(roll: int, by_edge: bool) -> GridPosition:
    """A block that crosses the centre line early, touching the reader's squares by a corner or an edge."""
    rows = _blob_height(roll) + 1
    columns = _blob_width(roll) + 3
    tower = [(row, column) for row in range(rows) for column in (0, 1)]
    other = [(2 * rows - 1, column) for column in range(1, columns)]
    other += [(2 * rows - 2, columns - 1)]
    return GridPosition(columns, rows, tower, other, _blob(roll, rows, 1 if by_edge else 2))
