"""What the types of this strand share: denominators to deal from, bars of equal parts, and room for a fraction."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, gcd
from typing import ClassVar, NamedTuple, Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside
from generator.layout.figures import TRUE_CELL
from generator.layout.maths import fraction
from generator.layout.number_pictures import fraction_wall
from generator.tasks.answer_spaces import filled_box
from generator.tasks.bars import Bars
from generator.tasks.desk import Desk
from generator.tasks.fields import Several, WrittenFraction
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.text.errors import problem
from generator.text.wording import NO_BREAK

MOST_PARTS = 100
MOST_WHOLES = 4
USUAL_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12)
_FIRST_TO_SIMPLIFY = 4
_SIMPLEST_ONE_IN = 4
_MOST_LISTED = 20
_USUAL_WHOLE = 12
_THINNEST_PART = 1.1
_BETWEEN_WHOLES = 0.8  # of a unit
_TALL_BOX = (16, 1.6)  # its width, and its height in boxes


class PartsGiven(Given):
    steering: ClassVar[tuple[str, ...]] = ("denominators",)

    denominators: tuple[int, ...] | None = option(Several(Integer(1, MOST_PARTS), 1, _MOST_LISTED), None)

    def check_size(self, key: str, written: WrittenFraction) -> None:
        if written.bottom > MOST_PARTS or abs(written.value) > MOST_WHOLES:
            raise problem("fraction-too-large", self.at(key), text=str(written), parts=MOST_PARTS, wholes=MOST_WHOLES)


def in_lowest_terms(source: Source, bottom: int) -> WrittenFraction:
    """A fraction under 1."""
    return WrittenFraction(source.pick(_coprimes(bottom)), bottom)


@lru_cache(maxsize=MOST_PARTS)
def _coprimes(bottom: int) -> list[int]:
    return [top for top in range(1, bottom) if gcd(top, bottom) == 1]


def is_to_simplify(source: Source, asked: bool | None) -> bool:
    """Whether the answer is wanted in lowest terms. `asked` is what the teacher has said of that."""
    usually = source.level != "easy" and source.grade >= _FIRST_TO_SIMPLIFY
    return usually if asked is None else asked


def may_be_simplest(source: Source, asked: bool | None) -> bool:
    """Now and then there is nothing to simplify, unless simplifying is what the lesson is about."""
    return not asked and not source.chance.below(_SIMPLEST_ONE_IN)


def simplifying_note(desk: Desk, simplify: bool) -> str:
    return desk.say("fraction.simplify") if simplify else ""


def lowest(value: Fraction) -> WrittenFraction:
    return WrittenFraction(value.numerator, value.denominator)


def mixed(value: Fraction) -> str:
    """`1 1/4` for 5/4."""
    wholes, rest = divmod(value, 1)
    return f"{wholes}{NO_BREAK}{rest}" if wholes and rest else str(value)


def equal_forms(*forms: object) -> str:
    """All the ways in which a pupil may rightly write an answer."""
    return f"{NO_BREAK}={NO_BREAK}".join(dict.fromkeys(map(str, forms)))


def fraction_box(desk: Desk, answer: WrittenFraction, simplify: bool) -> Block:
    """Two boxes and a bar. An answer in lowest terms may be a whole number, so it gets one tall box."""
    if not simplify and not desk.small:
        return fraction(desk.pen, desk.number_box(answer.top), desk.number_box(answer.bottom), desk.size)
    width = _TALL_BOX[0] * desk.zoom
    height = _TALL_BOX[1] * desk.pen.scale.box
    if not desk.solved and not desk.small:
        return desk.pen.blank(width, height)
    shown = answer.value if simplify else answer
    return filled_box(desk.pen, str(shown) if desk.solved else "", width, desk.small, height)


def wall_length(parts: int) -> int:
    """A whole that rods can make in so many parts."""
    return parts * max(1, _USUAL_WHOLE // parts)


class Wall(NamedTuple):
    """Draws wholes of one length, each cut into equal parts."""

    desk: Desk
    whole: float
    height: float
    gap: float = 0
    """Between two wholes of a row."""

    @classmethod
    def fitting(cls, desk: Desk, parts: int, wholes: int = 1) -> Self:
        """For rows of so many wholes. It is true size if rods of one unit or more make these parts, and it fits."""
        length = wall_length(parts)
        if wholes == 1 and Bars.fitting(desk, length).cell == TRUE_CELL:
            return cls(desk, length * TRUE_CELL, TRUE_CELL)
        small = desk._replace(true_size=False)
        unit = Bars.fitting(small, (_USUAL_WHOLE + 1) * wholes - 1).cell
        return cls(desk, unit * _USUAL_WHOLE, Bars.fitting(small, 1).height, unit * _BETWEEN_WHOLES)

    def row(self, parts: int, shaded: int, wholes: int = 1) -> Block:
        """At least so many wholes, and more if the shaded parts need them."""
        count = max(wholes, ceil(shaded / parts))
        return beside([self._one(parts, max(0, min(parts, shaded - n * parts))) for n in range(count)], self.gap)

    def _one(self, parts: int, shaded: int) -> Block:
        if self.whole / parts >= _THINNEST_PART:
            return self.bar(self.whole, parts, shaded)
        # Their lines would run together, so only the shading is drawn.
        runs = [(shaded, 1), (parts - shaded, 0)]
        return beside([self.bar(self.whole * count / parts, 1, is_shaded) for count, is_shaded in runs if count], 0)

    def bar(self, width: float, parts: int, shaded: int) -> Block:
        return fraction_wall(self.desk.pen, 1, [parts], width, height=self.height, shaded=[shaded], labelled=False)
