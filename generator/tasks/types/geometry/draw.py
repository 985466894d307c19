"""Draw a figure that has a given area, or that of a pictured figure, and for older pupils a given perimeter."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import isqrt
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, beside, block, stacked
from generator.layout.figures import TRUE_CELL, figure, figure_fill
from generator.layout.grids import squares
from generator.tasks.desk import Desk
from generator.tasks.drawn import drawn_figure
from generator.tasks.fields import ShapeField
from generator.tasks.given import Given
from generator.tasks.made_figures import FLAT, figures_with, of_area, perimeters
from generator.tasks.source import Leeway, Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.geometry.counting import row_by_row, side_by_side

AREAS = {1: (4, 14), 2: (6, 20), 3: (5, 15), 4: (6, 18), 5: (8, 20), 6: (10, 22)}
WITH_PERIMETER = {"easy": 5, "medium": 3, "hard": 3}
"""The first grade in which each level has it."""
FIRST_WITH_BOTH = 4
"""From this grade, `hard` shows a figure and asks for the same area with another perimeter."""
WITH_MODEL = {"easy": 0.4, "medium": 0.7, "hard": 1}
"""Of the tasks with no perimeter, the share whose area must be counted from a pictured figure."""
LARGEST_AREA = 60
_ROWS, _COLUMNS = FLAT
_MODEL_CELL = 0.8  # of the desk's
_SMALL_CELL = 3
_BESIDE_MODEL = 6


def _rectangles(area: int) -> list[Shape]:
    """The squarest first."""
    heights = [rows for rows in range(isqrt(area), 0, -1) if area % rows == 0]
    return [Shape.of("/".join(["X" * (area // rows)] * rows)) for rows in heights]


def _is_flat(shape: Shape) -> bool:
    return shape.rows <= _ROWS and shape.columns <= _COLUMNS


def _is_oblong(shape: Shape) -> bool:
    """A rectangle that no child would call a square or a row."""
    return 1 < shape.rows < shape.columns and shape.area == shape.rows * shape.columns


@lru_cache(maxsize=1024)
def _example(area: int, perimeter: int | None, model: Shape | None) -> Shape | None:
    """It follows from these alone. For a model with no perimeter it is a rectangle, where one will do."""
    oblongs = [each for each in _rectangles(area) if _is_oblong(each) and _is_flat(each)]
    shapes = chain(oblongs if model and not perimeter else (), figures_with(area, perimeter))
    return next((each for each in shapes if not model or each.family != model.family), None)


class DrawGiven(Given):
    may_be_none = ("perimeter", "model")

    area: int | None = option(Integer(1, LARGEST_AREA), None)
    perimeter: int | None = option(Integer(4, 2 * LARGEST_AREA + 2), None)
    model: Shape | None = option(ShapeField(), None)

    def check(self) -> None:
        model = self.model
        if model and self.area not in (None, model.area):
            raise self.cannot("model-differs", "area", area=self.area, squares=model.area)
        if model and not _example(model.area, None, model):
            raise self.cannot("model-too-small", "model")
        if not self.perimeter:
            return
        if self.perimeter % 2:
            raise self.cannot("odd-perimeter", "perimeter")
        area = model.area if model else self.area
        if area and self.perimeter not in (possible := perimeters(area)):
            raise self.cannot("no-such-figure", "perimeter", area=area, least=possible[0], most=possible[-1])
        if model and model.perimeter == self.perimeter:
            raise self.cannot("same-perimeter", "perimeter", perimeter=self.perimeter)


def _area(source: Source, given: DrawGiven) -> int:
    if area := given.model.area if given.model else given.area:
        return area
    low, high = source.band(AREAS)
    if not given.perimeter:
        return source.chance.between(low, high)
    area = source.pick([each for each in range(1, LARGEST_AREA + 1) if given.perimeter in perimeters(each)])
    source.prefer(low <= area <= high)
    return area


def _perimeter(source: Source, given: DrawGiven, area: int) -> int | None:
    if "perimeter" in given.values:
        return given.perimeter
    if source.grade < WITH_PERIMETER[source.level] or len(perimeters(area)) == 1:
        return None
    perimeter = source.pick(perimeters(area))
    source.prefer(source.level == "easy" or all(each.perimeter != perimeter for each in _rectangles(area)))
    return perimeter


def _model(source: Source, given: DrawGiven, area: int, perimeter: int | None) -> Shape | None:
    if "model" in given.values:
        return given.model
    if given.values and source.leeway == Leeway.ANY:  # so small an area may have no second figure
        return None
    if perimeter:
        is_wanted = source.level == "hard" and source.grade >= FIRST_WITH_BOTH
    else:  # a teacher who gives the area expects to see it printed
        is_wanted = source.chance.fraction() < WITH_MODEL[source.level] and not (given.area and source.strict)
    return of_area(source, area) if is_wanted else None


@dataclass(frozen=True)
class Draw(Task):
    example: Shape
    perimeter: int | None
    model: Shape | None
    as_rectangle: bool
    """The model's squares are to be laid out as a rectangle."""

    given = DrawGiven
    grades = (1, 2, 3, 4, 5)
    usual_grade = 4
    always_true_size = True
    least_height = 55

    @classmethod
    def deal(cls, source: Source, given: DrawGiven) -> Self:
        area = _area(source, given)
        source.prefer(area <= _ROWS * _COLUMNS)  # or every try would make a figure, only to find it too large
        perimeter = _perimeter(source, given, area)
        model = _model(source, given, area, perimeter)
        source.require(not model or model.perimeter != perimeter)
        example = source.found(_example(area, perimeter, model))
        source.require(_is_flat(example) or (given.values and not source.strict))
        as_rectangle = False
        if model and not perimeter and source.level == "hard":
            as_rectangle = _is_oblong(example) and model.area < model.rows * model.columns
            source.prefer(as_rectangle)
        return cls(example, perimeter, model, as_rectangle)

    def facts(self) -> dict[str, object]:
        return {
            "area": self.example.area,
            "perimeter": self.perimeter,
            "model": self.model.text if self.model else None,
            "answer": self.example.text,
        }

    def gist(self) -> Hashable:
        """With a perimeter to meet, counting the model is too small a part of the task to make it another."""
        counted = self.model.family if self.model and not self.perimeter else None
        return self.example.area, self.perimeter, counted

    def method(self) -> Hashable:
        return bool(self.perimeter), bool(self.model), self.as_rectangle

    def size(self) -> int:
        return self.example.area

    def _prompt(self, desk: Desk) -> str:
        area = self.example.area
        ending = "-cm" if desk.metric else ""
        if self.model and self.perimeter:
            return desk.say(f"draw.same-area{ending}", n=self.perimeter)
        if self.model:
            return desk.say("draw.rectangle" if self.as_rectangle else "draw.another")
        if self.perimeter:
            return desk.say(f"draw.both{ending}", n=area, perimeter=self.perimeter)
        return desk.say(f"draw.area{ending}", n=area)

    def _grid(self, desk: Desk) -> Block:
        """It has a square to spare beside any figure, so that its size tells nothing."""
        example = self.example
        rows = _ROWS if example.rows <= _ROWS else example.rows + 1
        columns = max(_COLUMNS, example.columns) + 1
        cell = _SMALL_CELL * desk.zoom if desk.small else TRUE_CELL
        grid = squares(desk.pen, columns, rows, cell)
        if not desk.solved:
            return grid
        drawn = drawn_figure(desk.pen, example, cell)
        corner = (columns - example.columns) // 2 * cell, (rows - example.rows) // 2 * cell
        return block([grid.at(0, 0), drawn.at(*corner)], grid.width, grid.height)

    def _asked(self, desk: Desk) -> list[str]:
        area = desk.amount(self.example.area, "area") if desk.metric else desk.say("squares", n=self.example.area)
        if self.perimeter:
            return [area, desk.say("draw.with-perimeter", length=desk.amount(self.perimeter, "length"))]
        return [area, desk.say("draw.as-rectangle")] if self.as_rectangle else [area]

    def question(self, desk: Desk) -> Question:
        pen = desk.pen
        parts = []
        if self.model:
            cell = _SMALL_CELL * desk.zoom if desk.small else desk.cell * _MODEL_CELL
            parts.append(figure(pen, self.model, cell, figure_fill(pen, 0)))
        parts.append(self._grid(desk))
        if desk.small:  # an example has no prompt
            parts.insert(len(parts) - 1, stacked([desk.caption(each) for each in self._asked(desk)], 0))
            return Question(self._prompt(desk), desk.row(parts, 2))
        in_a_row = beside(parts, _BESIDE_MODEL)
        return Question(self._prompt(desk), in_a_row if in_a_row.width <= desk.width else stacked(parts, 2, 0.5))

    def solution(self, desk: Desk) -> Solution:
        working = desk.say("draw.area-working", sum=row_by_row(self.example))
        if self.perimeter:
            working += " " + desk.say("draw.perimeter-working", sum=side_by_side(self.example))
        working += f" {desk.say('draw.answer')}:"
        return Solution(self.short_answer(desk), working, desk.counted_figure(self.example))

    def short_answer(self, desk: Desk) -> str:
        return ", ".join(self._asked(desk))


TASK = Draw
