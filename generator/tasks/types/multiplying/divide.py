"""Divide by measuring: find how many of one rod fit in a length, and what is left."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.layout.blocks import Block, block, stacked
from generator.layout.figures import TRUE_CELL
from generator.tasks.bars import Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD
from generator.tasks.given import NUMBERS
from generator.tasks.rod_rows import led_on
from generator.tasks.source import Source
from generator.tasks.sums import BOX, for_key, repeated, with_boxes, with_picture
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.multiplying.tables import (
    FIRST_WITH_DIVISION,
    LONGEST,
    TablesGiven,
    has_division,
    true_lines,
    with_check,
)
from generator.theme import LONGEST_ROD

_EXACT_ONE_IN = 5  # at the hard level, so that a box for what is left does not tell that something is


class DivideGiven(TablesGiven):
    steering = ("up-to", "tables", "remainder")

    whole: int | None = option(Integer(1, LONGEST), None)
    length: int | None = option(ROD, None)
    remainder: bool | None = option(Flag(), None)

    def check(self) -> None:
        if self.whole and self.length and self.remainder is False and self.whole % self.length:
            raise self.cannot("not-exact", "remainder", whole=self.whole, length=self.length)
        self.check_range(max(self.whole or 0, self.length or 0))


@dataclass(frozen=True)
class Divide(Task):
    whole: int
    length: int
    remainder: bool
    """Whether it asks what is left, which may be nothing."""
    tables: tuple[int, ...]
    up_to: int

    given = DivideGiven
    grades = (2, 3, 4)
    usual_grade = 3
    first_grade = 2
    is_short = True
    example_shares = ("remainder",)
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: DivideGiven) -> Self:
        usual = source.level == "hard" or (source.level == "medium" and source.grade >= FIRST_WITH_DIVISION)
        remainder = usual if given.remainder is None else given.remainder
        if given.whole and given.length:
            whole, length = given.whole, given.length
            remainder = bool(given.remainder or whole % length)
        else:
            whole, length = _dealt_lengths(source, given, remainder)
        up_to = given.range_of(source, max(whole, length))
        return cls(whole, length, remainder or bool(whole % length), given.tables or (length,), up_to)

    @property
    def rods(self) -> int:
        return self.whole // self.length

    @property
    def left(self) -> int:
        return self.whole % self.length

    def facts(self) -> dict[str, object]:
        steering = {"remainder": self.remainder, "tables": list(self.tables), "up-to": self.up_to}
        return {"whole": self.whole, "length": self.length, **steering, "answer": [self.rods, self.left]}

    def gist(self) -> Hashable:
        return self.whole, self.length

    def size(self) -> int:
        # An example's numbers all differ, so that each can be found in its picture.
        return self.whole + (0 if len({self.rods, self.length, self.left}) == 3 else LONGEST_ROD)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _strip(self, bars: Bars, length: int) -> Block:
        """Once solved, the rods lie on it."""
        strip = bars.strip(length)
        if not bars.desk.solved or length < self.length:
            return strip
        rods = bars.rods([self.length] * (length // self.length), numbered=True)
        return block([strip.at(0, 0), rods.at(0, 0)], strip.width, strip.height)

    def _picture(self, desk: Desk) -> Block:
        """The rod to measure with, and under it the length to be measured."""
        if lines := true_lines(desk, self.whole, self.length):
            bars = Bars(desk, TRUE_CELL, TRUE_CELL)
            strip = led_on(desk, [self._strip(bars, line) for line in lines])
            return stacked([bars.rods([self.length], numbered=True), strip], TRUE_CELL / 4)
        bars = Bars.fitting(desk, max(self.whole, self.length))
        rod = bars.rods([self.length], numbered=True)
        if not bars.are_rods:
            return bars.above(bars.whole(self.whole), self._strip(bars, self.whole) if desk.solved else rod)
        return stacked([rod, self._strip(bars, self.whole)], bars.cell / 4)

    def _result(self, desk: Desk, rods: object, left: object) -> str:
        return desk.say("divide.with-left", rods=rods, left=left) if self.remainder else str(rods)

    def _equation(self, desk: Desk, rods: object, left: object) -> str:
        if has_division(desk):
            return f"{self.whole} ÷ {self.length} = {self._result(desk, rods, left)}"
        return self._check(desk, rods, left)

    def _check(self, desk: Desk, rods: object, left: object) -> str:
        rest = f" + {left}" if self.remainder else ""
        return f"{repeated(desk, rods, self.length)}{rest} = {self.whole}"

    def _sentence(self, desk: Desk) -> Block:
        return with_boxes(desk, self._equation(desk, BOX, BOX), self.rods, self.left)

    def question(self, desk: Desk) -> Question:
        prompt = desk.say("divide.prompt-left" if self.remainder else "divide.prompt", whole=self.whole)
        return Question(prompt, self._picture(desk), self._sentence(desk))

    def drill_prompt(self, desk: Desk) -> str:
        return desk.say("divide.drill-left" if self.remainder else "divide.drill")

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        return with_picture(desk, self._picture(desk), self._sentence(desk))

    def short_answer(self, desk: Desk) -> str:
        return self._result(desk, self.rods, self.left)

    def solution(self, desk: Desk) -> Solution:
        working = with_check(desk, self._equation(desk, self.rods, self.left), self._check(desk, self.rods, self.left))
        return Solution(self.short_answer(desk), working, for_key(desk, self._picture))


def _dealt_lengths(source: Source, given: DivideGiven, remainder: bool) -> tuple[int, int]:
    length, rods = given.dealt_fact(source, given.length)
    if given.whole:
        source.prefer(1 < length < given.whole and bool(given.whole % length) == remainder)
        source.require(given.remainder is not False or not given.whole % length)
        return given.whole, length
    exact = not remainder or length == 1 or (source.level == "hard" and not source.chance.below(_EXACT_ONE_IN))
    return rods * length + (0 if exact else source.chance.between(1, length - 1)), length


TASK = Divide
