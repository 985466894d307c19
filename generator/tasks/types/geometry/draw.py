"""Draw a figure that has a given area and, for older pupils, a given perimeter."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, beside, stacked
from generator.layout.figures import figure, figure_fill
from generator.layout.grids import squares
from generator.tasks import stock
from generator.tasks.desk import Desk, row_by_row, side_by_side
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

AREAS = {1: (4, 14), 2: (6, 20), 3: (5, 15), 4: (6, 18), 5: (8, 20), 6: (10, 22)}
WITH_PERIMETER = {"easy": 5, "medium": 3, "hard": 3}
"""The first grade in which each level has it."""
FIRST_WITH_MODEL = 4
"""From this grade, `hard` shows a figure and asks for the same area with another perimeter."""
_GRID_ROWS = 4
_GRID_COLUMNS = 8
_MODEL_CELL = 3.6


def _rectangle_will_do(area: int, perimeter: int) -> bool:
    return any(area % side == 0 and 2 * (side + area // side) == perimeter for side in range(1, area + 1))


def _example(source: Source, area: int) -> Shape:
    """One that fits the grid."""
    size = source.pick(stock.boxes(area, (_GRID_ROWS, _GRID_COLUMNS - 1), spare=2 + area // 2))
    return source.found(stock.whittled(source.chance, size, area, roughness=0.25))


class DrawGiven(Given):
    pass


@dataclass(frozen=True)
class Draw(Task):
    example: Shape
    with_perimeter: bool
    model: Shape | None = None

    given = DrawGiven
    grades = (1, 2, 3, 4, 5)
    usual_grade = 4
    always_true_size = True
    least_height = 55

    @classmethod
    def deal(cls, source: Source, given: DrawGiven) -> Self:
        area = source.chance.between(*source.band(AREAS))
        example = _example(source, area)
        if source.grade < WITH_PERIMETER[source.level]:
            return cls(example, with_perimeter=False)
        source.prefer(source.level == "easy" or not _rectangle_will_do(area, example.perimeter))
        if source.level != "hard" or source.grade < FIRST_WITH_MODEL:
            return cls(example, with_perimeter=True)
        model = source.new_figure(_example(source, area))
        source.require(model.perimeter != example.perimeter)
        return cls(example, with_perimeter=True, model=model)

    @property
    def perimeter(self) -> int | None:
        return self.example.perimeter if self.with_perimeter else None

    def facts(self) -> dict[str, object]:
        return {
            "area": self.example.area,
            "perimeter": self.perimeter,
            "model": self.model.text if self.model else None,
            "answer": self.example.text,
        }

    def gist(self) -> Hashable:
        return self.example.area, self.perimeter

    def size(self) -> int:
        return self.example.area

    def _prompt(self, desk: Desk) -> str:
        area = self.example.area
        ending = "-cm" if desk.metric else ""
        if self.model:
            return desk.say(f"draw.same-area{ending}", n=self.perimeter)
        if self.with_perimeter:
            return desk.say(f"draw.both{ending}", n=area, perimeter=self.perimeter)
        return desk.say(f"draw.area{ending}", n=area)

    def _picture(self, desk: Desk) -> Block:
        pen = desk.pen
        grid = squares(pen, _GRID_COLUMNS, _GRID_ROWS, desk.true_cell)
        if not self.model:
            return grid
        model = figure(pen, self.model, _MODEL_CELL * desk.zoom, figure_fill(pen, self.model.area))
        if model.width + 6 + grid.width <= desk.width:
            return beside([model, grid], 6)
        return stacked([model, grid], 2, 0.5)

    def question(self, desk: Desk) -> Question:
        return Question(self._prompt(desk), self._picture(desk))

    def solution(self, desk: Desk) -> Solution:
        working = desk.say("draw.area-working", sum=row_by_row(self.example))
        if self.with_perimeter:
            working += " " + desk.say("draw.perimeter-working", sum=side_by_side(self.example))
        return Solution(desk.say("draw.answer"), working, desk.counted_figure(self.example))


TASK = Draw
