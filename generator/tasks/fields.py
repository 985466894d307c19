"""The types of value that a task can be given."""

import re
from fractions import Fraction
from typing import NamedTuple, TypeVar

from generator import limits
from generator.config.fields import Integer, ListOf
from generator.config.figures import FigureField, FigureList
from generator.config.reader import Field, Reader, Schema, scalar
from generator.config.yaml_text.tree import Items, Keys, Node
from generator.games.packing.rods import LENGTHS, Roll
from generator.geometry.polyomino import Shape
from generator.text.errors import problem
from generator.theme import LONGEST_ROD

T = TypeVar("T")

_FRACTION = re.compile(r"([-−–+]?)\s*([0-9]{1,3})(?:\s*[/⁄]\s*([0-9]{1,3}))?")  # 2/3, -1/4 or 2
_MOST_RODS_OF_A_COLOR = 12

ROD = Integer(1, LONGEST_ROD)


class Several(ListOf[T]):
    """A list of so many values. With `fewest` at 0, it may be `[]`."""

    def __init__(self, item: Field[T], fewest: int, most: int) -> None:
        super().__init__(item)
        self.fewest = fewest
        self.most = most

    def items(self, node: Node) -> list[Node]:
        # In a list of lists, `[[1, 2]]` is one item.
        return node.items if isinstance(node, Items) and isinstance(self.item, ListOf) else super().items(node)

    def read(self, node: Node, reader: Reader) -> tuple[T, ...]:
        nodes = self.items(node)
        _check_count(len(nodes), self.fewest, self.most, node)
        return reader.read_all(self.item, nodes)

    def describe(self, language: str) -> Schema:
        return super().describe(language) | {"fewest": self.fewest, "most": self.most}


def _check_count(count: int, fewest: int, most: int, node: Node) -> None:
    if not fewest <= count <= most:
        wanted = str(most) if fewest == most else f"{fewest}–{most}"
        raise problem("wrong-number-of-values", node.place, count=count, wanted=wanted)


class RollField(Field[Roll]):
    """How many rods there are of each colour, white first."""

    kind = form = "roll"
    _counts = Several(Integer(0, _MOST_RODS_OF_A_COLOR), len(LENGTHS), len(LENGTHS))

    def read(self, node: Node, reader: Reader) -> Roll:
        roll = Roll(*self._counts.read(node, reader))
        if not roll.volume:
            raise problem("roll-without-rods", node.place)
        return roll

    def describe(self, language: str) -> Schema:
        return self._counts.describe(language) | {"type": self.form}

    def schema(self) -> Schema:
        return self._counts.schema()


class ShapeField(Field[Shape]):
    """A drawing, or the name of a figure."""

    kind = form = "shape"

    def read(self, node: Node, reader: Reader) -> Shape:
        return FigureField().read(node, reader).shape

    def schema(self) -> Schema:
        return FigureField().schema()


class ShapesField(Field[tuple[Shape, ...]]):
    kind = form = "shapes"

    def __init__(self, fewest: int, most: int) -> None:
        self.fewest = fewest
        self.most = most

    def read(self, node: Node, reader: Reader) -> tuple[Shape, ...]:
        figures = FigureList(limits.VALUES).read(node, reader)
        _check_count(len(figures), self.fewest, self.most, node)
        return tuple(figure.shape for figure in figures)

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "fewest": self.fewest, "most": self.most}

    def schema(self) -> Schema:
        return FigureList().schema()


class WrittenFraction(NamedTuple):
    """As it is written, so 2/4 is not 1/2."""

    top: int
    bottom: int = 1

    @property
    def value(self) -> Fraction:
        return Fraction(self.top, self.bottom)

    def __str__(self) -> str:
        return f"{self.top}/{self.bottom}" if self.bottom > 1 else str(self.top)


class FractionField(Field[WrittenFraction]):
    kind = "fraction, such as 2/3"

    def __init__(self, signed: bool = False) -> None:
        self.signed = signed

    def read(self, node: Node, reader: Reader) -> WrittenFraction:
        text = scalar(node).text.strip()
        match = _FRACTION.fullmatch(text)
        sign, top, bottom = match.groups("1") if match else ("", "0", "0")
        negative = sign not in ("", "+")
        if not int(top) or not int(bottom) or (negative and not self.signed):
            raise problem("not-a-fraction", node.place, text=text)
        return WrittenFraction(-int(top) if negative else int(top), int(bottom))


class AnyValue(Field[str]):
    """Whatever a task's JSON has, so that the whole of it can be typed back. Only a single value's text is kept."""

    form = "hidden"

    def read(self, node: Node, reader: Reader) -> str:
        return "" if isinstance(node, Items | Keys) else node.text.strip()

    def schema(self) -> Schema:
        return {}


def as_json(value: object) -> object:
    """A value of one of these fields, as a task's JSON has it."""
    if isinstance(value, Shape):
        return value.text
    if isinstance(value, WrittenFraction):
        return str(value)
    return [as_json(each) for each in value] if isinstance(value, tuple | list) else value
