"""What the three levels mean for a figure, and which areas suit the dice."""

from typing import NamedTuple

from generator import limits
from generator.games.packing.rods import PackingDice

TIGHT = 2
"""A throw is tight on a figure when its volume leaves at most this many cells of one or two layers empty."""


class Level(NamedTuple):
    snag_rate: float
    """Figures are picked for having their `FigureOdds.snag_rate` near this."""
    roughness: float


FIGURE_LEVELS = {"easy": Level(0.0, 0.05), "medium": Level(0.2, 0.36), "hard": Level(0.5, 0.58)}


def suitable_areas(dice: PackingDice) -> tuple[int, int]:
    """From two layers of a small throw to one layer of a large one: 12 to 36 with the standard dice."""
    low = max(3, dice.volume_at(0.25) // 2)
    return low, min(limits.FIGURE_CELLS.most, max(low + 5, dice.volume_at(0.7)))
