"""Reads the pupils from a table that was made for some other purpose, and says what it left out."""

import re
from collections.abc import Mapping

from generator import limits
from generator.config.class_list import lines, sheets
from generator.config.class_list.columns import ColumnFinder, Columns, Unclear
from generator.config.class_list.headings import find_heading, looks_like_a_pupil, named_columns
from generator.config.class_list.names import is_error, is_name, is_whole, joined_name, name_words, noted_name
from generator.config.class_list.rows import Entry, judge
from generator.config.class_list.tables import Table, TableRow, column_letter
from generator.config.class_list.telling import warn_of
from generator.config.list_words import EXTRA_ROLES, NAME_ROLES, is_word, role_of, squeezed
from generator.config.pupils import Pupil, is_blank, with_extras
from generator.config.reader import Reader
from generator.config.yaml_text.tree import Scalar
from generator.text.errors import Place, Problem, RodprintError, problem

OPTIONS = (*(f"{role}-column" for role in ("name", "level", *EXTRA_ROLES)), "list-sheet", "list-encoding")
_EVERY_CELL = "all"
_ZEROS = re.compile(r"[.,]0+$")  # the end of 3,0
ROWS_TO_GO_BY = 100
_COLUMNS_TO_GO_BY = 12


class ClassList:
    """Keeps what it has found so far, so that a list can be shown also when it raises a question."""

    def __init__(self, file: str, place: Place, choices: Mapping[str, str], reader: Reader) -> None:
        """`place` is where the file was named, and `choices` has values of `OPTIONS`."""
        self.file = file
        self.place = place
        self.choices = dict(choices)
        self.reader = reader
        self.sheet = ""
        self.table = Table([])
        self.heading: TableRow | None = None
        self.columns = Columns([], {})
        self.unnamed: dict[int, str] = {}
        """The columns that could be read too, with their roles."""
        self.guess: Unclear | None = None
        """A question whose likelier answer was taken."""
        self.entries: list[Entry] = []

    @property
    def pupils(self) -> tuple[Pupil, ...]:
        return tuple(each.pupil for each in self.entries if each.pupil)

    def read(self, opened: sheets.Opened) -> None:
        if opened.encoding:
            self.reader.warn("encoding-guessed", Place(self.file), encoding=opened.encoding)
        self.sheet = sheets.pick_sheet(opened.tables, self.choices.get("list-sheet"), self.place)
        self.table = sheets.upright(opened.tables[self.sheet])
        above, rows = self._split_at_heading([row for row in self.table.rows if not row.hidden])
        if rows:
            self._find_columns(above, rows[:ROWS_TO_GO_BY])
        entries = [self._entry(row, "hidden") for row in self.table.rows if row.hidden]
        entries += [self._entry(row, self._why_above(row, rows)) for row in above]
        entries += [self._entry(self.heading, "heading")] if self.heading else []
        entries += self._read_rows(rows, above)
        self.entries = sorted(entries, key=lambda each: each.row.line)
        with self.reader.all_or_nothing():
            for entry in self.entries:
                self._finish(entry)
            warn_of(self.entries, self.reader)
        if not self.pupils:
            unsaved = [each for each in self.reader.warnings if each.code == "formula-unsaved"]
            raise RodprintError(unsaved[:1] or [Problem("no-pupils", Place(self.file, 1), {})])
        limits.PUPILS.check(len(self.pupils), self.place)

    def _entry(self, row: TableRow, reason: str = "") -> Entry:
        return Entry(row, Place(self.file, row.line), reason=reason)

    def _split_at_heading(self, rows: list[TableRow]) -> tuple[list[TableRow], list[TableRow]]:
        """The rows above the headings, and those below."""
        if self.choices.get("name-column", "").casefold() == _EVERY_CELL:
            self.choices = {"name-column": "A"}
            return [], lines.one_name_to_a_row(rows)
        at = find_heading(rows, self.choices)
        self.heading = None if at is None else rows[at]
        below = rows if at is None else rows[at + 1 :]
        names_a_later_column = any(
            name.upper() in ("B", "2") for name in named_columns(self.choices.get("name-column"))
        )
        is_table = names_a_later_column or (self.heading and len(self.heading.filled) > 1)
        return rows[: at or 0], below if is_table or not below else lines.untangled(below)

    def _find_columns(self, above: list[TableRow], rows: list[TableRow]) -> None:
        # Under a heading, a cell of a spreadsheet is one pupil's.
        has_cells = self.heading and not any(row.prose for row in rows) and all("," in row.cell(0) for row in rows)
        is_settled = "name-column" in self.choices or has_cells or any(len(row.cells) > 1 for row in rows)
        if not is_settled and not (self.heading and role_of(self.heading.cell(0)) == "last-first"):
            self.guess = lines.one_or_two(rows, self.file)
        if self.guess and not self.guess.default:
            raise self.guess
        self.reader.warnings += self.guess.problems if self.guess else []
        just_above = above[-1] if above and self.heading and not self.heading.after_gap else None
        finder = ColumnFinder(self.heading, just_above, rows, self.table.hidden_columns, self.file)
        self.columns = finder.find(self.choices)
        self.reader.warnings += finder.warnings
        self.guess = self.guess or finder.guess
        self.unnamed = finder.unnamed(self.columns, self.choices)
        for column, role in self.unnamed.items():
            details = {"key": f"{role}-column", "heading": finder.title(column), "value": column_letter(column)}
            self.reader.hints.append(Problem("column-seen", finder.place, details))

    def _why_above(self, row: TableRow, below: list[TableRow]) -> str:
        is_like_those_below = is_whole(" ".join(row.filled)) or (below and not is_whole(" ".join(below[0].filled)))
        is_pupil = self.heading and looks_like_a_pupil(row, self.heading) and is_like_those_below
        return "above-heading" if is_pupil else "title"

    def _read_rows(self, rows: list[TableRow], titles: list[TableRow]) -> list[Entry]:
        is_table = self.heading and len(self.heading.filled) > 1
        turned = bool(rows and (is_table or lines.is_turned(rows, self.columns.names[0])))
        entries: list[Entry] = []
        order: list[int] = []
        for row in rows:
            if self._is_heading(row):
                # Before the first pupil, it is the second line of the headings.
                if any(not each.reason for each in entries):
                    order = self._column_order(row, order)
                self._leave_out_titles(entries, titles)
                entries.append(self._entry(row, "repeated-heading"))
            else:
                entries.append(self._named(row._replace(cells=list(map(row.cell, order))) if order else row, turned))
        judge([each for each in entries if not each.reason], self._data_columns(rows[:ROWS_TO_GO_BY]), self.heading)
        return entries

    def _is_heading(self, row: TableRow) -> bool:
        """Whether the headings come again, on a new page or for another class."""
        if self.heading and row.filled == self.heading.filled:
            return True
        names = [cell for cell in map(row.cell, self.columns.names) if cell]
        return (
            len(row.cells) > 1 and all(map(role_of, names)) and any(role_of(cell) in NAME_ROLES for cell in row.filled)
        )

    def _leave_out_titles(self, entries: list[Entry], titles: list[TableRow]) -> None:
        """Headings that come again may have titles above them, as the first ones have."""
        wordings = [name_words(" ".join(row.cells)) for row in titles]  # all but the page's number
        for entry in reversed(entries[-len(titles) :] if titles else []):
            stands_apart = entry.row.after_gap and len(entry.row.filled) == 1
            if not stands_apart and name_words(" ".join(entry.row.cells)) not in wordings:
                return
            entry.reason = entry.reason or "label"
            if entry.row.after_gap:
                return

    def _column_order(self, again: TableRow, before: list[int]) -> list[int]:
        """Where each column is under headings that come again. Empty if they are where they first were."""
        if not self.heading or len(self.heading.filled) < 2:
            return []
        first, second = ([role_of(cell) or squeezed(cell) for cell in row.cells] for row in (self.heading, again))
        if any(key not in second for key in first if key in (*NAME_ROLES, "level")):
            return before  # it is only a title
        return [] if first == second else [second.index(key) if key in second else len(second) for key in first]

    def _named(self, row: TableRow, turned: bool) -> Entry:
        columns = self.columns
        entry = self._entry(row)
        parts = [
            "" if _is_failure(cell) or is_blank(cell, words=False) else cell for cell in map(row.cell, columns.names)
        ]
        if not parts[0] and is_name(row.cell(columns.spare)):
            parts[0] = row.cell(columns.spare)
        if not all(parts) and is_name(row.cell(columns.whole)):
            parts = [row.cell(columns.whole)]
        entry.name = joined_name(parts, turned, columns.last_first)
        entry.typed = noted_name(parts, columns.last_first) if entry.name.note else ""
        entry.has_first_name = bool(parts[0])
        if row.merged.issuperset(columns.names):
            entry.reason = "merged"
        elif not any(map(str.isalnum, entry.name.printed)):
            entry.reason = self._why_nameless(row)
        return entry

    def _why_nameless(self, row: TableRow) -> str:
        if row.unsaved.intersection(self.columns.names):
            return "unsaved"
        if any(cell != "0" and _is_failure(cell) for cell in map(row.cell, self.columns.names)):
            return "error"
        return "no-name" if any(map(str.isalpha, "".join(row.cells))) else "empty"

    def _data_columns(self, rows: list[TableRow]) -> list[int]:
        width = max((len(row.cells) for row in rows), default=0)
        known = {*self.columns.names, *self.columns.others.values()}
        titles = self.heading or TableRow(0, [])
        free = [
            column for column in range(width) if column not in known and role_of(titles.cell(column)) in (None, "grade")
        ]
        return [column for column in free if any(row.cell(column) for row in rows)][:_COLUMNS_TO_GO_BY]

    def _finish(self, entry: Entry) -> None:
        """Makes the pupil. Half a name is never printed in silence."""
        row = entry.row
        if entry.reason == "unsaved":
            self._check_cell(entry, min(row.unsaved.intersection(self.columns.names)))
        if entry.reason:
            return
        # A line through a name may mean that the pupil has left, or only that a task is done.
        if row.struck.intersection(self.columns.names):
            entry.doubt = "row-struck"
        cells = {}
        for role, column in self.columns.others.items():
            text = "" if is_error(row.cell(column)) else _ZEROS.sub("", row.cell(column))
            cells[role] = Scalar(text, Place(self.file, row.line, column + 1))
        name = entry.name
        place = Place(self.file, row.line, self.columns.names[0] + 1)
        self.reader.texts.append((name.printed, place))
        entry.pupil = Pupil(name.printed, name.level, typed=entry.typed)
        with self.reader.collecting(place):
            limits.TEXT_LENGTH.check(len(name.printed), place)
            for column in (*self.columns.names, *self.columns.others.values()):
                self._check_cell(entry, column)
            entry.pupil = with_extras(entry.pupil, cells, self.reader)

    def _check_cell(self, entry: Entry, column: int) -> None:
        row = entry.row
        is_of_name = column in self.columns.names
        has_failed = _is_failure(row.cell(column)) if is_of_name else is_error(row.cell(column))
        if not has_failed and column not in row.unsaved:
            return
        place = Place(self.file, row.line, column + 1)
        cell = f"{column_letter(column)}{row.line}"
        if has_failed:
            self.reader.warn("cell-error", place, cell=cell, text=row.cell(column), name=entry.name.printed)
        elif is_of_name and entry.pupil:
            raise problem("formula-unsaved", place, cell=cell)
        else:
            self.reader.warn("formula-unsaved", place, cell=cell)


def _is_failure(name: str) -> bool:
    """A formula that points at an empty cell shows 0, and an IF with no other branch shows FALSE."""
    return name == "0" or is_error(name) or (name.isupper() and is_word(name, "truth-values"))
