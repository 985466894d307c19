"""The odds of figures and boards, over every throw of the five dice."""

from array import array
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import repeat
from operator import mul
from typing import NamedTuple

from generator.games.packing.best_scores import BestScores, check_size
from generator.games.packing.levels import TIGHT
from generator.games.packing.rods import PackingDice
from generator.games.packing.rules import Rules
from generator.games.packing.scoring import STANDARD, Result, Scoring
from generator.games.packing.solver import solver
from generator.games.packing.throws import Scores, throws_of
from generator.games.packing.totals import score_table
from generator.geometry.polyomino import Shape
from generator.text.errors import RodprintError

FAIR = 1.0
"""Boards are equal when their expected totals are within this many points."""
WELL_SERVED = 5
"""A volume is served well when a board's best figure gives it at least this many points on average."""


class _AreaScores:
    """What rolls score on figures of one area, which is all that scoring knows of a figure."""

    def __init__(self, area: int, dice: PackingDice, scoring: Scoring) -> None:
        self._area = area
        self._scoring = scoring
        self._whites = throws_of(dice).whites
        self.best = cache(self._best)
        self._in_layers = cache(self._for_each_white)
        self._points = cache(self._scored)

    def _scored(self, volume: int, layers: int, left: int) -> int:
        return self._scoring.points(Result(self._area, volume, layers, left, self._scoring))

    def _for_each_white(self, long_volume: int, layers: int, long_left: int) -> list[int]:
        # Whites fill the room that the long rods leave, and the rest of them are left over too.
        spare = self._area * layers - long_volume + long_left
        return [
            self._points(long_volume + white, layers, long_left + white - spare if white > spare else long_left)
            for white in self._whites
        ]

    def _best(self, long_volume: int, *long_lefts: int) -> bytes:
        """The best score for each count of whites, given the long rods that stay out of one layer or two."""
        best, *others = map(self._in_layers, repeat(long_volume), self._scoring.layers, long_lefts)
        for other in others:
            best = [one if one > two else two for one, two in zip(best, other, strict=True)]
        return array("h", best).tobytes()


_area_scores = lru_cache(maxsize=128)(_AreaScores)


class FigureOdds:
    """Each figure is worked out when it is first asked for."""

    def __init__(self, shape: Shape, dice: PackingDice, scoring: Scoring) -> None:
        self._area = shape.area
        self._dice = dice
        self._scoring = scoring
        self._throws = throws_of(dice)
        known = solver(shape, dice.most.long)
        self._fitting = {layers: known.fitting(layers) for layers in scoring.layers}

    @cached_property
    def best(self) -> Scores:
        """The best score for each distinct roll."""
        throws = self._throws
        tables = map(throws.space.left_out, self._fitting.values())
        lefts = (map(table.__getitem__, throws.long_indexes) for table in tables)
        scores = _area_scores(self._area, self._dice, self._scoring)
        return array("h", b"".join(map(scores.best, throws.long_volumes, *lefts)))

    @cached_property
    def mean_best(self) -> float:
        points: int = sum(map(mul, self.best, self._throws.ways))
        return points / self._throws.total

    @cached_property
    def perfect_fill(self) -> float:
        return self._share(spare=0, fitting=True)

    @cached_property
    def all_in(self) -> float:
        return self._share(spare=self._area * max(self._fitting), fitting=True)

    @cached_property
    def snag_rate(self) -> float:
        """Of the tight throws, the share whose rods do not go in although their volume would."""
        snags = self._share(spare=TIGHT, fitting=False)
        return snags / self._share(spare=TIGHT) if snags else 0.0

    def _share(self, spare: int, fitting: bool | None = None) -> float:
        """Of throws that leave at most `spare` cells of the layers empty: all, or by whether they go in."""
        count = 0
        for white in self._throws.whites:
            chosen = 0
            for layers, fits in self._fitting.items():
                room = self._area * layers - white
                near = self._throws.space.with_volume(room - spare, room)
                if fitting is not None:
                    near &= fits if fitting else ~fits
                chosen |= near
            count += self._throws.giving(white, chosen)
        return count / self._throws.total


_figure_odds = lru_cache(maxsize=1024)(FigureOdds)


def figure_odds(shape: Shape, dice: PackingDice, scoring: Scoring = STANDARD) -> FigureOdds:
    return _figure_odds(shape, dice, scoring)


def can_solve(shape: Shape, rules: Rules) -> bool:
    """With many long rods on the dice, a large figure can be past the solver's limit."""
    try:
        figure_odds(shape, rules.dice, rules.scoring)
    except RodprintError:
        return False
    return True


def best_scores(shapes: Sequence[Shape], rules: Rules) -> list[Scores]:
    return [figure_odds(shape, rules.dice, rules.scoring).best for shape in shapes]


def board_table(shapes: Sequence[Shape], rules: Rules) -> BestScores:
    return score_table(best_scores(shapes, rules), throws_of(rules.dice).ways)


def expected_total(shapes: Sequence[Shape], rules: Rules) -> float:
    """The mean final score when every round takes the unused figure that is best for the whole game."""
    return _expected_total(tuple(shapes), rules)


@lru_cache(maxsize=4096)
def _expected_total(shapes: tuple[Shape, ...], rules: Rules) -> float:
    check_size(len(shapes), rules.rounds)  # before any solving
    return board_table(shapes, rules).total(rules.rounds)


class VolumeOdds(NamedTuple):
    volume: int
    chance: float
    mean_best: float
    """On the figure that is best for each throw of this volume, while none has been used."""


def volume_odds(shapes: Sequence[Shape], rules: Rules) -> list[VolumeOdds]:
    throws = throws_of(rules.dice)
    best = map(max, zip(*best_scores(shapes, rules), strict=True))
    points = dict.fromkeys(throws.volumes, 0)
    for volume, weighted in zip(throws.volumes, map(mul, best, throws.ways), strict=True):
        points[volume] += weighted
    return [
        VolumeOdds(volume, ways / throws.total, points[volume] / ways) for volume, ways in rules.dice.volumes().items()
    ]
