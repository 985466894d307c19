"""Pictures that tasks and charts share: a number line, a ten-frame, a fraction wall and a coordinate grid.

Where one takes `hidden`, a hidden number is left for the pupil to write.
"""

from collections.abc import Callable, Collection, Sequence
from math import ceil
from typing import NamedTuple

from generator.document import Circle, Item, Path, Point, Rect, Style
from generator.layout.blocks import Block, Box, block, line
from generator.layout.grids import grid_lines, player_color
from generator.layout.maths import fraction
from generator.layout.pen import LEADING, Pen
from generator.layout.scale import USUAL
from generator.text.wording import signed
from generator.theme import LONGEST_ROD, WHITE

_AXIS = 0.5
_ARROW = (2.2, 1.1)  # its length, and half its width
_CLEAR = 1.0  # between a number and whatever is next to it

LINE_END = 7.0
"""How far a number line's block reaches past its first and its last tick."""
_TICKS = {10: 3.2, 5: 2.5, 1: 1.7}  # a number that this divides → how far its tick reaches from the line

FRAME_COLUMNS = 5
FRAME_ROWS = 2
_COUNTER = 0.36  # its radius, in cells
_FRAME_EDGE = 0.6

_PART_TINT = 0.35
_SHADE_TINT = 0.3
_PART_TYPE = 0.4  # of a row's height
_HATCH = 1.6

_PAST_GRID = 4.5  # an axis and its arrow
_AXIS_TICK = 0.8
_POINT = 0.9


def arrow(pen: Pen, start: Point, tip: Point) -> list[Item]:
    """An axis that points right or up."""
    long, wide = _ARROW
    x, y = tip
    if start[1] == y:
        head = [tip, (x - long, y - wide), (x - long, y + wide)]
    else:
        head = [tip, (x - wide, y + long), (x + wide, y + long)]
    base = ((head[1][0] + head[2][0]) / 2, (head[1][1] + head[2][1]) / 2)
    ink = pen.theme.ink
    return [line(start, base, Style(stroke=ink, width=_AXIS)), Path([head], Style(ink), closed=True)]


def number_line(
    pen: Pen,
    first: int,
    last: int,
    unit: float,
    *,
    every: int = 1,
    hidden: Collection[int] = (),
    show: Callable[[int], str] = signed,
    above: Block | None = None,
    continued: bool = False,
) -> Block:
    """A tick for each whole number, and `show(number)` under each that `every` divides. A hidden one has a box.

    `above`, such as a row of rods, lies on the ticks, from the first. A line from 0 begins there, unless it is
    `continued` from another.
    """
    spacing = unit * every
    numbered = [number for number in range(first, last + 1) if number % every == 0]
    size = pen.scale.prompt
    widest = max([1, *(pen.width(show(number), size, True) for number in numbered)])
    size *= min(1, (min(spacing, 2 * LINE_END) - 2 * _CLEAR) / widest)
    longest_tick = max(_TICKS.values())
    axis = longest_tick + (above.height if above else 0)
    width = (last - first) * unit + 2 * LINE_END
    items = arrow(pen, (LINE_END if first == 0 and not continued else 0, axis), (width, axis))
    ticks = []
    for number in range(first, last + 1):
        x = LINE_END + (number - first) * unit
        reach = next(reach for step, reach in _TICKS.items() if number % step == 0)
        ticks.append(((x, axis - reach), (x, axis + (longest_tick if number in hidden else reach))))
    items.append(Path(ticks, Style(stroke=pen.theme.ink, width=pen.border.width), role="ticks"))
    if above:
        items.append(above.at(LINE_END, 0))
    top = axis + longest_tick
    box = pen.blank(min(2 * LINE_END, spacing - _CLEAR / 2))
    for number in filter(show, numbered):
        x = LINE_END + (number - first) * unit
        if number in hidden:
            items.append(box.at(x - box.width / 2, top))
            continue
        bold = number % (10 * every) == 0
        middle = top + size * LEADING / 2
        items.append(pen.text(x, middle, show(number), size, bold=bold, anchor=0.5))
    return block(items, width, top + (box.height if hidden else size * LEADING))


