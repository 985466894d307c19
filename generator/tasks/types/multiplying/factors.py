"""Find every rod that makes a length in a row of one colour."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, partial
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside, stacked
from generator.tasks.answer_spaces import ticked_box
from generator.tasks.bars import Bars
from generator.tasks.desk import Desk
from generator.tasks.given import NUMBERS, RODS
from generator.tasks.grades import nearest
from generator.tasks.source import Source
from generator.tasks.sums import RangedGiven, for_key, repeated, with_picture, worked
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.multiplying.tables import LONGEST
from generator.theme import LONGEST_ROD

WHOLES = {
    1: {"easy": (4, 12), "medium": (6, 16), "hard": (10, 20)},
    2: {"easy": (4, 16), "medium": (8, 18), "hard": (12, 30)},
    3: {"easy": (4, 18), "medium": (12, 40), "hard": (22, 60)},
    4: {"easy": (8, 30), "medium": (20, 72), "hard": (33, 100)},
    5: {"easy": (12, 48), "medium": (30, 100), "hard": (60, 150)},
}
ALL_RODS = range(1, LONGEST_ROD + 1)
_LONGEST_FOR_RODS = 18  # that a page holds at true size
_ROWS_TO_TRY = 3
_TICK = 6
_SMALL_TICK = 3.2
_TICK_GAP = 1.2
_THIN_ROW = 0.5  # of a whole one, in a key or an example


def _fitting(whole: int) -> tuple[int, ...]:
    return tuple(length for length in ALL_RODS if not whole % length)


def _is_past_the_tables(whole: int) -> bool:
    """Whether a rod of 3 or more is needed more than ten times, as the 3 is in 42."""
    return any(whole // length > 10 for length in _fitting(whole) if length > 2)


@cache
def _by_answer(low: int, high: int) -> list[list[int]]:
    groups: dict[tuple[int, ...], list[int]] = {}
    for whole in range(low, high + 1):
        groups.setdefault(_fitting(whole), []).append(whole)
    return list(groups.values())


class FactorsGiven(RangedGiven):
    whole: int | None = option(Integer(1, LONGEST), None)

    def check(self) -> None:
        self.check_range(self.whole or 0)


@dataclass(frozen=True)
class Factors(Task):
    whole: int
    up_to: int

    given = FactorsGiven
    grades = (3, 4, 5)
    usual_grade = 4
    first_grade = 2
    is_short = True
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: FactorsGiven) -> Self:
        whole = given.whole or _dealt_whole(source, given)
        return cls(whole, given.range_of(source, whole))

    @property
    def answer(self) -> tuple[int, ...]:
        return _fitting(self.whole)

    def facts(self) -> dict[str, object]:
        return {"whole": self.whole, "up-to": self.up_to, "answer": list(self.answer)}

    def gist(self) -> Hashable:
        return self.whole

    def size(self) -> int:
        # A prime would make a poor example.
        return self.whole + (LONGEST_ROD if len(self.answer) < _ROWS_TO_TRY else 0)

    def is_true_size(self) -> bool:
        return self.whole <= _LONGEST_FOR_RODS

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _picture(self, desk: Desk, rows: int) -> Block:
        """The length, over room to try so many rows in. Once solved, all the rows that make it lie there."""
        bars = Bars.fitting(desk, self.whole)
        whole = bars.whole(self.whole, numbered=True)
        if not desk.solved:
            return bars.above(whole, bars.strip(self.whole, rows)) if rows else whole
        height = min(bars.height, max(rows * bars.height / len(self.answer), bars.height * _THIN_ROW))
        wall = bars._replace(height=height)
        return bars.above(whole, stacked([wall.rods([n] * (self.whole // n), numbered=True) for n in self.answer], 0))

    def _true_picture(self, desk: Desk) -> Block:
        return self._picture(desk._replace(true_size=self.is_true_size() and not desk.small), _ROWS_TO_TRY)

    def _ticks(self, desk: Desk) -> Block:
        """A box for each rod, so that their number tells nothing."""
        pen = desk.pen
        side = (_SMALL_TICK if desk.small else _TICK) * desk.zoom
        columns = []
        for length in ALL_RODS:
            box = ticked_box(pen, side) if desk.solved and length in self.answer else pen.tick_box(side)
            columns.append(stacked([desk.caption(str(length)), box], 0.2, 0.5))
        return desk.row(columns, _TICK_GAP / 2 if desk.small else _TICK_GAP)

    def question(self, desk: Desk) -> Question:
        return Question(desk.say("factors.prompt", whole=self.whole), self._true_picture(desk), self._ticks(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        number = desk.word(str(self.whole), bold=True)
        number = number.padded(desk.pen.width("00", desk.size, True), _TICK * desk.zoom, across=1)
        ticks = self._ticks(desk)
        fits = number.width + 2 + ticks.width <= desk.width
        sentence = beside([number, ticks], 2, 1) if fits else stacked([number, ticks], 0)
        if stage == NUMBERS:
            return sentence
        if desk.small:
            return with_picture(desk, self._picture(desk._replace(width=desk.width - ticks.width - 15), 0), ticks)
        return with_picture(desk, self._true_picture(desk) if stage == RODS else self._picture(desk, 1), sentence)

    def short_answer(self, desk: Desk) -> str:
        return ", ".join(map(str, self.answer))

    def solution(self, desk: Desk) -> Solution:
        working = worked(desk, self.whole, *(repeated(desk, self.whole // length, length) for length in self.answer))
        return Solution(self.short_answer(desk), working, for_key(desk, partial(self._picture, rows=0)))


def _dealt_whole(source: Source, given: FactorsGiven) -> int:
    """The answer is drawn first, or the few answers of the primes and their doubles would be the most common."""
    low, high = given.band(source, nearest(WHOLES, source.grade)[source.level], 2, LONGEST)
    whole = source.pick(source.pick(_by_answer(low, high)))
    if source.level == "easy":
        source.prefer(len(_fitting(whole)) > 1)
    if source.level == "hard" and high >= WHOLES[3]["hard"][1]:
        source.prefer(_is_past_the_tables(whole) or len(_fitting(whole)) == 1)
    return whole


TASK = Factors
