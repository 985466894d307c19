"""What each style of chart gives back."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from generator.chance import Chance
from generator.layout.blocks import Block
from generator.text.wording import Wording

TEN = 10
GAP_SHARE = 3  # one number in so many is a gap, unless the teacher says


class DrawnChart(NamedTuple):
    """One copy's chart."""

    blocks: Sequence[Block]
    answers: Sequence[int | str] = ()
    """What belongs in the gaps, in reading order."""
    working: Callable[[Wording], Sequence[str]] | None = None
    """The same for the key, where it says more."""


class Chart(NamedTuple):
    places: int
    """How many of its numbers can be left out."""
    usual_gaps: int
    draw: Callable[[Collection[int], Chance], DrawnChart]
    """Takes the places that are gaps, counted from 0."""
    gap: float = 6
    """The least room between two blocks."""
