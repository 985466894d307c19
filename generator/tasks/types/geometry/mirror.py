"""Complete a figure by drawing the mirror image of its half."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator import limits
from generator.config.fields import Choice, Flag, Integer
from generator.config.options import option
from generator.geometry.polyomino import Cell, Shape, neighbours
from generator.layout.blocks import Block, block
from generator.layout.grids import squares
from generator.tasks import grades
from generator.tasks.bars import cut_at
from generator.tasks.desk import Desk
from generator.tasks.drawing_room import before_and_after, drawing_cell
from generator.tasks.drawn import drawn_figure
from generator.tasks.fields import ShapeField
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.sums import added
from generator.tasks.task import Question, Solution, Task

AXES = RIGHT, BELOW = ("right", "below")
SQUARES = {1: (4, 8), 2: (5, 10), 3: (6, 13), 4: (7, 15)}
ROOM = {1: (4, 3), 2: (5, 3), 3: (5, 4), 4: (6, 4)}
"""How far a half may reach along the line, and away from it."""
GAPS = {"easy": (0, 0), "medium": (1, 2), "hard": (3, 12)}
YOUNG_GAPS = {"easy": (0, 0), "medium": (1, 1), "hard": (2, 12)}
LONGEST_SIDE = 12
_MOST_DEALT = 20
_LARGEST_ROOM = (7, 5)
_LINE_ENDS = 4  # millimetres, by which the line is longer than the grid


class MirrorGiven(Given):
    steering = ("squares", "with-area", "true-size")

    shape: Shape | None = option(ShapeField(), None)
    axis: str | None = option(Choice(AXES, "mirror-axis"), None)
    squares: int | None = option(Integer.up_to(limits.FIGURE_CELLS), None)
    with_area: bool | None = option(Flag(), None)
    true_size: bool | None = option(Flag(), None)

    def check(self) -> None:
        if self.shape:
            self.check_choice("squares", self.shape.area)
            if max(self.shape.rows, self.shape.columns) > LONGEST_SIDE:
                raise self.cannot("too-large", "shape", most=LONGEST_SIDE)
        elif (self.squares or 0) > _MOST_DEALT:
            raise self.cannot("too-many", "squares", most=_MOST_DEALT)


def _gaps(half: Shape) -> int:
    """How many of its rows do not reach unbroken to a line on the right."""
    return sum("." in row.lstrip(".") for row in half.text.split("/"))


def _grown(source: Source, area: int) -> Shape:
    """A half whose line is on the right. It grows from the line, which is after column 0."""
    along, away = grades.nearest(ROOM, source.grade) if source.strict else _LARGEST_ROOM
    cells: set[Cell] = {(source.chance.below(along), 0)}
    while len(cells) < area:
        edge = {other for cell in cells for other in neighbours(cell)} - cells
        free = [(row, column) for row, column in sorted(edge) if 0 <= row < along and -away < column <= 0]
        if source.level == "easy":
            free = [(row, column) for row, column in free if not column or (row, column + 1) in cells]
        elif source.level == "hard":  # thin arms leave more gaps
            free = [cell for cell in free if len(cells.intersection(neighbours(cell))) == 1] or free
        cells.add(source.pick(free))
    return Shape(cells)


@dataclass(frozen=True)
class Mirror(Task):
    shape: Shape
    axis: str
    with_area: bool
    true_size: bool

    given = MirrorGiven
    grades = (1, 2, 3, 4)
    usual_grade = 4
    example_shares = ("axis", "with-area")
    least_height = 45

    @classmethod
    def deal(cls, source: Source, given: MirrorGiven) -> Self:
        axis = given.axis or (RIGHT if source.level == "easy" and source.strict else source.pick(AXES))
        shape = given.shape
        if not shape:
            half = _grown(source, given.squares or source.chance.between(*source.band(SQUARES)))
            # Or a copy that is slid across would be right.
            source.require(half != half.mirrored() or half.area < 3)
            source.require(not half.holes and source.allows(2 * half.area))
            source.within(_gaps(half), YOUNG_GAPS if source.young else GAPS)
            shape = half if axis == RIGHT else half.turned()
        return cls(shape, axis, bool(given.with_area), bool(given.true_size))

    @property
    def _half(self) -> Shape:
        """Turned so that the line is on its right. Everything is worked out that way, and turned back."""
        return self.shape if self.axis == RIGHT else self.shape.turned(3)

    @property
    def _both_halves(self) -> Shape:
        half = self._half
        return Shape([*half.cells, *((row, 2 * half.columns - 1 - column) for row, column in half.cells)])

    def facts(self) -> dict[str, object]:
        whole = self._both_halves if self.axis == RIGHT else self._both_halves.turned()
        steering = {"squares": self.shape.area, "with-area": self.with_area, "true-size": self.true_size}
        return {"shape": self.shape.text, "axis": self.axis, **steering, "answer": whole.text}

    def gist(self) -> Hashable:
        return self.shape, self.axis

    def size(self) -> int:
        return self.shape.rows * LONGEST_SIDE + self.shape.area

    def is_true_size(self) -> bool:
        return self.true_size

    def is_wide(self, desk: Desk) -> bool:
        return self._cell(desk) < self._cell(desk._replace(width=2 * desk.width))

    def _cell(self, desk: Desk) -> float:
        """For the grid with a spare square on every side."""
        along = self._half.rows + 2
        across = 2 * self._half.columns + 2
        if self.axis == RIGHT:
            return drawing_cell(desk, across, along, self.true_size)
        return drawing_cell(desk._replace(width=desk.width - _LINE_ENDS), along, across, self.true_size)

    def _picture(self, desk: Desk, cell: float, spare: int, whole: bool) -> Block:
        half = self._half
        grid = squares(desk.pen, 2 * (half.columns + spare), half.rows + 2 * spare, cell)
        drawn = drawn_figure(desk.pen, self._both_halves if whole else half, cell)
        sheet = block([grid.at(0, 0), drawn.at(spare * cell, spare * cell)], grid.width, grid.height)
        picture = cut_at(desk, sheet, grid.width / 2)
        return picture if self.axis == RIGHT else picture.turned()

    def question(self, desk: Desk) -> Question:
        cell = self._cell(desk)
        picture = self._picture(desk, cell, 0 if desk.small else 1, desk.solved)
        if desk.small and desk.solved:
            picture = before_and_after(desk, self._picture(desk, cell, 0, whole=False), picture)
        if not self.with_area:
            return Question(desk.say("mirror.prompt"), picture)
        box = desk.answer_box("", desk.say("mirror.unit"), answer=2 * self.shape.area)
        return Question(desk.say("mirror.prompt-area"), picture, box)

    def solution(self, desk: Desk) -> Solution:
        area = self.shape.area
        columns = self.shape.columns * (2 if self.axis == RIGHT else 1)
        cell = min(desk.cell, (desk.width - _LINE_ENDS) / columns)
        working = desk.say("mirror.working", sum=added([area, area], 2 * area))
        return Solution(self.short_answer(desk), working, self._picture(desk, cell, 0, whole=True))

    def short_answer(self, desk: Desk) -> str:
        return desk.say("squares", n=2 * self.shape.area)


TASK = Mirror
