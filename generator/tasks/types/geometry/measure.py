"""Work out an area in cm² from the lengths of the sides, with no grid to count."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple, Self

from generator.chance import Chance
from generator.config.options import option
from generator.document import Item, Path
from generator.geometry.polyomino import Shape
from generator.layout.blocks import block
from generator.layout.figures import figure, figure_fill
from generator.tasks.desk import Desk
from generator.tasks.fields import ShapeField
from generator.tasks.given import Given
from generator.tasks.grades import LEVELS
from generator.tasks.source import Source
from generator.tasks.sums import added
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.geometry.labelled_sides import FigureSide, labelled_figure, sides_of
from generator.tasks.working import with_working
from generator.text.wording import NO_BREAK

RECTANGLE, LABELLED_L, L_SHAPE, T_OR_U, UNEVEN = range(5)
"""The stages. From `L_SHAPE` on, two sides have no label, and must be worked out from the others."""
_GRADE_OF_RECTANGLES = 4  # at `easy`; each grade and each level above is one stage on
_NARROWEST = 3  # holds a label
_LOWEST_STEP = 2
_WIDEST = 14
_HIGHEST = 7  # keeps the figure low enough for six tasks on a page
_MOST_SIDES = 16


class UprightStrip(NamedTuple):
    """A dealt figure is a row of these, standing on one line."""

    width: int
    height: int


def _strips(source: Source, stage: int) -> list[UprightStrip]:
    chance = source.chance
    if stage == RECTANGLE:
        return [UprightStrip(chance.between(_NARROWEST, 10), chance.between(2, _HIGHEST))]
    count = 2 if stage <= L_SHAPE else 3
    widest = _WIDEST // count + 1
    strips = [UprightStrip(chance.between(_NARROWEST, widest), chance.between(2, _HIGHEST)) for _ in range(count)]
    if stage == T_OR_U:
        strips[-1] = strips[-1]._replace(height=strips[0].height)
    source.require(stage != UNEVEN or strips[0].height != strips[-1].height)
    source.require(all(abs(left.height - right.height) >= _LOWEST_STEP for left, right in pairwise(strips)))
    source.require(sum(strip.width for strip in strips) <= _WIDEST)
    return strips


def _dealt_shape(source: Source, stage: int) -> Shape:
    heights = [strip.height for strip in _strips(source, stage) for _ in range(strip.width)]
    source.require(source.allows(sum(heights)))
    down = source.pick((1, -1))
    return Shape((row * down, column) for column, height in enumerate(heights) for row in range(height))


def _labelled(shape: Shape, stage: int) -> list[FigureSide]:
    """The sides that face one way are as long as those that face the other. So one of each pair of ways can go."""
    sides = sides_of(shape)
    if shape.area == shape.rows * shape.columns:
        return [side for side in sides if (side.outward < 0) == side.is_upright]
    if stage <= LABELLED_L or shape.holes:
        return sides
    level = [side for side in sides if not side.is_upright and side.length < shape.columns]
    upright = [side for side in sides if side.is_upright]
    steps = [side for side in upright if side.is_step(shape)]
    chance = Chance(shape.text)
    # Of several steps one loses its label, since two might not fit inside one strip.
    hidden = chance.pick(level), chance.pick(steps if len(steps) > 1 else upright)
    return [side for side in sides if side not in hidden]


@lru_cache(maxsize=256)
def _rectangles(shape: Shape) -> Sequence[tuple[range, range]]:
    """The rows and the columns of each part that upright cuts give, from the left."""
    parts: list[tuple[range, range]] = []
    for column in range(shape.columns):
        for is_filled, run in groupby(range(shape.rows), key=lambda row: (row, column) in shape.cells):
            if not is_filled:
                continue
            found = list(run)
            rows = range(found[0], found[-1] + 1)
            before = next((n for n, part in enumerate(parts) if part[0] == rows and part[1].stop == column), None)
            if before is None:
                parts.append((rows, range(column, column + 1)))
            else:
                parts[before] = rows, range(parts[before][1].start, column + 1)
    return parts


class MeasureGiven(Given):
    shape: Shape | None = option(ShapeField(), None)

    def check(self) -> None:
        if self.shape and (sides := len(sides_of(self.shape))) > _MOST_SIDES:
            raise self.cannot("too-many-sides", "shape", sides=sides, most=_MOST_SIDES)


@dataclass(frozen=True)
class Measure(Task):
    shape: Shape
    labelled: tuple[FigureSide, ...]

    given = MeasureGiven
    grades = (4, 5, 6)
    usual_grade = 5
    first_grade = 3

    @classmethod
    def deal(cls, source: Source, given: MeasureGiven) -> Self:
        stage = max(RECTANGLE, source.grade - _GRADE_OF_RECTANGLES + LEVELS.index(source.level))
        shape = given.shape or _dealt_shape(source, stage)
        return cls(shape, tuple(_labelled(shape, stage)))

    def facts(self) -> dict[str, object]:
        return {"shape": self.shape.text, "answer": self.shape.area}

    def gist(self) -> Hashable:
        return self.shape.family

    def size(self) -> int:
        return self.shape.area

    def _working(self, desk: Desk) -> str:
        products = [desk.product(len(columns), len(rows)) for rows, columns in _rectangles(self.shape)]
        return added(products, self.shape.area)

    def question(self, desk: Desk) -> Question:
        picture = labelled_figure(desk, self.shape, self.labelled)
        result = desk.answer_box(desk.say("area.caption"), desk.say("unit.area"), answer=self.shape.area)
        note = desk.say("measure.not-true-size")
        return with_working(desk, desk.say("measure.prompt"), picture, self._working(desk), result, note)

    def solution(self, desk: Desk) -> Solution:
        shape = self.shape
        cell = desk.cell_for(shape)
        outline = figure(desk.pen, shape, cell, figure_fill(desk.pen, shape.area), grid=False)
        items: list[Item] = [outline.at(0, 0)]
        cuts = [
            ((columns.start * cell, shared[0] * cell), (columns.start * cell, (shared[-1] + 1) * cell))
            for rows, columns in _rectangles(shape)
            for others, before in _rectangles(shape)
            if before.stop == columns.start and (shared := [row for row in rows if row in others])
        ]
        if cuts:
            items.append(Path(cuts, desk.pen.border._replace(dash=(0.8, 0.8))))
        return Solution(self.short_answer(desk), self._working(desk), block(items, outline.width, outline.height))

    def short_answer(self, desk: Desk) -> str:
        return f"{self.shape.area}{NO_BREAK}{desk.say('unit.area')}"


TASK = Measure
