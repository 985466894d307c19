"""Tells the pupils of a class list from its titles, class labels and totals.

No list of words could name every such row, so a row is compared with the others. Each way in which
it differs is a sign, and a row with enough signs is left out. A sign that most rows have is none.
"""

import re
from collections import Counter
from itertools import pairwise, takewhile
from string import digits
from typing import NamedTuple

from generator.config.class_list.names import is_whole
from generator.config.class_list.numbers import mark_figures
from generator.config.class_list.signs import ENOUGH, ENOUGH_AT_AN_EDGE, Candidate, own_signs, reads_as_label, weight
from generator.config.class_list.words import is_about_an_adult, is_word

_WORTH_A_WARNING = {"label", "punctuation", "date", "number", "sentence", "word-on-top"}
_MOST = 0.6
_FEWEST = 0.3
_FEWEST_PUPIL_ROLES = 0.2
"""Of the rows: a pupil may have several guardians."""
_COLUMNS_SHARED = 12
_FEWEST_TO_COMPARE = 4
_NUMBERED = re.compile(r"(\d{1,4})(?:[.)]|$| )")  # the start of "1. Aino", or all of "1"


class Verdicts(NamedTuple):
    """Each holds positions in the list of candidates."""

    left_out: set[int]
    doubtful: set[int]


def are_roles(cells: list[str]) -> bool:
    """Whether a column says who is a pupil. One such word may be a surname, or a note."""
    pupils = sum(count for cell, count in Counter(cells).items() if is_word(cell, "pupil"))
    return pupils > _FEWEST_PUPIL_ROLES * len(cells)


def judge(candidates: list[Candidate], data_columns: list[int], has_heading: bool) -> Verdicts:
    """`data_columns` are those that hold neither the name nor anything that may be left empty."""
    role_columns = [column for column in data_columns if are_roles([each.row.cell(column) for each in candidates])]
    signs = _without_common(list(map(own_signs, candidates)))
    numbers = _numbering(candidates)
    blocks = _blocks(candidates)
    _mark_adults(candidates, signs, role_columns)
    _mark_banners(candidates, signs)
    _mark_before_one(numbers, signs)
    _mark_short(candidates, signs)
    _clear_namesakes(candidates, signs)
    _clear_members(candidates, signs, numbers)
    _mark_apart(candidates, signs, blocks)
    _mark_series(candidates, signs)
    _mark_same_label(candidates, signs)
    mark_figures(candidates, signs, data_columns, has_heading)
    edges = [run for block in blocks for run in _odd_runs(block, signs)]
    left_out = _left_out(signs, edges)
    at_an_edge = {index for run in edges for index in run}
    doubtful = set()
    for index, found in enumerate(signs):
        # One word may be a heading in a language that we lack, or the name of a row of figures.
        may_be_heading = index == 0 and not has_heading and len(candidates) > ENOUGH
        is_odd_word = "short" in found and (may_be_heading or data_columns)
        is_odd_edge = index in at_an_edge and (found & _WORTH_A_WARNING or is_odd_word)
        if is_odd_edge or weight(found) >= ENOUGH_AT_AN_EDGE or found & {"surname", "lone-word"}:
            doubtful.add(index)
    doubtful |= _strays(candidates, left_out, data_columns)
    return Verdicts(left_out, doubtful - left_out)


def _strays(candidates: list[Candidate], left_out: set[int], data_columns: list[int]) -> set[int]:
    """The last row, if it looks like a name but stands apart: it may be a newcomer, or a footer."""
    kept = [index for index in range(len(candidates)) if index not in left_out]
    if len(kept) <= _FEWEST_TO_COMPARE:
        return set()
    *others, last = (candidates[index] for index in kept)
    is_after_the_only_gap = last.row.after_gap and not any(each.row.after_gap for each in others[1:])
    has_a_full_column = any(all(each.row.cell(column) for each in others) for column in data_columns)
    is_bare = has_a_full_column and not last.has_more
    return {kept[-1]} if is_after_the_only_gap or is_bare else set()


