"""The value of `pupils`: a count, a class list, or names that are typed in the config or after the flag."""

import re

from generator import limits
from generator.config.fields import Integer
from generator.config.pupils import Pupil
from generator.config.reader import Field, Reader, Schema, scalar
from generator.config.yaml_text.tree import Node, Scalar

_COUNT = re.compile(r"[-+]?\d(?!.*\n)(?!.*\.[A-Za-z]+$)")  # and not 3B.csv, or a numbered list


class PupilsField(Field[tuple[Pupil, ...]]):
    kind = "count, names or file"
    form = "pupils"
    metavar = "N|NAMES|FILE"

    def read(self, node: Node, reader: Reader) -> tuple[Pupil, ...]:
        if isinstance(node, Scalar) and _COUNT.match(scalar(node).text.strip()):
            return (Pupil(),) * Integer.up_to(limits.PUPILS).read(node, reader)
        from generator.config.class_list.ways_in import named_pupils  # a lesson with no names starts without it

        return named_pupils(node, reader)

    def schema(self) -> Schema:
        return {"type": ["integer", "string", "array", "object"]}
