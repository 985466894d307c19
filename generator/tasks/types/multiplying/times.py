"""Multiply: find the length of equal rods, which lie in a row or make a rectangle."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.layout.blocks import Block, stacked
from generator.layout.figures import TRUE_CELL
from generator.tasks.bars import Bars, in_fives, pile_cell
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD
from generator.tasks.given import NUMBERS
from generator.tasks.rod_rows import least_numbered_cell, long_row
from generator.tasks.source import Source
from generator.tasks.sums import BOX, factors_in_order, for_key, repeated, summed, with_boxes, with_picture, worked
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.multiplying.tables import MOST_RODS, TablesGiven, true_lines
from generator.theme import LONGEST_ROD

LAYOUTS = ROW, RECTANGLE = ("row", "rectangle")
_LONGEST_USUAL_ROW = 30
_MOST_ADDED = 5  # more rods than this are worked out as five or ten, and the rest
_MOST_TRUE_RODS = 10


class TimesGiven(TablesGiven):
    steering = ("up-to", "tables", "layout")

    count: int | None = option(Integer(1, MOST_RODS), None)
    length: int | None = option(ROD, None)
    layout: str | None = option(Choice(LAYOUTS, "times-layout"), None)

    def check(self) -> None:
        self.check_range((self.count or 1) * (self.length or 1))


@dataclass(frozen=True)
class Times(Task):
    count: int
    length: int
    layout: str
    tables: tuple[int, ...]
    up_to: int
    level: str

    given = TimesGiven
    grades = (2, 3, 4)
    usual_grade = 3
    first_grade = 2
    is_short = True
    example_shares = ("layout",)
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: TimesGiven) -> Self:
        length, count = given.dealt_fact(source, given.length, given.count)
        usual = ROW if count * length <= _LONGEST_USUAL_ROW and source.level != "hard" else RECTANGLE
        up_to = given.range_of(source, count * length)
        return cls(count, length, given.layout or usual, given.tables or (length,), up_to, source.level)

    @property
    def answer(self) -> int:
        return self.count * self.length

    def facts(self) -> dict[str, object]:
        steering = {"layout": self.layout, "tables": list(self.tables), "up-to": self.up_to}
        return {"count": self.count, "length": self.length, **steering, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.count, self.length

    def size(self) -> int:
        # With equal factors, an example would not show which is which.
        return self.answer + (_LONGEST_USUAL_ROW if self.count == self.length else 0)

    def is_wide(self, desk: Desk) -> bool:
        return self.layout == ROW or desk.true_size

    def _bars(self, desk: Desk) -> Bars:
        """Thin rods of one colour would run together."""
        bars = Bars.fitting(desk, self.answer)
        return bars if bars.cell >= least_numbered_cell(desk) else Bars.countable(desk, self.answer)

    def _picture(self, desk: Desk) -> Block:
        if self.layout == RECTANGLE:
            return self._rectangle(desk)
        rods = [self.length] * self.count
        if true_lines(desk, self.answer, self.length):
            return long_row(desk, rods, TRUE_CELL, numbered=True)
        return self._bars(desk).rods(rods, numbered=True)

    def _rectangle(self, desk: Desk) -> Block:
        """At the hard level only the first rod is there, so there are no squares to count."""
        cell = pile_cell(desk._replace(true_size=desk.true_size and self.count <= _MOST_TRUE_RODS))
        bars = Bars(desk, cell, cell)
        rod = bars.rods([self.length])
        others = bars.strip(self.length, squared=False) if self.level == "hard" and not desk.solved else rod
        rods = [rod, *[others] * (self.count - 1)]
        return stacked([desk.word(str(self.length), bold=True), in_fives(rods, cell)], 0, 0.5)

    def _sentence(self, desk: Desk) -> Block:
        return with_boxes(desk, f"{repeated(desk, self.count, self.length)} = {BOX}", self.answer)

    def _own_sentence(self, desk: Desk) -> Block:
        """The pupil reads the factors from the picture: at the easy level only the number of rods."""
        if self.layout == ROW and not self._bars(desk).shows(self.length):
            return self._sentence(desk)
        if self.level == "easy":
            return with_boxes(desk, f"{repeated(desk, BOX, self.length)} = {BOX}", self.count, self.answer)
        return with_boxes(desk, f"{BOX} × {BOX} = {BOX}", *factors_in_order(desk, self.count, self.length), self.answer)

    def question(self, desk: Desk) -> Question:
        prompt = "covered" if self.layout == RECTANGLE and self.level == "hard" else self.layout
        return Question(desk.say(f"times.{prompt}"), self._picture(desk), self._own_sentence(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        return with_picture(desk, self._picture(desk), self._own_sentence(desk))

    def _way(self) -> str:
        if self.count <= _MOST_ADDED:
            return summed([self.length] * self.count)
        if self.count == 10:
            return str(self.answer)
        known = 10 if self.count > 10 else _MOST_ADDED
        return summed([known * self.length, (self.count - known) * self.length])

    def solution(self, desk: Desk) -> Solution:
        working = worked(desk, repeated(desk, self.count, self.length), self._way(), self.answer)
        return Solution(str(self.answer), working, for_key(desk, self._picture))


TASK = Times
