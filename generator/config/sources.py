"""Values that name a shipped file or a teacher's own."""

from pathlib import Path

from generator.config.reader import Reader, Schema, scalar
from generator.config.tree import Node, keyword
from generator.errors import closest, problem
from generator.resources import templates


def shipped_or_own(node: Node, reader: Reader, folder: str, also: dict[str, str]) -> Path:
    """`also` maps other names to the shipped ones."""
    named, known = scalar(node), templates(folder)
    name = also.get(keyword(named.text), keyword(named.text))
    if name in known:
        return known[name]
    if "." not in named.text:
        raise problem("not-shipped", node.place, text=named.text, known=", ".join(known), guess=closest(name, known))
    return reader.path(named)


def shipped_or_own_schema(folder: str) -> Schema:
    return {"anyOf": [{"enum": list(templates(folder))}, {"type": "string", "pattern": "\\."}]}
