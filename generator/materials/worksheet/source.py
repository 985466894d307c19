"""The figures, rolls and chance that one sheet's tasks are dealt from."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from generator.chance import Chance
from generator.games.capture.rules import Setup
from generator.games.packing.rods import STANDARD_DICE, PackingDice, Roll
from generator.games.packing.scoring import Scoring
from generator.games.packing.solver import Solver, solver
from generator.geometry.polyomino import Shape
from generator.materials.worksheet import grades, stock
from generator.materials.worksheet.grades import Band, ByGrade, ByLevel

T = TypeVar("T")

_SMALLEST_FIGURE = 3
_LARGE_ROLL_SHARE = 0.9


class Miss(Exception):
    """This try gave no task. The dealer tries again."""


class Leeway(IntEnum):
    """How far a task may stray, when the teacher's figures or dice cannot give what was asked for."""

    NONE = 0
    WITHIN_GRADE = 1
    ANY = 2


class Conditions(NamedTuple):
    """All that a sheet's tasks depend on, but for whose sheet it is."""

    seed: int
    order: tuple[tuple[str, str], ...]
    """Each task's type and level."""
    grade: int | None
    scoring: Scoring
    dice: PackingDice
    setup: Setup
    figures: tuple[Shape, ...] = ()
    deck: bool = False


class Source:
    def __init__(self, terms: Conditions, identity: object) -> None:
        self.terms = terms
        self.chance = Chance(identity, terms.grade) if terms.grade else Chance(identity)
        self.level = "medium"
        self.grade = 0
        """Of the task being dealt, or 0 for the ungraded method."""
        self.slack = Leeway.NONE
        self._families: list[str] = []
        self._rolls: list[Roll] = []
        self._tried_families: list[str] = []
        self._tried_rolls: list[Roll] = []

    def start_try(self) -> None:
        self._tried_families = []
        self._tried_rolls = []

    def keep_try(self) -> None:
        """Its figures and roll are now on the sheet."""
        self._families += self._tried_families
        self._rolls += self._tried_rolls

    @property
    def strict(self) -> bool:
        return self.slack == Leeway.NONE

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
        """Whether pupils of the grade have met this number. Only the teacher's own figures may bring larger ones."""
        if number < 0:
            return not 0 < self.grade < grades.FIRST_WITH_NEGATIVES
        forced = self.terms.figures and self.slack == Leeway.ANY
        return bool(forced) or number <= grades.largest_number(self.grade)

    def band(self, by_grade: ByGrade) -> Band:
        """The level's part of the grade's numbers."""
        low, high = by_grade[self.grade]
        if self.strict:
            return grades.part_of((low, high), self.level)
        return (low, high) if self.slack == Leeway.WITHIN_GRADE else (min(low, _SMALLEST_FIGURE), high)

    def rod_band(self, by_grade: ByGrade, ungraded: ByLevel) -> Band:
        """Areas or volumes for a task with a roll. They are smaller for house dice that give fewer rods."""
        large = _large_volume(self.terms.dice)
        if self.grade:
            low, high = self.band(by_grade)
            too_much = max(0, high - large) if self.terms.dice != STANDARD_DICE else 0
            return max(_SMALLEST_FIGURE, low - too_much), max(_SMALLEST_FIGURE + 1, high - too_much)
        scale = min(1.0, large / _large_volume(STANDARD_DICE))
        low, high = ungraded[self.level] if self.strict else (ungraded["easy"][0] // 2, ungraded["hard"][1])
        return max(_SMALLEST_FIGURE, round(low * scale)), max(2 * _SMALLEST_FIGURE, round(high * scale))

    def figure(self, areas: Band, any_own: bool = False) -> Shape:
        """One that is not on the sheet yet or, of the teacher's own, one that is on it least.

        With `any_own`, the areas bind only generated figures, because the level is measured by something else.
        """
        if not self.terms.figures:
            return self.generated(areas)
        low, high = areas
        any_area = any_own or self.slack == Leeway.ANY
        unused = [shape for shape in self.terms.figures if shape.family not in self._tried_families]
        suited = [shape for shape in unused if any_area or low <= shape.area <= high]
        drawn = [self.pick(suited) for _ in range(3)]
        shape = min(drawn, key=lambda each: self._families.count(each.family))
        self._tried_families.append(shape.family)
        return shape

    def generated(self, areas: Band) -> Shape:
        seed = self.terms.seed
        area = self.chance.between(*areas)
        if self.grade:
            index = self.chance.below(stock.GRADED_STOCK)
            shape = stock.graded_figure(seed, self.level, area, index, self.largest_figure)
        else:
            shape = stock.ungraded_figure(seed, self.level, area, self.chance.below(stock.UNGRADED_STOCK))
        return self.new_figure(self.found(shape))

    def new_figure(self, shape: Shape) -> Shape:
        self.require(shape.family not in self._tried_families)
        self.prefer(shape.family not in self._families)
        self._tried_families.append(shape.family)
        return shape

    def put_back(self, shape: Shape) -> None:
        """For a figure that was drawn but will not be printed."""
        self._tried_families.remove(shape.family)

    def roll(self, low: int, high: int) -> Roll:
        """One that the dice can give, with a volume in this range, and that is not on the sheet yet."""
        volume = self.chance.between(max(1, low), max(1, high))
        return self.new_roll(self.pick(self.rolls(volume)))

    def new_roll(self, roll: Roll) -> Roll:
        self.prefer(roll not in self._rolls)
        self.require(self.allows(roll.volume))
        self._tried_rolls.append(roll)
        return roll

    def rolls(self, volume: int) -> Sequence[Roll]:
        return _rolls_by_volume(self.terms.dice).get(volume, ()) if volume > 0 else ()

    def fitting(self, shape: Shape, volume: int) -> frozenset[Roll]:
        """The rolls of this volume that fit the figure in one layer."""
        return _fitting(shape, volume, self.terms.dice)

    def most_like(self, model: Roll, rolls: frozenset[Roll]) -> Roll:
        """So that the look of a roll tells little of the answer."""

        def distance(roll: Roll) -> int:
            return sum(abs(mine - theirs) for mine, theirs in zip(roll, model, strict=True))

        return min(self.chance.shuffled(sorted(rolls)), key=distance)

    def solver(self, shape: Shape) -> Solver:
        return solver(shape, self.terms.dice.most.long)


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


@lru_cache(maxsize=2048)
def _fitting(shape: Shape, volume: int, dice: PackingDice) -> frozenset[Roll]:
    known = solver(shape, dice.most.long)
    rolls = _rolls_by_volume(dice).get(volume, []) if volume <= shape.area else []
    # White cubes fit any free cells, so the solver's bit for the long rods decides. `fits` is five times slower.
    return frozenset(roll for roll in rolls if known.one_layer >> known.space.index(roll.long) & 1)
