"""The ten rods by colour, pattern, name and length."""

from generator.document import Rect, Style
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.patterns import pattern
from generator.layout.pen import Pen
from generator.theme import LONGEST_ROD

_LENGTHS = range(1, LONGEST_ROD + 1)
_AFTER_SWATCH = 1
_LEAST_GAP = 2.5  # wider than that after a swatch, or a name would seem to belong to the next one
_ROW_GAP = 0.5


def rod_legend(pen: Pen, width: float) -> Block:
    """In one line, or in as few even rows as the width allows."""
    entries = [
        beside([_swatch(pen, length), pen.word(f"{pen.rod_name(length)} {length}", pen.scale.small)], _AFTER_SWATCH)
        for length in _LENGTHS
    ]
    for count in 10, 5, 4, 3, 2, 1:
        widths = [max(each.width for each in entries[column::count]) for column in range(count)]
        if sum(widths) + _LEAST_GAP * (count - 1) <= width:
            break
    cells = [each.padded(widths[index % count], across=0) for index, each in enumerate(entries)]
    gap = (width - sum(widths)) / max(1, count - 1)
    rows = [beside(cells[start : start + count], gap) for start in range(0, len(cells), count)]
    return stacked(rows, _ROW_GAP)


def _swatch(pen: Pen, length: int) -> Block:
    """One cell of the rod."""
    side = pen.scale.small * 1.25
    box = Box(0, 0, side, side)
    outline = Rect(*box, Style(pen.rod_color(length), pen.theme.ink, 0.28), side / 10)
    return block([outline, *pattern(pen, length, box.inset(side * 0.25), side)], side, side)
