"""A board's expected total, by dynamic programming over the sets of used figures.

Totals are whole numbers of 2⁻³² points, so that every machine compares them alike and deals the same boards.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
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


class ScoreTable(ABC):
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


class IntegerTable(ScoreTable):
    """Needs nothing but Python: a set of throws is an integer with a bit for each."""

    def __init__(self, scores: Sequence[Scores], ways: Scores) -> None:
        super().__init__(scores, ways)
        self._all_throws = sum(ways)
        self._levels = [_levels(bytes(each), bytes(ways)) for each in scores]

    def to_come(self, used: int, rounds: int) -> list[int]:
        figures = range(self.figures)
        later: dict[frozenset[int], int] = {}
        for played in reversed(range(used, used + rounds)):
            later = {
                state: self._mean({each: later.get(state | {each}, 0) for each in figures if each not in state})
                for state in map(frozenset, combinations(figures, played))
            }
        return list(later.values())

    def _mean(self, after: dict[int, int]) -> int:
        """Goes down from the best choice. Each takes those of its throws that no better one has taken."""
        choices = [
            (points + later, throws) for figure, later in after.items() for points, throws in self._levels[figure]
        ]
        choices.sort(key=lambda choice: choice[0], reverse=True)
        waiting = (1 << self._all_throws) - 1
        total = 0
        for points, throws in choices:
            if taken := waiting & throws:
                total += points * taken.bit_count()
                waiting ^= taken
                if not waiting:
                    break
        return total // self._all_throws


@lru_cache(maxsize=256)
def _levels(scores: bytes, ways: bytes) -> list[tuple[int, int]]:
    """Each score that a figure gives, and the set of throws that get it. The arguments are 16-bit arrays."""
    throws: dict[int, int] = {}
    start = 0
    for score, count in zip(memoryview(scores).cast("h"), memoryview(ways).cast("h"), strict=True):
        throws[score] = throws.get(score, 0) | ((1 << count) - 1) << start
        start += count
    return [(score * ONE, throws[score]) for score in sorted(throws, reverse=True)]


@cache
def _quickest() -> type[ScoreTable]:
    try:
        from generator.games.packing.array_totals import ArrayTable
    except ImportError:  # the studio's single file has no NumPy
        return IntegerTable
    return ArrayTable


def score_table(scores: Sequence[Scores], ways: Scores) -> ScoreTable:
    return _quickest()(scores, ways)
