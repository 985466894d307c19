"""The exact search: which counts of long rods fit into one layer of a figure, and how.

The first free cell in reading order either starts a rod or stays empty. All counts are searched together, and a
branch is entered only for the counts that are still open and that pass every bound. So a count is ruled in by a
packing that was found, and ruled out by a bound or by exhaustion; nothing is estimated.
"""

from collections import Counter
from itertools import cycle
from typing import NamedTuple

from generator import limits
from generator.games.packing.counts import LONG, Counts, CountSpace, bits_of
from generator.geometry.polyomino import Cell, Shape

Rod = tuple[Cell, ...]
"""The cells under one rod, in reading order."""


class View(NamedTuple):
    """A reading order. A search that drags from one corner is often quick from another."""

    upward: bool = False
    leftward: bool = False
    sideways: bool = False


_VIEWS = View(), View(True, True), View(False, True, True), View(True, False, True)
_FIRST_ALLOWANCE = 400
# What a rod of each length uses up: cells; dark cells of a chequerboard; cells on a line of 3, 4 and 5; pins.
_WEIGHTS = LONG, (1, 1, 2, 2), (0, 3, 4, 5), (0, 0, 4, 5), (0, 0, 0, 5), (0, 1, 1, 1), (0, 0, 1, 1), (0, 0, 0, 1)


Move = tuple[int, int, int]
"""A rod's cells, the counts that have such a rod, and the stride that takes one away from a count."""


