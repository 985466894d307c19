"""Draw different blocks of a rolled size. At `hard`, no two of them may have the same perimeter."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from math import ceil, inf
from typing import Self

from generator.chance import Chance
from generator.config.fields import Integer
from generator.config.options import option
from generator.document import Item
from generator.games.capture.rules import MOST_ON_A_FACE
from generator.geometry.polyomino import Shape, neighbours
from generator.layout.blocks import Block, beside, block, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.grids import squares
from generator.layout.shelves import wrapped
from generator.tasks.desk import Desk
from generator.tasks.drawn import drawn_figure
from generator.tasks.fields import Several
from generator.tasks.given import Given
from generator.tasks.made_figures import figures_with, perimeters
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.games.moves import faces_for

SIZES = {"easy": (3, 7), "medium": (5, 12), "hard": (6, 12)}
COUNTS = {"easy": (2, 4), "medium": (3, 5), "hard": (3, 5)}
LARGEST = 24
_MOST_BLOCKS = 8
_ALL_THERE_ARE = {1: 1, 2: 1, 3: 2, 4: 5}
"""Each larger size has more than `_MOST_BLOCKS`."""
_LEAST_ROWS = 5
_CELL = 5
_MOST_TRUE_ROWS = 8  # a higher grid has smaller squares, so that it fits a card and half a page


def _grown(chance: Chance, size: int) -> Shape:
    cells = [(0, 0)]
    while len(cells) < size:
        edge = {other for cell in cells for other in neighbours(cell)} - set(cells)
        cells.append(chance.pick(sorted(edge)))
    shape = Shape(cells)
    return shape.turned() if shape.rows > shape.columns else shape


def _different(size: int) -> Iterator[Shape]:
    """One of each perimeter, and then others. It never ends, so ask for no more than there are."""
    firsts = [next(figures_with(size, perimeter)) for perimeter in perimeters(size)]
    yield from firsts
    met = {shape.family for shape in firsts}
    for number in count():
        shape = _grown(Chance(size, number), size)
        if shape.family not in met:
            met.add(shape.family)
            yield shape


@cache
def _examples(size: int, wanted: int) -> tuple[Shape, ...]:
    return tuple(islice(_different(size), wanted))


class BlocksGiven(Given):
    steering = ("size",)

    dice: tuple[int, ...] | None = option(Several(Integer(0, MOST_ON_A_FACE), 2, 2), None)
    size: int | None = option(Integer(1, LARGEST), None)
    count: int | None = option(Integer(1, _MOST_BLOCKS), None)

    def check(self) -> None:
        size = sum(self.dice) if self.dice else self.size
        if size is None:
            return
        if self.size not in (None, size):
            raise self.cannot("size-differs", "size", size=self.size, sum=size)
        if not 0 < size <= LARGEST:
            raise self.cannot("no-such-size", "dice", sum=size, most=LARGEST)
        if (self.count or 0) > _ALL_THERE_ARE.get(size, inf):
            raise self.cannot("too-few-shapes", "count", size=size, most=_ALL_THERE_ARE[size])


@dataclass(frozen=True)
class Blocks(Task):
    faces: tuple[int, ...]
    examples: tuple[Shape, ...]
    by_perimeter: bool

    given = BlocksGiven
    grades = (3, 4)
    usual_grade = 4
    game = "capture"

    @classmethod
    def deal(cls, source: Source, given: BlocksGiven) -> Self:
        if given.dice:
            faces = given.dice
        else:
            # The size is drawn first, or those round 7 would be far the most common.
            sizes = [each for each in source.conditions.setup.throws if 0 < each <= LARGEST and source.allows(each)]
            faces = faces_for(source, source.chance, given.size or source.pick(sizes))
        size = sum(faces)
        if not (given.dice or given.size):
            source.within(size, SIZES)
        wanted = given.count or source.chance.between(*(COUNTS[source.level] if source.strict else (1, 5)))
        most = _ALL_THERE_ARE.get(size, _MOST_BLOCKS)
        source.require(wanted <= most and (wanted > 1 or given.count or most == 1))
        by_perimeter = source.level == "hard" and not source.young and 1 < wanted <= len(perimeters(size))
        source.prefer(by_perimeter or source.level != "hard" or source.young)
        return cls(faces, _examples(size, wanted), by_perimeter)

    def facts(self) -> dict[str, object]:
        return {
            "dice": list(self.faces),
            "size": self.size(),
            "count": len(self.examples),
            "answer": [shape.text for shape in self.examples],
        }

    def gist(self) -> Hashable:
        return self.size(), len(self.examples)

    def method(self) -> Hashable:
        return self.by_perimeter

    def size(self) -> int:
        return sum(self.faces)

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    def _drawn(self, desk: Desk, cell: float) -> Sequence[Block]:
        return [drawn_figure(desk.pen, shape, cell) for shape in self.examples]

    def _shown(self, desk: Desk, cell: float) -> Sequence[Block]:
        """Each above its perimeter, if those must differ."""
        if not self.by_perimeter:
            return self._drawn(desk, cell)
        pairs = zip(self._drawn(desk, cell), self.examples, strict=True)
        return [stacked([picture, desk.caption(str(shape.perimeter))], 0, 0.5) for picture, shape in pairs]

    def _grid(self, desk: Desk, room: float, cell: float) -> Block:
        """It holds our own examples with a square between them, and at least twice their squares."""
        columns = max(int(room / cell), *(shape.columns for shape in self.examples))
        drawn = wrapped(self._drawn(desk, cell), columns * cell, cell, align=0)
        rows = max(_LEAST_ROWS, round(drawn.height / cell), ceil(2 * len(self.examples) * self.size() / columns))
        grid = squares(desk.pen, columns, rows, cell)
        items: list[Item] = [grid.at(0, 0), drawn.at(0, 0)]
        return block(items, grid.width, grid.height) if desk.solved else grid

    def question(self, desk: Desk) -> Question:
        dice = desk.two_dice(self.faces)
        room = desk.width - dice.width - 4
        if desk.small:
            grid = desk._replace(width=room).row(self._shown(desk, desk.cell * 0.7), 2, 1)
        else:
            grid = self._grid(desk, room, TRUE_CELL)
            if not desk.true_size or grid.height > _MOST_TRUE_ROWS * TRUE_CELL or grid.width > room:
                grid = self._grid(desk, room, min(_CELL * desk.zoom, desk.cell))
        wanted = len(self.examples)
        prompt = desk.say("blocks.perimeters" if self.by_perimeter else "blocks.prompt", n=wanted)
        notes = ["blocks.joined", *(["blocks.turned"] if wanted > 1 and not self.by_perimeter else [])]
        return Question(prompt, beside([dice, grid], 4), note=" ".join(map(desk.say, notes)))

    def solution(self, desk: Desk) -> Solution:
        cell = min(desk.cell * 0.7, desk.width / max(shape.columns for shape in self.examples))
        first, second = self.faces
        phrase = "blocks.working-perimeters" if self.by_perimeter else "blocks.working"
        working = desk.say(phrase, first=first, second=second, n=self.size())
        return Solution(desk.say("blocks.answer", n=self.size()), working, desk.row(self._shown(desk, cell), 1.8, 1))

    def short_answer(self, desk: Desk) -> str:
        return desk.product(len(self.examples), desk.say("squares", n=self.size()))


TASK = Blocks
