"""Find the length of equal hidden rods, which with some known ones make a length."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside
from generator.tasks.bars import Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.grades import nearest
from generator.tasks.pictured import PicturedTask
from generator.tasks.rod_rows import least_numbered_cell
from generator.tasks.source import Leeway, Source
from generator.tasks.sums import BOX, LARGEST, RangedGiven, repeated, summed, with_boxes, worked
from generator.tasks.task import Question, Solution
from generator.theme import LONGEST_ROD

COUNTS = {
    1: {"easy": (1, 1), "medium": (2, 2), "hard": (2, 3)},
    3: {"easy": (1, 2), "medium": (2, 3), "hard": (2, 4)},
    5: {"easy": (1, 3), "medium": (2, 5), "hard": (3, 6)},
}
"""How many rods are hidden."""
PARTS = {"easy": (1, 1), "medium": (1, 1), "hard": (2, 3)}
"""How many are known."""
_MOST_HIDDEN = 12
_MOST_PARTS = 6
_MOST_ADDED = 4  # more hidden rods than this are written as a product
_LONGEST_EASY = 16
_FIRST_WITH_LETTERS = 5
_LETTER = "x"


class EquationGiven(RangedGiven):
    steering = ("up-to", "letter")

    count: int | None = option(Integer(1, _MOST_HIDDEN), None)
    parts: tuple[int, ...] | None = option(Several(Integer(1, LARGEST), 0, _MOST_PARTS), None)
    whole: int | None = option(Integer(2, LARGEST), None)
    letter: bool | None = option(Flag(), None)

    def check(self) -> None:
        known = sum(self.parts or ())
        count = self.count or 1
        if self.count == 1 and self.parts == ():
            raise self.cannot("nothing-to-solve", "parts")
        if known + count > (self.whole or LARGEST):
            raise self.cannot("parts-too-long", "whole", least=known + count, whole=self.whole or LARGEST)
        if self.whole and self.parts is not None and (rest := self.whole - known) % count:
            raise self.cannot("not-exact", "whole", rest=rest, count=count, more=self.whole + count - rest % count)
        self.check_range(self.whole or known + count)


@dataclass(frozen=True)
class Equation(PicturedTask):
    count: int
    parts: tuple[int, ...]
    whole: int
    up_to: int
    letter: bool

    given = EquationGiven
    grades = (4, 5, 6)
    usual_grade = 6
    first_grade = 2
    example_shares = ("letter",)
    rod_colors = LONGEST_ROD

    @classmethod
    def deal(cls, source: Source, given: EquationGiven) -> Self:
        chance = source.chance
        fewest, most = nearest(COUNTS, source.grade)[source.level]
        count = given.count or chance.between(*((fewest, most) if source.strict else (1, max(most, LONGEST_ROD))))
        parts = given.parts
        if parts is None:
            fewest, most = PARTS[source.level]
            if not source.strict:
                fewest = 0 if source.leeway == Leeway.ANY else 1
            known = chance.between(fewest, most)
            parts = tuple(chance.between(1, LONGEST_ROD) for _ in range(known))
            source.prefer(len(set(parts)) == len(parts))
        longest = min(LONGEST_ROD, (given.up_to or LARGEST) // count)
        whole = given.whole or sum(parts) + count * source.pick(range(2 if source.strict else 1, longest + 1))
        answer, left = divmod(whole - sum(parts), count)
        source.require(answer > 0 and not left and (parts or count > 1) and whole <= LARGEST)
        source.prefer(answer <= LONGEST_ROD and answer not in (count, *parts))
        # Sharing the whole, with no thought for the known rods, must not come right.
        source.prefer(whole // count != answer or not parts)
        source.prefer(source.level != "easy" or given.values or whole <= _LONGEST_EASY)
        letter = source.grade >= _FIRST_WITH_LETTERS if given.letter is None else given.letter
        return cls(count, parts, whole, given.range_of(source, whole), letter)

    @property
    def answer(self) -> int:
        return (self.whole - sum(self.parts)) // self.count

    def facts(self) -> dict[str, object]:
        steering = {"up-to": self.up_to, "letter": self.letter}
        return {"count": self.count, "parts": list(self.parts), "whole": self.whole, **steering, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.count, tuple(sorted(self.parts)), self.whole

    def span(self) -> int:
        return self.whole

    def size(self) -> int:
        # With one hidden rod, an example would not show that they are all alike.
        return self.whole + (_LONGEST_EASY if self.count == 1 else 0)

    @property
    def _unknown(self) -> str:
        return _LETTER if self.letter else "?"

    def picture(self, desk: Desk) -> Block:
        """With numbers and no marks, so that the hidden length cannot be counted."""
        bars = Bars.countable(desk, self.whole)
        bars = bars._replace(height=max(bars.height, least_numbered_cell(desk)))
        hidden = [bars.place(self.answer, self._unknown)] * self.count
        known = [bars.rods(self.parts, numbered=True)] if self.parts else []
        return bars.above(bars.whole(self.whole, numbered=True), beside([*hidden, *known], 0))

    def _hidden(self, desk: Desk) -> str:
        if self.letter:
            return f"{self.count}{_LETTER}" if self.count > 1 else _LETTER
        return " + ".join("?" * self.count) if self.count <= _MOST_ADDED else repeated(desk, self.count, "?")

    def sentence(self, desk: Desk) -> Block:
        known = f" + {summed(self.parts)}" if self.parts else ""
        equation = desk.sentence(f"{self._hidden(desk)}{known} = {self.whole}")
        answer = with_boxes(desk, f"{self._unknown} = {BOX}", self.answer)
        return desk.row([equation, answer], 3 if desk.small else 6)

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("equation.prompt", n=self.count))

    def solution(self, desk: Desk) -> Solution:
        rest = self.count * self.answer
        steps = [worked(desk, summed([self.whole, *self.parts], "-"), rest)] if self.parts else []
        if self.count > 1:
            steps.append(worked(desk, f"{rest} ÷ {self.count}", self.answer))
        return Solution(str(self.answer), "; ".join(steps), self.key_picture(desk))


TASK = Equation
