"""Divide by sharing: find the rod that makes a length in so many equal parts."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside, stacked
from generator.layout.figures import TRUE_CELL
from generator.tasks.bars import Bars, pile
from generator.tasks.desk import Desk
from generator.tasks.given import NUMBERS
from generator.tasks.rod_rows import led_on, tens_and_rest
from generator.tasks.source import Source
from generator.tasks.sums import BOX, for_key, repeated, with_boxes, with_picture
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.multiplying.tables import (
    LONGEST,
    MOST_RODS,
    TablesGiven,
    has_division,
    true_lines,
    with_check,
)
from generator.theme import LONGEST_ROD


class ShareGiven(TablesGiven):
    whole: int | None = option(Integer(2, LONGEST), None)
    count: int | None = option(Integer(2, MOST_RODS), None)

    def check(self) -> None:
        whole = self.whole
        if whole and self.count and whole % self.count:
            more = (whole // self.count + 1) * self.count
            raise self.cannot("not-exact", "whole", whole=whole, count=self.count, more=more)
        if whole and self.count and whole // self.count > LONGEST_ROD:
            raise self.cannot("no-rod", "whole", part=whole // self.count, longest=LONGEST_ROD)
        if whole and not _counts(whole):
            raise self.cannot("no-parts", "whole", whole=whole, most=MOST_RODS)
        self.check_range(whole or self.count or 0)


def _counts(whole: int) -> list[int]:
    """In how many equal parts rods can make it."""
    return [count for count in range(2, MOST_RODS + 1) if not whole % count and whole // count <= LONGEST_ROD]


@dataclass(frozen=True)
class Share(Task):
    whole: int
    count: int
    tables: tuple[int, ...]
    up_to: int
    parted: bool
    """Whether the picture has a place for each part. If not, the pupil has to picture them."""

    given = ShareGiven
    grades = (2, 3, 4)
    usual_grade = 3
    first_grade = 2
    is_short = True
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: ShareGiven) -> Self:
        if given.whole:
            whole = given.whole
            count = given.count or source.pick(_counts(whole))
            source.prefer(count < whole and count in (given.tables or [count]))
        else:
            count, length = given.dealt_fact(source, given.count)
            if length > LONGEST_ROD and not (given.count or given.tables):
                count, length = length, count
            source.require(count > 1 and length <= LONGEST_ROD)
            whole = count * length
        return cls(whole, count, given.tables or (), given.range_of(source, whole), parted=source.level != "hard")

    @property
    def answer(self) -> int:
        return self.whole // self.count

    def facts(self) -> dict[str, object]:
        # Past ten parts, the table that it is in is the rod's.
        tables = list(self.tables) or [self.count if self.count <= LONGEST_ROD else self.answer]
        return {"whole": self.whole, "count": self.count, "tables": tables, "up-to": self.up_to, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.whole, self.count

    def size(self) -> int:
        # An example's parts are not as many as they are long.
        return self.whole + (LONGEST_ROD if self.count == self.answer else 0)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _picture(self, desk: Desk) -> Block:
        parted = self.parted or desk.solved
        if lines := true_lines(desk, self.whole, self.answer):
            return self._in_lines(desk, lines) if parted else pile(desk, tens_and_rest(self.whole), TRUE_CELL)
        bars = Bars.countable(desk, self.whole)
        if parted:
            lower = beside([bars.place(self.answer)] * self.count, 0)
        else:
            lower = bars.place(self.whole, desk.say("share.parts", n=self.count))
        return bars.above(bars.whole(self.whole, numbered=True), lower)

    def _in_lines(self, desk: Desk, lines: list[int]) -> Block:
        """The places alone, at true size, for a row that is longer than the page is wide."""
        place = Bars(desk, TRUE_CELL, TRUE_CELL).place(self.answer)
        places = led_on(desk, [beside([place] * (line // self.answer), 0) for line in lines])
        return stacked([desk.word(desk.say("share.together", whole=self.whole), bold=True), places], 1)

    def _equation(self, desk: Desk, answer: object) -> str:
        return f"{self.whole} ÷ {self.count} = {answer}" if has_division(desk) else self._check(desk, answer)

    def _check(self, desk: Desk, answer: object) -> str:
        return f"{repeated(desk, self.count, answer)} = {self.whole}"

    def _sentence(self, desk: Desk) -> Block:
        return with_boxes(desk, self._equation(desk, BOX), self.answer)

    def question(self, desk: Desk) -> Question:
        prompt = desk.say("share.prompt", whole=self.whole, n=self.count)
        return Question(prompt, self._picture(desk), self._sentence(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        return with_picture(desk, self._picture(desk), self._sentence(desk))

    def solution(self, desk: Desk) -> Solution:
        working = with_check(desk, self._equation(desk, self.answer), self._check(desk, self.answer))
        return Solution(f"{self.answer} ({desk.pen.rod_name(self.answer)})", working, for_key(desk, self._picture))


TASK = Share
