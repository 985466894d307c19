"""Pages as plain data, in millimetres from the top left. Every back end draws these and nothing else."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from generator.text.errors import Place
from generator.text.fonts import Fonts

Point = tuple[float, float]
Color = str
"""`#rrggbb`."""


_RIGHT_ANGLES: dict[float, Point] = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def rotation(degrees: float) -> Point:
    """The cosine and the sine, exact at right angles."""
    return _RIGHT_ANGLES.get(degrees % 360) or (math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


class Style(NamedTuple):
    fill: Color | None = None
    stroke: Color | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    """Straight lines through each run of points. Ends and joins are round; a run inside another is a hole."""

    runs: Sequence[Sequence[Point]]
    style: Style
    closed: bool = False
    role: str = ""
    """Becomes the element's class in SVG."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    style: Style
    radius: float = 0
    role: str = ""

    def as_path(self) -> Path:
        """For one that is turned aslant. Its round corners become short straight lines."""
        left = self.x + self.radius
        top = self.y + self.radius
        right = self.x + self.width - self.radius
        bottom = self.y + self.height - self.radius
        points = []
        for quarter, (x, y) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
            for degrees in range(0, 91, 15) if self.radius else [0]:
                cos, sin = rotation(90 * quarter + degrees)
                points.append((x + self.radius * cos, y + self.radius * sin))
        return Path([points], self.style, closed=True, role=self.role)


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    style: Style


class Text(NamedTuple):
    """One line. `y` is its baseline, and `anchor` how much of its width lies before `x`: 0, ½ or 1.

    Here and below, `turn` is in degrees clockwise.
    """

    x: float
    y: float
    text: str
    size: float
    color: Color
    bold: bool = False
    anchor: float = 0
    turn: float = 0


class Artwork(NamedTuple):
    """A teacher's picture file, as it was read."""

    data: bytes
    name: str
    place: Place


class Picture(NamedTuple):
    """Artwork fitted into a square whose centre is at `x`, `y`."""

    x: float
    y: float
    size: float
    artwork: Artwork
    turn: float = 0


class Group:
    """Items that are drawn together. Back ends store a group once, however often it is placed."""

    __slots__ = ("items",)

    def __init__(self, items: Iterable["Item"]) -> None:
        self.items = tuple(items)

    def at(self, x: float = 0, y: float = 0, turn: float = 0) -> "Placed":
        return Placed(self, x, y, turn)


class Placed(NamedTuple):
    """A group turned clockwise about its origin by `turn` degrees, with its origin then moved to `x`, `y`."""

    group: Group
    x: float
    y: float
    turn: float = 0

    def point(self, x: float, y: float) -> Point:
        cos, sin = rotation(self.turn)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def unpacked(self) -> Iterator["Item"]:
        """The group's items in the coordinates of whatever holds it."""
        for item in self.group.items:
            if isinstance(item, Rect) and self.turn % 90:
                item = item.as_path()
            if isinstance(item, Path):
                yield item._replace(runs=[[self.point(*point) for point in run] for run in item.runs])
                continue
            x, y = self.point(item.x, item.y)
            if isinstance(item, Rect):
                x2, y2 = self.point(item.x + item.width, item.y + item.height)
                yield item._replace(x=min(x, x2), y=min(y, y2), width=abs(x2 - x), height=abs(y2 - y))
            elif isinstance(item, Circle):
                yield item._replace(x=x, y=y)
            else:
                yield item._replace(x=x, y=y, turn=(item.turn + self.turn) % 360)


Primitive = Path | Rect | Circle | Text | Picture
Item = Primitive | Placed


def primitives(items: Iterable[Item]) -> Iterator[Primitive]:
    for item in items:
        if isinstance(item, Placed):
            yield from primitives(item.unpacked())
        else:
            yield item


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def landscape(self) -> "Paper":
        return Paper(max(self), min(self))

    @property
    def portrait(self) -> "Paper":
        return Paper(min(self), max(self))


class Page(NamedTuple):
    paper: Paper
    items: tuple[Item, ...]
    card: bool = False
    """Cut out, so it is printed on card."""
    blank_back: bool = False
    """Cut out or played on, so two-sided printing must leave its back empty."""
    back: bool = False
    """It belongs on the back of the page before it."""
    zoom: float = 1
    """How much a poster has been enlarged."""


class Document(NamedTuple):
    title: str
    language: str
    fonts: Fonts
    pages: Sequence[Page]
    bookmarks: Sequence[tuple[int, str]] = ()
    """Page index and heading."""
    two_sided: bool = False
    """The print dialog is asked to start with both sides chosen."""


class FormField(NamedTuple):
    """A text field of a checker PDF."""

    name: str
    page: int
    box: tuple[float, float, float, float]
    label: str
    kind: Literal["typed", "worked-out", "notice"] = "typed"
    size: float = 3.9
    centred: bool = True
    lines: bool = False
    value: str = ""


GAME_FIELD = "rodprint_game"
"""A hidden field that holds `Checker.game`. Viewers keep fields when they save, even those that drop scripts."""

CHECKER_FORMAT = 2
"""Of `Checker.game`. `rodprint score` must go on reading every format that has been released."""


class Checker(NamedTuple):
    """A score sheet that checks itself."""

    document: Document
    fields: Sequence[FormField]
    game: dict[str, object]
    """What was printed: the part of the script's data that `rodprint score` needs to judge the form again."""
    tables: dict[str, object]
    """What only the script needs, phrases included."""
    screen: dict[str, object]
    """What only the HTML page needs."""
