"""Adds as few figures to a board as it can, until the board is as good as others."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from generator import limits
from generator.chance import Chance
from generator.games.packing.advice import (
    SHORTLIST,
    Largest,
    can_work_out,
    plain_figure,
    playable_total,
    promising_areas,
)
from generator.games.packing.best_scores import check_size
from generator.games.packing.levels import FIGURE_LEVELS
from generator.games.packing.odds import FAIR, can_solve, figure_odds
from generator.games.packing.rules import Rules
from generator.geometry.carving import by_family, carve
from generator.geometry.polyomino import Shape
from generator.text.errors import RodprintError, problem

_CARVED = 2  # figures of each area, besides the plain one
_CARVING_TRIES = 30
_MOST_SWAPS = 300
_WITHIN_REACH = 2.0
"""Exchanging the added figures for better ones is tried when no more points than this are missing."""

Shapes = tuple[Shape, ...]


class Goal(NamedTuple):
    """The expected totals that count as fair."""

    low: float
    high: float

    @classmethod
    def near(cls, totals: Sequence[float]) -> "Goal":
        """Within one point of each of these."""
        return cls(max(totals) - FAIR, min(totals) + FAIR)

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def met_by(self, total: float) -> bool:
        return self.low <= total <= self.high


class Balancer:
    def __init__(self, seed: object, given: Shapes, rules: Rules, areas: Sequence[int], largest: Largest) -> None:
        check_size(len(given), rules.rounds)
        self._seed = seed
        self._given = given
        self._rules = rules
        self._areas = areas
        self._largest = largest
        self._stock = cache(self._figures_of)
        self._ranking = cache(self._areas_by_promise)

    def additions(self, goal: Goal, step: Callable[[], None] = lambda: None) -> Shapes:
        """The figures to add. `step` is called before each one is looked for."""
        added: Shapes = ()
        while not self._playable(added) or self._total(added) < goal.low:
            step()
            longer = self._with_one_more(added, goal) if self._has_room(added) else None
            if longer is None:
                raise self._refusal("balance-out-of-reach", added, goal)
            added = longer
            if self._playable(added) and 0 < goal.low - self._total(added) <= _WITHIN_REACH:
                added = self._exchanged(added, goal)
        if self._total(added) > goal.high:
            raise self._refusal("balance-too-good", added, goal)
        return added

    def _has_room(self, added: Shapes) -> bool:
        figures = len(self._given) + len(added) + 1
        return figures <= limits.BOARD_FIGURES.most and can_work_out(figures, self._rules.rounds)

    def _refusal(self, code: str, added: Shapes, goal: Goal) -> RodprintError:
        return problem(code, n=len(added), total=round(self._total(added)), aim=round(goal.middle))

    def _playable(self, added: Shapes) -> bool:
        return len(self._given) + len(added) >= self._rules.rounds

    def _total(self, added: Shapes) -> float:
        return playable_total((*self._given, *added), self._rules)

    def _areas_by_promise(self, added: Shapes) -> list[int]:
        return promising_areas((*self._given, *added), self._rules, self._areas)

    def _with_one_more(self, added: Shapes, goal: Goal) -> Shapes | None:
        """With the figure that helps most; or, if that helps too much, with one that meets the goal."""
        tried = list(islice(self._longer(added), SHORTLIST))
        best = max(tried, key=self._total, default=None)
        if best is None or not self._playable(best):
            return best
        nearest = min(tried, key=lambda board: abs(self._total(board) - goal.middle))
        if goal.met_by(self._total(nearest)) or self._total(best) < goal.low:
            return nearest
        if tuned := self._tuned(best, goal):
            return tuned
        modest = (board for board in tried if self._total(board) < goal.low)
        return max(modest, key=self._total, default=nearest)

    def _longer(self, added: Shapes) -> Iterator[Shapes]:
        """For each area, most promising first, the additions with a figure that the board does not have."""
        families = {shape.family for shape in (*self._given, *added)}
        for area in self._ranking(added):
            if shape := next((each for each in self._stock(area) if each.family not in families), None):
                yield (*added, shape)

    def _tuned(self, start: Shapes, goal: Goal) -> Shapes | None:
        """As many figures as these, which help too much. It swaps one at a time, from the nearest so far."""
        misses = {start: self._total(start) - goal.middle}
        waiting = [start]
        while waiting:
            added = min(waiting, key=lambda each: abs(misses[each]))
            waiting.remove(added)
            for shape in reversed(added):
                for board in self._longer(_without(added, shape)):
                    if goal.met_by(self._total(board)):
                        return board
                    if board not in misses:
                        misses[board] = self._total(board) - goal.middle
                        waiting.append(board)
                    if len(misses) > _MOST_SWAPS:
                        return None
        return None

    def _exchanged(self, added: Shapes, goal: Goal) -> Shapes:
        """A figure that was the best choice early on may not be any more. Each is chosen again in turn."""
        for shape in added[:-1]:
            if shape in added and not goal.met_by(self._total(added)):
                again = self._with_one_more(_without(added, shape), goal)
                if again and self._total(added) < self._total(again) <= goal.high:
                    added = again
        return added

    def _figures_of(self, area: int) -> list[Shape]:
        """A few of this area, the easiest to pack first."""
        chance = Chance(self._seed, "balance", area)
        tries = (carve(chance, area, self._largest, FIGURE_LEVELS["easy"].roughness) for _ in range(_CARVING_TRIES))
        found = by_family(tries, _CARVED)
        plain = plain_figure(area, self._largest)
        found.setdefault(plain.family, plain)
        dice, _, scoring = self._rules
        solved = [shape for shape in found.values() if can_solve(shape, self._rules)]
        return sorted(solved, key=lambda shape: figure_odds(shape, dice, scoring).snag_rate)


def _without(shapes: Shapes, unwanted: Shape) -> Shapes:
    return tuple(shape for shape in shapes if shape != unwanted)
