"""Find what per cent of a figure is shaded."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, isqrt
from typing import Self

from generator import limits
from generator.chance import Chance
from generator.config.fields import Integer
from generator.config.options import option
from generator.document import Item
from generator.geometry.polyomino import Cell, Shape
from generator.layout.blocks import Block, block
from generator.layout.figures import cell_to_fit, figure
from generator.tasks.bars import PLAINLY_SMALLER
from generator.tasks.desk import Desk
from generator.tasks.fields import ShapeField
from generator.tasks.given import Given
from generator.tasks.pictured import PicturedTask
from generator.tasks.source import Source
from generator.tasks.sums import worked
from generator.tasks.task import Question, Solution
from generator.tasks.types.fractions.parts import Wall

HUNDRED = 100
AREAS = {"easy": (100, 100, 10), "medium": (4, 5, 10, 20, 20, 25, 25, 50), "hard": (8, 12, 15, 16, 20, 24, 25, 30, 40)}
"""At the hard level most do not divide 100, so the fraction has to be simplified first."""
_LARGEST_IRREGULAR = 25
_ROW = 10
_LONGEST_SIDE = 12
_FIGURE_HEIGHT = 1.4  # of the desk's


def _step(area: int) -> int:
    """The fewest squares that are a whole per cent of so many."""
    return area // gcd(area, HUNDRED)


def _rectangle(area: int) -> Shape:
    """Or rows of ten, where a rectangle would be too long."""
    rows = max(each for each in range(1, isqrt(area) + 1) if not area % each)
    columns = area // rows
    if area == _ROW or columns > _LONGEST_SIDE:
        columns = max(_ROW, isqrt(area))
    return Shape(divmod(index, columns) for index in range(area))


class PercentGiven(Given):
    steering = ("squares",)

    shape: Shape | None = option(ShapeField(), None)
    shaded: int | None = option(Integer(0, limits.FIGURE_CELLS.most), None)
    squares: int | None = option(Integer.up_to(limits.FIGURE_CELLS), None)

    def check(self) -> None:
        if self.shape:
            self.check_choice("squares", self.shape.area)
        area = self.shape.area if self.shape else self.squares
        if self.shaded is None:
            if area and _step(area) == area:
                raise self.cannot("no-whole-percent", "shape" if self.shape else "squares", area=area)
        elif self.shaded > (area or HUNDRED):
            raise self.cannot("too-many", "shaded", shaded=self.shaded, area=area or HUNDRED)
        elif area and self.shaded % _step(area):
            raise self.cannot("not-exact", "shaded", shaded=self.shaded, area=area, step=_step(area))


@dataclass(frozen=True)
class Percent(PicturedTask):
    shape: Shape
    shaded: int
    scattered: bool
    """Whether the shaded squares lie apart, so that their share cannot be judged by eye."""

    given = PercentGiven
    grades = (5, 6)
    usual_grade = 6
    first_grade = 4

    @classmethod
    def deal(cls, source: Source, given: PercentGiven) -> Self:
        hard = source.level == "hard"
        areas = AREAS[source.level] if source.strict else (*AREAS[source.level], *AREAS["medium"], HUNDRED)
        area = given.shape.area if given.shape else given.squares or source.pick(areas)
        step = _step(area)
        shaded = source.pick(range(step, area, step)) if given.shaded is None else given.shaded
        source.require(shaded <= area and not shaded % step)
        # A half is seen at a glance.
        source.prefer(2 * shaded != area or not source.chance.below(3))
        if given.shape:
            return cls(given.shape, shaded, hard)
        irregular = hard and source.strict and area <= _LARGEST_IRREGULAR
        return cls(source.generated((area, area)) if irregular else _rectangle(area), shaded, hard)

    @property
    def answer(self) -> int:
        return HUNDRED * self.shaded // self.shape.area

    def facts(self) -> dict[str, object]:
        return {"shape": self.shape.text, "shaded": self.shaded, "squares": self.shape.area, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.shape.area, self.shaded

    def span(self) -> int:
        return self.shape.columns

    def size(self) -> int:
        return self.shape.area

    def is_true_size(self) -> bool:
        return False

    def is_wide(self, desk: Desk) -> bool:
        return False

    def _shaded_cells(self) -> list[Cell]:
        cells = sorted(self.shape.cells)
        if self.scattered:
            cells = Chance(self.shape.text, self.shaded).shuffled(cells)
        return cells[: self.shaded]

    def picture(self, desk: Desk) -> Block:
        height = desk.height * _FIGURE_HEIGHT
        cell = cell_to_fit(self.shape, desk.width - 0.1, height, min(desk.cell, PLAINLY_SMALLER))
        square = Wall(desk, cell, cell).row(1, 1)
        items: list[Item] = [square.at(column * cell, row * cell) for row, column in self._shaded_cells()]
        outline = figure(desk.pen, self.shape, cell)
        return block([*items, outline.at(0, 0)], outline.width, outline.height)

    def sentence(self, desk: Desk) -> Block:
        return desk.row([desk.number_box(self.answer), desk.word("%")], 1.6)

    def bare_sentence(self, desk: Desk) -> Block:
        return desk.sentence(f"{self.shaded}/{self.shape.area} =", self.sentence(desk))

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("percent.prompt"))

    def short_answer(self, desk: Desk) -> str:
        return desk.maths(f"{self.answer}%")

    def solution(self, desk: Desk) -> Solution:
        area = self.shape.area
        steps = [f"{self.shaded}/{area}", f"{self.answer}/{HUNDRED}", f"{self.answer}%"]
        if HUNDRED % area:
            steps.insert(1, str(Fraction(self.shaded, area)))
        return Solution(self.short_answer(desk), worked(desk, *steps), self.key_picture(desk))


TASK = Percent
