"""Light marks on a figure, such as an eye or a door. They are measured in squares, across and down."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from generator.geometry.polyomino import Shape

Point = tuple[float, float]
Fill = Literal["none", "ink", "light", "shade"]

_ROUND_STEPS = 32  # straight pieces in a circle
_SMOOTHING_PASSES = 3


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    fill: Fill = "none"
    """Any but `none` closes the line."""

    def moved(self, move: Callable[[float, float], Point]) -> "Stroke":
        return self._replace(points=tuple(move(x, y) for x, y in self.points))

    def lies_on(self, shape: Shape) -> bool:
        near = (-0.01, 0.01)  # a point on the outline counts
        return all(
            any((math.floor(y + down), math.floor(x + across)) in shape.cells for down in near for across in near)
            for x, y in self._along()
        )

    def _along(self) -> Iterator[Point]:
        """Points all along the line, a tenth of a square apart at most."""
        corners = self.points if self.fill == "none" else (*self.points, self.points[0])
        for (x, y), (x2, y2) in pairwise(corners):
            steps = 1 + int(10 * math.hypot(x2 - x, y2 - y))
            for step in range(steps + 1):
                yield x + (x2 - x) * step / steps, y + (y2 - y) * step / steps


Details = tuple[Stroke, ...]


def shifted(details: Details, across: float, down: float) -> Details:
    return tuple(each.moved(lambda x, y: (x + across, y + down)) for each in details)


def mirrored(details: Details, shape: Shape) -> Details:
    """As they lie on `shape.mirrored()`."""
    return tuple(each.moved(lambda x, y: (shape.columns - x, y)) for each in details)


def turned(details: Details, shape: Shape) -> Details:
    """As they lie on `shape.turned()`."""
    return tuple(each.moved(lambda x, y: (shape.rows - y, x)) for each in details)


def _circle(x: float, y: float, radius: float, fill: Fill) -> Stroke:
    angles = (math.tau * step / _ROUND_STEPS for step in range(_ROUND_STEPS))
    return Stroke(tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles), fill)


def _box(x: float, y: float, width: float, height: float) -> Stroke:
    return Stroke(((x, y), (x + width, y), (x + width, y + height), (x, y + height)), "light")


def _points(numbers: Sequence[float]) -> tuple[Point, ...]:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _smooth(points: tuple[Point, ...], closed: bool) -> tuple[Point, ...]:
    """Cuts every corner, a few times over. The curve never leaves the points' own outline."""
    for _ in range(_SMOOTHING_PASSES):
        sides = pairwise((*points, points[0]) if closed else points)
        cut = [(x + (x2 - x) * part, y + (y2 - y) * part) for (x, y), (x2, y2) in sides for part in (0.25, 0.75)]
        points = tuple(cut) if closed else (points[0], *cut[1:-1], points[-1])
    return points


def _eye(x: float, y: float) -> list[Stroke]:
    return [_circle(x, y, 0.22, "light"), _circle(x, y, 0.1, "ink")]


def _wheel(x: float, y: float, radius: float = 0.38) -> list[Stroke]:
    return [_circle(x, y, radius, "shade"), _circle(x, y, radius * 0.4, "light")]


def _window(x: float, y: float) -> list[Stroke]:
    half = 0.27
    panes = [Stroke(((x - half, y), (x + half, y))), Stroke(((x, y - half), (x, y + half)))]
    return [_box(x - half, y - half, 2 * half, 2 * half), *panes]


def _door(x: float, y: float) -> list[Stroke]:
    """It stands on the bottom edge of the square whose middle is given."""
    arch = _smooth(_points([-0.3, 0.05, -0.3, -0.35, 0.3, -0.35, 0.3, 0.05]), closed=False)
    leaf = Stroke(((-0.3, 0.5), *arch, (0.3, 0.5)), "shade")
    return list(shifted((leaf, _circle(0.15, 0.15, 0.035, "ink")), x, y))


def _smile(x: float, y: float) -> list[Stroke]:
    return [Stroke(_smooth(((x - 0.3, y - 0.1), (x, y + 0.3), (x + 0.3, y - 0.1)), closed=False))]


def _fin(x: float, y: float) -> list[Stroke]:
    return [Stroke(((x + 0.33, y), (x - 0.33, y + 0.3), (x - 0.2, y), (x - 0.33, y - 0.3)), "shade")]


class Mark(NamedTuple):
    draw: Callable[..., list[Stroke]]
    counts: Sequence[int]
    """How many numbers it may be given."""
    example: str


_PAIRS = range(4, 81, 2)
_CORNERS = range(6, 81, 2)

MARKS = {
    "eye": Mark(_eye, (2,), "1.5 0.5"),
    "smile": Mark(_smile, (2,), "1.5 0.5"),
    "fin": Mark(_fin, (2,), "1.5 0.5"),
    "window": Mark(_window, (2,), "1.5 0.5"),
    "door": Mark(_door, (2,), "1.5 0.5"),
    "wheel": Mark(_wheel, (2, 3), "1.5 0.5"),
    "dot": Mark(lambda x, y, radius=0.1: [_circle(x, y, radius, "ink")], (2, 3), "1.5 0.5"),
    "ring": Mark(lambda x, y, radius=0.3: [_circle(x, y, radius, "light")], (2, 3), "1.5 0.5 0.3"),
    "box": Mark(lambda *given: [_box(*given)], (4,), "0.2 0.2 1.6 0.6"),
    "line": Mark(lambda *given: [Stroke(_points(given))], _PAIRS, "0.2 0.2 1.8 0.8"),
    "curve": Mark(lambda *given: [Stroke(_smooth(_points(given), closed=False))], _CORNERS, "0.2 0.2 1 1 1.8 0.2"),
    "patch": Mark(lambda *given: [Stroke(_points(given), "shade")], _CORNERS, "0.2 0.8 1 0.2 1.8 0.8"),
    "blob": Mark(lambda *given: [Stroke(_smooth(_points(given), closed=True), "shade")], _CORNERS, "0 1 1 0 2 1"),
    "pale": Mark(lambda *given: [Stroke(_smooth(_points(given), closed=True), "light")], _CORNERS, "0 1 1 0 2 1"),
}
STAMPS = tuple(name for name, mark in MARKS.items() if 2 in mark.counts)
"""Those that need only a place: the middle of a square."""


class Detail(NamedTuple):
    """As it is typed, such as `eye 4.5 0.5`."""

    name: str
    numbers: tuple[float, ...]

    @property
    def strokes(self) -> Details:
        return tuple(MARKS[self.name].draw(*self.numbers))

    def shifted(self, across: float, down: float) -> "Detail":
        """A line's numbers are all places. Any other's are one place, and then sizes."""
        is_line = MARKS[self.name].counts in (_PAIRS, _CORNERS)
        count = len(self.numbers) if is_line else 2
        places = (number for x, y in _points(self.numbers[:count]) for number in (x + across, y + down))
        return self._replace(numbers=(*places, *self.numbers[count:]))

    def lies_on(self, shape: Shape) -> bool:
        return all(stroke.lies_on(shape) for stroke in self.strokes)


def strokes_of(typed: Iterable[Detail]) -> Details:
    return tuple(stroke for each in typed for stroke in each.strokes)
