"""Find and mend the mistake in somebody's scoring. The mistakes are those that children make."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.config.reader import Schema
from generator.games.packing.packing import Packing
from generator.games.packing.scoring import ALL_IN_POINTS, LEFTOVER_PENALTY, Result
from generator.layout.blocks import boxed, stacked
from generator.tasks.desk import Desk
from generator.tasks.source import Leeway, Source
from generator.tasks.task import Question, Solution
from generator.tasks.types.games.score import CASES, Case, Scored, ScoreGiven, other_layers, packed
from generator.tasks.working import with_working
from generator.text.wording import MINUS, NO_BREAK, printed, signed

OTHER = "other"
"""A teacher's claim that none of our slips gives. It is printed with no working."""
SLIPS = (
    *("both-layers", "perimeter", "rods-for-area", "area-miscounted"),
    *("added", "lower-layer-only", "empty-doubled", "whites-as-empty", "from-area", "empty-miscounted"),
    *("rods-for-volume", "base-too", "empty-too", "left-miscounted", "left-forgotten", "left-doubled"),
    OTHER,
)
_MISCOUNTS = (-2, -1, 1, 2)
_LARGEST_CLAIM = 250


class Term(NamedTuple):
    number: int
    times: int = 1
    """What the number is multiplied by: −1 subtracts it."""


