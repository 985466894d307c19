"""Finds the row of a class list that has its headings."""

import re
from collections.abc import Mapping

from generator.config.class_list.names import is_name
from generator.config.class_list.signs import reads_as_label
from generator.config.class_list.tables import ROWS_ABOVE_HEADINGS, TableRow
from generator.config.class_list.words import EXTRA_ROLES, NAME_ROLES, is_word, role_of, squeezed


def named_columns(choice: str | None) -> list[str]:
    """`["C", "B"]` for `C+B`."""
    return [name.strip() for name in re.split("[,+]", choice)] if choice else []


def find_heading(rows: list[TableRow], choices: Mapping[str, str]) -> int | None:
    """The row that names most columns: a title above it may be "Pupils" too."""
    wanted = [*named_columns(choices.get("name-column")), *(choices.get(f"{role}-column") for role in EXTRA_ROLES)]
    # A letter or a number is a column's place, and may stand in any cell.
    headings = {squeezed(name) for name in (*wanted, choices.get("level-column")) if name and len(name) > 2}
    best = None
    best_rank = (0, 0)
    for index, row in enumerate(rows[:ROWS_ABOVE_HEADINGS]):
        below = rows[index + 1] if index + 1 < len(rows) else TableRow(0, [])
        rank = (_count_headings(row, below, headings), len(row.filled))
        is_under_title = rank == best_rank and len(row.filled) == 1 and best == index - 1
        if rank[0] and (rank > best_rank or is_under_title) and not _is_a_surname(rows[: index + 1]):
            best = index
            best_rank = rank
    return best


def _is_a_surname(rows: list[TableRow]) -> bool:
    """Whether the last row's one heading is only a name, such as Child, below rows of names."""
    *above, row = rows
    headings = [column for column, cell in enumerate(row.cells) if role_of(cell)]
    if not above or len(headings) > 1 or len(row.filled) < 2:
        return False
    if not headings or is_word(row.cell(headings[0]), "name") or " " in row.cell(headings[0]):
        return False
    is_labelled = any(reads_as_label(each.filled[0]) for each in above if each.filled)
    return not is_labelled and all(len(each.filled) > 1 and is_name(each.cell(headings[0])) for each in above[-2:])


def _count_headings(row: TableRow, below: TableRow, wanted: set[str]) -> int:
    """A heading of names counts twice."""
    # "Pupil" on row after row is a value, in a column of roles.
    cells = [cell for column, cell in enumerate(row.cells) if cell != below.cell(column) or row.cells == below.cells]
    roles = [role for cell in cells if (role := "full" if squeezed(cell) in wanted else role_of(cell))]
    is_heading = len(roles) > 1 or set(roles) - set(EXTRA_ROLES) or (roles and len(row.filled) > 1)
    names = [role for role in roles if role in NAME_ROLES]
    return len(roles) + len(names) if is_heading else 0
