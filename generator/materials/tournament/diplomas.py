"""A diploma, in a border of rods. Whatever is not yet known is left to write in."""

from collections.abc import Iterator
from itertools import cycle
from math import cos, pi, sin
from typing import NamedTuple

from generator.document import Circle, Group, Item, Page, Paper, Path, Style
from generator.games.packing.rods import LENGTHS
from generator.layout.blocks import Box, line
from generator.layout.frame import MARGIN
from generator.layout.pen import Pen, per_pen
from generator.layout.rods import rod
from generator.materials.typesetter import Typesetter
from generator.theme import WHITE

PLACES = (1, 2, 3)
"""Those that get a medal."""

_METALS = {1: "#f2c53d", 2: "#c9d1d9", 3: "#dda06b"}
_BORDER_CELLS = 28  # along the paper's shorter side
_RULE = 0.35
# The rest are shares of the room inside the border: where each part starts down it, and how high it is.
_TITLE = 0.05, 0.13
_OCCASION = 0.18, 0.07
_MEDAL = 0.28, 0.27
_NAME = 0.58, 0.1
_PRAISE = 0.7, 0.06
_RESULT = 0.76, 0.05
_SIGNING = 0.92, 0.04
_TYPE_SHARE = 0.55  # of a part's height
_RAYS = 16


class Winner(NamedTuple):
    name: str = ""
    place: int | None = None
    total: int | None = None


def diploma(press: Typesetter, game: str, winner: Winner) -> Page:
    pen = press.pen
    words = press.words
    paper = press.config.paper
    border, room = _border(pen, paper)

    def part(start: float, height: float) -> Box:
        return Box(room.x, room.y + start * room.height, room.width, height * room.height)

    def text(where: tuple[float, float], text: str, bold: bool = False, color: str | None = None) -> list[Item]:
        box = part(*where)
        return pen.label(box, text, max(pen.scale.small, box.height * _TYPE_SHARE), bold=bold, color=color)

    place = winner.place if winner.place in PLACES else None
    name = part(*_NAME)
    items: list[Item] = [
        border.at(),
        *text(_TITLE, words("tournament.diploma.title"), True, pen.theme.accent),
        *text(_OCCASION, press.config.title or words(f"tournament.diploma.{game}")),
        *_medal(pen, part(*_MEDAL), place),
        *text(_NAME, winner.name, True),
        line((name.x, name.bottom), (name.right, name.bottom), pen.border),
        *text(_PRAISE, words(f"tournament.diploma.place-{place}" if place else "tournament.diploma.took-part")),
        *_signing(pen, part(*_SIGNING)),
    ]
    if place and winner.total is not None:
        result = words(f"tournament.diploma.{game}-total", n=winner.total)
        items += text(_RESULT, result, color=pen.theme.muted)
    pen.warn_of_tiny_text(items)
    return Page(paper, tuple(items), blank_back=True)


@per_pen
def _border(pen: Pen, paper: Paper) -> tuple[Group, Box]:
    """Four trains of rods that chase each other round the page, and the room inside them."""
    cell = (min(paper) - 2 * MARGIN) / _BORDER_CELLS
    across, down = (int((side - 2 * MARGIN) / cell + 0.01) for side in paper)
    edge = Box((paper.width - across * cell) / 2, (paper.height - down * cell) / 2, across * cell, down * cell)
    corners = [(edge.x, edge.y), (edge.right, edge.y), (edge.right, edge.bottom), (edge.x, edge.bottom)]
    trains = [
        Group(_train(pen, cells - 1, cell)).at(x, y, turn=90 * side)
        for side, ((x, y), cells) in enumerate(zip(corners, [across, down] * 2, strict=True))
    ]
    return Group(trains), edge.inset(3 * cell)


def _train(pen: Pen, cells: int, cell: float) -> Iterator[Item]:
    lengths = cycle(LENGTHS)
    laid = 0
    while laid < cells:
        length = min(next(lengths), cells - laid)
        yield rod(pen, length, cell, cell * 0.05).at(laid * cell, 0)
        laid += length


def _medal(pen: Pen, room: Box, place: int | None) -> list[Item]:
    """A rosette on two ribbons, with the place or else a star."""
    radius = min(room.height * 0.36, room.width / 2)
    x = room.x + room.width / 2
    y = room.y + radius
    edge = Style(stroke=pen.theme.ink, width=_RULE)
    metal = edge._replace(fill=pen.fill(_METALS[place]) if place else pen.fill(pen.theme.accent, 0.3))
    ribbon = edge._replace(fill=pen.fill(pen.theme.accent))
    tail = [(0.05, 0.5), (0.35, 1.75), (0.55, 1.42), (0.92, 1.55), (0.6, 0.4)]
    items: list[Item] = [
        Path([[(x + side * dx * radius, y + dy * radius) for dx, dy in tail]], ribbon, closed=True) for side in (-1, 1)
    ]
    items.append(_star(x, y, _RAYS, radius, radius * 0.86, metal))
    items.append(Circle(x, y, radius * 0.68, edge._replace(fill=WHITE)))
    if place:
        return [*items, pen.text(x, y, str(place), radius, bold=True, anchor=0.5)]
    return [*items, _star(x, y, 5, radius * 0.55, radius * 0.23, metal)]


def _star(x: float, y: float, rays: int, outer: float, inner: float, style: Style) -> Path:
    reaches = [outer, inner] * rays
    points = [(x + reach * sin(pi * n / rays), y - reach * cos(pi * n / rays)) for n, reach in enumerate(reaches)]
    return Path([points], style, closed=True)


def _signing(pen: Pen, room: Box) -> Iterator[Item]:
    width = room.width * 0.44
    for key, x in {"date": room.x, "teacher": room.right - width}.items():
        yield line((x, room.y), (x + width, room.y), pen.border)
        caption = pen.words(f"tournament.diploma.{key}")
        yield from pen.label(Box(x, room.y, width, room.height), caption, pen.scale.body, color=pen.theme.muted)
