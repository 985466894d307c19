"""Ruled tables."""

from collections.abc import Sequence
from itertools import accumulate

from generator.document import Item, Path, Rect, Style
from generator.layout.blocks import Block, Box, block
from generator.layout.pen import Pen
from generator.text.wording import signed

Content = Block | str | int | None
_CORNER = 0.8
_PADDING = 0.6


def table(
    pen: Pen,
    widths: Sequence[float],
    heights: Sequence[float],
    rows: Sequence[Sequence[Content]] = (),
    *,
    size: float | None = None,
    head_rows: int = 0,
    head_columns: int = 0,
    head_size: float | None = None,
) -> Block:
    """Each cell's content is centred, and text is fitted. Cells that `rows` does not reach stay empty."""
    xs = list(accumulate(widths, initial=0.0))
    ys = list(accumulate(heights, initial=0.0))
    shade = Style(pen.theme.panel)
    items: list[Item] = [Rect(0, 0, xs[-1], ys[head_rows], shade)] if head_rows else []
    if head_columns:
        items.append(Rect(0, 0, xs[head_columns], ys[-1], shade))
    rules = [((x, 0.0), (x, ys[-1])) for x in xs[1:-1]] + [((0.0, y), (xs[-1], y)) for y in ys[1:-1]]
    items += [Path(rules, pen.thin), Rect(0, 0, xs[-1], ys[-1], pen.border, _CORNER)]
    for r, row in enumerate(rows):
        for c, content in enumerate(row):
            box = Box(xs[c], ys[r], widths[c], heights[r])
            if isinstance(content, Block):
                items.append(content.within(box))
            elif content is not None:
                heading = r < head_rows or c < head_columns
                items += pen.label(
                    box.inset(_PADDING),
                    signed(content) if isinstance(content, int) else content,
                    (head_size or size) if heading else size,
                )
    return block(items, xs[-1], ys[-1])


def shares(width: float, weights: Sequence[float]) -> list[float]:
    return [width * weight / sum(weights) for weight in weights]
