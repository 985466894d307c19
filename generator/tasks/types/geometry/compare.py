"""Estimate which of three figures is the largest, and then check."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from math import prod
from typing import Self

from generator.config.options import option
from generator.games.packing.rods import LETTERS
from generator.geometry.polyomino import Shape
from generator.layout.blocks import stacked
from generator.layout.figures import figure, figure_fill
from generator.tasks import stock
from generator.tasks.desk import Desk
from generator.tasks.fields import ShapesField
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.geometry.counting import row_by_row
from generator.text.wording import NO_BREAK

AREAS = {1: (8, 12), 2: (9, 14), 3: (11, 20), 4: (14, 24), 5: (16, 26), 6: (18, 27)}
"""Of the largest figure."""
LEADS = {"easy": (2, 2), "medium": (1, 2), "hard": (1, 1)}
_FIGURES = 3
_CELLS_FOR_A_CORNER = 7  # smaller figures seldom have one to spare
_GAPS = (4, 14)
_ROUGHNESS = 0.25
_TRUE_SIZE_COLUMNS = 14  # of all three, side by side on a page


@cache
def _frames(area: int, lead: int, true_size: bool) -> list[tuple[stock.Size, ...]]:
    """Sets of three rectangles, so unlike that the figure in a smaller one is fuller whichever figure is cut."""
    # No figure may be a full rectangle, which only the largest could be.
    sizes = sorted(stock.boxes(area + 1, stock.LARGEST, spare=7 + area // 3), key=prod)
    return [
        three
        for three in combinations(sizes, _FIGURES)
        if all((area - lead) / prod(smaller) > area / prod(larger) for smaller, larger in pairwise(three))
        and (not true_size or sum(columns for _, columns in three) <= _TRUE_SIZE_COLUMNS)
    ]


def _look_alikes(source: Source) -> list[Shape]:
    """Three figures of one area, of which two then lose a corner or two.

    That changes no width, height or perimeter, so none of those tells which figure stayed the largest.
    """
    chance = source.chance
    area = chance.between(*source.band(AREAS))
    lead = min(chance.between(*LEADS[source.level]), area // _CELLS_FOR_A_CORNER)
    sizes = chance.shuffled(source.pick(_frames(area, lead, source.young)))
    whole = [source.found(stock.whittled(chance, size, area, _ROUGHNESS)) for size in sizes]
    source.prefer(len({shape.perimeter for shape in whole}) == _FIGURES)
    # Each is cut, so that one that cannot be is not the winner any more often.
    cut = [source.found(stock.with_corners_cut(chance, shape, lead)) for shape in whole]
    largest = chance.below(_FIGURES)
    return [source.new_figure(whole[n] if n == largest else cut[n]) for n in range(_FIGURES)]


def _own_figures(source: Source) -> list[Shape]:
    shapes = [source.figure(AREAS[source.grade]) for _ in range(_FIGURES)]
    second, largest = sorted(shape.area for shape in shapes)[-2:]
    source.require(largest > second and source.allows(largest))
    source.prefer(largest - second <= 2 * LEADS[source.level][1])
    return source.chance.shuffled(shapes)


class CompareGiven(Given):
    shapes: tuple[Shape, ...] | None = option(ShapesField(2, 4), None)

    def check(self) -> None:
        areas = [shape.area for shape in self.shapes or ()]
        if areas and areas.count(max(areas)) > 1:
            raise self.cannot("tie", "shapes", area=max(areas))


@dataclass(frozen=True)
class Compare(Task):
    shapes: tuple[Shape, ...]

    given = CompareGiven
    grades = (1, 2, 3)
    usual_grade = 3
    is_choice = True
    takes_own_figures = True

    @classmethod
    def deal(cls, source: Source, given: CompareGiven) -> Self:
        if given.shapes:
            return cls(given.shapes)
        return cls(tuple(_own_figures(source) if source.conditions.figures else _look_alikes(source)))

    @property
    def answer(self) -> int:
        return max(range(len(self.shapes)), key=lambda index: self.shapes[index].area)

    def facts(self) -> dict[str, object]:
        return {"shapes": [shape.text for shape in self.shapes], "answer": self.answer}

    def gist(self) -> Hashable:
        return frozenset(shape.family for shape in self.shapes)

    def size(self) -> int:
        return self.shapes[self.answer].area

    def is_wide(self, desk: Desk) -> bool:
        return True

    def question(self, desk: Desk) -> Question:
        narrowest, widest = _GAPS
        count = len(self.shapes)
        letter = self.short_answer(desk)
        checked = desk.answer_box(desk.say("compare.checked"), width=14, answer=letter)
        if desk.small:
            figures = desk._replace(cell=desk.cell * 0.7).lettered_figures(self.shapes, desk.width - narrowest * count)
            areas = [desk.caption(str(shape.area) if desk.solved else "") for shape in self.shapes]
            counted = [stacked(pair, 0, 0.6) for pair in zip(figures, areas, strict=True)]
            return Question(desk.say("compare.prompt"), desk.row(counted, 2, 0), checked)
        figures = desk.lettered_figures(self.shapes, desk.width - narrowest * count)
        spare = desk.width - sum(each.width for each in figures)
        gap = min(widest, max(narrowest, spare / count))
        boxes = [desk.answer_box(desk.say("compare.guess"), width=14), checked]
        return Question(desk.say("compare.prompt"), desk.row(figures, gap, 0), desk.row(boxes, 4))

    def solution(self, desk: Desk) -> Solution:
        pen = desk.pen
        gap = 2
        room = desk.width - gap * len(self.shapes)
        cell = round(min(desk.cell * 0.7, room / sum(shape.columns for shape in self.shapes)), 2)
        pictures = []
        workings = []
        for index, (letter, shape) in enumerate(zip(LETTERS, self.shapes, strict=False)):
            picture = figure(pen, shape, cell, figure_fill(pen, index))
            pictures.append(stacked([picture, desk.caption(f"{letter}{NO_BREAK}{shape.area}")], 0.3, 0.5))
            workings.append(f"{letter}:{NO_BREAK}{row_by_row(shape)}.")
        letter = LETTERS[self.answer]
        return Solution(letter, " ".join(workings), desk.row(pictures, gap, 1))

    def short_answer(self, desk: Desk) -> str:
        return LETTERS[self.answer]


TASK = Compare
