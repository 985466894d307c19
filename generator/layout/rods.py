"""Pictures of rods, and of figures with rods on them."""

from collections.abc import Iterable, Sequence

from generator.document import Circle, Item, Path, Rect, Style
from generator.geometry.polyomino import Cell, Shape
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.figures import figure
from generator.layout.patterns import pattern
from generator.layout.pen import Pen, per_pen
from generator.theme import BLACK, WHITE

_LEAST_CONTRAST = 4.5


def _luminance(color: str) -> float:
    """As WCAG defines it."""
    channels = (channel / 255 for channel in bytes.fromhex(color[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else float(((c + 0.055) / 1.055) ** 2.4) for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(pen: Pen, color: str) -> str:
    """What can be read on this colour. Where the theme's ink cannot, white or black always can."""
    return next((ink for ink in (pen.theme.ink, WHITE) if _contrast(ink, color) >= _LEAST_CONTRAST), BLACK)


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
def named_rod(pen: Pen, length: int, cell: float, size: float | None = None) -> Block:
    """A rod above its colour's name and its length."""
    name = pen.word(f"{pen.rod_name(length)} {length}", size or pen.scale.small)
    return stacked([rod(pen, length, cell, units=True), name], 0.5, 0.5)


def loose_rods(pen: Pen, lengths: Iterable[int], cell: float, units: bool = False) -> list[Block]:
    return [rod(pen, length, cell, units=units) for length in lengths]


def layer(pen: Pen, shape: Shape, rods: Iterable[Sequence[Cell]], cell: float) -> Block:
    """A figure with one layer of rods on it. Empty cells are shaded, or dotted, to tell them from white cubes."""
    rods = list(rods)
    shade = pen.thin._replace(fill=pen.fill(pen.theme.line, 0.5))
    dot = Style(pen.theme.ink)
    items: list[Item] = []
    for row, column in sorted(shape.cells.difference(*rods)):
        items.append(Rect(column * cell, row * cell, cell, cell, shade))
        items.append(Circle((column + 0.5) * cell, (row + 0.5) * cell, cell * 0.08, dot))
    for cells in rods:
        row, column = cells[0]
        picture = rod(pen, len(cells), cell, cell * 0.12, units=cell > 4)
        stands = cells[-1][0] != row
        items.append((picture.turned() if stands else picture).at(column * cell, row * cell))
    outline = figure(pen, shape, cell, grid=False)
    return block([*items, outline.at(0, 0)], outline.width, outline.height)


def layers(
    pen: Pen, shape: Shape, packed: Sequence[Iterable[Sequence[Cell]]], cell: float, size: float | None = None
) -> list[Block]:
    """Each layer of a packing, with a caption if there are two."""
    pictures = [layer(pen, shape, rods, cell) for rods in packed]
    if len(pictures) == 1:
        return pictures
    size = size or pen.scale.small
    captions = (pen.word(pen.words(f"layer.{name}"), size, False, pen.theme.muted) for name in ("lower", "upper"))
    return [stacked([picture, caption], 0.6, 0.5) for picture, caption in zip(pictures, captions, strict=True)]


def counted_rods(pen: Pen, counts: Sequence[int], cell: float, size: float) -> list[Block]:
    """`3 × ▭` for each length that a roll has."""
    return [_counted_rod(pen, count, length, cell, size) for length, count in enumerate(counts, 1) if count]


@per_pen
def _counted_rod(pen: Pen, count: int, length: int, cell: float, size: float) -> Block:
    return beside([pen.word(f"{count} {pen.words('times')}", size, True), rod(pen, length, cell, units=True)], 1)
