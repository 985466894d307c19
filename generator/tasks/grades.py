"""What a grade means for every type of task. Each type has its own table of numbers."""

from collections.abc import Mapping
from typing import TypeVar

Band = tuple[int, int]
"""The least and the most, both included."""
ByGrade = Mapping[int, Band]
ByLevel = Mapping[str, Band]

T = TypeVar("T")

GRADES = (1, 2, 3, 4, 5, 6)
LEVELS = ("easy", "medium", "hard")
YOUNG_GRADES = (1, 2)
"""They get figures at true size, worked examples and few tasks on a page."""
FIRST_WITH_NEGATIVES = 4
FIRST_WITH_UNITS = 4
FIRST_WITH_PROBABILITY = 5

_LARGEST_NUMBER = {1: 20, 2: 100}
_ANY_NUMBER = 1000


def nearest(by_grade: Mapping[int, T], grade: int) -> T:
    """A table need only have the grades in which it changes. Earlier grades take its first entry."""
    return by_grade[max((each for each in by_grade if each <= grade), default=min(by_grade))]


def largest_number(grade: int | None) -> int:
    return _LARGEST_NUMBER.get(grade or 0, _ANY_NUMBER)


def part_of(band: Band, level: str) -> Band:
    """The lower, middle or upper half. The halves overlap, so that no level has few answers to guess among."""
    low, high = band
    quarter = (high - low) / 4
    start = low + quarter * LEVELS.index(level)
    return round(start), round(start + 2 * quarter)
