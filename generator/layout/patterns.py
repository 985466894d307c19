"""The mark that stands for each rod's colour where there is no colour.

No mark is a level stroke, which in a row would look like a fold line, or a cross, which beside a number would be
read as a sign. No mark becomes another when a rod is turned.
"""

from math import cos, pi, sin

from generator.document import Item, Path, Point
from generator.layout.blocks import Box
from generator.layout.pen import Pen

_HEART: list[Point] = [
    (0.5, 1), (0.04, 0.48), (0, 0.25), (0.12, 0.06), (0.33, 0.05), (0.5, 0.27),
    (0.67, 0.05), (0.88, 0.06), (1, 0.25), (0.96, 0.48), (0.5, 1),
]  # fmt: skip
_RING = [(0.5 + cos(step * pi / 8) / 2, 0.5 + sin(step * pi / 8) / 2) for step in range(17)]
_MOON: list[Point] = [
    (0.85, 0.03), (0.5, 0), (0.2, 0.16), (0.07, 0.5), (0.2, 0.84), (0.5, 1), (0.85, 0.97),
    (0.6, 0.78), (0.5, 0.5), (0.6, 0.22), (0.85, 0.03),
]  # fmt: skip
_STAR = [(0.5 + 0.55 * sin(step * 0.8 * pi), 0.55 - 0.55 * cos(step * 0.8 * pi)) for step in range(6)]


# For each length, the strokes of its mark in a unit square. White has none.
_MARKS: dict[int, list[list[Point]]] = {
    1: [],
    2: [_HEART],
    3: [[(0, 0.8), (0.5, 0.2), (1, 0.8)]],
    4: [_MOON],
    5: [[(0, 1), (1, 0)]],
    6: [[(0, 0.95), (0.5, 0.05), (1, 0.95), (0, 0.95)]],
    7: [_STAR],
    8: [[(0.05, 0.05), (0.95, 0.05), (0.95, 0.95), (0.05, 0.95), (0.05, 0.05)]],
    9: [[(0.5, -0.05), (1.05, 0.5), (0.5, 1.05), (-0.05, 0.5), (0.5, -0.05)]],
    10: [_RING],
}
_SPACED = 0.72  # of its step, for a mark that has neighbours


def pattern(pen: Pen, length: int, box: Box, step: float) -> list[Item]:
    """The box filled with a rod's mark, about `step` apart. A theme with colour gets nothing."""
    if pen.theme.colored or not _MARKS[length] or box.width <= 0:
        return []
    columns = max(1, round(box.width / step))
    rows = max(1, round(box.height / step))
    across = box.width / columns
    down = box.height / rows
    size = min(across * _SPACED if columns > 1 else across, down * _SPACED if rows > 1 else down)
    centres = [(box.x + (c + 0.5) * across, box.y + (r + 0.5) * down) for r in range(rows) for c in range(columns)]
    strokes = [
        [(centre_x + (x - 0.5) * size, centre_y + (y - 0.5) * size) for x, y in stroke]
        for centre_x, centre_y in centres
        for stroke in _MARKS[length]
    ]
    return [Path(strokes, pen.thin)]
