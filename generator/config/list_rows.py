"""Tells the pupils of a class list from its titles, class labels and totals.

No list of words could name every such row, so a row is compared with the others. Each way in which
it differs is a sign, and a row with enough signs is left out. A sign that most rows have is none.
"""

import re
from collections import Counter
from statistics import fmean
from typing import NamedTuple

from generator.config.list_words import is_word
from generator.config.tables import Row

_WEIGHTS = {
    "no-letters": 3,  # 12.1.2026
    "only-labels": 3,  # Class 3B
    "staff": 3,  # "Teacher" in a column of roles
    "label": 2,  # Example School
    "punctuation": 2,  # Absent: Eino
    "date": 2,  # Autumn 2026
    "maybe-label": 1,
    "number": 1,  # Week 12
    "sentence": 1,  # Bring the rods
    "short": 1,  # one word, among whole names
    "apart": 1,  # it has one word, and an empty row above it
    "lacking": 1,  # it leaves empty a column that the pupils fill
    "computed": 1,  # it has the sum or the mean of a column
    "heading": 1,  # it has a word on top of a column of numbers
}
_ENOUGH = 3
_ENOUGH_AT_AN_EDGE = 2
"""At either end of the list or of a block, where titles and totals stand."""
_SIGNS_OF_TEXT = {"label", "punctuation", "date", "number", "sentence", "heading"}
_MOST = 0.6
_LONGEST_NAME = 6
"""In words."""

_ASIDE = re.compile(r"\([^()]*\)")  # the end of "Aino (3B)"
_NO_LETTERS = re.compile(r"[\d\s.,:/%+–-]+")
_CLASS = re.compile(r"\d{1,2}[.-]? ?[^\W\d_]\b(?![.'’])")  # 3B
_DATE = re.compile(r"\d{4}|\d[./-]\w{1,3}[./-]\d")  # 2026 or 12-Jan-26
_NUMBER_WORD = re.compile(r"(?:^| )\d")
_PUNCTUATION = re.compile(r"^[#*=_-]+ |^#|:( |$)")  # "# note", "== 3B ==" or "Teacher: N. N."
_NUMBER = re.compile(r"(-?\d{1,9}(?:[.,](\d{1,17}))?) ?%?")  # 8,5


class Candidate(NamedTuple):
    row: Row
    name: str


class Verdicts(NamedTuple):
    """Each holds positions in the list of candidates."""

    left_out: set[int]
    doubtful: set[int]


def reads_as_label(text: str) -> bool:
    """By its text alone."""
    return _weight(_text_signs(text)) >= _ENOUGH_AT_AN_EDGE


def judge(candidates: list[Candidate], data_columns: list[int], has_heading: bool) -> Verdicts:
    """`data_columns` are those that hold neither the name nor anything that may be left empty."""
    signs = _without_common([_text_signs(each.name) | _staff(each.row, data_columns) for each in candidates])
    _mark_short(candidates, signs)
    _compare_cells(candidates, signs, data_columns, has_heading)
    weights = list(map(_weight, signs))
    edges = _edges(candidates, weights)
    verdicts = Verdicts(set(), set())
    for index, weight in enumerate(weights):
        # One word may be a heading in a language that we lack, or the name of a row of figures.
        may_be_heading = index == 0 and not has_heading and len(candidates) > _ENOUGH
        is_odd_word = "short" in signs[index] and (may_be_heading or data_columns)
        if weight >= (_ENOUGH_AT_AN_EDGE if index in edges else _ENOUGH):
            verdicts.left_out.add(index)
        elif weight >= _ENOUGH_AT_AN_EDGE or (index in edges and (signs[index] & _SIGNS_OF_TEXT or is_odd_word)):
            verdicts.doubtful.add(index)
    return verdicts


def _weight(signs: set[str]) -> int:
    return sum(_WEIGHTS[sign] for sign in signs)


