"""Rods to cut out. They lie edge to edge, so that one cut frees two of them."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from generator.document import Item, Point, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.cutting import shared_cuts
from generator.layout.patterns import pattern
from generator.layout.pen import Pen, per_pen
from generator.layout.rods import ink_on
from generator.layout.shelves import in_runs, wrapped

_LINE = 1.05  # the lines of a name are close together

Row = Sequence[int]
"""The lengths of rods that lie end to end."""


def rod_rows(lengths: Sequence[int], cell: float, width: float) -> list[Row]:
    """In their order, with a new row whenever the width is used up."""
    runs = in_runs([length * cell for length in lengths], width, 0)
    return [[lengths[index] for index in run] for run in runs]


def rods_to_cut(pen: Pen, rows: Sequence[Row], cell: float) -> Block:
    """Every cut is drawn once. Those between the rows run straight across."""
    widths = [sum(row) * cell for row in rows]
    items: list[Item] = []
    cuts: list[tuple[Point, Point]] = [((0, 0), (0, len(rows) * cell))]
    for number, (above, below) in enumerate(pairwise([0, *widths, 0])):
        cuts.append(((0, number * cell), (max(above, below), number * cell)))
    for number, row in enumerate(rows):
        top = number * cell
        for length, end in zip(row, accumulate(row), strict=True):
            items.append(_paper_rod(pen, length, cell).at((end - length) * cell, top))
            cuts.append(((end * cell, top), (end * cell, top + cell)))
    return block([*items, shared_cuts(cuts)], max(widths), len(rows) * cell)


def color_key(pen: Pen, lengths: Iterable[int], cell: float, width: float) -> Block:
    """The colours of those rods that are too small to carry their name."""
    size = pen.scale.small
    unnamed = [length for length in lengths if not _named_length(pen, length, cell)]
    names = [
        beside([pen.word(f"{length} =", size, True), pen.word(pen.rod_name(length), size)], size / 3)
        for length in unnamed
    ]
    return wrapped(names, width, size)


def _pattern_band(pen: Pen, cell: float) -> float:
    return 0 if pen.theme.colored else cell * 0.24


@per_pen
def _paper_rod(pen: Pen, length: int, cell: float) -> Block:
    whole = Box(0, 0, length * cell, cell)
    band = _pattern_band(pen, cell) if length > 1 else 0
    writing = _named_length(pen, length, cell) or _length(pen, length, cell)
    items: list[Item] = [
        Rect(*whole, Style(pen.rod_color(length)), role="rod"),
        *pattern(pen, length, Box(cell * 0.1, cell * 0.07, whole.width - cell * 0.2, cell * 0.17), cell * 0.25),
        writing.within(Box(0, band, whole.width, cell - band)),
    ]
    return block(items, whole.width, cell)


def _length(pen: Pen, length: int, cell: float) -> Block:
    size = max(cell * 0.5, min(pen.scale.small, cell * 0.7))
    return pen.word(str(length), size, True, ink_on(pen, pen.rod_color(length)))


def _named_length(pen: Pen, length: int, cell: float) -> Block | None:
    """The length beside the colour's name, on one line or two, if that fits the rod at a size to read."""
    numeral = _length(pen, length, cell)
    size = max(pen.scale.small, cell * 0.3)
    gap = cell * 0.1
    room = length * cell - numeral.width - 3 * gap
    name = pen.rod_name(length)
    lines = [name] if pen.width(name, size) <= room else pen.lines(pen.words.breakable(name, "- "), size, room)
    too_tall = len(lines) * size * _LINE > cell - _pattern_band(pen, cell)
    if too_tall or any(pen.width(line, size) > room for line in lines):
        return None
    ink = ink_on(pen, pen.rod_color(length))
    words = [pen.word(line, size, False, ink) for line in lines]
    return beside([numeral, stacked(words, size * _LINE - words[0].height)], gap)
