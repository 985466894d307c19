"""List the sums that win from a position, and say how likely a win is."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import combinations
from math import prod
from typing import Self

from generator.config.capture import MODE
from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.document import Item, Path, Style
from generator.games.capture.rules import EXACT_MODES, MOST_ON_A_FACE, RACE_MODES, Faces
from generator.layout.blocks import Block, block, stacked
from generator.layout.grids import Drawn, game_picture
from generator.tasks.desk import Desk
from generator.tasks.given import Given
from generator.tasks.grades import FIRST_WITH_PROBABILITY
from generator.tasks.source import Source
from generator.tasks.sums import added
from generator.tasks.task import Question, Solution, Task

EXACT = EXACT_MODES[0]
OVER = "overshoot"
IF_ROOM = "overshoot-if-room"
MODES = {"easy": (EXACT,), "medium": (EXACT, OVER, OVER), "hard": (OVER, IF_ROOM, IF_ROOM)}
"""One sum wins, or all from one up, or those between two bounds."""
_ROOMS = (1, 2, 3, 3, 2)
"""Taken in turn as the free squares grow. With two cubes, no two positions then have the same winning sums."""
_COLUMNS = 6
_LONGEST_LIST = 2  # of sums that follow each other; more are written as a range


class WinningThrowsGiven(Given):
    steering = ("room",)

    free: int | None = option(Integer(1, 2 * MOST_ON_A_FACE), None)
    mode: str | None = option(Choice((*RACE_MODES, IF_ROOM), MODE.names, MODE.also), None)
    room: int | None = option(Integer(0, 2 * _COLUMNS), None)

    def check(self) -> None:
        if self.room and self.mode not in (None, IF_ROOM):
            raise self.cannot("room-unused", "room")


@dataclass(frozen=True)
class WinningThrows(Task):
    dice: Faces
    mode: str
    free: int
    room: int
    """The empty squares beyond the centre line, where the rule depends on them."""
    winning: tuple[tuple[int, int], ...]
    """Each sum that wins, and in how many ways it comes."""

    given = WinningThrowsGiven
    grades = (5, 6)
    usual_grade = 5
    game = "capture"
    example_shares = ("mode",)
    first_grade = FIRST_WITH_PROBABILITY

    @classmethod
    def deal(cls, source: Source, given: WinningThrowsGiven) -> Self:
        modes = MODES[source.level] if source.strict else (EXACT, OVER, IF_ROOM)
        mode = given.mode or (IF_ROOM if given.room else source.pick(modes))
        setup = source.conditions.setup._replace(mode=mode)
        free = given.free or source.chance.between(1, max(setup.throws))
        room = given.room
        if room is None:
            room = _ROOMS[free % len(_ROOMS)] if mode == IF_ROOM else 0
        winning = tuple(each for each in setup.throws.items() if setup.call(free, each[0], room) == "filled")
        task = cls(setup.dice, mode, free, room, winning)
        source.require(0 < task.ways < task.pairs or (given.free and not source.strict))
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
        return {"free": self.free, "mode": self.mode, "room": self.room, "answer": answer}

    def gist(self) -> Hashable:
        return tuple(self.sums)

    def size(self) -> int:
        return self.free

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _position(self, desk: Desk) -> Block:
        """The top of the player's half and, where it matters, the bottom of the opponent's."""
        pen = desk.pen
        cell = desk.cell * (0.6 if desk.small else 0.8)
        own_rows = self.free // _COLUMNS + 2
        rows = own_rows + (self.room // _COLUMNS + 1 if self.mode == IF_ROOM else 0)
        own = [divmod(index, _COLUMNS) for index in range(own_rows * _COLUMNS - self.free)]
        beyond = [(row, column) for row in range(own_rows, rows) for column in reversed(range(_COLUMNS))]
        field = game_picture(pen, _COLUMNS, rows, [Drawn(0, own), Drawn(1, beyond[self.room :])], cell, centre=False)
        y = (rows - own_rows) * cell
        style = Style(stroke=pen.theme.ink, width=0.7, dash=(1.2, 1.4))
        items: list[Item] = [field.at(3, 0), Path([((0, y), (field.width + 6, y))], style)]
        if desk.small:
            return block(items, field.width + 6, field.height)
        # Each name stands level with what it names.
        line, yours = (desk.caption(desk.say(f"winning-throws.{name}")) for name in ("line", "yours"))
        x = field.width + 7
        items += [line.at(x, y - line.height / 2), yours.at(x, field.height - yours.height)]
        above = max(0, line.height / 2 - y)
        whole = block(items, x + max(line.width, yours.width), field.height)
        return whole.padded(height=field.height + above, down=1)

    def _order_note(self, desk: Desk) -> str:
        """With an example from the faces that both dice have."""
        shared = sorted(set(self.dice[0]) & set(self.dice[1]))
        pairs = list(combinations(shared, 2))
        if not pairs:
            return desk.say("winning-throws.every-pair")
        first, second = (1, 3) if (1, 3) in pairs else pairs[0]
        return desk.say("winning-throws.order", first=first, second=second)

    def _written_sums(self, desk: Desk) -> str:
        sums = self.sums
        if len(sums) > _LONGEST_LIST and sums[-1] - sums[0] == len(sums) - 1:
            return f"{sums[0]}–{sums[-1]}"
        return ", ".join(map(str, sums)) or desk.say("winning-throws.none")

    def question(self, desk: Desk) -> Question:
        prompt = desk.say(f"winning-throws.{'exact' if self.mode in EXACT_MODES else self.mode}")
        out_of = desk.say("winning-throws.of", n=self.pairs)
        boxes = [
            desk.answer_box(desk.say("winning-throws.sums"), width=58, answer=self._written_sums(desk)),
            desk.answer_box(desk.say("winning-throws.chance"), out_of, answer=self.ways),
        ]
        if desk.small:
            return Question(prompt, self._position(desk), stacked(boxes, 0.5))
        picture = desk.row([self._position(desk), desk.all_faces(self.dice)], 6)
        return Question(prompt, picture, desk.row(boxes, 4), self._order_note(desk))

    def solution(self, desk: Desk) -> Solution:
        sums = self._written_sums(desk)
        answer = desk.say("winning-throws.answer", sums=sums, ways=self.ways, n=self.pairs)
        ways = added([ways for _, ways in self.winning] or [0], self.ways)
        return Solution(answer, desk.say("winning-throws.working", free=self.free, sums=sums, ways=ways))

    def short_answer(self, desk: Desk) -> str:
        return f"{self._written_sums(desk)} ({self.ways}/{self.pairs})"


TASK = WinningThrows