def ten_frame(pen: Pen, count: int, cell: float) -> Block:
    """Two rows of five, with `count` counters from the top left."""
    ink = pen.theme.ink
    width = FRAME_COLUMNS * cell
    height = FRAME_ROWS * cell
    items: list[Item] = [
        Path(grid_lines(FRAME_COLUMNS, FRAME_ROWS, cell), pen.border),
        Rect(0, 0, width, height, Style(stroke=ink, width=_FRAME_EDGE), role="ten-frame"),
    ]
    style = Style(player_color(pen, 0), ink, pen.border.width)
    for place in range(count):
        row, column = divmod(place, FRAME_COLUMNS)
        items.append(Circle((column + 0.5) * cell, (row + 0.5) * cell, _COUNTER * cell, style))
    return block(items, width, height)


def fraction_wall(
    pen: Pen,
    whole: int,
    denominators: Sequence[int],
    cell: float,
    *,
    height: float | None = None,
    shaded: Sequence[int] | None = None,
    labelled: bool = True,
    hidden: Collection[tuple[int, int]] = (),
) -> Block:
    """A row of equal parts for each denominator, `whole` cells long and by default one cell high.

    A part that is as long as a rod has that rod's colour. With `shaded`, a count for each row, only so many of its
    first parts are shaded. A part is hidden by its row and its place in it, both from 0.
    """
    height = height or cell
    width = whole * cell
    edge = Style(stroke=pen.theme.ink, width=pen.border.width)
    items: list[Item] = []
    for row, parts in enumerate(denominators):
        for place in range(parts):
            box = Box(place * width / parts, row * height, width / parts, height)
            fill = _rod_tint(pen, whole / parts) if shaded is None else WHITE
            is_shaded = shaded is not None and place < shaded[row]
            if is_shaded:
                fill = pen.fill(pen.theme.accent, _SHADE_TINT)
            if (row, place) in hidden:
                fill = WHITE
            items.append(Rect(*box, edge._replace(fill=fill), role="part"))
            if is_shaded and not pen.theme.colored:
                items.append(_hatched(pen, box))
            if labelled and (row, place) not in hidden:
                items += _part_name(pen, box, parts, is_shaded and not pen.theme.colored)
    return block(items, width, len(denominators) * height)


def _rod_tint(pen: Pen, length: float) -> str:
    if length.is_integer() and length <= LONGEST_ROD:
        return pen.fill(pen.rod_color(int(length)), _PART_TINT)
    return pen.theme.panel


def _hatched(pen: Pen, box: Box) -> Path:
    """Slanting lines, which a photocopier keeps where it would lose a grey."""
    strokes = []
    for n in range(1, ceil((box.width + box.height) / _HATCH)):
        reach = n * _HATCH
        across = min(reach, box.width)
        down = min(reach, box.height)
        strokes.append(((box.x + across, box.y + reach - across), (box.x + reach - down, box.y + down)))
    return Path(strokes, pen.thin)


def _part_name(pen: Pen, box: Box, parts: int, on_hatching: bool) -> list[Item]:
    size = min(pen.scale.prompt, box.height * _PART_TYPE)
    if parts == 1:
        name = pen.word("1", min(pen.scale.title, box.height / 2))
    else:
        name = fraction(pen, 1, parts, size)
        if name.width > box.width:
            name = fraction(pen, 1, parts, size * box.width / name.width)
    placed = name.within(box)
    backing = [Rect(placed.x, placed.y, name.width, name.height, Style(WHITE))] if on_hatching else []
    return [*backing, placed]


