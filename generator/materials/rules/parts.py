"""The pieces that both games' rule pages are set from."""

from collections.abc import Sequence

from generator.document import Rect
from generator.layout.blocks import Block, Box, block, stacked
from generator.layout.pen import Pen

GAP = 3
PADDING = 2.4


def section(pen: Pen, heading: str, blocks: Sequence[Block], width: float, size: float) -> list[Block]:
    """The heading is joined to the first block, so that a page never ends with it."""
    title = pen.heading(heading, width, size * 1.2)
    first = stacked([title.padded(height=title.height + size * 0.4, down=1), blocks[0]], 1)
    return [each.padded(width, across=0) for each in (first, *blocks[1:])]


def inner_width(width: float, columns: int) -> float:
    return (width + GAP) / columns - GAP - 2 * PADDING


def panels(pen: Pen, contents: Sequence[Block], width: float, columns: int) -> list[Block]:
    """Rows of panels of equal height."""
    step, rows = (width + GAP) / columns, []
    for start in range(0, len(contents), columns):
        row = contents[start : start + columns]
        height = max(each.height for each in row) + 2 * PADDING
        boxes = [Box(n * step, 0, step - GAP, height) for n in range(len(row))]
        inside = [each.within(box.inset(PADDING), down=0) for each, box in zip(row, boxes, strict=True)]
        rows.append(block([*(Rect(*box, pen.panel, 2) for box in boxes), *inside], width, height))
    return rows
