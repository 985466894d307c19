"""Pick the one of three blocks that the referee allows."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Self

from generator.games.capture.referee import Game
from generator.games.packing.rods import LETTERS
from generator.geometry.polyomino import Cell, neighbours
from generator.layout.blocks import Block, beside, stacked
from generator.layout.grids import Drawn, game_picture
from generator.materials.worksheet.desk import NO_BREAK, Desk
from generator.materials.worksheet.source import Miss, Source
from generator.materials.worksheet.task import Question, Solution, Task

SIZES = {"easy": (3, 4), "medium": (5, 6), "hard": (7, 9)}
FAULTS = ("wrong-size", "block-in-pieces", "loose-block")
NO_FAULT = ""
_ANY_SIZE = range(2, 17)
_ROWS = 7
_COLUMNS = 7
_UNGRADED_COLUMNS = 6
_BLOCKS = 3
_TRIES = 40


class _Position:
    """A player's own cells, and blocks to try beside them."""

    def __init__(self, source: Source, throw: int, columns: int) -> None:
        self.source = source
        self.throw = throw
        self.field = set(product(range(_ROWS), range(columns)))
        setup = source.terms.setup
        self.mode = "territory-chain" if setup.mode == "territory-chain" else "territory"
        self.game = Game(setup._replace(columns=columns, rows=_ROWS, mode=self.mode))
        self.own: set[Cell] = set()

    def take(self, own: set[Cell]) -> None:
        self.own = own
        self.game.taken[0] = self.game.field.mask(own)

    def grown(self, start: Collection[Cell], size: int, within: set[Cell]) -> set[Cell]:
        cells = set(start)
        while len(cells) < size:
            edge = {other for cell in cells for other in neighbours(cell)}
            cells.add(self.source.pick(sorted(edge & within - cells)))
        return cells

    def _attempt(self, fault: str, starts: list[Cell], within: set[Cell]) -> set[Cell]:
        chance = self.source.chance
        sizes = {"wrong-size": self.throw + chance.pick((-1, 1)), "block-in-pieces": self.throw // 2}
        size = sizes.get(fault, self.throw)
        cells = self.grown([chance.pick(starts)], size, within)
        if fault == "block-in-pieces":
            cells |= self.grown([chance.pick(sorted(within))], self.throw - size, within)
        return cells

    def anywhere(self, fault: str) -> set[Cell]:
        free = self.field - self.own
        for _ in range(_TRIES):
            cells = self._attempt(fault, sorted(free), free)
            if self.game.block_fault(self.throw, cells) == fault:
                return cells
        raise Miss

    def standing_on(self, row: int, fault: str) -> set[Cell]:
        """A block whose lowest cell is in this row, and that has no other fault."""
        height = 2 + self.throw // 4
        within = {cell for cell in self.field - self.own if row <= cell[0] < row + height}
        starts = sorted(cell for cell in within if cell[0] == row)
        for _ in range(_TRIES):
            cells = self._attempt(fault, starts, within)
            anchored = self.game.field.mask(cells) & self.game.anchors
            if self.game.block_fault(self.throw, cells) == fault and (anchored or fault == "loose-block"):
                return cells
        raise Miss


def _ungraded(source: Source, position: _Position) -> dict[str, set[Cell]]:
    chance = source.chance
    start = (0, chance.below(_UNGRADED_COLUMNS))
    position.take(position.grown([start], chance.between(4, 7), position.field))
    faults = chance.shuffled([NO_FAULT, *chance.shuffled(FAULTS)[:2]])
    return {fault: position.anywhere(fault) for fault in faults}


def _graded(source: Source, position: _Position, place: int) -> dict[str, set[Cell]]:
    """`place` says whether the right block is the lowest, the middle one or the highest."""
    chance = source.chance
    # The player's cells are a tower at one side. A block can then join it high up, or be loose low down.
    side, inner = chance.pick(((0, 1), (_COLUMNS - 1, _COLUMNS - 2)))
    tower = [(row, side) for row in range(chance.between(4, 5))]
    room = {(row, column) for row, _ in tower for column in (side, inner)}
    position.take(position.grown(tower, len(tower) + chance.between(1, 3), room))
    rows = sorted(chance.shuffled(range(5))[:_BLOCKS])
    right_row = rows.pop(place)
    wrong = dict(zip(chance.shuffled(FAULTS), rows, strict=False))
    source.require(wrong.get("loose-block") != 0)  # nothing in the home row is loose
    wanted = chance.shuffled([(NO_FAULT, right_row), *wrong.items()])
    return {fault: position.standing_on(row, fault) for fault, row in wanted}


@dataclass(frozen=True)
class Legal(Task):
    faces: tuple[int, ...]
    mode: str
    columns: int
    own: frozenset[Cell]
    blocks: tuple[frozenset[Cell], ...]
    faults: tuple[str, ...]

    game = "capture"
    has_ungraded = True
    is_choice = True

    @classmethod
    def cases(cls, source: Source) -> Iterator[int]:
        while True:
            yield source.chance.below(_BLOCKS) if source.grade else 0

    @classmethod
    def deal(cls, source: Source, case: int) -> Self:
        faces = source.chance.pick(list(product(*source.terms.setup.dice)))
        throw = sum(faces)
        source.require(throw in _ANY_SIZE)
        source.within(throw, SIZES)
        columns = _COLUMNS if source.grade else _UNGRADED_COLUMNS
        position = _Position(source, throw, columns)
        blocks = _graded(source, position, case) if source.grade else _ungraded(source, position)
        own = frozenset(position.own)
        return cls(faces, position.mode, columns, own, tuple(map(frozenset, blocks.values())), tuple(blocks))

    @property
    def answer(self) -> int:
        return self.faults.index(NO_FAULT)

    def facts(self) -> dict[str, object]:
        return {
            "throw": sum(self.faces),
            "mode": self.mode,
            "own": sorted(map(list, self.own)),
            "blocks": [sorted(map(list, cells)) for cells in self.blocks],
            "answer": self.answer,
        }

    def asks(self) -> set[object]:
        return {("legal", self.own, sum(self.faces))}

    def size(self) -> int:
        return sum(self.faces)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _field(self, desk: Desk, cells: frozenset[Cell], cell: float) -> Block:
        drawn = [Drawn(0, self.own), Drawn(0, cells, True)]
        return game_picture(desk.pen, self.columns, _ROWS, drawn, cell, False)

    def question(self, desk: Desk) -> Question:
        dice = desk.two_dice(self.faces)
        gap = desk.width / 30
        cell = min(desk.cell * 0.85, (desk.width - dice.width - gap * _BLOCKS - 0.1) / (_BLOCKS * self.columns))
        choices = [
            stacked([self._field(desk, cells, cell), desk.tick_box(letter)], 1.5, 0.5)
            for letter, cells in zip(LETTERS, self.blocks, strict=False)
        ]
        whose = desk.say("legal.yours" if desk.pen.theme.colored else "legal.yours-crossed")
        rule = desk.say("legal.rule-edge" if self.mode == "territory-chain" else "legal.rule")
        return Question(desk.say("legal.prompt"), beside([dice, *choices], gap, 0.3), note=f"{whose} {rule}")

    def solution(self, desk: Desk) -> Solution:
        reasons = [
            f"{letter}:{NO_BREAK}{desk.pen.words(f'fault.{fault}')}."
            for letter, fault in zip(LETTERS, self.faults, strict=False)
            if fault
        ]
        picture = self._field(desk, self.blocks[self.answer], desk.height / _ROWS)
        brief = desk.say("legal.brief", n=sum(self.faces))
        return Solution(LETTERS[self.answer], " ".join(reasons), picture, brief)


TASK = Legal
