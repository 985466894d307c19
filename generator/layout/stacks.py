"""Rods on a figure, seen from the front and above, so that a second layer shows as one."""

from collections.abc import Sequence

from generator.document import Circle, Item, Path, Point, Style
from generator.geometry.polyomino import Cell, Shape
from generator.layout.blocks import Block, Box, block
from generator.layout.patterns import pattern
from generator.layout.pen import Pen

# In cells: how far a step away from the reader moves a point right and up, and a rod's height.
_SLANT = 0.4
_RISE = 0.55
_HEIGHT = 0.85
_DOT = 0.1
_SIDE_LIGHT = 0.82
_EDGE = 0.28

Layers = Sequence[Sequence[Sequence[Cell]]]
"""For each layer, the cells under each of its rods. Every rod lies across."""


def stack_size(shape: Shape, layers: int) -> tuple[float, float]:
    """The picture's width and height, in cells."""
    return shape.columns + shape.rows * _SLANT, shape.rows * _RISE + layers * _HEIGHT


def stack(pen: Pen, shape: Shape, layers: Layers, cell: float) -> Block:
    width, height = stack_size(shape, len(layers))

    def point(row: float, column: float, level: int) -> Point:
        depth = shape.rows - row
        return (column + depth * _SLANT) * cell, (height - depth * _RISE - level * _HEIGHT) * cell

    def face(color: str, *corners: tuple[int, int, int]) -> Path:
        return Path([[point(*corner) for corner in corners]], Style(color, pen.theme.ink, _EDGE), True)

    items: list[Item] = []
    for level, rods in enumerate(layers):
        top = level + 1
        # From the back left, so that each rod hides those behind it.
        for cells in sorted(rods, key=min):
            back, left = cells[0]
            front = back + 1
            right = left + len(cells)
            color = pen.rod_color(len(cells))
            side = _shaded(color) if pen.theme.colored else color
            items += [
                face(color, (back, left, top), (back, right, top), (front, right, top), (front, left, top)),
                face(side, (back, right, top), (back, right, level), (front, right, level), (front, right, top)),
                face(color, (front, left, top), (front, right, top), (front, right, level), (front, left, level)),
            ]
            for column in range(left, right):
                square = Box(*point(front, column, top), cell, cell * _HEIGHT)
                items += pattern(pen, len(cells), square.inset(cell * 0.25), cell)
    # What is empty in the top layer is marked with a dot on the layer below, as in a flat picture.
    level = len(layers) - 1
    for row, column in sorted(shape.cells.difference(*layers[-1])):
        corners = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
        outline = [point(*corner, level) for corner in corners]
        items.append(Path([outline], Style(None, pen.theme.ink, _EDGE), closed=True))
        items.append(Circle(*point(row + 0.5, column + 0.5, level), cell * _DOT, Style(pen.theme.ink)))
    return block(items, width * cell, height * cell)


def _shaded(color: str) -> str:
    return "#" + bytes(round(channel * _SIDE_LIGHT) for channel in bytes.fromhex(color[1:])).hex()
