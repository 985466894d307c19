"""The figures, rolls and chance that one task is dealt from."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import product
from operator import gt, sub
from typing import Any, NamedTuple, TypeVar

from generator.chance import Chance
from generator.games.capture.rules import Setup
from generator.games.packing.counts import count_space
from generator.games.packing.rods import STANDARD_DICE, PackingDice, Roll
from generator.games.packing.scoring import STANDARD, Scoring
from generator.games.packing.solver import Solver, of_use, solver
from generator.geometry.polyomino import Shape
from generator.tasks import grades, stock
from generator.tasks.grades import Band, ByGrade, ByLevel

T = TypeVar("T")

_USUAL_SETUP = Setup()
_LARGE_ROLL_SHARE = 0.9


class Miss(Exception):
    """This try gave no task. The dealer tries again."""


class Leeway(IntEnum):
    """How far a task may stray, when its level has run out, or what the teacher gives does not allow it."""

    NONE = 0
    WITHIN_GRADE = 1
    ANY = 2


class Conditions(NamedTuple):
    """All that a task depends on, but for its order and whose it is."""

    seed: int = 1
    scoring: Scoring = STANDARD
    dice: PackingDice = STANDARD_DICE
    setup: Setup = _USUAL_SETUP
    figures: tuple[Shape, ...] = ()
    """The teacher's own."""


class Source:
    def __init__(self, conditions: Conditions, series: object, variant: int, item: int, level: str, grade: int) -> None:
        """`series` is what all the variants and items of one pupil's entry have in common."""
        self.conditions = conditions
        self.chance = Chance(series, variant, item)
        self.level = level
        self.grade = grade
        self.leeway = Leeway.NONE
        self.case: Any = None
        self.beyond_grade = False
        """The teacher has asked for something that the grade's numbers may not hold."""
        self.keeps_figure = False
        """Every try starts with the same one of the teacher's figures, so that the level cannot pass it over."""
        self._kept: Shape | None = None
        self._series = series
        self._turn = variant + item
        self._families: list[str] = []

    def start_try(self) -> None:
        self._families = []

    def in_turn(self, cases: Sequence[T]) -> T:
        """An entry's items, and entries that are alike, take these one after another from a start drawn by lot."""
        return cases[(Chance(self._series).below(len(cases)) + self._turn) % len(cases)]

    @property
    def strict(self) -> bool:
        return self.leeway == Leeway.NONE

    @property
    def young(self) -> bool:
        return self.grade in grades.YOUNG_GRADES

    @property
    def largest_figure(self) -> stock.Size:
        return stock.LARGEST_FOR_YOUNG if self.young else stock.LARGEST

    def require(self, condition: object) -> None:
        if not condition:
            raise Miss

    def found(self, thing: T | None) -> T:
        if thing is None:
            raise Miss
        return thing

    def pick(self, things: Sequence[T]) -> T:
        self.require(things)
        return self.chance.pick(things)

    def prefer(self, condition: object) -> None:
        """Requires something that makes the level, unless the level has been given up."""
        self.require(condition or not self.strict)

    def within(self, measure: int, bands: ByLevel) -> None:
        low, high = bands[self.level]
        self.prefer(low <= measure <= high)

    def allows(self, number: int) -> bool:
        """Whether pupils of the grade have met this number. Only what the teacher gives may bring others."""
        if self.leeway == Leeway.ANY and self.beyond_grade:
            return True
        if number < 0:
            return self.grade >= grades.FIRST_WITH_NEGATIVES
        forced = self.conditions.figures and self.leeway == Leeway.ANY and not self.keeps_figure
        return bool(forced) or number <= grades.largest_number(self.grade)

    def band(self, by_grade: ByGrade) -> Band:
        """The level's part of the grade's numbers."""
        low, high = grades.nearest(by_grade, self.grade)
        if self.strict:
            return grades.part_of((low, high), self.level)
        return (low, high) if self.leeway == Leeway.WITHIN_GRADE else (min(low, stock.SMALLEST), high)

    def rod_band(self, by_grade: ByGrade) -> Band:
        """Areas or volumes for a task with a roll. They are smaller for house dice that give fewer rods."""
        low, high = self.band(by_grade)
        dice = self.conditions.dice
        too_much = max(0, high - _large_volume(dice)) if dice != STANDARD_DICE else 0
        return max(stock.SMALLEST, low - too_much), max(stock.SMALLEST + 1, high - too_much)

    def figure(self, areas: Band) -> Shape:
        """One that this task does not have yet. Any of the teacher's own may come, and the areas only tilt the draw."""
        unused = [shape for shape in self.conditions.figures if shape.family not in self._families]
        if not unused:
            return self.generated(areas)
        low, high = areas
        if self.keeps_figure and not self._families:
            drawn = [self.in_turn(unused), self.pick(unused)]
            shape = self._kept = self._kept or min(drawn, key=lambda each: each.area > high)
        else:
            drawn = [self.pick(unused) for _ in range(2)]
            shape = min(drawn, key=lambda each: not low <= each.area <= high)
        self.require(self.allows(shape.area))
        return self.new_figure(shape)

    def generated(self, areas: Band) -> Shape:
        area = self.chance.between(*areas)
        index = self.chance.below(stock.FIGURES_OF_AN_AREA)
        shape = stock.stock_figure(self.conditions.seed, self.level, area, index, self.largest_figure)
        return self.new_figure(self.found(shape))

    def new_figure(self, shape: Shape) -> Shape:
        self.require(shape.family not in self._families)
        self._families.append(shape.family)
        return shape

    def put_back(self, shape: Shape) -> None:
        """For a figure that was drawn but will not be printed."""
        self._families.remove(shape.family)

    def roll(self, low: int, high: int) -> Roll:
        """One that the dice can give, with a volume in this range."""
        volume = self.chance.between(max(1, low), max(1, high))
        return self.allowed_roll(self.pick(self.rolls(volume)))

    def allowed_roll(self, roll: Roll) -> Roll:
        self.require(self.allows(roll.volume))
        return roll

    def rolls(self, volume: int) -> Sequence[Roll]:
        return _rolls_by_volume(self.conditions.dice).get(volume, ()) if volume > 0 else ()

    def fitting(self, shape: Shape, volume: int) -> frozenset[Roll]:
        """The rolls of this volume that fit the figure in one layer."""
        return _fitting(shape, volume, self.conditions.dice)

    def most_like(self, model: Roll, rolls: frozenset[Roll]) -> Roll:
        """So that the look of a roll tells little of the answer."""

        def distance(roll: Roll) -> int:
            return sum(map(abs, map(sub, roll, model)))

        return min(self.chance.shuffled(sorted(rolls)), key=distance)

    def solver(self, shape: Shape, roll: Roll | None = None) -> Solver:
        """It knows every roll of the dice. A teacher's own `roll` may have more rods, and then gets its own."""
        most = self.conditions.dice.most.long
        if roll and any(map(gt, roll.long, most)):
            most = of_use(shape, roll)
        return solver(shape, most)


