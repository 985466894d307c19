"""Work out an area in cm² from the lengths of the sides, with no grid to count."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from generator.document import Item, Path, Point
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, block
from generator.layout.figures import figure, figure_fill
from generator.tasks.desk import NO_BREAK, Desk, added
from generator.tasks.given import Given
from generator.tasks.grades import LEVELS
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

RECTANGLE, LABELLED_L, L_SHAPE, T_OR_U, UNEVEN = range(5)
"""The stages. From `L_SHAPE` on, two sides have no label, and must be worked out from the others."""
_GRADE_OF_RECTANGLES = 4  # at `easy`; each grade and each level above is one stage on
_NARROWEST = 3  # holds a label
_LOWEST_STEP = 2
_WIDEST = 14
_HIGHEST = 7  # keeps the figure low enough for six tasks on a page
_ARROW_GAP = 1.3


class Strip(NamedTuple):
    """The figure is a row of these, standing on one line."""

    width: int
    height: int


class SideLabel(NamedTuple):
    """Where a label goes: in centimetres from the bottom left, and in which direction from that point."""

    length: int
    x: float
    y: float
    across: int = 0
    up: int = 0
    inside: bool = False


def _strips(source: Source, stage: int) -> tuple[Strip, ...]:
    chance = source.chance
    if stage == RECTANGLE:
        return (Strip(chance.between(_NARROWEST, 10), chance.between(2, _HIGHEST)),)
    count = 2 if stage <= L_SHAPE else 3
    widest = _WIDEST // count + 1
    strips = [Strip(chance.between(_NARROWEST, widest), chance.between(2, _HIGHEST)) for _ in range(count)]
    if stage == T_OR_U:
        strips[-1] = strips[-1]._replace(height=strips[0].height)
    source.require(stage != UNEVEN or strips[0].height != strips[-1].height)
    source.require(all(abs(left.height - right.height) >= _LOWEST_STEP for left, right in pairwise(strips)))
    source.require(sum(strip.width for strip in strips) <= _WIDEST)
    return tuple(strips)


def _arrow(x: float, middle: float, length: float) -> list[list[Point]]:
    """Upright, with a head at each end."""
    top = middle - length / 2 + 0.3
    bottom = middle + length / 2 - 0.3
    heads = [[(x - 0.6, tip + back), (x, tip), (x + 0.6, tip + back)] for tip, back in ((top, 1.3), (bottom, -1.3))]
    return [[(x, top), (x, bottom)], *heads]


class MeasureGiven(Given):
    pass


@dataclass(frozen=True)
class Measure(Task):
    strips: tuple[Strip, ...]
    upside_down: bool
    unlabelled: tuple[int, int] | None = None
    """Which of the level sides, and which of the upright ones."""

    given = MeasureGiven
    grades = (4, 5, 6)
    usual_grade = 5
    first_grade = 3

    @classmethod
    def deal(cls, source: Source, given: MeasureGiven) -> Self:
        chance = source.chance
        stage = max(RECTANGLE, source.grade - _GRADE_OF_RECTANGLES + LEVELS.index(source.level))
        strips = _strips(source, stage)
        source.require(source.allows(sum(strip.width * strip.height for strip in strips)))
        upside_down = stage != RECTANGLE and chance.fraction() < 0.5
        if stage == LABELLED_L:
            return cls(strips, upside_down)
        if stage == RECTANGLE:
            return cls(strips, upside_down, (0, 1))
        # Of three strips, a step loses its label, since two might not fit inside the middle strip.
        upright = chance.below(3) if len(strips) == 2 else chance.between(1, 2)
        return cls(strips, upside_down, (chance.below(len(strips)), upright))

    @property
    def shape(self) -> Shape:
        heights = [strip.height for strip in self.strips for _ in range(strip.width)]
        down = 1 if self.upside_down else -1
        return Shape((row * down, column) for column, height in enumerate(heights) for row in range(height))

    @property
    def answer(self) -> int:
        return sum(strip.width * strip.height for strip in self.strips)

    def _edges(self) -> list[int]:
        return list(accumulate((strip.width for strip in self.strips), initial=0))

    def _level_sides(self) -> Iterator[SideLabel]:
        edges = self._edges()
        for strip, left in zip(self.strips, edges, strict=False):
            yield SideLabel(strip.width, left + strip.width / 2, strip.height, up=1)
        yield SideLabel(edges[-1], edges[-1] / 2, 0, up=-1)

    def _upright_sides(self) -> Iterator[SideLabel]:
        edges = self._edges()
        yield SideLabel(self.strips[0].height, 0, self.strips[0].height / 2, across=-1)
        for (left, right), x in zip(pairwise(self.strips), edges[1:], strict=False):
            # A step's label is inside the figure, clear of the label of the side below it.
            inward = 1 if right.height > left.height else -1
            yield SideLabel(abs(left.height - right.height), x, (left.height + right.height) / 2, inward, inside=True)
        yield SideLabel(self.strips[-1].height, edges[-1], self.strips[-1].height / 2, across=1)

    def labelled_sides(self) -> list[SideLabel]:
        level = list(self._level_sides())
        upright = list(self._upright_sides())
        if self.unlabelled:
            del level[self.unlabelled[0]]
            del upright[self.unlabelled[1]]
        return level + upright

    def facts(self) -> dict[str, object]:
        return {"shape": self.shape.text, "answer": self.answer}

    def gist(self) -> Hashable:
        return frozenset({("measure", self.strips), ("measure", self.strips[::-1])})

    def size(self) -> int:
        return self.answer

    def _outline(self, desk: Desk, shape: Shape, cell: float) -> Block:
        return figure(desk.pen, shape, cell, figure_fill(desk.pen, shape.area), grid=False)

    def question(self, desk: Desk) -> Question:
        pen = desk.pen
        size = pen.scale.small
        unit = desk.say("unit.length")
        shape = self.shape
        label_width = pen.width(f"8{NO_BREAK}{unit}", size)
        least_cell = (label_width + 2 * _ARROW_GAP + 2) / _NARROWEST
        cell = round(max(least_cell, min(desk.cell, desk.height / shape.rows)), 2)
        outline = self._outline(desk, shape, cell)
        left = label_width + _ARROW_GAP
        top = size * 1.4
        items: list[Item] = [outline.at(left, top)]
        for side in self.labelled_sides():
            rise = side.y * cell + side.up * size * 0.8
            y = top + rise if self.upside_down else top + outline.height - rise
            x = left + side.x * cell + side.across * _ARROW_GAP
            if side.inside:  # or it might be read as the width of the strip
                items.append(Path(_arrow(x, y, side.length * cell), pen.border._replace(width=0.25)))
                x += side.across * _ARROW_GAP
            items.append(pen.text(x, y, f"{side.length}{NO_BREAK}{unit}", size, anchor=(1 - side.across) / 2))
        picture = block(items, outline.width + 2 * left, outline.height + 2 * top)
        space = desk.answer_box(desk.say("area.caption"), desk.say("unit.area"), 58)
        return Question(desk.say("measure.prompt"), picture, space)

    def solution(self, desk: Desk) -> Solution:
        shape = self.shape
        cell = desk.cell_for(shape)
        outline = self._outline(desk, shape, cell)
        base = 0 if self.upside_down else outline.height
        down = cell if self.upside_down else -cell
        cuts = [
            ((x * cell, base), (x * cell, base + down * min(left.height, right.height)))
            for (left, right), x in zip(pairwise(self.strips), self._edges()[1:], strict=False)
        ]
        items: list[Item] = [outline.at(0, 0)]
        if cuts:
            items.append(Path(cuts, desk.pen.border._replace(dash=(0.8, 0.8))))
        working = added([desk.product(*strip) for strip in self.strips], self.answer)
        answer = f"{self.answer}{NO_BREAK}{desk.say('unit.area')}"
        return Solution(answer, working, block(items, outline.width, outline.height))


TASK = Measure
