"""Reads a figure's details, such as `eye 4.5 1.5`."""

import re

from generator.config.fields import Choice, ListOf
from generator.config.reader import Field, Reader, Schema, scalar
from generator.config.yaml_text.tree import Items, Node, Scalar
from generator.geometry.details import MARKS, STAMPS, Detail
from generator.text.errors import problem
from generator.text.languages import value_name

_NUMBER = re.compile(r"[0-9]{0,3}[.,]?[0-9]{1,6}")  # 4, 4.5, 4,5 or .5
_DETAIL_ENDS = re.compile(r"[;\n]|,\s*(?=[^\W\d_])")  # in "eye 1 1, door 2 3"
_MARK = Choice(MARKS, "detail")


class _Detail(Field[Detail]):
    def read(self, node: Node, reader: Reader) -> Detail:
        typed = scalar(node)
        word, *numbers = typed.text.replace(", ", " ").split()
        name = _MARK.read(typed._replace(text=word), reader)
        mark = MARKS[name]
        if len(numbers) not in mark.counts or not all(map(_NUMBER.fullmatch, numbers)):
            raise problem("not-a-detail", node.place, text=typed.text, example=f"{name} {mark.example}")
        return Detail(name, tuple(float(number.replace(",", ".")) for number in numbers))


class DetailList(ListOf[Detail]):
    form = "details"

    def __init__(self) -> None:
        super().__init__(_Detail())
        self.kind = "list of details"

    def items(self, node: Node) -> list[Node]:
        if isinstance(node, Scalar):
            return [node._replace(text=part) for part in _DETAIL_ENDS.split(node.text) if part.strip()]
        return node.items if isinstance(node, Items) else [node]

    def read(self, node: Node, reader: Reader) -> tuple[Detail, ...]:
        """An empty list takes away the details that a shipped figure has."""
        return super().read(node, reader) if self.items(node) else ()

    def describe(self, language: str) -> Schema:
        stamps = [{"value": name, "label": value_name(language, _MARK.names, name)} for name in STAMPS]
        return {"type": self.form, "choices": stamps}
