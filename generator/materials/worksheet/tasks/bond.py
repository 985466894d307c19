"""Find the rod that makes a row as long as the rod above it."""

from dataclasses import dataclass
from typing import Self

from generator.document import Rect
from generator.layout.blocks import Block, beside, block, stacked
from generator.materials.worksheet.desk import Desk, added
from generator.materials.worksheet.rod_rows import LONGEST_ROD, cell_for_row, cut_up, rod_row
from generator.materials.worksheet.source import Source
from generator.materials.worksheet.task import Question, Solution, Task

WHOLES = {"easy": (4, 9), "medium": (6, LONGEST_ROD), "hard": (8, LONGEST_ROD)}
"""The upper row is one rod, so a higher grade has more rods under it, and no longer a row."""
PARTS = {"easy": (1, 1), "medium": (1, 2), "hard": (2, 3)}
"""How many rods are given."""
_ANY_WHOLE = (3, LONGEST_ROD)
_ANY_PARTS = (1, 4)
_FIRST_WITH_ONE_MORE = 3
_FIRST_NUMBERED = 2  # the grade from which there are no marks to count over the gap


@dataclass(frozen=True)
class Bond(Task):
    whole: int
    parts: tuple[int, ...]
    numbered: bool

    usual_grade = 2
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, case: None) -> Self:
        chance = source.chance
        fewest, most = PARTS[source.level] if source.strict else _ANY_PARTS
        if source.grade >= _FIRST_WITH_ONE_MORE:
            most += 1
        count = chance.between(fewest, most)
        shortest, longest = WHOLES[source.level] if source.strict else _ANY_WHOLE
        # The answer is drawn first, or small ones would be far the most common.
        answer = chance.between(1, longest - count)
        whole = chance.between(max(shortest, answer + count), longest)
        parts = source.found(cut_up(chance, whole - answer, count))
        return cls(whole, parts, numbered=source.grade >= _FIRST_NUMBERED)

    @property
    def answer(self) -> int:
        return self.whole - sum(self.parts)

    def facts(self) -> dict[str, object]:
        return {"whole": self.whole, "parts": list(self.parts), "answer": self.answer}

    def asks(self) -> set[object]:
        return {("row", tuple(sorted([*self.parts, self.answer])))}

    def size(self) -> int:
        return self.whole

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _rows(self, desk: Desk, last: Block, numbered: bool) -> Block:
        cell = last.height
        lower = beside([rod_row(desk, self.parts, cell, numbered), last], 0)
        return stacked([rod_row(desk, [self.whole], cell, numbered), lower], cell / 10)

    def question(self, desk: Desk) -> Question:
        cell = cell_for_row(desk, self.whole)
        width = self.answer * cell
        gap = block([Rect(0, 0, width, cell, desk.pen.border._replace(dash=(1, 1.2)), cell / 10)], width, cell)
        space = desk.answer_box(desk.say("bond.caption"), desk.say("unit.length") if desk.metric else "")
        return Question(desk.say("bond.prompt"), self._rows(desk, gap, self.numbered), space)

    def solution(self, desk: Desk) -> Solution:
        cell = cell_for_row(desk._replace(cell=desk.cell * 0.7), self.whole)
        picture = self._rows(desk, rod_row(desk, [self.answer], cell), numbered=False)
        working = added([*self.parts, self.answer], self.whole)
        answer = f"{desk.amount(self.answer, 'length')} ({desk.pen.rod_name(self.answer)})"
        return Solution(answer, working, picture, desk.say("bond.brief", sum=working, n=self.answer))


TASK = Bond
