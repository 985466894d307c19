"""Add and subtract fractions on a fraction wall."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import ceil, lcm
from typing import Self

from generator.config.fields import Choice, Flag
from generator.config.options import option
from generator.layout.blocks import Block, beside, stacked
from generator.tasks.desk import Desk
from generator.tasks.fields import FractionField, Several, WrittenFraction
from generator.tasks.grades import nearest
from generator.tasks.pictured import PicturedTask
from generator.tasks.source import Source
from generator.tasks.sums import worked
from generator.tasks.task import Question, Solution
from generator.tasks.types.fractions.parts import (
    MOST_WHOLES,
    USUAL_DENOMINATORS,
    PartsGiven,
    Wall,
    equal_forms,
    fraction_box,
    in_lowest_terms,
    is_to_simplify,
    may_be_simplest,
    mixed,
    simplifying_note,
    wall_length,
)

OPERATIONS = ADD, SUBTRACT, BOTH = ("add", "subtract", "both")
RELATIONS = SAME, MULTIPLE, UNLIKE = ("same", "multiple", "unlike")
USUAL_RELATIONS = {
    1: {"easy": SAME, "medium": SAME, "hard": SAME},
    4: {"easy": SAME, "medium": SAME, "hard": MULTIPLE},
    5: {"easy": SAME, "medium": MULTIPLE, "hard": UNLIKE},
}
_MOST_TERMS = 4
_FINEST = 200
_FINEST_DEALT = 30
_SIGN_ROOM = 1.5  # ems

Terms = Sequence[WrittenFraction]


def common_denominator(terms: Terms) -> int:
    return lcm(*(each.bottom for each in terms))


def operation_of(terms: Terms) -> str:
    adding = {each.top > 0 for each in terms[1:]}
    if len(adding) > 1:
        return BOTH
    return ADD if all(adding) else SUBTRACT


def relation_of(terms: Terms) -> str:
    bottoms = {each.bottom for each in terms}
    if len(bottoms) == 1:
        return SAME
    return MULTIPLE if common_denominator(terms) in bottoms else UNLIKE


def totals(terms: Terms) -> list[Fraction]:
    """After each step."""
    common = common_denominator(terms)
    return [Fraction(parts, common) for parts in accumulate(each.top * common // each.bottom for each in terms)]


def _sign(term: WrittenFraction) -> str:
    return "+" if term.top > 0 else "-"


def _written(terms: Terms) -> str:
    return " ".join([str(terms[0]), *(f"{_sign(each)} {each._replace(top=abs(each.top))}" for each in terms[1:])])


class FractionSumGiven(PartsGiven):
    steering = ("denominators", "operation", "relation", "over-one", "simplify")

    fractions: tuple[WrittenFraction, ...] | None = option(Several(FractionField(signed=True), 2, _MOST_TERMS), None)
    operation: str | None = option(Choice(OPERATIONS, "fraction-operation"), None)
    relation: str | None = option(Choice(RELATIONS, "fraction-relation"), None)
    over_one: bool | None = option(Flag(), None)
    simplify: bool | None = option(Flag(), None)

    def check(self) -> None:
        terms = self.fractions
        if not terms:
            return
        for each in terms:
            self.check_size("fractions", each)
        steps = totals(terms)
        if min(steps) < 0:
            raise self.cannot("below-zero", "fractions")
        if steps[-1] > MOST_WHOLES:
            raise self.cannot("too-large", "fractions", sum=str(steps[-1]), most=MOST_WHOLES)
        if common_denominator(terms) > _FINEST:
            raise self.cannot("too-fine", "fractions", common=common_denominator(terms), most=_FINEST)
        self.check_choice("operation", operation_of(terms))
        self.check_choice("relation", relation_of(terms))
        self.check_choice("over-one", steps[-1] > 1)


@dataclass(frozen=True)
class FractionSum(PicturedTask):
    terms: tuple[WrittenFraction, ...]
    denominators: tuple[int, ...]
    simplify: bool
    parted: bool
    """Whether the bar for the answer has its parts. If not, the pupil finds the common denominator."""

    given = FractionSumGiven
    grades = (4, 5, 6)
    usual_grade = 5
    first_grade = 3
    example_shares = ("operation", "relation", "simplify")

    @classmethod
    def draw_case(cls, source: Source) -> str:
        return source.in_turn((ADD, SUBTRACT))

    @classmethod
    def deal(cls, source: Source, given: FractionSumGiven) -> Self:
        simplify = is_to_simplify(source, given.simplify)
        terms = given.fractions or cls._dealt_terms(source, given)
        task = cls(terms, given.denominators or (), simplify, parted=source.level != "hard")
        if given.fractions:
            return task
        source.require(min(totals(terms)) > 0 and source.allows(task.common))
        source.require(task.common <= (_FINEST if given.denominators else _FINEST_DEALT))
        source.prefer(task.answer <= 1 or given.over_one or source.level == "hard")
        reduces = task.answer.denominator < task.common
        if simplify:
            source.prefer(reduces or relation_of(terms) == UNLIKE or may_be_simplest(source, given.simplify))
        else:
            source.prefer(not reduces)
        # Working out the numerators and the denominators apart must not come right. With 3/5 + 1/5 - 2/5 it has to.
        bottom = sum(each.bottom if each.top > 0 else -each.bottom for each in terms)
        source.prefer(sum(each.top for each in terms) != task.answer * bottom or operation_of(terms) == BOTH)
        return task

    @staticmethod
    def _dealt_terms(source: Source, given: FractionSumGiven) -> tuple[WrittenFraction, ...]:
        chance = source.chance
        operation = given.operation or (source.case if source.strict else chance.pick((ADD, SUBTRACT)))
        if given.over_one and not given.operation:
            operation = ADD
        relation = given.relation or nearest(USUAL_RELATIONS, source.grade)[source.level]
        if not (given.relation or source.strict):
            relation = chance.pick((relation, SAME))
        signs = {ADD: [1, 1], SUBTRACT: [1, -1], BOTH: [1, *chance.shuffled([1, -1])]}[operation]
        if relation == SAME:
            bottom = source.pick(given.denominators or range(3, USUAL_DENOMINATORS[-1] + 1))
            terms = [WrittenFraction(source.pick(range(1, bottom)), bottom) for _ in signs]
        else:
            terms = [in_lowest_terms(source, source.pick(given.denominators or USUAL_DENOMINATORS)) for _ in signs]
        source.require(relation_of(terms) == relation)
        if operation == SUBTRACT:
            terms.sort(key=lambda each: -each.top / each.bottom)
            if given.over_one:
                terms[0] = terms[0]._replace(top=terms[0].top + terms[0].bottom)
        return tuple(WrittenFraction(sign * each.top, each.bottom) for sign, each in zip(signs, terms, strict=True))

    @cached_property
    def answer(self) -> Fraction:
        return totals(self.terms)[-1]

    @cached_property
    def common(self) -> int:
        return common_denominator(self.terms)

    def _in_common_parts(self, value: Fraction) -> WrittenFraction:
        return WrittenFraction(int(value * self.common), self.common)

    def facts(self) -> dict[str, object]:
        return {
            "fractions": [str(each) for each in self.terms],
            "denominators": list(self.denominators) or sorted({each.bottom for each in self.terms}),
            "operation": operation_of(self.terms),
            "relation": relation_of(self.terms),
            "over-one": self.answer > 1,
            "simplify": self.simplify,
            "answer": str(self.answer),
        }

    def gist(self) -> Hashable:
        return tuple(sorted(self.terms))

    @property
    def _wholes(self) -> int:
        return ceil(max(self.answer, *(abs(each.value) for each in self.terms)))

    def span(self) -> int:
        return wall_length(self.common) * self._wholes

    def size(self) -> int:
        return self.common * self._wholes

    def picture(self, desk: Desk) -> Block:
        """A row for each fraction, and one to colour for the answer."""
        indent = desk.size * _SIGN_ROOM
        wall = Wall.fitting(desk._replace(width=desk.width - indent), self.common, self._wholes)
        shaded = self._in_common_parts(self.answer).top if desk.solved else 0
        bars = [wall.row(each.bottom, abs(each.top)) for each in self.terms]
        bars.append(wall.row(self.common if self.parted or desk.solved else 1, shaded, max(1, ceil(self.answer))))
        signs = ["", *map(_sign, self.terms[1:]), "="]
        rows = [
            beside([desk.word(desk.maths(sign), bold=True).padded(indent, across=0), bar], 0)
            for sign, bar in zip(signs, bars, strict=True)
        ]
        return stacked(rows, wall.height / 6)

    def sentence(self, desk: Desk) -> Block:
        box = fraction_box(desk, self._in_common_parts(self.answer), self.simplify)
        return desk.sentence(f"{_written(self.terms)} =", box)

    def question(self, desk: Desk) -> Question:
        return self.asked(desk, desk.say("fraction-sum.prompt"), simplifying_note(desk, self.simplify))

    def drill_prompt(self, desk: Desk) -> str:
        return f"{super().drill_prompt(desk)} {simplifying_note(desk, self.simplify)}".strip()

    def short_answer(self, desk: Desk) -> str:
        return str(self.answer) if self.simplify else equal_forms(self._in_common_parts(self.answer), self.answer)

    def solution(self, desk: Desk) -> Solution:
        alike = [self._in_common_parts(each.value) for each in self.terms]
        steps = _written(self.terms), _written(alike), self._in_common_parts(self.answer), self.answer
        return Solution(str(self.answer), worked(desk, *steps, mixed(self.answer)), self.key_picture(desk))


TASK = FractionSum
