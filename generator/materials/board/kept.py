"""A board's `kept`: picked boards that stay as they were dealt, although the class has changed since."""

from typing import NamedTuple

from generator import limits
from generator.config.fields import Integer, ListOf
from generator.config.reader import Field, Reader, scalar
from generator.config.shapes import parse_cells
from generator.config.yaml_text.tree import Node, Scalar
from generator.geometry.polyomino import Shape


class Hand(NamedTuple):
    """One board's figures."""

    picks: tuple[int, ...]
    """Places in the pile."""
    added: tuple[Shape, ...]


class KeptBoard(NamedTuple):
    mark: str
    """It follows the pupil and all that the deal depended on, so a board that no longer fits is nobody's."""
    hand: Hand

    def __str__(self) -> str:
        numbers = (str(place + 1) for place in self.hand.picks)
        return " ".join([self.mark, *numbers, *(shape.text for shape in self.hand.added)])


class _KeptField(Field[KeptBoard]):
    """A mark, the numbers of the pile's figures, and the drawings of any added ones: `K7M-2QX 3 1 8 XX/X.`"""

    kind = "boards"

    def read(self, node: Node, reader: Reader) -> KeptBoard:
        mark, *words = scalar(node).text.split() or [""]
        number = Integer.up_to(limits.PILE_FIGURES)
        picks = tuple(number.read(Scalar(word, node.place), reader) - 1 for word in words if word.isdigit())
        added = tuple(Shape(parse_cells(word, node.place)) for word in words if not word.isdigit())
        return KeptBoard(mark, Hand(picks, added))


class KeptList(ListOf[KeptBoard]):
    """The studio writes it, and no form shows it."""

    form = "hidden"

    def __init__(self) -> None:
        super().__init__(_KeptField(), limits.GENERATED_BOARDS, spaces=False)
