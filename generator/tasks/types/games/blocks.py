"""Draw different blocks of a rolled size."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import Self

from generator.geometry.polyomino import Shape, neighbours
from generator.layout.blocks import beside
from generator.layout.figures import TRUE_CELL, figure, figure_fill
from generator.layout.grids import squares
from generator.tasks.desk import Desk
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

SIZES = {"easy": (4, 5), "medium": (6, 8), "hard": (9, 12)}
WANTED = {"easy": 3, "medium": 4, "hard": 5}
_ANY_SIZE = range(3, 25)
_GROWN = 20
_LEAST_ROWS = 5


def _grown(source: Source, size: int) -> Shape:
    cells = [(0, 0)]
    while len(cells) < size:
        edge = {other for cell in cells for other in neighbours(cell)} - set(cells)
        cells.append(source.chance.pick(sorted(edge)))
    shape = Shape(cells)
    return shape.turned() if shape.rows > shape.columns else shape


class BlocksGiven(Given):
    pass


@dataclass(frozen=True)
class Blocks(Task):
    faces: tuple[int, ...]
    examples: tuple[Shape, ...]

    given = BlocksGiven
    grades = (3, 4)
    usual_grade = 4
    game = "capture"

    @classmethod
    def deal(cls, source: Source, given: BlocksGiven) -> Self:
        faces = source.chance.pick(list(product(*source.conditions.setup.dice)))
        size = sum(faces)
        source.require(size in _ANY_SIZE and source.allows(size))
        source.within(size, SIZES)
        grown = [_grown(source, size) for _ in range(_GROWN)]
        different = {shape.family: shape for shape in grown}
        examples = tuple(different.values())[: WANTED[source.level]]
        source.prefer(len(examples) == WANTED[source.level])
        return cls(faces, examples)

    def facts(self) -> dict[str, object]:
        return {
            "dice": list(self.faces),
            "size": self.size(),
            "count": len(self.examples),
            "answer": [shape.text for shape in self.examples],
        }

    def gist(self) -> Hashable:
        return self.size()

    def size(self) -> int:
        return sum(self.faces)

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    def question(self, desk: Desk) -> Question:
        dice = desk.two_dice(self.faces)
        cell = TRUE_CELL if desk.true_size else 5 * desk.zoom
        columns = max(1, int((desk.width - dice.width - 4) / cell))
        # Twice the blocks' cells leaves room between them.
        rows = max(_LEAST_ROWS, ceil(2 * len(self.examples) * self.size() / columns))
        picture = beside([dice, squares(desk.pen, columns, rows, cell)], 4)
        return Question(desk.say("blocks.prompt", n=len(self.examples)), picture)

    def solution(self, desk: Desk) -> Solution:
        cell = min(desk.cell * 0.7, desk.width / max(shape.columns for shape in self.examples))
        pictures = [figure(desk.pen, shape, cell, figure_fill(desk.pen, 1)) for shape in self.examples]
        first, second = self.faces
        working = desk.say("blocks.working", first=first, second=second, n=self.size())
        return Solution(desk.say("blocks.answer", n=self.size()), working, desk.row(pictures, 1.8))


TASK = Blocks
