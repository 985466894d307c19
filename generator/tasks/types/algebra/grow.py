"""Find how many squares a later figure of a growing row has."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, stacked
from generator.layout.figures import TRUE_CELL, figure, figure_fill
from generator.tasks.bars import PLAINLY_SMALLER
from generator.tasks.desk import Desk
from generator.tasks.fields import ShapesField
from generator.tasks.given import Given
from generator.tasks.grades import nearest
from generator.tasks.source import Source
from generator.tasks.sums import repeated, summed, worked
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.algebra.growing import (
    FASTER,
    GROWTHS,
    SERIES,
    SHOWN,
    STEADY,
    Growth,
    first_figures,
    growths_of,
    may_be_sums,
)

STEPS = {
    1: {"easy": (4, 4), "medium": (4, 5), "hard": (5, 6)},
    3: {"easy": (4, 5), "medium": (6, 8), "hard": (10, 15)},
    5: {"easy": (5, 6), "medium": (8, 12), "hard": (15, 40)},
}
FASTER_STEPS = {"easy": (5, 5), "medium": (5, 7), "hard": (6, 9)}
_FIRST_WITH_FASTER = 4
_LAST_STEP = 100
_MOST_SQUARES = 99_999
_MOST_ADDED = 6
_APART = 4
_BOX_WIDTH = 16


def _areas(shapes: tuple[Shape, ...]) -> list[int]:
    return [shape.area for shape in shapes]


class GrowGiven(Given):
    steering = ("growth",)

    shapes: tuple[Shape, ...] | None = option(ShapesField(SHOWN[STEADY], SHOWN[FASTER]), None)
    step: int | None = option(Integer(1, _LAST_STEP), None)
    growth: str | None = option(Choice(GROWTHS, "growth"), None)

    def check(self) -> None:
        if not self.shapes:
            return
        areas = _areas(self.shapes)
        counts = ", ".join(map(str, areas))
        rules = growths_of(areas)
        if not rules:
            may_show = len(areas) < SHOWN[FASTER] and 0 < areas[1] - areas[0] < areas[2] - areas[1]
            raise self.cannot("too-few" if may_show else "no-rule", "shapes", counts=counts)
        if may_be_sums(areas):
            raise self.cannot("several-rules", "shapes", counts=counts)
        self.check_choice("growth", rules[0].kind)
        if self.step and rules[0].squares(self.step) > _MOST_SQUARES:
            raise self.cannot("too-many", "step", step=self.step, most=_MOST_SQUARES)


@dataclass(frozen=True)
class Grow(Task):
    shapes: tuple[Shape, ...]
    step: int
    growth: Growth

    given = GrowGiven
    grades = (3, 4, 5, 6)
    usual_grade = 4
    first_grade = 2
    example_shares = ("growth",)

    @classmethod
    def draw_case(cls, source: Source) -> str:
        may_be_faster = source.level == "hard" and source.grade >= _FIRST_WITH_FASTER
        return source.in_turn(GROWTHS) if may_be_faster else STEADY

    @classmethod
    def deal(cls, source: Source, given: GrowGiven) -> Self:
        kind = given.growth or source.case
        shapes = given.shapes or first_figures(kind, source.chance.below(len(SERIES[kind])))
        areas = _areas(shapes)
        source.require(not may_be_sums(areas))
        [growth] = growths_of(areas)
        low, high = (nearest(STEPS, source.grade) if growth.kind == STEADY else FASTER_STEPS)[source.level]
        if not source.strict:
            low, high = 1, high + 4
        nearest_step = max(low, len(shapes) + 1)
        step = given.step or source.chance.between(nearest_step, max(high, nearest_step))
        answer = growth.squares(step)
        source.require(answer <= _MOST_SQUARES and (given.step or source.allows(answer)))
        # Multiplying a figure that is shown must not give the answer.
        source.prefer(all(area * step != answer * number for number, area in enumerate(areas, 1) if number != step))
        return cls(shapes, step, growth)

    @property
    def answer(self) -> int:
        return self.growth.squares(self.step)

    def facts(self) -> dict[str, object]:
        shapes = [shape.text for shape in self.shapes]
        return {"shapes": shapes, "step": self.step, "growth": self.growth.kind, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.growth, self.step

    def size(self) -> int:
        # A low figure makes the best example.
        return self.shapes[-1].rows * _LAST_STEP + self.answer

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _figures(self, desk: Desk, gap: float) -> list[Block]:
        """At one scale and in one colour. `gap` is what each needs beside its own width."""
        columns = sum(shape.columns for shape in self.shapes)
        room = desk.width - gap * (len(self.shapes) + 1)
        cell = TRUE_CELL
        if not desk.true_size or columns * cell > room:
            rows = max(shape.rows for shape in self.shapes)
            across = max(room, desk.width / 2) / columns
            cell = round(min(desk.cell, PLAINLY_SMALLER, across, desk.height / rows) - 0.005, 2)
        return [figure(desk.pen, shape, cell, figure_fill(desk.pen, self.growth.first)) for shape in self.shapes]

    def _column(self, desk: Desk, number: int, picture: Block) -> Block:
        """The figure, its number and a box for its squares."""
        name = desk.caption(desk.say("grow.figure", number=number))
        box = desk.box(_BOX_WIDTH * desk.zoom, self.growth.squares(number))
        return stacked([picture, name, box], 0.3 if desk.small else 1, 0.5)

    def question(self, desk: Desk) -> Question:
        gap = _APART if desk.small else 2 * _APART
        figures = self._figures(desk, gap + _APART)
        columns = [self._column(desk, number, each) for number, each in enumerate(figures, 1)]
        if self.step > len(columns):
            dots = "… " if self.step > len(columns) + 1 else ""
            asked = desk.pen.word(f"{dots}?", desk.size * 1.6, True, desk.pen.theme.accent)
            columns.append(self._column(desk, self.step, asked))
        spare = (desk.width - sum(each.width for each in columns)) / len(columns)
        return Question(desk.say("grow.prompt", number=self.step), desk.row(columns, max(2, min(gap, spare)), 1))

    def _working(self, desk: Desk) -> str:
        growth = self.growth
        shown = len(self.shapes)
        if self.step <= shown:
            return ""
        if growth.kind == STEADY:
            return worked(desk, f"{growth.first} + {repeated(desk, self.step - 1, growth.more)}", self.answer)
        last = growth.squares(shown)
        if growth.factor > 1:
            return worked(desk, f"{last} × {self.answer // last}", self.answer)
        more = [growth.squares(step + 1) - growth.squares(step) for step in range(shown, self.step)]
        terms = summed(more) if len(more) <= _MOST_ADDED else f"{summed(more[:2])} + … + {more[-1]}"
        return worked(desk, f"{last} + {terms}", self.answer)

    def solution(self, desk: Desk) -> Solution:
        counts = ", ".join(map(str, _areas(self.shapes)))
        picture = desk.row(self._figures(desk._replace(true_size=False), 2), 2, 1)
        return Solution(str(self.answer), f"{counts}… {self._working(desk)}".strip(), picture)


TASK = Grow
