"""Opens a class list, by what its bytes are, and picks its sheet."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from generator import limits
from generator.config.class_list.columns import Unclear
from generator.config.class_list.headings import find_heading
from generator.config.class_list.tables import Table, TableRow, cleaned, text_table
from generator.config.files import decode_text, is_unusual
from generator.config.list_words import NAME_ROLES, role_of
from generator.text.errors import Place, Problem, closest, problem

_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_READ = (".numbers", ".doc", ".docx", ".odt", ".pdf", ".rtf")
# XML, a web page, JSON, a saved mail, a visiting card, or a spreadsheet in the SYLK format
_MARKUP = re.compile(
    r'\A\s*(?:<[?!]|<[\w:]+[\s>]|[\[{]\s*["{]|MIME-Version:|BEGIN:V|ID;P)|</(?:t[dhr]|li|p|div)>', re.I
)


class Opened(NamedTuple):
    tables: dict[str, Table]
    """By sheet. A text file has one, with no name."""
    encoding: str = ""
    """If it is a guess that the teacher should hear of."""


def size_limit(file: str) -> limits.Limit:
    return limits.WORKBOOK_KB if PurePath(file).suffix.lower() in _WORKBOOK_ENDINGS else limits.LIST_KB


def open_list(data: bytes, file: str, place: Place, encoding: str | None) -> Opened:
    """`place` is where the file was named."""
    if PurePath(file).suffix.lower() in _NOT_READ:
        raise problem("not-a-class-list", place, file=file)
    if data.startswith(_WORKBOOK_STARTS):
        from generator.config.class_list.workbooks import read_workbook

        return Opened(read_workbook(data, file, place))
    limits.LIST_KB.check_bytes(len(data), place)
    text, found = decode_text(data, file, encoding)
    return open_text(text, file)._replace(encoding=found if not encoding and is_unusual(data, found) else "")


def open_text(text: str, file: str) -> Opened:
    if markup := _MARKUP.search(text):
        raise problem("list-is-markup", Place(file, text.count("\n", 0, markup.end()) + 1))
    return Opened({"": text_table(text, file)})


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
