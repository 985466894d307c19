"""Who the sheets are for."""

import re
from typing import NamedTuple

from generator import limits
from generator.config.fields import LEVEL, Integer, Text, split
from generator.config.reader import Field, Reader, Schema, scalar
from generator.config.tree import Keys, Node, Scalar
from generator.errors import problem
from generator.languages import keyword


class Pupil(NamedTuple):
    name: str = ""
    """Empty when the pupils are only counted."""
    level: str | None = None
    table: str | None = None
    language: str | None = None
    support: tuple[str, ...] = ()


class _PupilField(Field[Pupil]):
    def read(self, node: Node, reader: Reader) -> Pupil:
        name, level = node, None
        if isinstance(node, Keys):
            if (named := node.get("name")) and {keyword(key.text) for key, _ in node.pairs} <= {"name", "level"}:
                name, level = named, node.get("level")
            elif len(node.pairs) == 1:
                name, level = node.pairs[0]
            else:
                raise problem("not-a-pupil", node.place)
        if not (text := Text().read(scalar(name), reader)):
            raise problem("no-value", node.place)
        return Pupil(text, level and LEVEL.read(level, reader))


class PupilsField(Field[tuple[Pupil, ...]]):
    kind = "count, names or file"
    form = "pupils"
    metavar = "N|NAMES|FILE"

    def read(self, node: Node, reader: Reader) -> tuple[Pupil, ...]:
        if isinstance(node, Scalar):
            text = scalar(node).text.strip()
            if re.match(r"[-+]?\d", text) and not re.search(r"\.[A-Za-z]+$", text):
                return (Pupil(),) * Integer.up_to(limits.PUPILS).read(node, reader)
            if re.search(r"\.[A-Za-z]{3,7}$|[/\\]", text):
                from generator.config.class_list import read_class_list

                return read_class_list(node, reader)
        nodes = (
            [Keys([pair], pair[0].place) for pair in node.pairs]
            if isinstance(node, Keys)
            else split(node, spaces=False)
        )
        if not nodes:
            raise problem("no-value", node.place)
        limits.PUPILS.check(len(nodes), node.place)
        return reader.read_all(_PupilField(), nodes)

    def schema(self) -> Schema:
        return {"type": ["integer", "string", "array", "object"]}
