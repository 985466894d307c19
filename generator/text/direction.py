"""Which way each letter of a line runs, by the Unicode bidirectional algorithm (UAX #9).

python-bidi's pure-Python part lacks the rule for brackets, and its compiled part does not run in a browser.
Our text has no embedding or isolate controls, so a line is one level run and rules X1–X10 have nothing to do.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

_RIGHT_TO_LEFT = ("R", "AL", "AN")
_NUMBERS = ("EN", "AN")
_NEUTRAL = ("B", "S", "WS", "ON")
_DEEPEST_BRACKETS = 63


def levels(text: str) -> list[int]:
    """Each letter's level. Odd levels run right to left."""
    given = [_type_of(letter) for letter in text]
    if not any(each in _RIGHT_TO_LEFT for each in given):
        return [0] * len(text)
    first_strong = next((each for each in given if each in ("L", "R", "AL")), "L")
    base = "L" if first_strong == "L" else "R"
    types = list(given)
    _resolve_marks_and_numbers(types, base)
    _resolve_brackets(text, given, types, base)
    _resolve_neutrals(types, base)
    implicit = {"L": 0, "R": 1, "EN": 2, "AN": 2} if base == "L" else {"L": 2, "R": 1, "EN": 2, "AN": 2}
    return [implicit[each] for each in types]


def left_to_right(parts: Iterable[tuple[int, T]]) -> list[T]:
    """Rule L2: a line's parts, each given with its level, in the order in which they are seen."""
    line = _reversed_from(1, _reversed_from(2, parts))
    return [part for _, part in line]


def _reversed_from(level: int, parts: Iterable[tuple[int, T]]) -> Iterator[tuple[int, T]]:
    for is_high, group in groupby(parts, key=lambda part: part[0] >= level):
        run = list(group)
        yield from reversed(run) if is_high else run


def _type_of(letter: str) -> str:
    """A joiner goes with the letter before it, as a mark does."""
    kind = unicodedata.bidirectional(letter) or "L"
    return "NSM" if kind == "BN" else kind


def _runs(types: list[str], wanted: tuple[str, ...]) -> Iterator[range]:
    start = 0
    for is_wanted, run in groupby(list(types), key=lambda each: each in wanted):
        end = start + len(list(run))
        if is_wanted:
            yield range(start, end)
        start = end


def _around(types: list[str], run: range, edge: str) -> tuple[str, str]:
    before = types[run.start - 1] if run.start else edge
    after = types[run.stop] if run.stop < len(types) else edge
    return before, after


def _fill(types: list[str], run: range, kind: str) -> None:
    types[run.start : run.stop] = [kind] * len(run)


def _resolve_marks_and_numbers(types: list[str], base: str) -> None:
    """Rules W1–W7."""
    for run in _runs(types, ("NSM",)):
        _fill(types, run, _around(types, run, base)[0])
    _numbers_after(types, base, "AL", "AN")
    types[:] = ["R" if each == "AL" else each for each in types]
    for run in _runs(types, ("ES", "CS")):  # the dash of 1-2, or the comma of 1,5
        before, after = _around(types, run, base)
        joined = ("EN",) if types[run.start] == "ES" else _NUMBERS
        if len(run) == 1 and before == after and before in joined:
            _fill(types, run, before)
    for run in _runs(types, ("ET",)):  # the sign of 5%
        if "EN" in _around(types, run, base):
            _fill(types, run, "EN")
    types[:] = ["ON" if each in ("ES", "ET", "CS") else each for each in types]
    _numbers_after(types, base, "L", "L")


def _numbers_after(types: list[str], base: str, strong: str, becomes: str) -> None:
    last = base
    for index, each in enumerate(types):
        if each in ("L", "R", "AL"):
            last = each
        elif each == "EN" and last == strong:
            types[index] = becomes


def _direction(kind: str) -> str:
    """Numbers pull their neighbours right to left. A neutral has no direction."""
    return "R" if kind in _NUMBERS else kind if kind in ("L", "R") else ""


def _closer(letter: str) -> str:
    """The bracket that closes this one, if it opens a pair. It is one of the next two characters in Unicode."""
    if unicodedata.category(letter) != "Ps" or not unicodedata.mirrored(letter):
        return ""
    following = (chr(ord(letter) + step) for step in (1, 2))
    return next((each for each in following if unicodedata.category(each) == "Pe"), "")


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    """Definition BD16."""
    pairs = []
    waiting: list[tuple[str, int]] = []
    for index, letter in enumerate(text):
        if closer := _closer(letter):
            if len(waiting) == _DEEPEST_BRACKETS:
                break
            waiting.append((closer, index))
        for depth in reversed(range(len(waiting))):
            if waiting[depth][0] == letter:
                pairs.append((waiting[depth][1], index))
                del waiting[depth:]
                break
    return sorted(pairs)


def _resolve_brackets(text: str, given: list[str], types: list[str], base: str) -> None:
    """Rule N0: both brackets of a pair run the same way."""
    for opening, closing in _bracket_pairs(text):
        inside = set(map(_direction, types[opening + 1 : closing])) - {""}
        if not inside:
            continue
        before = next(filter(None, map(_direction, reversed(types[:opening]))), base)
        direction = base if base in inside else before
        for bracket in (opening, closing):
            end = bracket + 1
            while end < len(given) and given[end] == "NSM":
                end += 1
            _fill(types, range(bracket, end), direction)


def _resolve_neutrals(types: list[str], base: str) -> None:
    """Rules N1 and N2."""
    for run in _runs(types, _NEUTRAL):
        before, after = map(_direction, _around(types, run, base))
        _fill(types, run, before if before == after else base)
