"""Square grids, and small pictures of a game of grid capture."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.document import Circle, Item, Path, Point, Rect, Style
from generator.geometry.polyomino import Cell, Shape, pieces
from generator.layout.blocks import Block, block, line
from generator.layout.pen import Pen


def grid_lines(columns: int, rows: int, cell: float, every: int = 1) -> list[tuple[Point, Point]]:
    upright = [((c * cell, 0.0), (c * cell, rows * cell)) for c in range(0, columns + 1, every)]
    return upright + [((0.0, r * cell), (columns * cell, r * cell)) for r in range(0, rows + 1, every)]


def squares(pen: Pen, columns: int, rows: int, cell: float) -> Block:
    return block([Path(grid_lines(columns, rows, cell), pen.thin)], columns * cell, rows * cell)


class Drawn(NamedTuple):
    player: int
    cells: Collection[Cell]
    """Row 0 is at the bottom."""
    new: bool = False


def game_picture(pen: Pen, columns: int, rows: int, blocks: Sequence[Drawn], cell: float, centre: bool = True) -> Block:
    """A field of `rows` rows in all. The new block has dots; with no colours, the players have crosses and noughts."""
    theme, width, height = pen.theme, columns * cell, rows * cell
    under: list[Item] = []
    over: list[Item] = []
    for player, cells, new in blocks:
        color = theme.players[player % len(theme.players)]
        spots = [(column * cell, (rows - 1 - row) * cell) for row, column in sorted(cells)]
        for piece in pieces((rows - 1 - row, column) for row, column in cells):
            top, left = min(row for row, _ in piece), min(column for _, column in piece)
            outline = [[((left + c) * cell, (top + r) * cell) for r, c in loop] for loop in Shape(piece).outline]
            under.append(Path(outline, Style(pen.fill(color, 0.7 if new else 0.3)), closed=True))
            over.append(
                Path(
                    outline,
                    Style(stroke=theme.ink if new else color, width=0.4 if theme.colored and not new else 0.6),
                    closed=True,
                )
            )
        if new:
            over += [Circle(x + cell / 2, y + cell / 2, cell * 0.17, Style(theme.ink)) for x, y in spots]
        elif not theme.colored and player:
            over += [Circle(x + cell / 2, y + cell / 2, cell * 0.2, pen.thin) for x, y in spots]
        elif not theme.colored:
            near, far = cell * 0.3, cell * 0.7
            crosses = [((x + near, y + a), (x + far, y + b)) for x, y in spots for a, b in ((near, far), (far, near))]
            over.append(Path(crosses, pen.thin))
    edges: list[Item] = [squares(pen, columns, rows, cell).at(0, 0), Rect(0, 0, width, height, pen.border)]
    if centre:
        over.append(line((-1, height / 2), (width + 1, height / 2), Style(stroke=theme.ink, width=0.6, dash=(1, 1.2))))
    return block([*under, *edges, *over], width, height)


def tick(pen: Pen, right: bool, size: float = 4) -> Block:
    """A tick or a cross, drawn because the font has neither."""
    strokes = (
        [[(0.1, 0.55), (0.4, 0.85), (0.9, 0.15)]]
        if right
        else [[(0.15, 0.15), (0.85, 0.85)], [(0.85, 0.15), (0.15, 0.85)]]
    )
    style = Style(stroke=pen.theme.good if right else pen.theme.bad, width=size * 0.17)
    return block([Path([[(x * size, y * size) for x, y in stroke] for stroke in strokes], style)], size, size)
