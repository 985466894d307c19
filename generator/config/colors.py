"""Colours by value, or by name in any of our languages."""

import re
from functools import cache

from generator.config.reader import Field, Reader, Schema, scalar
from generator.config.yaml_text.tree import Node
from generator.text.errors import closest, problem
from generator.text.languages import keyword, value_name, value_spellings
from generator.text.wording import Values
from generator.theme import named_colors

_HEX = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")  # ff8800, #ff8800 or #f80


def _squeezed(name: str) -> str:
    return keyword(name).replace("-", "")


@cache
def _spellings() -> dict[str, str]:
    spellings = value_spellings("color") | {name: name for name in named_colors()}
    return {_squeezed(spelling): name for spelling, name in spellings.items()}


def color_named(text: str) -> str | None:
    """The English name for any spelling."""
    return text if text in named_colors() else _spellings().get(_squeezed(text))


class ColorField(Field[str]):
    kind = "colour"
    form = "color"
    metavar = "COLOUR"

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node).text.strip()
        if not text.startswith("#") and (name := color_named(text)):
            return named_colors()[name]
        if match := _HEX.fullmatch(text.lower()):
            return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
        guess = closest(_squeezed(text), _spellings())
        raise problem("not-a-color", node.place, text=text, guess=guess, known=Values("color", list(named_colors())))

    def describe(self, language: str) -> Schema:
        choices = [
            {"value": name, "label": value_name(language, "color", name), "color": color}
            for name, color in named_colors().items()
        ]
        return {"type": self.form, "choices": choices}

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(named_colors())}, {"type": "string"}]}
