"""What a workbook's values do not tell: which cells are hidden, merged, struck through or not yet calculated."""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from generator import limits
from generator.config.class_list.tables import COLUMN_NUMBERS
from generator.text.errors import Place

_MOST_CELLS = 500_000
"""Up to a sheet's last row and column. An empty or a repeated cell costs the file nothing, so its size is no limit."""
_LAST_COLUMN = 16_384
_TRUE = ("1", "true")
_CELL = re.compile(r"([A-Z]+)(\d+)")  # B12


class SheetLayout:
    """Of one sheet. Lines are counted from 1, and columns from 0."""

    def __init__(self, place: Place, hidden: bool) -> None:
        self.place = place
        self.hidden = hidden
        self.width = 0
        self.hidden_lines: set[int] = set()
        self.hidden_columns: set[int] = set()
        # These are by line, and hold columns.
        self.unsaved: dict[int, set[int]] = defaultdict(set)
        self.struck: dict[int, set[int]] = defaultdict(set)
        self.wide: dict[int, set[int]] = defaultdict(set)
        self.tall: dict[int, dict[int, int]] = defaultdict(dict)
        """With the last line of each merged cell."""

    def fill(self, line: int, column: int, unsaved: bool = False, struck: bool = False) -> None:
        """Notes a cell that holds something."""
        self.width = max(self.width, column + 1)
        limits.LIST_ROWS.check(line, self.place)
        if line * self.width > _MOST_CELLS:
            raise (limits.LIST_COLUMNS if self.width > limits.LIST_COLUMNS.most else limits.LIST_ROWS).error(self.place)
        if unsaved:
            self.unsaved[line].add(column)
        if struck:
            self.struck[line].add(column)

    def merge(self, line: int, column: int, height: int, width: int) -> None:
        if height > 1 and column < limits.LIST_COLUMNS.most:
            self.tall[line][column] = line + height - 1
        if width > 1:
            self.wide[line].add(column)

    def hide_columns(self, columns: range) -> None:
        self.hidden_columns.update(columns[: limits.LIST_COLUMNS.most])


def sheet_layouts(data: bytes, place: Place) -> dict[str, SheetLayout]:
    if not data.startswith(b"PK"):
        return dict(_xls(data, place))
    archive = zipfile.ZipFile(io.BytesIO(data))
    limits.WORKBOOK_KB.check_bytes(sum(part.file_size for part in archive.infolist()), place)
    return dict((_ods if "content.xml" in archive.namelist() else _xlsx)(archive, place))


def _attributes(element: Element) -> dict[str, str]:
    """Without their namespaces, which differ between Strict and ordinary xlsx."""
    return {key.rpartition("}")[2]: value for key, value in element.attrib.items()}


def _xlsx(archive: zipfile.ZipFile, place: Place) -> Iterator[tuple[str, SheetLayout]]:
    book = fromstring(archive.read("xl/workbook.xml"))
    links = {link.get("Id"): link.attrib for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))}
    # A program that cannot calculate may write 0 for each result, and ask Excel to do it.
    no_results = ("", "0") if book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None else ("",)
    struck = _xlsx_struck_styles(archive)
    for sheet in map(_attributes, book.iterfind("{*}sheets/{*}sheet")):
        link = links[sheet["id"]]
        if link["Type"].endswith("/worksheet"):
            root = fromstring(archive.read(posixpath.join("/xl", link["Target"]).lstrip("/")))
            layout = SheetLayout(place, hidden=sheet.get("state", "visible") != "visible")
            _read_xlsx_sheet(root, layout, no_results, struck)
            yield sheet["name"], layout


