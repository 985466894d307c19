"""The pictures of the packing game's rules. Each fits the width and the height that it is given."""

from collections.abc import Sequence

from generator.document import Circle, Group, Item, Path, Rect, Style
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import ALL_IN_POINTS
from generator.layout.blocks import Block, Box, beside, block, boxed, stacked
from generator.layout.dice import die
from generator.layout.figures import cell_to_fit, figure, figure_fill
from generator.layout.grids import tick
from generator.layout.patterns import pattern
from generator.layout.pen import Pen
from generator.layout.rods import layer, loose_rods
from generator.layout.shelves import Size, in_runs
from generator.layout.stacks import stack, stack_size
from generator.materials.rules.story import Picture
from generator.text.wording import signed
from generator.theme import WHITE

_LARGEST_CELL = 8.5  # plainly not true size
_LARGEST_DIE = 13
_DIE_MARK = 0.19  # of its side
_PIPS_IN_EVERY_CORNER = 4
_ROD_PITCH = 1.2  # cells from one loose rod to the next
_LOOSE_ROW = 1.4  # cells from one row of loose rods to the next
_GAP = 1.4
_COUNTER_ROWS = 2
_LARGEST_COUNTER = 4.6  # from one to the next
_COUNTER = 0.38  # its radius, as a share of that
_TAIL = 3
_INSIDE_BUBBLE = 2.4
_BUBBLE_EDGE = 0.5
# From one rolled die to the next, across and down, in the room that one takes.
_ZIG = 0.62
_ZAG = 0.85
_TILTS = (-14, 10, -5, 16, -9)  # degrees
_TILTED_SIDE = 1.3  # the room that a tilted die needs, in sides


def _rods_die(pen: Pen, count: int, side: float, length: int) -> Block:
    """With no colours, it has its rod's mark at the top, where no pip is."""
    mark = side * _DIE_MARK
    edge = mark / 2
    left = edge if count < _PIPS_IN_EVERY_CORNER else (side - mark) / 2
    top = Box(left, edge, mark, mark)
    return block([die(pen, count, side, length).at(0, 0), *pattern(pen, length, top, mark)], side, side)


def rolled_dice(pen: Pen, roll: Roll, lengths: Sequence[int], width: float, height: float) -> Block:
    """As they might fall on the table: in a zigzag, each a little askew."""
    across = 1 + _ZIG * (len(lengths) - 1)
    down = 1 + _ZAG if len(lengths) > 1 else 1
    room = min(width / across, height / down, _LARGEST_DIE * _TILTED_SIDE)
    side = room / _TILTED_SIDE
    items: list[Item] = []
    for n, length in enumerate(lengths):
        centred = Group([_rods_die(pen, roll[length - 1], side, length).at(-side / 2, -side / 2)])
        x = room * (0.5 + _ZIG * n)
        y = room * (0.5 + _ZAG * (n % 2))
        items.append(centred.at(x, y, turn=_TILTS[n]))
    return block(items, room * across, room * down)


def taken_rods(pen: Pen, roll: Roll, lengths: Sequence[int], width: float, height: float) -> Block:
    """Each die, with its rods standing under it."""
    column = (width + _GAP) / len(lengths) - _GAP
    side = min(column, height / 3, _LARGEST_DIE)
    tallest = (height - side - _GAP) / max(roll.lengths)
    cell = min(tallest, column / (max(roll) * _ROD_PITCH), side * 2 / 3)
    columns = []
    for length in lengths:
        count = roll[length - 1]
        rods = _standing(pen, [length] * count, cell)
        columns.append(stacked([_rods_die(pen, count, side, length), rods], _GAP, 0.5))
    return beside(columns, _GAP, align=0)


def _standing(pen: Pen, lengths: Sequence[int], cell: float) -> Block:
    rods = [rod.turned() for rod in loose_rods(pen, lengths, cell, units=True)]
    return beside(rods, cell * (_ROD_PITCH - 1), align=0)


def packed(pen: Pen, packing: Packing, alike: Sequence[Packing], width: float, height: float) -> Block:
    """One layer from above. It has the same scale as the packings `alike`, which stand beside it."""
    cell = min(_cell(each, (each.shape.columns, each.shape.rows), width, height) for each in alike)
    return _with_left_over(pen, packing, layer(pen, packing.shape, packing.layers[0], cell), cell)