def _left_out(signs: list[set[str]], edges: list[list[int]]) -> set[int]:
    left_out = {index for index, found in enumerate(signs) if weight(found) >= ENOUGH}
    for run in edges:
        # What is further out than a title or a total is no pupil either.
        clear = [position for position, index in enumerate(run) if weight(signs[index]) >= ENOUGH_AT_AN_EDGE]
        left_out.update(run[: max(clear, default=-1) + 1])
    # A row next to a label is at an edge too.
    beside = {index + step for index in left_out for step in (-1, 1)}.intersection(range(len(signs)))
    left_out.update(index for index in beside if weight(signs[index]) >= ENOUGH_AT_AN_EDGE)
    # The label of a second class is like that of the first.
    kinds = {frozenset(signs[index]) for index in left_out if weight(signs[index]) >= ENOUGH_AT_AN_EDGE}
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


def _mark_before_one(numbers: list[int], signs: list[set[str]]) -> None:
    for index, pair in enumerate(pairwise(numbers)):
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


def _clear_members(candidates: list[Candidate], signs: list[set[str]], numbers: list[int]) -> None:
    """An odd name is a name if the rest of its row is a pupil's."""
    pupils = [each.row for each, found in zip(candidates, signs, strict=True) if not found]
    counts = Counter(cell for row in pupils for cell in enumerate(row.cells[:_COLUMNS_SHARED]))
    # Such as a class or a level. A total may well have the same number as a pupil.
    shared = {cell for cell, count in counts.items() if count > 1 and any(map(str.isalpha, cell[1]))}
    for each, found, number in zip(candidates, signs, numbers, strict=True):
        has_address = any("@" in cell for cell in each.row.cells)
        is_member = number or has_address or each.is_first_name or shared.intersection(enumerate(each.row.cells))
        if is_member and found <= {"short", "maybe-label"}:
            found.clear()


def _mark_short(candidates: list[Candidate], signs: list[set[str]]) -> None:
    are_whole = [is_whole(each.name) for each in candidates]
    plain = [whole for whole, found in zip(are_whole, signs, strict=True) if weight(found) < ENOUGH_AT_AN_EDGE]
    has_whole_names = plain.count(True) > _MOST * (len(plain) - 1)
    if True in plain and not has_whole_names:
        # A few pupils may have as many totals below them.
        first = plain.index(True)
        together = len(list(takewhile(bool, plain[first:])))
        has_whole_names = together == plain.count(True) > 1 and together >= _FEWEST * len(plain)
    if not has_whole_names or True not in plain:
        return
    for each, whole, found in zip(candidates, are_whole, signs, strict=True):
        if whole:
            continue
        found.add("short")
        # A comma has cut "Friday, 25 December 2026" into cells.
        if each.row.prose and reads_as_label(" ".join(each.row.filled)):
            found.add("label")


def _mark_apart(candidates: list[Candidate], signs: list[set[str]], blocks: list[range]) -> None:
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
        is_like_other_blocks = has_pupils and 2 * len(labelled) <= len(blocks)
        if found == {"short"} and (is_newcomer or is_like_other_blocks):
            found.add("lone-word")
        elif found & {"short", "sentence", "number"}:
            found.add("apart")


def _head_groups(tops: list[int], rows: int) -> bool:
    """Whether these rows part the whole list into groups, each with several rows below its top."""
    sizes = [end - start - 1 for start, end in pairwise([*tops, rows])]
    return len(tops) > 1 and tops[0] == 0 and min(sizes) > 1


def _mark_series(candidates: list[Candidate], signs: list[set[str]]) -> None:
    """Groups may have names of any word, such as Foxes."""
    tops = [index for index, found in enumerate(signs) if found == {"short"}]
    if not _head_groups(tops, len(signs)):
        return
    pupils = [each for each, found in zip(candidates, signs, strict=True) if not found]
    labels = [candidates[index] for index in tops]
    in_capitals = all(each.name.isupper() for each in labels) and not any(each.name.isupper() for each in pupils)
    are_bare = all(len(each.row.filled) == 1 for each in labels) and all(each.has_more for each in pupils)
    for index in tops:
        signs[index].add("series" if in_capitals or are_bare else "lone-word")


def _mark_same_label(candidates: list[Candidate], signs: list[set[str]]) -> None:
    """`Year Three` on top, and `Year Four` further down. Siblings called Page would stand together."""
    if not signs or signs[0] != {"maybe-label"}:
        return
    word = candidates[0].name.split()[0]
    tops = [index for index, each in enumerate(candidates) if each.name.split()[0] == word]
    if _head_groups(tops, len(signs)) and is_word(word, "maybe-labels"):
        for index in tops:
            signs[index].add("series")
