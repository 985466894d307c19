"""Columns of cubes, seen from the front, above and one side, and how much of each column's top then shows."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from generator.document import Path, Point, Style
from generator.layout.blocks import Block, block
from generator.layout.pen import Pen, per_pen

Heights = tuple[tuple[int, ...], ...]
"""Rows of columns, the back row first."""
_Corner = tuple[int, int, int]  # row, column and level

# In cells: how far a step away from the reader moves a point sideways and up.
_SLANT = 0.4
_RISE = 0.45
_SAMPLES = [(n + 0.5) / 4 for n in range(4)]
_TOP_TINT, _FRONT_TINT, _SIDE_TINT = 0.12, 0.35, 0.62
_EDGE = 0.3


class Viewpoint(NamedTuple):
    from_left: bool
    share: float
    """Of the top that shows least."""
    row: int
    column: int
    """Where that one is."""


@lru_cache(maxsize=512)
def best_viewpoint(heights: Heights) -> Viewpoint:
    """From the right, unless more shows from the left."""
    right = Viewpoint(False, *_least_seen(heights))
    if right.share == 1:
        return right
    share, row, column = _least_seen(_flipped(heights))
    return Viewpoint(True, share, row, len(heights[0]) - 1 - column) if share > right.share else right


def _flipped(heights: Heights) -> Heights:
    return tuple(row[::-1] for row in heights)


def _least_seen(heights: Heights) -> tuple[float, int, int]:
    columns = [(r, c, height) for r, row in enumerate(heights) for c, height in enumerate(row) if height]
    shares = []
    for row, column, height in columns:
        in_the_way = [
            (r - row, c - column, h - height) for r, c, h in columns if r >= row and c >= column and h > height
        ]
        spots = list(product(_SAMPLES, _SAMPLES))
        seen = [spot for spot in spots if not any(_hides(other, *spot) for other in in_the_way)]
        shares.append((len(seen) / len(spots), row, column))
    return min(shares)


def _hides(other: _Corner, forward: float, across: float) -> bool:
    """Whether the line from a spot on a top to the reader goes through a column whose top is so far from that one."""
    rows, columns, levels = other
    enters = max(0, rows - forward, (columns - across) / _SLANT)
    leaves = min(rows + 1 - forward, (columns + 1 - across) / _SLANT, levels / _RISE)
    return enters < leaves


def building_size(heights: Heights) -> tuple[float, float]:
    """The picture's width and height, in cells."""
    rows = len(heights)
    return len(heights[0]) + rows * _SLANT, max(max(row) + (rows - r) * _RISE for r, row in enumerate(heights))


@per_pen
def building(pen: Pen, heights: Heights, cell: float) -> Block:
    """An empty place is a dashed square on the floor."""
    from_left = best_viewpoint(heights).from_left
    width, height = building_size(heights)
    drawn = _flipped(heights) if from_left else heights

    def point(row: int, column: int, level: int) -> Point:
        depth = len(drawn) - row
        x = column + depth * _SLANT
        return (width - x if from_left else x) * cell, (height - depth * _RISE - level) * cell

    def face(style: Style, role: str, *corners: _Corner) -> Path:
        return Path([[point(*corner) for corner in corners]], style, True, role)

    def flat(style: Style, role: str, r: int, c: int, level: int) -> Path:
        return face(style, role, (r, c, level), (r, c + 1, level), (r + 1, c + 1, level), (r + 1, c, level))

    top, front, side = (
        Style(pen.fill(pen.theme.figures[0], strength), pen.theme.ink, _EDGE)
        for strength in (_TOP_TINT, _FRONT_TINT, _SIDE_TINT)
    )
    levels = {(r, c): each for r, row in enumerate(drawn) for c, each in enumerate(row)}
    floor = pen.thin._replace(dash=(0.6, 0.8))
    items = [flat(floor, "", r, c, 0) for (r, c), level in levels.items() if not level]
    # From the far corner, so that each column hides those behind it.
    for (r, c), level in levels.items():
        for n in range(levels.get((r, c + 1), 0), level):
            items.append(face(side, "", (r, c + 1, n), (r + 1, c + 1, n), (r + 1, c + 1, n + 1), (r, c + 1, n + 1)))
        for n in range(levels.get((r + 1, c), 0), level):
            items.append(face(front, "", (r + 1, c, n), (r + 1, c + 1, n), (r + 1, c + 1, n + 1), (r + 1, c, n + 1)))
        if level:
            items.append(flat(top, "column-top", r, c, level))
    return block(items, width * cell, height * cell)
