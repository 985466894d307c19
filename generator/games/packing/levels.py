"""What the three levels mean for a figure, and which areas suit the dice."""

from typing import NamedTuple

from generator import limits
from generator.games.packing.rods import PackingDice
from generator.games.packing.scoring import STANDARD, Scoring

TIGHT = 2
"""A throw is tight on a figure when its volume leaves at most this many cells of the layers empty."""

_SMALL_THROW = 0.25
_LARGE_THROW = 0.7
_LEAST_AREA = 3
_LEAST_RANGE = 5


class Level(NamedTuple):
    snag_rate: float
    """Figures are picked for having their `FigureOdds.snag_rate` near this."""
    roughness: float


FIGURE_LEVELS = {"easy": Level(0.0, 0.05), "medium": Level(0.2, 0.36), "hard": Level(0.5, 0.58)}


def suitable_areas(dice: PackingDice, scoring: Scoring = STANDARD) -> tuple[int, int]:
    """From all the layers for a small throw to one layer for a large one: 12 to 36 in the standard game."""
    low = max(_LEAST_AREA, dice.volume_at(_SMALL_THROW) // max(scoring.layers))
    high = max(low + _LEAST_RANGE, dice.volume_at(_LARGE_THROW))
    most = limits.FIGURE_CELLS.most
    return min(low, most - _LEAST_RANGE), min(high, most)
