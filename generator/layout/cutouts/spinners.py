"""A die as a spinner: a disc of equal sectors, for a pencil and a paper clip."""

from cmath import rect
from math import ceil, degrees, pi, sin

from generator.document import Circle, Group, Item, Path, Rect, Style
from generator.layout.blocks import Block, Box, block
from generator.layout.cutting import on_paper
from generator.layout.dice import Value, is_word, marks
from generator.layout.faces import PrintedDie, centred, name_height, value_marks
from generator.layout.patterns import pattern
from generator.layout.pen import Pen
from generator.layout.rods import ink_on
from generator.theme import WHITE

_ARC_STEP = pi / 60
_MOST_WITH_WIDE_WORDS = 4
_MOST_WITH_LEVEL_WORDS = 6
# As shares of the radius.
_REACH = 0.95
_LARGEST_VALUE = 0.28
_PATTERN = 0.09
_PATTERN_AT = 0.28
_WIDE_WORD = (0.68, 0.32)  # width and height
_WIDE_WORD_AT = 0.56
_LONG_WORD = (0.54, 0.8)  # along a sector, and across it as a share of its half-width
_LONG_WORD_AT = 0.68


def spinner(pen: Pen, die: PrintedDie, radius: float) -> Block:
    """Under its name. The first sector is at the top, and the others follow clockwise."""
    ink = ink_on(pen, die.color)
    count = len(die.values)
    angle = 2 * pi / count
    steps = ceil(angle / _ARC_STEP)
    items: list[Item] = []
    for number, value in enumerate(die.values):
        middle = number * angle - pi / 2
        arc = [rect(radius, middle + (step / steps - 0.5) * angle) for step in range(steps + 1)]
        items.append(Path([on_paper([0, *arc])], Style(die.color, ink, 0.4), closed=True, role="sector"))
        items.append(_value(pen, die, value, radius, middle))
    items.append(Circle(0, 0, radius, Style(stroke=pen.theme.ink, width=0.7)))
    items.append(Circle(0, 0, min(1.8, radius / 12), Style(WHITE, pen.theme.ink, 0.4)))
    items.append(Circle(0, 0, min(0.6, radius / 36), Style(pen.theme.ink)))
    top = name_height(pen) if die.name else 0
    name = pen.label(Box(0, 0, 2 * radius, top), die.name, pen.scale.heading, bold=True)
    return block([*name, Group(items).at(radius, top + radius)], 2 * radius, top + 2 * radius)


def _value(pen: Pen, die: PrintedDie, value: Value, radius: float, direction: float) -> Item:
    """Upright on the page, but for a word in a narrow sector, which runs along it."""
    half_width = sin(pi / len(die.values))  # of the sector, at a distance of 1 from the centre
    if is_word(value) and len(die.values) > _MOST_WITH_LEVEL_WORDS:
        box = centred(_LONG_WORD[0] * radius, _LONG_WORD[1] * radius * half_width)
        shown = marks(pen, value, box, ink_on(pen, die.color), pips=False)
        at = rect(_LONG_WORD_AT * radius, direction)
        turn = degrees(direction if at.real > -0.01 else direction + pi)
        return Group(shown).at(at.real, at.imag, round(turn, 4) % 360)
    if is_word(value) and len(die.values) <= _MOST_WITH_WIDE_WORDS:
        box = centred(_WIDE_WORD[0] * radius, _WIDE_WORD[1] * radius)
        at = rect(_WIDE_WORD_AT * radius, direction)
        return Group(marks(pen, value, box, ink_on(pen, die.color), pips=False)).at(at.real, at.imag)
    reach = radius * _REACH
    room = min(_LARGEST_VALUE * radius, reach * half_width / (1 + half_width))
    at = rect(reach - room, direction)
    shown = value_marks(pen, die, value, room * 0.9)
    if die.length:  # the rod's pattern, between the value and the centre
        size = _PATTERN * radius
        spot = rect(_PATTERN_AT * radius, direction) - at
        shown += pattern(pen, die.length, Box(spot.real - size / 2, spot.imag - size / 2, size, size), size)
    return Group(shown).at(at.real, at.imag)


def spinning_picture(pen: Pen) -> Block:
    """A pencil that stands in a paper clip, at the centre of a spinner."""
    ink = pen.theme.ink
    outline = Style(WHITE, ink, 0.3)
    squash = 0.45  # the disc lies on a table

    def on_table(distance: float, angle: float) -> tuple[float, float]:
        point = rect(distance, angle)
        return point.real, point.imag * squash

    rim = [on_table(13, step * pi / 24) for step in range(48)]
    spokes = [[(0.0, 0.0), on_table(13, (step + 0.2) * pi / 3)] for step in range(6)]
    wire = Style(stroke=ink, width=0.35)
    clip = Group([Rect(-1.2, -1.3, 12, 2.6, wire._replace(fill=WHITE), 1.3), Rect(2.6, -0.55, 6.8, 1.1, wire, 0.55)])
    pencil = Group(
        [
            Rect(-1.3, -13, 2.6, 9.4, outline._replace(fill=pen.fill(pen.theme.accent, 0.6))),
            Path([[(-1.3, -3.6), (1.3, -3.6), (0, 0)]], outline, closed=True),
            Path([[(-0.45, -1.3), (0.45, -1.3), (0, 0)]], Style(ink), closed=True),
        ]
    )
    disc = Path([rim], outline._replace(fill=pen.theme.panel), closed=True)
    scene = Group([disc, Path(spokes, pen.thin), clip.at(0, 0, 352), pencil.at(0, 0, 345)])
    return block([scene.at(13, 13)], 26, 19)
