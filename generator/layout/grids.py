"""Square grids, and small pictures of a game of grid capture."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from generator.document import Circle, Item, Path, Point, Rect, Style
from generator.geometry.polyomino import Cell, Shape, pieces
from generator.layout.blocks import Block, block, line
from generator.layout.pen import Pen, per_pen

HOME_TINT = 0.18
_OLD_TINT = 0.3
_NEW_TINT = 0.7
_STRONG = 0.6
_LIGHT = 0.4
_CENTRE = 0.75
_CENTRE_DASH = (0.9, 1.4)
CENTRE_REACH = 1.2
# In cells.
_DOT = 0.17
_NOUGHT = 0.2
_CROSS_INSET = 0.3

# In a square of side 1.
_TICK = [[(0.1, 0.55), (0.4, 0.85), (0.9, 0.15)]]
_CROSS = [[(0.15, 0.15), (0.85, 0.85)], [(0.85, 0.15), (0.15, 0.85)]]
_PAUSE = [[(0.32, 0.15), (0.32, 0.85)], [(0.68, 0.15), (0.68, 0.85)]]
_MARK_WEIGHT = 0.17


def grid_lines(columns: int, rows: int, cell: float, every: int = 1) -> list[tuple[Point, Point]]:
    upright = [((c * cell, 0.0), (c * cell, rows * cell)) for c in range(0, columns + 1, every)]
    across = [((0.0, r * cell), (columns * cell, r * cell)) for r in range(0, rows + 1, every)]
    return upright + across


@per_pen
def squares(pen: Pen, columns: int, rows: int, cell: float) -> Block:
    return block([Path(grid_lines(columns, rows, cell), pen.thin)], columns * cell, rows * cell)


def player_color(pen: Pen, player: int) -> str:
    return pen.theme.players[player % len(pen.theme.players)]


class Drawn(NamedTuple):
    player: int
    cells: Collection[Cell]
    """Row 0 is at the bottom."""
    new: bool = False


def game_picture(
    pen: Pen,
    columns: int,
    rows: int,
    blocks: Sequence[Drawn],
    cell: float,
    centre: bool = True,
    own_rows: int | None = None,
) -> Block:
    """A field of `rows` rows in all, of which `own_rows` are below the centre line: by default half.

    The new block has dots. With no colours, the players have crosses and noughts.
    """
    theme = pen.theme
    width = columns * cell
    height = rows * cell
    under: list[Item] = []
    over: list[Item] = []
    for drawn in blocks:
        color = player_color(pen, drawn.player)
        from_top = sorted((rows - 1 - row, column) for row, column in drawn.cells)
        fill = Style(pen.fill(color, _NEW_TINT if drawn.new else _OLD_TINT))
        edge = Style(stroke=theme.ink, width=_STRONG)
        if theme.colored and not drawn.new:
            edge = Style(stroke=color, width=_LIGHT)
        for outline in _outlines(from_top, cell):
            under.append(Path(outline, fill, closed=True))
            over.append(Path(outline, edge, closed=True))
        over += _marks(pen, drawn, from_top, cell)
    if centre:
        y = height / 2 if own_rows is None else height - own_rows * cell
        solid = Style(stroke=theme.ink, width=_CENTRE)
        over.append(line((0, y), (width, y), solid._replace(dash=_CENTRE_DASH)))
        # Its ends stick out, for on black lines the dashes alone are hard to see.
        over.append(Path([((-CENTRE_REACH, y), (0, y)), ((width, y), (width + CENTRE_REACH, y))], solid))
    grid = squares(pen, columns, rows, cell).at(0, 0)
    return block([*under, grid, Rect(0, 0, width, height, pen.border), *over], width, height)


def _outlines(cells: Collection[Cell], cell: float) -> Iterator[list[list[Point]]]:
    for piece in pieces(cells):
        top = min(row for row, _ in piece)
        left = min(column for _, column in piece)
        yield [[((left + c) * cell, (top + r) * cell) for r, c in loop] for loop in Shape(piece).outline]


def _marks(pen: Pen, drawn: Drawn, cells: Sequence[Cell], cell: float) -> list[Item]:
    middles = [((column + 0.5) * cell, (row + 0.5) * cell) for row, column in cells]
    if drawn.new:
        return [Circle(x, y, cell * _DOT, Style(pen.theme.ink)) for x, y in middles]
    if pen.theme.colored or not middles:
        return []
    if drawn.player:
        return [Circle(x, y, cell * _NOUGHT, pen.thin) for x, y in middles]
    arm = cell * (0.5 - _CROSS_INSET)
    strokes = [((x - arm, y - rise), (x + arm, y + rise)) for x, y in middles for rise in (arm, -arm)]
    return [Path(strokes, pen.thin)]


def tick(pen: Pen, right: bool, size: float = 4) -> Block:
    """A tick or a cross, drawn because the font has neither."""
    return _mark(_TICK, pen.theme.good, size) if right else _mark(_CROSS, pen.theme.bad, size)


def pause(pen: Pen, size: float = 4) -> Block:
    """The two bars that stand for a lost turn."""
    return _mark(_PAUSE, pen.theme.muted, size)


def _mark(strokes: Sequence[Sequence[Point]], color: str, size: float) -> Block:
    runs = [[(x * size, y * size) for x, y in stroke] for stroke in strokes]
    return block([Path(runs, Style(stroke=color, width=size * _MARK_WEIGHT))], size, size)
