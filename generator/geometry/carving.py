"""Makes shapes that look designed: a rectangle with its corners rounded off, or with matching notches."""

from collections.abc import Callable
from math import isqrt

from generator.chance import Chance
from generator.geometry.polyomino import Cell, Shape, neighbours, pieces

COMPACT = 0.72
"""A shape with no symmetry covers at least this share of its bounding box."""


def carve(chance: Chance, area: int, most: tuple[int, int], roughness: float, holes: bool = False) -> Shape | None:
    """A shape of this area within `most` rows and columns, or None if this try came to nothing.

    `roughness`, from 0 to 1, is the chance of a notch where a corner could be cut.
    """
    symmetry = chance.pick(("mirror", "mirror", "mirror", "mirror", "cross", "turn", "none", "none"))
    fullest = 1 / COMPACT if symmetry == "none" else 1.35 + 0.35 * roughness
    boxes = [
        (rows, columns)
        for rows in range(min(2, area), min(most[0], isqrt(area) + 2) + 1)
        for columns in range(min(2, (area + 1) // 2), min(most[1], 2 * rows + 1) + 1)
        if area <= rows * columns <= area * fullest + (symmetry != "none")
    ]
    if not boxes:
        return None
    rows, columns = chance.pick(boxes)
    partners: dict[str, Callable[[int, int], set[Cell]]] = {
        "mirror": lambda r, c: {(r, c), (r, columns - 1 - c)},
        "cross": lambda r, c: {(r, c), (r, columns - 1 - c), (rows - 1 - r, c), (rows - 1 - r, columns - 1 - c)},
        "turn": lambda r, c: {(r, c), (rows - 1 - r, columns - 1 - c)},
        "none": lambda r, c: {(r, c)},
    }
    cells = {(row, column) for row in range(rows) for column in range(columns)}
    beside = {cell: set(neighbours(cell)) for cell in cells}
    for _ in range(3 * rows * columns):
        if len(cells) == area:
            break
        notch = symmetry != "none" and chance.fraction() < roughness
        sides = (3, 4) if notch and holes else (3,) if notch else (1, 2)
        open_cells = [cell for cell in sorted(cells) if len(cells & beside[cell]) in sides]
        if open_cells:
            rest = cells - partners[symmetry](*chance.pick(open_cells))
            if len(rest) >= area and not _pinched(rest) and len(pieces(rest)) == 1:
                cells = rest
    if len(cells) != area:
        return None
    shape = Shape(cells)
    return shape if (holes or not shape.holes) and _spikes(cells) <= (4 if shape.symmetric else 1) else None


def _pinched(cells: set[Cell]) -> bool:
    """Whether two cells meet only at a corner."""
    return any(
        (r + 1, c + side) in cells and (r + 1, c) not in cells and (r, c + side) not in cells
        for r, c in cells
        for side in (-1, 1)
    )


def _spikes(cells: set[Cell]) -> int:
    return sum(sum(beside in cells for beside in neighbours(cell)) == 1 for cell in cells)
