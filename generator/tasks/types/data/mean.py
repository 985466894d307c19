"""Level rods out to find their mean."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.document import Item
from generator.layout.blocks import Block, beside, block
from generator.tasks.bars import Bars, cut_at
from generator.tasks.desk import Desk
from generator.tasks.drawing_room import SMALL_CELL, before_and_after
from generator.tasks.fields import Several
from generator.tasks.pictured import PicturedTask
from generator.tasks.source import Source
from generator.tasks.sums import BOX, RangedGiven, summed, with_boxes, worked
from generator.tasks.task import Question, Solution
from generator.theme import LONGEST_ROD

COUNTS = {"easy": (3, 3), "medium": (4, 4), "hard": (5, 6)}
YOUNG_COUNTS = {"easy": (2, 2), "medium": (3, 3), "hard": (4, 4)}
MOST_RODS = 10
LONGEST = 100
FIRST_WITH_LONG_ROWS = 6
_LONG_ROW = 16
_AFTER_NUMBERS = 1.5


class MeanGiven(RangedGiven):
    steering = ("up-to", "count", "steps")

    lengths: tuple[int, ...] | None = option(Several(Integer(1, LONGEST), 2, MOST_RODS), None)
    count: int | None = option(Integer(2, MOST_RODS), None)
    steps: bool | None = option(Flag(), None)

    def check(self) -> None:
        if not self.lengths:
            self.check_range(self.count or 0)
            return
        total = sum(self.lengths)
        count = len(self.lengths)
        if over := total % count:
            raise self.cannot("not-whole", "lengths", total=total, count=count, over=over, short=count - over)
        self.check_choice("count", count)
        self.check_range(total)


def _dealt_lengths(source: Source, count: int, mean: int) -> tuple[int, ...]:
    """Equal rods, made uneven by moving squares from one to another."""
    chance = source.chance
    longest = _longest(source)
    lengths = [mean] * count
    for _ in range(2 * count):
        giver, taker = chance.shuffled(range(count))[:2]
        moved = chance.between(0, min(lengths[giver] - 1, longest - lengths[taker]))
        lengths[giver] -= moved
        lengths[taker] += moved
    source.require(min(lengths) < mean or mean == 1)
    # With more than two rods, neither the middle one nor the middle of the range is the answer.
    source.prefer(count == 2 or mean not in (median(lengths), (min(lengths) + max(lengths)) / 2))
    return tuple(lengths)


def _longest(source: Source) -> int:
    return _LONG_ROW if source.level == "hard" and source.grade >= FIRST_WITH_LONG_ROWS else LONGEST_ROD


@dataclass(frozen=True)
class Mean(PicturedTask):
    lengths: tuple[int, ...]
    steps: bool
    up_to: int

    given = MeanGiven
    grades = (5, 6)
    usual_grade = 5
    first_grade = 3
    example_shares = ("steps",)
    rod_colors = LONGEST_ROD

    @classmethod
    def draw_case(cls, source: Source) -> int:
        """The answer, so that those which are hard to deal come as often as the others."""
        return source.chance.between(3, _longest(source) - 2)

    @classmethod
    def deal(cls, source: Source, given: MeanGiven) -> Self:
        lengths = given.lengths
        if not lengths:
            counts = (YOUNG_COUNTS if source.young else COUNTS)[source.level]
            count = given.count or source.chance.between(*counts if source.strict else (2, counts[1]))
            most = (given.up_to or LONGEST * count) // count
            mean = source.case
            if not (source.strict and mean <= most and source.allows(mean * count)):
                source.require(most)
                mean = source.chance.between(min(2, most), min(most, LONGEST_ROD - 1))
            lengths = _dealt_lengths(source, count, mean)
        steps = source.level == "medium" and not source.young if given.steps is None else given.steps
        return cls(lengths, steps, given.range_of(source, sum(lengths)))

    @property
    def answer(self) -> int:
        return sum(self.lengths) // len(self.lengths)

    def facts(self) -> dict[str, object]:
        steering = {"count": len(self.lengths), "steps": self.steps, "up-to": self.up_to}
        return {"lengths": list(self.lengths), **steering, "answer": self.answer}

    def gist(self) -> Hashable:
        return tuple(sorted(self.lengths))

    def span(self) -> int:
        return max(self.lengths)

    def _rows(self, desk: Desk, lengths: Sequence[int]) -> Block:
        """On squares, where the pupil can draw what is moved. Each has its length before it, if there is room."""
        pen = desk.pen
        indent = pen.width(str(self.span()), desk.size) + _AFTER_NUMBERS
        bars = Bars.countable(desk._replace(width=desk.width - indent), self.span())
        ground = bars.strip(max(lengths), len(lengths))
        rods = [bars.whole(length).at(0, n * bars.height) for n, length in enumerate(lengths)]
        rows = block([ground.at(0, 0), *rods], ground.width, ground.height)
        if desk.solved and not desk.small:
            rows = cut_at(desk, rows, self.answer * bars.cell)
        size = min(desk.size, bars.height)
        if size < pen.scale.small or all(not bars.are_rods and bars.shows(each) for each in lengths):
            return rows
        numbers: list[Item] = [
            pen.text(indent - _AFTER_NUMBERS, (n + 0.5) * bars.height, str(length), size, anchor=1)
            for n, length in enumerate(lengths)
        ]
        return beside([block(numbers, indent, ground.height), rows], 0)

    def picture(self, desk: Desk) -> Block:
        if not (desk.small and desk.solved):
            return self._rows(desk, self.lengths)
        small = desk._replace(cell=SMALL_CELL * desk.zoom, width=max(desk.width, LONGEST_ROD * desk.cell))
        levelled = [self.answer] * len(self.lengths)
        return before_and_after(small, self._rows(small, self.lengths), self._rows(small, levelled))

    def sentence(self, desk: Desk) -> Block:
        if self.steps:
            return with_boxes(desk, f"{BOX} ÷ {BOX} = {BOX}", sum(self.lengths), len(self.lengths), self.answer)
        caption = desk.say("mean.caption-young" if desk.young else "mean.caption")
        return desk.row([desk.word(caption), desk.number_box(self.answer)])

    def bare_sentence(self, desk: Desk) -> Block:
        return desk.row([desk.word(", ".join(map(str, self.lengths))), self.sentence(desk)], 4)

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("mean.prompt-young" if desk.young else "mean.prompt"))

    def drill_prompt(self, desk: Desk) -> str:
        return desk.say("mean.prompt-young" if desk.young else "mean.drill")

    def solution(self, desk: Desk) -> Solution:
        total = sum(self.lengths)
        count = len(self.lengths)
        if desk.young:
            working = worked(desk, summed(self.lengths), total, summed([self.answer] * count))
        else:
            working = worked(desk, f"({summed(self.lengths)}) ÷ {count}", f"{total} ÷ {count}", self.answer)
        return Solution(str(self.answer), working, self.key_picture(desk))


TASK = Mean
