"""The signs in a row's other cells, by which a grade book's totals differ from its pupils."""

import re
from itertools import takewhile
from statistics import fmean, pstdev, stdev

from generator.config.class_list.signs import Candidate
from generator.config.class_list.tables import TableRow

_MOST_DECIMALS = 6
_FEWEST_SUMMED = 4
_MOST_TOTALS = 8
_NUMBER = re.compile(r"(-?\d{1,9}(?:[.,](\d{1,17}))?) ?%?")  # 8,5
_MARK = re.compile(r"\d{1,3}(?:[+½-]|/\d+)")  # 9+ or 18/20


def mark_figures(candidates: list[Candidate], signs: list[set[str]], columns: list[int], has_heading: bool) -> None:
    """Adds to `signs`, which has a set for each candidate."""
    _mark_totals(candidates, signs, columns)
    # With no headings that we know, the first row may be headings all the same.
    first = 0 if has_heading else 1
    pupils = [each.row for each, found in zip(candidates[first:], signs[first:], strict=True) if not found]
    if len(pupils) > 1 and columns:
        # A total has figures, and a label has pupils below it.
        if signs[-1] == {"short"} and len(candidates[-1].row.filled) == 1:
            signs[-1].add("lone-word")
        for column in columns:
            if not has_heading:
                signs[0] |= _heading_signs(candidates[0].row, pupils, column)
            _compare_cells(candidates, signs, pupils, column)
    _mark_company(candidates, signs, columns)


def _heading_signs(top: TableRow, pupils: list[TableRow], column: int) -> set[str]:
    cells = [row.cell(column) for row in pupils]
    is_figures = all(cell[:1].isdigit() or "@" in cell for cell in cells)
    if not is_figures or not top.cell(column).replace("-", "").isalpha():
        return set()
    numbers = _numbers(cells)
    is_numbering = numbers == list(range(1, len(cells) + 1))
    # Among marks, a pupil may have a word such as "absent". Among classes, dates or addresses, none does.
    is_codes = not numbers and not any(map(_MARK.fullmatch, cells))
    return {"heading" if is_numbering or is_codes else "word-on-top"}


def _compare_cells(candidates: list[Candidate], signs: list[set[str]], pupils: list[TableRow], column: int) -> None:
    cells = [row.cell(column) for row in pupils]
    numbers = _numbers(cells)
    totals = [sum(numbers), fmean(numbers), stdev(numbers), pstdev(numbers)] if len(set(numbers)) > 1 else []
    is_always_filled = all(cells)
    is_words = all(map(str.isalpha, cells))
    for each, found in zip(candidates, signs, strict=True):
        # A pupil may have the mean, or be new and have no marks yet: these only add to other signs.
        if not found - {"maybe-label"}:
            continue
        cell = each.row.cell(column)
        if is_always_filled and not cell and "lone-word" not in found:
            found.add("lacking")
        if is_words and _number(cell) is not None:
            found.add("figure")
        if any(_is_rounded(cell, total) for total in totals):
            found.add("computed")


def _mark_totals(candidates: list[Candidate], signs: list[set[str]], columns: list[int]) -> None:
    """Whatever they are called: among first names, `Sum` is like any other."""
    for column in columns:
        cells = [each.row.cell(column) for each in candidates]
        for first in range(max(_FEWEST_SUMMED, len(cells) - _MOST_TOTALS), len(cells)):
            numbers = _numbers(cells[:first])
            for index in range(first, len(cells)):
                if not _is_total(cells[index], numbers):
                    break
                signs[index].add("total")


def _is_total(cell: str, numbers: list[float]) -> bool:
    """The sum, or a mean with decimals of whole numbers."""
    number = _number(cell)
    if number is None or len(numbers) < _FEWEST_SUMMED:
        return False
    if all(numbers) and number == sum(numbers):
        return True
    is_only_fraction = not number.is_integer() and all(each.is_integer() for each in numbers)
    return is_only_fraction and _is_rounded(cell, fmean(numbers))


def _mark_company(candidates: list[Candidate], signs: list[set[str]], columns: list[int]) -> None:
    """One odd name at an end of a list may be a pupil's. Two with figures are a grade book's own rows."""

    def is_odd(index: int) -> bool:
        has_figures = any(candidates[index].row.cell(column)[:1].isdigit() for column in columns)
        return has_figures and bool(signs[index] - {"maybe-label"})

    positions = range(len(signs))
    runs = [list(takewhile(is_odd, inwards)) for inwards in (positions, reversed(positions))]
    at_the_ends = {index for run in runs for index in run}
    if len(at_the_ends) == len(signs) or any("short" in signs[index] for index in set(positions) - at_the_ends):
        return
    for run in runs:
        for index in run if len(run) > 1 else ():
            signs[index].add("company")


def _numbers(cells: list[str]) -> list[float]:
    return [number for number in map(_number, cells) if number is not None]


def _number(cell: str) -> float | None:
    match = _NUMBER.fullmatch(cell)
    return float(match[1].replace(",", ".")) if match else None


def _is_rounded(cell: str, exact: float) -> bool:
    match = _NUMBER.fullmatch(cell)
    if not match:
        return False
    if not match[2]:  # many a pupil has the mean, once it is rounded to a whole number
        return int(match[1]) == exact
    last_digit = 10.0 ** -min(len(match[2]), _MOST_DECIMALS)
    return abs(float(match[1].replace(",", ".")) - exact) <= last_digit / 2
