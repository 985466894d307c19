"""Makes shapes that look designed: a rectangle with its corners rounded off, or with matching notches."""

from collections.abc import Iterable
from math import isqrt

from generator.chance import Chance
from generator.geometry.polyomino import Cell, Shape

COMPACT = 0.72
"""A shape with no symmetry covers at least this share of its bounding box."""

_SYMMETRIES = ("mirror", "mirror", "mirror", "mirror", "cross", "turn", "none", "none")
_SYMMETRIC_BOX = 1.35  # times the area
_ROUGH_BOX = 0.35  # more, at the greatest roughness
_TRIES_PER_CELL = 3
_SPIKES_IF_SYMMETRIC = 4


def carve(chance: Chance, area: int, most: tuple[int, int], roughness: float, holes: bool = False) -> Shape | None:
    """A shape of this area within `most` rows and columns, or None if this try came to nothing.

    `roughness`, from 0 to 1, is the chance of a notch where a corner could be cut.
    """
    symmetry = chance.pick(_SYMMETRIES)
    boxes = _boxes(area, most, roughness, symmetry)
    if not boxes:
        return None
    slab = _Slab(*chance.pick(boxes))
    cells = slab.whole
    for _ in range(_TRIES_PER_CELL * slab.whole.bit_count()):
        if cells.bit_count() == area:
            break
        notch = symmetry != "none" and chance.fraction() < roughness
        if open_cells := slab.listed(slab.notches(cells, holes) if notch else slab.corners(cells)):
            rest = cells & ~slab.with_partners(chance.pick(open_cells), symmetry)
            if rest.bit_count() >= area and not slab.pinched(rest) and slab.joined(rest):
                cells = rest
    if cells.bit_count() != area:
        return None
    shape = Shape(slab.listed(cells))
    if not holes and slab.has_holes(cells):
        return None
    spikes = slab.spikes(cells).bit_count()
    return shape if spikes <= 1 or (spikes <= _SPIKES_IF_SYMMETRIC and shape.symmetric) else None


def by_family(tries: Iterable[Shape | None], enough: int) -> dict[str, Shape]:
    """The first shape of each family. No more tries are made once there are enough."""
    found: dict[str, Shape] = {}
    for shape in filter(None, tries):
        found.setdefault(shape.family, shape)
        if len(found) == enough:
            break
    return found


def plain_block(area: int, columns: int) -> Shape:
    """Full rows, with what is left over in the middle of a row on top."""
    rows, rest = divmod(area, columns)
    start = (columns - rest) // 2
    top = [(-1, column) for column in range(start, start + rest)]
    return Shape([*top, *(divmod(cell, columns) for cell in range(rows * columns))])


def _boxes(area: int, most: tuple[int, int], roughness: float, symmetry: str) -> list[tuple[int, int]]:
    """The rectangles to carve from, as rows and columns."""
    symmetric = area * (_SYMMETRIC_BOX + _ROUGH_BOX * roughness) + 1
    largest = area * (1 / COMPACT) if symmetry == "none" else symmetric
    return [
        (rows, columns)
        for rows in range(min(2, area), min(most[0], isqrt(area) + 2) + 1)
        for columns in range(min(2, (area + 1) // 2), min(most[1], 2 * rows + 1) + 1)
        if area <= rows * columns <= largest
    ]


class _Slab:
    """A rectangle. A set of its cells is an integer with a bit for each, and a gap bit after each row."""

    def __init__(self, rows: int, columns: int) -> None:
        self._rows = rows
        self._columns = columns
        self._step = columns + 1
        self._bits = {(r, c): 1 << r * self._step + c for r in range(rows) for c in range(columns)}
        self.whole = sum(self._bits.values())

    def listed(self, cells: int) -> list[Cell]:
        """In reading order."""
        return [cell for cell, bit in self._bits.items() if cells & bit]

    def with_partners(self, cell: Cell, symmetry: str) -> int:
        row, column = cell
        far_row = self._rows - 1 - row
        far_column = self._columns - 1 - column
        cells = self._bits[cell]
        if symmetry in ("mirror", "cross"):
            cells |= self._bits[row, far_column]
        if symmetry in ("turn", "cross"):
            cells |= self._bits[far_row, far_column]
        if symmetry == "cross":
            cells |= self._bits[far_row, column]
        return cells

    def _with_neighbours(self, cells: int) -> tuple[int, int, int, int]:
        """The cells that have at least one neighbour, at least two, three and four."""
        left = cells << 1  # the places that have a cell on their left
        right = cells >> 1
        above = cells << self._step
        below = cells >> self._step
        one = left | right | above | below
        two = left & right | above & below | (left | right) & (above | below)
        three = left & right & (above | below) | above & below & (left | right)
        four = left & right & above & below
        return cells & one, cells & two, cells & three, cells & four

    def corners(self, cells: int) -> int:
        one, _, three, _ = self._with_neighbours(cells)
        return one & ~three

    def notches(self, cells: int, holes: bool) -> int:
        _, _, three, four = self._with_neighbours(cells)
        return three if holes else three & ~four

    def spikes(self, cells: int) -> int:
        one, two, _, _ = self._with_neighbours(cells)
        return one & ~two

    def pinched(self, cells: int) -> bool:
        """Whether two cells meet only at a corner."""
        below = cells >> self._step
        unsupported = cells & ~below
        return bool(unsupported & (below >> 1 & ~(cells >> 1) | below << 1 & ~(cells << 1)))

    def joined(self, cells: int) -> bool:
        return self._spread(cells & -cells, cells) == cells

    def has_holes(self, cells: int) -> bool:
        gaps = self.whole & ~cells
        inner = self._with_neighbours(self.whole)[3]
        return self._spread(gaps & ~inner, gaps) != gaps

    def _spread(self, reached: int, within: int) -> int:
        """The cells `within` that are joined to those already reached."""
        while True:
            wider = reached | reached << 1 | reached >> 1 | reached << self._step | reached >> self._step
            if wider & within == reached:
                return reached
            reached = wider & within
