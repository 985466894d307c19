"""Count the sides of squares round a figure."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.geometry.polyomino import Shape
from generator.tasks.desk import Desk, side_by_side
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

AREAS = {1: (5, 12), 2: (6, 16), 3: (7, 20), 4: (9, 24), 5: (12, 28), 6: (15, 30)}


class PerimeterGiven(Given):
    pass


@dataclass(frozen=True)
class Perimeter(Task):
    shape: Shape

    given = PerimeterGiven
    grades = (3, 4, 5)
    usual_grade = 3
    takes_own_figures = True

    @classmethod
    def deal(cls, source: Source, given: PerimeterGiven) -> Self:
        shape = source.figure(source.band(AREAS))
        source.require(source.allows(shape.perimeter))
        # Without a notch, a figure's perimeter is that of the rectangle round it.
        notched = shape.perimeter > 2 * (shape.rows + shape.columns)
        source.prefer(notched or source.level == "easy" or source.young or source.conditions.figures)
        return cls(shape)

    def facts(self) -> dict[str, object]:
        return {"shape": self.shape.text, "answer": self.shape.perimeter}

    def gist(self) -> Hashable:
        return self.shape.family

    def size(self) -> int:
        return self.shape.perimeter

    def question(self, desk: Desk) -> Question:
        holes = self.shape.holes
        if desk.metric:
            prompt = desk.say("perimeter.prompt-cm")
            note = desk.say("perimeter.holes-too") if holes else ""
        else:
            prompt = desk.say("perimeter.prompt-holes" if holes else "perimeter.prompt")
            note = ""
        unit = desk.say("unit.length" if desk.metric else "perimeter.unit")
        return Question(prompt, desk.figure(self.shape), desk.answer_box(desk.say("perimeter.caption"), unit), note)

    def solution(self, desk: Desk) -> Solution:
        sides = side_by_side(self.shape)
        answer = desk.amount(self.shape.perimeter, "length")
        return Solution(answer, desk.say("perimeter.working", sum=sides), desk.figure(self.shape))


TASK = Perimeter
