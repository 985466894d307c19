"""Find how long a row of rods is."""

from dataclasses import dataclass
from math import ceil
from typing import Self

from generator.layout.blocks import Block, stacked
from generator.layout.shelves import in_runs
from generator.materials.worksheet.desk import Desk, added
from generator.materials.worksheet.rod_rows import LONGEST_ROD, cell_for_row, cut_up, rod_row
from generator.materials.worksheet.source import Source
from generator.materials.worksheet.task import Question, Solution, Task

TOTALS = {1: (4, 18), 2: (12, 34), 3: (20, 48), 4: (26, 56), 5: (30, 60), 6: (34, 64)}
_FEWEST_RODS = {"easy": 2, "medium": 3, "hard": 4}
_USUAL_ROD = 6.5
_FIRST_NUMBERED = 3  # the grade from which rods have their lengths on them, and no marks to count
_MOST_BOXES = 5


@dataclass(frozen=True)
class Train(Task):
    lengths: tuple[int, ...]
    numbered: bool

    usual_grade = 2
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, case: None) -> Self:
        total = source.chance.between(*source.band(TOTALS))
        count = max(_FEWEST_RODS[source.level], ceil(total / _USUAL_ROD))
        tries = (cut_up(source.chance, total, count) for _ in range(20))  # or long rows would be rare
        lengths = source.found(next(filter(None, tries), None))
        return cls(lengths, numbered=source.grade >= _FIRST_NUMBERED)

    def facts(self) -> dict[str, object]:
        return {"lengths": list(self.lengths), "answer": sum(self.lengths)}

    def asks(self) -> set[object]:
        return {("row", tuple(sorted(self.lengths)))}

    def size(self) -> int:
        return sum(self.lengths)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _lines(self, desk: Desk, numbered: bool) -> list[Block]:
        """A row that is too long for the page goes on in the next line."""
        cell = cell_for_row(desk, max(self.lengths))
        runs = in_runs([length * cell for length in self.lengths], desk.width, 0)
        return [rod_row(desk, [self.lengths[index] for index in run], cell, numbered) for run in runs]

    def _answer_space(self, desk: Desk) -> Block:
        if not desk.young or len(self.lengths) > _MOST_BOXES:
            return desk.answer_box(desk.say("train.caption"), desk.say("unit.length") if desk.metric else "", 80)
        signs = ["+"] * (len(self.lengths) - 1) + ["="]
        parts = [part for sign in signs for part in (desk.box(13), desk.word(sign))]
        return desk.row([*parts, desk.box(16)])

    def question(self, desk: Desk) -> Question:
        lines = self._lines(desk, self.numbered)
        prompt = desk.say("train.prompt" if len(lines) == 1 else "train.prompt-lines")
        return Question(prompt, stacked(lines, 2), self._answer_space(desk))

    def solution(self, desk: Desk) -> Solution:
        total = sum(self.lengths)
        working = added(self.lengths, total)
        lines = self._lines(desk._replace(cell=desk.cell * 0.7), numbered=False)
        return Solution(desk.amount(total, "length"), working, stacked(lines, 1), working)


TASK = Train
