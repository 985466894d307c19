"""The two areas as one grid, with sets of cells held as the bits of an integer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase

from generator import limits
from generator.geometry.polyomino import Cell

_CELL_NAME = re.compile(r"([A-Z]?)([A-Z])([1-9][0-9]{0,2})")  # B3, AA12


def column_name(column: int) -> str:
    laps, letter = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[laps - 1] if laps else "") + ascii_uppercase[letter]


def cell_named(name: str) -> Cell | None:
    """`B3` is the second column of the third row, counted from the first player's home row."""
    match = _CELL_NAME.fullmatch(name.upper())
    if not match:
        return None
    laps = ascii_uppercase.index(match[1]) + 1 if match[1] else 0
    return int(match[3]) - 1, laps * len(ascii_uppercase) + ascii_uppercase.index(match[2])


class Playfield:
    """Row 0 is player 0's home row, and the last row is player 1's. A gap bit follows each row."""

    def __init__(self, columns: int, rows_each: int) -> None:
        self.columns = columns
        self.width = columns + 1
        self.rows = [((1 << columns) - 1) << row * self.width for row in range(2 * rows_each)]
        self.areas = sum(self.rows[:rows_each]), sum(self.rows[rows_each:])
        self.homes = self.rows[0], self.rows[-1]
        self.everything = sum(self.areas)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < self.columns

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << row * self.width + column for row, column in set(cells))

    def cells(self, mask: int) -> list[Cell]:
        return [divmod(bit, self.width) for bit in range(mask.bit_length()) if mask >> bit & 1]

    def beside(self, cells: int) -> int:
        """These cells and those that share an edge with them."""
        return (cells | cells << 1 | cells >> 1 | cells << self.width | cells >> self.width) & self.everything

    def around(self, cells: int) -> int:
        """These cells and those that share an edge or a corner with them."""
        wide = (cells | cells << 1 | cells >> 1) & self.everything
        return (wide | wide << self.width | wide >> self.width) & self.everything

    def spread(self, cells: int, within: int) -> int:
        """All of `within` that is joined to these cells."""
        while (wider := self.beside(cells) & within) != cells:
            cells = wider
        return cells

    def pieces(self, cells: int) -> Iterator[int]:
        while cells:
            piece = self.spread(cells & -cells, cells)
            cells ^= piece
            yield piece

    def cells_to_join(self, pieces: Sequence[int], through: int, most: int) -> int | None:
        """The fewest cells of `through` that make one piece of these, if `most` or fewer do (Dreyfus–Wagner)."""
        # The pieces lie apart along the centre line, so the bridge is at least this long.
        if 2 * len(pieces) - 1 > most:
            return None
        limits.CROSSING_PIECES.check(len(pieces))

        def through_pieces(cells: int) -> int:
            for piece in pieces:
                if self.beside(cells) & piece:
                    cells |= piece
            return cells

        # reach[chosen][n]: the cells that n bridge cells, the cell itself among them, can join to the chosen pieces.
        reach: dict[int, list[int]] = {}
        for chosen in range(1, 1 << len(pieces)):
            reach[chosen] = levels = [pieces[chosen.bit_length() - 1] if chosen.bit_count() == 1 else 0]
            for cost in range(1, most + 1):
                cells = levels[-1] | self.beside(levels[-1]) & through
                for part in (part for part in range(1, chosen) if part & chosen == part):
                    one = reach[part]
                    other = reach[chosen ^ part]
                    for share in range(cost + 1):
                        cells |= one[share] & other[cost - share]
                        if share:
                            cells |= one[share] & other[cost + 1 - share] & through
                levels.append(through_pieces(cells))
        return next((cost for cost, cells in enumerate(levels) if cells), None)
