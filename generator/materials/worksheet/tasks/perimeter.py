"""Count the sides of squares round a figure."""

from dataclasses import dataclass
from typing import Self

from generator.geometry.polyomino import Shape
from generator.materials.worksheet.desk import Desk, side_by_side
from generator.materials.worksheet.source import Source
from generator.materials.worksheet.task import Question, Solution, Task
from generator.materials.worksheet.tasks.area import ANY_AREA

AREAS = {1: (5, 12), 2: (6, 16), 3: (7, 20), 4: (9, 24), 5: (12, 28), 6: (15, 30)}
UNGRADED_AREAS = {"easy": (5, 12), "medium": (11, 22), "hard": (16, 30)}
UNGRADED_PERIMETERS = {"easy": (10, 16), "medium": (18, 24), "hard": (26, 60)}


@dataclass(frozen=True)
class Perimeter(Task):
    shape: Shape

    game = "packing"
    usual_grade = 3
    has_ungraded = True
    takes_own_figures = True

    @classmethod
    def deal(cls, source: Source, case: None) -> Self:
        if not source.grade:
            shape = source.figure(UNGRADED_AREAS[source.level] if source.strict else ANY_AREA, any_own=True)
            source.within(shape.perimeter, UNGRADED_PERIMETERS)
            return cls(shape)
        shape = source.figure(source.band(AREAS))
        source.require(source.allows(shape.perimeter))
        # Without a notch, a figure's perimeter is that of the rectangle round it.
        notched = shape.perimeter > 2 * (shape.rows + shape.columns)
        source.prefer(notched or source.level == "easy" or source.young or source.terms.figures)
        return cls(shape)

    def facts(self) -> dict[str, object]:
        return {"shape": self.shape.text, "answer": self.shape.perimeter}

    def asks(self) -> set[object]:
        return {("perimeter", self.shape.family)}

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
        return Solution(answer, desk.say("perimeter.working", sum=sides), desk.figure(self.shape), sides)


TASK = Perimeter
