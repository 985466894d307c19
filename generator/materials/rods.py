"""Paper rods, for a class that has no real ones."""

from generator.config.fields import Integer, Length
from generator.config.reader import option
from generator.config.settings import MaterialOptions
from generator.document import Item, Rect, Style
from generator.errors import problem
from generator.layout.blocks import Block, Box, beside, block
from generator.layout.figures import TRUE_CELL
from generator.layout.pen import Pen
from generator.layout.rods import ink_on, pattern
from generator.layout.shelves import in_runs
from generator.materials.lesson import Kind, Lesson, Product, alike

_GAP = 3


class RodsOptions(MaterialOptions):
    """Paper rods to cut out, enough for any roll of one player."""

    cell: float = option(Length(6, 100), TRUE_CELL)
    sets: int = option(Integer(1, 12), 1, everyday=True)


def _paper_rod(pen: Pen, length: int, cell: float) -> Block:
    color, width = pen.rod_color(length), length * cell
    ink = ink_on(pen, color)
    items: list[Item] = [
        Rect(0, 0, width, cell, Style(color, pen.theme.ink, 0.35), role="rod"),
        *pattern(pen, length, Box(cell * 0.1, cell * 0.08, width - cell * 0.2, cell * 0.15), cell * 0.2),
        pen.text(width / 2, cell * 0.46, str(length), cell * 0.42, bold=True, color=ink, anchor=0.5),
        pen.text(
            width / 2, cell * 0.79, pen.rod_name(length), cell * 0.24, color=ink, anchor=0.5, room=width - cell * 0.12
        ),
    ]
    return block(items, width, cell)


def build(options: RodsOptions, lesson: Lesson) -> Product:
    pen, dice, heading = lesson.pen, lesson.config.packing_dice, lesson.words("rods.title")
    frame = lesson.frame(options, heading, "packing", lead=lesson.words("rods.lead"), true_size=True)
    width, longest = frame.content.width, max(dice.lengths)
    if options.cell * longest > width:
        raise problem("cell-too-big", options.at("cell"), most=int(width / longest))
    rows = []
    for length in dice.lengths:
        rod, count = _paper_rod(pen, length, options.cell), dice.most[length - 1]
        rows += [
            beside([rod] * len(run), _GAP).padded(width, across=0) for run in in_runs([rod.width] * count, width, _GAP)
        ]
    rows[-1] = rows[-1].padded(height=options.cell + 8, down=0)  # sets stand apart
    bodies = frame.flow([*frame.together(rows, _GAP)] * options.sets, _GAP)
    return Product(heading, alike(frame, [[body.at()] for body in bodies], card=True))


KIND = Kind(RodsOptions, build)
