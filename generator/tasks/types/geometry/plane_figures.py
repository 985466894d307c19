"""The figures of a coordinate grid: how they are dealt and told apart, and how their area is worked out."""

from fractions import Fraction

from generator.chance import Chance
from generator.geometry.lattice import Corners, GridPoint, Strip, segments, signed_area, strips, true_corners

FIGURES = RECTANGLE, L_SHAPE, TRIANGLE, PARALLELOGRAM, TRAPEZOID, POLYGON = (
    "rectangle",
    "l-shape",
    "triangle",
    "parallelogram",
    "trapezoid",
    "polygon",
)


def outline(chance: Chance, figure: str, width: int, height: int, upright: bool) -> list[GridPoint]:
    """Anticlockwise in a box from (0, 0). An `upright` triangle has a right angle. A try may give another figure."""
    x = chance.between(1, width - 1)
    y = chance.between(1, height - 1)
    return {
        RECTANGLE: [(0, 0), (width, 0), (width, height), (0, height)],
        L_SHAPE: [(0, 0), (width, 0), (width, y), (x, y), (x, height), (0, height)],
        TRIANGLE: [(0, 0), (width, 0), (0 if upright else x, height)],
        PARALLELOGRAM: [(0, 0), (x, 0), (width, height), (width - x, height)],
        TRAPEZOID: [(0, 0), (width, 0), (x, height), (chance.below(x), height)],
        POLYGON: [(0, 0), (width, 0), (width, y), (x, height), (0, y)],
    }[figure]


def figure_of(points: Corners) -> str:
    corners = true_corners(points)
    steps = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in segments(corners)]
    square = all(a * c + b * d == 0 for (a, b), (c, d) in segments(steps))
    if len(corners) == 3:
        return TRIANGLE
    if square and len(corners) in (4, 6):
        return RECTANGLE if len(corners) == 4 else L_SHAPE
    if len(corners) > 4:
        return POLYGON
    parallel_pairs = sum(a * d == b * c for (a, b), (c, d) in zip(steps[:2], steps[2:], strict=True))
    return (POLYGON, TRAPEZOID, PARALLELOGRAM)[parallel_pairs]


def as_number(area: Fraction) -> float:
    """An area is whole, or ends in a half."""
    return area.numerator if area.denominator == 1 else float(area)


def area_working(points: Corners) -> str:
    """A sum of level or upright strips. Where their widths are not whole, the box less what is outside."""
    corners = true_corners(points)
    ways = strips(corners), strips([(y, x) for x, y in corners])
    whole = [way for way in ways if all(each.lower.denominator == each.upper.denominator == 1 for each in way)]
    if whole:
        fewest = min(whole, key=len)
        return " + ".join(map(_strip_working, fewest))
    height, width = (sum(each.height for each in way) for way in ways)
    return f"{width} × {height} - {as_number(width * height - abs(signed_area(corners)))}"


def _strip_working(strip: Strip) -> str:
    lower, upper, height = strip
    if lower == upper:
        return f"{lower} × {height}"
    return f"({lower} + {upper}) × {height} ÷ 2" if lower and upper else f"{lower + upper} × {height} ÷ 2"
