"""Write the same part of a whole with another denominator."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import ceil, lcm
from typing import Self

from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.layout.blocks import Block, stacked
from generator.layout.maths import fraction
from generator.tasks.desk import Desk
from generator.tasks.fields import FractionField, WrittenFraction
from generator.tasks.grades import nearest
from generator.tasks.pictured import PicturedTask
from generator.tasks.source import Leeway, Source
from generator.tasks.sums import unbroken, worked
from generator.tasks.task import Question, Solution
from generator.tasks.types.fractions.parts import MOST_PARTS, PartsGiven, Wall, in_lowest_terms, lowest, wall_length
from generator.theme import LONGEST_ROD

DIRECTIONS = EXPAND, REDUCE, BOTH = ("expand", "reduce", "both")
USUAL_DIRECTIONS = {"easy": (EXPAND,), "medium": (REDUCE, EXPAND, REDUCE), "hard": (BOTH,)}
FINEST = {1: {"easy": 12, "medium": 16, "hard": 20}, 5: {"easy": 16, "medium": 24, "hard": 30}}
"""The largest denominator."""
_SIMPLEST_DENOMINATORS = (2, 3, 3, 4, 4, 5, 5, 6, 8, 10)  # weighted, since there is only one half


def direction_of(bottom: int, denominator: int) -> str:
    if not denominator % bottom:
        return EXPAND
    return BOTH if bottom % denominator else REDUCE


class EquivalentGiven(PartsGiven):
    steering = ("denominators", "direction")

    fraction: WrittenFraction | None = option(FractionField(), None)
    denominator: int | None = option(Integer(2, MOST_PARTS), None)
    direction: str | None = option(Choice(DIRECTIONS, "equivalent-direction"), None)

    def check(self) -> None:
        if self.fraction:
            self.check_size("fraction", self.fraction)
        if not (self.fraction and self.denominator):
            return
        step = self.fraction.value.denominator
        other = next(each for each in range(step, 4 * step + 1, step) if each not in (1, self.fraction.bottom))
        if self.denominator == self.fraction.bottom:
            raise self.cannot("same-denominator", "denominator", fraction=str(self.fraction), other=other)
        if self.denominator % step:
            details = {"fraction": str(self.fraction), "denominator": self.denominator, "step": step, "other": other}
            raise self.cannot("not-exact", "denominator", **details)
        self.check_choice("direction", direction_of(self.fraction.bottom, self.denominator))


@dataclass(frozen=True)
class Equivalent(PicturedTask):
    fraction: WrittenFraction
    denominator: int
    denominators: tuple[int, ...]
    parted: bool
    """Whether the lower bar has its parts. If not, the picture does not give the answer."""

    given = EquivalentGiven
    grades = (4, 5, 6)
    usual_grade = 5
    first_grade = 3
    example_shares = ("direction",)

    @classmethod
    def draw_case(cls, source: Source) -> str:
        return source.in_turn(USUAL_DIRECTIONS[source.level])

    @classmethod
    def deal(cls, source: Source, given: EquivalentGiven) -> Self:
        parted = source.level != "hard"
        if given.fraction and given.denominator:
            return cls(given.fraction, given.denominator, given.denominators or (), parted)
        simplest = lowest(given.fraction.value) if given.fraction else cls._simplest(source, given)
        step = simplest.bottom
        finest = nearest(FINEST, source.grade)[source.level]
        if not source.strict:
            finest = min(MOST_PARTS, max(finest, LONGEST_ROD * step))
        usual = range(step, finest + 1, step)
        bottoms = [each for each in given.denominators or usual if not each % step]
        # Where no two of the teacher's denominators go together, they are for the new fraction alone.
        known = usual if source.leeway == Leeway.ANY else bottoms
        bottom = given.fraction.bottom if given.fraction else source.pick(known)
        denominator = given.denominator or source.pick(bottoms)
        source.require(1 < denominator != bottom and source.allows(max(bottom, denominator)))
        source.prefer(direction_of(bottom, denominator) == (given.direction or source.case))
        written = WrittenFraction(simplest.top * bottom // step, bottom)
        task = cls(written, denominator, given.denominators or (), parted)
        # Simplifying so often ends in 1 that it would be a good guess.
        source.prefer(task.answer > 1 or source.chance.below(2))
        return task

    @staticmethod
    def _simplest(source: Source, given: EquivalentGiven) -> WrittenFraction:
        if not (given.denominator or given.denominators):
            return in_lowest_terms(source, source.pick(_SIMPLEST_DENOMINATORS))
        parts = given.denominator or source.pick(given.denominators or ())
        return in_lowest_terms(source, source.pick([each for each in range(2, parts + 1) if not parts % each]))

    @property
    def answer(self) -> int:
        return int(self.fraction.value * self.denominator)

    @property
    def _common(self) -> int:
        return lcm(self.fraction.bottom, self.denominator)

    def facts(self) -> dict[str, object]:
        return {
            "fraction": str(self.fraction),
            "denominator": self.denominator,
            "denominators": list(self.denominators) or [self.fraction.bottom, self.denominator],
            "direction": direction_of(self.fraction.bottom, self.denominator),
            "answer": self.answer,
        }

    def gist(self) -> Hashable:
        return self.fraction, self.denominator

    def span(self) -> int:
        return wall_length(self._common) * ceil(self.fraction.value)

    def size(self) -> int:
        return self._common + (LONGEST_ROD if self.answer in self.fraction else 0)

    def picture(self, desk: Desk) -> Block:
        wholes = ceil(self.fraction.value)
        wall = Wall.fitting(desk, self._common, wholes)
        upper = wall.row(self.fraction.bottom, self.fraction.top)
        parts = self.denominator if self.parted or desk.solved else 1
        return stacked([upper, wall.row(parts, self.answer if desk.solved else 0, wholes)], wall.height / 6)

    def sentence(self, desk: Desk) -> Block:
        top, bottom = self.fraction
        known = fraction(desk.pen, top, bottom, desk.size) if bottom > 1 else str(top)
        return desk.sentence(known, "=", fraction(desk.pen, desk.number_box(self.answer), self.denominator, desk.size))

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("equivalent.prompt"))

    def solution(self, desk: Desk) -> Solution:
        top, bottom = self.fraction
        found = f"{self.answer}/{self.denominator}"
        direction = direction_of(bottom, self.denominator)
        if direction == BOTH:
            working = worked(desk, self.fraction, self.fraction.value, found)
        else:
            step = f"× {self.denominator // bottom}" if direction == EXPAND else f"÷ {bottom // self.denominator}"
            numerator = unbroken(desk, f"{top} {step}")
            working = f"{worked(desk, self.fraction, found)} ({numerator})"
        return Solution(str(self.answer), working, self.key_picture(desk))


TASK = Equivalent
