"""Pick the one of three blocks that the referee allows."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

from generator.chance import Chance
from generator.config.capture import MODE
from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.config.reader import Reader
from generator.config.yaml_text.tree import Node
from generator.games.capture.referee import Game
from generator.games.capture.rules import TERRITORY_MODES, Setup
from generator.games.packing.rods import LETTERS
from generator.layout.blocks import Block, beside, block, stacked
from generator.layout.grids import Drawn, game_picture
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.given import Given
from generator.tasks.source import Leeway, Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.games import moves
from generator.tasks.types.games.moves import BLOCKS, COLUMNS, NO_FAULT, ROWS, Cells, Moves, Recipe
from generator.text.wording import NO_BREAK

SIZES = {"easy": (6, 7), "medium": (7, 8), "hard": (8, 10)}
"""A smaller block in pieces could be told by its perimeter."""
CORNERS, CHAIN = TERRITORY_MODES
_ANY_SIZE = range(2, 17)
_SMALL_CELL = 2.2

Squares = tuple[tuple[int, ...], ...]
"""Each is a row and a column, from 0 at the bottom left."""


class _SquaresField(Several[tuple[int, ...]]):
    def __init__(self, fewest: int) -> None:
        super().__init__(Several(Integer(0, min(ROWS, COLUMNS) - 1), 2, 2), fewest, ROWS * COLUMNS)

    def read(self, node: Node, reader: Reader) -> Squares:
        return tuple(sorted(set(super().read(node, reader))))


def _cells(squares: Squares) -> Cells:
    return frozenset((row, column) for row, column in squares)


def _refereed(mode: str, throw: int, own: Cells, blocks: Sequence[Cells]) -> Moves:
    game = Game(Setup(COLUMNS, ROWS, mode))
    game.taken[0] = game.field.mask(own)
    return Moves(own, tuple(blocks), tuple(game.block_fault(throw, each) for each in blocks))


class LegalGiven(Given):
    throw: int | None = option(Integer(1, _ANY_SIZE[-1]), None)
    mode: str | None = option(Choice(TERRITORY_MODES, MODE.names, MODE.also), None)
    own: Squares | None = option(_SquaresField(0), None)
    blocks: tuple[Squares, ...] | None = option(Several(_SquaresField(1), 2, BLOCKS), None)

    def check(self) -> None:
        if self.throw and self.mode and self.own is not None and self.blocks:
            judged = _refereed(self.mode, self.throw, _cells(self.own), list(map(_cells, self.blocks)))
            if (allowed := judged.faults.count(NO_FAULT)) != 1:
                raise self.cannot("not-exactly-one-allowed", "blocks", allowed=allowed)


def _throws(source: Source, given: LegalGiven) -> list[int]:
    if given.throw:
        return [given.throw]
    low, high = SIZES[source.level]
    sizes = range(low, high + 1) if source.strict else _ANY_SIZE
    return [throw for throw in source.conditions.setup.throws if throw in sizes]


def _look_alikes(source: Source, given: LegalGiven, mode: str) -> tuple[int, Moves]:
    # These dice may not allow the task's own recipe.
    recipe: Recipe = source.case if source.strict else moves.recipe(source.chance)
    suited = _throws(source, given)
    throw = other = source.pick(suited)
    if recipe.uneven:
        near = [each for each in source.conditions.setup.throws if each in _ANY_SIZE and abs(each - throw) in (1, 2)]
        other = source.pick([each for each in near if each in suited] or near)
    sizes = source.chance.shuffled([throw, throw, other])
    dealt = moves.look_alike_moves(source, sizes, recipe.faults, corners=mode == CORNERS)
    throw = sizes[dealt.faults.index(NO_FAULT)]
    source.require(_refereed(mode, throw, dealt.own, dealt.blocks) == dealt)
    return throw, dealt


def _completed(source: Source, given: LegalGiven, mode: str) -> tuple[int, Moves]:
    """Whatever goes with the teacher's own squares or blocks so that one block is allowed."""
    own = moves.any_own(source) if given.own is None else _cells(given.own)
    if given.blocks:
        blocks = list(map(_cells, given.blocks))
        throw = given.throw or len(source.pick(blocks))
    else:
        throw = source.pick(_throws(source, given))
        blocks = [moves.any_block(source, throw + source.pick((0, 0, 0, -1, 1))) for _ in range(BLOCKS)]
        source.require(len(set(blocks)) == BLOCKS)
    dealt = _refereed(mode, throw, own, blocks)
    source.require(dealt.faults.count(NO_FAULT) == 1)
    return throw, dealt


