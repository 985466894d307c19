"""Reads the sheets of an xlsx or ods file as they look on the screen."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field

from generator import limits
from generator.config.class_list.tables import Table, TableRow, cleaned
from generator.text.errors import Place, RodprintError, problem


@dataclass
class Grid:
    """One sheet while it is read. Lines are counted from 1, and columns from 0."""

    place: Place
    hidden: bool = False
    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    unsaved: dict[int, set[int]] = field(default_factory=dict)
    merges: dict[tuple[int, int], int] = field(default_factory=dict)
    """The first line and column of each merged cell → its last line."""
    wide: dict[int, set[int]] = field(default_factory=dict)
    """By line, the first column of each cell that is merged sideways."""
    struck: dict[int, set[int]] = field(default_factory=dict)
    """By line, the columns whose text has a line through it."""

    def put(self, line: int, column: int, text: str) -> None:
        limits.LIST_ROWS.check(line, self.place)
        row = self.cells.setdefault(line, {})
        row[column] = text
        limits.LIST_COLUMNS.check(len(row), self.place)

    def put_unsaved(self, line: int, column: int) -> None:
        self.put(line, column, "")
        self.unsaved.setdefault(line, set()).add(column)

    def strike(self, line: int, column: int) -> None:
        self.struck.setdefault(line, set()).add(column)

    def merge(self, line: int, column: int, height: int, width: int) -> None:
        if height > 1:
            self.merges[line, column] = line + height - 1
        if width > 1:
            self.wide.setdefault(line, set()).add(column)

    def hide_columns(self, columns: range) -> None:
        self.hidden_columns.update(columns[: limits.LIST_COLUMNS.most])

    def table(self) -> Table:
        return Table(cleaned(self._rows()), frozenset(self.hidden_columns), self.hidden)

    def _rows(self) -> Iterable[TableRow]:
        running: dict[int, tuple[str, int]] = {}  # column → a merged cell's text and last line
        for line in range(1, max(self.cells, default=0) + 1):
            own = self.cells.get(line, {})
            running = {column: merge for column, merge in running.items() if merge[1] >= line}
            merged = {column: text for column, (text, _) in running.items()} if own else {}
            for column, text in own.items():
                if last := self.merges.get((line, column)):
                    running.setdefault(column, (text, last))
            texts = own | merged
            width = min(max(texts, default=-1) + 1, limits.LIST_COLUMNS.most)
            yield TableRow(
                line,
                [texts.get(column, "") for column in range(width)],
                hidden=line in self.hidden_lines,
                merged=frozenset(merged),
                unsaved=frozenset(self.unsaved.get(line, ())),
                wide=frozenset(self.wide.get(line, ())),
                struck=frozenset(self.struck.get(line, ())),
            )


def read_workbook(data: bytes, file: str, place: Place) -> dict[str, Table]:
    """Every sheet, by its name. `place` is where the file was named."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        limits.WORKBOOK_KB.check_bytes(sum(part.file_size for part in archive.infolist()), place)
        if "content.xml" in archive.namelist():
            from generator.config.class_list.ods import ods_grids

            grids = ods_grids(archive, place)
        else:
            from generator.config.class_list.xlsx import xlsx_grids

            grids = xlsx_grids(data, place)
        if not grids:
            raise problem("not-a-class-list", place, file=file)
        return {name: grid.table() for name, grid in grids.items()}
    except RodprintError:
        raise
    except ImportError as error:
        raise problem("list-needs-module", place, file=file, module=error.name or error) from None
    except Exception:  # a damaged workbook fails in as many ways as it has parts
        raise problem("not-a-class-list", place, file=file) from None
