"""Pictures of a die's face."""

import re
from collections.abc import Sequence

from generator.document import Artwork, Circle, Item, Picture, Rect, Style
from generator.layout.blocks import Block, Box, block, line, stacked
from generator.layout.pen import Pen, per_pen
from generator.layout.rods import ink_on, pattern, rod
from generator.theme import WHITE

# Places in a square of three by three, in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568", 7: "0234568", 8: "01235678", 9: "012345678"}
MOST_USUAL_PIPS = 6


def marks(pen: Pen, face: int | str | Artwork, box: Box, color: str, pips: bool) -> list[Item]:
    """What a face shows, in a square box. Zero is always a numeral: a blank face looks unfinished."""
    side, x, y = box.width, box.x + box.width / 2, box.y + box.height / 2
    if isinstance(face, Artwork):
        return [Picture(x, y, side * 0.94, face)]
    if pips and isinstance(face, int) and face in _PIPS:
        spots = (divmod(int(spot), 3) for spot in _PIPS[face])
        return [
            Circle(x + (c - 1) * side * 0.33, y + (r - 1) * side * 0.33, side * 0.122, Style(color)) for r, c in spots
        ]
    text = str(face)
    if len(text) > 3 or " " in text:
        return pen.label(box, text, side * 0.42, bold=True, color=color)
    items: list[Item] = [mark := pen.text(x, y, text, side * 0.9, bold=True, color=color, anchor=0.5, room=side)]
    if re.fullmatch("[01689]*[69][01689]*", text):  # reads as another number upside down
        half, under = pen.width(text, mark.size, True) * 0.42, mark.y + mark.size * 0.13
        items.append(line((x - half, under), (x + half, under), Style(stroke=color, width=side * 0.055)))
    return items


@per_pen
def die(pen: Pen, face: int, side: float, length: int | None = None) -> Block:
    """A small die showing one face. With `length` it is that rod's die."""
    color = pen.rod_color(length) if length else WHITE
    body = Rect(0, 0, side, side, Style(color, pen.theme.ink, 0.3), side * 0.17)
    shown = marks(pen, face, Box(0, 0, side, side).inset(side * 0.13), ink_on(pen, color), face <= MOST_USUAL_PIPS)
    return block([body, *shown], side, side)


def thrown(pen: Pen, counts: Sequence[int], lengths: Sequence[int], side: float, cell: float) -> list[Block]:
    """The dice of a roll, each above its rod."""
    return [stacked([die(pen, counts[n - 1], side, n), rod(pen, n, cell, units=True)], 1.2, 0.5) for n in lengths]


def printed_face(pen: Pen, face: int | str | Artwork, side: float, color: str, pips: bool, length: int | None) -> Block:
    """A face at true size. A rod's die also carries its colour's name, and its pattern where there is no colour."""
    ink = ink_on(pen, color)
    items: list[Item] = [Rect(0, 0, side, side, Style(color), role="face")]
    if length:
        for x in (0.05, 0.61):  # the gap between is for the edge's number
            items += pattern(pen, length, Box(side * x, side * 0.05, side * 0.34, side * 0.085), side * 0.085)
        name = pen.text(
            side / 2, side * 0.9, pen.rod_name(length), side * 0.105, color=ink, anchor=0.5, room=side * 0.86
        )
        items.append(name)
    items += marks(pen, face, Box(0, 0, side, side).inset(side * 0.17), ink, pips)
    return block(items, side, side)
