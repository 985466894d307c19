"""Finds where a value in quotes or brackets ends, and mends it on the way."""

import re

from generator.config.yaml_text import repairs
from generator.config.yaml_text.repairs import CURLY, HASH_VALUE

Spot = tuple[int, int]
"""A line and a column, from 0."""

_TO_CLOSING_QUOTE = {'"': re.compile(r'(?:[^"\\]|\\.)*+"'), "'": re.compile(r"(?:[^']|'')*+'")}
_SPACE = re.compile(r"\s+")
_CURLY_ITEM = re.compile(rf"{CURLY}(?=\s*(?:[,:\]}}]|$))")  # “Oma noppa”,
_HASH_ITEM = re.compile(rf"{HASH_VALUE}(?=\s*[,\]}}])")  # #ff0000,
_PROPERTY = re.compile(r"!<[^>]*>|[&!*][^\s,\[\]{}]*")  # &name, !!str or *name
_INDICATOR = re.compile(r"[,\[\]{}]|[:?](?=[\s,\[\]{}]|$)")
_DECIMAL = re.compile(r"\d+,\d++(?!:)")  # 1,5 as a key's value
_MEASURE = r"(?<=\d),(?=\d+ ?(?:mm|cm|in|pt)\b)"  # the comma of 1,5 cm
# A bare value runs to a comma, a bracket, a colon and space, or a comment.
_BARE = re.compile(rf"(?:[^\s,:\[\]{{}}]|{_MEASURE}|:(?![\s,\[\]{{}}]|$)|\s++(?=[^#,\[\]{{}}]))*")


def closing_quote(lines: list[str], start: Spot, indent: int = -1) -> Spot | None:
    """The spot after the quote that closes the one at `start`, on lines deeper than `indent`."""
    number, column = start
    pattern = _TO_CLOSING_QUOTE[lines[number][column]]
    if match := pattern.match(lines[number], column + 1):
        return number, match.end()
    for later in range(number + 1, len(lines)):
        line = lines[later]
        if line.strip() and line[: indent + 1].strip():
            return None
        if match := pattern.match(line):
            return later, match.end()
    return None


def mend_quoted(lines: list[str], start: Spot, end: Spot) -> Spot:
    """Mends the escapes between double quotes, and returns the new end."""
    first, column = start
    last, stop = end
    if lines[first][column] != '"':
        return end
    after = lines[last][stop:]
    for number in range(first, last + 1):
        line = lines[number]
        left = column if number == first else 0
        right = stop if number == last else len(line)
        part = repairs.windows_path(line[left:right]) if first == last else line[left:right]
        if first != last or part.startswith('"'):
            part = repairs.joined_surrogates(part)
        lines[number] = line[:left] + part + line[right:]
    return last, len(lines[last]) - len(after)


class Brackets:
    """Walks over one value in brackets, token by token."""

    def __init__(self, lines: list[str], start: Spot) -> None:
        self.lines = lines
        self.number, self.column = start
        self.open: list[str] = []
        self.previous = ""
        """The last sign, or `bare` or `quoted` after a value."""

    def mend(self) -> int:
        """Returns the number of the last line. What is never closed is left for YAML to report."""
        while self.number < len(self.lines):
            if self.column >= len(self.lines[self.number]):
                self.number += 1
                self.column = 0
                continue
            self._token()
            if not self.open:
                line = self.lines[self.number]
                self._put(line[self.column :], repairs.plain_spaces(line[self.column :]))
                break
        return self.number

    def _match(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self.lines[self.number], self.column)
        return match[0] if match else ""

    def _put(self, typed: str, mended: str) -> None:
        if mended != typed:
            line = self.lines[self.number]
            self.lines[self.number] = line[: self.column] + mended + line[self.column + len(typed) :]
        self.column += len(mended)

    def _token(self) -> None:
        sign = self.lines[self.number][self.column]
        wrapped = self.previous == "bare"
        if space := self._match(_SPACE):
            self._put(space, repairs.plain_spaces(space))
        elif sign == "#":
            self._hash()
        elif self._match(_INDICATOR) or (sign == ":" and self.previous in ("quoted", "]", "}")):
            self._indicator(sign)
        elif wrapped:  # the line goes on with the value above, whatever it starts with
            self._bare()
        elif sign in "\"'" or self._match(_CURLY_ITEM):
            self._quoted(sign)
        elif name := self._match(_PROPERTY):
            self.column += len(name)
        else:
            self._bare()

    def _hash(self) -> None:
        value = self._match(_HASH_ITEM)
        if value and self.previous in ("[", ",", ":"):
            self._put(value, repairs.hash_as_value(value))
            self.previous = "bare"
        else:
            self.column = len(self.lines[self.number])

    def _indicator(self, sign: str) -> None:
        if sign in "[{":
            self.open.append(sign)
        elif sign in "]}":
            self.open.pop()
        self.previous = sign
        self.column += 1

    def _quoted(self, sign: str) -> None:
        self.previous = "quoted"
        start = (self.number, self.column)
        end = closing_quote(self.lines, start) if sign in "\"'" else None
        curly = self._match(_CURLY_ITEM)
        if curly and not (end and self._ends_a_value(end)):
            self._put(curly, repairs.straight_quotes(curly))
        elif end:
            self.number, self.column = mend_quoted(self.lines, start, end)
        else:
            self.open.clear()

    def _ends_a_value(self, end: Spot) -> bool:
        number, column = end
        return self.lines[number][column:].lstrip()[:1] in ",:]}#"

    def _bare(self) -> None:
        is_key = self.open[-1] == "{" and self.previous in ("{", ",")
        decimal = self._match(_DECIMAL) if self.previous == ":" else ""
        typed = decimal or self._match(_BARE) or self.lines[self.number][self.column]
        after = self.lines[self.number][self.column + len(typed) :][:1]
        tight = repairs.TIGHT_COLON.match(typed)
        if is_key and tight and after != ":":
            self._put(tight[0], tight[0] + " ")
            self.previous = ":"
            return
        mended = typed if repairs.FILE_NAME.search(typed) else repairs.plain_spaces(typed)
        self._put(typed, repairs.signs_in_brackets(repairs.decimal_comma(mended)))
        self.previous = "bare"
