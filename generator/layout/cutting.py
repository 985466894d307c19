"""Lines to cut and fold along. In SVG their roles put them in layers of their own."""

from collections.abc import Iterable, Sequence
from math import dist

from generator.document import Path, Point, Rect, Style
from generator.layout.blocks import Box
from generator.layout.pen import Pen

# A cutting machine tells lines apart by colour, so nothing else is printed in these.
# All three are dark enough for the photocopier.
_CUT = "#111111"
_FOLD = "#1d4fc4"
_FOLD_IN_GREY = "#444444"
_DASH = 1.5


def cut_style(width: float = 0.4) -> Style:
    return Style(stroke=_CUT, width=width)


def cut_round(points: Sequence[Point], role: str = "cut") -> Path:
    """One closed line. `role` is any of `render.svg.CUT_ROLES`."""
    return Path([points], cut_style(), closed=True, role=role)


def cut_box(box: Box, role: str = "cut", radius: float = 0) -> Rect:
    return Rect(*box, cut_style(0.3), radius, role)


def shared_cuts(lines: Sequence[tuple[Point, Point]]) -> Path:
    """Straight cuts between pieces that lie edge to edge."""
    return Path(lines, cut_style(0.3), role="cut")


def dashes(start: Point, end: Point, dash: float = _DASH) -> list[tuple[Point, Point]]:
    """Real segments, since cutters ignore dash styles. There is one at each end."""
    gaps = max(1, round((dist(start, end) / dash - 1) / 2))
    steps = 2 * gaps + 1
    points = [
        (start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps)
        for step in range(steps + 1)
    ]
    return list(zip(points[::2], points[1::2], strict=True))


def fold(pen: Pen, start: Point, end: Point) -> Path:
    style = Style(stroke=_FOLD if pen.theme.colored else _FOLD_IN_GREY, width=0.3)
    return Path(dashes(start, end), style, role="fold")


def on_paper(points: Iterable[complex], size: float = 1, origin: complex = 0) -> list[Point]:
    """Geometry's points in millimetres from `origin`, when its unit is `size` long."""
    scaled = ((point - origin) * size for point in points)
    return [(point.real, point.imag) for point in scaled]
