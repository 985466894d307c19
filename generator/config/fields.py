"""The general types of value: numbers, lengths, words, text and lists."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from generator import limits
from generator.config.options import OptionsT, read_options
from generator.config.reader import Field, Reader, Schema, mapping, scalar
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.text.errors import Place, closest, problem
from generator.text.fonts import clean_text
from generator.text.languages import keyword, value_name, value_spellings
from generator.text.wording import Values

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"([-+−–]?)([0-9]{1,30})(?:[.,]0)?")  # 12, −3, or a spreadsheet's 24,0
_LENGTH = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{1,9})?|[.,][0-9]{1,9})(?:/([1-9][0-9]?))?\s*(\D{0,8}?)\.?")  # 1/2 in
_RANGE_DASH = re.compile(r"(?<=\d) ?(?:[-–—…]|\.\.+|to) ?(?=[-−–]?\d)")  # in 12-24 or -9 to -1
_TWO_NEGATIVES = re.compile(r"[-−–]\d+ [-−–]\d+")  # -9 -1, whose second dash is a sign too
NUMBER_SIGN = re.compile(r"\s*#\d.*?(?=\s#\s|$)")  # the "#1" of "Task #1 # for Monday"
_DOUBTFUL_COMMENT = re.compile(r"\s*#(\S|\s*\d+\s*$)")  # in "Team #blue" or "Task # 1"

_MILLIMETRES = {
    "": 1.0,
    "mm": 1.0,
    "cm": 10.0,
    "in": 25.4,
    "inch": 25.4,
    "inches": 25.4,
    '"': 25.4,
    "”": 25.4,
    "pt": 25.4 / 72,
}


class Integer(Field[int]):
    form = "integer"
    metavar = "N"

    def __init__(self, low: int, high: int, limit: limits.Limit | None = None) -> None:
        self.low = low
        self.high = high
        self.limit = limit
        self.kind = f"{low}–{high}" if high < 10**6 else "whole number"

    @classmethod
    def up_to(cls, limit: limits.Limit) -> "Integer":
        return cls(1, limit.most, limit)

    def read(self, node: Node, reader: Reader) -> int:
        text = scalar(node).text.strip()
        number = None
        if match := _WHOLE_NUMBER.fullmatch(text):
            sign, digits = match.groups()
            number = int(digits) if sign in ("", "+") else -int(digits)
        if self.limit and number:
            self.limit.check(number, node.place)
        if number is None or not self.low <= number <= self.high:
            raise problem("not-a-whole-number", node.place, text=text, low=self.low, high=self.high)
        return number

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "low": self.low, "high": self.high}

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


def parse_length(text: str, place: Place | None = None) -> float:
    """Millimetres."""
    match = _LENGTH.fullmatch(text.strip().casefold())
    unit = match and (match[3] if match[3] in _MILLIMETRES else value_spellings("unit").get(match[3]))
    if not match or unit is None:
        raise problem("not-a-length", place, text=text)
    return round(float(match[1].replace(",", ".")) / int(match[2] or 1) * _MILLIMETRES[unit], 6)


class Length(Field[float]):
    kind = form = "length"
    metavar = "LENGTH"

    def __init__(self, low: float, high: float) -> None:
        self.low = low
        self.high = high

    def read(self, node: Node, reader: Reader) -> float:
        text = scalar(node).text
        length = parse_length(text, node.place)
        if not self.low <= length <= self.high:
            raise problem("length-out-of-range", node.place, text=text, low=float(self.low), high=float(self.high))
        return length

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "low": self.low, "high": self.high}

    def show(self, value: float) -> str:
        return f"{value:g}mm"


class Choice(Field[str]):
    form = "choice"

    def __init__(self, words: Iterable[str], names: str = "", also: Mapping[str, str] | None = None) -> None:
        """`names` is the words' group in each language's `values/`. `also` maps spellings of no language to them."""
        self.words = tuple(words)
        self.names = names
        self.also = also or {}
        self.kind = " | ".join(self.words)
        self.metavar = "|".join(self.words)

    def spellings(self) -> dict[str, str]:
        """Every way to write each word, as a keyword → the word."""
        others = {**self.also, **(value_spellings(self.names) if self.names else {})}
        known = {spelling: word for spelling, word in others.items() if word in self.words}
        return known | {word: word for word in self.words}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return self.spellings()

    def word_for(self, text: str) -> str | None:
        typed = keyword(text)
        return typed if typed in self.words else self._spellings.get(typed)

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node).text
        if word := self.word_for(text):
            return word
        spellings = self.spellings()
        guess = spellings.get(closest(keyword(text), spellings))
        known = Values(self.names, self.words)
        raise problem("not-a-choice", node.place, text=text, known=known, guess=Values(self.names, [guess or ""]))

    def describe(self, language: str) -> Schema:
        choices = [{"value": word, "label": value_name(language, self.names, word)} for word in self.words]
        return {"type": self.form, "choices": choices}

    def schema(self) -> Schema:
        return {"enum": [int(word) if word.isdigit() else word for word in self.words]}


TRUTH = Choice(("true", "false"), "flag", {"1": "true", "0": "false"})


class Flag(Field[bool]):
    kind = "true | false"
    form = "flag"
    metavar = "[true|false]"

    def read(self, node: Node, reader: Reader) -> bool:
        return TRUTH.read(node, reader) == "true"

    def schema(self) -> Schema:
        return {"enum": [True, False, "yes", "no"]}

    def show(self, value: bool) -> str:
        return str(value).lower()


class TextField(Field[str]):
    """Words that will be printed."""

    blank_is_unset = True

    def __init__(self, limit: limits.Limit = limits.TEXT_LENGTH) -> None:
        self.limit = limit

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "longest": self.limit.most}

    def read(self, node: Node, reader: Reader) -> str:
        if not isinstance(node, Scalar):
            raise problem("needs-quotes", node.place, mark="[ { - :")
        text = node.text
        if number := NUMBER_SIGN.match(node.comment):
            text += number[0]
        elif _DOUBTFUL_COMMENT.match(node.comment):
            reader.warn("comment-dropped", node.place, comment=node.comment.strip())
        text = clean_text(text)
        self.limit.check(len(text), node.place)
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
    parts = [part.strip() for part in re.split(_separator(text, spaces), text) if part.strip()]
    # The comment stands after the last item.
    items: list[Node] = [node._replace(text=part, comment="") for part in parts[:-1]]
    return items + [node._replace(text=part) for part in parts[-1:]]


def _separator(text: str, spaces: bool) -> str:
    for mark in ("\n", ";"):
        if mark in text:
            return mark
    return r"[,\s]" if spaces and ", " not in text else ","


class ListOf(Field[tuple[T, ...]]):
    form = "list"
    metavar = "LIST"
    repeats = True

    def __init__(self, item: Field[T], limit: limits.Limit = limits.VALUES, spaces: bool = True) -> None:
        self.item = item
        self.limit = limit
        self.spaces = spaces
        self.kind = f"list of {item.kind}"

    def items(self, node: Node) -> list[Node]:
        return split(node, self.spaces)

    def read(self, node: Node, reader: Reader) -> tuple[T, ...]:
        nodes = self.items(node)
        if not nodes:
            raise problem("no-value", node.place)
        self.limit.check(len(nodes), node.place)
        return reader.read_all(self.item, nodes)

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "item": self.item.describe(language)}

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "array", "items": self.item.schema()}, {"type": "string"}]}

    def show(self, value: tuple[T, ...]) -> str:
        return ", ".join(map(self.item.show, value))


class Nested(Field[OptionsT]):
    form = "options"

    def __init__(self, options: type[OptionsT]) -> None:
        self.options = options
        self.kind = "{" + ", ".join(each.key for each in options.declared()) + "}"

    def read(self, node: Node, reader: Reader) -> OptionsT:
        return read_options(self.options, mapping(node, f"{self.options.declared()[0].key}: …"), reader)

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "options": self.options.describe(language)["options"]}

    def schema(self) -> Schema:
        return self.options.schema()


class Range(Field[tuple[int, int]]):
    kind = "range, such as 12-24"
    form = "range"
    metavar = "RANGE"

    def __init__(self, low: int, high: int) -> None:
        self.end = Integer(low, high)

    def read(self, node: Node, reader: Reader) -> tuple[int, int]:
        if isinstance(node, Scalar) and not _TWO_NEGATIVES.fullmatch(node.text.strip()):
            node = node._replace(text=_RANGE_DASH.sub(" ", node.text))
        ends = reader.read_all(self.end, split(node, spaces=True))
        if len(ends) not in (1, 2) or ends[0] > ends[-1]:
            raise problem("not-a-range", node.place)
        return ends[0], ends[-1]

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "low": self.end.low, "high": self.end.high}

    def schema(self) -> Schema:
        return {"type": ["string", "integer", "array"]}


class FormatVersion(Field[int]):
    """The format of the file. A later format must go on reading this one."""

    kind = "1"
    form = "hidden"

    def read(self, node: Node, reader: Reader) -> int:
        if (text := scalar(node).text.strip()) not in ("1", "1.0"):
            raise problem("unknown-version", node.place, text=text)
        return 1

    def schema(self) -> Schema:
        return {"enum": [1]}


LEVEL = Choice(("easy", "medium", "hard"), "level", {"1": "easy", "2": "medium", "3": "hard"})
ORIENTATION = Choice(("portrait", "landscape"), "orientation")
SUPPORT = Choice(("large", "capitals", "fewer"), "support")
