"""The general types of value: numbers, lengths, words, text and lists."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from generator import limits
from generator.config.reader import Field, OptionsT, Reader, Schema, mapping, read_options, scalar
from generator.config.tree import Items, Keys, Node, Scalar, keyword
from generator.errors import Place, closest, problem
from generator.fonts import clean_text

T = TypeVar("T")

_MILLIMETRES = {
    "": 1.0,
    "mm": 1.0,
    "cm": 10.0,
    "in": 25.4,
    "inch": 25.4,
    "inches": 25.4,
    '"': 25.4,
    "”": 25.4,
    "tuumaa": 25.4,
}


class Integer(Field[int]):
    def __init__(self, low: int, high: int, limit: limits.Limit | None = None) -> None:
        self.low, self.high, self.limit = low, high, limit
        self.kind = f"{low}–{high}" if high < 10**6 else "whole number"

    @classmethod
    def up_to(cls, limit: limits.Limit) -> "Integer":
        return cls(1, limit.most, limit)

    def read(self, node: Node, reader: Reader) -> int:
        text = scalar(node).text.strip()
        match = re.fullmatch(r"([-+−–]?)([0-9]{1,30})(?:[.,]0)?", text)
        number = int(match[2]) * (1 if match[1] in ("", "+") else -1) if match else None
        if self.limit and number:
            self.limit.check(number, node.place)
        if number is None or not self.low <= number <= self.high:
            raise problem("not-a-whole-number", node.place, text=text, low=self.low, high=self.high)
        return number

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


def parse_length(text: str, place: Place | None = None) -> float:
    """Millimetres."""
    match = re.fullmatch(
        r"([0-9]{1,6}(?:[.,][0-9]{1,9})?|[.,][0-9]{1,9})(?:/([1-9][0-9]?))?\s*(\D{0,8}?)\.?", text.strip().casefold()
    )
    if not match or match[3] not in _MILLIMETRES:
        raise problem("not-a-length", place, text=text)
    return round(float(match[1].replace(",", ".")) / int(match[2] or 1) * _MILLIMETRES[match[3]], 6)


class Length(Field[float]):
    kind = "length"

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high

    def read(self, node: Node, reader: Reader) -> float:
        text = scalar(node).text
        length = parse_length(text, node.place)
        if not self.low <= length <= self.high:
            raise problem("length-out-of-range", node.place, text=text, low=f"{self.low:g}", high=f"{self.high:g}")
        return length

    def show(self, value: float) -> str:
        return f"{value:g}mm"


class Choice(Field[str]):
    def __init__(self, words: Iterable[str], also: Mapping[str, str] | None = None) -> None:
        """`also` maps other spellings to the words."""
        self.words, self.also = tuple(words), also or {}
        self.kind = " | ".join(self.words)

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node).text
        word = self.also.get(keyword(text), keyword(text))
        if word not in self.words:
            guess = closest(word, [*self.words, *self.also])
            raise problem(
                "not-a-choice", node.place, text=text, known=", ".join(self.words), guess=self.also.get(guess, guess)
            )
        return word

    def schema(self) -> Schema:
        return {"enum": [int(word) if word.isdigit() else word for word in self.words]}


class Flag(Field[bool]):
    kind = "true | false"
    _words = Choice(
        ("true", "false"),
        dict.fromkeys(("yes", "on", "kyllä", "joo", "tosi", "1"), "true")
        | dict.fromkeys(("no", "off", "ei", "epätosi", "0"), "false"),
    )

    def read(self, node: Node, reader: Reader) -> bool:
        return self._words.read(node, reader) == "true"

    def schema(self) -> Schema:
        return {"enum": [True, False, "yes", "no"]}

    def show(self, value: bool) -> str:
        return str(value).lower()


class Text(Field[str]):
    """Words that will be printed."""

    blank_is_unset = True

    def read(self, node: Node, reader: Reader) -> str:
        if not isinstance(node, Scalar):
            raise problem("needs-quotes", node.place, mark="[ { - :")
        text = node.text
        if re.match(r"\s*#\d", node.comment):
            text += re.split(r"\s#\s", node.comment)[0]
        elif re.match(r"\s*#(\S|\s*\d+\s*$)", node.comment):
            reader.warn("comment-dropped", node.place, comment=node.comment.strip())
        limits.TEXT_LENGTH.check(len(text := clean_text(text)), node.place)
        reader.texts.append((text, node.place))
        return text


def split(node: Node, spaces: bool) -> list[Node]:
    """A list's items, also when it has no brackets. With `spaces`, a space may do for a comma."""
    if isinstance(node, Keys):
        return [node]
    if isinstance(node, Items):
        only = node.items[0] if len(node.items) == 1 and spaces else None
        return split(only, spaces) if isinstance(only, Scalar) and not only.quoted and only.text else node.items
    text = scalar(node).text.strip()
    separator = next((mark for mark in ("\n", ";") if mark in text), r"[,\s]" if spaces and ", " not in text else ",")
    parts = [part.strip() for part in re.split(separator, text) if part.strip()]
    return [node._replace(text=part, comment=node.comment * (n == len(parts))) for n, part in enumerate(parts, 1)]