def _xlsx_struck_styles(archive: zipfile.ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = fromstring(archive.read("xl/styles.xml"))
    lines = (font.find("{*}strike") for font in styles.iterfind("{*}fonts/{*}font"))
    fonts = {str(at) for at, line in enumerate(lines) if line is not None and line.get("val", "1") in _TRUE}
    return {str(at) for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")) if style.get("fontId") in fonts}


def _read_xlsx_sheet(root: Element, layout: SheetLayout, no_results: tuple[str, ...], struck: set[str]) -> None:
    line = 0
    for row in root.iterfind("{*}sheetData/{*}row"):
        line = int(row.get("r", line + 1))
        if _is_xlsx_hidden(row, "ht"):
            layout.hidden_lines.add(line)
        column = -1
        for cell in row:
            at, column = _position(cell.attrib["r"]) if "r" in cell.attrib else (line, column + 1)
            if len(cell):
                # A formula whose result is empty text is marked as text.
                is_saved = cell.findtext("{*}v", "") not in no_results or cell.get("t") in ("str", "inlineStr")
                layout.fill(at, column, not is_saved and cell.find("{*}f") is not None, cell.get("s") in struck)
    for columns in root.iterfind("{*}cols/{*}col"):
        if _is_xlsx_hidden(columns, "width"):
            layout.hide_columns(range(int(columns.attrib["min"]) - 1, int(columns.attrib["max"])))
    for merged in root.iterfind("{*}mergeCells/{*}mergeCell"):
        corners = merged.attrib["ref"].split(":")
        (top, left), (bottom, right) = _position(corners[0]), _position(corners[-1])
        layout.merge(top, left, bottom - top + 1, right - left + 1)


def _is_xlsx_hidden(element: Element, size: str) -> bool:
    """A filter and a closed group also mark their rows as hidden."""
    return element.get("hidden") in _TRUE or float(element.get(size, 1)) == 0


def _position(cell: str) -> tuple[int, int]:
    [(letters, line)] = _CELL.findall(cell)
    return int(line), COLUMN_NUMBERS.get(letters, _LAST_COLUMN)


def _ods(archive: zipfile.ZipFile, place: Place) -> Iterator[tuple[str, SheetLayout]]:
    root = fromstring(archive.read("content.xml"))
    styles = {
        _attributes(style).get("name"): {key: value for part in style for key, value in _attributes(part).items()}
        for style in root.iterfind(".//{*}style")
    }
    struck = {name for name, style in styles.items() if style.get("text-line-through-style", "none") != "none"}
    for sheet in root.iterfind("{*}body/{*}spreadsheet/{*}table"):
        own = _attributes(sheet)
        layout = SheetLayout(place, hidden=styles.get(own.get("style-name"), {}).get("display") == "false")
        for columns, _, column in _repeated(sheet.iterfind(".//{*}table-column"), "columns", 0):
            if column.get("visibility", "visible") != "visible":
                layout.hide_columns(columns)
        closed = {row for group in sheet.iterfind(".//{*}table-row-group") for row in _rows_if_closed(group)}
        for lines, element, row in _repeated(sheet.iterfind(".//{*}table-row"), "rows", 1):
            is_filled = _read_ods_row(element, lines, layout, struck)
            if is_filled and (row.get("visibility", "visible") != "visible" or element in closed):
                layout.hidden_lines.update(lines)
        yield own["name"], layout


def _rows_if_closed(group: Element) -> list[Element]:
    return group.findall(".//{*}table-row") if _attributes(group).get("display") == "false" else []


def _repeated(elements: Iterable[Element], unit: str, first: int) -> Iterator[tuple[range, Element, dict[str, str]]]:
    """Each element with the rows or columns that it stands for, and its attributes."""
    for element in elements:
        attributes = _attributes(element)
        count = max(1, int(attributes.get(f"number-{unit}-repeated", 1)))
        yield range(first, first + count), element, attributes
        first += count


def _read_ods_row(row: Element, lines: range, layout: SheetLayout, struck: set[str | None]) -> bool:
    """Returns whether it holds anything."""
    is_filled = False
    for columns, element, cell in _repeated(row, "columns", 0):
        is_saved = element.find("{*}p") is not None or any(key.endswith(("value", "value-type")) for key in cell)
        if is_saved or "formula" in cell:
            is_filled = True
            layout.fill(lines[-1], columns[-1], not is_saved, cell.get("style-name", "") in struck)
            height, width = (int(cell.get(f"number-{unit}-spanned", 1)) for unit in ("rows", "columns"))
            layout.merge(lines[0], columns[0], height, width)
    return is_filled


def _xls(data: bytes, place: Place) -> Iterator[tuple[str, SheetLayout]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    struck = {at for at, style in enumerate(book.xf_list) if book.font_list[style.font_index].struck_out}
    for sheet in book.sheets():
        layout = SheetLayout(place, hidden=bool(sheet.visibility))
        layout.hidden_lines = {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden or not row.height}
        layout.hidden_columns = {at for at, column in sheet.colinfo_map.items() if column.hidden or not column.width}
        for at in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(at)):
                if cell.value != "":
                    layout.fill(at + 1, column, struck=cell.xf_index in struck)
        for top, below, left, beside in sheet.merged_cells:
            layout.merge(top + 1, left, below - top, beside - left)
        yield sheet.name, layout
