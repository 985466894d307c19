"""Find how many rods of one colour cover a true-size figure."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import Self

from generator.config.options import option
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.geometry.polyomino import Cell, Shape
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD, ShapeField
from generator.tasks.given import Given
from generator.tasks.made_figures import FULLEST, glued
from generator.tasks.rod_rows import marked_rod
from generator.tasks.source import Leeway, Source
from generator.tasks.sums import added, repeated, unbroken
from generator.tasks.task import Question, RodsToLay, Solution, Task
from generator.theme import LONGEST_ROD

COUNTS = {1: (2, 8), 2: (3, 10), 3: (3, 11), 4: (4, 12), 5: (4, 13), 6: (5, 13)}
LENGTHS = {"easy": (2, 3), "medium": (2, 3, 4), "hard": (2, 3, 4, 5)}
_KEPT_IF_A_SIDE = 0.3

Rods = tuple[tuple[Cell, ...], ...]


def covering(shape: Shape, length: int) -> Rods | None:
    """The game's solver knows only the five shortest rods, and one length needs none of its tables."""

    @cache
    def rest(free: frozenset[Cell]) -> Rods | None:
        if not free:
            return ()
        row, column = min(free)
        for down, across in (0, 1), (1, 0):
            rod = tuple((row + down * step, column + across * step) for step in range(length))
            if free.issuperset(rod) and (others := rest(free.difference(rod))) is not None:
                return rod, *others
        return None

    return None if shape.area % length else rest(shape.cells)


class CoverGiven(Given):
    shape: Shape | None = option(ShapeField(), None)
    length: int | None = option(ROD, None)

    def check(self) -> None:
        if self.shape and self.length and not covering(self.shape, self.length):
            lengths = [str(length) for length in range(1, LONGEST_ROD + 1) if covering(self.shape, length)]
            raise self.cannot("not-covered", "length", length=self.length, lengths=", ".join(lengths))


def _made(source: Source, lengths: tuple[int, ...]) -> tuple[Shape, int]:
    low, high = source.band(COUNTS)
    count = source.case if source.strict else source.chance.between(2 if source.leeway == Leeway.ANY else low, high)
    rows, columns = source.largest_figure
    possible = [n for n in lengths if source.allows(n * count) and n * count <= FULLEST * rows * columns]
    length = source.pick(possible[-2:] if source.level == "hard" else possible)
    shape = glued(source, [length] * count)
    source.prefer(shape.area < shape.rows * shape.columns)
    # Left to itself, the answer would too often be the figure's width or height.
    source.prefer(count not in (shape.rows, shape.columns) or source.chance.fraction() < _KEPT_IF_A_SIDE)
    return shape, length


def _figure_and_length(source: Source, given: CoverGiven) -> tuple[Shape, int]:
    lengths = (given.length,) if given.length else LENGTHS[source.level if source.strict else "hard"]
    if given.shape and not given.length and source.leeway == Leeway.ANY:
        # White rods cover any figure, but leave nothing to think about.
        lengths = tuple(n for n in range(2, LONGEST_ROD + 1) if covering(given.shape, n)) or (1,)
    if given.shape:
        return given.shape, source.pick(lengths)
    if not source.conditions.figures:
        return _made(source, lengths)
    low, high = source.band(COUNTS)
    length = source.pick(lengths)
    return source.figure((low * length, high * length)), length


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
    def draw_case(cls, source: Source) -> int:
        """The answer comes first, or those that are easy to make a figure for would be the most common."""
        return source.chance.between(*source.band(COUNTS))

    @classmethod
    def deal(cls, source: Source, given: CoverGiven) -> Self:
        shape, length = _figure_and_length(source, given)
        rods = source.found(covering(shape, length))
        return cls(Packing(shape, Roll.of(map(len, rods)), (rods,)), length)

    @property
    def answer(self) -> int:
        return self.packing.shape.area // self.length

    def facts(self) -> dict[str, object]:
        return {"shape": self.packing.shape.text, "length": self.length, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.packing.shape.family, self.length

    def size(self) -> int:
        return self.packing.shape.area

    def rods_to_lay(self) -> RodsToLay:
        return RodsToLay(self.packing.shape, [self.length], is_pile=True)

    def question(self, desk: Desk) -> Question:
        sample = marked_rod(desk, self.length, desk.true_cell)
        space = desk.row([sample, desk.box(answer=self.answer)], 2 if desk.small else 4)
        prompt = desk.say("cover.prompt", color=desk.pen.rod_name(self.length))
        return Question(prompt, desk.to_fill(self.packing, desk.true_cell), space)

    def solution(self, desk: Desk) -> Solution:
        product = unbroken(desk, repeated(desk, self.answer, self.length))
        terms = [self.length] * self.answer if desk.young else [product]
        answer = desk.say("rods", n=self.answer)
        return Solution(answer, added(terms, self.packing.shape.area), desk.packing(self.packing))


TASK = Cover
