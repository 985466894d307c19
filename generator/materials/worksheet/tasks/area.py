"""Count a figure's squares."""

from dataclasses import dataclass
from typing import Self

from generator.geometry.polyomino import Shape
from generator.materials.worksheet.desk import Desk
from generator.materials.worksheet.source import Source
from generator.materials.worksheet.task import Question, Solution, Task

AREAS = {1: (4, 16), 2: (10, 24), 3: (12, 28), 4: (16, 30), 5: (18, 32), 6: (20, 32)}
UNGRADED_AREAS = {"easy": (6, 12), "medium": (13, 22), "hard": (23, 32)}
ANY_AREA = (3, 35)


@dataclass(frozen=True)
class Area(Task):
    shape: Shape

    game = "packing"
    usual_grade = 3
    has_ungraded = True
    takes_own_figures = True

    @classmethod
    def deal(cls, source: Source, case: None) -> Self:
        if source.grade:
            shape = source.figure(source.band(AREAS))
            source.prefer(source.level == "easy" or source.terms.figures or shape.area < shape.rows * shape.columns)
            return cls(shape)
        return cls(source.figure(UNGRADED_AREAS[source.level] if source.strict else ANY_AREA))

    def facts(self) -> dict[str, object]:
        return {"shape": self.shape.text, "answer": self.shape.area}

    def asks(self) -> set[object]:
        return {("area", self.shape.family)}

    def size(self) -> int:
        return self.shape.area

    def question(self, desk: Desk) -> Question:
        picture = desk.figure(self.shape)
        if desk.young:
            return Question(desk.say("area.prompt-young"), picture, desk.answer_box("", desk.say("area.unit")))
        prompt = desk.say("area.prompt-cm" if desk.metric else "area.prompt")
        unit = desk.say("unit.area" if desk.metric else "area.unit")
        return Question(prompt, picture, desk.answer_box(desk.say("area.caption"), unit))

    def solution(self, desk: Desk) -> Solution:
        area = self.shape.area
        rows = " + ".join(str(row.count("X")) for row in self.shape.text.split("/"))
        working = desk.say("area.working", sum=rows, n=area)
        return Solution(
            desk.amount(area, "area"), working, desk.counted_figure(self.shape), desk.say("squares", n=area)
        )


TASK = Area
