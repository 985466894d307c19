"""Add two lengths by first making a full ten."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside, stacked
from generator.tasks.bars import Bars, cut_at, pile
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.given import NUMBERS
from generator.tasks.grades import nearest
from generator.tasks.source import Source
from generator.tasks.sums import BOX, RangedGiven, for_key, with_boxes, with_picture, worked
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

STEPS = SPLIT, TEN, NONE = ("split", "ten", "none")
"""How much of the way is written out: 8 + 5 = 8 + □ + □ = □, 8 + 5 = 10 + □ = □, or 8 + 5 = □."""
USUAL_STEPS = {1: {"easy": SPLIT, "medium": TEN, "hard": TEN}, 2: {"easy": SPLIT, "medium": TEN, "hard": NONE}}
LONGEST = 99
_FIRST_WITH_TENS = 3  # the grade from which one length has two digits
_LEAST_EASY = 8  # which lacks only one or two of ten
_WITH_TENS = 0.55  # of the usual cell, in a picture of many rows


class BridgeGiven(RangedGiven):
    steering = ("up-to", "steps", "start")

    lengths: tuple[int, ...] | None = option(Several(Integer(1, LONGEST), 2, 2), None)
    start: int | None = option(Integer(1, LONGEST), None)
    steps: str | None = option(Choice(STEPS, "bridge-steps"), None)

    def check(self) -> None:
        if self.lengths:
            short, long = sorted(self.lengths)
            if short > LONGEST_ROD:
                raise self.cannot("no-rod", "lengths", longest=LONGEST_ROD)
            if long + short <= _next_ten(long):
                raise self.cannot("not-over-ten", "lengths", sum=long + short, ten=_next_ten(long))
            if self.start not in (None, self.lengths[0]):
                raise self.cannot("start-settled", "start", first=self.lengths[0])
        self.check_range(sum(self.lengths) if self.lengths else _next_ten(self.start or 1) + 1)


def _next_ten(length: int) -> int:
    """A full ten is its own."""
    return length + -length % 10


@dataclass(frozen=True)
class Bridge(Task):
    lengths: tuple[int, ...]
    steps: str
    up_to: int

    given = BridgeGiven
    grades = (1, 2)
    usual_grade = 1
    is_short = True
    example_shares = ("steps", "up-to")
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: BridgeGiven) -> Self:
        lengths = given.lengths or _dealt_lengths(source, given)
        steps = given.steps or nearest(USUAL_STEPS, source.grade)[source.level]
        return cls(lengths, steps, given.range_of(source, sum(lengths)))

    @property
    def answer(self) -> int:
        return sum(self.lengths)

    @property
    def _ten(self) -> int:
        return _next_ten(max(self.lengths))

    @property
    def _rest(self) -> int:
        return self.answer - self._ten

    def facts(self) -> dict[str, object]:
        steering = {"start": self.lengths[0], "steps": self.steps, "up-to": self.up_to}
        return {"lengths": list(self.lengths), **steering, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.lengths

    def size(self) -> int:
        # In an example, the two parts of the split differ.
        return self.answer + (LONGEST_ROD if 2 * self._rest == min(self.lengths) else 0)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _picture(self, desk: Desk) -> Block:
        """The two rods, with a line where the ten is full. Under them lie that ten and the place of the rest."""
        if self._ten > LONGEST_ROD:
            return self._with_tens(desk)
        bars = Bars.fitting(desk, self.answer).as_rods()
        lower = beside([bars.rods([LONGEST_ROD]), bars.place(self._rest)], 0)
        return cut_at(desk, bars.above(bars.rods(self.lengths), lower), LONGEST_ROD * bars.cell)

    def _with_tens(self, desk: Desk) -> Block:
        """The full tens lie above the rods. No ten lies under them, since it would be counted with those."""
        short, long = sorted(self.lengths)
        full = self._ten - LONGEST_ROD
        bars = Bars.fitting(desk._replace(cell=desk.cell * _WITH_TENS), self.answer - full).as_rods()
        tens = pile(desk, [LONGEST_ROD] * (full // LONGEST_ROD), bars.cell)
        return stacked([tens, cut_at(desk, bars.rods([long - full, short]), LONGEST_ROD * bars.cell)], 0)

    def _sentence(self, desk: Desk) -> Block:
        first, second = self.lengths
        long = max(self.lengths)
        if self.steps == SPLIT:
            text = f"{first} + {second} = {long} + {BOX} + {BOX} = {BOX}"
            return with_boxes(desk, text, self._ten - long, self._rest, self.answer)
        if self.steps == TEN:
            return with_boxes(desk, f"{first} + {second} = {self._ten} + {BOX} = {BOX}", self._rest, self.answer)
        return with_boxes(desk, f"{first} + {second} = {BOX}", self.answer)

    def question(self, desk: Desk) -> Question:
        return Question(self.drill_prompt(desk), self._picture(desk), self._sentence(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        return with_picture(desk, self._picture(desk), self._sentence(desk))

    def solution(self, desk: Desk) -> Solution:
        long = max(self.lengths)
        way = f"{long} + {self._ten - long} + {self._rest}" if self.steps == SPLIT else f"{self._ten} + {self._rest}"
        working = worked(desk, "{} + {}".format(*self.lengths), way, self.answer)
        return Solution(str(self.answer), working, for_key(desk, self._picture))


def _dealt_lengths(source: Source, given: BridgeGiven) -> tuple[int, int]:
    """At the hard level the shorter comes first, and it pays to turn the sum round."""
    chance = source.chance
    rest = chance.between(1, 8)
    ones = chance.between(rest + 1, 9)
    if given.start:
        second = _next_ten(given.start) - given.start + rest
        # A ten-rod leaves little to think about, but after 1, 11 or 21 no other passes the ten.
        source.require(second < LONGEST_ROD or (rest == 1 and second == LONGEST_ROD))
        return given.start, second
    other = LONGEST_ROD + rest - ones
    most = given.up_to or (LONGEST if source.grade >= _FIRST_WITH_TENS else 0)
    most_tens = (min(most, LONGEST) - LONGEST_ROD - rest) // 10
    long = ones + (10 * chance.between(1, most_tens) if most_tens > 0 else 0)
    # A double is known by heart, and its two rods look like one.
    source.prefer(long > other)
    source.prefer(source.level != "easy" or ones >= _LEAST_EASY)
    return (other, long) if source.level == "hard" else (long, other)


TASK = Bridge
