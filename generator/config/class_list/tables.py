"""A table as rows of text, and the reading of one from a text file, CSV or TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from generator import limits
from generator.config.class_list.names import BRACKETED, is_whole
from generator.config.list_words import NAME_ROLES, role_of
from generator.text.errors import Place, problem
from generator.text.fonts import clean_text

_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*')  # Excel's first line sep=;
_QUOTED = re.compile(r'"[^"]*"')
_KEPT_AS_TEXT = re.compile(r'^="([^"]*)"$')  # ="007", so that Excel leaves it as it is
_PADDING = re.compile(r"(?<=\S) {2,}(?=\S)")  # between the columns of "Aino    3B"
_ASIDE = re.compile(rf"{BRACKETED}[)\]]")
_SEPARATORS = "\t;|,"
_BARE_COMMA = re.compile(r",\S")
# Stand in for the commas and semicolons inside brackets, which part no cells. No text has these codes.
_MASKED = str.maketrans(",;", "\x01\x02")
_UNMASKED = str.maketrans("\x01\x02", ",;")
ROWS_ABOVE_HEADINGS = 30
_MOST_LINES_IN_A_CELL = 4
_LONGEST_CELL = 2 * limits.TEXT_LENGTH.most
"""What is longer is a note, or a name that will be refused."""


class TableRow(NamedTuple):
    line: int
    cells: list[str]
    prose: bool = False
    """Its cells were parted by a comma and a space, as in "Esimerkki, Aino"."""
    after_gap: bool = False
    """There is an empty row above it."""
    hidden: bool = False
    merged: frozenset[int] = frozenset()
    """The columns whose text comes from a merged cell that starts on a row above."""
    unsaved: frozenset[int] = frozenset()
    """The columns that have a formula whose result is not in the file."""
    wide: frozenset[int] = frozenset()
    """The columns whose cell is merged with the next one on its right."""
    struck: frozenset[int] = frozenset()
    """The columns whose text has a line through it."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Table(NamedTuple):
    rows: list[TableRow]
    """Only those that hold anything."""
    hidden_columns: frozenset[int] = frozenset()
    hidden: bool = False


def column_letter(column: int) -> str:
    """A for 0, and AA for 26."""
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letter(before - 1) if before else "") + ascii_uppercase[last]


COLUMN_NUMBERS = {column_letter(column): column for column in range(limits.LIST_COLUMNS.most)}


def cleaned(rows: Iterable[TableRow]) -> list[TableRow]:
    """With tidy cells, and without the empty rows."""
    kept = []
    after_gap = False
    for row in rows:
        cells = [cell and _one_line(cell[:_LONGEST_CELL]) for cell in row.cells] if any(row.cells) else []
        if any(cells) or row.unsaved:
            is_tidy = cells == row.cells and not after_gap
            kept.append(row if is_tidy else row._replace(cells=cells, after_gap=after_gap or row.after_gap))
        after_gap = not any(cells) and not row.hidden
    return kept


def _one_line(cell: str) -> str:
    """What stands under a whole name in its cell is a note."""
    first, _, rest = cell.partition("\n")
    return clean_text(f"{first} – {rest}" if rest.strip() and is_whole(first) else cell)


def masked(line: str) -> str:
    """With the commas and semicolons inside brackets hidden, until `unmasked` brings them back."""
    return _ASIDE.sub(lambda match: match[0] if '"' in match[0] else match[0].translate(_MASKED), line)


def unmasked(text: str) -> str:
    return text.translate(_UNMASKED)


def text_table(text: str, file: str) -> Table:
    lines = list(map(masked, text.split("\n")))
    limits.LIST_ROWS.check(sum(1 for line in lines if line.strip(" ,;\t")), Place(file))
    if declared := _DECLARED.fullmatch(lines[0].strip(" ")):
        lines[0] = ""
    elif _is_lined_up(lines):
        lines = [_PADDING.sub("\t", line) for line in lines]
    separator = declared[1] if declared else _separator(lines)
    table = csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=separator != " ")
    rows = []
    line = 1
    try:
        for cells in table:
            if _has_open_quote(cells, lines[line - 1 : table.line_num]):
                raise problem("open-quote", Place(file, line))
            limits.LIST_COLUMNS.check(len(cells) - cells.count(""), Place(file, line))
            is_prose = separator == "," and ", " in _QUOTED.sub("", lines[line - 1])
            texts = [unmasked(cell) for cell in cells[: limits.LIST_COLUMNS.most]]
            texts = [_KEPT_AS_TEXT.sub(r"\1", cell) if cell.startswith("=") else cell for cell in texts]
            rows.append(TableRow(line, texts, is_prose))
            line = table.line_num + 1
    except csv.Error:
        raise problem("open-quote", Place(file, line)) from None
    return Table(cleaned(rows))


def _is_lined_up(lines: list[str]) -> bool:
    """Whether spaces part the columns. Only headings can tell that from a slip of the thumb."""
    top = [line for line in lines[:ROWS_ABOVE_HEADINGS] if line.strip()]
    if any(mark in line for line in top for mark in "\t;|"):
        return False
    padded = [_PADDING.split(line) for line in top if _PADDING.search(line)]
    has_headings = any(role_of(cell) in NAME_ROLES for cells in padded for cell in cells[: limits.LIST_COLUMNS.most])
    return has_headings and 2 * len(padded) > len(top)


def _has_open_quote(cells: list[str], lines: list[str]) -> bool:
    """A quote that is never closed swallows the rows below it."""
    is_long = any(cell.count("\n") >= _MOST_LINES_IN_A_CELL for cell in cells)
    return is_long or (len(lines) > 1 and "".join(lines).count('"') % 2 == 1)


def _separator(lines: list[str]) -> str:
    # A space or a tab at the end of a line of a plain list parts nothing.
    bare = [_QUOTED.sub("x", line).rstrip() for line in lines if line.strip()]
    used = Counter({mark: sum(1 for line in bare if mark in line) for mark in _SEPARATORS})
    # A spreadsheet puts no space after its commas, so these are of names, and few pupils may have a second cell.
    if used["\t"] and not any(_BARE_COMMA.search(line.partition("\t")[0]) for line in bare):
        del used[","]
    # "Esimerkki, Aino" has a comma too, so any other mark that most lines have comes first.
    common = (mark for mark in used if 2 * used[mark] > len(bare))
    mark, count = used.most_common(1)[0]
    return next(common, mark if count else ",")
