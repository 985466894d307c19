"""Type sizes, gaps and writing room, in millimetres. Grade and large print change these, not each page."""

from collections.abc import Collection
from typing import NamedTuple

_YOUNGEST_GRADES = (1, 2)
ADULTS = 6
"""The grade whose type suits what a teacher reads."""


def points(size: float) -> float:
    """A type size in millimetres, rounded up so that it never measures less in a PDF."""
    return round(size * 25.4 / 72 + 0.006, 2)


class Scale(NamedTuple):
    footer: float = points(7.5)
    """Small print that no pupil has to read."""
    small: float = points(9)
    """The least that a pupil must read: captions and the headings of tables."""
    body: float = points(11)
    prompt: float = points(12)
    heading: float = points(13)
    title: float = points(21)
    box: float = 10
    """The height of a box to write in."""
    gap: float = 3
    capitals: bool = False
    young: bool = False
    """The reader is learning to read, so a page has few words."""
    large: bool = False
    """The reader needs large type, so a page goes on to the next before its type shrinks."""


TINY = points(6)
"""Text that has to shrink below this gets a warning."""

USUAL = Scale()
YOUNG = Scale(small=points(10), body=points(13), prompt=points(14), heading=points(15), box=12)
LARGE = Scale(small=points(12), body=points(16), prompt=points(18), heading=points(18), box=12)


def scale_for(grade: int | None, support: Collection[str]) -> Scale:
    young = grade in _YOUNGEST_GRADES
    large = "large" in support
    scale = YOUNG if young else USUAL
    if large:
        scale = LARGE
    return scale._replace(capitals="capitals" in support, young=young, large=large)
