"""The round that the packing game's rules picture.

The roll comes first, from the config's own dice, and each figure is then built round its rods. So
every picture can happen in the game, whatever the house rules are, and no search is needed.
"""

from collections.abc import Sequence
from itertools import chain
from math import ceil, sqrt
from typing import NamedTuple

from generator.games.packing.packing import Packing
from generator.games.packing.rods import LENGTHS, PackingDice, Roll
from generator.games.packing.scoring import Scoring
from generator.geometry.polyomino import Cell, Shape

Row = list[int]
"""The lengths of rods that lie end to end."""
Layer = tuple[tuple[Cell, ...], ...]

_FIGURE_ASPECT = 2  # a figure is about twice as wide as it is high
_FEW = 3
_LONGEST_STRIP = 9
_EMPTY_SQUARES = 3
_SPARE_ROD = 4  # not 2, which a child would take for the penalty


class Examples(NamedTuple):
    """One roll, packed in five ways. With a single rod, some cannot happen and are None."""

    full: Packing
    empty: Packing
    left: Packing | None
    one_layer: Packing | None
    two_layers: Packing | None
    """On the same figure as `one_layer`."""


def examples(dice: PackingDice, scoring: Scoring, volume: int) -> Examples:
    """For a roll whose volume is as near `volume` as the dice allow."""
    roll = _telling_roll(dice, volume)
    rows = _rows(roll)
    lying = _lay(rows)
    full = Packing(_under(lying), roll, (lying,), scoring)
    spare = min(roll.lengths, key=lambda length: abs(length - _SPARE_ROD))
    # Two examples with the same number in them would be harder to tell apart.
    unfilled = _EMPTY_SQUARES - 1 if spare == _EMPTY_SQUARES else _EMPTY_SQUARES
    empty = Packing(_with_room(full.shape, unfilled), roll, (lying,), scoring)
    if len(rows) == 1:
        return Examples(full, empty, None, None, None)

    others = _lay(_rows(roll.without(Roll.of([spare]))))
    left = Packing(_under(others), roll, (others,), scoring)
    # The rows get shorter, so each odd row can lie on the one before it.
    lower_rows = rows[::2]
    upper_rows = rows[1::2]
    if sum(map(sum, lower_rows)) <= _LONGEST_STRIP:
        # On a figure of one row no rod hides another, so the layers are plain to see.
        lower_rows = [list(chain(*lower_rows))]
        upper_rows = [list(chain(*upper_rows))]
    lower = _lay(lower_rows, centred=False)
    upper = _lay(upper_rows, centred=False)
    small = _under(lower)
    one_layer = Packing(small, roll, (lower,), scoring)
    two_layers = Packing(small, roll, (lower, upper), scoring)
    return Examples(full, empty, left, one_layer, two_layers)


def _telling_roll(dice: PackingDice, wanted: int) -> Roll:
    """Near the wanted volume, with several rods, and with dice that do not all show the same."""
    rolls: list[tuple[tuple[int, ...], int]] = [((), 0)]
    for length, faces in zip(LENGTHS, dice.faces, strict=True):
        lowest = sorted(set(faces))
        if len(dice.lengths) > _FEW:
            # With many dice the lowest faces are enough for a picture, and keep the choice short.
            lowest = lowest[:_FEW]
        rolls = [((*counts, n), volume + n * length) for counts, volume in rolls for n in lowest]

    def dullness(candidate: tuple[tuple[int, ...], int]) -> tuple[int, ...]:
        counts, volume = candidate
        missing_rods = max(0, 2 - sum(counts))
        return missing_rods, abs(volume - wanted), counts.count(0), -len(set(counts)), *counts

    return Roll(*min(rolls, key=dullness)[0])


def _rows(roll: Roll) -> list[Row]:
    """The rods in rows, longest row first. Two rods or more make two rows or more."""
    lengths = sorted(roll.lengths, reverse=True)
    shapely = ceil(sqrt(_FIGURE_ASPECT * roll.volume))
    width = max(lengths[0], min(shapely, roll.volume - 1))
    rows: list[Row] = []
    for length in lengths:
        roomy = next((row for row in rows if sum(row) + length <= width), None)
        if roomy is None:
            rows.append([length])
        else:
            roomy.append(length)
    return sorted(rows, key=sum, reverse=True)


def _lay(rows: Sequence[Row], centred: bool = True) -> Layer:
    rods = []
    for number, row in enumerate(rows):
        column = (sum(rows[0]) - sum(row)) // 2 if centred else 0
        for length in row:
            rods.append(tuple((number, column + step) for step in range(length)))
            column += length
    return tuple(rods)


def _under(layer: Layer) -> Shape:
    return Shape(cell for rod in layer for cell in rod)


def _with_room(shape: Shape, squares: int) -> Shape:
    """The figure with a few squares more: its notches are filled, and then a row is added."""
    notches = [(row, column) for row in range(shape.rows) for column in range(shape.columns)]
    notches = [cell for cell in notches if cell not in shape.cells]
    below = [(shape.rows, column) for column in range(shape.columns)]
    return Shape([*shape.cells, *(notches + below)[:squares]])
