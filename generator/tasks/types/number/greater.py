"""Compare two rows, and write <, = or > between them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside, stacked
from generator.layout.figures import TRUE_CELL
from generator.tasks.bars import LONGEST_IN_RODS, Bars, pile
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.given import NUMBERS
from generator.tasks.grades import nearest
from generator.tasks.rod_rows import cut_up, tens_and_rest
from generator.tasks.source import Source
from generator.tasks.sums import BOX, RangedGiven, for_key, summed, unbroken, with_boxes, with_picture
from generator.tasks.task import Question, Solution, Task
from generator.theme import LONGEST_ROD

Row = tuple[int, ...]

TOTALS = {
    1: {"easy": (3, 10), "medium": (6, 12), "hard": (8, 14)},
    2: {"easy": (7, 16), "medium": (9, 15), "hard": (11, 15)},
    3: {"easy": (21, 99), "medium": (21, 99), "hard": (31, 99)},
}
"""Of the longer row. The young ones' fit a page at true size, also when one row starts further on."""
TERMS = {"easy": [(1, 1), (1, 2), (2, 1)], "medium": [(2, 2)], "hard": [(2, 3), (3, 2), (3, 3)]}
"""How many lengths each side has."""
LONGEST = 120
_LEADS = {"easy": 3, "medium": 2, "hard": 1}
_LEAD_OF_TENS = 9
_SHIFT = 2
_BESIDE_RODS = 2
_STANDING_CELL = 0.45  # of the desk's
_SIDE = Several(Integer(1, LONGEST), 1, 6)


class GreaterGiven(RangedGiven):
    steering = ("up-to", "aligned")

    left: Row | None = option(_SIDE, None)
    right: Row | None = option(_SIDE, None)
    aligned: bool | None = option(Flag(), None)

    def check(self) -> None:
        for key, row in ("left", self.left or ()), ("right", self.right or ()):
            if sum(row) > LONGEST:
                raise self.cannot("too-long", key, sum=sum(row), longest=LONGEST)
            self.check_range(sum(row))


class _Case(NamedTuple):
    sign: int
    """-1, 0 or 1, as the left row is shorter, as long or longer."""
    misleading: bool
    """The longest rod is in the shorter row."""


