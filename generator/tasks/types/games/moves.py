"""Three moves in grid capture, of which one is allowed, made so that their looks do not tell which.

The blocks come first, and are kept only if each of them could be the allowed one, given other squares of the player's.
The answer is then drawn by lot.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from generator.chance import Chance
from generator.games.capture.field import Playfield
from generator.geometry.polyomino import Cell, neighbours, pieces
from generator.tasks.source import Miss, Source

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
"""Of tasks whose blocks differ in size. With it, the four rules each help about as little."""
_FAULT_PAIRS = [(IN_PIECES, LOOSE)] * 2 + [(IN_PIECES, TAKEN), (LOOSE, TAKEN)]
"""Covering is the rarest fault, or the block nearest to the player's squares would too often be wrong."""
_UPPER_ROWS = (1, 2, 3)
_PAIRS_TRIED = 4
_AREA_WIDTHS = (2, 3)
_AREA_HEIGHTS = (1, 2, 3, 4)
_LEAST_AREA = 4
_FIELD = Playfield(COLUMNS, ROWS)
_HOME_ROW = _FIELD.homes[0]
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
    touched: int
    beside: int
    """The squares that share a side with it."""

    def fault(self, block: int) -> str:
        if block & self.taken:
            return TAKEN
        return NO_FAULT if block & (self.touched | _HOME_ROW) else LOOSE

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


def faces_for(source: Source, chance: Chance, throw: int) -> tuple[int, ...]:
    """Two faces with this sum. A teacher's own sum may be one that the dice cannot give."""
    pairs = [faces for faces in product(*source.conditions.setup.dice) if sum(faces) == throw]
    return chance.pick(pairs) if pairs else (throw // 2, throw - throw // 2)


def any_own(source: Source) -> Cells:
    return source.pick(_areas(corners=True)).cells


def any_block(source: Source, size: int) -> Cells:
    """Whole or in pieces, and anywhere in the lower part of the field."""
    block = _standing_on(source, source.pick((0, *_UPPER_ROWS)), size)
    return (source.chance.below(BLOCKS) == 0 and _broken(source, block)) or block


def look_alike_moves(source: Source, sizes: Sequence[int], faults: Sequence[str], corners: bool) -> Moves:
    """With `corners`, it is enough for a block to touch the player's squares at a corner."""
    chance = source.chance
    rows = _lowest_rows(chance, sizes, faults)
    places = list(zip(rows, sizes, strict=True))
    if IN_PIECES in faults:
        whole, broken = zip(*(_whole_and_broken(source, row, size) for row, size in places), strict=True)
    else:
        whole = broken = tuple(_standing_on(source, row, size) for row, size in places)
    areas = _areas(corners)
    choices = [_moves(chance, areas, whole, broken, right, faults) for right in range(BLOCKS)]
    return chance.pick(choices)


def _lowest_rows(chance: Chance, sizes: Sequence[int], faults: Sequence[str]) -> list[int]:
    """Each block has its own, and one stands on the home row."""
    rows = chance.shuffled(_UPPER_ROWS)[: BLOCKS - 1]
    odd = [index for index, size in enumerate(sizes) if sizes.count(size) == 1]
    # Either of two blocks of one size may have to be loose, and nothing on the home row is.
    at_home = odd[0] if odd and faults[0] == LOOSE else chance.below(BLOCKS)
    rows.insert(at_home, 0)
    return rows


def _standing_on(source: Source, row: int, size: int) -> Cells:
    height = 2 + size // 4
    within = set(product(range(row, min(ROWS, row + height)), range(COLUMNS)))
    return frozenset(grown(source, (row, source.chance.below(COLUMNS)), size, within))


def _frame(cells: Cells) -> tuple[range, range]:
    """The rows and the columns that they span."""
    rows = [row for row, _ in cells]
    columns = [column for _, column in cells]
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def _whole_and_broken(source: Source, row: int, size: int) -> tuple[Cells, Cells]:
    """A block and its like in pieces, as alike as a few tries make them."""
    pairs = {}
    for _ in range(_PAIRS_TRIED):
        whole = _standing_on(source, row, size)
        if broken := _broken(source, whole):
            unlikeness = _unlikeness(_measures(_FIELD.mask(whole)), _FIELD.mask(broken))
            pairs[unlikeness] = whole, broken
            if not any(unlikeness):
                break
    source.require(pairs)
    return pairs[min(pairs)]


def _broken(source: Source, block: Cells) -> Cells | None:
    """With one square moved, so that it is in two pieces. It spans what it did, and measures much the same."""
    frame = _frame(block)
    bit_of = {cell: _FIELD.mask([cell]) for cell in product(*frame)}
    bits = _FIELD.mask(block)
    measures = _measures(bits)
    swaps = source.chance.shuffled(product(sorted(block), sorted(bit_of.keys() - block)))
    swaps.sort(key=lambda swap: _unlikeness(measures, bits ^ bit_of[swap[0]] ^ bit_of[swap[1]]))
    moved = (block - {old} | {new} for old, new in swaps)
    parted = (cells for cells in moved if _frame(cells) == frame and len(pieces(cells)) == 2)
    return next(parted, None)


def _unlikeness(measures: tuple[int, int], bits: int) -> tuple[int, int]:
    perimeter, dead_ends = _measures(bits)
    return abs(perimeter - measures[0]), abs(dead_ends - measures[1])


def _measures(bits: int) -> tuple[int, int]:
    """The perimeter, and how many squares are dead ends. The field's bits are many times quicker than a `Shape`."""
    joints = 0
    once = 0  # the squares that have a neighbour
    twice = 0  # those that have several
    for moved in bits << 1, bits >> 1, bits << _FIELD.width, bits >> _FIELD.width:
        joined = bits & moved
        joints += joined.bit_count()
        twice |= once & joined
        once |= joined
    return 4 * bits.bit_count() - joints, (once & ~twice).bit_count()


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
        areas.append(_Area(cells, taken, touched, _FIELD.beside(taken)))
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
    allowed = _FIELD.mask(whole[right])
    if allowed & _HOME_ROW:  # it keeps its distance, or the farthest block would hardly ever be right
        areas = [area for area in areas if not allowed & area.touched]
    for order in chance.shuffled(permutations(rivals)):
        given = {right: NO_FAULT} | dict(zip(order, faults, strict=False))
        wanted = tuple(given.get(index, WRONG_SIZE) for index in range(BLOCKS))
        blocks = tuple(broken[index] if wanted[index] == IN_PIECES else whole[index] for index in range(BLOCKS))
        masks = [_FIELD.mask(block) for block in blocks]
        placed = [fault if fault in (LOOSE, TAKEN) else NO_FAULT for fault in wanted]
        suited = areas
        for mask, fault in zip(masks, placed, strict=True):
            suited = [area for area in suited if area.fault(mask) == fault and area.stays_in_sight(mask)]
        if IN_PIECES in wanted:
            # The allowed block is the nearest or the farthest if it can be, or it would too often be the middle one.
            parted = masks[wanted.index(IN_PIECES)]
            near, far = (parted, allowed) if TAKEN in wanted else (allowed, parted)
            suited = [area for area in suited if not far & area.beside] or suited
            suited = [area for area in suited if near & area.beside] or suited
        if suited:
            return Moves(chance.pick(suited).cells, blocks, wanted)
    raise Miss