@lru_cache(maxsize=8)
def _large_volume(dice: PackingDice) -> int:
    return dice.volume_at(_LARGE_ROLL_SHARE)


@lru_cache(maxsize=8)
def _rolls_by_volume(dice: PackingDice) -> dict[int, list[Roll]]:
    rolls: dict[int, list[Roll]] = {}
    for counts in product(*(sorted(set(faces)) for faces in dice.faces)):
        roll = Roll(*counts)
        rolls.setdefault(roll.volume, []).append(roll)
    return rolls


@lru_cache(maxsize=256)
def _indexed_rolls(dice: PackingDice, volume: int) -> list[tuple[Roll, int]]:
    """Each roll of this volume, and the place of its long rods in a solver's sets."""
    space = count_space(dice.most.long)
    return [(roll, space.index(roll.long)) for roll in _rolls_by_volume(dice).get(volume, [])]


@lru_cache(maxsize=2048)
def _fitting(shape: Shape, volume: int, dice: PackingDice) -> frozenset[Roll]:
    one_layer = solver(shape, dice.most.long).one_layer
    rolls = _indexed_rolls(dice, volume) if volume <= shape.area else []
    # White cubes fit any free cells, so the solver's bit for the long rods decides. `fits` is five times slower.
    return frozenset(roll for roll, index in rolls if one_layer >> index & 1)
