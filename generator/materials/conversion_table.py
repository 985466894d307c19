"""The table that turns throws of one ordinary die into a roll."""

from generator.config.settings import MaterialOptions
from generator.games.capture.rules import ORDINARY_DIE
from generator.games.packing.rods import PackingDice
from generator.layout.blocks import Block, beside, boxed, stacked
from generator.layout.dice import die
from generator.layout.pen import Pen
from generator.layout.rods import loose_rods, named_rod
from generator.layout.shelves import wrapped
from generator.layout.tables import Content, shares, table
from generator.materials.lesson import Kind, Lesson, Product, alike


class ConversionOptions(MaterialOptions):
    """A table for playing the packing game with one ordinary die in place of the five."""


def _table(pen: Pen, dice: PackingDice, width: float, row: float) -> Block:
    widths = shares(width, [2.5, *[1] * len(ORDINARY_DIE)])
    rows: list[list[Content]] = [
        [pen.words("conversion.corner"), *(die(pen, face, min(row, widths[1]) * 0.66) for face in ORDINARY_DIE)]
    ]
    cell = min(widths[0] / 6.5, row * 0.36)
    rows += [[named_rod(pen, length, cell, cell * 0.52), *dice.faces[length - 1]] for length in dice.lengths]
    return table(
        pen, widths, [row] * len(rows), rows, size=row * 0.45, head_rows=1, head_columns=1, head_size=row * 0.18
    )


def _example(pen: Pen, dice: PackingDice, width: float) -> Block:
    """Uses a face whose count differs from the throw, since that is what the table is for."""
    cases = [
        (length, throw, dice.faces[length - 1][throw - 1])
        for length in reversed(dice.lengths)
        for throw in ORDINARY_DIE
    ]
    length, throw, count = max((case for case in cases if case[2]), key=lambda case: case[1] != case[2])
    text = pen.words("conversion.example", color=pen.rod_name(length), throw=throw, n=count)
    rods = wrapped(loose_rods(pen, [length] * count, 6), width - 36, 2)
    picture = beside([die(pen, throw, 11), pen.word("→", 7), rods], 4)
    return boxed(stacked([pen.paragraph(text, width - 8, 4.2), picture], 3), pen.panel, 4)


def build(options: ConversionOptions, lesson: Lesson) -> Product:
    pen, dice, heading = lesson.pen, lesson.config.packing_dice, lesson.words("conversion.title")
    frame = lesson.frame(options, heading, "packing")
    width, height = frame.content[2:]
    blocks = [
        pen.paragraph(lesson.words("conversion.lead"), width, min(4.8, width / 32)),
        _table(pen, dice, width, min(25, height / 10.5)),
        _example(pen, dice, width),
    ]
    return Product(heading, alike(frame, [[body.at()] for body in frame.flow(blocks, 5, stretch=4)]))


KIND = Kind(ConversionOptions, build, "group")