class Scan:
    """The search in one reading order. Free cells are the bits of an integer, with a gap bit after each row."""

    def __init__(self, shape: Shape, space: CountSpace, view: View = _VIEWS[0]) -> None:
        swap = view.sideways != (shape.columns > shape.rows)  # short rows leave fewer different remainders
        self.space = space
        self.width = (shape.rows if swap else shape.columns) + 1
        self.cells: dict[int, Cell] = {}
        self.dark = 0
        for cell in shape.cells:
            row = shape.rows - 1 - cell[0] if view.upward else cell[0]
            column = shape.columns - 1 - cell[1] if view.leftward else cell[1]
            bit = column * self.width + row if swap else row * self.width + column
            self.cells[bit] = cell
            if (row + column) % 2:
                self.dark |= 1 << bit
        self.all_free = sum(1 << bit for bit in self.cells)
        self.moves = self._moves()
        self.bounds = [space.weighing(weights) for weights in _WEIGHTS]
        # Most figures are settled in the first view, sooner than their pins could be found.
        self.pins = [self._pins(length) for length in LONG[1:]] if view != _VIEWS[0] else None
        self.known: dict[int, tuple[int, int]] = {0: (1, 0)}
        """Free cells → the counts found to fit there, and the counts still open."""
        self.allowance = 0

    def _moves(self) -> dict[int, list[Move]]:
        """For each cell, the rods that can start there, longest first."""
        at_origin = [
            (sum(1 << step * n for n in range(LONG[rod])), self.space.using[rod], self.space.strides[rod])
            for rod in reversed(range(len(LONG)))
            for step in (1, self.width)
        ]
        outside = ~self.all_free
        return {
            1 << bit: [
                (cells << bit, using, stride) for cells, using, stride in at_origin if not cells << bit & outside
            ]
            for bit in sorted(self.cells)
        }

    def _pins(self, length: int) -> int:
        """A few cells such that any rod this long, or longer, covers one of them."""
        placed = (rod for moves in self.moves.values() for rod, _, _ in moves)
        rods = [sorted(bits_of(rod)) for rod in placed if rod.bit_count() == length]
        pins = 0
        while rods:
            [(pin, _)] = Counter(bit for rod in rods for bit in rod).most_common(1)
            pins |= 1 << pin
            rods = [rod for rod in rods if pin not in rod]
        return pins

    def _possible(self, free: int) -> int:
        """The counts that no bound rules out."""
        row = self.width
        cells, chequer, line3, line4, line5, pin3, pin4, pin5 = self.bounds
        size = free.bit_count()
        dark = (free & self.dark).bit_count()
        possible = cells[size] & chequer[dark if 2 * dark < size else size - dark]

        # `across` and `down` are the cells at which a free line starts; `on3` is those that lie on one.
        across = free & free >> 1 & free >> 2
        down = free & free >> row & free >> 2 * row
        on3 = across | across << 1 | across << 2 | down | down << row | down << 2 * row
        # A line of four starts where two lines of three overlap, and so on. Often there is none.
        across &= across >> 1
        down &= down >> row
        on4 = on5 = 0
        if across or down:
            pairs_across = across | across << 1
            pairs_down = down | down << row
            on4 = pairs_across | pairs_across << 2 | pairs_down | pairs_down << 2 * row
            if across := across & across >> 1:
                on5 = across | across << 1 | across << 2 | across << 3 | across << 4
            if down := down & down >> row:
                on5 |= down | down << row | down << 2 * row | down << 3 * row | down << 4 * row
        possible &= line3[on3.bit_count()] & line4[on4.bit_count()] & line5[on5.bit_count()]
        if pins := self.pins:
            possible &= pin3[(on3 & pins[0]).bit_count()] & pin4[(on4 & pins[1]).bit_count()]
            possible &= pin5[(on5 & pins[2]).bit_count()]
        return possible

    def _useful(self, free: int) -> int:
        """A cell with no free neighbour takes no long rod."""
        return free & (free << 1 | free >> 1 | free << self.width | free >> self.width)

    def run(self, wanted: int, allowance: int) -> int:
        """Counts that fit. If some allowance is left afterwards, these include every wanted count that does."""
        self.allowance = allowance
        return self._settle(self.all_free, wanted)

    def _settle(self, free: int, wanted: int) -> int:
        free &= free << 1 | free >> 1 | free << self.width | free >> self.width  # `_useful`, without the call
        # The empty count, which is bit 0, fits anywhere.
        found, unsettled = self.known.get(free) or (1, self._possible(free) ^ 1)
        wanted &= unsettled
        if wanted and self.allowance:
            self.allowance -= 1
            first = free & -free  # the lowest bit
            for rod, using, stride in self.moves[first]:
                if free & rod == rod and (with_rod := wanted & using):
                    rest = self._settle(free ^ rod, with_rod >> stride)
                    found |= rest | rest << stride & using  # what fits the rest, without this rod and with it
                    wanted ^= wanted & found
                    if not wanted:
                        break
            else:
                found |= self._settle(free ^ first, wanted)
            # A search that was cut short has ruled nothing out.
            unsettled ^= unsettled & (found | wanted if self.allowance else found)
        self.known[free] = found, unsettled
        return found

    def _found(self, free: int, index: int) -> bool:
        return bool(self.known.get(self._useful(free), (1, 0))[0] >> index & 1)

    def witness(self, counts: Counts) -> list[Rod] | None:
        """The packing that this scan found for these counts, if it found one."""
        free = self.all_free
        index = self.space.index(counts)
        if not self._found(free, index):
            return None
        rods = []
        while index:
            free = self._useful(free)
            first = free & -free
            open_moves = [move for move in self.moves[first] if free & move[0] == move[0]]
            for rod, using, stride in open_moves:
                if using >> index & 1 and self._found(free ^ rod, index - stride):
                    rods.append(tuple(sorted(self.cells[bit] for bit in bits_of(rod))))
                    free ^= rod
                    index -= stride
                    break
            else:
                gaps = first, *(rod for rod, _, _ in open_moves)
                free ^= next(gap for gap in gaps if self._found(free ^ gap, index))
        return rods


def search(shape: Shape, space: CountSpace) -> tuple[int, list[Scan]]:
    """Every count that fits in one layer, and the scans, which between them know a packing for each."""
    scans: dict[View, Scan] = {}
    found = 1
    allowance = _FIRST_ALLOWANCE
    steps_left = limits.SOLVER_STEPS.most // (1 + space.size // 1000)  # a step costs more when the sets are large
    for view in cycle(_VIEWS):
        if steps_left <= 0:
            raise limits.SOLVER_STEPS.error()
        if view not in scans:
            scans[view] = Scan(shape, space, view)
        found |= scans[view].run(space.everything & ~found, min(allowance, steps_left))
        if scans[view].allowance:
            break
        steps_left -= allowance
        allowance += allowance // 4
    return found, list(scans.values())
