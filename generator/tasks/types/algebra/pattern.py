"""Find the rod that comes next, in a staircase or in a block that repeats."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from generator.config.fields import Choice
from generator.config.options import option
from generator.document import Item, Path, Rect
from generator.layout.blocks import Block, beside, block, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.grids import grid_lines
from generator.tasks.bars import PLAINLY_SMALLER
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD, Several
from generator.tasks.given import Given
from generator.tasks.grades import nearest
from generator.tasks.pictured import PicturedTask
from generator.tasks.rod_rows import rod_row
from generator.tasks.source import Source
from generator.tasks.sums import BOX, with_boxes
from generator.tasks.task import Question, Solution
from generator.theme import LONGEST_ROD

RULES = REPEAT, STAIRCASE = ("repeat", "staircase")
BLOCKS = {
    1: {"easy": ("AB", "AB", "ABC"), "medium": ("ABC", "AAB", "ABB"), "hard": ("ABA", "ABAC", "AABC", "ABBC", "ABCB")},
    3: {
        "easy": ("ABC", "AAB", "ABB"),
        "medium": ("ABCD", "AABC", "ABCB", "ABAC"),
        "hard": ("ABACB", "AABAC", "ABCAC", "ABBAC", "ABCBD"),
    },
}
"""Each letter is a rod. Where one comes twice, the last rod alone does not tell the next."""
STEPS = {"easy": (1,), "medium": (-1, 2), "hard": (-2, -1, 2, 3, -3)}
_FEWEST_RODS = 3
_MOST_RODS = 20
_MOST_TRUE_RODS = 9  # with the place for the next, they fit an A5 page
_TALLEST = {1: 5, 3: 7}
_APART = 0.15  # of a cell
_PICTURE_HEIGHT = 1.4  # of the desk's


class Rule(NamedTuple):
    name: str
    size: int
    """A block's number of rods, or a staircase's step."""
    next: int


def rule_of(lengths: Sequence[int]) -> Rule | None:
    """No row follows two: a staircase has no rod twice, and two blocks that each show twice go on alike."""
    steps = {after - before for before, after in pairwise(lengths)}
    if len(steps) == 1 and (step := steps.pop()):
        return Rule(STAIRCASE, step, lengths[-1] + step)
    for size in range(1, len(lengths) // 2 + 1):
        if lengths[size:] == lengths[:-size]:
            return Rule(REPEAT, size, lengths[-size])
    return None


class PatternGiven(Given):
    steering = ("rule",)

    lengths: tuple[int, ...] | None = option(Several(ROD, _FEWEST_RODS, _MOST_RODS), None)
    rule: str | None = option(Choice(RULES, "pattern-rule"), None)

    def check(self) -> None:
        if not self.lengths:
            return
        rule = rule_of(self.lengths)
        if not rule:
            raise self.cannot("no-rule", "lengths")
        if not 1 <= rule.next <= LONGEST_ROD:
            raise self.cannot("no-rod", "lengths", next=rule.next, longest=LONGEST_ROD)
        self.check_choice("rule", rule.name)


@dataclass(frozen=True)
class Pattern(PicturedTask):
    lengths: tuple[int, ...]
    rule: Rule

    given = PatternGiven
    grades = (1, 2, 3, 4)
    usual_grade = 2
    example_shares = ("rule",)
    rod_colors = LONGEST_ROD

    @classmethod
    def draw_case(cls, source: Source) -> str:
        return source.in_turn((REPEAT, STAIRCASE, REPEAT))

    @classmethod
    def deal(cls, source: Source, given: PatternGiven) -> Self:
        name = given.rule or (source.case if source.strict else source.pick(RULES))
        lengths = given.lengths or (cls._repeating(source) if name == REPEAT else cls._staircase(source))
        return cls(lengths, source.found(rule_of(lengths)))

    @staticmethod
    def _repeating(source: Source) -> tuple[int, ...]:
        letters = source.pick(nearest(BLOCKS, source.grade)[source.level])
        rods = source.chance.shuffled(range(1, nearest(_TALLEST, source.grade) + 1))
        unit = [rods[ord(letter) - ord("A")] for letter in letters]
        # It stops anywhere in the block, so the answer is not always the first rod.
        count = max(2 * len(unit), 5) + source.chance.below(len(unit))
        source.require(count <= _MOST_TRUE_RODS or not source.young)
        # Copying the first rod or the last would be right too often.
        source.prefer(unit[count % len(unit)] not in (unit[0], unit[count % len(unit) - 1]) or source.chance.below(2))
        return tuple(unit[index % len(unit)] for index in range(count))

    @staticmethod
    def _staircase(source: Source) -> tuple[int, ...]:
        step = source.pick(STEPS[source.level] if source.strict else (*STEPS["easy"], *STEPS["hard"]))
        answer = source.chance.between(1, LONGEST_ROD)
        count = source.chance.between(_FEWEST_RODS, 5)
        lengths = tuple(answer - step * back for back in range(count, 0, -1))
        source.require(1 <= lengths[0] <= LONGEST_ROD)
        # Three rods may also be the start of a sum of the last two, as 1, 2, 3, 5 is.
        source.require(count > _FEWEST_RODS or lengths[0] + lengths[1] != lengths[2])
        return lengths

    def facts(self) -> dict[str, object]:
        return {"lengths": list(self.lengths), "rule": self.rule.name, "answer": self.rule.next}

    def gist(self) -> Hashable:
        if self.rule.name == STAIRCASE:
            return self.rule
        return self.lengths[: self.rule.size], len(self.lengths) % self.rule.size

    def span(self) -> int:
        return len(self.lengths) + max(self.lengths)

    def is_true_size(self) -> bool:
        return False

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size

    def picture(self, desk: Desk) -> Block:
        """A staircase lies and a block stands, which takes the least height. The last place is longer than needed."""
        along = (len(self.lengths) + 1) * (1 + _APART)
        if self.rule.name == STAIRCASE:
            cell = _cell(desk, LONGEST_ROD, along)
            return stacked(self._rods(desk, cell, LONGEST_ROD), cell * _APART)
        tallest = min(LONGEST_ROD, max(self.lengths) + 1)
        cell = _cell(desk, along, tallest)
        return beside([each.reading_upward() for each in self._rods(desk, cell, tallest)], cell * _APART, 1)

    def _rods(self, desk: Desk, cell: float, room: int) -> list[Block]:
        """With squares for the next one."""
        pen = desk.pen
        # It is dashed, so that it is not taken for a rod where there is no colour.
        dashed = pen.border._replace(dash=(0.8, 0.8))
        place: list[Item] = [Path(grid_lines(room, 1, cell), pen.thin._replace(dash=dashed.dash))]
        place.append(Rect(0, 0, room * cell, cell, dashed))
        if desk.solved:
            place.append(rod_row(desk, [self.rule.next], cell).at(0, 0))
        return [*(rod_row(desk, [length], cell) for length in self.lengths), block(place, room * cell, cell)]

    def sentence(self, desk: Desk) -> Block:
        return desk.sentence(desk.say("pattern.next"), desk.number_box(self.rule.next))

    def bare_sentence(self, desk: Desk) -> Block:
        *first, last = [f"{length}," for length in self.lengths]
        return desk.row([*map(desk.word, first), with_boxes(desk, f"{last} {BOX}", self.rule.next)], 1.6)

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("pattern.prompt"))

    def solution(self, desk: Desk) -> Solution:
        name, size, answer = self.rule
        if name == STAIRCASE:
            working = desk.maths(f"{self.lengths[-1]} {'+' if size > 0 else '-'} {abs(size)} = {answer}")
        else:
            working = desk.say("pattern.repeats", answer=answer, block=", ".join(map(str, self.lengths[:size])))
        return Solution(f"{answer} ({desk.pen.rod_name(answer)})", working, self.key_picture(desk))


def _cell(desk: Desk, columns: float, rows: float) -> float:
    if desk.true_size and columns * TRUE_CELL <= desk.width:
        return TRUE_CELL
    return min(desk.cell, PLAINLY_SMALLER, desk.width / columns - 0.01, desk.height * _PICTURE_HEIGHT / rows)


TASK = Pattern
