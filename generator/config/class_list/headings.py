"""Finds the row of a class list that has its headings. A row is one only if the rows around it agree."""

import re
from collections.abc import Mapping

from generator.config.class_list.names import is_name, is_whole, name_in, name_words, reads_as_label
from generator.config.class_list.tables import ROWS_ABOVE_HEADINGS, TableRow
from generator.config.list_words import EXTRA_ROLES, NAME_ROLES, is_word, mentions, role_of, squeezed


def named_columns(choice: str | None) -> list[str]:
    """`["C", "B"]` for `C+B`."""
    return [name.strip() for name in re.split("[,+]", choice)] if choice else []


def find_heading(rows: list[TableRow], choices: Mapping[str, str]) -> int | None:
    """The row that names most columns: a title above it may be "Pupils" too."""
    named = [name for key, choice in choices.items() if key.endswith("-column") for name in named_columns(choice)]
    # A letter or a number is a column's place, and may stand in any cell.
    wanted = {squeezed(name) for name in named if len(name) > 2}
    best = None
    best_rank = (0, 0)
    for index, row in enumerate(rows[:ROWS_ABOVE_HEADINGS]):
        below = rows[index + 1 : index + ROWS_ABOVE_HEADINGS]
        roles = _roles(row, below[0] if below else TableRow(0, []), wanted)
        # A heading of names counts twice.
        rank = (len(roles) + len([role for role in roles.values() if role in NAME_ROLES]), len(row.filled))
        is_under_title = rank == best_rank and len(row.filled) == 1 and best == index - 1
        if not roles or not (rank > best_rank or is_under_title):
            continue
        is_certain = len(roles) > 1 or wanted.intersection(map(squeezed, row.filled))
        if is_certain or not _is_a_pupil(row, next(iter(roles)), rows[:index], below):
            best = index
            best_rank = rank
    return best


def _roles(row: TableRow, below: TableRow, wanted: set[str]) -> dict[int, str]:
    # "Pupil" on row after row is a value, in a column of roles.
    own = [column for column, cell in enumerate(row.cells) if cell != below.cell(column) or row.cells == below.cells]
    roles = {column: "full" if squeezed(row.cell(column)) in wanted else role_of(row.cell(column)) for column in own}
    return {column: role for column, role in roles.items() if role and (role not in EXTRA_ROLES or len(row.filled) > 1)}


def _is_a_pupil(row: TableRow, column: int, above: list[TableRow], below: list[TableRow]) -> bool:
    """Whether the row's one heading word is only a name, such as Child, in a row like the others."""
    if len(row.filled) == 1:
        return len(above) > 1 and not row.after_gap and all(looks_like_a_pupil(each, row) for each in above)
    others = [each for each in below or above if len(each.filled) > 1]
    if not others or any(row.cell(at) and is_word_over_figures(row, others, at) for at in range(len(row.cells))):
        return False
    if all(is_whole(name_in(each.cell(column)).printed) for each in others):
        return False
    beside = [at for at in (column - 1, column + 1) if at >= 0 and _is_proper_name(row.cell(at))]
    return any(_has_names([each.cell(at) for each in others]) for at in beside)


def _is_proper_name(cell: str) -> bool:
    return len(cell) > 1 and is_name(cell) and not reads_as_label(cell) and not mentions(cell, "adult")


def _has_names(cells: list[str]) -> bool:
    """As a column of groups, ticks or remarks has not."""
    names = {cell for cell in cells if _is_proper_name(cell) and not cell.islower()}
    return 2 * len(names) > len(cells)


def is_word_over_figures(row: TableRow, others: list[TableRow], column: int) -> bool:
    """Whether the row has a word where every other has a number, a class, a date or an address."""
    is_figures = all(each.cell(column)[:1].isdigit() or "@" in each.cell(column) for each in others)
    return is_figures and is_name(row.cell(column))


def looks_like_a_pupil(row: TableRow, heading: TableRow) -> bool:
    """Of a row above the headings."""
    name = " ".join(name_in(cell).printed for cell in row.filled if is_name(cell))
    has_label = any(is_word(word, "labels", "maybe-labels") for word in name_words(name)[:1])
    is_headings = any(map(role_of, row.filled)) or any(map(reads_as_label, row.filled[:1]))
    return len(row.filled) >= len(heading.filled) and name.istitle() and not has_label and not is_headings
