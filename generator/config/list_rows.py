"""Tells the pupils of a class list from its titles, class labels and totals.

No list of words could name every such row, so a row is compared with the others. Each way in which
it differs is a sign, and a row with enough signs is left out. A sign that most rows have is none.
"""

import re
from collections import Counter
from itertools import pairwise, takewhile
from statistics import fmean, pstdev, stdev
from string import digits
from typing import NamedTuple

from generator.config.list_names import is_whole
from generator.config.list_words import is_about_an_adult, is_word
from generator.config.tables import Row

_WEIGHTS = {
    "no-letters": 3,  # 12.1.2026
    "only-labels": 3,  # Class 3B
    "staff": 3,  # Maija Malli (teacher)
    "adult": 3,  # "Teacher" or "Guardian" in a column of roles
    "remark": 3,  # (4 rows)
    "banner": 3,  # it is alone in a cell that is merged across the columns
    "before-one": 3,  # it has no number, and the numbering starts below it
    "label": 2,  # Example School
    "punctuation": 2,  # Absent: Eino
    "date": 2,  # Autumn 2026
    "prose": 2,  # Please do not copy
    "heading": 2,  # it has a word on top of the pupils' numbering or addresses
    "maybe-label": 1,
    "number": 1,  # Week 12
    "sentence": 1,  # Bring the rods
    "short": 1,  # one word, among whole names
    "surname": 1,  # it has no first name
    "apart": 1,  # it is odd, and the first of a block
    "lacking": 1,  # it leaves empty a column that the pupils fill
    "computed": 1,  # it has the sum, the mean or the deviation of a column
    "figure": 1,  # it has a number where the pupils have words
    "word-on-top": 1,  # of a column of numbers
    "lone-word": 0,  # one word where a label could be, but more likely a new pupil's first name
}
_ENOUGH = 3
_ENOUGH_AT_AN_EDGE = 2
"""At either end of the list or of a block, where titles and totals stand."""
_WORTH_A_WARNING = {"label", "punctuation", "date", "number", "sentence", "word-on-top", "lone-word"}
_MOST = 0.6
_FEWEST = 0.3
_FEWEST_PUPIL_ROLES = 0.2
"""Of the rows: a pupil may have several guardians."""
_COLUMNS_SHARED = 12
_MOST_DECIMALS = 6
_LONGEST_NAME = 6
"""In words."""
_SHORTEST_PROSE = 3
"""In words that start with a small letter."""

_ASIDE = re.compile(r"\([^()]*\)")  # the end of "Aino (3B)"
_NO_LETTERS = re.compile(r"[\d\s.,:/%+–-]+")
_CLASS = re.compile(r"\d{1,2}[.-]? ?[^\W\d_]\b(?![.'’])")  # 3B
_DATE = re.compile(r"\d{4}|\d[./-]\w{1,3}[./-]\d")  # 2026 or 12-Jan-26
_NUMBER_WORD = re.compile(r"(?:^| )\d")
_PUNCTUATION = re.compile(r"^[#*=_-]+ |^#|:( |$)|___")  # "# note", "Teacher: N. N." or "Signed ____"
_NUMBERED = re.compile(r"(\d{1,4})(?:[.)]|$| )")  # the start of "1. Aino", or all of "1"
_NUMBER = re.compile(r"(-?\d{1,9}(?:[.,](\d{1,17}))?) ?%?")  # 8,5


class Candidate(NamedTuple):
    row: Row
    name: str
    level: str = ""
    """If it was typed after the name."""
    is_surname: bool = False
    """The column of first names is empty."""
    is_first_name: bool = False
    """It is in a column of first names after that of surnames, where no label starts."""


class Verdicts(NamedTuple):
    """Each holds positions in the list of candidates."""

    left_out: set[int]
    doubtful: set[int]


def reads_as_label(text: str) -> bool:
    """By its text alone."""
    return _weight(_text_signs(text)) >= _ENOUGH_AT_AN_EDGE


