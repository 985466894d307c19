"""Rows of rods laid end to end, in any of the ten colours."""

from collections.abc import Sequence

from generator.chance import Chance
from generator.document import Rect, Style
from generator.layout.blocks import Block, beside, block
from generator.layout.figures import TRUE_CELL
from generator.layout.rods import rod
from generator.materials.worksheet.desk import Desk
from generator.theme import WHITE

LONGEST_ROD = 10


def cut_up(chance: Chance, whole: int, count: int) -> tuple[int, ...] | None:
    """So many rods that are this long together, or None if this try gave one that is too long."""
    cuts = sorted(chance.shuffled(range(1, whole))[: count - 1])
    lengths = tuple(end - start for start, end in zip([0, *cuts], [*cuts, whole], strict=True))
    return lengths if len(lengths) == count and max(lengths) <= LONGEST_ROD else None


def cell_for_row(desk: Desk, length: int) -> float:
    """With which a row of this length fits on one line."""
    return TRUE_CELL if desk.true_size else round(min(desk.cell * 1.3, desk.width / length - 0.01), 2)


def marked_rod(desk: Desk, length: int, cell: float, numbered: bool = False) -> Block:
    """Its length is there to be counted from its marks, or read from a label."""
    pen = desk.pen
    size = pen.scale.body if cell == TRUE_CELL else pen.scale.small
    if not numbered or cell < size * 1.3:
        return rod(pen, length, cell, units=True)
    picture = rod(pen, length, cell)
    width = pen.width(str(length), size, True) + 1.4
    height = size * 1.15
    middle = picture.width / 2
    label = Rect(middle - width / 2, (cell - height) / 2, width, height, Style(WHITE), 0.8)
    number = pen.text(middle, cell / 2, str(length), size, bold=True, anchor=0.5)
    return block([picture.at(0, 0), label, number], picture.width, cell)


def rod_row(desk: Desk, lengths: Sequence[int], cell: float, numbered: bool = False) -> Block:
    return beside([marked_rod(desk, length, cell, numbered) for length in lengths], 0)


def named(desk: Desk, length: int, cell: float) -> Block:
    return beside([marked_rod(desk, length, cell), desk.caption(f"{desk.pen.rod_name(length)} {length}")], 1.5)
