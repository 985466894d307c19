"""The picture of a figure: a strong outline over a light grid."""

from generator.document import Item, Path, Style
from generator.geometry.details import Details, Stroke
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, block
from generator.layout.pen import Pen, per_pen
from generator.theme import WHITE, deepened, tint

TRUE_CELL = 10.0
"""The side of a real rod's end."""
_DETAIL_INK = 0.8
_DETAIL_LINE = 0.3
_DETAIL_LIGHT = 0.35  # not white, which would look like a hole


@per_pen
def figure(
    pen: Pen, shape: Shape, cell: float, fill: str = WHITE, grid: bool = True, role: str = "", details: Details = ()
) -> Block:
    theme = pen.theme
    outline = [[(column * cell, row * cell) for row, column in loop] for loop in shape.outline]
    items: list[Item] = [] if fill == WHITE else [Path(outline, Style(fill), closed=True)]
    items += [_detail(pen, stroke, cell, fill) for stroke in details]
    if grid:  # over the details, so that the squares can still be counted
        cells = sorted(shape.cells)
        lines = [((c * cell, r * cell), ((c + 1) * cell, r * cell)) for r, c in cells if (r - 1, c) in shape.cells]
        lines += [((c * cell, r * cell), (c * cell, (r + 1) * cell)) for r, c in cells if (r, c - 1) in shape.cells]
        items.append(Path(lines, pen.thin._replace(stroke=tint(theme.ink, 0.5)) if theme.colored else pen.thin))
    width = theme.outline * min(1, 0.25 + 0.075 * cell)
    items.append(Path(outline, Style(stroke=theme.ink, width=width), closed=True, role=role))
    return block(items, shape.columns * cell, shape.rows * cell)


def _detail(pen: Pen, stroke: Stroke, cell: float, fill: str) -> Path:
    """Dark enough for the photocopier, and much thinner than the outline."""
    theme = pen.theme
    ink = tint(theme.ink, _DETAIL_INK) if theme.colored else theme.ink
    fills = {
        "none": None,
        "ink": ink,
        "light": tint(fill, _DETAIL_LIGHT),
        "shade": deepened(fill) if theme.colored else WHITE,
    }
    style = Style(fills[stroke.fill], ink, max(theme.thin, _DETAIL_LINE * min(1, cell / TRUE_CELL)))
    points = [(x * cell, y * cell) for x, y in stroke.points]
    return Path([points], style, closed=stroke.fill != "none", role="detail")


def figure_fill(pen: Pen, index: int, color: str | None = None) -> str:
    """A light tint, so that rods and pencil show on it."""
    return pen.fill(color or pen.theme.figures[index % len(pen.theme.figures)], 0.26)


def cell_to_fit(shape: Shape, width: float, height: float, most: float) -> float:
    """The cell size for a picture that is not true size."""
    return round(min(most, width / shape.columns, height / shape.rows), 2)
