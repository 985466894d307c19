"""A sheet on which a pupil designs a figure for the class's own board."""

from math import isqrt

from generator import limits
from generator.config.fields import Integer, Range
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.document import Item, Path, Rect, Style
from generator.games.packing.levels import suitable_areas
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, beside, block, boxed, stacked
from generator.layout.figures import TRUE_CELL, figure, figure_fill
from generator.layout.pen import Pen
from generator.materials.board.measure import PageGauge
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.text.errors import problem

_SIDE = Integer(2, 40)
_LEAST_SIDE = 5  # the longest rod
_EXAMPLE_CELL = 6
_EXAMPLES = {"right": Shape.of("XX../XX../.XXX/..XX"), "wrong": Shape.of("XX../XX../..XX/..XX")}
_APART = 8
_NAME_BOX = 0.6  # of the page's width
_NUMBER_BOX = 24


class DesignSheetOptions(MaterialOptions):
    """A frame at true size, in which a pupil designs a figure."""

    areas: tuple[int, int] | None = option(Range(2, limits.FIGURE_CELLS.most), None, everyday=True)
    columns: int | None = option(_SIDE, None)
    rows: int | None = option(_SIDE, None)


def build(options: DesignSheetOptions, lesson: Lesson) -> Product:
    pen = lesson.pen
    config = lesson.config
    areas = options.areas or suitable_areas(config.packing_dice, config.scoring)
    frame = lesson.frame(options, lesson.words("design.title"), "packing", named=True, true_size=True, rods=True)
    width = frame.content.width
    columns, rows = _frame_size(options, lesson, areas[1])
    steps = _instructions(pen, areas, width)
    work = [_frames(pen, _grid(pen, columns, rows), width), _answers(pen, width)]
    blocks = [steps, _examples(pen, width), *work]
    if not frame.holds(blocks, pen.scale.gap):  # the examples are the first to go
        blocks = [steps, *work]
    bodies = frame.flow(blocks, pen.scale.gap, stretch=2 * _APART)
    return Product(lesson.words("design.heading"), alike(frame, [[body.at()] for body in bodies], blank_back=True))


def _frame_size(options: DesignSheetOptions, lesson: Lesson, most: int) -> tuple[int, int]:
    """By default the largest figure leaves some of the frame free, and two figures fit side by side on A4."""
    most_rows, most_columns = PageGauge(lesson.config.paper, TRUE_CELL).largest
    side = max(_LEAST_SIDE, isqrt(most) + 1)
    columns = options.columns or min(side + 1, most_columns)
    rows = options.rows or min(max(side, -(-most // columns)), most_rows)
    if columns > most_columns or rows > most_rows:
        raise problem(
            "design-frame-too-big",
            options.at("columns" if columns > most_columns else "rows"),
            columns=columns,
            rows=rows,
            most_columns=most_columns,
            most_rows=most_rows,
        )
    if columns * rows < most:
        raise problem("design-frame-too-small", options.at("columns", "rows", "areas"), n=columns * rows, most=most)
    return columns, rows


def _grid(pen: Pen, columns: int, rows: int) -> Block:
    width = columns * TRUE_CELL
    height = rows * TRUE_CELL
    down = [((n * TRUE_CELL, 0.0), (n * TRUE_CELL, height)) for n in range(1, columns)]
    across = [((0.0, n * TRUE_CELL), (width, n * TRUE_CELL)) for n in range(1, rows)]
    edge = Style(stroke=pen.theme.accent, width=pen.theme.outline)
    items: list[Item] = [Path([*down, *across], pen.thin), Rect(0, 0, width, height, edge, role="frame")]
    return block(items, width, height)


def _instructions(pen: Pen, areas: tuple[int, int], width: float) -> Block:
    words = pen.words
    least, most = areas
    size = words("design.size", least=least, most=most, n=most) if least < most else words("design.size-exact", n=most)
    steps = [words("design.draw"), size, words("design.join"), words("design.try")]
    lines = [pen.numbered(number, text, width, pen.scale.prompt) for number, text in enumerate(steps, 1)]
    return stacked(lines, pen.scale.gap / 2)


def _frames(pen: Pen, grid: Block, width: float) -> Block:
    """One to try ideas in and one for the figure, if there is room for both."""
    if 2 * grid.width + _APART > width:
        return grid
    captions = (pen.heading(pen.words(f"design.{name}"), grid.width) for name in ("sketch", "final"))
    frames = [stacked([caption, grid], 1) for caption in captions]
    return beside(frames, min(2 * _APART, width - 2 * grid.width), align=1)


def _examples(pen: Pen, width: float) -> Block:
    pictures = []
    for name, shape in _EXAMPLES.items():
        picture = figure(pen, shape, _EXAMPLE_CELL, figure_fill(pen, 0))
        caption = pen.word(pen.words(f"design.{name}"), pen.scale.prompt, True)
        pictures.append(stacked([picture, caption], 1, align=0.5))
    padding = pen.scale.gap
    return boxed(beside(pictures, 3 * _APART).padded(width - 2 * padding), pen.panel, padding)


def _answers(pen: Pen, width: float) -> Block:
    def field(key: str, box: float, room: float) -> Block:
        return stacked([pen.paragraph(pen.words(key), room, pen.scale.prompt), pen.blank(box)], 1)

    name_width = _NAME_BOX * width - _APART
    name = field("design.figure-name", name_width, name_width)
    area = field("design.area", _NUMBER_BOX, width - name_width - _APART)
    return beside([name, area], _APART, align=1)


KIND = Kind(DesignSheetOptions, build)
