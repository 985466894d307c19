"""Find how long a row of rods is."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import ceil
from typing import Self

from generator.config.options import option
from generator.layout.blocks import Block
from generator.tasks.bars import cell_for_row
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD, Several
from generator.tasks.given import NUMBERS
from generator.tasks.rod_rows import cut_up, least_numbered_cell, long_row, rod_row
from generator.tasks.source import Source
from generator.tasks.sums import RangedGiven, added, summed
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

TOTALS = {1: (4, 18), 2: (12, 34), 3: (20, 48), 4: (26, 56), 5: (30, 60), 6: (34, 64)}
_FEWEST_RODS = {"easy": 2, "medium": 3, "hard": 4}
_SHORTEST = 4
_LONGEST = 64
_USUAL_ROD = 6.5
_FIRST_NUMBERED = 3  # the grade from which rods have their lengths on them, and no marks to count
_MOST_BOXES = 5


class TrainGiven(RangedGiven):
    lengths: tuple[int, ...] | None = option(Several(ROD, 2, 12), None)

    def check(self) -> None:
        self.check_range(sum(self.lengths or ()))


@dataclass(frozen=True)
class Train(Task):
    lengths: tuple[int, ...]
    numbered: bool
    up_to: int

    given = TrainGiven
    grades = (1, 2)
    usual_grade = 2
    is_short = True
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: TrainGiven) -> Self:
        lengths = given.lengths or _dealt_lengths(source, given)
        return cls(lengths, source.grade >= _FIRST_NUMBERED, given.range_of(source, sum(lengths)))

    @property
    def answer(self) -> int:
        return sum(self.lengths)

    def facts(self) -> dict[str, object]:
        return {"lengths": list(self.lengths), "up-to": self.up_to, "answer": self.answer}

    def gist(self) -> Hashable:
        return tuple(sorted(self.lengths))

    def size(self) -> int:
        return self.answer

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _row(self, desk: Desk) -> Block:
        cell = cell_for_row(desk, self.answer)
        if self.numbered and not desk.small:
            cell = max(cell, least_numbered_cell(desk))
        return long_row(desk, self.lengths, cell, self.numbered)

    def _answer_space(self, desk: Desk) -> Block:
        if not desk.young or len(self.lengths) > _MOST_BOXES:
            unit = desk.say("unit.length") if desk.metric and self.numbered else ""
            return desk.answer_box(desk.say("train.caption"), unit, 80, added(self.lengths, self.answer))
        signs = ["+"] * (len(self.lengths) - 1) + ["="]
        parts = [part for pair in zip(map(desk.number_box, self.lengths), signs, strict=True) for part in pair]
        return desk.sentence(*parts, desk.number_box(self.answer))

    def question(self, desk: Desk) -> Question:
        note = desk.say("train.in-cm") if desk.metric and self.numbered else ""
        return Question(desk.say("train.prompt"), self._row(desk), self._answer_space(desk), note)

    def item(self, desk: Desk, stage: str) -> Block:
        sentence = desk.sentence(f"{summed(self.lengths)} =", desk.number_box(self.answer))
        return sentence if stage == NUMBERS else desk.row([self._row(desk), sentence], 3)

    def solution(self, desk: Desk) -> Solution:
        picture = rod_row(desk, self.lengths, cell_for_row(desk._replace(cell=desk.cell * 0.7), self.answer))
        return Solution(desk.amount(self.answer, "length"), added(self.lengths, self.answer), picture)


def _dealt_lengths(source: Source, given: TrainGiven) -> tuple[int, ...]:
    band = source.band(TOTALS)
    if given.up_to:
        band = given.band(source, band, _SHORTEST, _LONGEST)
    total = source.chance.between(*band)
    fewest = _FEWEST_RODS[source.level]
    if not source.strict:  # a short row may have no room for the level's rods
        fewest = source.chance.between(_FEWEST_RODS["easy"], fewest)
    count = max(fewest, ceil(total / _USUAL_ROD))
    tries = (cut_up(source.chance, total, count) for _ in range(20))  # or long rows would be rare
    return source.found(next(filter(None, tries), None))


TASK = Train
