"""What the types of arithmetic share: the range of their numbers, and how a sum stands beside its picture."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from generator.config.fields import Integer
from generator.config.options import option
from generator.layout.blocks import Block, beside, stacked
from generator.tasks.desk import Desk
from generator.tasks.given import Given
from generator.tasks.grades import Band
from generator.tasks.source import Source
from generator.text.errors import problem
from generator.text.wording import NO_BREAK

T = TypeVar("T")
BOX = "□"
"""Stands in a phrase where a box to write in will be."""
_USUAL_RANGES = (10, 20, 100, 1000)
LARGEST = _USUAL_RANGES[-1]
_LOWER_PART = 0.3  # of a range, which is used only when the rest has run out
_MOST_UNBROKEN_SIGNS = 3
_LONGEST_UNBROKEN_SUM = 20  # characters, which fit one line of a key
_WIDEST_HALF = 100
_BESIDE_PICTURE = 3
_UNDER_PICTURE = 1.5
_UNDER_ITEM = 1.5  # so that a sentence is nearer to its own picture than to the next


class RangedGiven(Given):
    """Of a type whose numbers can be held to the range that the class has met."""

    steering: ClassVar[tuple[str, ...]] = ("up-to",)

    up_to: int | None = option(Integer(5, LARGEST), None)

    def check_range(self, largest: int) -> None:
        """`largest` is the least that the task's largest number can be, by what is given."""
        if self.up_to and largest > self.up_to:
            raise problem("past-range", self.at("up-to"), number=largest, most=self.up_to)

    def band(self, source: Source, usual: Band, least: int, most: int) -> Band:
        """For the task's largest number. `usual` is the level's, and the type can have from `least` to `most`."""
        if self.up_to:
            high = min(self.up_to, most)
            return max(least, round(high * _LOWER_PART)) if source.strict else least, high
        return usual if source.strict else (least, usual[1])

    def range_of(self, source: Source, largest: int) -> int:
        """The `up-to` of a task with this largest number. The try is missed if that is past the range."""
        source.require(largest <= self.up_to if self.up_to else source.allows(largest))
        return self.up_to or next(each for each in _USUAL_RANGES if largest <= each)


def with_boxes(desk: Desk, text: str, *answers: object) -> Block:
    """A sentence with a box for each `BOX`, in which these are the answers."""
    first, *others = (part.strip() for part in text.split(BOX))
    parts: list[str | Block] = [first]
    for answer, words in zip(answers, others, strict=False):
        parts += [desk.number_box(answer), words]
    return desk.sentence(*filter(None, parts))


def fits_beside(desk: Desk, picture: Block, sentence: Block) -> bool:
    return picture.width + _BESIDE_PICTURE + sentence.width <= desk.width


def with_picture(desk: Desk, picture: Block, sentence: Block, close: bool = False) -> Block:
    """An item. Where two share a line, both have their sentences underneath, unless these are to be `close`."""
    may_be_beside = close or desk.small or desk.true_size or desk.width > _WIDEST_HALF
    if may_be_beside and fits_beside(desk, picture, sentence):
        item = beside([picture, sentence], _BESIDE_PICTURE)
    else:
        item = stacked([picture, sentence], _UNDER_PICTURE)
    return item if desk.small else item.padded(height=item.height + _UNDER_ITEM, down=0)


def summed(terms: Sequence[object], sign: str = "+") -> str:
    return f" {sign} ".join(map(str, terms))


def added(terms: Sequence[object], total: int) -> str:
    """`2 + 3 = 5`, or the one number if there is nothing to add."""
    if list(terms) == [total]:
        return str(total)
    text = f"{summed(terms)} ={NO_BREAK}{total}"
    return text.replace(" ", NO_BREAK) if len(text) <= _LONGEST_UNBROKEN_SUM else text


def factors_in_order(desk: Desk, count: T, length: T) -> tuple[T, T]:
    """The factors of so many rods of a length, as the language's schools write them."""
    order = desk.say("times.factors", count="A", length="B")
    return (count, length) if order.find("A") < order.find("B") else (length, count)


def repeated(desk: Desk, count: object, length: object) -> str:
    """So many times a length, as a product."""
    return "{} × {}".format(*factors_in_order(desk, count, length))


def worked(desk: Desk, *steps: object) -> str:
    """Equal things, for a key. A step that repeats another is left out."""
    return f" ={NO_BREAK}".join(unbroken(desk, text) for text in dict.fromkeys(map(str, steps)))


def unbroken(desk: Desk, maths: str) -> str:
    """In the language's notation, and on one line of a key if it is short enough for that."""
    written = desk.maths(maths)
    return written.replace(" ", NO_BREAK) if written.count("+") <= _MOST_UNBROKEN_SIGNS else written


def for_key(desk: Desk, draw: Callable[[Desk], Block]) -> Block | None:
    """The small solved picture of a key, if that has room for one."""
    return None if desk.words_only else draw(desk._replace(cell=desk.cell * 0.8, solved=True, true_size=False))
