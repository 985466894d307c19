"""The keys of a page of dice."""

from generator.config.dice import DiceList, Die, is_numbered_die
from generator.config.fields import Choice, Flag, Length
from generator.config.options import option
from generator.config.reader import Field, Reader, Schema
from generator.config.settings import MaterialOptions
from generator.config.yaml_text.tree import Node, Scalar

SMALLEST = 8


class _Which(Field[str | tuple[Die, ...]]):
    _sets = Choice(("packing", "ordinary", "capture", "special"), "dice")
    form = "dice"
    repeats = True
    metavar = "packing|ordinary|capture|special|FACES"
    kind = f"{_sets.kind} | list of dice"

    def read(self, node: Node, reader: Reader) -> str | tuple[Die, ...]:
        if isinstance(node, Scalar) and not is_numbered_die(node):
            one_word = len(node.text.replace(",", " ").replace(";", " ").split()) <= 1
            if one_word or self._sets.word_for(node.text):
                return self._sets.read(node, reader)
        return DiceList().read(node, reader)

    def describe(self, language: str) -> Schema:
        return DiceList().describe(language) | self._sets.describe(language) | super().describe(language)

    def schema(self) -> Schema:
        return {"anyOf": [self._sets.schema(), DiceList().schema()]}


class DiceOptions(MaterialOptions):
    dice: str | tuple[Die, ...] = option(_Which(), "packing", everyday=True)
    style: str = option(Choice(("net", "stickers", "spinner"), "dice-style"), "net", everyday=True)
    size: float = option(Length(SMALLEST, 300), 25.0, everyday=True)
    split: bool = option(Flag(), False)
    marks: str | None = option(Choice(("pips", "numerals"), "marks"), None)
