"""Find the length that is a fraction of another."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import ceil
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.layout.blocks import Block, stacked
from generator.tasks.bars import Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import FractionField, WrittenFraction
from generator.tasks.grades import nearest
from generator.tasks.pictured import PicturedTask, brace
from generator.tasks.source import Source
from generator.tasks.sums import BOX, LARGEST, repeated, unbroken, with_boxes
from generator.tasks.task import Question, Solution
from generator.tasks.types.fractions.parts import (
    MOST_PARTS,
    USUAL_DENOMINATORS,
    PartsGiven,
    Wall,
    in_lowest_terms,
    lowest,
)
from generator.theme import LONGEST_ROD

WHOLES = {
    1: {"easy": (4, 12), "medium": (6, 16), "hard": (8, 20)},
    3: {"easy": (4, 20), "medium": (6, 20), "hard": (12, 40)},
    5: {"easy": (6, 30), "medium": (12, 48), "hard": (24, 96)},
}
_HUNDRED = 100
_OF_PERCENTS = (2, 4, 5, 10)


class FractionOfGiven(PartsGiven):
    steering = ("denominators", "unit-fraction", "percent")

    fraction: WrittenFraction | None = option(FractionField(), None)
    whole: int | None = option(Integer(2, LARGEST), None)
    unit_fraction: bool | None = option(Flag(), None)
    percent: bool | None = option(Flag(), None)

    def check(self) -> None:
        if not self.fraction:
            return
        self.check_size("fraction", self.fraction)
        self.check_choice("unit-fraction", self.fraction.top == 1)
        parts = self.fraction.value.denominator
        if self.percent and _HUNDRED % parts:
            raise self.cannot("no-whole-percent", "fraction", fraction=str(self.fraction))
        if self.whole and self.whole % parts:
            more = (self.whole // parts + 1) * parts
            raise self.cannot("not-exact", "whole", fraction=str(self.fraction), whole=self.whole, more=more)


@dataclass(frozen=True)
class FractionOf(PicturedTask):
    fraction: WrittenFraction
    whole: int
    denominators: tuple[int, ...]
    parted: bool
    """Whether the picture has the parts. If not, the pupil has to draw them."""
    percent: bool
    """Whether the part is named as a per cent, so that the pupil has to find its fraction."""

    given = FractionOfGiven
    grades = (3, 4, 5, 6)
    usual_grade = 4
    first_grade = 2
    example_shares = ("unit-fraction", "percent")
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: FractionOfGiven) -> Self:
        fraction = given.fraction or cls._dealt_fraction(source, given)
        whole = given.whole
        if not whole:
            low, high = nearest(WHOLES, source.grade)[source.level]
            # With parts of 1, the numerator would be the answer.
            whole = fraction.bottom * source.chance.between(2 if source.strict else 1, LONGEST_ROD)
            source.prefer(low <= whole <= high)
            source.require(whole > 1 and source.allows(whole))
        return cls(fraction, whole, given.denominators or (), source.level != "hard", bool(given.percent))

    @staticmethod
    def _dealt_fraction(source: Source, given: FractionOfGiven) -> WrittenFraction:
        bottoms = given.denominators or (_OF_PERCENTS if given.percent else USUAL_DENOMINATORS)
        if given.whole:
            bottoms = bottoms if given.denominators or source.strict else tuple(range(2, MOST_PARTS + 1))
            bottoms = tuple(each for each in bottoms if not given.whole % each)
        bottom = source.pick(bottoms)
        source.require(bottom > 1 and not (given.percent and _HUNDRED % bottom))
        source.prefer(bottom != given.whole)
        if given.unit_fraction or (given.unit_fraction is None and source.level == "easy" and source.strict):
            return WrittenFraction(1, bottom)
        fraction = in_lowest_terms(source, bottom)
        source.prefer(fraction.top > 1)
        return fraction

    @property
    def answer(self) -> int:
        return int(self.fraction.value * self.whole)

    @property
    def _in_parts(self) -> WrittenFraction:
        """Each part of it is a whole number long. For 2/4 of 6, that is 1/2."""
        return lowest(self.fraction.value) if self.whole % self.fraction.bottom else self.fraction

    def facts(self) -> dict[str, object]:
        return {
            "fraction": str(self.fraction),
            "whole": self.whole,
            "denominators": list(self.denominators) or [self.fraction.bottom],
            "unit-fraction": self.fraction.top == 1,
            "percent": self.percent,
            "answer": self.answer,
        }

    def gist(self) -> Hashable:
        return self.fraction, self.whole, self.percent

    def span(self) -> int:
        return self.whole * ceil(self.fraction.value)

    def size(self) -> int:
        # An example's answer is none of its other numbers.
        return self.whole + (LONGEST_ROD if self.answer in self.fraction else 0)

    def picture(self, desk: Desk) -> Block:
        bars = Bars.countable(desk, self.span())
        wall = Wall(desk, self.whole * bars.cell, bars.height)
        top, bottom = self.fraction if self.parted or desk.solved else (0, 1)
        lower = wall.row(bottom, top, ceil(self.fraction.value))
        rows = bars.above(bars.whole(self.whole, numbered=True), lower)
        if not self.parted:
            return rows
        mark = str(self.answer) if desk.solved else "?"
        return stacked([rows, brace(desk, self.answer * bars.cell, mark, below=True)], 0)

    def _part(self, desk: Desk) -> str:
        return desk.maths(f"{self.fraction.value * _HUNDRED}%") if self.percent else str(self.fraction)

    def _named(self, desk: Desk) -> str:
        return desk.say("fraction-of.of", fraction=self._part(desk), whole=self.whole)

    def sentence(self, desk: Desk) -> Block:
        return with_boxes(desk, f"{self._named(desk)} = {BOX}", self.answer)

    def question(self, desk: Desk) -> Question:
        prompt = desk.say("fraction-of.prompt", fraction=self._part(desk), whole=self.whole)
        return self.asked(desk, prompt, "" if self.parted else desk.say("fraction-of.draw"))

    def drill_prompt(self, desk: Desk) -> str:
        return desk.say("fraction-of.drill-percent" if self.percent else "fraction-of.drill")

    def solution(self, desk: Desk) -> Solution:
        top, bottom = self._in_parts
        part = self.whole // bottom
        steps = [f"{self.whole} ÷ {bottom} = {part}"]
        if top > 1:
            steps.append(f"{repeated(desk, top, part)} = {self.answer}")
        if self.percent:
            steps.insert(0, f"{self.fraction.value * _HUNDRED}% = {self._in_parts}")
        working = "; ".join(unbroken(desk, step) for step in steps)
        return Solution(str(self.answer), working, self.key_picture(desk))


TASK = FractionOf
