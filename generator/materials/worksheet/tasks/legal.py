"""Pick the one of three blocks that the referee allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Self

from generator.games.capture.referee import Game
from generator.games.packing.rods import LETTERS
from generator.geometry.polyomino import Cell
from generator.layout.blocks import Block, beside, stacked
from generator.layout.grids import Drawn, game_picture
from generator.materials.worksheet import moves
from generator.materials.worksheet.desk import NO_BREAK, Desk
from generator.materials.worksheet.moves import BLOCKS, NO_FAULT, ROWS, Cells, Moves, Recipe, grown
from generator.materials.worksheet.source import Miss, Source
from generator.materials.worksheet.task import Question, Solution, Task

SIZES = {"easy": (6, 7), "medium": (7, 8), "hard": (8, 10)}
"""A smaller block in pieces could be told by its perimeter."""
UNGRADED_SIZES = {"easy": (3, 4), "medium": (5, 6), "hard": (7, 9)}
_UNGRADED_FAULTS = (moves.WRONG_SIZE, moves.IN_PIECES, moves.LOOSE)
_UNGRADED_COLUMNS = 6
_ANY_SIZE = range(2, 17)
_TRIES = 40


def _mode(source: Source) -> str:
    return "territory-chain" if source.terms.setup.mode == "territory-chain" else "territory"


def _referee(source: Source, columns: int, own: Cells) -> Game:
    game = Game(source.terms.setup._replace(columns=columns, rows=ROWS, mode=_mode(source)))
    game.taken[0] = game.field.mask(own)
    return game


def _block_with(source: Source, fault: str, throw: int, game: Game, free: list[Cell]) -> Cells:
    chance = source.chance
    for _ in range(_TRIES):
        sizes = {moves.WRONG_SIZE: throw + chance.pick((-1, 1)), moves.IN_PIECES: throw // 2}
        size = sizes.get(fault, throw)
        cells = grown(source, chance.pick(free), size, free)
        if fault == moves.IN_PIECES:
            cells |= grown(source, chance.pick(free), throw - size, free)
        if game.block_fault(throw, cells) == fault:
            return frozenset(cells)
    raise Miss


def _ungraded(source: Source) -> tuple[tuple[int, ...], Moves]:
    chance = source.chance
    faces = chance.pick(list(product(*source.terms.setup.dice)))
    source.require(sum(faces) in _ANY_SIZE)
    source.within(sum(faces), UNGRADED_SIZES)
    field = set(product(range(ROWS), range(_UNGRADED_COLUMNS)))
    start = (0, chance.below(_UNGRADED_COLUMNS))
    own = frozenset(grown(source, start, chance.between(4, 7), field))
    game = _referee(source, _UNGRADED_COLUMNS, own)
    faults = chance.shuffled([NO_FAULT, *chance.shuffled(_UNGRADED_FAULTS)[:2]])
    blocks = [_block_with(source, fault, sum(faces), game, sorted(field - own)) for fault in faults]
    return faces, Moves(own, tuple(blocks), tuple(faults))


def _graded(source: Source, recipe: Recipe) -> tuple[tuple[int, ...], Moves]:
    if not source.strict:  # these dice may not allow the sheet's recipe
        recipe = moves.recipe(source.chance)
    low, high = SIZES[source.level]
    sizes = range(low, high + 1) if source.strict else _ANY_SIZE
    possible = [faces for faces in product(*source.terms.setup.dice) if sum(faces) in _ANY_SIZE]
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


@dataclass(frozen=True)
class Legal(Task):
    faces: tuple[int, ...]
    mode: str
    columns: int
    own: Cells
    blocks: tuple[Cells, ...]
    faults: tuple[str, ...]

    game = "capture"
    has_ungraded = True
    is_choice = True

    @classmethod
    def cases(cls, source: Source) -> Iterator[Recipe | None]:
        while True:
            yield moves.recipe(source.chance) if source.grade else None

    @classmethod
    def deal(cls, source: Source, case: Recipe | None) -> Self:
        faces, dealt = _graded(source, case) if case else _ungraded(source)
        columns = moves.COLUMNS if case else _UNGRADED_COLUMNS
        return cls(faces, _mode(source), columns, dealt.own, dealt.blocks, dealt.faults)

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
        brief = desk.say("legal.brief", n=sum(self.faces))
        return Solution(LETTERS[self.answer], " ".join(reasons), picture, brief)


TASK = Legal
