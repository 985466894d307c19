"""Pictures of rods, and of figures with rods on them."""

from collections.abc import Iterable, Sequence

from generator.document import Circle, Item, Path, Point, Rect, Style
from generator.geometry.polyomino import Cell, Shape
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.figures import figure
from generator.layout.pen import Pen, per_pen
from generator.theme import WHITE, is_dark

# For each length, the strokes of one square of its pattern. White has none.
_PATTERNS: dict[int, list[list[Point]]] = {
    1: [],
    2: [[(0.15, 0.5), (0.85, 0.5)]],
    3: [[(0, 0.75), (0.5, 0.25), (1, 0.75)]],
    4: [[(0, 0), (1, 1)], [(0, 1), (1, 0)]],
    5: [[(0, 1), (1, 0)]],
}


def pattern(pen: Pen, length: int, box: Box, step: float) -> list[Item]:
    """What stands for a rod's colour in a theme that has none."""
    if pen.theme.colored or not _PATTERNS[length] or box.width <= 0:
        return []
    columns, rows = max(1, round(box.width / step)), max(1, round(box.height / step))
    strokes = [
        [(box.x + (column + x) * box.width / columns, box.y + (row + y) * box.height / rows) for x, y in stroke]
        for row in range(rows)
        for column in range(columns)
        for stroke in _PATTERNS[length]
    ]
    return [Path(strokes, pen.thin)]


def ink_on(pen: Pen, color: str) -> str:
    return WHITE if is_dark(color) else pen.theme.ink


@per_pen
def rod(pen: Pen, length: int, cell: float, inset: float = 0, units: bool = False) -> Block:
    """A rod lying across. `units` marks its cells, for counting."""
    box = Box(0, 0, length * cell, cell).inset(inset)
    items: list[Item] = [Rect(*box, Style(pen.rod_color(length), pen.theme.ink, 0.28), cell * 0.1)]
    # One mark of the pattern to a cell, so that the cells can be counted without colour too.
    for n in range(length):
        items += pattern(pen, length, Box(n * cell, 0, cell, cell).inset(cell * 0.3), cell)
    if units and (pen.theme.colored or not inset):
        reach = cell * (0.5 if pen.theme.colored and not inset else 0.17)
        ends = (box.y, box.y + reach), (box.bottom - reach, box.bottom)
        marks = [((n * cell, top), (n * cell, bottom)) for n in range(1, length) for top, bottom in ends]
        items.append(Path(marks, Style(stroke=ink_on(pen, pen.rod_color(length)), width=0.2)))
    return block(items, length * cell, cell)


@per_pen
def named_rod(pen: Pen, length: int, cell: float, size: float = 2.7) -> Block:
    """A rod above its colour's name and its length."""
    return stacked([rod(pen, length, cell, units=True), pen.word(f"{pen.rod_name(length)} {length}", size)], 0.5, 0.5)


def loose_rods(pen: Pen, lengths: Iterable[int], cell: float, units: bool = False) -> list[Block]:
    return [rod(pen, length, cell, units=units) for length in lengths]


def layer(pen: Pen, shape: Shape, rods: Iterable[Sequence[Cell]], cell: float) -> Block:
    """A figure with one layer of rods on it. Empty cells are shaded, or dotted, to tell them from white cubes."""
    rods = list(rods)
    shade, dot = pen.thin._replace(fill=pen.fill(pen.theme.line, 0.5)), Style(pen.theme.ink)
    items: list[Item] = []
    for row, column in sorted(shape.cells.difference(*rods)):
        items.append(Rect(column * cell, row * cell, cell, cell, shade))
        items.append(Circle((column + 0.5) * cell, (row + 0.5) * cell, cell * 0.08, dot))
    for cells in rods:
        (row, column), down = cells[0], cells[-1][0] != cells[0][0]
        picture = rod(pen, len(cells), cell, cell * 0.12, units=cell > 4)
        items.append(picture.group.at((column + down) * cell, row * cell, turn=90 if down else 0))
    outline = figure(pen, shape, cell, grid=False)
    return block([*items, outline.at(0, 0)], outline.width, outline.height)


def layers(
    pen: Pen, shape: Shape, packed: Sequence[Iterable[Sequence[Cell]]], cell: float, size: float = 2.7
) -> list[Block]:
    """Each layer of a packing, with a caption if there are two."""
    pictures = [layer(pen, shape, rods, cell) for rods in packed]
    if len(pictures) == 1:
        return pictures
    captions = (pen.word(pen.words(f"layer.{name}"), size, False, pen.theme.muted) for name in ("lower", "upper"))
    return [stacked([picture, caption], 0.6, 0.5) for picture, caption in zip(pictures, captions, strict=True)]


def counted_rods(pen: Pen, counts: Sequence[int], cell: float, size: float) -> list[Block]:
    """`3 × ▭` for each length that a roll has."""
    return [
        beside([pen.word(f"{count} ×", size, True), rod(pen, length, cell, units=True)], 1)
        for length, count in enumerate(counts, 1)
        if count
    ]
