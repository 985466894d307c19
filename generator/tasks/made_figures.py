"""Figures that are made to order: for given rods, or with a given area and perimeter."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, sqrt

from generator.chance import Chance
from generator.geometry.polyomino import Cell, Shape, neighbours
from generator.tasks import stock
from generator.tasks.source import Source

FULLEST = 0.85
"""Of a rectangle. Beyond that, rods that are laid by chance seldom find a place in it."""
FLAT: stock.Size = (4, 7)
"""A figure to draw keeps within this if it can."""

_PLACES_COMPARED = 3
_ROUGHNESS = 0.25
_WHITTLINGS = 40
_WIDEST = 10  # with a square to spare, a true-size grid then fits A5


def _room_for(source: Source, area: int) -> stock.Size:
    """The grade's largest figure, or a rectangle of much the same form that has room for this area."""
    rows, columns = source.largest_figure
    growth = max(1, sqrt(area / (FULLEST * rows * columns)))
    return ceil(rows * growth), ceil(columns * growth)


def glued(source: Source, lengths: Sequence[int]) -> Shape:
    """Rods laid one by one against those before, so that they are sure to fill the figure."""
    rows, columns = _room_for(source, sum(lengths))
    cells: frozenset[Cell] = frozenset()
    for length in sorted(lengths, reverse=True):
        edge = {other for cell in cells for other in neighbours(cell)}
        places = _places(rows, max(columns, length), length)
        free = [place for place in places if place.isdisjoint(cells) and (not cells or not place.isdisjoint(edge))]
        # The snuggest of a few keeps the figure plump.
        tried = [source.pick(free) for _ in range(_PLACES_COMPARED)]
        cells |= max(tried, key=lambda place: len(place & edge))
    shape = Shape(cells)
    source.require(not shape.holes)
    return source.new_figure(shape)


@lru_cache(maxsize=64)
def _places(rows: int, columns: int, length: int) -> list[frozenset[Cell]]:
    return [
        frozenset((row + down * step, column + across * step) for step in range(length))
        for down, across in ((0, 1), (1, 0))
        for row in range(rows - down * (length - 1))
        for column in range(columns - across * (length - 1))
    ]


def of_area(source: Source, area: int) -> Shape:
    """For a roll that the teacher has given, which may be of any size."""
    source.require(area > 0)
    if area < stock.SMALLEST:
        return source.new_figure(Shape.of("X" * area))
    size = source.pick(stock.boxes(area, _room_for(source, area), spare=2 + area // 2))
    return source.new_figure(source.found(stock.whittled(source.chance, size, area, _ROUGHNESS)))


def perimeters(area: int) -> range:
    """All that a figure of this area can have: from the nearest to a square, to a row."""
    return range(2 * ceil(2 * sqrt(area)), 2 * area + 3, 2)


def figures_with(area: int, perimeter: int | None = None) -> Iterator[Shape]:
    """Always the same ones, the flat ones first. There is at least one for each of `perimeters`, and some repeat."""
    chance = Chance("figures-with", area, perimeter)
    sizes = stock.boxes(area, FLAT, spare=2 + area)
    if perimeter:  # a notch only adds to the perimeter of the rectangle
        sizes = [size for size in sizes if 2 * sum(size) <= perimeter]
    for _ in range(_WHITTLINGS if sizes else 0):
        size = chance.pick(sizes)
        needs_notch = perimeter and 2 * sum(size) < perimeter
        shape = stock.whittled(chance, size, area, 0.6 if needs_notch else 0)
        if shape and perimeter in (None, shape.perimeter):
            yield shape
    yield from (shape for shape in _corners(area) if perimeter in (None, shape.perimeter))


def _corners(area: int) -> Iterator[Shape]:
    """A rectangle's first row and column, and then its other rows as far as the area goes."""
    sizes = [(rows, columns) for columns in range(1, area + 1) for rows in range(1, columns + 1)]
    sizes = [(rows, columns) for rows, columns in sizes if rows + columns - 1 <= area <= rows * columns]
    for rows, columns in sorted(sizes, key=lambda size: (max(size[1], _WIDEST), max(size[0], FLAT[0]), size[1])):
        cells = sorted(product(range(rows), range(columns)), key=lambda cell: 0 not in cell)
        yield Shape(cells[:area])
