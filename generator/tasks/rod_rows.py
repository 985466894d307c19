"""Rows of rods laid end to end, in any of the ten colours."""

from collections.abc import Sequence
from itertools import pairwise

from generator.chance import Chance
from generator.document import Item, Path, Rect, Style
from generator.layout.blocks import Block, block
from generator.layout.figures import TRUE_CELL
from generator.layout.rods import rod
from generator.layout.shelves import in_runs
from generator.tasks.desk import Desk
from generator.theme import LONGEST_ROD, WHITE

_TURN = 3.2  # the room for the arrow that leads a long row on to its next line


def cut_up(chance: Chance, whole: int, count: int) -> tuple[int, ...] | None:
    """So many rods that are this long together, or None if this try came to nothing."""
    cuts = sorted(chance.shuffled(range(1, whole))[: count - 1])
    lengths = tuple(end - start for start, end in zip([0, *cuts], [*cuts, whole], strict=True))
    if len(lengths) < count or max(lengths) > LONGEST_ROD:
        return None
    # Two of one colour, end to end, would look like one long rod.
    return None if any(left == right for left, right in pairwise(lengths)) else lengths


def least_numbered_cell(desk: Desk) -> float:
    """A thinner rod has no room for its number."""
    return round(desk.pen.scale.small * 1.3 + 0.01, 2)


def tens_and_rest(length: int) -> list[int]:
    """The fewest rods that are this long."""
    tens, rest = divmod(length, LONGEST_ROD)
    return [LONGEST_ROD] * tens + ([rest] if rest else [])


def marked_rod(desk: Desk, length: int, cell: float, numbered: bool = False) -> Block:
    """Its length is there to be counted from its marks, or read from a label."""
    pen = desk.pen
    size = pen.scale.body if cell == TRUE_CELL else pen.scale.small
    if not numbered or cell < least_numbered_cell(desk):
        return rod(pen, length, cell, units=True)
    picture = rod(pen, length, cell)
    if not pen.theme.colored:  # beside a number, the marks of a pattern would be read as signs
        picture = block([Rect(0, 0, picture.width, cell, Style(WHITE, pen.theme.ink, 0.28), cell / 10)], *picture[1:])
    width = pen.width(str(length), size, True) + 1.4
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


def long_row(desk: Desk, lengths: Sequence[int], cell: float, numbered: bool = False) -> Block:
    """A row that may be longer than the desk. An arrow leads it on, or its lines would seem to be compared."""
    if sum(lengths) * cell <= desk.width:
        return rod_row(desk, lengths, cell, numbered)
    runs = in_runs([length * cell for length in lengths], room_to_lead_on(desk), 0)
    return led_on(desk, [rod_row(desk, [lengths[index] for index in run], cell, numbered) for run in runs])


def room_to_lead_on(desk: Desk) -> float:
    """For each line of a row that has several."""
    return desk.width - 2 * _TURN - 1


def led_on(desk: Desk, rows: Sequence[Block]) -> Block:
    """The lines of one row, which are all of one height, with an arrow from each to the next."""
    cell = rows[0].height
    step = cell + 1.6 * _TURN
    style = Style(stroke=desk.pen.theme.ink, width=0.4)
    items: list[Item] = [row.at(_TURN + 1, index * step) for index, row in enumerate(rows)]
    for index, row in enumerate(rows[:-1]):
        end = _TURN + 1 + row.width
        above = index * step + cell / 2
        between = above + step / 2
        below = above + step
        way = [(end, above), (end + _TURN, above), (end + _TURN, between), (0, between), (0, below), (_TURN, below)]
        items.append(Path([way, [(_TURN - 1.3, below - 1.1), (_TURN, below), (_TURN - 1.3, below + 1.1)]], style))
    return block(items, max(row.width for row in rows) + 2 * _TURN + 1, (len(rows) - 1) * step + cell)
