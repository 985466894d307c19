"""Mends what YAML would refuse or misread in typed text, keeping every line where it is.

It follows YAML's structure, so that what is inside quotes, blocks and wrapped values is left alone.
A repair is made only where the text is not valid, or at one of the traps in `docs/inputs.md`.
"""

import re
from typing import NamedTuple

from generator.config.yaml_text import repairs
from generator.config.yaml_text.repairs import CURLY, HASH_VALUE, plain_spaces
from generator.config.yaml_text.typed_brackets import Brackets, closing_quote, mend_quoted
from generator.config.yaml_text.typed_drawings import BLOCK_HEADER, indent_of, mend_drawing
from generator.text.errors import Place, problem
from generator.text.languages import language_named

TEXT_KEYS = ("title", "name", "instructions")
"""Their values are any text."""
_DRAWING_KEYS = ("figures", "figure", "shape", "board", "boards")
_LONE_KEYS = ("kind", "faces", "picture", "shape", "name", "throw", "set", "figures")
"""Each can be the only key of an item in a list. Any other `- word:text` is text."""
_CODE_LENGTH = 2

_PROPERTIES = r"(?:[&!]\S*(?: +|$))*"  # &name !!str
_QUOTED_KEY = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|["“”][^"“”]*["“”]"""
_BARE_KEY = r"""[^\s\[\]{}#"'“”„‘’|>&!](?:[^: ]|:(?! |$)| (?!#))*+"""
_LINE = re.compile(  # "  - title: &a Tunti 2" has all four parts
    r"(?P<lead>---(?: +|$)| *(?:[-?:](?: +|$))*)"
    rf"(?P<key>{_PROPERTIES}(?P<name>{_QUOTED_KEY}|{_BARE_KEY}) *:(?: +|$))?"
    rf"(?P<properties>{_PROPERTIES})"
)
_VALUE_END = r"(?= *$| +#)"
_CURLY_VALUE = re.compile(CURLY + _VALUE_END)  # “Oma noppa”
_HASH_VALUE = re.compile(HASH_VALUE + _VALUE_END)  # #ff0000
_RULER = re.compile(r"#+[-_.]{3,}")  # #-----
_ITEM = re.compile(r" *[-–—•·−\uf0b7](?: |$)")  # "- " or "• "


class _Parent(NamedTuple):
    """A key or a dash that the lines below may belong to."""

    indent: int
    key: str
    """Empty for a dash."""


def tidy(text: str, file: str) -> str:
    """`text` has no tabs in its indentation."""
    lines = text.split("\n")
    _Walker(lines, file).mend()
    return "\n".join(lines)


class _Walker:
    """Visits each line on which a key, an item or a value starts."""

    def __init__(self, lines: list[str], file: str) -> None:
        self.lines = lines
        self.file = file
        self.number = 0
        self.parents = [_Parent(-1, "")]

    def mend(self) -> None:
        while self.number < len(self.lines):
            line = self.lines[self.number]
            if _is_empty(line) or line.startswith("%"):
                self.lines[self.number] = plain_spaces(line).rstrip()
            else:
                self._value(self._head())
            self.number += 1

    def _head(self) -> int:
        """Mends the line's dashes and key, and returns the column of its value."""
        typed = self.lines[self.number]
        line = plain_spaces(typed)
        if not self._starts_text(line):
            line = repairs.space_after_dash(repairs.dash_for_bullet(line))
        self._leave_parents(line)
        if self._lacks_space(line):
            line = repairs.space_after_colon(line)
        parts = _LINE.match(line)
        assert parts
        if not parts["lead"].startswith("---"):
            signs = enumerate(parts["lead"])
            self.parents += [_Parent(column, "") for column, sign in signs if sign != " "]
        head = parts[0]
        if name := parts["name"]:
            key = name.strip("\"'“” ").casefold()
            self.parents.append(_Parent(len(parts["lead"]), key or name))
            if name.startswith(("“", "”")) or (name.startswith('"') and name.endswith("”")):
                head = head.replace(name, repairs.straight_quotes(name), 1)
            elif name.startswith('"'):
                head = head.replace(name, repairs.joined_surrogates(name), 1)
        # The value is taken as it was typed: its spaces may be in quotes.
        value_length = len(line) - parts.end()
        self.lines[self.number] = head + typed[len(typed) - value_length :]
        return len(head)

    def _starts_text(self, line: str) -> bool:
        """Whether it is under a key such as `instructions`, where a bullet is part of the text."""
        parent = self.parents[-1]
        return parent.key in TEXT_KEYS and indent_of(line) > parent.indent

    def _leave_parents(self, line: str) -> None:
        indent = indent_of(line)
        # A list may start in the column of its key.
        is_item = _ITEM.match(line)
        while self.parents[-1].indent >= indent:
            if is_item and self.parents[-1].indent == indent and self.parents[-1].key:
                break
            self.parents.pop()

    def _lacks_space(self, line: str) -> bool:
        """Whether `word:text` is a key and its value, as opposed to text such as `klo:9`."""
        tight = repairs.TIGHT_COLON.match(line)
        if not tight:
            return False
        word = tight[2].casefold()
        parent = self.parents[-1].key
        following = self._next_line()
        has_sibling = indent_of(following) == tight.start(2) and ":" in following
        if _ITEM.match(line):
            return word in _LONE_KEYS or parent == "figures" or has_sibling
        is_language = len(word) == _CODE_LENGTH or bool(language_named(word))  # title: {fi: Vene}
        return parent not in TEXT_KEYS or is_language

    def _value(self, column: int) -> None:
        value = plain_spaces(self.lines[self.number][column:]).rstrip()
        if value.startswith(("[", "{")):
            self.number = Brackets(self.lines, (self.number, column)).mend()
        elif value.startswith(("'", '"')):
            self._quoted(column, value)
        elif not self._drawing(column, value):
            self._unquoted(column, value)

    def _put(self, column: int, value: str) -> None:
        head = self.lines[self.number][:column]
        if head.strip() and value and not head.endswith(" "):
            head += " "
        self.lines[self.number] = head + value

    def _quoted(self, column: int, value: str) -> None:
        start = (self.number, column)
        end = closing_quote(self.lines, start, self.parents[-1].indent)
        is_closed = end and _is_empty(self.lines[end[0]][end[1] :])
        if not is_closed and _CURLY_VALUE.match(value):
            self._unquoted(column, value)
            return
        if not end:
            # YAML would read on to the next quote, and report a line that is right.
            raise problem("open-quote", Place(self.file, self.number + 1, column + 1))
        self.number, after = mend_quoted(self.lines, start, end)
        line = self.lines[self.number]
        self.lines[self.number] = line[:after] + plain_spaces(line[after:])

    def _drawing(self, column: int, value: str) -> bool:
        starts_here = self.lines[self.number][:column].strip()
        if not starts_here or not self._takes_drawing() or self._has_list():
            return False
        under = self._lines_under()
        header = mend_drawing(self.lines, under, value, Place(self.file, self.number + 1, column + 1))
        if header:
            self._put(column, header)
            self.number = under[-1]
        return bool(header)

    def _takes_drawing(self) -> bool:
        keys = [parent.key for parent in self.parents if parent.key]
        if keys[:1] == ["figures"] and len(keys) == 2:  # a figure may have any name
            return True
        return bool(keys) and keys[-1] in _DRAWING_KEYS

    def _unquoted(self, column: int, value: str) -> None:
        typed = self.lines[self.number][column:].rstrip()
        if BLOCK_HEADER.fullmatch(value):
            self._put(column, value)
            self._skip_block()
        elif curly := _CURLY_VALUE.match(value) if not self._is_wrapped() else None:
            self._put(column, repairs.straight_quotes(curly[0]) + value[curly.end() :])
        elif _is_empty(value):
            self._put(column, repairs.hash_as_value(value) if self._hash_is_value(value) else value)
        else:
            if repairs.FILE_NAME.search(value) and " #" not in value:
                value = typed  # a screenshot's name has a narrow space
            self._put(column, repairs.colon_in_text(value) if self.parents[-1].key else value)
            self._skip_wrapped()

    def _hash_is_value(self, value: str) -> bool:
        if not _HASH_VALUE.match(value) or self._has_children():
            return False
        return self._takes_drawing() or not _RULER.match(value)

    def _skip_block(self) -> None:
        for number in self._lines_under(with_spaces=True):
            line = self.lines[number]
            indent = indent_of(line)
            self.lines[number] = plain_spaces(line[:indent]) + line[indent:]
            self.number = number

    def _skip_wrapped(self) -> None:
        for number in self._lines_under():
            self.lines[number] = plain_spaces(self.lines[number])
            self.number = number

    def _lines_under(self, with_spaces: bool = False) -> list[int]:
        """The lines with text that are indented further than this value's key or dash.

        In a block, a line of spaces below the first line is text too.
        """
        under: list[int] = []
        for number in range(self.number + 1, len(self.lines)):
            line = self.lines[number]
            if with_spaces and under and line and not line.strip(" "):
                under.append(number)
            elif not line.strip():
                self.lines[number] = ""
            elif indent_of(line) <= self.parents[-1].indent or line.startswith(("---", "...")):
                break
            else:
                under.append(number)
        return under

    def _next_line(self) -> str:
        """The next line that is not a comment."""
        later = (self.lines[number] for number in range(self.number + 1, len(self.lines)))
        return plain_spaces(next((line for line in later if not _is_empty(line)), ""))

    def _is_wrapped(self) -> bool:
        following = self._next_line()
        return bool(following) and indent_of(following) > self.parents[-1].indent

    def _has_list(self) -> bool:
        """Whether a list follows in the column of this key."""
        following = self._next_line()
        parent = self.parents[-1]
        return bool(parent.key and _ITEM.match(following)) and indent_of(following) == parent.indent

    def _has_children(self) -> bool:
        return self._is_wrapped() or self._has_list()


def _is_empty(text: str) -> bool:
    """Nothing, or only a comment."""
    return text.lstrip()[:1] in ("", "#")
