"""Fractions as schools write them, one number above the other: alone, in a line, or in a paragraph.

The signs of each language come from `Wording.notation`, before the text is set.
"""

import re

from generator.document import Item, Style
from generator.layout.blocks import Block, beside, block, line, stacked
from generator.layout.pen import Pen, per_pen
from generator.layout.scale import USUAL
from generator.text.wording import NO_BREAK, signed

# 3/4 and ?/8, but no part of 1.5/2 or of the date 1/2/2030.
_FRACTION = re.compile(r"(?<![\w/])(?<!\d[.,])(\d+|\?)/(\d+|\?)(?![\w/]|[.,]\d)")
_MIXED_NUMBER = re.compile(r"(?<=\d) (?=\d+/\d)")  # the space of "1 1/2"
_IN_A_LINE = 0.9  # of the type around it
# In ems.
_DIGIT_ROOM = 1.06
_BAR = 0.07
_BAR_REACH = 0.12
_SIDE = 0.08
_AROUND_BLOCK = 0.25
_BETWEEN_LINES = 0.12

Part = Block | str | int


@per_pen
def fraction(
    pen: Pen,
    numerator: Part,
    denominator: Part,
    size: float | None = None,
    bold: bool = False,
    color: str | None = None,
) -> Block:
    """The bar is at half the block's height, so `beside` lines it up with words. A part may be `pen.blank`."""
    em = size or pen.scale.body

    def drawn(part: Part) -> Block:
        if isinstance(part, Block):
            return part.padded(height=part.height + 2 * _AROUND_BLOCK * em)
        text = signed(part) if isinstance(part, int) else part
        room = _DIGIT_ROOM * em
        return block([pen.text(0, room / 2, text, em, bold=bold, color=color)], pen.width(text, em, bold), room)

    above = drawn(numerator)
    below = drawn(denominator)
    middle = max(above.height, below.height)
    width = max(above.width, below.width) + 2 * (_BAR_REACH + _SIDE) * em
    bar = Style(stroke=color or pen.theme.ink, width=_BAR * em)
    items: list[Item] = [
        above.at((width - above.width) / 2, middle - above.height),
        line((_SIDE * em, middle), (width - _SIDE * em, middle), bar)._replace(role="fraction"),
        below.at((width - below.width) / 2, middle),
    ]
    return block(items, width, 2 * middle)


def _has_fraction(text: str) -> bool:
    return "/" in text and bool(_FRACTION.search(text))  # the pattern is slow to find nothing in a long prompt


@per_pen
def maths_line(pen: Pen, text: str, size: float | None = None, bold: bool = False, color: str | None = None) -> Block:
    """As `pen.word`, with each `3/4` stacked. A slash with spaces round it is left alone."""
    if not _has_fraction(text):
        return pen.word(text, size, bold, color)
    size = size or pen.scale.body
    digits = max(size * _IN_A_LINE, min(size, USUAL.small))
    pieces = _FRACTION.split(text)
    parts = []
    # Words, numerator, denominator, words…
    for start in range(0, len(pieces), 3):
        words, *numbers = pieces[start : start + 3]
        if numbers and words[-2:-1].isdigit() and words[-1].isspace():
            words = words[:-1]  # the whole of a mixed number stands close to its fraction
        if words:
            parts.append(pen.word(words, size, bold, color))
        if numbers:
            parts.append(fraction(pen, numbers[0], numbers[1], digits, bold, color))
    return beside(parts, 0)


@per_pen
def maths_paragraph(
    pen: Pen,
    text: str,
    width: float,
    size: float | None = None,
    bold: bool = False,
    color: str | None = None,
    anchor: float = 0,
) -> Block:
    """As `pen.paragraph`, with each `3/4` stacked. Only a line that has a fraction is higher."""
    if not _has_fraction(text):
        return pen.paragraph(text, width, size, bold, color, anchor)
    size = size or pen.scale.body
    rows = []
    # A stacked fraction is narrower than one with a slash, so the pen's breaks hold.
    for each in pen.lines(_MIXED_NUMBER.sub(NO_BREAK, text), size, width, bold):
        row = maths_line(pen, each, size, bold, color)
        if row.width > width:
            row = maths_line(pen, each, size * width / row.width, bold, color)
        rows.append(row.padded(width, across=anchor))
    return stacked(rows, _BETWEEN_LINES * size)
