"""Adds as few figures to a board as it can, until the board is as good as others."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from generator import limits
from generator.chance import Chance
from generator.errors import RodprintError, problem
from generator.games.packing.advice import (
    SHORTLIST,
    Largest,
    can_work_out,
    plain_figure,
    playable_total,
    promising_areas,
)
from generator.games.packing.levels import FIGURE_LEVELS
from generator.games.packing.odds import FAIR, can_solve, figure_odds
from generator.games.packing.rules import Rules
from generator.games.packing.totals import check_size
from generator.geometry.carving import carve
from generator.geometry.polyomino import Shape

_CARVED = 2  # figures of each area, besides the plain one
_CARVING_TRIES = 30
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

    def miss(self, total: float) -> tuple[float, float]:
        """For comparing. Too much is worse than too little, which one more figure can mend."""
        return max(0, total - self.high), max(0, self.low - total)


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
            if self._playable(added) and self._total(added) >= goal.low - _WITHIN_REACH:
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
        boards = self._longer(added)
        tried = list(islice(boards, SHORTLIST))
        if not tried or not self._playable(tried[0]):
            return max(tried, key=self._total, default=None)
        if max(map(self._total, tried)) > goal.high:
            while not any(goal.met_by(self._total(board)) for board in tried):
                if (board := next(boards, None)) is None:
                    break
                tried.append(board)
        modest = [board for board in tried if self._total(board) <= goal.high]
        if not modest:
            return min(tried, key=self._total)
        return min(modest, key=lambda board: abs(self._total(board) - goal.middle))

    def _longer(self, added: Shapes) -> Iterator[Shapes]:
        """For each area, most promising first, the additions with a figure that the board does not have."""
        families = {shape.family for shape in (*self._given, *added)}
        for area in self._ranking(added):
            if shape := next((each for each in self._stock(area) if each.family not in families), None):
                yield (*added, shape)

    def _exchanged(self, added: Shapes, goal: Goal) -> Shapes:
        """A figure that was chosen early on may help too little by now, or too much. Each is chosen again."""
        for shape in added[:-1]:
            if goal.met_by(self._total(added)):
                break
            others = tuple(each for each in added if each != shape)
            again = self._with_one_more(others, goal)
            if again and goal.miss(self._total(again)) < goal.miss(self._total(added)):
                added = again
        return added

    def _figures_of(self, area: int) -> list[Shape]:
        """A few of this area, the easiest to pack first."""
        chance = Chance(self._seed, "balance", area)
        found: dict[str, Shape] = {}
        for _ in range(_CARVING_TRIES):
            if shape := carve(chance, area, self._largest, FIGURE_LEVELS["easy"].roughness):
                found.setdefault(shape.family, shape)
            if len(found) == _CARVED:
                break
        plain = plain_figure(area, self._largest)
        found.setdefault(plain.family, plain)
        dice, _, scoring = self._rules
        solved = [shape for shape in found.values() if can_solve(shape, self._rules)]
        return sorted(solved, key=lambda shape: figure_odds(shape, dice, scoring).snag_rate)
