"""The table that turns throws of one ordinary die into a roll."""

from generator.config.settings import MaterialOptions
from generator.games.capture.rules import ORDINARY_DIE
from generator.games.packing.rods import LENGTHS, PackingDice
from generator.layout.blocks import Block, beside, boxed, stacked
from generator.layout.dice import die
from generator.layout.pen import LEADING, Pen
from generator.layout.rods import loose_rods, named_rod
from generator.layout.shelves import wrapped
from generator.layout.tables import Content, table
from generator.materials.lesson import Kind, Lesson, Product, alike

_GAP = 4
_PADDING = 2
_NARROW_PAGE = 120
_LOWEST_ROW = 8.5
_HIGHEST_ROW = 27
_NAME_SHARE = 0.3  # of the table's width
# Of a row's height.
_DIE_SHARE = 0.66
_ROD_SHARE = 0.34
_NUMBER_SHARE = 0.45
_EXAMPLE_DIE = 11
_EXAMPLE_CELL = 6


class ConversionOptions(MaterialOptions):
    """A table for playing the packing game with one ordinary die in place of the five."""


def _type_size(pen: Pen, width: float) -> float:
    """Small paper gets smaller type, so that it stays one page."""
    return pen.scale.prompt if width > _NARROW_PAGE else pen.scale.small


def one_die_table(pen: Pen, dice: PackingDice, width: float, row: float) -> Block:
    """`row` is the height of each row."""
    size = min(pen.scale.body, _type_size(pen, width))
    names = [pen.width(f"{pen.rod_name(length)} {length}", size) for length in dice.lengths]
    first = max(width * _NAME_SHARE, max(names) + 2 * _PADDING)
    column = (width - first) / len(ORDINARY_DIE)
    side = min(row, column) * _DIE_SHARE
    cell = min((first - 2 * _PADDING) / max(LENGTHS), row - size * LEADING - _PADDING, row * _ROD_SHARE)
    rows: list[list[Content]] = [[pen.words("conversion.corner"), *(die(pen, face, side) for face in ORDINARY_DIE)]]
    rows += [[named_rod(pen, length, cell, size), *dice.faces[length - 1]] for length in dice.lengths]
    widths = [first, *[column] * len(ORDINARY_DIE)]
    return table(
        pen, widths, [row] * len(rows), rows, size=row * _NUMBER_SHARE, head_rows=1, head_columns=1, head_size=size
    )


def _example(pen: Pen, dice: PackingDice, width: float) -> Block:
    """Uses a face whose count differs from the roll, since that is what the table is for."""
    cases = [
        (length, roll, dice.faces[length - 1][roll - 1]) for length in reversed(dice.lengths) for roll in ORDINARY_DIE
    ]
    with_rods = [(length, roll, count) for length, roll, count in cases if count]
    length, roll, count = next((case for case in with_rods if case[1] != case[2]), with_rods[0])
    text = pen.words("conversion.example", color=pen.rod_name(length), throw=roll, n=count)
    room = width - 2 * _GAP
    rolled = beside([die(pen, roll, _EXAMPLE_DIE), pen.word("→", pen.scale.title)], _GAP)
    rods = wrapped(loose_rods(pen, [length] * count, _EXAMPLE_CELL), room - rolled.width - _GAP, _PADDING)
    parts = [pen.paragraph(text, room, _type_size(pen, width)), beside([rolled, rods], _GAP)]
    return boxed(stacked(parts, _GAP), pen.panel, _GAP)


def build(options: ConversionOptions, lesson: Lesson) -> Product:
    pen = lesson.pen
    dice = lesson.config.packing_dice
    heading = lesson.words("conversion.title")
    frame = lesson.frame(options, heading, "packing")
    room = frame.content
    lead = pen.paragraph(lesson.words("conversion.lead"), room.width, _type_size(pen, room.width))
    example = _example(pen, dice, room.width)
    rows = len(dice.lengths) + 1
    row = (room.height - lead.height - example.height - 2 * _GAP) / rows
    if row < _LOWEST_ROW:
        row = room.height / rows  # on a page of its own
    blocks = [lead, one_die_table(pen, dice, room.width, min(row, _HIGHEST_ROW)), example]
    return Product(heading, alike(frame, [[body.at()] for body in frame.flow(blocks, _GAP, stretch=_GAP)]))


KIND = Kind(ConversionOptions, build, "group")