class Slip(NamedTuple):
    name: str
    terms: tuple[Term, ...]

    @property
    def claim(self) -> int:
        return sum(term.number * term.times for term in self.terms)

    def written(self, desk: Desk) -> str:
        if self.name == OTHER:
            return desk.say("points", n=self.claim)
        text = ""
        terms = self.terms
        if desk.young:  # they may not have met the times sign
            terms = tuple(Term(number, times // abs(times)) for number, times in terms for _ in range(abs(times)))
        for number, times in terms:
            size = str(number) if abs(times) == 1 else desk.product(abs(times), number)
            if text:
                text += f" {MINUS if times < 0 else '+'} {size}"
            else:
                text = MINUS + size if times < 0 else size
        return f"{text} ={NO_BREAK}{signed(self.claim)}"


def _slip(name: str, *terms: Term) -> Slip:
    return Slip(name, tuple(term for term in terms if term.number))


def _slips(packing: Packing, result: Result, miscount: int) -> Iterator[Slip]:
    """Some may give the right points after all."""
    base = Term(ALL_IN_POINTS)
    empty = Term(result.empty, -1)
    rods = [rod for layer in packing.layers for rod in layer]
    if result.outcome == "full":
        yield _slip("both-layers", base, Term(result.volume))
        yield _slip("perimeter", base, Term(packing.shape.perimeter))
        yield _slip("rods-for-area", base, Term(len(rods)))
        yield _slip("area-miscounted", base, Term(result.area + miscount))
    elif result.outcome == "empty":
        empty_below = result.area - sum(map(len, packing.layers[0]))
        yield _slip("added", base, Term(result.empty))
        yield _slip("lower-layer-only", base, Term(empty_below, -1))
        yield _slip("empty-doubled", base, Term(result.empty, -LEFTOVER_PENALTY))
        yield _slip("whites-as-empty", base, Term(result.empty + packing.roll.white, -1))
        yield _slip("from-area", Term(result.area), empty)
        yield _slip("empty-miscounted", base, Term(result.empty + miscount, -1))
    elif not result.scoring.empty_always_counts:
        left = Term(result.left, -LEFTOVER_PENALTY)
        yield _slip("rods-for-volume", left._replace(number=len(packing.left_over.lengths)))
        yield _slip("base-too", base, left)
        yield _slip("empty-too", left, empty)
        yield _slip("left-miscounted", left._replace(number=result.left + miscount))
    else:
        yield _slip("rods-for-volume", base, empty, Term(len(packing.left_over.lengths), -1))
        yield _slip("left-forgotten", base, empty)
        yield _slip("left-doubled", base, empty, Term(result.left, -LEFTOVER_PENALTY))
        yield _slip("left-miscounted", base, empty, Term(result.left + miscount, -1))


def _has_a_sum(slip: Slip) -> bool:
    """One that the pupil can look for the mistake in."""
    return [term.times for term in slip.terms] not in ([], [1]) and all(term.number > 0 for term in slip.terms)


def _believable(source: Source, slip: Slip) -> bool:
    if not _has_a_sum(slip):
        return False
    if slip.claim < 0 and not source.conditions.scoring.goes_below_zero:
        return False
    return source.allows(slip.claim) and all(source.allows(term.number) for term in slip.terms)


class _SlipField(Choice):
    """Each is known to the teacher by what the key says of it."""

    def describe(self, language: str) -> Schema:
        choices = [{"value": word, "label": printed(language)(f"task.mistake.why.{word}")} for word in self.words]
        return {"type": self.form, "choices": choices}


class MistakeGiven(ScoreGiven):
    claim: int | None = option(Integer(-_LARGEST_CLAIM, _LARGEST_CLAIM), None)
    mistake: str | None = option(_SlipField(SLIPS), None)

    def is_whole(self) -> bool:
        return bool(self.shape and self.roll) and self.claim is not None


def _given_slip(source: Source, given: MistakeGiven, packing: Packing, result: Result) -> Slip:
    """The slip that the teacher has named, or that gives their claim."""
    is_settled = bool(given.shape and given.roll)
    if given.claim == result.points and is_settled:
        raise given.cannot("claim-is-right", "claim", points=result.points)
    miscounts = _MISCOUNTS if given.claim is not None else source.chance.shuffled(_MISCOUNTS)
    slips = [slip for miscount in miscounts for slip in _slips(packing, result, miscount) if _has_a_sum(slip)]
    if given.mistake == OTHER or source.leeway == Leeway.ANY:
        claim = result.points + miscounts[0] if given.claim is None else given.claim
        slips.append(Slip(OTHER, (Term(claim),)))
    suited = [slip for slip in slips if given.mistake in (None, slip.name) and slip.claim != result.points]
    if not suited and is_settled and source.leeway == Leeway.ANY:
        raise given.cannot("no-such-mistake", "mistake")
    slip = source.found(next((slip for slip in suited if given.claim in (None, slip.claim)), None))
    source.prefer(_believable(source, slip))
    return slip


@dataclass(frozen=True)
class Mistake(Scored):
    slip: Slip

    given = MistakeGiven
    grades = (4, 5, 6)
    usual_grade = 4

    @classmethod
    def draw_case(cls, source: Source) -> tuple[Case, bool]:
        """A claim is as often too high as too low."""
        return source.in_turn(CASES), source.chance.fraction() < 0.5

    @classmethod
    def last_resort(cls, case: tuple[Case, bool]) -> tuple[Case, bool]:
        return other_layers(case[0]), case[1]

    @classmethod
    def deal(cls, source: Source, given: MistakeGiven) -> Self:
        packing_case, too_high = source.case
        packing, result = packed(source, given, packing_case)
        if given.claim is not None or given.mistake:
            return cls(packing, result, _given_slip(source, given, packing, result))
        slips = _slips(packing, result, source.chance.pick(_MISCOUNTS))
        wrong = [slip for slip in slips if slip.claim != result.points and _believable(source, slip)]
        either_way = given.values and not source.strict
        slip = source.pick([slip for slip in wrong if (slip.claim > result.points) == too_high or either_way])
        return cls(packing, result, slip)

    def facts(self) -> dict[str, object]:
        return {**super().facts(), "claim": self.slip.claim, "mistake": self.slip.name}

    def question(self, desk: Desk) -> Question:
        claim = boxed(desk.word(self.slip.written(desk), bold=True), desk.pen.panel, 0.9, 1.4)
        picture = stacked([self.picture(desk), claim], 1.2, 0.5)
        result = desk.answer_box(desk.say("mistake.caption"), answer=self.result.points)
        return with_working(desk, desk.say("mistake.prompt"), picture, self.result.explain(desk.pen.words), result)

    def solution(self, desk: Desk) -> Solution:
        right = super().solution(desk)
        working = f"{right.working}. {desk.say(f'mistake.why.{self.slip.name}')}"
        return right._replace(working=working)


TASK = Mistake
