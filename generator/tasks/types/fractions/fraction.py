"""Name a length as a fraction of the length that is 1."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.layout.blocks import Block, stacked
from generator.tasks.bars import LONGEST_IN_RODS, Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import WrittenFraction
from generator.tasks.grades import nearest
from generator.tasks.pictured import PicturedTask, brace
from generator.tasks.source import Leeway, Source
from generator.tasks.sums import worked
from generator.tasks.task import Question, Solution
from generator.tasks.types.fractions.parts import (
    MOST_PARTS,
    MOST_WHOLES,
    PartsGiven,
    equal_forms,
    fraction_box,
    is_to_simplify,
    lowest,
    may_be_simplest,
    mixed,
    simplifying_note,
)
from generator.theme import LONGEST_ROD

UNITS = {
    1: {"easy": (2, 6), "medium": (4, 10), "hard": (4, 10)},
    3: {"easy": (2, 10), "medium": (4, 12), "hard": (4, 12)},
    5: {"easy": (3, 10), "medium": (6, 16), "hard": (6, 16)},
}


class FractionGiven(PartsGiven):
    steering = ("denominators", "unit-fraction", "over-one", "simplify")

    unit: int | None = option(Integer(1, MOST_PARTS), None)
    length: int | None = option(Integer(1, MOST_PARTS), None)
    unit_fraction: bool | None = option(Flag(), None)
    over_one: bool | None = option(Flag(), None)
    simplify: bool | None = option(Flag(), None)

    def check(self) -> None:
        if self.unit and self.length:
            self.check_choice("unit-fraction", not self.unit % self.length)
            self.check_choice("over-one", self.length > self.unit)


@dataclass(frozen=True)
class NameFraction(PicturedTask):
    unit: int
    length: int
    denominators: tuple[int, ...]
    simplify: bool

    given = FractionGiven
    grades = (3, 4, 5)
    usual_grade = 4
    first_grade = 2
    example_shares = ("simplify",)
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: FractionGiven) -> Self:
        simplify = is_to_simplify(source, given.simplify)
        if given.unit and given.length:
            return cls(given.unit, given.length, given.denominators or (), simplify)
        unit = given.unit or cls._dealt_unit(source, given)
        over_one = given.over_one
        if over_one is None:
            may_be = source.level == "hard" or source.leeway == Leeway.ANY
            over_one = may_be and bool(source.chance.below(3))
        longest = LONGEST_IN_RODS if source.strict else MOST_PARTS
        lengths = range(unit + 1, min(longest + 1, max(2 * unit, MOST_WHOLES))) if over_one else range(1, unit)
        length = given.length or source.pick(lengths)
        source.require(source.allows(max(unit, length)) and length <= MOST_PARTS)
        source.prefer(length % unit and (length < unit or over_one))
        source.require(Fraction(length, unit).denominator in (given.denominators or range(MOST_PARTS + 1)))
        reduces = gcd(unit, length) > 1
        if simplify:
            source.prefer(reduces or may_be_simplest(source, given.simplify))
        elif not (given.unit_fraction or given.denominators):
            source.prefer(not reduces)
        return cls(unit, length, given.denominators or (), simplify)

    @staticmethod
    def _dealt_unit(source: Source, given: FractionGiven) -> int:
        low, high = nearest(UNITS, source.grade)[source.level]
        if not source.strict:
            low, high = 2, max(LONGEST_IN_RODS, (given.length or 0) + LONGEST_ROD)
        if not given.denominators:
            return source.chance.between(low, min(high, MOST_PARTS))
        bottom = source.pick(given.denominators)
        return source.pick(range(bottom, min(max(high, bottom), MOST_PARTS) + 1, bottom))

    @property
    def answer(self) -> Fraction:
        return Fraction(self.length, self.unit)

    @property
    def _counted(self) -> WrittenFraction:
        return WrittenFraction(self.length, self.unit)

    def facts(self) -> dict[str, object]:
        return {
            "unit": self.unit,
            "length": self.length,
            "denominators": list(self.denominators) or [self.answer.denominator],
            "unit-fraction": self.answer.numerator == 1,
            "over-one": self.answer > 1,
            "simplify": self.simplify,
            "answer": str(self.answer),
        }

    def gist(self) -> Hashable:
        return self.unit, self.length

    def span(self) -> int:
        return max(self.unit, self.length)

    def size(self) -> int:
        # With a length of 1, an example would not show which length is counted.
        return self.span() + (LONGEST_ROD if self.length == 1 else 0)

    def picture(self, desk: Desk) -> Block:
        bars = Bars.countable(desk, self.span())
        if self.span() <= LONGEST_IN_RODS:
            bars = bars.as_rods()
        rows = [bars.rods([self.unit]), bars.rods([self.length])]
        parts = [brace(desk, rows[0].width, "1"), bars.above(*rows), brace(desk, rows[1].width, "?", below=True)]
        return stacked(parts, 0)

    def _box(self, desk: Desk) -> Block:
        return fraction_box(desk, lowest(self.answer), self.simplify)

    def sentence(self, desk: Desk) -> Block:
        # In a long picture there are no marks to count, and a short bar may have no room for its number.
        return self.bare_sentence(desk) if self.span() > LONGEST_IN_RODS else desk.sentence("? =", self._box(desk))

    def bare_sentence(self, desk: Desk) -> Block:
        return desk.sentence(desk.say("fraction.bare", unit=self.unit, length=self.length), self._box(desk))

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("fraction.prompt"), simplifying_note(desk, self.simplify))

    def drill_prompt(self, desk: Desk) -> str:
        return f"{super().drill_prompt(desk)} {simplifying_note(desk, self.simplify)}".strip()

    def short_answer(self, desk: Desk) -> str:
        return str(self.answer) if self.simplify else equal_forms(self._counted, self.answer)

    def solution(self, desk: Desk) -> Solution:
        working = worked(desk, self._counted, self.answer, mixed(self.answer))
        return Solution(str(self.answer), working if "=" in working else "", self.key_picture(desk))


TASK = NameFraction
