"""What a grade means for every type of task. Each type has its own table of numbers."""

from collections.abc import Mapping

Band = tuple[int, int]
"""The least and the most, both included."""
ByGrade = Mapping[int, Band]
ByLevel = Mapping[str, Band]

LEVELS = ("easy", "medium", "hard")
YOUNG_GRADES = (1, 2)
"""They get figures at true size, worked examples and few tasks on a page."""
YOUNG_TASKS_ON_A_PAGE = 4
FIRST_WITH_NEGATIVES = 4
FIRST_WITH_UNITS = 4
FIRST_WITH_PROBABILITY = 5

_LARGEST_NUMBER = {1: 20, 2: 100}
_ANY_NUMBER = 1000

# Each list fills one page. Narrow tasks stand in pairs, since two of them share a row.
USUAL_TASKS: Mapping[int | None, tuple[str, ...]] = {
    None: ("area", "perimeter", "volume", "pack", "fits", "score", "choose"),
    1: ("train", "bond", "area", "cover"),
    2: ("bond", "compare", "pack", "draw"),
    3: ("area", "perimeter", "pack", "trains", "fits", "score"),
    4: ("measure", "perimeter", "draw", "pack", "fits", "mistake"),
    5: ("measure", "mistake", "draw", "trains", "winning-throws"),
    6: ("measure", "mistake", "draw", "pack", "choose", "winning-throws"),
}


def largest_number(grade: int | None) -> int:
    return _LARGEST_NUMBER.get(grade or 0, _ANY_NUMBER)


def part_of(band: Band, level: str) -> Band:
    """The lower, middle or upper half. The halves overlap, so that no level has few answers to guess among."""
    low, high = band
    quarter = (high - low) / 4
    start = low + quarter * LEVELS.index(level)
    return round(start), round(start + 2 * quarter)


def rising(level: str, count: int) -> list[str]:
    """The levels of a deck's cards: from the one below `level` to the one above it, in equal parts."""
    middle = LEVELS.index(level)
    span = LEVELS[max(0, middle - 1) : middle + 2]
    return [span[int((index + 0.5) * len(span) / count)] for index in range(count)]
