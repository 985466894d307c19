"""Add up a roll's rods: from a picture of every rod, or from the dice alone."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.options import option
from generator.games.packing.rods import LENGTHS, Roll
from generator.layout.blocks import Block
from generator.layout.figures import TRUE_CELL
from generator.layout.rods import loose_rods
from generator.tasks.desk import Desk
from generator.tasks.fields import RollField
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.sums import added, repeated, unbroken
from generator.tasks.task import GAME_COLORS, Question, Solution, Task
from generator.tasks.working import with_working

VOLUMES = {1: (5, 18), 2: (10, 30), 3: (14, 40), 4: (20, 48), 5: (24, 52), 6: (28, 56)}


class VolumeGiven(Given):
    roll: Roll | None = option(RollField(), None)


@dataclass(frozen=True)
class Volume(Task):
    roll: Roll
    pictured: bool

    given = VolumeGiven
    grades = (3, 4, 5, 6)
    game = "packing"
    usual_grade = 3
    rod_colors = GAME_COLORS

    @classmethod
    def deal(cls, source: Source, given: VolumeGiven) -> Self:
        roll = given.roll or source.roll(*source.rod_band(VOLUMES))
        return cls(roll, pictured=source.young or source.level == "easy")

    def facts(self) -> dict[str, object]:
        return {"roll": list(self.roll), "answer": self.roll.volume}

    def gist(self) -> Hashable:
        return self.roll

    def method(self) -> Hashable:
        return self.pictured

    def size(self) -> int:
        return self.roll.volume

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    def _rods(self, desk: Desk) -> Block:
        cell = TRUE_CELL if desk.true_size else min(desk.cell * (0.7 if desk.small else 1), 5 * desk.zoom)
        return desk.row(loose_rods(desk.pen, self.roll.lengths, cell, units=True), cell / 2)

    def _working(self, desk: Desk) -> str:
        if desk.young:  # they may not have met multiplication
            return added(self.roll.lengths, self.roll.volume)
        colors = zip(self.roll, LENGTHS, strict=True)
        terms = [unbroken(desk, repeated(desk, count, length)) for count, length in colors if count]
        return added(terms, self.roll.volume)

    def question(self, desk: Desk) -> Question:
        unit = desk.say("unit.volume") if desk.metric else ""
        result = desk.answer_box(desk.say("volume.caption"), unit, answer=self.roll.volume)
        if self.pictured:
            prompt = desk.say("volume.prompt-cm" if desk.metric else "volume.prompt-rods")
            return with_working(desk, prompt, self._rods(desk), self._working(desk), result)
        note = desk.say("volume.cube-cm" if desk.metric else "volume.cube")
        return with_working(desk, desk.say("volume.prompt"), desk.rolled(self.roll), self._working(desk), result, note)

    def solution(self, desk: Desk) -> Solution:
        return Solution(self.short_answer(desk), self._working(desk), self._rods(desk) if desk.young else None)

    def short_answer(self, desk: Desk) -> str:
        return desk.amount(self.roll.volume, "volume")


TASK = Volume