def are_roles(cells: list[str]) -> bool:
    """Whether a column says who is a pupil. One such word may be a surname, or a note."""
    pupils = sum(count for cell, count in Counter(cells).items() if is_word(cell, "pupil"))
    return pupils > _FEWEST_PUPIL_ROLES * len(cells)


def judge(candidates: list[Candidate], data_columns: list[int], has_heading: bool) -> Verdicts:
    """`data_columns` are those that hold neither the name nor anything that may be left empty."""
    role_columns = [column for column in data_columns if are_roles([each.row.cell(column) for each in candidates])]
    signs = _without_common(list(map(_own_signs, candidates)))
    _mark_adults(candidates, signs, role_columns)
    _mark_banners(candidates, signs)
    _mark_before_one(candidates, signs)
    _mark_short(candidates, signs)
    _clear_namesakes(candidates, signs)
    _clear_members(candidates, signs)
    _mark_apart(candidates, signs)
    _compare_cells(candidates, signs, data_columns, has_heading)
    edges = [run for block in _blocks(candidates) for run in _odd_runs(block, signs)]
    left_out = _left_out(signs, edges)
    at_an_edge = {index for run in edges for index in run}
    doubtful = set()
    for index, found in enumerate(signs):
        # One word may be a heading in a language that we lack, or the name of a row of figures.
        may_be_heading = index == 0 and not has_heading and len(candidates) > _ENOUGH
        is_odd_word = "short" in found and (may_be_heading or data_columns)
        is_odd_edge = index in at_an_edge and (found & _WORTH_A_WARNING or is_odd_word)
        if is_odd_edge or _weight(found) >= _ENOUGH_AT_AN_EDGE or "surname" in found:
            doubtful.add(index)
    return Verdicts(left_out, doubtful - left_out)


def _left_out(signs: list[set[str]], edges: list[list[int]]) -> set[int]:
    left_out = {index for index, found in enumerate(signs) if _weight(found) >= _ENOUGH}
    for run in edges:
        # What is further out than a title or a total is no pupil either.
        clear = [position for position, index in enumerate(run) if _weight(signs[index]) >= _ENOUGH_AT_AN_EDGE]
        left_out.update(run[: max(clear, default=-1) + 1])
    # The label of a second class is like that of the first.
    kinds = {frozenset(signs[index]) for index in left_out if _weight(signs[index]) >= _ENOUGH_AT_AN_EDGE}
    return left_out | {index for index, found in enumerate(signs) if frozenset(found) in kinds}


def _blocks(candidates: list[Candidate]) -> list[range]:
    """Parted by empty rows. A list with an empty row after each name is one block."""
    starts = [index for index, each in enumerate(candidates) if index and each.row.after_gap]
    if len(starts) > max(1, _MOST * len(candidates)):
        starts = []
    return [range(start, end) for start, end in pairwise([0, *starts, len(candidates)])]


def _odd_runs(block: range, signs: list[set[str]]) -> list[list[int]]:
    """The rows with any sign at each end of a block, from the end inwards."""
    runs = [list(takewhile(signs.__getitem__, inwards)) for inwards in (block, reversed(block))]
    if len(runs[0]) < len(block):
        return runs
    # With no plain row in it, there is no telling which way is out.
    return [[index] for index in block]


def _weight(signs: set[str]) -> int:
    return sum(_WEIGHTS[sign] for sign in signs)


