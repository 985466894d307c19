"""Find how much longer one row is than another."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside
from generator.tasks.bars import LONGEST_IN_RODS, Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.given import NUMBERS
from generator.tasks.grades import nearest
from generator.tasks.rod_rows import cut_up
from generator.tasks.source import Source
from generator.tasks.sums import BOX, LARGEST, RangedGiven, for_key, summed, with_boxes, with_picture, worked
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

Row = tuple[int, ...]

TOTALS = {
    1: {"easy": (4, 10), "medium": (8, 14), "hard": (8, 16)},
    2: {"easy": (8, 17), "medium": (11, 17), "hard": (12, 17)},
    3: {"easy": (25, 99), "medium": (31, 98), "hard": (41, 99)},
    4: {"easy": (41, 99), "medium": (51, 199), "hard": (101, 499)},
}
"""Of the longer row. One of 17 is the longest that a drill holds at true size."""
_LEAST_SHARE = 0.15  # of a long bar, so that each part of it has room for its number
_ROW = Several(Integer(1, LARGEST), 1, 6)


def _crosses(long: int, short: int) -> bool:
    """Whether a ten has to be broken to take the one from the other."""
    return long > 10 and long % 10 < short % 10


class DifferenceGiven(RangedGiven):
    steering = ("up-to", "crossing")

    long: Row | None = option(_ROW, None)
    short: Row | None = option(_ROW, None)
    crossing: bool | None = option(Flag(), None)

    def check(self) -> None:
        long = sum(self.long or ())
        short = sum(self.short or ())
        if max(long, short + 1) > LARGEST:
            raise self.cannot("too-long", "long" if long > short else "short", longest=LARGEST)
        if self.long and long <= max(1, short):
            raise self.cannot("not-longer", "long", long=long, short=max(1, short))
        if long and short and self.crossing not in (None, _crosses(long, short)):
            raise self.cannot("crossing-settled", "crossing", long=long, short=short)
        self.check_range(max(long, short + 1))


@dataclass(frozen=True)
class Difference(Task):
    long: Row
    short: Row
    up_to: int

    given = DifferenceGiven
    grades = (1, 2, 3)
    usual_grade = 2
    is_short = True
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: DifferenceGiven) -> Self:
        long, short = (given.long, given.short) if given.long and given.short else _dealt_rows(source, given)
        return cls(long, short, given.range_of(source, sum(long)))

    @property
    def answer(self) -> int:
        return sum(self.long) - sum(self.short)

    def facts(self) -> dict[str, object]:
        rows = {"long": list(self.long), "short": list(self.short)}
        crossing = _crosses(sum(self.long), sum(self.short))
        return {**rows, "crossing": crossing, "up-to": self.up_to, "answer": self.answer}

    def gist(self) -> Hashable:
        return sum(self.long), sum(self.short)

    def size(self) -> int:
        # In an example, the gap needs room for its arrow.
        return sum(self.long) + (LONGEST_ROD if self.answer < 3 else 0)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _rows(self, desk: Desk) -> Block:
        bars = Bars.countable(desk, sum(self.long))
        numbered = desk.grade != 1
        lower = beside([bars.rods(self.short, numbered), bars.gap(self.answer)], 0)
        return bars.above(bars.rods(self.long, numbered), lower)

    def _sum(self) -> str:
        return f"{summed(self.long)} - {summed(self.short, '-')}"

    def _sentence(self, desk: Desk) -> Block:
        return with_boxes(desk, f"{self._sum()} = {BOX}", self.answer)

    def _own_sentence(self, desk: Desk) -> Block:
        """The pupil finds the two lengths too, unless the picture has no room to show them."""
        if not all(map(Bars.countable(desk, sum(self.long)).shows, self.long + self.short)):
            return self._sentence(desk)
        return with_boxes(desk, f"{BOX} - {BOX} = {BOX}", sum(self.long), sum(self.short), self.answer)

    def question(self, desk: Desk) -> Question:
        return Question(desk.say("difference.prompt"), self._rows(desk), self._own_sentence(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        return with_picture(desk, self._rows(desk), self._sentence(desk))

    def solution(self, desk: Desk) -> Solution:
        working = worked(desk, self._sum(), f"{sum(self.long)} - {sum(self.short)}", self.answer)
        return Solution(str(self.answer), working, for_key(desk, self._rows))


def _dealt_rows(source: Source, given: DifferenceGiven) -> tuple[Row, Row]:
    chance = source.chance
    low, high = given.band(source, nearest(TOTALS, source.grade)[source.level], 2, LARGEST)
    if given.short:
        shortest = sum(given.short) + 1
        low, high = max(low, shortest), max(high, shortest + (0 if source.strict else LONGEST_ROD))
    source.require(low <= high)
    long = sum(given.long) if given.long else chance.between(low, high)
    least = round(long * _LEAST_SHARE) if long > LONGEST_IN_RODS else 1
    short = sum(given.short) if given.short else chance.between(least, long - least)
    if given.crossing is None and long > 10 and source.level != "hard":
        source.prefer(_crosses(long, short) == (source.level == "medium"))
    # At the hard level a row has two parts, so it has to be added up first.
    in_parts = source.level == "hard" and (source.strict or chance.below(2))
    return given.long or (_in_two(source, long) if in_parts else (long,)), given.short or (short,)


def _in_two(source: Source, total: int) -> Row:
    if total <= LONGEST_IN_RODS:
        return source.found(cut_up(source.chance, total, 2))
    least = round(total * _LEAST_SHARE)
    first = source.chance.between(least, total - least)
    return first, total - first


TASK = Difference
