"""The tasks that a grade gets when the teacher lists none."""

from collections.abc import Mapping

from generator.tasks.grades import LEVELS

YOUNG_TASKS_ON_A_PAGE = 4

# Each list fits one page of Letter, with 2 cm left for longer languages and a line of instructions.
# Narrow tasks stand in pairs, since two of them share a row.
USUAL_TASKS: Mapping[int | None, tuple[str, ...]] = {
    None: ("area", "perimeter", "volume", "pack", "fits", "score", "choose"),
    1: ("train", "bond", "area", "cover"),
    2: ("train", "bond", "pack", "draw"),
    3: ("area", "perimeter", "pack", "trains", "fits", "score"),
    4: ("measure", "perimeter", "draw", "pack", "fits", "mistake"),
    5: ("measure", "mistake", "draw", "trains", "winning-throws"),
    6: ("perimeter", "volume", "measure", "mistake", "choose", "winning-throws"),
}

UNIT_PARTS = 3
# Each of these fills one page too. They go from counting and building to reasoning.
UNIT_TASKS: Mapping[int | None, tuple[tuple[str, ...], ...]] = {
    None: (
        ("area", "perimeter", "volume", "draw", "compare"),
        ("pack", "fits", "score", "volume", "area", "perimeter"),
        ("fits", "mistake", "pack", "draw", "choose"),
    ),
    1: (
        ("train", "train", "area", "area"),
        ("train", "bond", "cover", "draw"),
        ("compare", "pack", "cover"),
    ),
    2: (
        ("train", "bond", "area", "cover"),
        ("compare", "cover", "draw"),
        ("trains", "pack", "draw"),
    ),
    3: (
        ("area", "perimeter", "cover", "draw", "compare"),
        ("area", "perimeter", "volume", "score", "pack", "fits"),
        ("draw", "trains", "fits", "mistake", "choose"),
    ),
    4: (
        ("area", "perimeter", "measure", "draw", "compare"),
        ("measure", "volume", "pack", "draw", "fits", "score"),
        ("measure", "mistake", "draw", "trains", "choose"),
    ),
    5: (
        ("measure", "perimeter", "volume", "score", "draw", "pack"),
        ("measure", "fits", "draw", "trains", "winning-throws"),
        ("measure", "mistake", "choose", "winning-throws"),
    ),
    6: (
        ("measure", "perimeter", "volume", "score", "draw", "pack"),
        ("measure", "mistake", "draw", "trains", "winning-throws"),
        ("measure", "fits", "choose", "winning-throws"),
    ),
}


def usual_tasks(grade: int | None, part: int | None) -> tuple[str, ...]:
    return UNIT_TASKS[grade][part - 1] if part else USUAL_TASKS[grade]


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
