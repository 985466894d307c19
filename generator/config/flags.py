"""Values from the command line, read by the same types as a config's."""

from typing import TypeVar

from generator.config.figures import Figure, FigureField
from generator.config.reader import Field, Reader
from generator.config.yaml_text.tree import Node, Scalar, parse
from generator.text.errors import Place

T = TypeVar("T")


def flag_node(flag: str, text: str) -> Node:
    """A value in brackets is YAML; anything else is text as it stands."""
    return (
        parse(text, flag) if text.lstrip().startswith(("[", "{")) and flag != "--title" else Scalar(text, Place(flag))
    )


def read_flag(field: Field[T], flag: str, text: str) -> T:
    reader = Reader()
    return reader.whole(lambda: field.read(flag_node(flag, text), reader))


def read_figure(text: str) -> Figure:
    return read_flag(FigureField(), "--figure", text)
