"""Pictures and answer spaces that several tasks use. All fit a card that is half a page wide."""

from collections.abc import Sequence

from generator.games.packing.packing import Packing
from generator.games.packing.rods import LENGTHS, Roll
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, beside, stacked
from generator.layout.dice import thrown
from generator.layout.figures import cell_to_fit, figure, figure_fill
from generator.layout.pen import Pen
from generator.layout.rods import counted_rods, layers, loose_rods
from generator.layout.shelves import wrapped
from generator.materials.worksheet.task import Source

CARD = 84
"""The width inside a card, and `KEY_CARD` inside one of the key's."""
KEY_CARD = 40


def small_figure(source: Source, shape: Shape, width: float = CARD, height: float = 27, most: float = 5.4) -> Block:
    return figure(source.pen, shape, cell_to_fit(shape, width, height, most), figure_fill(source.pen, shape.area))


def dice_row(source: Source, roll: Roll) -> Block:
    return beside(thrown(source.pen, roll, source.dice.lengths, 8, 2.7), 3, align=0)


def rod_list(pen: Pen, roll: Roll, cell: float = 3.6) -> Block:
    return stacked(counted_rods(pen, roll, cell, 3.7), 0.6)


def packing_picture(pen: Pen, packing: Packing, width: float, height: float, most: float) -> Block:
    """The layers side by side, and under them any rods left over."""
    count = len(packing.layers)
    cell = cell_to_fit(packing.shape, (width + 4) / count - 4, height, most)
    picture = beside(layers(pen, packing.shape, packing.layers, cell, min(2.7, most * 0.8)), 4, align=0)
    if not packing.left_over.volume:
        return picture
    caption = pen.word(pen.words("task.left-over"), min(3.1, most * 0.8))
    rods = loose_rods(pen, packing.left_over.lengths, round(cell * 0.8, 2), units=True)
    return stacked([picture, wrapped([caption, *rods], width, 1.5)], 1.5, 0.5)


def volume_sum(roll: Roll, times: str) -> str:
    terms = (f"{count}\u00a0{times}\u00a0{length}" for length, count in zip(LENGTHS, roll, strict=True) if count)
    return f"{' + '.join(terms)} = {roll.volume}"


def answer_box(pen: Pen, caption: str, unit: str = "", width: float = 16) -> Block:
    parts = [pen.word(pen.words(caption), 3.5), pen.blank(width, 7.5)]
    return beside([*parts, pen.word(pen.words(unit), 3.5)] if unit else parts, 2)


def tick_boxes(pen: Pen, choices: Sequence[str]) -> Block:
    return beside([beside([pen.blank(5.5, 5.5), pen.word(choice, 3.7)], 1.8) for choice in choices], 8)
