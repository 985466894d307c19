"""Expected totals with NumPy: the same numbers as without it, and far sooner."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from generator.games.packing.best_scores import FRACTION_BITS, ONE, BestScores
from generator.games.packing.throws import Scores

Numbers = np.ndarray[Any, np.dtype[Any]]

_RANK_BITS = 5  # enough to number the figures of the largest board
_STATES_AT_ONCE = 128  # keeps the arrays within the processor's cache


class _Step(NamedTuple):
    """One row for each set of used figures of one size."""

    unused: Numbers
    onward: Numbers
    """For each unused figure, the row of the next step to which using it leads."""


@lru_cache(maxsize=64)
def _step(figures: int, used: int, last: bool) -> _Step:
    sets = list(combinations(range(figures), used))
    unused = [[figure for figure in range(figures) if figure not in each] for each in sets]
    if last:
        return _Step(np.array(unused), np.zeros(0))
    rows = {each: row for row, each in enumerate(combinations(range(figures), used + 1))}
    onward = [
        [rows[tuple(sorted((*each, figure)))] for figure in free] for each, free in zip(sets, unused, strict=True)
    ]
    return _Step(np.array(unused), np.array(onward))


class ArrayTable(BestScores):
    """Rolls that score alike on every figure are one case."""

    def __init__(self, scores: Sequence[Scores], ways: Scores) -> None:
        super().__init__(scores, ways)
        throws = np.asarray(ways, dtype=np.int64)
        table = np.array([np.asarray(each) for each in scores])
        order = np.lexsort(table)
        table = table.take(order, axis=1)
        differs = (table[:, 1:] != table[:, :-1]).any(axis=0)
        starts = np.flatnonzero(np.append(True, differs))
        self._scores = table.take(starts, axis=1)
        # Sums of these stay far below 2⁵³, so they are exact as floats, which NumPy multiplies faster.
        self._throws = np.add.reduceat(throws[order], starts).astype(np.float64)
        self._all_throws = int(throws.sum())

    def to_come(self, used: int, rounds: int) -> list[int]:
        last = used + rounds - 1
        to_come = np.zeros(0, dtype=np.int64)
        for played in range(last, used - 1, -1):
            step = _step(self.figures, played, played == last)
            sums = []
            for start in range(0, len(step.unused), _STATES_AT_ONCE):
                rows = slice(start, start + _STATES_AT_ONCE)
                if played == last:
                    sums.append(self._last_round(step.unused[rows]))
                else:
                    sums.append(self._round(step.unused[rows], to_come[step.onward[rows]]))
            to_come = np.concatenate(sums) // self._all_throws
        return list(to_come.tolist())

    def _over_all_throws(self, values: Numbers) -> Numbers:
        return np.asarray((values @ self._throws).astype(np.int64))

    def _last_round(self, unused: Numbers) -> Numbers:
        best = self._scores[unused].max(axis=1)
        return self._over_all_throws(best) << FRACTION_BITS

    def _round(self, unused: Numbers, after: Numbers) -> Numbers:
        """For each state, the sum over all throws of the greatest score now plus points `after`.

        Scores are whole, so the fractions of `after` matter only for their order. With each fraction
        replaced by its rank, a choice is 16 bits wide in place of 64, and the same choice wins.
        """
        least = after.min(axis=1, keepdims=True)
        wholes, fractions = np.divmod(after - least, ONE)
        ranks = fractions.argsort(axis=1).argsort(axis=1)
        choices = (self._scores << _RANK_BITS)[unused]
        choices += (wholes << _RANK_BITS | ranks).astype(np.int16)[:, :, None]
        best = choices.max(axis=1)

        fractions.sort(axis=1)
        row_starts = np.arange(0, fractions.size, fractions.shape[1])[:, None]
        best_ranks = best & (1 << _RANK_BITS) - 1
        best_fractions = fractions.astype(np.float64).take(row_starts + best_ranks)
        sums = self._over_all_throws(best >> _RANK_BITS) << FRACTION_BITS
        return np.asarray(sums + self._over_all_throws(best_fractions) + least[:, 0] * self._all_throws)
