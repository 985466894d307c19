"""Reads the sheets of an xlsx, xls or ods file as they look on the screen."""

import io
from collections.abc import Iterator

from generator import limits
from generator.config.class_list.layouts import SheetLayout, sheet_layouts
from generator.config.class_list.tables import Table, TableRow, cleaned
from generator.text.errors import Place, RodprintError, problem


def read_workbook(data: bytes, file: str, place: Place) -> dict[str, Table]:
    """Every sheet, by its name. `place` is where the file was named."""
    try:
        from python_calamine import CalamineWorkbook

        # The layouts come first, since they refuse a sheet that would fill the memory.
        layouts = sheet_layouts(data, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = {}
        for name, layout in layouts.items():
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            cells = [list(map(_text, row[: limits.LIST_COLUMNS.most])) for row in values]
            tables[name] = Table(cleaned(_rows(cells, layout)), frozenset(layout.hidden_columns), layout.hidden)
    except RodprintError:
        raise
    except ImportError as error:
        raise problem("list-needs-module", place, file=file, module=error.name or error) from None
    except Exception:  # a damaged workbook fails in as many ways as it has parts
        tables = {}
    if not tables:
        raise problem("not-a-class-list", place, file=file)
    return tables


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(getattr(value, "value", value))  # an error has its text there


def _rows(cells: list[list[str]], layout: SheetLayout) -> Iterator[TableRow]:
    running: dict[int, tuple[str, int]] = {}  # column → a merged cell's text and last line
    for line in range(1, max(len(cells), *layout.unsaved, 0) + 1):
        own = dict(enumerate(cells[line - 1] if line <= len(cells) else ()))
        own |= dict.fromkeys(layout.unsaved.get(line, ()), "")
        running = {column: merge for column, merge in running.items() if merge[1] >= line}
        merged = {column: text for column, (text, _) in running.items()} if any(own.values()) else {}
        for column, last in layout.tall.get(line, {}).items():
            running.setdefault(column, (own.get(column, ""), last))
        texts = {column: text for column, text in (own | merged).items() if text}
        yield TableRow(
            line,
            [texts.get(column, "") for column in range(max(texts, default=-1) + 1)],
            hidden=line in layout.hidden_lines,
            merged=frozenset(merged),
            unsaved=frozenset(layout.unsaved.get(line, ())),
            wide=frozenset(layout.wide.get(line, ())),
            struck=frozenset(layout.struck.get(line, ())),
        )
