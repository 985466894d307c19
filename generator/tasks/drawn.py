"""A figure as a pupil would draw it on a grid."""

from generator.document import Circle, Item, Style
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, block
from generator.layout.figures import figure, figure_fill
from generator.layout.pen import Pen

_DOT = 0.13  # of a cell


def drawn_figure(pen: Pen, shape: Shape, cell: float) -> Block:
    """With no colour it has a dot in each square, since its outline alone is lost among the lines."""
    picture = figure(pen, shape, cell, figure_fill(pen, 1))
    if pen.theme.colored:
        return picture
    style = Style(pen.theme.ink)
    items: list[Item] = [picture.at(0, 0)]
    items += [
        Circle((column + 0.5) * cell, (row + 0.5) * cell, cell * _DOT, style) for row, column in sorted(shape.cells)
    ]
    return block(items, picture.width, picture.height)
