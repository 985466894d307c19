"""Find the rod that makes a row as long as the rod above it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside
from generator.tasks.bars import Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD, Several
from generator.tasks.given import NUMBERS, Given
from generator.tasks.grades import nearest
from generator.tasks.rod_rows import cut_up
from generator.tasks.source import Source
from generator.tasks.sums import added, summed, with_picture
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

LONGEST_WHOLE = 20
WHOLES = {
    1: {"easy": (4, 9), "medium": (6, 10), "hard": (8, 10)},
    2: {"easy": (7, 12), "medium": (11, 16), "hard": (12, 18)},
}
"""From grade 2 they cross ten. A row of 18 is the longest that a page holds at true size."""
PARTS = {1: {"easy": 1, "medium": 1, "hard": 2}, 3: {"easy": 1, "medium": 2, "hard": 3}}
"""How many rods are given."""
_MOST_PARTS = 6
_FIRST_NUMBERED = 2  # the grade from which there are no marks to count over the gap


class BondGiven(Given):
    whole: int | None = option(Integer(2, LONGEST_WHOLE), None)
    parts: tuple[int, ...] | None = option(Several(ROD, 1, _MOST_PARTS), None)

    def check(self) -> None:
        together = sum(self.parts or ())
        whole = self.whole or LONGEST_WHOLE
        if together >= whole:
            raise self.cannot("parts-too-long", "parts", sum=together, whole=whole)
        if self.whole and self.parts and whole - together > LONGEST_ROD:
            raise self.cannot("gap-too-long", "parts", gap=whole - together, longest=LONGEST_ROD)


@dataclass(frozen=True)
class Bond(Task):
    whole: int
    parts: tuple[int, ...]
    numbered: bool

    given = BondGiven
    grades = (1, 2)
    usual_grade = 2
    is_short = True
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: BondGiven) -> Self:
        numbered = source.grade >= _FIRST_NUMBERED
        wholes = nearest(WHOLES, source.grade)
        shortest, longest = wholes[source.level] if source.strict else (wholes["easy"][0] - 1, wholes["hard"][1])
        # The answer is drawn first, or small ones would be far the most common.
        answer = source.chance.between(1, LONGEST_ROD)
        if given.parts:
            whole = given.whole or sum(given.parts) + answer
            source.require(whole <= LONGEST_WHOLE)
            source.prefer(given.whole or shortest <= whole <= longest)
            return cls(whole, given.parts, numbered)
        count = nearest(PARTS, source.grade)[source.level]
        if not source.strict:  # a short whole may have no room for the level's rods
            count = source.chance.between(1, count + 1)
        whole = given.whole or source.pick(range(max(shortest, answer + count), longest + 1))
        source.require(whole - answer >= count)
        return cls(whole, source.found(cut_up(source.chance, whole - answer, count)), numbered)

    @property
    def answer(self) -> int:
        return self.whole - sum(self.parts)

    def facts(self) -> dict[str, object]:
        return {"whole": self.whole, "parts": list(self.parts), "answer": self.answer}

    def gist(self) -> Hashable:
        return self.whole, tuple(sorted(self.parts))

    def size(self) -> int:
        return self.whole

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _rows(self, desk: Desk, numbered: bool) -> Block:
        bars = Bars.fitting(desk, self.whole).as_rods()
        lower = beside([bars.rods(self.parts, numbered), bars.place(self.answer)], 0)
        return bars.above(bars.rods([self.whole], numbered), lower)

    def _sentence(self, desk: Desk) -> Block:
        return desk.sentence(f"{summed(self.parts)} +", desk.number_box(self.answer), f"= {self.whole}")

    def question(self, desk: Desk) -> Question:
        return Question(desk.say("bond.prompt"), self._rows(desk, self.numbered), self._sentence(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        return with_picture(desk, self._rows(desk, numbered=False), self._sentence(desk))

    def solution(self, desk: Desk) -> Solution:
        picture = self._rows(desk._replace(cell=desk.cell * 0.7, solved=True), numbered=False)
        answer = f"{self.answer} ({desk.pen.rod_name(self.answer)})"
        return Solution(answer, added([*self.parts, self.answer], self.whole), picture)


TASK = Bond
