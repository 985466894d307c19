"""Split a length into two equal halves."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside
from generator.tasks.bars import LONGEST_IN_RODS, Bars, cut_at, fits_true_size, pile, pile_cell
from generator.tasks.desk import Desk
from generator.tasks.given import NUMBERS
from generator.tasks.grades import nearest
from generator.tasks.rod_rows import tens_and_rest
from generator.tasks.source import Source
from generator.tasks.sums import BOX, LARGEST, RangedGiven, for_key, with_boxes, with_picture, worked
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

WHOLES = {
    1: {"easy": (2, 10), "medium": (6, 16), "hard": (10, 20)},
    2: {"easy": (4, 20), "medium": (12, 68), "hard": (30, 78)},
    3: {"easy": (20, 88), "medium": (30, 98), "hard": (102, 198)},
    4: {"easy": (30, 98), "medium": (102, 298), "hard": (300, 998)},
}
ODD_TENS = {2: {"medium": False, "hard": True}, 3: {"easy": False, "medium": True, "hard": True}, 4: {"hard": True}}
"""Whether a ten has to be split too, as in 36, so that the digits cannot be halved one by one."""
_LONGEST_PILE = 100


class HalfGiven(RangedGiven):
    whole: int | None = option(Integer(2, LARGEST), None)

    def check(self) -> None:
        if self.whole and self.whole % 2:
            raise self.cannot("odd", "whole", whole=self.whole, less=self.whole - 1, more=self.whole + 1)
        self.check_range(self.whole or 0)


@dataclass(frozen=True)
class Half(Task):
    whole: int
    up_to: int

    given = HalfGiven
    grades = (2, 3)
    usual_grade = 2
    is_short = True
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: HalfGiven) -> Self:
        whole = given.whole or _dealt_whole(source, given)
        return cls(whole, given.range_of(source, whole))

    @property
    def answer(self) -> int:
        return self.whole // 2

    def facts(self) -> dict[str, object]:
        return {"whole": self.whole, "up-to": self.up_to, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.whole

    def size(self) -> int:
        return self.whole

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    def _picture(self, desk: Desk) -> Block:
        in_a_row = fits_true_size(desk, self.whole) if desk.true_size else self.whole <= LONGEST_IN_RODS
        if not in_a_row and LONGEST_ROD < self.whole <= _LONGEST_PILE:
            return self._cut_pile(desk)
        bars = Bars.fitting(desk, self.whole)
        return bars.above(bars.whole(self.whole), beside([bars.place(self.answer)] * 2, 0))

    def _cut_pile(self, desk: Desk) -> Block:
        """The tens and the rest, with a line through the middle of them all."""
        rods = pile(desk, tens_and_rest(self.whole), pile_cell(desk), align=0.5)
        return cut_at(desk, rods, rods.width / 2)

    def _sentence(self, desk: Desk) -> Block:
        return with_boxes(desk, f"{self.whole} = {BOX} + {BOX}", self.answer, self.answer)

    def question(self, desk: Desk) -> Question:
        return Question(desk.say("half.prompt"), self._picture(desk), self._sentence(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        return with_picture(desk, self._picture(desk), self._sentence(desk))

    def solution(self, desk: Desk) -> Solution:
        tens, ones = divmod(self.answer, 10)
        working = worked(desk, self.whole, f"{self.answer} + {self.answer}")
        if tens and ones:
            # The even tens and the rest are halved apart.
            parts = worked(desk, self.whole, f"{20 * tens} + {2 * ones}")
            working = f"{parts}; {worked(desk, f'{10 * tens} + {ones}', self.answer)}"
        return Solution(str(self.answer), working, for_key(desk, self._picture))


def _dealt_whole(source: Source, given: HalfGiven) -> int:
    low, high = given.band(source, nearest(WHOLES, source.grade)[source.level], 2, LARGEST)
    if not source.strict and not given.up_to:
        high = nearest(WHOLES, source.grade)["medium" if source.level == "easy" else "hard"][1]
    whole = 2 * source.chance.between((low + 1) // 2, high // 2)
    odd_tens = nearest(ODD_TENS, source.grade).get(source.level)
    if odd_tens is not None and whole > LONGEST_IN_RODS:
        source.prefer(bool(whole // 10 % 2) == odd_tens)
    return whole


TASK = Half