def _text_signs(name: str) -> set[str]:
    text = _ASIDE.sub("", name).strip() or name
    words = re.findall(r"[^\W\d_]{2,}", text)
    labels = [word for word in words if is_word(word, "labels")]
    maybe = [word for word in words if is_word(word, "maybe-labels")]
    has_number = bool(_NUMBER_WORD.search(text))
    has_only_labels = len(labels) + len(maybe) >= len(words) and (labels or has_number)
    last_word = text.split()[-1]
    found = {
        "no-letters": _NO_LETTERS.fullmatch(text),
        "only-labels": has_only_labels and (words or _CLASS.match(text)),
        "label": labels or _CLASS.match(text),
        "maybe-label": maybe,
        "punctuation": _PUNCTUATION.search(text),
        "date": _DATE.search(text),
        "number": has_number,
        "sentence": len(text.split()) > _LONGEST_NAME
        or (len(words) > 1 and last_word.islower() and not text.islower()),
    }
    return {sign for sign, is_there in found.items() if is_there}


def _staff(row: Row, columns: list[int]) -> set[str]:
    return {"staff"} if any(is_word(row.cell(column), "staff") for column in columns) else set()


def _without_common(signs: list[set[str]]) -> list[set[str]]:
    """A list may be of "Pupil 1", "Pupil 2" and so on, or have a class after every name."""
    counts = Counter(sign for each in signs for sign in each)
    common = {sign for sign, count in counts.items() if count > max(1, _MOST * len(signs))}
    return [each - common for each in signs]


def _mark_short(candidates: list[Candidate], signs: list[set[str]]) -> None:
    plain = [each for each, found in zip(candidates, signs, strict=True) if _weight(found) < _ENOUGH_AT_AN_EDGE]
    whole = [each for each in plain if " " in each.name]
    if not whole or len(whole) <= _MOST * (len(plain) - 1):
        return
    gaps = _gaps(candidates)
    for index, each in enumerate(candidates):
        if " " not in each.name:
            signs[index].add("short")
            if index in gaps or (index == 0 and gaps):
                signs[index].add("apart")


def _gaps(candidates: list[Candidate]) -> set[int]:
    """The rows that start a block. A list with an empty row after each name has no blocks."""
    gaps = {index for index, each in enumerate(candidates) if index and each.row.after_gap}
    return set() if len(gaps) > max(1, _MOST * len(candidates)) else gaps


def _compare_cells(candidates: list[Candidate], signs: list[set[str]], columns: list[int], has_heading: bool) -> None:
    first = 0 if has_heading else 1
    pupils = [each.row for each, found in zip(candidates[first:], signs[first:], strict=True) if not found]
    if len(pupils) < 2:
        return
    for column in columns:
        cells = [row.cell(column) for row in pupils]
        numbers = [number for number in map(_number, cells) if number is not None]
        is_figures = all(cell[:1].isdigit() or "@" in cell for cell in cells)
        if not has_heading and is_figures and candidates[0].row.cell(column).replace("-", "").isalpha():
            signs[0].add("heading")
        totals = [sum(numbers), fmean(numbers)] if len(set(numbers)) > 1 else []
        is_always_filled = all(cells)
        for each, found in zip(candidates, signs, strict=True):
            cell = each.row.cell(column)
            # A pupil may have the mean, or be new and have no marks yet: these only add to other signs.
            if found and is_always_filled and not cell:
                found.add("lacking")
            if found and any(_is_rounded(cell, total) for total in totals):
                found.add("computed")


def _number(cell: str) -> float | None:
    match = _NUMBER.fullmatch(cell)
    return float(match[1].replace(",", ".")) if match else None


def _is_rounded(cell: str, exact: float) -> bool:
    match = _NUMBER.fullmatch(cell)
    if not match:
        return False
    last_digit = 10.0 ** -min(len(match[2] or ""), 6)
    return abs(float(match[1].replace(",", ".")) - exact) <= last_digit / 2


def _edges(candidates: list[Candidate], weights: list[int]) -> set[int]:
    """Each end of each block, and the rows next to those that are left out there."""
    starts = sorted({0, *_gaps(candidates)})
    edges = set()
    for start, end in zip(starts, [*starts[1:], len(candidates)], strict=True):
        for inwards in (range(start, end), range(end - 1, start - 1, -1)):
            for index in inwards:
                edges.add(index)
                if weights[index] < _ENOUGH_AT_AN_EDGE:
                    break
    return edges
