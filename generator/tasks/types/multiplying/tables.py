"""What the types of this strand share: the tables that a grade draws on, and how a division is written."""

from typing import ClassVar, NamedTuple

from generator.config.options import option
from generator.layout.figures import TRUE_CELL
from generator.tasks.bars import fits_true_size
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD, Several
from generator.tasks.grades import Band, nearest
from generator.tasks.rod_rows import room_to_lead_on
from generator.tasks.source import Leeway, Source
from generator.tasks.sums import RangedGiven, unbroken
from generator.theme import LONGEST_ROD

MOST_RODS = 20
LONGEST = MOST_RODS * LONGEST_ROD
FIRST_WITH_DIVISION = 3
"""The grade that meets the sign. Before it, a division is written as a product with a gap."""


class Facts(NamedTuple):
    tables: tuple[int, ...]
    times: Band


FACTS = {
    1: {"easy": Facts((2, 3, 5), (2, 4)), "medium": Facts((2, 3, 4, 5), (2, 5)), "hard": Facts((2, 3, 4, 5), (3, 8))},
    2: {
        "easy": Facts((2, 3, 4, 5, 10), (2, 5)),
        "medium": Facts((2, 3, 4, 5, 10), (3, 7)),
        "hard": Facts((2, 3, 4, 5), (5, 9)),
    },
    3: {
        "easy": Facts((2, 3, 4, 5, 10), (2, 9)),
        "medium": Facts((3, 4, 6, 7, 8, 9), (3, 7)),
        "hard": Facts((6, 7, 8, 9), (5, 10)),
    },
    4: {
        "easy": Facts((3, 4, 5, 6, 7, 8, 9), (3, 7)),
        "medium": Facts((4, 6, 7, 8, 9), (6, 10)),
        "hard": Facts((3, 4, 5, 6, 7, 8, 9), (11, 15)),
    },
}
_MOST_LINES = 7
_WHOLE_TABLE = (1, 10)
_LONGEST_FOR_YOUNG = 40  # a longer row takes too much of a page at true size


class TablesGiven(RangedGiven):
    steering: ClassVar[tuple[str, ...]] = ("up-to", "tables")

    tables: tuple[int, ...] | None = option(Several(ROD, 1, LONGEST_ROD), None)

    def dealt_fact(self, source: Source, table: int | None, times: int | None = None) -> tuple[int, int]:
        """A table, and how many times its number is taken. Either may be given.

        Once the level's own have run out the whole table comes, so that a drill of ten has all of it.
        """
        usual = nearest(FACTS, source.grade)[source.level]
        low, high = usual.times
        tables = usual.tables
        if not source.strict:
            low, high = _WHOLE_TABLE[0], max(high, _WHOLE_TABLE[1])
        if source.leeway == Leeway.ANY or (times and not source.strict):
            tables = tuple(range(1, LONGEST_ROD + 1))
        table = table or source.pick(self.tables or tables)
        times = times or source.chance.between(low, high)
        source.prefer(not source.young or table * times <= _LONGEST_FOR_YOUNG)
        return table, times


def true_lines(desk: Desk, whole: int, length: int) -> list[int]:
    """A row that is too long for a true-size desk, in lines that each end where a rod of this length does.

    There are none if the row needs no such lines, or would take too many.
    """
    if not desk.true_size or fits_true_size(desk, whole):
        return []
    line = max(1, int(room_to_lead_on(desk) / TRUE_CELL) // length) * length
    lines = [min(line, whole - start) for start in range(0, whole, line)]
    return lines if len(lines) <= _MOST_LINES else []


def has_division(desk: Desk) -> bool:
    return (desk.grade or FIRST_WITH_DIVISION) >= FIRST_WITH_DIVISION


def with_check(desk: Desk, division: str, check: str) -> str:
    """For a key: a division, and the product that shows it to be right. The young have only the product."""
    return "; ".join(unbroken(desk, each) for each in dict.fromkeys([division, check]))
