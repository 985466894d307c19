"""Packs pieces of several sizes on pages, turning some where that saves paper."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.geometry.polygons import Bounds
from generator.layout.shelves import SLACK, Size

# Which ways a piece may lie, the preferred first. True is a quarter turn.
_HABITS = ((False,), (True,), (False, True), (True, False))


class Spot(NamedTuple):
    box: Bounds
    turned: bool


def nested(sizes: Sequence[Size], room: Size, gap: float) -> list[list[Spot]] | None:
    """Each page's spots, in the order of the sizes, or None if a size fits neither way."""
    arrangements = (_pages(sizes, room, gap, habit) for habit in _HABITS)
    return min(filter(None, arrangements), key=len, default=None)


def is_clear(box: Bounds, others: Sequence[Bounds], gap: float) -> bool:
    gap -= SLACK
    return all(
        box.left >= other.right + gap
        or other.left >= box.right + gap
        or box.top >= other.bottom + gap
        or other.top >= box.bottom + gap
        for other in others
    )


def _pages(sizes: Sequence[Size], room: Size, gap: float, habit: Sequence[bool]) -> list[list[Spot]] | None:
    pages: list[list[Spot]] = [[]]
    for size in sizes:
        spot = _first_free(size, pages[-1], room, gap, habit)
        if spot is None:
            pages.append([])
            spot = _first_free(size, [], room, gap, habit)
        if spot is None:
            return None
        pages[-1].append(spot)
    return pages


def _first_free(size: Size, page: Sequence[Spot], room: Size, gap: float, habit: Sequence[bool]) -> Spot | None:
    """The highest place, and of those the leftmost."""
    taken = [spot.box for spot in page]
    lefts = sorted({0, *(box.right + gap for box in taken)})
    for top in sorted({0, *(box.bottom + gap for box in taken)}):
        for left in lefts:
            for turned in habit:
                width, height = size[::-1] if turned else size
                box = Bounds(left, top, left + width, top + height)
                if box.right <= room[0] + SLACK and box.bottom <= room[1] + SLACK and is_clear(box, taken, gap):
                    return Spot(box, turned)
    return None
