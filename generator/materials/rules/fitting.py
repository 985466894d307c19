"""Chooses the size of a story's type, and breaks the story into pages."""

from collections.abc import Callable
from math import ceil, sqrt

from generator.document import Item
from generator.layout.blocks import Box
from generator.layout.pen import Pen
from generator.layout.scale import points
from generator.materials.rules.story import Band, Story, broken, filling, least_height
from generator.text.errors import problem

_SIZE_STEP = points(0.5)
_LONGEST_STEP = points(1.5)
_LARGEST_SPARED = 2 * _SIZE_STEP  # how far above a prompt's size a short story may go
_AIRY = 0.93  # of the room: type is made larger than the usual only while this much is enough
_LYING = 1.3  # times as wide as high
_BETWEEN_COLUMNS = 7


def story_pages(pen: Pen, tell: Callable[[Story], list[Band]], room: Box) -> list[list[Item]]:
    """The body of each page. Paper that lies on its side has two columns."""
    rooms = [room]
    if room.width > _LYING * room.height:
        half = room._replace(width=(room.width - _BETWEEN_COLUMNS) / 2)
        rooms = [half, half._replace(x=half.right + _BETWEEN_COLUMNS)]
    columns = _columns(pen, tell, rooms[0], len(rooms))
    pages = (columns[start : start + len(rooms)] for start in range(0, len(columns), len(rooms)))
    return [[filling(bands, box).at() for bands, box in zip(page, rooms, strict=False)] for page in pages]


def _columns(pen: Pen, tell: Callable[[Story], list[Band]], room: Box, on_a_page: int) -> list[list[Band]]:
    """In the largest type that leaves some air, on as few pages as the story can take."""
    scale = pen.scale
    smallest = scale.body if scale.large else scale.small
    size = scale.prompt if scale.large else scale.prompt + _LARGEST_SPARED
    by_pages: dict[int, list[list[Band]]] = {}
    while True:
        bands = tell(Story(pen, room.width, size))
        height = room.height * _AIRY if size > scale.body and not scale.large else room.height
        if all(band.least <= height for band in bands):
            columns = broken(bands, height)
            by_pages.setdefault(ceil(len(columns) / on_a_page), columns)
        if 1 in by_pages or size <= smallest:
            break
        # Text's height grows with about the square of its type, so a long story takes longer steps.
        excess = least_height(bands) / (height * on_a_page)
        step = min(max(size - size / sqrt(excess), _SIZE_STEP), _LONGEST_STEP)
        size = max(scale.body if size > scale.body else smallest, size - step)
    if not by_pages:
        raise problem("paper-too-small")
    return by_pages[min(by_pages)]
