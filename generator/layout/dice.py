"""What a die's face shows, and small pictures of rolled dice."""

import re
from collections.abc import Sequence
from math import cos, pi, sin

from generator.document import Artwork, Circle, Item, Path, Picture, Point, Rect, Style
from generator.geometry.solids import CUBE
from generator.layout.blocks import Block, Box, block, line, stacked
from generator.layout.pen import Pen, per_pen
from generator.layout.rods import ink_on, rod
from generator.text.emoji import sign_count
from generator.theme import WHITE

Value = int | str | Artwork

# Places in a square of three by three, in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568", 7: "0234568", 8: "01235678", 9: "012345678"}
MOST_USUAL_PIPS = 6
_LONGEST_SIGN = 3  # letters; anything longer is a word, and may wrap
_ANOTHER_UPSIDE_DOWN = re.compile("[01689]*[69][01689]*")  # 6, 9, 16, 19


def _regular(corners: int, middle: float) -> list[Point]:
    angles = (2 * pi * corner / corners for corner in range(corners))
    return [(0.5 + 0.53 * sin(angle), middle - 0.53 * cos(angle)) for angle in angles]


# The outline by which each solid is known, in a unit square, and how far down its numeral is.
_OUTLINES: dict[int, tuple[list[Point], float]] = {
    4: ([(0.5, 0), (1.04, 0.98), (-0.04, 0.98)], 0.65),
    8: ([(0.5, -0.03), (1.03, 0.5), (0.5, 1.03), (-0.03, 0.5)], 0.5),
    10: ([(0.5, -0.03), (1.03, 0.66), (0.5, 1.03), (-0.03, 0.66)], 0.56),
    12: (_regular(5, 0.55), 0.55),
    20: (_regular(6, 0.5), 0.5),
}


def is_word(value: Value) -> bool:
    return isinstance(value, str) and (sign_count(value) > _LONGEST_SIGN or " " in value)


def marks(pen: Pen, value: Value, box: Box, color: str, pips: bool) -> list[Item]:
    """What a face shows. Zero is always a numeral: a blank face looks unfinished."""
    side = box.width
    x = box.x + box.width / 2
    y = box.y + box.height / 2
    if isinstance(value, Artwork):
        return [Picture(x, y, side * 0.94, value)]
    if pips and isinstance(value, int) and value in _PIPS:
        spots = (divmod(int(spot), 3) for spot in _PIPS[value])
        step = side * 0.33
        return [Circle(x + (c - 1) * step, y + (r - 1) * step, side * 0.122, Style(color)) for r, c in spots]
    if is_word(value):
        return pen.label(box, str(value), min(side * 0.36, box.height), bold=True, color=color)
    return _numeral(pen, str(value), (x, y), side * 0.9, side, color)


def _numeral(pen: Pen, text: str, middle: Point, size: float, room: float, color: str) -> list[Item]:
    """Underlined, if it reads as another number upside down."""
    x, y = middle
    mark = pen.text(x, y, text, size, bold=True, color=color, anchor=0.5, room=room)
    if not _ANOTHER_UPSIDE_DOWN.fullmatch(text):
        return [mark]
    half = pen.width(text, mark.size, True) * 0.42
    under = mark.y + mark.size * 0.13
    return [mark, line((x - half, under), (x + half, under), Style(stroke=color, width=mark.size * 0.06))]


@per_pen
def die(pen: Pen, face: int, side: float, length: int | None = None, faces: int = CUBE) -> Block:
    """A small die of `faces` faces, showing one. With `length` it is that rod's die.

    A count that no solid has is a spinner's, and is drawn as a disc.
    """
    color = pen.rod_color(length) if length else WHITE
    style = Style(color, pen.theme.ink, 0.3)
    body: Item = Circle(side / 2, side / 2, side / 2, style)
    down = 0.5
    if faces == CUBE:
        body = Rect(0, 0, side, side, style, side * 0.17)
        if 0 < face <= MOST_USUAL_PIPS:
            pips = marks(pen, face, Box(0, 0, side, side).inset(side * 0.13), ink_on(pen, color), pips=True)
            return block([body, *pips], side, side)
    elif faces in _OUTLINES:
        corners, down = _OUTLINES[faces]
        body = Path([[(x * side, y * side) for x, y in corners]], style, closed=True)
    # The picture lies one way up, so a 6 needs no line under it.
    size = max(pen.scale.small, side * (0.62 if faces == CUBE else 0.48))
    size = min(size, side * 0.75)
    numeral = pen.text(side / 2, side * down, str(face), size, bold=True, color=ink_on(pen, color), anchor=0.5)
    return block([body, numeral], side, side)


def thrown(pen: Pen, counts: Sequence[int], lengths: Sequence[int], side: float, cell: float) -> list[Block]:
    """The dice of a roll, each above its rod."""
    return [_die_and_rod(pen, counts[length - 1], length, side, cell) for length in lengths]


@per_pen
def _die_and_rod(pen: Pen, face: int, length: int, side: float, cell: float) -> Block:
    return stacked([die(pen, face, side, length), rod(pen, length, cell, units=True)], 1.2, 0.5)
