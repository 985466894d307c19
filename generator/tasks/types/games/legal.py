"""Pick the one of three blocks that the referee allows."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from typing import Self

from generator.games.capture.referee import Game
from generator.games.packing.rods import LETTERS
from generator.layout.blocks import Block, beside, stacked
from generator.layout.grids import Drawn, game_picture
from generator.tasks.desk import NO_BREAK, Desk
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.games import moves
from generator.tasks.types.games.moves import BLOCKS, NO_FAULT, ROWS, Cells, Moves, Recipe

SIZES = {"easy": (6, 7), "medium": (7, 8), "hard": (8, 10)}
"""A smaller block in pieces could be told by its perimeter."""
_ANY_SIZE = range(2, 17)


def _mode(source: Source) -> str:
    return "territory-chain" if source.conditions.setup.mode == "territory-chain" else "territory"


def _referee(source: Source, columns: int, own: Cells) -> Game:
    game = Game(source.conditions.setup._replace(columns=columns, rows=ROWS, mode=_mode(source)))
    game.taken[0] = game.field.mask(own)
    return game


def _roll_and_moves(source: Source, recipe: Recipe) -> tuple[tuple[int, ...], Moves]:
    if not source.strict:  # these dice may not allow the sheet's recipe
        recipe = moves.recipe(source.chance)
    low, high = SIZES[source.level]
    sizes = range(low, high + 1) if source.strict else _ANY_SIZE
    possible = [faces for faces in product(*source.conditions.setup.dice) if sum(faces) in _ANY_SIZE]
    suited = [faces for faces in possible if sum(faces) in sizes]
    faces = source.pick(suited)
    other = faces
    if recipe.uneven:
        near = [each for each in possible if abs(sum(each) - sum(faces)) in (1, 2)]
        other = source.pick([each for each in near if each in suited] or near)
    rolls = source.chance.shuffled([faces, faces, other])
    corners = _mode(source) != "territory-chain"
    dealt = moves.look_alike_moves(source, [sum(roll) for roll in rolls], recipe.faults, corners)
    faces = rolls[dealt.faults.index(NO_FAULT)]
    game = _referee(source, moves.COLUMNS, dealt.own)
    source.require(tuple(game.block_fault(sum(faces), block) for block in dealt.blocks) == dealt.faults)
    return faces, dealt


class LegalGiven(Given):
    pass


@dataclass(frozen=True)
class Legal(Task):
    faces: tuple[int, ...]
    mode: str
    columns: int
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
        case = source.case
        faces, dealt = _roll_and_moves(source, case)
        return cls(faces, _mode(source), moves.COLUMNS, dealt.own, dealt.blocks, dealt.faults)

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
        return self.own, sum(self.faces)

    def size(self) -> int:
        return sum(self.faces)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _field(self, desk: Desk, cells: Cells, cell: float) -> Block:
        # The player's squares stay pale under the block's dots, or nobody would see that it covers them.
        drawn = [Drawn(0, self.own), Drawn(0, cells, new=True), Drawn(0, self.own & cells)]
        return game_picture(desk.pen, self.columns, ROWS, drawn, cell, centre=False)

    def question(self, desk: Desk) -> Question:
        dice = desk.two_dice(self.faces)
        gap = desk.width / 30
        cell = min(desk.cell, (desk.width - dice.width - gap * BLOCKS - 0.1) / (BLOCKS * self.columns))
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
        picture = self._field(desk, self.blocks[self.answer], desk.height / ROWS)
        return Solution(LETTERS[self.answer], " ".join(reasons), picture)


TASK = Legal
