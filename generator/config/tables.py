"""Reads a text file, CSV, TSV or workbook as rows of text."""

import csv
import io
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.config.files import read_text
from generator.config.reader import Reader
from generator.config.store import Files
from generator.errors import Place, RodprintError, closest, problem
from generator.fonts import clean_text


class Row(NamedTuple):
    line: int
    cells: list[str]
    prose: bool = False
    """Its cells were parted by a comma and a space, as in "Esimerkki, Aino"."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_tables(path: Path, place: Place, reader: Reader) -> dict[str, list[Row]]:
    """The rows that hold anything, for each sheet that has such rows."""
    suffix = path.suffix.lower()
    if suffix in (".xls", ".ods", ".numbers", ".doc", ".docx", ".pdf", ".rtf"):
        raise problem("not-a-class-list", place, file=path)
    if suffix in (".xlsx", ".xlsm"):
        raw = _workbook(reader.files, path, place, reader.settings.get("list_sheet"))
    else:
        raw = {"": _text_rows(path, place, reader)}
    tables = {}
    for sheet, rows in raw.items():
        cleaned = [row._replace(cells=list(map(clean_text, row.cells))) for row in rows if any(row.cells)]
        if kept := [row for row in cleaned if any(row.cells)]:
            tables[sheet] = kept
    return tables


def _text_rows(path: Path, place: Place, reader: Reader) -> list[Row]:
    text, guessed = read_text(reader.files, path, place, reader.settings.get("list_encoding"), limits.LIST_KB)
    if guessed:
        reader.warn("encoding-guessed", Place(str(path)), encoding=guessed)
    lines = text.split("\n")
    limits.LIST_ROWS.check(sum(bool(line.strip(" ,;\t")) for line in lines), Place(str(path)))
    if declared := re.fullmatch(r'"?sep=(.)"?', lines[0].strip(" ")):
        lines[0] = ""
    separator = declared[1] if declared else _separator(lines)
    table = csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=separator != " ")
    rows, line = [], 1
    try:
        for cells in table:
            if any(cell.count("\n") > 3 for cell in cells) or (
                table.line_num > line and "".join(lines[line - 1 : table.line_num]).count('"') % 2
            ):
                raise csv.Error
            limits.LIST_COLUMNS.check(sum(map(bool, cells)), Place(str(path), line))
            rows.append(Row(line, cells[: limits.LIST_COLUMNS.most], separator == "," and ", " in lines[line - 1]))
            line = table.line_num + 1
    except csv.Error:
        raise problem("open-quote", Place(str(path), line)) from None
    return rows


def _separator(lines: list[str]) -> str:
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines if line.strip()]
    used = Counter({mark: sum(mark in line for line in bare) for mark in "\t;|,"})
    # "Esimerkki, Aino" has a comma too, so any other mark that most lines have comes first.
    return next((mark for mark in used if 2 * used[mark] > len(bare)), used.most_common(1)[0][0])


def _workbook(files: Files, path: Path, place: Place, wanted: str | None) -> dict[str, list[Row]]:
    import warnings
    import zipfile

    data = io.BytesIO(files.read(path, limits.WORKBOOK_KB, place))
    try:
        limits.WORKBOOK_KB.check(sum(part.file_size for part in zipfile.ZipFile(data).infolist()) / 1024, place)
        import openpyxl

        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we do not read
            book = openpyxl.load_workbook(data, read_only=True, data_only=True)
            sheets = {
                sheet.title.casefold(): sheet for sheet in book.worksheets if wanted or sheet.sheet_state == "visible"
            }
            if wanted and wanted.casefold() not in sheets:
                known = ", ".join(book.sheetnames)
                raise problem("not-a-choice", place, text=wanted, known=known, guess=closest(wanted, sheets))
            tables: dict[str, list[Row]] = {}
            for sheet in [sheets[wanted.casefold()]] if wanted else sheets.values():
                sheet.reset_dimensions()  # some programs write a wrong size
                rows = tables[sheet.title] = []
                for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                    if any(value is not None for value in values):
                        limits.LIST_ROWS.check(line, place)
                        limits.LIST_COLUMNS.check(len(values) - values.count(None), place)
                        rows.append(Row(line, [_cell_text(value) for value in values[: limits.LIST_COLUMNS.most]]))
                    elif line > limits.LIST_ROWS.most * 110:  # past the last row that Excel has
                        raise limits.LIST_ROWS.error(place)
            return tables
    except RodprintError:
        raise
    except Exception:  # a damaged workbook fails in as many ways as it has parts
        raise problem("not-a-class-list", place, file=path) from None


def _cell_text(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
