"""Reads OpenDocument spreadsheets, as LibreOffice and Google Sheets save them."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from generator import limits
from generator.config.class_list.workbooks import Grid
from generator.text.errors import Place

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style")
)
_SPACES = (_TEXT + "s", _TEXT + "tab", _TEXT + "line-break")
_MOST_CELLS = 500_000
"""A repeated row costs the file nothing, so its size is no limit. A full xlsx has about this many."""


def ods_grids(archive: zipfile.ZipFile, place: Place) -> dict[str, Grid]:
    root = fromstring(archive.read("content.xml"))
    hiding = f"{_STYLE}table-properties[@{_TABLE}display='false']"
    hidden_styles = {style.get(_STYLE + "name") for style in root.iter(_STYLE + "style") if style.findall(hiding)}
    struck_styles = _struck_styles(root)
    grids = {}
    cells_left = _MOST_CELLS
    for sheet in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        grid = Grid(place, hidden=sheet.get(_TABLE + "style-name", "") in hidden_styles)
        grids[sheet.get(_TABLE + "name", "")] = grid
        for columns, element in _repeated(sheet.iter(_TABLE + "table-column"), "columns", 0):
            if _is_hidden(element):
                grid.hide_columns(columns)
        for lines, row in _repeated(sheet.iter(_TABLE + "table-row"), "rows", 1):
            cells_left -= _read_row(row, lines, grid, struck_styles)
            if cells_left < 0:
                raise limits.LIST_ROWS.error(place)
    return grids


def _struck_styles(root: Element) -> set[str]:
    """The names of the styles that draw a line through the text."""
    names = set()
    for style in root.iter(_STYLE + "style"):
        for text in style.iterfind(_STYLE + "text-properties"):
            if text.get(_STYLE + "text-line-through-style", "none") != "none":
                names.add(style.get(_STYLE + "name", ""))
    return names


def _repeated(elements: Iterator[Element], unit: str, first: int) -> Iterator[tuple[range, Element]]:
    """Each element with the rows or columns that it stands for."""
    for element in elements:
        count = max(1, int(element.get(f"{_TABLE}number-{unit}-repeated", 1)))
        yield range(first, first + count), element
        first += count


def _is_hidden(element: Element) -> bool:
    return element.get(_TABLE + "visibility") in ("collapse", "filter")


def _read_row(row: Element, lines: range, grid: Grid, struck_styles: set[str]) -> int:
    """Returns how many cells it filled."""
    count = 0
    for columns, cell in _repeated(iter(row), "columns", 0):
        text = " ".join(_text(paragraph) for paragraph in cell.iterfind(_TEXT + "p"))
        text = text or cell.get(_OFFICE + "string-value") or cell.get(_OFFICE + "value", "")
        is_saved = cell.find(_TEXT + "p") is not None or _OFFICE + "value-type" in cell.attrib
        is_unsaved = _TABLE + "formula" in cell.attrib and not is_saved
        if cell.tag != _TABLE + "table-cell" or not (text or is_unsaved):  # empty, or under a merged cell
            continue
        limits.LIST_ROWS.check(lines[-1], grid.place)
        limits.LIST_COLUMNS.check(len(columns), grid.place)
        count += len(lines) * len(columns)
        if count > _MOST_CELLS:
            break
        for line in lines:
            for column in columns:
                grid.put(line, column, text)
                if is_unsaved:
                    grid.put_unsaved(line, column)
                if cell.get(_TABLE + "style-name") in struck_styles:
                    grid.strike(line, column)
        height = int(cell.get(_TABLE + "number-rows-spanned", 1))
        width = int(cell.get(_TABLE + "number-columns-spanned", 1))
        grid.merge(lines[0], columns[0], height, width)
    if count and _is_hidden(row):
        grid.hidden_lines.update(lines)
    return count


def _text(element: Element) -> str:
    parts = [" " if element.tag in _SPACES else element.text or ""]
    for child in element:
        parts += [_text(child), child.tail or ""]
    return "".join(parts)
