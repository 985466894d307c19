"""Pictures of rods, and of figures with rods on them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator.document import Item, Path, Point, Rect, Style
from generator.geometry.polyomino import Cell, Shape
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.figures import figure
from generator.layout.pen import Pen
from generator.theme import WHITE, is_dark

# For each length, the strokes of one square of its pattern. White has none.
_PATTERNS: dict[int, list[list[Point]]] = {
    1: [],
    2: [[(0.5, 0), (0.5, 1)]],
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


@lru_cache(maxsize=256)
def rod(pen: Pen, length: int, cell: float, inset: float = 0, units: bool = False) -> Block:
    """A rod lying across. `units` marks its cells, for counting."""
    box = Box(0, 0, length * cell, cell).inset(inset)
    items: list[Item] = [Rect(*box, Style(pen.rod_color(length), pen.theme.ink, 0.28), cell * 0.1)]
    band = box.inset(cell * 0.13)
    items += pattern(pen, length, band._replace(y=band.y + band.height * 0.2, height=band.height * 0.6), cell * 0.45)
    if units:
        reach = cell if pen.theme.colored else cell * 0.2
        marks = [((n * cell, y), (n * cell, y + reach)) for n in range(1, length) for y in {0, cell - reach}]
        items.append(Path(sorted(marks), Style(stroke=ink_on(pen, pen.rod_color(length)), width=0.2)))
    return block(items, length * cell, cell)


@lru_cache(maxsize=64)
def named_rod(pen: Pen, length: int, cell: float, size: float = 2.7) -> Block:
    """A rod above its colour's name and its length."""
    return stacked([rod(pen, length, cell, units=True), pen.word(f"{pen.rod_name(length)} {length}", size)], 0.5, 0.5)


def loose_rods(pen: Pen, lengths: Iterable[int], cell: float, units: bool = False) -> list[Block]:
    return [rod(pen, length, cell, units=units) for length in lengths]


def layer(pen: Pen, shape: Shape, rods: Iterable[Sequence[Cell]], cell: float) -> Block:
    """A figure with one layer of rods on it. Empty cells are shaded, or dotted, to tell them from white cubes."""
    base = figure(pen, shape, cell, pen.fill(pen.theme.line, 0.55))
    items: list[Item] = [base.at(0, 0)]
    empty = set(shape.cells)
    for cells in rods:
        (row, column), picture = cells[0], rod(pen, len(cells), cell, cell * 0.1).group
        down = cells[-1][0] != row
        items.append(picture.at((column + down) * cell, row * cell, turn=int(down)))
        empty -= set(cells)
    size = cell * 0.16
    items += [
        Rect((c + 0.5) * cell - size / 2, (r + 0.5) * cell - size / 2, size, size, Style(pen.theme.ink), size / 2)
        for r, c in sorted(empty)
    ]
    return block(items, base.width, base.height)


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
