"""Count a figure's squares."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.options import option
from generator.geometry.polyomino import Shape
from generator.tasks.desk import Desk
from generator.tasks.fields import ShapeField
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.geometry.counting import row_by_row

AREAS = {1: (4, 16), 2: (10, 24), 3: (12, 28), 4: (16, 30), 5: (18, 32), 6: (20, 32)}


class AreaGiven(Given):
    shape: Shape | None = option(ShapeField(), None)


@dataclass(frozen=True)
class Area(Task):
    shape: Shape

    given = AreaGiven
    grades = (1, 2, 3, 4)
    usual_grade = 3
    takes_own_figures = True

    @classmethod
    def deal(cls, source: Source, given: AreaGiven) -> Self:
        shape = given.shape or source.figure(source.band(AREAS))
        source.prefer(source.level == "easy" or source.conditions.figures or shape.area < shape.rows * shape.columns)
        return cls(shape)

    def facts(self) -> dict[str, object]:
        return {"shape": self.shape.text, "answer": self.shape.area}

    def gist(self) -> Hashable:
        return self.shape.family

    def size(self) -> int:
        return self.shape.area

    def question(self, desk: Desk) -> Question:
        area = self.shape.area
        picture = desk.titled(self.shape, desk.counted_figure(self.shape)) if desk.solved else desk.figure(self.shape)
        if desk.young:
            return Question(
                desk.say("area.prompt-young"), picture, desk.answer_box("", desk.say("area.unit"), answer=area)
            )
        prompt = desk.say("area.prompt-cm" if desk.metric else "area.prompt")
        unit = desk.say("unit.area" if desk.metric else "area.unit")
        return Question(prompt, picture, desk.answer_box(desk.say("area.caption"), unit, answer=area))

    def solution(self, desk: Desk) -> Solution:
        area = self.shape.area
        working = desk.say("area.working", sum=row_by_row(self.shape))
        return Solution(desk.amount(area, "area"), working, desk.counted_figure(self.shape))

    def short_answer(self, desk: Desk) -> str:
        return desk.amount(self.shape.area, "area")


TASK = Area