@dataclass(frozen=True)
class Legal(Task):
    faces: tuple[int, ...]
    mode: str
    own: Cells
    blocks: tuple[Cells, ...]
    faults: tuple[str, ...]

    given = LegalGiven
    grades = (3, 4)
    usual_grade = 4
    game = "capture"
    is_choice = True

    @classmethod
    def draw_case(cls, source: Source) -> Recipe:
        return moves.recipe(source.chance)

    @classmethod
    def deal(cls, source: Source, given: LegalGiven) -> Self:
        mode = given.mode or (CHAIN if source.conditions.setup.mode == CHAIN else CORNERS)
        if given.values and not given.mode and source.leeway == Leeway.ANY:
            mode = source.pick(TERRITORY_MODES)
        is_free = given.own is None and not given.blocks and not (given.throw and source.leeway == Leeway.ANY)
        throw, dealt = (_look_alikes if is_free else _completed)(source, given, mode)
        faces = moves.faces_for(source, Chance(throw, sorted(dealt.own)), throw)
        return cls(faces, mode, *dealt)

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

    def gist(self) -> Hashable:
        return self.own, frozenset(self.blocks)

    def size(self) -> int:
        return sum(self.faces)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _field(self, desk: Desk, cells: Cells, cell: float) -> Block:
        # The player's squares stay pale under the block's dots, or nobody would see that it covers them.
        drawn = [Drawn(0, self.own), Drawn(0, cells, new=True), Drawn(0, self.own & cells)]
        return game_picture(desk.pen, COLUMNS, ROWS, drawn, cell, centre=False)

    def question(self, desk: Desk) -> Question:
        dice = desk.two_dice(self.faces)
        name = desk.caption("" if desk.small else desk.say("legal.home-row"))
        width = max(dice.width, name.width)
        gap = desk.width / 40
        cell = min(desk.cell, (desk.width - width - gap * BLOCKS - 0.1) / (BLOCKS * COLUMNS))
        if desk.small:
            cell = min(cell, _SMALL_CELL * desk.zoom)
        choices = [
            stacked([self._field(desk, cells, cell), desk.tick_box(LETTERS[index], index == self.answer)], 1.5, 0.5)
            for index, cells in enumerate(self.blocks)
        ]
        top = (ROWS - 0.5) * cell - name.height / 2  # level with the home row
        if dice.height > top and not desk.small:
            dice = desk._replace(small=True).two_dice(self.faces)
        side = block([dice.at(width - dice.width, 0), name.at(width - name.width, top)], width, top + name.height)
        whose = desk.say("legal.yours" if desk.pen.theme.colored else "legal.yours-crossed")
        rule = desk.say("legal.rule-edge" if self.mode == CHAIN else "legal.rule")
        return Question(desk.say("legal.prompt"), beside([side, *choices], gap, 0), note=f"{whose} {rule}")

    def solution(self, desk: Desk) -> Solution:
        reasons = [
            f"{letter}:{NO_BREAK}{desk.pen.words(f'fault.{fault}')}."
            for letter, fault in zip(LETTERS, self.faults, strict=False)
            if fault
        ]
        picture = self._field(desk, self.blocks[self.answer], desk.height / ROWS)
        return Solution(LETTERS[self.answer], " ".join(reasons), picture)

    def short_answer(self, desk: Desk) -> str:
        return LETTERS[self.answer]


TASK = Legal
