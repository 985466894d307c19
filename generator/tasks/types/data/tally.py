"""Roll two dice many times, and compare the tally with what they should give."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import ceil, prod
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.games.capture.rules import MOST_ON_A_FACE, Faces
from generator.layout.blocks import Block, stacked
from generator.layout.dice import die
from generator.layout.tables import Content, table
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.given import Given
from generator.tasks.grades import FIRST_WITH_PROBABILITY
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

GIVEN = {"easy": 1, "medium": 1 / 3, "hard": 0}
"""The share of the addition table's rows that are filled in."""
_MOST_ROLLS = 100
"""With more pairs of faces than this, pupils roll `_SAMPLE` times and compare only the commonest sums."""
_SAMPLE = 50
_MOST_EMPTY_ROWS = 6
_LEAST_COLUMN = 7.5
_MOST_FACES_IN_TABLE = 12
_SUMS_IN_SMALL = 6


class TallyGiven(Given):
    dice: Faces | None = option(Several(Several(Integer(0, MOST_ON_A_FACE), 2, MOST_ON_A_FACE), 2, 2), None)


@dataclass(frozen=True)
class Tally(Task):
    dice: Faces
    ways: tuple[tuple[int, int], ...]
    """Each sum, and in how many ways it comes."""
    given_rows: int

    given = TallyGiven
    grades = (5, 6)
    usual_grade = 5
    game = "capture"
    first_grade = FIRST_WITH_PROBABILITY
    has_example = False  # the dice are the same, so it would be the answer

    @classmethod
    def deal(cls, source: Source, given: TallyGiven) -> Self:
        setup = source.conditions.setup
        setup = setup._replace(dice=given.dice or setup.dice)
        rows = len(setup.dice[0])
        filled = max(round(rows * GIVEN[source.level]), rows - _MOST_EMPTY_ROWS)
        return cls(setup.dice, tuple(setup.throws.items()), filled)

    @property
    def pairs(self) -> int:
        return prod(map(len, self.dice))

    @property
    def rolls(self) -> int:
        return self.pairs if self.pairs <= _MOST_ROLLS else _SAMPLE

    def facts(self) -> dict[str, object]:
        return {"dice": list(map(list, self.dice)), "answer": {str(throw): ways for throw, ways in self.ways}}

    def gist(self) -> Hashable:
        return frozenset(self.ways)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _answer(self, desk: Desk, number: int) -> Content:
        return desk.pen.word(str(number), desk.pen.scale.small, True, desk.pen.theme.accent) if desk.solved else None

    def _addition_table(self, desk: Desk) -> Block | None:
        """None if the dice have too many faces for one."""
        pen = desk.pen
        down, across = self.dice
        step = min(8.5 * desk.zoom, desk.width / (len(across) + 1))
        if max(len(down), len(across)) > _MOST_FACES_IN_TABLE or step < 6.5 * desk.zoom:
            return None
        printed = 6.8 * desk.zoom
        side = 5.8 * desk.zoom
        rows: list[list[Content]] = [["+", *(die(pen, face, side, faces=len(across)) for face in across)]]
        heights = [printed]
        for index, face in enumerate(down):
            given = index < self.given_rows
            sums = [face + other if given else self._answer(desk, face + other) for other in across]
            rows.append([die(pen, face, side, faces=len(down)), *sums])
            heights.append(printed if given else pen.scale.box)
        widths = [step] * (len(across) + 1)
        return table(pen, widths, heights, rows, size=pen.scale.small, head_rows=1, head_columns=1)

    def _logs(self, desk: Desk, room: float) -> list[Block]:
        """The table for the tally, in as many strips as the sums need."""
        pen = desk.pen
        size = pen.scale.small
        last = "theory" if self.rolls == self.pairs else "ways"
        headings = [desk.say(f"tally.{name}") for name in ("sum", "marks", "count", last)]
        first = max(pen.width(word, size) for heading in headings for word in heading.split()) + 2
        sums = [throw for throw, _ in self.ways]
        most_in_a_strip = max(1, int((room - first) / (_LEAST_COLUMN * desk.zoom)))
        strips = ceil(len(sums) / most_in_a_strip)
        each = ceil(len(sums) / strips)
        heights = [size * 2, 24 if strips == 1 else 14, pen.scale.box, pen.scale.box]
        logs = []
        for start in range(0, len(sums), each):
            part = sums[start : start + each]
            rows: list[list[Content]] = [[heading] for heading in headings]
            rows[0] += part
            rows[-1] += [self._answer(desk, ways) for _, ways in self.ways[start : start + each]]
            widths = [first, *[(room - first - 0.1) / each] * len(part)]
            log = table(pen, widths, heights, rows, size=size, head_rows=1, head_columns=1)
            logs.append(log.padded(room - 0.1, across=0))
        return logs

    def question(self, desk: Desk) -> Question:
        if desk.small:
            first_sums = self._ways_table(desk, self.ways[:_SUMS_IN_SMALL])
            return Question("", desk.row([desk.two_dice([die[-1] for die in self.dice]), first_sums], 3))
        addition = self._addition_table(desk)
        if addition is None:
            prompt = "prompt-no-table"
        else:
            prompt = "prompt" if self.given_rows == len(self.dice[0]) else "prompt-fill"
        aid = addition or desk.all_faces(self.dice)
        logs = self._logs(desk, max(desk.width - aid.width - 4, desk.width / 2))
        if len(logs) == 1 and aid.width + 4 + logs[0].width <= desk.width:
            parts = [desk.row([aid, *logs], 4)]
        else:
            parts = [aid, *self._logs(desk, desk.width)]
        asked = desk.say("tally.compare" if self.rolls == self.pairs else "tally.compare-commonest")
        space = stacked(
            [desk.pen.paragraph(asked, desk.width, desk.pen.scale.body), desk.lines(1, desk.say("text.no-answer"))], 0
        )
        return Question(desk.say(f"tally.{prompt}", n=self.rolls), parts[0], space, more_pictures=tuple(parts[1:]))

    def _ways_table(self, desk: Desk, ways: Sequence[tuple[int, int]]) -> Block:
        size = desk.pen.scale.small
        each = int(desk.width / (size * 2))
        strips = []
        for start in range(0, len(ways), each):
            part = ways[start : start + each]
            rows = list(zip(*part, strict=True))
            strips.append(table(desk.pen, [size * 2] * len(part), [size * 1.6] * 2, rows, size=size, head_rows=1))
        return stacked(strips, 1)

    def solution(self, desk: Desk) -> Solution:
        answer = desk.say("tally.answer" if self.rolls == self.pairs else "tally.ways")
        return Solution(answer, desk.say("tally.working", n=self.rolls), self._ways_table(desk, self.ways))

    def short_answer(self, desk: Desk) -> str:
        return desk.say("tally.in-all", n=self.rolls)


TASK = Tally
