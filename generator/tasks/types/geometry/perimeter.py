"""Count the sides of squares round a figure."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.options import option
from generator.document import Circle, Item, Style
from generator.geometry.polyomino import Shape, neighbours
from generator.layout.blocks import Block, block
from generator.tasks.desk import Desk
from generator.tasks.fields import ShapeField
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.geometry.counting import side_by_side

AREAS = {1: (5, 12), 2: (6, 16), 3: (7, 20), 4: (9, 24), 5: (12, 28), 6: (15, 30)}
_DOT = 0.13  # of a cell


class PerimeterGiven(Given):
    shape: Shape | None = option(ShapeField(), None)


@dataclass(frozen=True)
class Perimeter(Task):
    shape: Shape

    given = PerimeterGiven
    grades = (3, 4, 5)
    usual_grade = 3
    takes_own_figures = True

    @classmethod
    def deal(cls, source: Source, given: PerimeterGiven) -> Self:
        shape = given.shape or source.figure(source.band(AREAS))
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

    def _dotted(self, desk: Desk) -> Block:
        """With a dot on each side that counts."""
        shape = self.shape
        cell = desk.cell_for(shape)
        picture = desk._replace(own_figures={}).figure(shape, cell)
        style = Style(desk.pen.theme.accent)
        items: list[Item] = [picture.at(0, 0)]
        for row, column in sorted(shape.cells):
            outside = [other for other in neighbours((row, column)) if other not in shape.cells]
            items += [
                Circle((column + c + 1) * cell / 2, (row + r + 1) * cell / 2, cell * _DOT, style) for r, c in outside
            ]
        return block(items, picture.width, picture.height)

    def question(self, desk: Desk) -> Question:
        holes = self.shape.holes
        if desk.metric:
            prompt = desk.say("perimeter.prompt-cm")
            note = desk.say("perimeter.holes-too") if holes else ""
        else:
            prompt = desk.say("perimeter.prompt-holes" if holes else "perimeter.prompt")
            note = ""
        unit = desk.say("unit.length" if desk.metric else "perimeter.unit")
        picture = desk.titled(self.shape, self._dotted(desk)) if desk.solved else desk.figure(self.shape)
        space = desk.answer_box(desk.say("perimeter.caption"), unit, answer=self.shape.perimeter)
        return Question(prompt, picture, space, note)

    def solution(self, desk: Desk) -> Solution:
        working = desk.say("perimeter.working", sum=side_by_side(self.shape))
        return Solution(self.short_answer(desk), working, self._dotted(desk))

    def short_answer(self, desk: Desk) -> str:
        return desk.amount(self.shape.perimeter, "length")


TASK = Perimeter
