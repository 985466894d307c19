"""List the sums that win from a position, and say how likely a win is."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import combinations
from math import ceil, prod
from typing import Self

from generator.document import Item, Style
from generator.games.capture.rules import EXACT_MODES, Faces
from generator.layout.blocks import Block, block, line, stacked
from generator.layout.grids import Drawn, game_picture
from generator.tasks.desk import Desk, added
from generator.tasks.given import Given
from generator.tasks.grades import FIRST_WITH_PROBABILITY
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

WAYS = {"easy": (1, 3), "medium": (4, 10), "hard": (11, 35)}
"""How many of 36 pairs of faces win. Other dice are held to the same shares."""
_PAIRS_OF_CUBES = 36
_COLUMNS = 6


class WinningThrowsGiven(Given):
    pass


@dataclass(frozen=True)
class WinningThrows(Task):
    dice: Faces
    mode: str
    free: int
    winning: tuple[tuple[int, int], ...]
    """Each sum that wins, and in how many ways it comes."""

    given = WinningThrowsGiven
    grades = (5, 6)
    usual_grade = 5
    game = "capture"
    first_grade = FIRST_WITH_PROBABILITY

    @classmethod
    def deal(cls, source: Source, given: WinningThrowsGiven) -> Self:
        setup = source.conditions.setup._replace(mode=source.chance.pick((EXACT_MODES[0], "overshoot")))
        free = source.chance.between(1, max(setup.throws))
        winning = tuple((throw, ways) for throw, ways in setup.throws.items() if setup.call(free, throw) == "filled")
        task = cls(setup.dice, setup.mode, free, winning)
        source.require(0 < task.ways < task.pairs)
        source.within(ceil(task.ways * _PAIRS_OF_CUBES / task.pairs), WAYS)
        return task

    @property
    def sums(self) -> list[int]:
        return [throw for throw, _ in self.winning]

    @property
    def ways(self) -> int:
        return sum(ways for _, ways in self.winning)

    @property
    def pairs(self) -> int:
        return prod(map(len, self.dice))

    def facts(self) -> dict[str, object]:
        answer = {"throws": self.sums, "ways": self.ways, "of": self.pairs}
        return {"free": self.free, "mode": self.mode, "answer": answer}

    def gist(self) -> Hashable:
        return tuple(self.sums)

    def size(self) -> int:
        return self.ways

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _own_half(self, desk: Desk) -> Block:
        """The top of the player's half, up to the centre line."""
        pen = desk.pen
        cell = desk.cell * 0.8
        rows = max(3, self.free // _COLUMNS + 2)
        taken = [divmod(index, _COLUMNS) for index in range(rows * _COLUMNS - self.free)]
        half = game_picture(pen, _COLUMNS, rows, [Drawn(0, taken)], cell, centre=False)
        width = half.width + 6
        centre = line((0, 0), (width, 0), Style(stroke=pen.theme.ink, width=0.7, dash=(1.2, 1.4)))
        items: list[Item] = [half.at(3, 0), centre]
        return stacked([desk.caption(desk.say("winning-throws.line")), block(items, width, half.height)], 0.6, 0.5)

    def _order_note(self, desk: Desk) -> str:
        """With an example from the faces that both dice have."""
        shared = sorted(set(self.dice[0]) & set(self.dice[1]))
        pairs = list(combinations(shared, 2))
        if not pairs:
            return desk.say("winning-throws.every-pair")
        first, second = (1, 3) if (1, 3) in pairs else pairs[0]
        return desk.say("winning-throws.order", first=first, second=second)

    def question(self, desk: Desk) -> Question:
        prompt = desk.say("winning-throws.overshoot" if self.mode == "overshoot" else "winning-throws.exact")
        picture = desk.row([self._own_half(desk), desk.all_faces(self.dice)], 4)
        out_of = desk.say("winning-throws.of", n=self.pairs)
        boxes = [
            desk.answer_box(desk.say("winning-throws.sums"), width=44),
            desk.answer_box(desk.say("winning-throws.chance"), out_of),
        ]
        return Question(prompt, picture, stacked(boxes, 1.5), self._order_note(desk))

    def solution(self, desk: Desk) -> Solution:
        places = 1 if self.ways * 100 < self.pairs else 0  # or a real chance would read 0 %
        answer = f"{self.ways}/{self.pairs} ≈ {desk.pen.words.percent(self.ways / self.pairs, places)}"
        sums = ", ".join(map(str, self.sums))
        ways = added([ways for _, ways in self.winning], self.ways)
        return Solution(answer, desk.say("winning-throws.working", free=self.free, sums=sums, ways=ways))


TASK = WinningThrows
