"""The table from which expected totals are worked out, with NumPy or without.

Totals are whole numbers of 2⁻³² points, so that every machine compares them alike and deals the same boards.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import comb

from generator import limits
from generator.games.packing.throws import Scores

FRACTION_BITS = 32
ONE = 1 << FRACTION_BITS


def states(figures: int, rounds: int) -> int:
    """How many different sets of figures can have been used when a round begins."""
    return sum(comb(figures, used) for used in range(rounds))


def check_size(figures: int, rounds: int) -> None:
    limits.ODDS_STATES.check(states(figures, rounds))


class BestScores(ABC):
    """Each figure's best score for each roll."""

    def __init__(self, scores: Sequence[Scores], ways: Scores) -> None:
        self.figures = len(scores)

    def total(self, rounds: int) -> float:
        """The mean final score when every round takes the figure that is best for the whole game."""
        check_size(self.figures, rounds)
        [total] = self.to_come(0, rounds)
        return total / ONE

    def totals_without_each(self, rounds: int) -> list[float]:
        """For each figure, the expected total of the others. There must be more figures than rounds."""
        check_size(self.figures, rounds + 1)
        return [total / ONE for total in self.to_come(1, rounds)]

    @abstractmethod
    def to_come(self, used: int, rounds: int) -> list[int]:
        """For each set of `used` figures, what these rounds bring on the others, each mean rounded down."""
