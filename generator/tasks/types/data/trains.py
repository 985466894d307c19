"""Count the different rows of given colours that have a given length. Order counts."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import ceil, factorial, prod
from typing import Self

from generator.layout.blocks import Block, beside, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.grids import squares
from generator.layout.rods import rod
from generator.tasks.desk import Desk, added
from generator.tasks.given import Given
from generator.tasks.grades import LONGEST_ROD
from generator.tasks.rod_rows import cell_for_row, named
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

ANSWERS = {1: (2, 8), 2: (3, 8), 3: (3, 9), 4: (4, 16), 5: (5, 22), 6: (6, 30)}
LONGEST_ROW = {1: 8, 2: 8, 3: 10, 4: 12, 5: 14, 6: 15}
_MOST_SETS = 5  # so that a pupil can list them, and the key can show them
_TRUE_SIZE_ROWS = 4
_LAST_TO_DRAW_ALL = 3  # older pupils count the orders of each set of rods


def _sets_of_rods(whole: int, lengths: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """The ways to make up the length if order does not count, each with its longest rod first."""
    if whole == 0:
        yield ()
    for index in reversed(range(len(lengths))):
        if lengths[index] <= whole:
            yield from ((lengths[index], *rest) for rest in _sets_of_rods(whole - lengths[index], lengths[: index + 1]))


def _orders(rods: tuple[int, ...]) -> int:
    return factorial(len(rods)) // prod(factorial(rods.count(length)) for length in set(rods))


def _arrangements(rods: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if not rods:
        yield ()
    for first in dict.fromkeys(rods):
        index = rods.index(first)
        yield from ((first, *rest) for rest in _arrangements(rods[:index] + rods[index + 1 :]))


def _loose_row(desk: Desk, rods: tuple[int, ...]) -> Block:
    """The rods are set apart, since those of one colour often lie end to end."""
    cell = cell_for_row(desk._replace(cell=desk.cell * 0.7), sum(rods))
    return beside([rod(desk.pen, length, cell, cell * 0.1, units=True) for length in rods], 0)


@cache
def _by_answer(longest: int) -> dict[int, list[tuple[int, tuple[int, ...]]]]:
    """Every length of row with every two or three colours, by the number of rows that they give."""
    found: dict[int, list[tuple[int, tuple[int, ...]]]] = {}
    colors = range(1, min(longest, LONGEST_ROD) + 1)
    for lengths in (*combinations(colors, 2), *combinations(colors, 3)):
        rows = [1]  # of each length from 0; a row is a shorter row and one more rod
        for whole in range(1, longest + 1):
            rows.append(sum(rows[whole - length] for length in lengths if length <= whole))
            if whole >= lengths[-1] and all(rows[whole - length] for length in lengths):  # each colour is of use
                found.setdefault(rows[whole], []).append((whole, lengths))
    return found


class TrainsGiven(Given):
    pass


@dataclass(frozen=True)
class Trains(Task):
    whole: int
    lengths: tuple[int, ...]
    room_for: int
    """How many rows the grid must hold. It is the level's largest answer, so that it tells nothing of this one."""

    given = TrainsGiven
    grades = (2, 3, 4, 5)
    usual_grade = 4
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: TrainsGiven) -> Self:
        # The answer is drawn first, or small ones would be far the most common.
        least, most = source.band(ANSWERS)
        answer = source.chance.between(least, most)
        whole, lengths = source.pick(_by_answer(LONGEST_ROW[source.grade]).get(answer, []))
        task = cls(whole, lengths, room_for=most if source.grade <= _LAST_TO_DRAW_ALL else _MOST_SETS)
        source.prefer(len(task.sets) <= _MOST_SETS)
        return task

    @property
    def sets(self) -> list[tuple[int, ...]]:
        return list(_sets_of_rods(self.whole, self.lengths))

    @property
    def answer(self) -> int:
        return sum(map(_orders, self.sets))

    def facts(self) -> dict[str, object]:
        return {"whole": self.whole, "lengths": list(self.lengths), "answer": self.answer}

    def gist(self) -> Hashable:
        return self.whole, self.lengths

    def size(self) -> int:
        return self.whole + self.answer

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    def _grid(self, desk: Desk) -> Block:
        cell = TRUE_CELL if desk.true_size else round(min(5 * desk.zoom, desk.width / self.whole - 0.01), 2)
        columns = max(self.whole, int(desk.width / cell))
        side_by_side = (columns + 1) // (self.whole + 1)  # with a square between them
        usual_rows = _TRUE_SIZE_ROWS if desk.true_size else desk.working_rows
        return squares(desk.pen, columns, max(usual_rows, ceil(self.room_for / side_by_side)), cell)

    def question(self, desk: Desk) -> Question:
        colors = desk.row([named(desk, length, 3.4 * desk.zoom) for length in self.lengths], 2)
        prompt = desk.say("trains.prompt-cm" if desk.metric else "trains.prompt", n=self.whole)
        space = desk.answer_box("", desk.say("trains.unit"))
        return Question(prompt, stacked([colors, self._grid(desk)], 2, 0.5), space, desk.say("trains.note"))

    def solution(self, desk: Desk) -> Solution:
        answer = desk.say("trains.answer", n=self.answer)
        if desk.young:  # they list the rows one by one
            rows = [order for rods in self.sets for order in _arrangements(rods)]
            return Solution(answer, "", stacked([_loose_row(desk, rods) for rods in rows], 0))
        counts = [_orders(rods) for rods in self.sets]
        room = desk._replace(width=desk.width - desk.caption(str(self.answer)).width - 2)
        lines = [
            beside([_loose_row(room, rods), desk.caption(str(count))], 2)
            for rods, count in zip(self.sets, counts, strict=True)
        ]
        return Solution(answer, desk.say("trains.working", sum=added(counts, self.answer)), stacked(lines, 0))


TASK = Trains
