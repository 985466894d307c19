"""The tasks that a grade gets when the teacher lists none."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.tasks.entries import plain_entry
from generator.tasks.given import NUMBERS, PICTURES, Given
from generator.tasks.grades import LEVELS

YOUNG_TASKS_ON_A_PAGE = 4


class Drill(NamedTuple):
    """Several items of a short type, where one alone would be too little work or take too much room."""

    type: str
    items: int
    show: str


# Each grade's list samples its strands, and fits one page of Letter in every language with a line of instructions.
# Narrow tasks stand in pairs, since two of them share a row.
USUAL_TASKS: Mapping[int | None, tuple[str | Drill, ...]] = {
    None: ("area", "perimeter", "volume", "pack", "fits", "score", "choose"),
    1: ("bridge", "bond", "area", "cover"),
    2: (Drill("tens", 2, PICTURES), Drill("times", 2, PICTURES), "pack", "area"),
    3: ("times", "divide", "fraction", "perimeter", "pack"),
    4: ("divide", "fraction-sum", "equation", "mirror", "measure"),
    5: (
        Drill("fraction-sum", 4, NUMBERS),
        Drill("decimal", 3, NUMBERS),
        Drill("equation", 2, NUMBERS),
        "percent",
        "building",
        "winning-throws",
    ),
    6: (
        Drill("percent", 4, NUMBERS),
        Drill("equation", 4, NUMBERS),
        Drill("mean", 2, NUMBERS),
        "coordinates",
        "building",
    ),
}

UNIT_PARTS = 3
# Each of these fills one page too. They go from counting and building to reasoning.
UNIT_TASKS: Mapping[int | None, tuple[tuple[str | Drill, ...], ...]] = {
    None: (
        ("area", "perimeter", "volume", "draw", "compare"),
        ("pack", "fits", "score", "volume", "area", "perimeter"),
        ("fits", "mistake", "pack", "draw", "choose"),
    ),
    1: (
        ("train", Drill("greater", 2, PICTURES), "area", "building"),
        ("bond", "difference", "mirror", "pack"),
        ("bridge", Drill("bond", 6, NUMBERS), Drill("pattern", 2, PICTURES)),
    ),
    2: (
        (Drill("tens", 2, PICTURES), Drill("bridge", 2, PICTURES), "building", "cover"),
        (Drill("times", 2, PICTURES), Drill("half", 2, PICTURES), Drill("share", 2, PICTURES)),
        (Drill("difference", 6, NUMBERS), Drill("divide", 3, NUMBERS), "mirror", "draw"),
    ),
    3: (
        (
            Drill("difference", 4, NUMBERS),
            Drill("times", 3, PICTURES),
            Drill("fraction", 2, PICTURES),
            "area",
            "perimeter",
        ),
        (
            Drill("times", 10, NUMBERS),
            Drill("share", 2, PICTURES),
            Drill("fraction-of", 2, PICTURES),
            "mirror",
            "building",
        ),
        (Drill("divide", 6, NUMBERS), "grow", "draw", "fits"),
    ),
    4: (
        (
            Drill("times", 10, NUMBERS),
            Drill("fraction", 2, PICTURES),
            Drill("decimal", 2, PICTURES),
            "perimeter",
            "mirror",
        ),
        (
            Drill("divide", 6, NUMBERS),
            Drill("fraction-of", 2, PICTURES),
            Drill("equivalent", 2, PICTURES),
            "measure",
            "net",
        ),
        (Drill("fraction-sum", 4, NUMBERS), "grow", "find-all"),
    ),
    5: (
        (
            Drill("equivalent", 4, NUMBERS),
            Drill("decimal", 2, PICTURES),
            Drill("mean", 2, PICTURES),
            "building",
            "measure",
        ),
        (Drill("fraction-sum", 4, NUMBERS), Drill("equation", 2, PICTURES), "coordinates", "net"),
        (Drill("percent", 2, PICTURES), Drill("factors", 2, NUMBERS), "grow", "winning-throws"),
    ),
    6: (
        (
            Drill("fraction-of", 6, NUMBERS),
            Drill("decimal", 6, NUMBERS),
            Drill("mean", 4, NUMBERS),
            "building",
            "measure",
        ),
        (Drill("percent", 2, PICTURES), Drill("fraction-sum", 4, NUMBERS), "coordinates", "net"),
        (Drill("equation", 6, NUMBERS), "grow", "choose", "winning-throws"),
    ),
}


def usual_entries(grade: int | None, part: int | None, with_drills: bool) -> list[Given]:
    """A deck has one task on each card, so it takes a drill's type alone."""

    def entry(usual: str | Drill) -> Given:
        if isinstance(usual, str):
            return plain_entry(usual)
        plain = plain_entry(usual.type)
        return replace(plain, items=usual.items, show=usual.show) if with_drills else plain

    return [entry(each) for each in (UNIT_TASKS[grade][part - 1] if part else USUAL_TASKS[grade])]


def level_in_part(level: str, part: int | None) -> str:
    """A unit goes from the level below the pupil's own to the level above it."""
    if not part:
        return level
    own = LEVELS.index(level)
    below = LEVELS[max(own - 1, 0)]
    above = LEVELS[min(own + 1, len(LEVELS) - 1)]
    return (below, level, above)[part - 1]


def rising(level: str, count: int) -> list[str]:
    """The levels of a deck's cards: from the one below `level` to the one above it, in equal parts."""
    middle = LEVELS.index(level)
    span = LEVELS[max(0, middle - 1) : middle + 2]
    return [span[int((index + 0.5) * len(span) / count)] for index in range(count)]
