"""Drawings that know their size, and ways to put them together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.document import Group, Item, Path, Placed, Point, Rect, Style


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Block(NamedTuple):
    """A group that fills a rectangle whose top left corner is its origin."""

    group: Group
    width: float
    height: float

    def at(self, x: float, y: float) -> Placed:
        return Placed(self.group, x, y)

    def within(self, box: Box, across: float = 0.5, down: float = 0.5) -> Placed:
        """Centred in the box, or pushed toward a side by 0 or 1."""
        return self.at(box.x + (box.width - self.width) * across, box.y + (box.height - self.height) * down)

    def padded(self, width: float = 0, height: float = 0, across: float = 0.5, down: float = 0.5) -> "Block":
        """In the middle of a block of at least this size."""
        if width <= self.width and height <= self.height:
            return self
        box = Box(0, 0, max(width, self.width), max(height, self.height))
        return block([self.within(box, across, down)], box.width, box.height)

    def turned(self) -> "Block":
        """A quarter turn clockwise."""
        return block([self.group.at(self.height, 0, turn=90)], self.height, self.width)

    def reading_upward(self) -> "Block":
        """A quarter turn the other way."""
        return block([self.group.at(0, self.width, turn=270)], self.height, self.width)


def block(items: Iterable[Item], width: float, height: float) -> Block:
    return Block(Group(items), width, height)


def line(start: Point, end: Point, style: Style) -> Path:
    return Path([(start, end)], style)


def beside(blocks: Sequence[Block], gap: float, align: float = 0.5) -> Block:
    height = max((each.height for each in blocks), default=0)
    x = 0.0
    items = []
    for each in blocks:
        items.append(each.at(x, (height - each.height) * align))
        x += each.width + gap
    return block(items, max(0, x - gap), height)


def stacked(blocks: Sequence[Block], gap: float, align: float = 0) -> Block:
    width = max((each.width for each in blocks), default=0)
    y = 0.0
    items = []
    for each in blocks:
        items.append(each.at((width - each.width) * align, y))
        y += each.height + gap
    return block(items, width, max(0, y - gap))


def spread(blocks: Sequence[Block], width: float, align: float = 0.5) -> Block:
    """Side by side, with the first and the last at the edges."""
    if len(blocks) == 1:
        return blocks[0].padded(width)
    return beside(blocks, (width - sum(each.width for each in blocks)) / (len(blocks) - 1), align)


def boxed(inner: Block, style: Style, padding: float, radius: float = 2) -> Block:
    width = inner.width + 2 * padding
    height = inner.height + 2 * padding
    return block([Rect(0, 0, width, height, style, radius), inner.at(padding, padding)], width, height)