@dataclass(frozen=True)
class Greater(Task):
    left: Row
    right: Row
    aligned: bool
    up_to: int

    given = GreaterGiven
    grades = (1, 2)
    usual_grade = 1
    is_short = True
    is_choice = True
    example_shares = ("up-to",)
    rod_colors = LONGEST_ROD

    @classmethod
    def draw_case(cls, source: Source) -> _Case:
        return _Case(source.chance.between(-1, 1), bool(source.chance.below(2)))

    @classmethod
    def last_resort(cls, case: _Case) -> _Case:
        return case._replace(sign=0)

    @classmethod
    def deal(cls, source: Source, given: GreaterGiven) -> Self:
        left, right = (given.left, given.right) if given.left and given.right else _dealt_rows(source, given)
        aligned = source.level == "easy" if given.aligned is None else given.aligned
        return cls(left, right, aligned, given.range_of(source, max(sum(left), sum(right))))

    @property
    def answer(self) -> str:
        lead = sum(self.left) - sum(self.right)
        return "=" if not lead else ">" if lead > 0 else "<"

    def facts(self) -> dict[str, object]:
        rows = {"left": list(self.left), "right": list(self.right)}
        return {**rows, "aligned": self.aligned, "up-to": self.up_to, "answer": self.answer}

    def gist(self) -> Hashable:
        return frozenset([tuple(sorted(self.left)), tuple(sorted(self.right))])

    def size(self) -> int:
        # An example of two equal rows would not show which way the sign opens.
        return max(sum(self.left), sum(self.right)) + (LONGEST if self.answer == "=" else 0)

    def is_wide(self, desk: Desk) -> bool:
        return True

    @property
    def _stands(self) -> bool:
        return max(sum(self.left), sum(self.right)) > LONGEST_IN_RODS

    def _rows(self, desk: Desk, aligned: bool) -> Block:
        """The left one is above. Unless they are aligned, the other starts further on, so the eye cannot tell."""
        shift = 0 if aligned else _SHIFT
        bars = Bars.fitting(desk, max(sum(self.left), sum(self.right) + shift))
        lower = bars.rods(self.right, numbered=True)
        return bars.above(bars.rods(self.left, numbered=True), lower.padded(lower.width + shift * bars.cell, across=1))

    def _standing(self, desk: Desk) -> Block:
        """Each side's tens and ones stand beside its numbers or, if there is no room, over them."""
        sentence = self._sentence(desk)
        small = desk.cell * _STANDING_CELL
        for cell in (TRUE_CELL, small) if desk.true_size else (small,):
            left, right = (_standing_rods(desk, side, cell) for side in (self.left, self.right))
            picture = beside([left, sentence, right], _BESIDE_RODS)
            if picture.width <= desk.width:
                return picture
        return stacked([desk.row([left, right], 2 * desk.cell, 1), sentence], _BESIDE_RODS, 0.5)

    def _sentence(self, desk: Desk) -> Block:
        return with_boxes(desk, f"{summed(self.left)} {BOX} {summed(self.right)}", self.answer)

    def question(self, desk: Desk) -> Question:
        if self._stands:
            return Question(self.drill_prompt(desk), self._standing(desk))
        return Question(desk.say("greater.prompt"), self._rows(desk, self.aligned), self._sentence(desk))

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self._sentence(desk)
        if self._stands:
            standing = self._standing(desk)
            return standing if desk.small else standing.padded(height=standing.height + 2 * _BESIDE_RODS)
        return with_picture(desk, self._rows(desk, self.aligned), self._sentence(desk))

    def solution(self, desk: Desk) -> Solution:
        totals = f"{sum(self.left)} {self.answer} {sum(self.right)}"
        in_full = f"{summed(self.left)} {self.answer} {summed(self.right)}"
        working = totals if in_full == totals else f"{unbroken(desk, in_full)} ({unbroken(desk, totals)})"
        return Solution(self.answer, working, for_key(desk, partial(self._rows, aligned=True)))


def _standing_rods(desk: Desk, row: Row, cell: float) -> Block:
    return beside([pile(desk, tens_and_rest(length), cell).reading_upward() for length in row], cell / 2, 1)


def _dealt_rows(source: Source, given: GreaterGiven) -> tuple[Row, Row]:
    """The totals come first, so that the number of rods tells nothing."""
    chance = source.chance
    sign, misleading = source.case
    known = given.left or given.right
    band = given.band(source, nearest(TOTALS, source.grade)[source.level], 2, LONGEST)
    total = sum(known) if known else chance.between(*band)
    longest_lead = _LEAD_OF_TENS if total > LONGEST_IN_RODS else _LEADS[source.level]
    lead = sign * chance.between(1, longest_lead)
    on_left = total if given.left else total + lead if given.right else total + min(0, lead)
    counts = source.pick(TERMS[source.level if source.strict else source.pick(list(TERMS))])
    left = given.left or _row_of(source, on_left, counts[0])
    right = given.right or _row_of(source, on_left - lead, counts[1])
    source.prefer(sorted(left) != sorted(right) or len(left) == 1)
    if sign and min(len(left), len(right)) > 1:
        source.prefer((max(left) - max(right)) * sign < 0 if misleading else (max(left) - max(right)) * sign > 0)
    return left, right


def _row_of(source: Source, total: int, count: int) -> Row:
    source.require(count <= total <= LONGEST)
    if count == 1:
        return (total,)
    if total <= LONGEST_IN_RODS:
        return source.found(cut_up(source.chance, total, count))
    # Past the easy level there may be more than ten ones, so the tens alone do not decide.
    borrowed = source.level != "easy" and source.chance.below(2)
    tens = (total // 10 - borrowed) * 10
    return tens, *_row_of(source, total - tens, count - 1)


TASK = Greater
