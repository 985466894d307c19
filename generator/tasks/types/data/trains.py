"""Count the different rows of given colours that have a given length. Order counts."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import ceil, factorial, prod
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.document import Item, Rect
from generator.layout.blocks import Block, beside, block, stacked
from generator.layout.grids import squares
from generator.layout.rods import rod
from generator.tasks.bars import Bars, cell_for_row
from generator.tasks.desk import Desk, per_desk
from generator.tasks.fields import ROD, Several
from generator.tasks.given import Given
from generator.tasks.grades import nearest, part_of
from generator.tasks.rod_rows import marked_rod
from generator.tasks.source import Leeway, Source
from generator.tasks.sums import added
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

ANSWERS = {1: (2, 8), 2: (3, 8), 3: (3, 9), 4: (4, 15), 5: (5, 22), 6: (6, 30)}
LONGEST_ROW = {1: 8, 2: 8, 3: 10, 4: 12, 5: 14, 6: 15}
MOST_DRAWN = 16
"""From this many rows up, pupils draw each set of rods once and count its orders."""
_USUAL_SETS = 5
_MOST_SETS = 12  # so that a pupil can list them, and the key can show them
_LONGEST_GIVEN = 24
_FRAMES_AT_A_TIME = 4
_CELL = 4.6
_SMALL_CELL = 3
_LEAST_CELL = 3.4
_BETWEEN_COLUMNS = 3
_ORDERS_WIDTH = 11
_BEFORE_ORDERS = 1.5
_ROWS_IN_SMALL = 3

Puzzle = tuple[int, tuple[int, ...]]
"""The length of a row, and those of its colours."""


@lru_cache(maxsize=4096)
def _sets_of_rods(whole: int, lengths: frozenset[int]) -> Sequence[tuple[int, ...]]:
    """The ways to make up the length if order does not count, each with its longest rod first."""
    if whole == 0:
        return [()]
    return [
        (longest, *rest)
        for longest in sorted(lengths, reverse=True)
        if longest <= whole
        for rest in _sets_of_rods(whole - longest, frozenset(each for each in lengths if each <= longest))
    ]


def _orders(rods: tuple[int, ...]) -> int:
    return factorial(len(rods)) // prod(factorial(rods.count(length)) for length in set(rods))


def _arrangements(rods: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if not rods:
        yield ()
    for first in dict.fromkeys(rods):
        index = rods.index(first)
        yield from ((first, *rest) for rest in _arrangements(rods[:index] + rods[index + 1 :]))


def _loose_row(desk: Desk, rods: Sequence[int], cell: float) -> Block:
    """The rods are set apart, since those of one colour often lie end to end."""
    return beside([rod(desk.pen, length, cell, cell * 0.1, units=True) for length in rods], 0)


@per_desk
def _named(desk: Desk, length: int, cell: float) -> Block:
    return beside([marked_rod(desk, length, cell), desk.caption(f"{desk.pen.rod_name(length)} {length}")], 1.5)


@cache
def _by_answer(wholes: range, given: tuple[int, ...] | None) -> dict[int, list[Puzzle]]:
    """Each of these lengths with the given colours, or with every two or three, by the number of rows."""
    found: dict[int, list[Puzzle]] = {}
    colors = range(1, LONGEST_ROD + 1)
    for lengths in [given] if given else (*combinations(colors, 2), *combinations(colors, 3)):
        rows = [1]  # of each length from 0; a row is a shorter row and one more rod
        for whole in range(1, wholes.stop):
            rows.append(sum(rows[whole - length] for length in lengths if length <= whole))
            each_is_of_use = whole >= max(lengths) and all(rows[whole - length] for length in lengths)
            if whole in wholes and each_is_of_use:
                found.setdefault(rows[whole], []).append((whole, lengths))
    return found


class TrainsGiven(Given):
    whole: int | None = option(Integer(2, _LONGEST_GIVEN), None)
    lengths: tuple[int, ...] | None = option(Several(ROD, 2, 5), None)

    def check(self) -> None:
        if self.lengths and len(set(self.lengths)) < len(self.lengths):
            raise self.cannot("color-twice", "lengths")
        if not (self.whole and self.lengths):
            return
        sets = len(_sets_of_rods(self.whole, frozenset(self.lengths)))
        if not sets:
            raise self.cannot("no-row", "lengths", whole=self.whole)
        if sets > _MOST_SETS:
            raise self.cannot("too-many-rows", "whole", sets=sets, most=_MOST_SETS)


def _puzzle(source: Source, given: TrainsGiven) -> Puzzle:
    if given.whole and given.lengths:
        return given.whole, given.lengths
    anything_goes = given.values and source.leeway == Leeway.ANY
    longest = _LONGEST_GIVEN if anything_goes else LONGEST_ROW[source.grade]
    by_answer = _by_answer(range(given.whole or 1, (given.whole or longest) + 1), given.lengths)
    # The answer is drawn first, or small ones would be far the most common.
    least, most = source.band(ANSWERS)
    whole, lengths = source.pick(by_answer[source.pick([n for n in by_answer if least <= n <= most or anything_goes])])
    sets = len(_sets_of_rods(whole, frozenset(lengths)))
    source.require(sets <= (_USUAL_SETS if source.strict else _MOST_SETS))
    return whole, lengths


@dataclass(frozen=True)
class Trains(Task):
    whole: int
    lengths: tuple[int, ...]
    room_for: int
    """The level's largest answer. The frames go by it, so that they tell nothing of this one."""

    given = TrainsGiven
    grades = (2, 3, 4, 5)
    usual_grade = 4
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: TrainsGiven) -> Self:
        _, most = part_of(nearest(ANSWERS, source.grade), source.level)
        return cls(*_puzzle(source, given), room_for=most)

    @property
    def sets(self) -> list[tuple[int, ...]]:
        return list(_sets_of_rods(self.whole, frozenset(self.lengths)))

    @cached_property
    def answer(self) -> int:
        return sum(map(_orders, self.sets))

    def facts(self) -> dict[str, object]:
        return {"whole": self.whole, "lengths": list(self.lengths), "answer": self.answer}

    def gist(self) -> Hashable:
        return self.whole, frozenset(self.lengths)

    def size(self) -> int:
        return self.whole + self.answer

    def method(self) -> Hashable:
        return self.draws_all

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    @property
    def draws_all(self) -> bool:
        """Whether the pupil draws every row, and not only each set of rods."""
        return max(self.room_for, self.answer) < MOST_DRAWN

    @property
    def listed(self) -> list[tuple[int, ...]]:
        """What the pupil draws."""
        return [order for rods in self.sets for order in _arrangements(rods)] if self.draws_all else self.sets

    def _frame(self, desk: Desk, cell: float, rods: tuple[int, ...]) -> Block:
        """As long as a row. `rods` are drawn in it if the desk is solved."""
        grid = squares(desk.pen, self.whole, 1, cell)
        items: list[Item] = [_loose_row(desk, rods, cell).at(0, 0) if desk.solved and rods else grid.at(0, 0)]
        frame = block([*items, Rect(0, 0, grid.width, cell, desk.pen.border, role="strip")], grid.width, cell)
        if self.draws_all:
            return frame
        orders = str(_orders(rods)) if desk.solved and rods else ""
        box = desk.pen.blank(_ORDERS_WIDTH * desk.zoom)
        number = desk.pen.word(orders, desk.size, True, desk.pen.theme.accent).padded(box.width, box.height)
        return beside([frame, block([box.at(0, 0), number.at(0, 0)], box.width, box.height)], _BEFORE_ORDERS)

    def _cell(self, desk: Desk) -> float:
        """Where they are not true size, two frames stand side by side if their squares can still be drawn in."""
        for_orders = 0 if self.draws_all else _ORDERS_WIDTH * desk.zoom + _BEFORE_ORDERS
        room = desk.width - for_orders
        if desk.true_size:
            return Bars.fitting(desk._replace(width=room), self.whole).cell
        usual = (_SMALL_CELL if desk.small else _CELL) * desk.zoom
        in_pairs = ((desk.width - _BETWEEN_COLUMNS) / 2 - for_orders) / self.whole
        return round(min(usual, in_pairs if in_pairs >= _LEAST_CELL else room / self.whole) - 0.01, 2)

    def _frames(self, desk: Desk) -> list[Block]:
        """Row by row. There is always one to spare, or a pupil would stop when they were full."""
        cell = self._cell(desk)
        listed = self.listed
        count = self.room_for + 1 if self.draws_all else _USUAL_SETS + 1
        if len(listed) >= count:
            count = (len(listed) // _FRAMES_AT_A_TIME + 1) * _FRAMES_AT_A_TIME
        frames = [self._frame(desk, cell, rods) for rods in listed]
        empty = self._frame(desk, cell, ())
        across = max(1, int((desk.width + _BETWEEN_COLUMNS) / (empty.width + _BETWEEN_COLUMNS)))
        if desk.small:
            starts = range(0, len(frames), _ROWS_IN_SMALL)
            return [desk.row([stacked(frames[n : n + _ROWS_IN_SMALL], 0.8) for n in starts], 2, 0)]
        frames += [empty] * (ceil(count / across) * across - len(frames))
        return [beside(frames[n : n + across], _BETWEEN_COLUMNS) for n in range(0, len(frames), across)]

    def question(self, desk: Desk) -> Question:
        prompt = desk.say("trains.prompt", n=self.whole)
        space = desk.answer_box("", desk.say("trains.unit"), answer=self.answer)
        rows = self._frames(desk)
        if desk.small:
            colors = stacked([rod(desk.pen, n, _SMALL_CELL * desk.zoom, units=True) for n in self.lengths], 0.8)
            return Question(prompt, desk.row([colors, *rows], 3), space)
        colors = desk.row([_named(desk, length, 3.4 * desk.zoom) for length in self.lengths], 2)
        how = desk.say("trains.draw-rows" if self.draws_all else "trains.draw-sets")
        note = f"{desk.say('trains.note')} {how}"
        if desk.true_size:  # so many that a small page may have to part them
            return Question(prompt, colors, space, note, more_pictures=tuple(rows))
        return Question(prompt, stacked([colors, stacked(rows, 1.2)], 2, 0.5), space, note)

    def solution(self, desk: Desk) -> Solution:
        answer = desk.say("trains.answer", n=self.answer)
        room = desk._replace(width=desk.width - desk.caption(str(self.answer)).width - 2, cell=desk.cell * 0.7)
        cell = cell_for_row(room, self.whole)
        if desk.young and self.draws_all:  # they have not met counting the orders
            return Solution(answer, "", stacked([_loose_row(desk, rods, cell) for rods in self.listed], 0))
        counts = [_orders(rods) for rods in self.sets]
        lines = [
            beside([_loose_row(desk, rods, cell), desk.caption(str(count))], 2)
            for rods, count in zip(self.sets, counts, strict=True)
        ]
        return Solution(answer, desk.say("trains.working", sum=added(counts, self.answer)), stacked(lines, 0))


TASK = Trains