def _text_signs(name: str) -> set[str]:
    text = _ASIDE.sub("", name).strip() or name
    words = re.findall(r"[^\W\d_]{2,}", text)
    labels = [word for word in words if is_word(word, "labels")]
    maybe = [word for word in words if is_word(word, "maybe-labels")]
    has_number = bool(_NUMBER_WORD.search(text))
    has_only_labels = len(labels) + len(maybe) >= len(words) and (labels or has_number)
    ends_small = len(words) > 1 and text.split()[-1].islower() and not text.islower()
    is_two = any(word == "&" or (word.islower() and is_word(word, "and")) for word in text.split())
    small = [word for word in words if word.islower()]
    found = {
        "remark": _ASIDE.fullmatch(name) and name.islower(),
        "prose": ends_small and len(small) >= max(_SHORTEST_PROSE, len(words) - 1),
        "no-letters": _NO_LETTERS.fullmatch(text),
        "only-labels": has_only_labels and (words or _CLASS.match(text)),
        "label": labels or _CLASS.match(text),
        "maybe-label": maybe or (len(words) == 1 and is_about_an_adult(text)),
        "punctuation": _PUNCTUATION.search(text),
        "date": _DATE.search(text),
        "number": has_number,
        "sentence": len(text.split()) > _LONGEST_NAME or ends_small or is_two,
    }
    return {sign for sign, is_there in found.items() if is_there}


def _own_signs(candidate: Candidate) -> set[str]:
    signs = _text_signs(candidate.name)
    if any(is_word(aside, "staff") for aside in _ASIDE.findall(candidate.name)):
        signs.add("staff")
    if candidate.is_surname:
        signs.add("surname")
    return signs


def _without_common(signs: list[set[str]]) -> list[set[str]]:
    """A list may be of "Pupil 1", "Pupil 2" and so on, or have a class after every name."""
    counts = Counter(sign for each in signs for sign in each)
    common = {sign for sign, count in counts.items() if count > max(1, _MOST * len(signs))}
    return [each - common for each in signs]


def _mark_adults(candidates: list[Candidate], signs: list[set[str]], role_columns: list[int]) -> None:
    """However many they are: a list of contacts has more guardians than pupils."""
    for each, found in zip(candidates, signs, strict=True):
        roles = filter(None, map(each.row.cell, role_columns))
        if any(is_word(role, "staff") or is_about_an_adult(role) for role in roles):
            found.add("adult")


def _mark_banners(candidates: list[Candidate], signs: list[set[str]]) -> None:
    # In a list of names alone, a cell may be merged to make room for a long one.
    with_more = [each for each in candidates if len(each.row.filled) > 1]
    if 2 * len(with_more) <= len(candidates):
        return
    for each, found in zip(candidates, signs, strict=True):
        if len(each.row.filled) == 1 and any(map(each.row.cell, each.row.wide)):
            found.add("banner")


def _numbering(candidates: list[Candidate]) -> list[int]:
    """Each row's running number, or 0. It may start again at 1."""
    matches = (_NUMBERED.match(each.row.cell(0)) for each in candidates)
    numbers = [int(match[1]) if match else 0 for match in matches]
    given = list(filter(None, numbers))
    runs_on = 2 in given and all(number in (1, before + 1) for before, number in pairwise([0, *given]))
    return numbers if runs_on and 2 * len(given) > len(numbers) else [0] * len(numbers)


def _mark_before_one(candidates: list[Candidate], signs: list[set[str]]) -> None:
    for index, pair in enumerate(pairwise(_numbering(candidates))):
        if pair == (0, 1):
            signs[index].add("before-one")


def _clear_namesakes(candidates: list[Candidate], signs: list[set[str]]) -> None:
    """`Aino 1` and `Aino 2` stand together, while labels have pupils between them."""
    stems = [each.name.rstrip(digits) for each in candidates]
    for index, (stem, following) in enumerate(pairwise(stems)):
        pair = signs[index : index + 2]
        if stem == following and all(found <= {"number", "short"} for found in pair):
            for found in pair:
                found.clear()