class Plane(NamedTuple):
    """A coordinate grid, and where on its block each point is."""

    lines: Block
    numbers: Sequence[Item]
    origin: Point
    cell: float

    @property
    def block(self) -> Block:
        return block([self.lines.at(0, 0), *self.numbers], self.lines.width, self.lines.height)

    def point(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.cell, self.origin[1] - y * self.cell

    def with_figure(self, pen: Pen, points: Sequence[Point]) -> Block:
        """The grid with these points dotted, and joined in their order. No side runs through a number."""
        corners = [self.point(x, y) for x, y in points]
        color = pen.theme.accent
        sides = Path([corners], Style(stroke=color, width=pen.theme.outline), closed=True)
        items: list[Item] = [self.lines.at(0, 0), sides, *self.numbers]
        items += (Circle(x, y, _POINT, Style(color)) for x, y in corners)
        return block(items, self.lines.width, self.lines.height)


def plane_margin(pen: Pen) -> float:
    """The most that a coordinate grid's numbers, arrows and letters take on any side of its squares."""
    return _PAST_GRID + _CLEAR + pen.scale.small * LEADING


def coordinate_grid(
    pen: Pen, across: tuple[int, int], up: tuple[int, int], cell: float, style: Style | None = None
) -> Plane:
    """Numbered axes on squares. `across` and `up` are the least and the greatest number, with 0 between them."""
    size = pen.scale.small if cell >= 2 * pen.scale.small else USUAL.small
    columns = across[1] - across[0]
    rows = up[1] - up[0]
    widest = max(pen.width(signed(number), size) for number in (*across, *up))
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100) if step * cell >= max(widest + _CLEAR / 2, size))
    reach = _AXIS_TICK + _CLEAR / 2
    left = max(widest / 2, widest + reach + across[0] * cell)
    top = plane_margin(pen)
    right = left + columns * cell
    bottom = top + rows * cell
    x0 = left - across[0] * cell
    y0 = top + up[1] * cell
    under = y0 + reach + size / 2

    items: list[Item] = [block([Path(grid_lines(columns, rows, cell), style or pen.thin)], 0, 0).at(left, top)]
    ticks: list[tuple[Point, Point]] = []
    numbers: list[Item] = []
    # Close after −1, the 0 would be read as a part of it.
    before_zero = every * cell - reach - pen.width("0", size) - pen.width(signed(-every), size) / 2
    if across[0] > -every or before_zero >= _CLEAR:
        numbers += _axis_number(pen, 0, x0 - reach, under, size, 1)
    for number in range(across[0], across[1] + 1):
        if number and number % every == 0:
            x = x0 + number * cell
            ticks.append(((x, y0 - _AXIS_TICK), (x, y0 + _AXIS_TICK)))
            numbers += _axis_number(pen, number, x, under, size, 0.5)
    for number in range(up[0], up[1] + 1):
        if number and number % every == 0:
            y = y0 - number * cell
            ticks.append(((x0 - _AXIS_TICK, y), (x0 + _AXIS_TICK, y)))
            numbers += _axis_number(pen, number, x0 - reach, y, size, 1)
    items.append(Path(ticks, Style(stroke=pen.theme.ink, width=pen.border.width), role="ticks"))
    items += arrow(pen, (left, y0), (right + _PAST_GRID, y0))
    items += arrow(pen, (x0, bottom), (x0, top - _PAST_GRID))
    letter = pen.scale.small
    items.append(pen.text(right + _PAST_GRID + _CLEAR, y0, pen.words("axis.across"), letter, bold=True))
    items.append(pen.text(x0, letter / 2, pen.words("axis.up"), letter, bold=True, anchor=0.5))
    height = max(bottom, under) + size / 2
    return Plane(block(items, right + plane_margin(pen), height), numbers, (x0, y0), cell)


def _axis_number(pen: Pen, number: int, x: float, middle: float, size: float, anchor: float) -> list[Item]:
    """On white, so that no line of the grid runs through it."""
    text = signed(number)
    width = pen.width(text, size)
    backing = Rect(x - width * anchor, middle - size / 2, width, size, Style(WHITE))
    return [backing, pen.text(x, middle, text, size, anchor=anchor)]
