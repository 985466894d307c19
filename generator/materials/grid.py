"""Grid paper."""

from math import sqrt

from generator import limits
from generator.config.colors import ColorField
from generator.config.fields import Choice, Flag, Integer, Length
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.document import Circle, Group, Item, Paper, Path, Point, Style
from generator.layout.blocks import Block, Box, block
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import FOOTER, HEADER
from generator.layout.grids import grid_lines
from generator.layout.shelves import SLACK
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.text.errors import problem
from generator.theme import Theme, tint

_STYLES = Choice(("lines", "dots", "isometric"), "grid-style")
_ORIENTATIONS = Choice(("portrait", "landscape"), "orientation")
_UNPRINTABLE = 5
_SAFETY = 0.1
_SCALE_BAR = 4.3  # what the upright bar takes of the left margin
_LINE_TINT = 0.75
_TRIANGLE_HEIGHT = sqrt(3) / 2
# In widths of a thin line. Dots are given by their radius.
_BOLD_LINE = 3
_DOT = 2
_BOLD_DOT = 3.2


class GridOptions(MaterialOptions):
    """Grid paper: squares, dots or isometric triangles, in whole cells centred on the page."""

    cell: float = option(Length(0.5, 500), TRUE_CELL, everyday=True)
    style: str = option(_STYLES, "lines", everyday=True)
    columns: int | None = option(Integer.up_to(limits.GRID_LINES), None)
    rows: int | None = option(Integer.up_to(limits.GRID_LINES), None)
    bold_every: int | None = option(Integer(1, 100), None)
    color: str | None = option(ColorField(), None)
    weight: float | None = option(Length(0.05, 3), None)
    margin: float = option(Length(_UNPRINTABLE, 200), 10.0)
    orientation: str | None = option(_ORIENTATIONS, None)
    scale_check: bool = option(Flag(), True)


def build(options: GridOptions, lesson: Lesson) -> Product:
    config = lesson.config
    words = lesson.words
    paper = getattr(config.paper, options.orientation) if options.orientation else config.paper
    heading = words("grid.title")
    named = options.per is not None
    has_header = bool(named or options.title or config.title)
    side = words("grid.triangle" if options.style == "isometric" else "grid.cell", size=words.length(options.cell))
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
    columns, rows = _size(options, room)
    if options.style == "dots":
        limits.GRID_DOTS.check((columns + 1) * (rows + 1), options.at("cell"))
    draw = {"lines": _squares, "dots": _dots, "isometric": _triangles}[options.style]
    body = [draw(columns, rows, options.cell, thin, options.bold_every).within(room)]
    return Product(heading, alike(frame, [body], with_id=options.scale_check))


def _line_style(options: GridOptions, theme: Theme) -> Style:
    color = theme.line
    if theme.colored:
        color = options.color or tint(theme.muted, _LINE_TINT)
    return Style(stroke=color, width=options.weight or theme.thin)


def _room(options: GridOptions, paper: Paper, thin: Style, has_header: bool) -> Box:
    """As far from the top as from the bottom, so that the grid is in the middle of the paper."""
    past_last_line = thin.width * (_BOLD_DOT if options.style == "dots" else _BOLD_LINE / 2)
    least = _UNPRINTABLE + past_last_line + _SAFETY
    side = max(options.margin, least)
    end = side
    if options.scale_check:
        side = max(side, least + _SCALE_BAR)
        end = max(end, FOOTER)
    if has_header:
        end = max(end, HEADER)
    return Box(side, end, paper.width - 2 * side, paper.height - 2 * end)


def _size(options: GridOptions, room: Box) -> tuple[int, int]:
    """Columns and rows."""
    column_width = options.cell * (_TRIANGLE_HEIGHT if options.style == "isometric" else 1)
    most_columns = int(room.width / column_width + SLACK)
    most_rows = int(room.height / options.cell + SLACK)
    shorter_side = min(room.width, room.height)
    if shorter_side < 1:
        raise problem("margin-too-wide", options.at("margin"))
    if min(most_columns, most_rows) < 1:
        raise problem("cell-too-big", options.at("cell", "margin"), most=int(shorter_side))
    columns = options.columns or most_columns
    rows = options.rows or most_rows
    if columns > most_columns or rows > most_rows:
        shrink = min(room.width / column_width / columns, room.height / options.cell / rows)
        cell = int(10 * options.cell * shrink) / 10  # down to a tenth of a millimetre
        place = options.at("columns" if columns > most_columns else "rows")
        raise problem("grid-too-big", place, columns=most_columns, rows=most_rows, cell=cell)
    limits.GRID_LINES.check(max(columns, rows), options.at("cell"))
    return columns, rows


def _bold(thin: Style) -> Style:
    return thin._replace(width=thin.width * _BOLD_LINE)


def _squares(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    items = [Path(grid_lines(columns, rows, cell), thin)]
    if every:
        items.append(Path(grid_lines(columns, rows, cell, every), _bold(thin)))
    return block(items, columns * cell, rows * cell)


def _dots(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    def row(bold: bool) -> Group:
        sizes = (_BOLD_DOT if bold and every and column % every == 0 else _DOT for column in range(columns + 1))
        return Group(
            Circle(column * cell, 0, thin.width * size, Style(thin.stroke)) for column, size in enumerate(sizes)
        )

    plain = row(False)
    bold = row(True)
    items = ((bold if every and n % every == 0 else plain).at(0, n * cell) for n in range(rows + 1))
    return block(items, columns * cell, rows * cell)


def _triangles(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    """Upright lines and two slanting sets. Every other upright is half a cell short at each end, so all are whole."""
    step = cell * _TRIANGLE_HEIGHT
    lines: dict[tuple[int, int], list[Point]] = {}
    for column in range(columns + 1):
        for half in range(column % 2, 2 * rows + 1, 2):
            for key in ((0, column), (1, (half + column) // 2), (2, (half - column) // 2)):
                lines.setdefault(key, []).append((column * step, half * cell / 2))
    ends = {key: (points[0], points[-1]) for key, points in lines.items() if len(points) > 1}
    items: list[Item] = [Path(list(ends.values()), thin)]
    if every:
        items.append(Path([line for (_, number), line in ends.items() if number % every == 0], _bold(thin)))
    return block(items, columns * step, rows * cell)


KIND = Kind(GridOptions, build)
