"""Reads Excel's workbooks.

openpyxl gives the values. Its streaming mode, which keeps memory small, leaves out what is hidden,
merged or not yet calculated, so that is read from each sheet's XML.
"""

import io
import warnings
from typing import IO, Any

from defusedxml.ElementTree import iterparse
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from generator import limits
from generator.config.class_list.workbooks import Grid
from generator.text.errors import Place

_LAST_ROW = 1_048_576
_TRUE = ("1", "true")


def xlsx_grids(data: bytes, place: Place) -> dict[str, Grid]:
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we do not read
        book: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        book.read()
        parts = {sheet.name: link.target for sheet, link in book.parser.find_sheets()}
        # A program that cannot calculate may write 0 for each result, and ask Excel to do it.
        is_uncalculated = b'fullCalcOnLoad="1"' in book.archive.read(book.parser.workbook_part_name)
        no_results = ("", "0") if is_uncalculated else ("",)
        grids = {}
        for sheet in book.wb.worksheets:
            grid = grids[sheet.title] = Grid(place, hidden=sheet.sheet_state != "visible")
            _read_values(sheet, grid)
            with book.archive.open(parts[sheet.title]) as xml:
                _read_layout(xml, grid, no_results)
        return grids


def _read_values(sheet: Any, grid: Grid) -> None:
    sheet.reset_dimensions()  # some programs write a wrong size
    for line, cells in enumerate(sheet.iter_rows(), 1):
        if line > _LAST_ROW:
            raise limits.LIST_ROWS.error(grid.place)
        for column, cell in enumerate(cells):
            if cell.value is None:
                continue
            grid.put(line, column, _text(cell.value))
            if _is_struck(cell):
                grid.strike(line, column)


def _is_struck(cell: Any) -> bool:
    try:
        return bool(cell.font.strike)
    except IndexError:  # some programs name styles that they do not write
        return False


def _text(value: object) -> str:
    if isinstance(value, str):
        return unescape(value)  # _x000D_ is a line break
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _read_layout(xml: IO[bytes], grid: Grid, no_results: tuple[str, ...]) -> None:
    line = 0
    for _, element in iterparse(xml):
        tag = element.tag.rpartition("}")[2]
        if tag == "row":
            line = int(element.get("r", line + 1))
            if _is_hidden(element, "ht"):
                grid.hidden_lines.add(line)
            _read_formulas(element, line, grid, no_results)
            element.clear()
        elif tag == "col" and _is_hidden(element, "width"):
            grid.hide_columns(range(int(element.attrib["min"]) - 1, int(element.attrib["max"])))
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            if left and top and right and bottom:
                grid.merge(top, left - 1, height=bottom - top + 1, width=right - left + 1)


def _is_hidden(element: Any, size: str) -> bool:
    """A filter and a collapsed group also mark their rows as hidden."""
    return element.get("hidden") in _TRUE or float(element.get(size, 1)) == 0


def _read_formulas(row: Any, line: int, grid: Grid, no_results: tuple[str, ...]) -> None:
    for position, cell in enumerate(row):
        # A formula whose result is empty text is marked as text.
        is_saved = cell.findtext("{*}v", "") not in no_results or cell.get("t") in ("str", "inlineStr")
        if cell.find("{*}f") is not None and not is_saved:
            column = coordinate_to_tuple(cell.get("r"))[1] - 1 if cell.get("r") else position
            grid.put_unsaved(line, column)