class ListOf(Field[tuple[T, ...]]):
    def __init__(self, item: Field[T], limit: limits.Limit = limits.VALUES, spaces: bool = True) -> None:
        self.item, self.limit, self.spaces = item, limit, spaces
        self.kind = f"list of {item.kind}"

    def items(self, node: Node) -> list[Node]:
        return split(node, self.spaces)

    def read(self, node: Node, reader: Reader) -> tuple[T, ...]:
        nodes = self.items(node)
        if not nodes:
            raise problem("no-value", node.place)
        self.limit.check(len(nodes), node.place)
        return reader.read_all(self.item, nodes)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "array", "items": self.item.schema()}, {"type": "string"}]}

    def show(self, value: tuple[T, ...]) -> str:
        return ", ".join(map(self.item.show, value))


class Nested(Field[OptionsT]):
    def __init__(self, options: type[OptionsT]) -> None:
        self.options = options
        self.kind = "{" + ", ".join(each.key for each in options.declared()) + "}"

    def read(self, node: Node, reader: Reader) -> OptionsT:
        return read_options(self.options, mapping(node, f"{self.options.declared()[0].key}: …"), reader)

    def schema(self) -> Schema:
        return self.options.schema()


class Range(Field[tuple[int, int]]):
    kind = "range, such as 12-24"

    def __init__(self, low: int, high: int) -> None:
        self.end = Integer(low, high)

    def read(self, node: Node, reader: Reader) -> tuple[int, int]:
        if isinstance(node, Scalar):
            node = node._replace(text=re.sub(r"(?<=\d) ?(?:[-–—…]|\.\.+|to) ?(?=\d)", " ", node.text))
        ends = reader.read_all(self.end, split(node, spaces=True))
        if len(ends) not in (1, 2) or ends[0] > ends[-1]:
            raise problem("not-a-range", node.place)
        return ends[0], ends[-1]

    def schema(self) -> Schema:
        return {"type": ["string", "integer", "array"]}


class Version(Field[int]):
    """The format of the file. A later format must go on reading this one."""

    kind = "1"

    def read(self, node: Node, reader: Reader) -> int:
        if (text := scalar(node).text.strip()) not in ("1", "1.0"):
            raise problem("unknown-version", node.place, text=text)
        return 1

    def schema(self) -> Schema:
        return {"enum": [1]}


LEVEL_WORDS = {
    "helppo": "easy",
    "keskitaso": "medium",
    "keski": "medium",
    "keskivaikea": "medium",
    "vaikea": "hard",
    "1": "easy",
    "2": "medium",
    "3": "hard",
}
LEVEL = Choice(("easy", "medium", "hard"), LEVEL_WORDS)