def _clear_members(candidates: list[Candidate], signs: list[set[str]]) -> None:
    """An odd name is a name if the rest of its row is a pupil's."""
    pupils = [each.row for each, found in zip(candidates, signs, strict=True) if not found]
    counts = Counter(cell for row in pupils for cell in enumerate(row.cells[:_COLUMNS_SHARED]))
    # Such as a class or a level. A total may well have the same number as a pupil.
    shared = {cell for cell, count in counts.items() if count > 1 and any(map(str.isalpha, cell[1]))}
    numbers = _numbering(candidates)
    for each, found, number in zip(candidates, signs, numbers, strict=True):
        has_address = any("@" in cell for cell in each.row.cells)
        is_member = number or has_address or each.is_first_name or shared.intersection(enumerate(each.row.cells))
        if is_member and found <= {"short", "maybe-label"}:
            found.clear()


def _mark_short(candidates: list[Candidate], signs: list[set[str]]) -> None:
    are_whole = [is_whole(each.name) for each in candidates]
    plain = [whole for whole, found in zip(are_whole, signs, strict=True) if _weight(found) < _ENOUGH_AT_AN_EDGE]
    has_whole_names = plain.count(True) > _MOST * (len(plain) - 1)
    if True in plain and not has_whole_names:
        # A few pupils may have as many totals below them.
        first = plain.index(True)
        together = len(list(takewhile(bool, plain[first:])))
        has_whole_names = together == plain.count(True) > 1 and together >= _FEWEST * len(plain)
    for whole, found in zip(are_whole, signs, strict=True):
        if has_whole_names and not whole and True in plain:
            found.add("short")


def _mark_apart(candidates: list[Candidate], signs: list[set[str]]) -> None:
    blocks = _blocks(candidates)
    if len(blocks) < 2:
        return
    labelled = [block for block in blocks if signs[block[0]]]
    for block in blocks:
        found = signs[block[0]]
        later_words = candidates[block[0]].name.split()[1:]
        if len(block) == 1 and any(word.islower() and not is_word(word, "particles") for word in later_words):
            found.add("sentence")
        is_newcomer = block[0] == len(candidates) - 1
        has_pupils = not all(signs[index] for index in block)
        is_like_other_blocks = has_pupils and 2 * len(labelled) < len(blocks)
        if found == {"short"} and (is_newcomer or is_like_other_blocks):
            found.add("lone-word")
        elif found & {"short", "sentence", "number"}:
            found.add("apart")


def _compare_cells(candidates: list[Candidate], signs: list[set[str]], columns: list[int], has_heading: bool) -> None:
    first = 0 if has_heading else 1
    pupils = [each.row for each, found in zip(candidates[first:], signs[first:], strict=True) if not found]
    if len(pupils) < 2:
        return
    # A total has figures, and a label has pupils below it.
    if columns and signs[-1] == {"short"} and len(candidates[-1].row.filled) == 1:
        signs[-1].add("lone-word")
    for column in columns:
        cells = [row.cell(column) for row in pupils]
        numbers = [number for number in map(_number, cells) if number is not None]
        is_figures = all(cell[:1].isdigit() or "@" in cell for cell in cells)
        if not has_heading and is_figures and candidates[0].row.cell(column).replace("-", "").isalpha():
            is_numbering = numbers == list(range(1, len(cells) + 1)) or "@" in cells[0]
            signs[0].add("heading" if is_numbering else "word-on-top")
        totals = [sum(numbers), fmean(numbers), stdev(numbers), pstdev(numbers)] if len(set(numbers)) > 1 else []
        is_always_filled = all(cells)
        is_words = all(map(str.isalpha, cells))
        for each, found in zip(candidates, signs, strict=True):
            cell = each.row.cell(column)
            # A pupil may have the mean, or be new and have no marks yet: these only add to other signs.
            is_odd = found - {"maybe-label"}
            if is_odd and is_always_filled and not cell and "lone-word" not in found:
                found.add("lacking")
            if is_odd and is_words and _number(cell) is not None:
                found.add("figure")
            if is_odd and any(_is_rounded(cell, total) for total in totals):
                found.add("computed")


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
