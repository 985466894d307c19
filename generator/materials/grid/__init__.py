"""Grid paper."""

from typing import ClassVar

from generator import limits
from generator.config.colors import ColorField
from generator.config.fields import ORIENTATION, Choice, Flag, Integer, Length, Range
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.document import Group, Item, Paper, Path, Style
from generator.layout.blocks import Box
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import FOOTER, HEADER
from generator.layout.number_pictures import coordinate_grid, plane_margin
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK
from generator.materials.grid.patterns import PATTERNS, bold_line
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.text.errors import problem
from generator.text.wording import Values
from generator.theme import Theme, tint

_STYLES = Choice(PATTERNS, "grid-style")
_AXIS = Range(-limits.GRID_LINES.most, limits.GRID_LINES.most)
_UNPRINTABLE = 5
_SAFETY = 0.1
_SCALE_BAR = 4.3  # what the upright bar takes of the left margin
_LINE_TINT = 0.75

Span = tuple[int, int]


class GridOptions(MaterialOptions):
    """Grid paper: one of the patterns, in whole cells centred on the page."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (
        *MaterialOptions.exclusive,
        ("columns", "x-range"),
        ("rows", "y-range"),
    )
    cell: float = option(Length(0.5, 500), TRUE_CELL, everyday=True)
    style: str = option(_STYLES, "lines", everyday=True)
    columns: int | None = option(Integer.up_to(limits.GRID_LINES), None)
    rows: int | None = option(Integer.up_to(limits.GRID_LINES), None)
    quadrants: str = option(Choice(("1", "4")), "1")
    x_range: Span | None = option(_AXIS, None)
    y_range: Span | None = option(_AXIS, None)
    bold_every: int | None = option(Integer(1, 100), None)
    color: str | None = option(ColorField(), None)
    weight: float | None = option(Length(0.05, 3), None)
    margin: float = option(Length(_UNPRINTABLE, 200), 10.0)
    orientation: str | None = option(ORIENTATION, None)
    scale_check: bool = option(Flag(), True)


def build(options: GridOptions, lesson: Lesson) -> Product:
    _check(options)
    pattern = PATTERNS[options.style]
    config = lesson.config
    words = lesson.words
    paper = getattr(config.paper, options.orientation) if options.orientation else config.paper
    heading = words("grid.title")
    named = options.per is not None
    has_header = bool(named or options.title or config.title)
    side = words(pattern.caption, size=words.length(options.cell))
    frame = lesson.frame(
        options,
        heading if has_header else None,
        paper=paper,
        named=named,
        true_size=options.scale_check,
        small_print=side if options.scale_check else "",
    )
    thin = _line_style(options, config.theme)
    room = _room(options, paper, thin, has_header)
    if options.style == "coordinates":
        body = _coordinates(options, lesson.pen, room, thin)
    else:
        columns, rows = _size(options, room, options.columns, options.rows)
        if pattern.dotted or options.style == "hexagons":
            limits.GRID_DOTS.check((columns + 1) * (rows + 1), options.at("cell"))
        body = [pattern.draw(columns, rows, options.cell, thin, options.bold_every).within(room)]
    return Product(heading, alike(frame, [body], with_id=options.scale_check))


def _check(options: GridOptions) -> None:
    """Refuses what the style cannot follow."""
    has_axes = options.style == "coordinates"
    out_of_place = {
        "quadrants": options.quadrants == "4" and not has_axes,
        "x-range": options.x_range and not has_axes,
        "y-range": options.y_range and not has_axes,
        "bold-every": options.bold_every and options.style == "hexagons",
    }
    for key, wrong in out_of_place.items():
        if wrong:
            raise problem("not-for-style", options.at(key), key=key, style=Values("grid-style", [options.style]))
    if options.style == "millimetre" and not options.cell.is_integer():
        raise problem("not-whole-millimetres", options.at("cell"))


def _line_style(options: GridOptions, theme: Theme) -> Style:
    color = theme.line
    if theme.colored:
        color = options.color or tint(theme.muted, _LINE_TINT)
    return Style(stroke=color, width=options.weight or theme.thin)


def _room(options: GridOptions, paper: Paper, thin: Style, has_header: bool) -> Box:
    """As far from the top as from the bottom, so that the grid is in the middle of the paper."""
    past_last_line = thin.width * PATTERNS[options.style].reach
    least = _UNPRINTABLE + past_last_line + _SAFETY
    side = max(options.margin, least)
    end = side
    if options.scale_check:
        side = max(side, least + _SCALE_BAR)
        end = max(end, FOOTER)
    if has_header:
        end = max(end, HEADER)
    return Box(side, end, paper.width - 2 * side, paper.height - 2 * end)


def _size(options: GridOptions, room: Box, columns: int | None, rows: int | None) -> tuple[int, int]:
    """Columns and rows: those asked for, or as many as fit."""
    pattern = PATTERNS[options.style]
    column_step, row_step = pattern.step
    extra_width, extra_height = pattern.extra

    def largest_cell(columns: int, rows: int) -> float:
        return min(room.width / (columns * column_step + extra_width), room.height / (rows * row_step + extra_height))

    most_columns = int((room.width / options.cell - extra_width) / column_step + SLACK)
    most_rows = int((room.height / options.cell - extra_height) / row_step + SLACK)
    if largest_cell(1, 1) < 1:
        raise problem("margin-too-wide", options.at("margin"))
    if min(most_columns, most_rows) < 1:
        raise problem("cell-too-big", options.at("cell", "margin"), most=int(largest_cell(1, 1)))
    columns = columns or most_columns
    rows = rows or most_rows
    if columns > most_columns or rows > most_rows:
        steps = 1 if options.style == "millimetre" else 10  # to a millimetre
        cell = int(steps * largest_cell(columns, rows)) / steps
        place = options.at("columns", "x-range") if columns > most_columns else options.at("rows", "y-range")
        raise problem("grid-too-big", place, columns=most_columns, rows=most_rows, cell=cell)
    limits.GRID_LINES.check(max(columns, rows), options.at("cell"))
    return columns, rows


def _axes(options: GridOptions, room: Box) -> tuple[Span, Span]:
    """The least and the greatest number across, and up. An axis with no range of its own is as long as fits."""
    asked = [
        _axis_range(options, key, span) for key, span in (("x-range", options.x_range), ("y-range", options.y_range))
    ]
    counts = [span[1] - span[0] if span else None for span in asked]
    fitting = _size(options, room, counts[0] or options.columns, counts[1] or options.rows)
    spans = []
    for span, count, chosen in zip(asked, fitting, (options.columns, options.rows), strict=True):
        below = count // 2 if options.quadrants == "4" else 0
        # An odd square is left out, so that the axes cross in the middle.
        spans.append(span or (-below, below if below and not chosen else count - below))
    return spans[0], spans[1]


def _axis_range(options: GridOptions, key: str, span: Span | None) -> Span | None:
    """A single number is the far end of an axis."""
    if span is None:
        return None
    low, high = span
    if low == high:
        low = -high if options.quadrants == "4" else 0
    if not low <= 0 < high:
        raise problem("axis-without-zero", options.at(key))
    return low, high


def _coordinates(options: GridOptions, pen: Pen, room: Box, thin: Style) -> list[Item]:
    """The squares are in the middle of the paper, with the numbers and arrows round them."""
    cell = options.cell
    room = room.inset(plane_margin(pen))
    across, up = _axes(options, room)
    plane = coordinate_grid(pen, across, up, cell, thin)
    middle = plane.point(sum(across) / 2, sum(up) / 2)
    items: list[Item] = []
    if every := options.bold_every:
        xs = (x for x in range(across[0], across[1] + 1) if x % every == 0)
        ys = (y for y in range(up[0], up[1] + 1) if y % every == 0)
        upright = [(plane.point(x, up[0]), plane.point(x, up[1])) for x in xs]
        level = [(plane.point(across[0], y), plane.point(across[1], y)) for y in ys]
        items.append(Path(upright + level, bold_line(thin)))
    whole = Group([*items, plane.block.at(0, 0)])
    return [whole.at(room.x + room.width / 2 - middle[0], room.y + room.height / 2 - middle[1])]


KIND = Kind(GridOptions, build)
