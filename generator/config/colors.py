"""Colours by value, or by name in any of our languages."""

import re
from functools import cache

from generator.config.reader import Field, Reader, Schema, scalar
from generator.config.tree import Node, keyword
from generator.errors import closest, problem
from generator.resources import shipped
from generator.theme import named_colors


def _squeezed(name: str) -> str:
    return keyword(name).replace("-", "")


@cache
def _spellings() -> dict[str, str]:
    colors = shipped("colors.yaml")["colors"]
    return {_squeezed(each): name for name, entry in colors.items() for each in (name, *entry["also"])}


def color_named(text: str) -> str | None:
    """The English name for any spelling."""
    return _spellings().get(_squeezed(text))


class ColorField(Field[str]):
    kind = "colour"

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node).text.strip()
        if name := color_named(text):
            return named_colors()[name]
        if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text.lower()):
            return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
        guess = closest(_squeezed(text), _spellings())
        raise problem("not-a-color", node.place, text=text, guess=guess, known=", ".join(named_colors()))

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(named_colors())}, {"type": "string"}]}
