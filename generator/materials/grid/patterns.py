"""What grid paper is ruled with. Each pattern is drawn in whole cells, as a block of exactly their size."""

from collections.abc import Callable
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from generator.document import Circle, Group, Item, Path, Point, Style
from generator.layout.blocks import Block, block
from generator.layout.grids import grid_lines
from generator.theme import BLACK, tint

_TRIANGLE_HEIGHT = sqrt(3) / 2
# In widths of a thin line. Dots are given by their radius.
_BOLD_LINE = 3
_DOT = 2
_BOLD_DOT = 3.2
_MILLIMETRE_LINE = 0.55
_CELL_LINE = 1.8  # among millimetre lines

_MILLIMETRE_TINT = 0.55


class GridPattern(NamedTuple):
    """Its measures are in cells."""

    draw: Callable[[int, int, float, Style, int | None], Block]
    """Takes the columns, the rows, the cell, a thin line, and how often a line is bold."""
    caption: str = "grid.cell"
    step: Point = (1, 1)
    """From one column, and one row, to the next."""
    extra: Point = (0, 0)
    """How far the cells reach past the last step."""
    dotted: bool = False

    @property
    def reach(self) -> float:
        """How far ink goes past the cells, in widths of a thin line."""
        return _BOLD_DOT if self.dotted else _BOLD_LINE / 2


def bold_line(thin: Style) -> Style:
    return thin._replace(width=thin.width * _BOLD_LINE)


def _squares(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    items = [Path(grid_lines(columns, rows, cell), thin)]
    if every:
        items.append(Path(grid_lines(columns, rows, cell, every), bold_line(thin)))
    return block(items, columns * cell, rows * cell)


def _dots(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    def row(bold: bool) -> Group:
        sizes = (_BOLD_DOT if bold and every and column % every == 0 else _DOT for column in range(columns + 1))
        return Group(
            Circle(column * cell, 0, thin.width * size, Style(thin.stroke)) for column, size in enumerate(sizes)
        )

    plain = row(False)
    bold = row(True)
    items = ((bold if every and n % every == 0 else plain).at(0, n * cell) for n in range(rows + 1))
    return block(items, columns * cell, rows * cell)


def _triangles(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    """Upright lines and two slanting sets. Every other upright is half a cell short at each end, so all are whole."""
    step = cell * _TRIANGLE_HEIGHT
    lines: dict[tuple[int, int], list[Point]] = {}
    for column in range(columns + 1):
        for half in range(column % 2, 2 * rows + 1, 2):
            for key in ((0, column), (1, (half + column) // 2), (2, (half - column) // 2)):
                lines.setdefault(key, []).append((column * step, half * cell / 2))
    ends = {key: (points[0], points[-1]) for key, points in lines.items() if len(points) > 1}
    items: list[Item] = [Path(list(ends.values()), thin)]
    if every:
        items.append(Path([line for (_, number), line in ends.items() if number % every == 0], bold_line(thin)))
    return block(items, columns * step, rows * cell)


def _isometric_dots(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    """The corners of the triangles. A bold dot is where bold lines would cross."""
    step = cell * _TRIANGLE_HEIGHT
    dots = []
    for column in range(columns + 1):
        for half in range(column % 2, 2 * rows + 1, 2):
            bold = every and column % every == 0 and (half + column) // 2 % every == 0
            radius = thin.width * (_BOLD_DOT if bold else _DOT)
            dots.append(Circle(column * step, half * cell / 2, radius, Style(thin.stroke)))
    return block(dots, columns * step, rows * cell)


def _hexagons(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    """With flat tops, and every other column half a hexagon lower. A side that two of them share is drawn once."""
    # Corners are counted in half sides across, and in half heights down, so that equal ones are equal.
    corners = [(1, 0), (3, 0), (4, 1), (3, 2), (1, 2), (0, 1), (1, 0)]
    sides = set()
    for column in range(columns):
        for row in range(rows):
            points = [(3 * column + x, 2 * row + column % 2 + y) for x, y in corners]
            sides |= {(min(side), max(side)) for side in pairwise(points)}
    half_height = cell * _TRIANGLE_HEIGHT
    runs = [[(x * cell / 2, y * half_height) for x, y in side] for side in sorted(sides)]
    height = (2 * rows + (columns > 1)) * half_height
    return block([Path(runs, thin)], (3 * columns + 1) * cell / 2, height)


def _millimetres(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    """A fine line at each millimetre, a thin one halfway across a cell, and a stronger one round it."""
    side = round(cell)
    across = columns * side
    down = rows * side
    fine = thin._replace(width=thin.width * _MILLIMETRE_LINE)
    if thin.stroke and thin.stroke != BLACK:  # black is for the photocopier, which would lose a grey
        fine = fine._replace(stroke=tint(thin.stroke, _MILLIMETRE_TINT))
    items: list[Item] = [Path(grid_lines(across, down, 1), fine)]
    if side % 2 == 0:
        items.append(Path(grid_lines(across, down, 1, side // 2), thin))
    items.append(Path(grid_lines(columns, rows, cell), thin._replace(width=thin.width * _CELL_LINE)))
    if every:
        items.append(Path(grid_lines(columns, rows, cell, every), bold_line(thin)))
    return block(items, across, down)


PATTERNS = {
    "lines": GridPattern(_squares),
    "dots": GridPattern(_dots, dotted=True),
    "isometric": GridPattern(_triangles, "grid.triangle", (_TRIANGLE_HEIGHT, 1)),
    "isometric-dots": GridPattern(_isometric_dots, "grid.triangle", (_TRIANGLE_HEIGHT, 1), dotted=True),
    "hexagons": GridPattern(_hexagons, "grid.hexagon", (1.5, 2 * _TRIANGLE_HEIGHT), (0.5, _TRIANGLE_HEIGHT)),
    "millimetre": GridPattern(_millimetres),
    "coordinates": GridPattern(_squares),
}
