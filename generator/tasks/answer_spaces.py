"""Room to answer in, with the answer in it as an example or a solved sheet has it."""

from generator.document import Item, Path, Rect
from generator.layout.blocks import Block, Box, block, line
from generator.layout.maths import maths_line, maths_paragraph
from generator.layout.pen import LEADING, Pen, per_pen
from generator.theme import WHITE

_PADDING = 1
_CORNER = 1.2
_LEAST_SMALL_BOX = 6
_BLANK_LINE = 0.9  # of the height of a box to write in


@per_pen
def filled_box(pen: Pen, answer: str, width: float, small: bool, height: float | None = None) -> Block:
    """As large as the empty box, so that a solved sheet is laid out as the pupil's. A small one fits its answer."""
    size = pen.scale.small if small else pen.scale.body
    words = maths_line(pen, answer, size, True, pen.theme.accent)
    if words.width > width - 2 * _PADDING:
        words = maths_paragraph(pen, answer, width - 2 * _PADDING, pen.scale.small, True, pen.theme.accent, 0.5)
    if small:
        width = max(_LEAST_SMALL_BOX, words.width + 2 * _PADDING)
    height = max(_LEAST_SMALL_BOX if small else height or pen.scale.box, words.height + _PADDING)
    box = Box(0, 0, width, height)
    return block([Rect(*box, pen.border._replace(fill=WHITE), _CORNER), words.within(box)], width, height)


@per_pen
def ticked_box(pen: Pen, side: float) -> Block:
    near = side * 0.22
    far = side - near
    style = pen.border._replace(stroke=pen.theme.accent, width=side * 0.12)
    cross = Path([((near, near), (far, far)), ((near, far), (far, near))], style)
    return block([pen.tick_box(side).at(0, 0), cross], side, side)


@per_pen
def ruled_lines(pen: Pen, count: int, width: float, answer: str, small: bool) -> Block:
    """An answer stands where the lines would be."""
    step = pen.scale.small * LEADING if small else pen.scale.box * _BLANK_LINE
    height = step * (1 if small else count)
    if answer:
        size = pen.scale.small if small else pen.scale.body
        return maths_paragraph(pen, answer, width, size, True, pen.theme.accent).padded(height=height)
    rules = range(1, round(height / step) + 1)
    items: list[Item] = [line((0, step * n), (width, step * n), pen.thin)._replace(role="line") for n in rules]
    return block(items, width, height)
