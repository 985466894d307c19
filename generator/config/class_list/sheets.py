"""Opens a class list, picks its sheet, and untangles lists that are not laid out as a table."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from generator import limits
from generator.config.class_list.columns import Unclear
from generator.config.class_list.headings import find_heading
from generator.config.class_list.names import is_name, name_and_level
from generator.config.class_list.signs import reads_as_label
from generator.config.class_list.tables import Table, TableRow, cleaned, text_table
from generator.config.class_list.words import NAME_ROLES, is_word, role_of
from generator.config.fields import LEVEL
from generator.config.files import decode_text
from generator.text.errors import Place, Problem, closest, problem

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_NOT_READ = (".xls", ".numbers", ".doc", ".docx", ".odt", ".pdf", ".rtf")
_ZIP = b"PK\x03\x04"
_READ_TWICE = re.compile("[ÃÅÄ][\u00a0-\u00bf„–…‚ƒ†‡ˆ‰Š‹ŒŽ‘’“”•—˜™š›œžŸ€]")  # the Ã¤ of VÃ¤inÃ¶
_BETWEEN_NAMES = (",", "&", "+", "/", "-", "–")


class Opened(NamedTuple):
    tables: dict[str, Table]
    """By sheet. A text file has one, with no name."""
    encoding: str = ""
    """If it is a guess."""


def size_limit(file: str) -> limits.Limit:
    return limits.WORKBOOK_KB if PurePath(file).suffix.lower() in _WORKBOOKS else limits.LIST_KB


def open_list(data: bytes, file: str, place: Place, encoding: str | None) -> Opened:
    """`place` is where the file was named."""
    suffix = PurePath(file).suffix.lower()
    if suffix in _NOT_READ:
        raise problem("not-a-class-list", place, file=file)
    if suffix in _WORKBOOKS or data.startswith(_ZIP):
        from generator.config.class_list.workbooks import read_workbook

        return Opened(read_workbook(data, file, place))
    text, guessed = decode_text(data, file, encoding)
    if not encoding and _READ_TWICE.search(text) and (mended := _read_again(text)):
        return Opened({"": text_table(mended, file)}, "utf-8")
    return Opened({"": text_table(text, file)}, guessed)


def _read_again(text: str) -> str:
    """Excel opens a UTF-8 file as Windows-1252, and saves the garbled letters."""
    try:
        return text.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return ""


def pick_sheet(tables: Mapping[str, Table], wanted: str | None, place: Place) -> str:
    if "" in tables and len(tables) == 1:
        return ""
    if wanted:
        names = {name.casefold(): name for name in tables}
        if wanted.casefold() not in names:
            raise problem("not-a-choice", place, text=wanted, known=", ".join(tables), guess=closest(wanted, names))
        return names[wanted.casefold()]
    shown = [name for name, table in tables.items() if table.rows and not table.hidden]
    headed = [name for name in shown if _headings(tables[name])]
    likely = [name for name in headed if _headings(tables[name]).intersection(NAME_ROLES)] or headed or shown
    if len(likely) > 1:
        question = Problem("which-sheet", place, {"known": ", ".join(likely)})
        raise Unclear(question, "list-sheet", {name: name for name in likely})
    if not likely:
        raise problem("no-pupils", place)
    return likely[0]


def _headings(table: Table) -> set[str | None]:
    """The roles of its columns."""
    at = find_heading(table.rows, {})
    return set() if at is None else set(map(role_of, table.rows[at].filled))


def upright(table: Table) -> Table:
    """A list with its headings down the side, and a pupil in each column, is turned."""
    rows = [row for row in table.rows if not row.hidden]
    if len(rows) < 2 or role_of(rows[0].cell(0)) not in NAME_ROLES or not role_of(rows[1].cell(0)):
        return table
    across = [*rows[0].filled[1:], *rows[1].filled[1:]]
    if len(rows[0].filled) <= len(rows) or any(map(role_of, across)):
        return table
    turned = [
        TableRow(rows[0].line, [row.cell(column) for row in rows], hidden=column in table.hidden_columns)
        for column in range(len(rows[0].cells))
    ]
    return Table(cleaned(turned))


def one_name_to_a_row(rows: list[TableRow]) -> list[TableRow]:
    """Every cell that holds a name, row by row. `Aino & Eino` is two."""
    names = []
    for row in rows:
        cells = [cell for cell in row.filled if not cell.strip(".)").isdigit() and not role_of(cell)]
        for position, name in enumerate(part for cell in cells for part in _parted(cell)):
            names.append(row._replace(cells=[name], prose=False, after_gap=row.after_gap and not position))
    return names


def untangled(rows: list[TableRow], heading: TableRow | None, file: str, named: list[str]) -> list[TableRow]:
    """A list typed as prose, in which a comma parts two names or the halves of one.

    `named` are the columns that are given for the names.
    """
    names_a_later_column = any(name.upper() in ("B", "2") for name in named)
    if names_a_later_column or (heading and len(heading.filled) > 1):
        return rows
    if not heading and len(rows) == 1 and len(rows[0].filled) > 2 and all(map(is_name, rows[0].filled)):
        return one_name_to_a_row(rows)
    if not heading and rows and all(map(_is_label_and_names, rows)):
        return one_name_to_a_row([row._replace(cells=[row.cells[0].partition(":")[2], *row.cells[1:]]) for row in rows])
    if not all(len(row.filled) == 1 or _is_last_comma_first(row) for row in rows):
        return rows
    if not all(row.cell(0) for row in rows):
        return rows
    joined = [row._replace(cells=[", ".join(row.filled)]) for row in rows]
    # Under a heading, a cell of a spreadsheet is one pupil's.
    is_a_column = heading and not any(row.prose for row in rows) and all("," in row.cells[0] for row in rows)
    if not named and not is_a_column:
        _refuse_pairs(joined, file)
    return joined


def _is_label_and_names(row: TableRow) -> bool:
    """`3A: Aino, Eino`."""
    label, _, name = row.cell(0).partition(": ")
    return row.prose and reads_as_label(label) and all(map(is_name, (name, *row.filled[1:])))


def _is_last_comma_first(row: TableRow) -> bool:
    is_two_names = len(row.filled) == 2 and all(is_name(cell) and not LEVEL.word_for(cell) for cell in row.filled)
    return row.prose and (is_two_names or reads_as_label(row.filled[0]))


def _refuse_pairs(rows: list[TableRow], file: str) -> None:
    """`Aino Esimerkki, Eino Malli` is two pupils, and `García López, María José` is one."""
    every_row = ((row, _parted(name_and_level(row.cells[0])[0])) for row in rows)
    parted = [(row, parts) for row, parts in every_row if len(parts) > 1 and all(map(is_name, parts))]
    pairs = [(row, parts) for row, parts in parted if "," not in row.cells[0] or all(" " in part for part in parts)]
    has_commas = any("," in row.cells[0] for row, _ in pairs)
    if 2 * len(pairs) <= (len(parted) if has_commas else len(rows)):
        return
    row, parts = pairs[0]
    answers = {"all": " · ".join(parts), "A": " ".join(reversed(parts)) if "," in row.cells[0] else row.cells[0]}
    raise Unclear(Problem("one-or-two-names", Place(file, row.line), {"text": row.cells[0]}), "name-column", answers)


def _parted(text: str) -> list[str]:
    names = [""]
    for word in text.replace(",", " , ").split():
        if word in _BETWEEN_NAMES or (word.islower() and is_word(word, "and")):
            names.append("")
        else:
            names[-1] += f" {word}"
    return [name.strip() for name in names if name]
