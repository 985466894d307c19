"""What a figure editor asks while a teacher draws."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.config.settings import Config
from generator.document import Paper
from generator.games.packing import advice
from generator.games.packing.balancing import Goal
from generator.games.packing.odds import FigureOdds, expected_total, figure_odds
from generator.games.packing.rules import Rules
from generator.geometry.polyomino import Shape
from generator.layout.figures import TRUE_CELL
from generator.materials.board import fairness
from generator.materials.board.boards import Shapes
from generator.materials.board.measure import PageGauge
from generator.materials.board.options import rules_of
from generator.materials.deals import Deals


class BoardRating(NamedTuple):
    """A board beside the shipped sets, under the same rules."""

    verdict: str
    """`weaker`, `fair` or `stronger`; `too-few` figures for the rounds; `unknown` if no shipped set has enough."""
    total: float | None
    shipped: tuple[float, float] | None
    """The least and the greatest of the shipped sets' expected totals."""


class Workbench:
    """Cheap to make. Give every one the same `deals`, which keeps what was costly."""

    def __init__(self, rules: Rules, paper: Paper, deals: Deals, cell: float = TRUE_CELL, seed: int = 1) -> None:
        self._rules = rules
        self._measure = PageGauge(paper, cell)
        self._deals = deals
        self._seed = seed

    @classmethod
    def of(cls, config: Config, deals: Deals, cell: float = TRUE_CELL) -> "Workbench":
        return cls(rules_of(config), config.paper, deals, cell, config.seed)

    @property
    def largest(self) -> advice.Largest:
        """The most rows and columns that the paper takes."""
        return self._measure.largest

    def fits(self, shape: Shape) -> bool:
        return self._measure.holds(shape)

    def odds(self, shape: Shape) -> FigureOdds:
        return figure_odds(shape, self._rules.dice, self._rules.scoring)

    def standing(self, shapes: Sequence[Shape]) -> BoardRating:
        totals = fairness.shipped_totals(self._rules)
        shipped = (min(totals), max(totals)) if totals else None
        if len(shapes) < self._rules.rounds:
            return BoardRating("too-few", None, shipped)
        total = expected_total(shapes, self._rules)
        if not shipped:
            return BoardRating("unknown", total, None)
        goal = self._goal()
        if goal.met_by(total):
            return BoardRating("fair", total, shipped)
        return BoardRating("weaker" if total < goal.low else "stronger", total, shipped)

    def best_square(self, shapes: Sequence[Shape], place: int) -> advice.SquareChange | None:
        """For the figure in this place, or None if no square helps. A board that is too generous is toned down."""
        aim = self._goal().middle if self.standing(shapes).verdict == "stronger" else None
        return advice.best_square(shapes, place, self._rules, self.largest, aim)

    def figure_to_spare(self, shapes: Sequence[Shape]) -> advice.Spared | None:
        return advice.figure_to_spare(shapes, self._rules, self._goal().middle)

    def figures_to_add(self, shapes: Sequence[Shape]) -> Shapes:
        """What `balance: true` adds to a config's only board."""
        return fairness.figures_to_add(self._deals, self._seed, tuple(shapes), self._rules, self._measure, self._goal())

    def _goal(self) -> Goal:
        return fairness.goal_near(fairness.shipped_standard(self._rules), self._rules)
