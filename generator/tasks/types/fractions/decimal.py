"""Write rods as a decimal, when the ten-rod or the hundred square is 1."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.document import Item, Rect, Style
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.figures import figure
from generator.layout.rods import rod
from generator.layout.shelves import in_runs
from generator.tasks.bars import Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.given import Given
from generator.tasks.pictured import PicturedTask, brace
from generator.tasks.rod_rows import cut_up, tens_and_rest
from generator.tasks.source import Source
from generator.tasks.sums import worked
from generator.tasks.task import Question, Solution
from generator.theme import LONGEST_ROD, WHITE

TEN, HUNDRED = 10, 100
LONGEST = {TEN: 50, HUNDRED: 300}
_MOST_RODS = 30
_FIRST_WITH_HUNDREDTHS = 5
_LONGEST_MARKED = 25  # a longer row has numbers in place of marks
_SQUARE = Shape((row, column) for row in range(TEN) for column in range(TEN))
_SQUARE_CELL = 0.7  # of the desk's
_SMALL_SQUARE_CELL = 0.42
_LARGEST_SQUARE_CELL = 4.5
# In cells. A rod is set in from the lines and has a strong edge, so that a white cube is no empty square.
_INSET = 0.17
_EDGE = 0.12
_BOX_WIDTH = 18


class DecimalGiven(Given):
    steering = ("over-one",)

    unit: int | None = option(Integer(TEN, HUNDRED), None)
    lengths: tuple[int, ...] | None = option(Several(Integer(1, LONGEST[HUNDRED]), 1, _MOST_RODS), None)
    over_one: bool | None = option(Flag(), None)

    def check(self) -> None:
        if self.unit and self.unit not in LONGEST:
            raise self.cannot("unit", "unit", unit=self.unit)
        total = sum(self.lengths or ())
        if total > (most := LONGEST[self.unit or HUNDRED]):
            raise self.cannot("too-long", "lengths", sum=total, most=most)
        if self.unit and self.lengths:
            self.check_choice("over-one", total > self.unit)


@dataclass(frozen=True)
class Decimal(PicturedTask):
    unit: int
    lengths: tuple[int, ...]

    given = DecimalGiven
    grades = (4, 5, 6)
    usual_grade = 5
    first_grade = 3
    example_shares = ("unit",)
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: DecimalGiven) -> Self:
        in_hundredths = source.level == "hard" or (source.level == "medium" and source.grade >= _FIRST_WITH_HUNDREDTHS)
        unit = HUNDRED if in_hundredths and source.allows(HUNDRED) else TEN
        unit = given.unit or (unit if source.strict else source.pick((TEN, HUNDRED)))
        if given.lengths:
            source.require(sum(given.lengths) <= LONGEST[unit])
            return cls(unit, given.lengths)
        lengths = cls._tenths(source) if unit == TEN else cls._hundredths(source, given)
        source.require(source.allows(max(unit, sum(lengths))))
        source.prefer(sum(lengths) % TEN)
        return cls(unit, lengths)

    @staticmethod
    def _tenths(source: Source) -> tuple[int, ...]:
        total = source.chance.between(1, 2 * TEN if source.strict else _LONGEST_MARKED)
        if source.level == "easy" or not source.strict:
            return tuple(tens_and_rest(total))
        # The rods have to be added, and may pass a whole.
        return source.found(cut_up(source.chance, total, 2 if source.level == "medium" else 3))

    @staticmethod
    def _hundredths(source: Source, given: DecimalGiven) -> tuple[int, ...]:
        chance = source.chance
        whole = HUNDRED if given.over_one else 0
        if source.level != "hard" or not source.strict:
            return tuple(tens_and_rest(whole + chance.between(1 if not source.strict else TEN, HUNDRED - 1)))
        if given.over_one is None:
            whole = chance.pick((0, HUNDRED))
        if chance.below(2):  # no tenths, as in 0.04 and 1.07
            return tuple(tens_and_rest(whole + chance.between(1, TEN - 1)))
        # Two short rods make another tenth.
        short = source.found(cut_up(chance, chance.between(TEN + 1, 2 * TEN - 3), 2))
        source.require(TEN not in short)
        return (*tens_and_rest(whole + TEN * chance.between(1, 7)), *short)

    @property
    def total(self) -> int:
        return sum(self.lengths)

    @property
    def _rods(self) -> list[int]:
        return [each for length in self.lengths for each in tens_and_rest(length)]

    @property
    def answer(self) -> str:
        return f"{self.total / self.unit:g}"

    def facts(self) -> dict[str, object]:
        over_one = self.total > self.unit
        return {"unit": self.unit, "lengths": list(self.lengths), "over-one": over_one, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.unit, self.total

    def span(self) -> int:
        return max(self.unit, self.total)

    def size(self) -> int:
        return self.span() + (TEN if self.total == 1 else 0)

    def is_wide(self, desk: Desk) -> bool:
        return self.unit == TEN

    def picture(self, desk: Desk) -> Block:
        return self._rows(desk) if self.unit == TEN else self._squares(desk)

    def _rows(self, desk: Desk) -> Block:
        bars = Bars.fitting(desk, self.span())
        if self.span() <= _LONGEST_MARKED:
            bars = bars.as_rods()
        one = bars.rods([TEN])
        row = bars.rods(self.lengths)
        return stacked([brace(desk, one.width, "1"), bars.above(one, row), brace(desk, row.width, "?", below=True)], 0)

    def _squares(self, desk: Desk) -> Block:
        """The rods lie in hundred squares. One that would pass the end of a row starts the next."""
        rods = self._rods
        rows = [[rods[index] for index in run] for run in in_runs(rods, TEN, 0)]
        squares = [rows[start : start + TEN] for start in range(0, len(rows), TEN)]
        largest = min(_LARGEST_SQUARE_CELL, desk.cell * (_SMALL_SQUARE_CELL if desk.small else _SQUARE_CELL))
        cell = round(min(largest, desk.width / (len(squares) * (TEN + 1))), 2)
        return beside([_hundred_square(desk, each, cell) for each in squares], cell)

    def _box(self, desk: Desk) -> Block:
        return desk.box(_BOX_WIDTH * desk.zoom, desk.maths(self.answer))

    def sentence(self, desk: Desk) -> Block:
        if self.unit == HUNDRED:
            return self._box(desk)
        # A short bar in a long row may have no room for its number.
        return desk.sentence("? =", self._box(desk)) if self.total <= _LONGEST_MARKED else self.bare_sentence(desk)

    def bare_sentence(self, desk: Desk) -> Block:
        return desk.sentence(f"{self.total}/{self.unit} =", self._box(desk))

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("decimal.tenths" if self.unit == TEN else "decimal.hundredths"))

    def short_answer(self, desk: Desk) -> str:
        return desk.maths(self.answer)

    def solution(self, desk: Desk) -> Solution:
        short = [length for length in self._rods if length < TEN]
        steps = [f"{self.total}/{self.unit}", self.answer]
        if len(short) > 1:
            in_tens = self.total - sum(short)
            steps.insert(0, " + ".join(f"{length}/{self.unit}" for length in [in_tens, *short] if length))
        return Solution(desk.maths(self.answer), worked(desk, *steps), self.key_picture(desk))


def _hundred_square(desk: Desk, rows: list[list[int]], cell: float) -> Block:
    square = figure(desk.pen, _SQUARE, cell)
    items: list[Item] = [square.at(0, 0)]
    edge = Style(stroke=desk.pen.theme.ink, width=cell * _EDGE)
    for row, lengths in enumerate(rows):
        column = 0
        for length in lengths:
            box = Box(column * cell, row * cell, length * cell, cell)
            items.append(Rect(*box, Style(WHITE)))
            items.append(rod(desk.pen, length, cell, cell * _INSET, units=True).at(box.x, box.y))
            items.append(Rect(*box.inset(cell * _INSET), edge, cell / 10))
            column += length
    items.append(figure(desk.pen, _SQUARE, cell, grid=False).at(0, 0))
    return stacked([brace(desk, square.width, "1"), block(items, square.width, square.height)], 0)


TASK = Decimal
