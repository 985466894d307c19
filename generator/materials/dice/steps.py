"""The four pictures that show how a net becomes a die."""

from collections.abc import Sequence

from generator.document import Item
from generator.geometry.nets import Net
from generator.geometry.polygons import Bounds
from generator.layout.blocks import Block, Box, beside, spread, stacked
from generator.layout.cutouts.folding import arrow, flat_picture, folding_picture
from generator.layout.cutouts.nesting import is_clear
from generator.layout.pen import Pen

STEPS = ("cut", "fold", "glue", "close")
PICTURE_HEIGHTS = (22, 17, 13, 10)
_ABOVE_CAPTION = 0.6
_AROUND_ARROW = 1.2
_GAP = 2
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # across and down


def _pictures(pen: Pen, net: Net, height: float) -> list[Block]:
    return [flat_picture(pen, net, height), *(folding_picture(pen, net, step, height) for step in STEPS[1:])]


def captioned_steps(pen: Pen, net: Net, in_parts: bool, width: float, height: float) -> Block:
    between = arrow(pen).padded(height=height)
    column = (width + between.width) / len(STEPS) - between.width
    row = []
    for step, picture in zip(STEPS, _pictures(pen, net, height), strict=True):
        key = "dice.step.match" if in_parts and step == "glue" else f"dice.step.{step}"
        caption = pen.paragraph(pen.words(key), column, pen.scale.prompt, anchor=0.5)
        row += [stacked([picture, caption], _ABOVE_CAPTION, 0.5), between]
    return spread(row[:-1], width, align=0)


def steps_in_rows(pen: Pen, net: Net, height: float, across: int) -> Block:
    """With no captions. A single column needs no arrows either."""
    steps = _pictures(pen, net, height)
    if across == 1:
        return stacked(steps, _GAP)
    led_on = [beside([step, arrow(pen)], _AROUND_ARROW) for step in steps[:-1]] + steps[-1:]
    rows = [beside(led_on[start : start + across], _AROUND_ARROW) for start in range(0, len(led_on), across)]
    return stacked(rows, _GAP)


def steps_in_a_corner(pen: Pen, net: Net, room: Box, inked: Sequence[Bounds]) -> list[Item]:
    """The largest pictures that fit an empty corner of the page, in one, two or four rows."""
    for height in PICTURE_HEIGHTS:
        for across in (4, 2, 1):
            whole = steps_in_rows(pen, net, height, across)
            if whole.width > room.width or whole.height > room.height:
                continue
            for right, down in _CORNERS:
                placed = whole.within(room, right, down)
                if is_clear(Bounds(placed.x, placed.y, placed.x + whole.width, placed.y + whole.height), inked, _GAP):
                    return [placed]
    return []
