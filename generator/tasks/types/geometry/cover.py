"""Find how many rods of one colour cover a true-size figure."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import Result
from generator.games.packing.solver import solver
from generator.geometry.polyomino import Cell, Shape, neighbours
from generator.tasks.desk import Desk, added
from generator.tasks.given import Given
from generator.tasks.rod_rows import marked_rod
from generator.tasks.source import Source
from generator.tasks.task import Question, RodsToLay, Solution, Task

COUNTS = {1: (2, 8), 2: (3, 10), 3: (3, 11), 4: (4, 12), 5: (4, 13), 6: (5, 13)}
LENGTHS = {"easy": (2, 3), "medium": (2, 3, 4), "hard": (2, 3, 4, 5)}
_FULLEST = 0.85  # of the largest rectangle; beyond that, rods seldom find a place
_PLACES_COMPARED = 3
_KEPT_IF_A_SIDE = 0.3


def _glued(source: Source, length: int, count: int) -> Shape:
    """Rods laid one by one against those before, so that they are sure to cover the figure."""
    rows, columns = source.largest_figure
    places = [
        frozenset((row + down * step, column + across * step) for step in range(length))
        for down, across in ((0, 1), (1, 0))
        for row in range(rows - down * (length - 1))
        for column in range(columns - across * (length - 1))
    ]
    cells: frozenset[Cell] = frozenset()
    for _ in range(count):
        edge = {other for cell in cells for other in neighbours(cell)}
        free = [place for place in places if place.isdisjoint(cells) and (not cells or not place.isdisjoint(edge))]
        # The snuggest of a few keeps the figure plump.
        tried = [source.pick(free) for _ in range(_PLACES_COMPARED)]
        cells |= max(tried, key=lambda place: len(place & edge))
    shape = Shape(cells)
    source.require(not shape.holes)
    source.prefer(shape.area < shape.rows * shape.columns)
    # Left to itself, the answer would too often be the figure's width or height.
    source.prefer(count not in (shape.rows, shape.columns) or source.chance.fraction() < _KEPT_IF_A_SIDE)
    return source.new_figure(shape)


class CoverGiven(Given):
    pass


@dataclass(frozen=True)
class Cover(Task):
    packing: Packing
    length: int

    given = CoverGiven
    grades = (1, 2, 3)
    usual_grade = 2
    takes_own_figures = True
    always_true_size = True
    least_height = 55

    @classmethod
    def deal(cls, source: Source, given: CoverGiven) -> Self:
        lengths = LENGTHS[source.level if source.strict else "hard"]
        if source.conditions.figures:
            low, high = source.band(COUNTS)
            length = source.pick(lengths)
            shape = source.figure((low * length, high * length))
            source.require(shape.area % length == 0 and source.allows(shape.area))
        else:
            count = source.chance.between(*source.band(COUNTS))
            rows, columns = source.largest_figure
            possible = [n for n in lengths if source.allows(n * count) and n * count <= _FULLEST * rows * columns]
            length = source.pick(possible[-2:] if source.level == "hard" else possible)
            shape = _glued(source, length, count)
        roll = Roll.of([length] * (shape.area // length))
        known = solver(shape, roll.long)
        source.require(known.fits(roll))
        return cls(known.pack(roll, Result(shape.area, shape.area)), length)

    @property
    def answer(self) -> int:
        return self.packing.shape.area // self.length

    def facts(self) -> dict[str, object]:
        return {"shape": self.packing.shape.text, "length": self.length, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.packing.shape.family

    def size(self) -> int:
        return self.packing.shape.area

    def rods_to_lay(self) -> RodsToLay:
        return RodsToLay(self.packing.shape, [self.length], is_pile=True)

    def question(self, desk: Desk) -> Question:
        sample = marked_rod(desk, self.length, desk.true_cell)
        space = desk.row([sample, desk.box(answer=self.answer)], 4)
        prompt = desk.say("cover.prompt", color=desk.pen.rod_name(self.length))
        return Question(prompt, desk.figure(self.packing.shape, desk.true_cell), space)

    def solution(self, desk: Desk) -> Solution:
        terms = [self.length] * self.answer if desk.young else [desk.product(self.answer, self.length)]
        answer = desk.say("rods", n=self.answer)
        return Solution(answer, added(terms, self.packing.shape.area), desk.packing(self.packing))


TASK = Cover
