"""The generated figures. A seed has only a few of each area, so that solving each of them once is quick."""

from functools import lru_cache

from generator.chance import Chance
from generator.games.packing.levels import FIGURE_LEVELS
from generator.geometry.carving import carve
from generator.geometry.polyomino import Cell, Shape, neighbours

Size = tuple[int, int]
"""Rows and columns."""

LARGEST: Size = (5, 7)
LARGEST_FOR_YOUNG: Size = (4, 7)
"""Four of these at true size leave room on a page for the examples."""
SMALLEST = 3
"""The area."""
FIGURES_OF_AN_AREA = 16

_CARVED_ONE_IN = 3
_TRIES = 6
_PROBES = 60


@lru_cache(maxsize=4096)
def stock_figure(seed: int, level: str, area: int, index: int, most: Size) -> Shape | None:
    """Carved figures are the prettiest, but there are too few small ones, so the rest are whittled."""
    chance = Chance(seed, "graded", level, area, index)
    roughness = FIGURE_LEVELS[level].roughness
    if index % _CARVED_ONE_IN == 0 and (carved := carve(chance, area, most, roughness)):
        return carved
    sizes = boxes(area, most, spare=2 + area // 2)
    tries = (whittled(chance, chance.pick(sizes), area, roughness) for _ in range(_TRIES if sizes else 0))
    return next(filter(None, tries), None)


def boxes(area: int, most: Size, spare: int) -> list[Size]:
    """The rectangles that hold this area with at most `spare` cells over."""
    return [
        (rows, columns)
        for rows in range(2, most[0] + 1)
        for columns in range(max(2, rows - 1), most[1] + 1)
        if area <= rows * columns <= area + spare
    ]


def whittled(chance: Chance, size: Size, area: int, roughness: float) -> Shape | None:
    """A figure that touches all four sides of the rectangle. `roughness` is the chance of cutting a notch."""
    rows, columns = size
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    while len(cells) > area:
        notch = chance.fraction() < roughness
        if not (notch and _cut(chance, cells, sides=3)) and not _cut(chance, cells, sides=2):
            return None
    return Shape(cells)


def with_corners_cut(chance: Chance, shape: Shape, count: int) -> Shape | None:
    """A smaller figure that is as wide and as high, and has the same perimeter."""
    cells = sorted(shape.cells)
    return Shape(cells) if all(_cut(chance, cells, sides=2) for _ in range(count)) else None


def _cut(chance: Chance, cells: list[Cell], sides: int) -> bool:
    """Takes away a cell that has this many neighbours, if it finds one that the figure can spare."""
    filled = set(cells)
    for _ in range(_PROBES):
        cell = chance.pick(cells)
        touching = filled.intersection(neighbours(cell))
        if len(touching) == sides and _stay_joined(cell, touching, filled):
            cells.remove(cell)
            return True
    return False


def _stay_joined(cell: Cell, touching: set[Cell], filled: set[Cell]) -> bool:
    """Whether the cell's neighbours reach each other round its corners. They also keep its row and its column."""
    row, column = cell
    rows = [r for r, _ in touching if r != row]
    columns = [c for _, c in touching if c != column]
    corners = [(r, c) for r in rows for c in columns]
    return bool(corners) and filled.issuperset(corners)
