"""Rows of rods laid end to end, in any of the ten colours."""

from collections.abc import Sequence
from itertools import pairwise

from generator.chance import Chance
from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, beside, block
from generator.layout.figures import TRUE_CELL
from generator.layout.rods import rod
from generator.materials.worksheet.desk import Desk
from generator.theme import WHITE

LONGEST_ROD = 10


def cut_up(chance: Chance, whole: int, count: int) -> tuple[int, ...] | None:
    """So many rods that are this long together, or None if this try came to nothing."""
    cuts = sorted(chance.shuffled(range(1, whole))[: count - 1])
    lengths = tuple(end - start for start, end in zip([0, *cuts], [*cuts, whole], strict=True))
    if len(lengths) < count or max(lengths) > LONGEST_ROD:
        return None
    # Two of one colour, end to end, would look like one long rod.
    return None if any(left == right for left, right in pairwise(lengths)) else lengths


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
    if not pen.theme.colored:  # it hides whole marks of the pattern, and no halves
        width = cell * (0.8 if length % 2 else 1.6)
    height = size * 1.15
    middle = picture.width / 2
    label = Rect(middle - width / 2, (cell - height) / 2, width, height, Style(WHITE), 0.8)
    number = pen.text(middle, cell / 2, str(length), size, bold=True, anchor=0.5)
    return block([picture.at(0, 0), label, number], picture.width, cell)


def rod_row(desk: Desk, lengths: Sequence[int], cell: float, numbered: bool = False) -> Block:
    """Each rod has a strong outline, so that its ends are not taken for marks."""
    style = Style(stroke=desk.pen.theme.ink, width=0.2 + cell * 0.05)
    items: list[Item] = []
    outlines: list[Item] = []
    x = 0.0
    for length in lengths:
        items.append(marked_rod(desk, length, cell, numbered).at(x, 0))
        outlines.append(Rect(x, 0, length * cell, cell, style, cell / 10))
        x += length * cell
    return block(items + outlines, x, cell)


def named(desk: Desk, length: int, cell: float) -> Block:
    return beside([marked_rod(desk, length, cell), desk.caption(f"{desk.pen.rod_name(length)} {length}")], 1.5)
