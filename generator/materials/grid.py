"""Grid paper."""

from math import sqrt

from generator import limits
from generator.config.colors import ColorField
from generator.config.fields import Choice, Flag, Integer, Length
from generator.config.reader import option
from generator.config.settings import MaterialOptions
from generator.document import Circle, Group, Item, Path, Point, Style
from generator.errors import problem
from generator.layout.blocks import Block, Box, block
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import FOOTER, HEADER, MARGIN
from generator.layout.grids import grid_lines
from generator.layout.shelves import SLACK
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.theme import tint

_STYLES = Choice(("lines", "dots", "isometric"), "grid-style")
_ORIENTATIONS = Choice(("portrait", "landscape"), "orientation")
_UNPRINTABLE = 5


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
    config, theme = lesson.config, lesson.config.theme
    paper = getattr(config.paper, options.orientation) if options.orientation else config.paper
    heading = lesson.words("grid.title")
    named = options.per is not None
    has_header = bool(named or options.title or config.title)
    note = lesson.words("grid.cell", size=lesson.words.length(options.cell))
    frame = lesson.frame(
        options,
        heading if has_header else None,
        paper=paper,
        named=named,
        true_size=options.scale_check,
        note=note * options.scale_check,
    )

    color = (theme.colored and options.color) or (tint(theme.muted, 0.75) if theme.colored else theme.line)
    thin = Style(stroke=color, width=options.weight or theme.thin)
    reach = thin.width * (3.2 if options.style == "dots" else 1.5)  # how far ink goes past the outermost line
    least = _UNPRINTABLE + reach + 0.1
    side = max(options.margin, least + (MARGIN - 1.7 - _UNPRINTABLE) * options.scale_check)
    end = max(options.margin, least, HEADER * has_header, FOOTER * options.scale_check)
    room = Box(side, end, paper.width - 2 * side, paper.height - 2 * end)

    columns, rows = _size(options, room)
    if options.style == "dots":
        limits.GRID_DOTS.check((columns + 1) * (rows + 1), options.at("cell"))
    draw = {"lines": _squares, "dots": _dots, "isometric": _triangles}[options.style]
    body = [draw(columns, rows, options.cell, thin, options.bold_every).within(room)]
    return Product(heading, alike(frame, [body], with_id=options.scale_check))


def _size(options: GridOptions, room: Box) -> tuple[int, int]:
    steps = options.cell * (sqrt(3) / 2 if options.style == "isometric" else 1), options.cell
    most = [int(length / step + SLACK) for length, step in zip(room[2:], steps, strict=True)]
    if min(room[2:]) < 1:
        raise problem("margin-too-wide", options.at("margin"))
    if min(most) < 1:
        raise problem("cell-too-big", options.at("cell", "margin"), most=int(min(room[2:])))
    columns, rows = options.columns or most[0], options.rows or most[1]
    if columns > most[0] or rows > most[1]:
        cell = int(10 * options.cell * min(room.width / steps[0] / columns, room.height / steps[1] / rows)) / 10
        place = options.at("columns" if columns > most[0] else "rows")
        raise problem("grid-too-big", place, columns=most[0], rows=most[1], cell=f"{cell:g}")
    limits.GRID_LINES.check(max(columns, rows), options.at("cell"))
    return columns, rows


def _bold(thin: Style) -> Style:
    return thin._replace(width=thin.width * 3)


def _squares(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    items = [Path(grid_lines(columns, rows, cell), thin)]
    if every:
        items.append(Path(grid_lines(columns, rows, cell, every), _bold(thin)))
    return block(items, columns * cell, rows * cell)


def _dots(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    def row(bold: bool) -> Group:
        sizes = (3.2 if bold and every and column % every == 0 else 2 for column in range(columns + 1))
        return Group(
            Circle(column * cell, 0, thin.width * size, Style(thin.stroke)) for column, size in enumerate(sizes)
        )

    plain, bold = row(False), row(True)
    items = ((bold if every and n % every == 0 else plain).at(0, n * cell) for n in range(rows + 1))
    return block(items, columns * cell, rows * cell)


def _triangles(columns: int, rows: int, cell: float, thin: Style, every: int | None) -> Block:
    """Upright lines and two slanting sets. Every other upright is half a cell short at each end, so all are whole."""
    step = cell * sqrt(3) / 2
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
