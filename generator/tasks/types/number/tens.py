"""Read a number from ten-rods and single cubes."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import ceil
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside, stacked
from generator.tasks.bars import pile, pile_cell
from generator.tasks.desk import Desk
from generator.tasks.given import NUMBERS
from generator.tasks.grades import nearest
from generator.tasks.rod_rows import rod_row
from generator.tasks.source import Source
from generator.tasks.sums import BOX, RangedGiven, fits_beside, for_key, with_boxes, with_picture, worked
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

NUMBERS_MADE = {
    1: {"easy": (10, 20), "medium": (10, 20), "hard": (10, 20)},
    2: {"easy": (11, 59), "medium": (20, 89), "hard": (22, 89)},
    3: {"easy": (21, 99), "medium": (40, 129), "hard": (60, 149)},
}
MOST_TENS = 20
MOST_ONES = 30
_IN_A_LINE = 5
_CUBE_STEP = 1.15  # in cells. The cubes lie apart, or they would be read as a rod.
_APART = 0.8  # in cells, between the tens and the ones
_MOST_TRUE_TENS = 10


class TensGiven(RangedGiven):
    steering = ("up-to", "regroup", "ones-first")

    tens: int | None = option(Integer(0, MOST_TENS), None)
    ones: int | None = option(Integer(0, MOST_ONES), None)
    regroup: bool | None = option(Flag(), None)
    ones_first: bool | None = option(Flag(), None)

    def check(self) -> None:
        if self.tens == self.ones == 0:
            raise self.cannot("nothing", "ones")
        if self.ones is not None and self.regroup not in (None, self.ones >= 10):
            raise self.cannot("regroup-settled", "regroup", ones=self.ones)
        self.check_range(10 * (self.tens or 0) + (self.ones or 0))


@dataclass(frozen=True)
class Tens(Task):
    tens: int
    ones: int
    ones_first: bool
    up_to: int

    given = TensGiven
    grades = (2, 3)
    usual_grade = 2
    is_short = True
    example_shares = ("regroup",)
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: TensGiven) -> Self:
        tens, ones = given.tens, given.ones
        if tens is not None and ones is not None:
            ones_first = bool(given.ones_first)
        else:
            tens, ones = _dealt_counts(source, given)
            # Those who only copy the digits in their order go wrong when the ones come first.
            mixed = source.level != "easy" and bool(source.chance.below(2))
            ones_first = mixed if given.ones_first is None else given.ones_first
        return cls(tens, ones, ones_first, given.range_of(source, 10 * tens + ones))

    @property
    def answer(self) -> int:
        return 10 * self.tens + self.ones

    def facts(self) -> dict[str, object]:
        steering = {"regroup": self.ones >= 10, "ones-first": self.ones_first, "up-to": self.up_to}
        return {"tens": self.tens, "ones": self.ones, **steering, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.tens, self.ones

    def size(self) -> int:
        # An example has both, and not as many of one as of the other.
        return self.answer + (100 if self.tens == self.ones or not self.tens * self.ones else 0)

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    def _picture(self, desk: Desk) -> Block:
        desk = desk._replace(true_size=desk.true_size and self.tens <= _MOST_TRUE_TENS)
        in_a_line = min(self.ones, _IN_A_LINE)
        # At true size on a narrow page, the ones go under the tens.
        cell = pile_cell(desk) if desk.true_size else pile_cell(desk, LONGEST_ROD + _APART + _IN_A_LINE * _CUBE_STEP)
        gap = max(0.7, cell * (_CUBE_STEP - 1))
        cube = rod_row(desk, [1], cell, numbered=True)  # or a large white one is taken for a box to write in
        lines = [min(in_a_line, self.ones - n * _IN_A_LINE) for n in range(ceil(self.ones / _IN_A_LINE))]
        cubes = [beside([cube] * count, gap) for count in lines]
        ones = stacked([stacked(cubes[start : start + 2], gap) for start in range(0, len(cubes), 2)], 3 * gap)
        parts = [part for part in (pile(desk, [LONGEST_ROD] * self.tens, cell), ones) if part.width]
        return desk.row(parts[::-1] if self.ones_first else parts, cell * _APART, 0)

    def _in_words(self, desk: Desk) -> str:
        parts = [desk.say("tens.tens", n=self.tens), desk.say("tens.ones", n=self.ones)]
        return " ".join(parts[::-1] if self.ones_first else parts)

    def _table(self, desk: Desk) -> Block:
        """The pupil counts the tens and the ones, and then writes the number."""
        columns = ("tens-box", self.tens), ("ones-box", self.ones), ("number-box", self.answer)
        captions = [desk.caption(desk.say(f"tens.{key}")) for key, _ in columns]
        boxes = [desk.number_box(answer) for _, answer in columns]
        tens, ones, number = (stacked(pair, 0.4, 0.5) for pair in zip(captions, boxes, strict=True))
        return beside([tens, ones, desk.word("=").padded(height=boxes[0].height), number], 2, 1)

    def question(self, desk: Desk) -> Question:
        return Question(desk.say("tens.prompt"), self._picture(desk), self._table(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return with_boxes(desk, f"{self._in_words(desk)} = {BOX}", self.answer)
        picture = self._picture(desk)
        sentence = with_boxes(desk, f"= {BOX}", self.answer)
        if not fits_beside(desk, picture, sentence):  # a line cannot begin with an equals sign
            sentence = desk.row([desk.word(desk.say("tens.number-box")), desk.number_box(self.answer)])
        return with_picture(desk, picture, sentence, close=True)

    def solution(self, desk: Desk) -> Solution:
        working = worked(desk, f"{10 * self.tens} + {self.ones}", self.answer)
        return Solution(str(self.answer), working, for_key(desk, self._picture))


def _dealt_counts(source: Source, given: TensGiven) -> tuple[int, int]:
    chance = source.chance
    low, high = given.band(source, nearest(NUMBERS_MADE, source.grade)[source.level], 1, 10 * MOST_TENS)
    tens = chance.between(low // 10, high // 10)
    ones = chance.below(10)
    usual = source.level == "hard" if source.strict else bool(chance.below(2))
    regroup = usual if given.regroup is None else given.regroup
    if regroup and (given.ones is None or given.ones >= 10):
        tens, ones = tens - 1, ones + 10
    tens = tens if given.tens is None else given.tens
    ones = ones if given.ones is None else given.ones
    source.require(tens >= 0 and tens + ones)
    source.prefer(low <= 10 * tens + ones <= high)
    # With no ones there is a zero to think of, and with equal digits no order.
    source.prefer(source.level != "easy" or (ones and tens != ones) or given.tens is not None)
    return tens, ones


TASK = Tens
