"""A board's expected total, by dynamic programming over the sets of used figures."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from generator.games.packing.best_scores import ONE, BestScores
from generator.games.packing.throws import Scores


class IntegerTable(BestScores):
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
def _quickest() -> type[BestScores]:
    try:
        from generator.games.packing.array_totals import ArrayTable
    except ImportError:  # the studio's single file has no NumPy
        return IntegerTable
    return ArrayTable


def score_table(scores: Sequence[Scores], ways: Scores) -> BestScores:
    return _quickest()(scores, ways)
