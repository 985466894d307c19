"""Three moves in grid capture, of which one is allowed, made so that their looks do not tell which.

The blocks come first, and are kept only if each of them could be the allowed one, given other squares of the player's.
The answer is then drawn by lot.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from generator.chance import Chance
from generator.games.capture.field import Field
from generator.geometry.polyomino import Cell, Shape, neighbours, pieces
from generator.materials.worksheet.source import Miss, Source

Cells = frozenset[Cell]

BLOCKS = 3
ROWS = 7
COLUMNS = 7
NO_FAULT = ""
WRONG_SIZE = "wrong-size"
IN_PIECES = "block-in-pieces"
LOOSE = "loose-block"
TAKEN = "cell-taken"

_UNEVEN_SHARE = 0.27
"""Of tasks whose blocks differ in size. With it, each of the four rules helps as little as the others."""
_FAULT_PAIRS = [(IN_PIECES, LOOSE)] * 3 + [(IN_PIECES, TAKEN), (LOOSE, TAKEN)] * 2
"""Covering is the rarest fault, or the block nearest to the player's squares would too often be wrong."""
_LOWEST_ROWS = range(4)
_AREAS_TRIED = 120
_AREA_WIDTHS = (2, 3)
_AREA_HEIGHTS = (1, 2, 3, 4)
_LEAST_AREA = 4
_FIELD = Field(COLUMNS, ROWS)
_MOST_COVERED = 2  # of the player's squares, by a block


class Recipe(NamedTuple):
    uneven: bool
    """One block has another size than the other two. It is the allowed one as often as they are."""
    faults: tuple[str, ...]
    """For the blocks that are neither allowed nor of the wrong size."""


class Moves(NamedTuple):
    own: Cells
    blocks: tuple[Cells, ...]
    faults: tuple[str, ...]


class _Area(NamedTuple):
    """The player's own squares, as the field's bits too."""

    cells: Cells
    taken: int
    anchors: int

    def fault(self, block: int) -> str:
        if block & self.taken:
            return TAKEN
        return NO_FAULT if block & self.anchors else LOOSE

    def stays_in_sight(self, block: int) -> bool:
        return (block & self.taken).bit_count() <= _MOST_COVERED


def recipe(chance: Chance) -> Recipe:
    faults = chance.shuffled(chance.pick(_FAULT_PAIRS))
    return Recipe(chance.fraction() < _UNEVEN_SHARE, tuple(faults))


def grown(source: Source, start: Cell, size: int, within: Collection[Cell]) -> set[Cell]:
    cells = {start}
    while len(cells) < size:
        edge = {other for cell in cells for other in neighbours(cell)} - cells
        cells.add(source.pick(sorted(edge.intersection(within))))
    return cells


def look_alike_moves(source: Source, sizes: Sequence[int], faults: Sequence[str], corners: bool) -> Moves:
    """With `corners`, it is enough for a block to touch the player's squares at a corner."""
    chance = source.chance
    rows = chance.shuffled(_LOWEST_ROWS)
    whole = [_standing_on(source, row, size) for row, size in zip(rows, sizes, strict=False)]
    broken = [_broken(source, block) for block in whole] if IN_PIECES in faults else whole
    areas = [chance.pick(_areas(corners)) for _ in range(_AREAS_TRIED)]
    choices = [_moves(chance, areas, whole, broken, right, faults) for right in range(BLOCKS)]
    return chance.pick(choices)


def _standing_on(source: Source, row: int, size: int) -> Cells:
    height = 2 + size // 4
    within = set(product(range(row, min(ROWS, row + height)), range(COLUMNS)))
    return frozenset(grown(source, (row, source.chance.below(COLUMNS)), size, within))


def _frame(cells: Cells) -> tuple[range, range]:
    """The rows and the columns that they span."""
    rows = [row for row, _ in cells]
    columns = [column for _, column in cells]
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def _broken(source: Source, block: Cells) -> Cells:
    """With one square moved, so that it is in two pieces. It spans what it did, with much the same perimeter."""
    frame = _frame(block)
    free = sorted(set(product(*frame)) - block)
    moved = [block - {old} | {new} for old, new in product(sorted(block), free)]
    parted = [cells for cells in moved if _frame(cells) == frame and len(pieces(cells)) == 2]
    source.require(parted)
    perimeter = Shape(block).perimeter
    return min(source.chance.shuffled(parted), key=lambda cells: abs(Shape(cells).perimeter - perimeter))


@cache
def _areas(corners: bool) -> list[_Area]:
    """Every way for a few columns side by side to stand on the home row."""
    skylines = [heights for width in _AREA_WIDTHS for heights in product(_AREA_HEIGHTS, repeat=width)]
    areas = []
    for heights, left in product(skylines, range(COLUMNS)):
        if left + len(heights) > COLUMNS or sum(heights) < _LEAST_AREA:
            continue
        cells = frozenset((row, column) for column, height in enumerate(heights, left) for row in range(height))
        taken = _FIELD.mask(cells)
        touched = _FIELD.around(taken) if corners else _FIELD.beside(taken)
        areas.append(_Area(cells, taken, touched | _FIELD.homes[0]))
    return areas


def _moves(
    chance: Chance,
    areas: Sequence[_Area],
    whole: Sequence[Cells],
    broken: Sequence[Cells],
    right: int,
    faults: Sequence[str],
) -> Moves:
    """The block at `right` is allowed, and each of the others has one fault and no more."""
    rivals = [index for index in range(BLOCKS) if index != right and len(whole[index]) == len(whole[right])]
    for order in chance.shuffled(permutations(rivals)):
        given = {right: NO_FAULT} | dict(zip(order, faults, strict=False))
        wanted = tuple(given.get(index, WRONG_SIZE) for index in range(BLOCKS))
        blocks = tuple(broken[index] if wanted[index] == IN_PIECES else whole[index] for index in range(BLOCKS))
        masks = [_FIELD.mask(block) for block in blocks]
        placed = [fault if fault in (LOOSE, TAKEN) else NO_FAULT for fault in wanted]
        for area in areas:
            if [area.fault(mask) for mask in masks] == placed and all(map(area.stays_in_sight, masks)):
                return Moves(area.cells, blocks, wanted)
    raise Miss