def above_counters(pen: Pen, picture: Picture, points: int, width: float, height: float) -> Block:
    """The points as counters, ten to a row. Those that are lost from the first ten are crossed out."""
    if points > _COUNTER_ROWS * ALL_IN_POINTS:
        return picture(width, height)
    pitch = min(width / ALL_IN_POINTS, _LARGEST_COUNTER)
    radius = pitch * _COUNTER
    kept = Style(pen.theme.accent)
    lost = Style(WHITE, pen.theme.muted, pen.theme.thin)
    items: list[Item] = []
    for number in range(max(points, ALL_IN_POINTS)):
        row, column = divmod(number, ALL_IN_POINTS)
        x = (column + 0.5) * pitch
        y = (row + 0.5) * pitch
        items.append(Circle(x, y, radius, kept if number < points else lost))
        if number >= points:
            items.append(tick(pen, False, pitch).at(x - pitch / 2, y - pitch / 2))
    counters = block(items, ALL_IN_POINTS * pitch, _COUNTER_ROWS * pitch)
    room = height - counters.height - _GAP
    return stacked([picture(width, room).padded(height=room), counters], _GAP, align=0.5)


def piled(pen: Pen, packing: Packing, alike: Sequence[Packing], width: float, height: float) -> Block:
    """From the front, so that the layers show."""
    cell = min(_cell(each, stack_size(each.shape, len(each.layers)), width, height) for each in alike)
    return _with_left_over(pen, packing, stack(pen, packing.shape, packing.layers, cell), cell)


def _cell(packing: Packing, size: Size, width: float, height: float) -> float:
    """The largest at which a picture of `size` cells fits, with the rods that are left over under it."""
    across, down = size
    left = packing.left_over.lengths
    down += len(_loose_rows(left, across)) * _LOOSE_ROW
    return min(width / max([across, *left]), height / down, _LARGEST_CELL)


def _with_left_over(pen: Pen, packing: Packing, picture: Block, cell: float) -> Block:
    rows = [
        beside(loose_rods(pen, row, cell, units=True), cell * (_ROD_PITCH - 1))
        for row in _loose_rows(packing.left_over.lengths, picture.width / cell)
    ]
    return stacked([picture, *rows], cell * (_LOOSE_ROW - 1), align=0.5)


def _loose_rows(lengths: Sequence[int], across: float) -> list[list[int]]:
    return [[lengths[index] for index in run] for run in in_runs(lengths, across, _ROD_PITCH - 1)]


def speech(pen: Pen, text: str, width: float, height: float) -> Block:
    """A speech bubble."""
    bubble = Box(0, 0, width, min(height - _TAIL, width / 2))
    edge = Style(WHITE, pen.theme.accent, _BUBBLE_EDGE)
    x = width / 4
    tail = [(x, bubble.bottom), (x - _TAIL / 2, bubble.bottom + _TAIL), (x + _TAIL, bubble.bottom)]
    opening = Rect(x, bubble.bottom - edge.width, _TAIL, 2 * edge.width, Style(WHITE))
    items: list[Item] = [
        Rect(*bubble, edge, bubble.height / 3),
        opening,
        Path([tail], edge),
        *pen.label(bubble.inset(_INSIDE_BUBBLE), text, bubble.height / 2, bold=True, color=pen.theme.accent),
    ]
    return block(items, width, bubble.height + _TAIL)


def written_points(pen: Pen, packing: Packing, width: float, height: float) -> Block:
    """The figure as it is on a board, with the points in its box."""
    number = pen.word(signed(packing.result.points), pen.scale.body, True, pen.theme.accent)
    points = boxed(number.padded(2 * number.height), pen.border._replace(fill=WHITE), _GAP / 3, _GAP)
    cell = cell_to_fit(packing.shape, width, height - points.height - _GAP, _LARGEST_CELL)
    return stacked([figure(pen, packing.shape, cell, figure_fill(pen, 0)), points], _GAP, align=0.5)
