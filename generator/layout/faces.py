"""What is printed on the faces of a die at true size."""

from cmath import phase
from collections.abc import Sequence
from math import degrees
from typing import NamedTuple

from generator.document import Group, Item, Path, Style
from generator.geometry.polygons import Polygon, inner_circle, sides
from generator.geometry.solids import Solid
from generator.layout.blocks import Box
from generator.layout.cutting import on_paper
from generator.layout.dice import Value, is_word, marks
from generator.layout.patterns import pattern
from generator.layout.pen import Pen
from generator.layout.rods import ink_on

# As shares of the radius of the largest circle in a face.
_MARKS_SIDE = 1.4
_MARKS_BESIDE_NAME = 1.28
_WORD_WIDTH = 1.7
_WORD_HEIGHT = 1.1
_TOWARD_CORNER = 0.4  # of the way from a face's centre, on a die that is read at its top corner
_AT_CORNER = 0.66
# On a rod's die, as shares of the face's side and from its centre.
_PATTERN_STRIP = (-0.42, -0.45, 0.84, 0.085)
_PATTERN_MARK = 0.12
_NAME_SIZE = 0.1275  # 9 pt on the usual die of 25 mm
_NAME_WIDTH = 0.92
_LAST_NAME_LINE = 0.39
_LIFT = 0.9  # of a line


class PrintedDie(NamedTuple):
    name: str
    color: str
    values: Sequence[Value]
    pips: bool
    length: int | None = None
    """Of the rod whose die this is."""


def name_height(pen: Pen) -> float:
    """Of the line above a die's stickers or its spinner."""
    return pen.scale.heading * 1.5


def printed_face(pen: Pen, die: PrintedDie, solid: Solid, face: int, corners: Polygon) -> list[Item]:
    """A face whose corners are given in millimetres."""
    items: list[Item] = [Path([on_paper(corners)], Style(die.color), closed=True, role="face")]
    centre, radius = inner_circle(corners)
    if not solid.lands_point_up:
        return [*items, _standing(_face_marks(pen, die, die.values[face], radius), centre, _baseline(corners))]
    # Each value belongs to a corner, and stands upright on three faces when that corner is on top.
    for number, corner in zip(solid.faces[face], corners, strict=True):
        upward = corner - centre
        shown = value_marks(pen, die, die.values[number], radius * _AT_CORNER)
        items.append(_standing(shown, centre + upward * _TOWARD_CORNER, upward * 1j))
    return items


def value_marks(pen: Pen, die: PrintedDie, value: Value, radius: float) -> list[Item]:
    """A value inside a circle round the origin."""
    if is_word(value):
        box = centred(radius * _WORD_WIDTH, radius * _WORD_HEIGHT)
    else:
        box = centred(radius * _MARKS_SIDE, radius * _MARKS_SIDE)
    return marks(pen, value, box, ink_on(pen, die.color), die.pips)


def _face_marks(pen: Pen, die: PrintedDie, value: Value, radius: float) -> list[Item]:
    """A rod's die is a cube that also carries its colour's name, and its pattern."""
    if not die.length:
        return value_marks(pen, die, value, radius)
    ink = ink_on(pen, die.color)
    side = 2 * radius
    strip = Box(*(share * side for share in _PATTERN_STRIP))
    items = list(pattern(pen, die.length, strip, _PATTERN_MARK * side))

    size = _NAME_SIZE * side
    room = _NAME_WIDTH * side
    lines = [pen.rod_name(die.length)]
    if pen.width(lines[0], size) > room:
        lines = pen.lines(pen.words.breakable(lines[0], "-"), size, room)
    rise = size * (len(lines) - 1)
    for number, line in enumerate(lines):
        middle = _LAST_NAME_LINE * side - rise + number * size
        items.append(pen.text(0, middle, line, size, color=ink, anchor=0.5, room=room))

    # A second line lifts the marks, and takes room from them if the pattern is above.
    square = radius * _MARKS_BESIDE_NAME
    if pen.theme.colored:
        box = centred(square, square)._replace(y=-square / 2 - rise * _LIFT)
    else:
        box = centred(square - rise, square - rise)._replace(y=-square / 2)
    return [*items, *marks(pen, value, box, ink, die.pips)]


def centred(width: float, height: float) -> Box:
    """Round the origin."""
    return Box(-width / 2, -height / 2, width, height)


def _baseline(corners: Polygon) -> complex:
    """The direction of writing that stands on a longest side, as nearly upright as can be."""
    # Sides run clockwise, so the one under the writing runs against it.
    directions = [start - end for start, end in sides(corners)]
    return max(directions, key=lambda direction: (round(abs(direction), 4), round(direction.real, 4)))


def _standing(items: list[Item], centre: complex, baseline: complex) -> Item:
    return Group(items).at(centre.real, centre.imag, round(degrees(phase(baseline)), 4) % 360)
