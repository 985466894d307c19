"""Reads the pupils from a table that was made for some other purpose, and says what it left out."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator import limits
from generator.config.class_list import sheets as list_sheets
from generator.config.class_list.columns import ColumnFinder, Columns
from generator.config.class_list.headings import find_heading, named_columns
from generator.config.class_list.names import (
    is_error,
    is_name,
    is_truth_value,
    is_whole,
    name_and_level,
    name_words,
    printed_name,
)
from generator.config.class_list.rows import judge
from generator.config.class_list.signs import Candidate, reads_as_label
from generator.config.class_list.tables import Table, TableRow, column_letter
from generator.config.class_list.words import EXTRA_ROLES, NAME_ROLES, is_about_an_adult, role_of, squeezed
from generator.config.fields import LEVEL
from generator.config.pupils import Pupil, is_blank, with_extras
from generator.config.reader import Reader
from generator.config.yaml_text.tree import Scalar
from generator.text.errors import Place, Problem, problem
from generator.text.wording import ranges

OPTIONS = (*(f"{role}-column" for role in ("name", "level", *EXTRA_ROLES)), "list-sheet", "list-encoding")
_EVERY_CELL = "all"
_ZEROS = re.compile(r"[.,]0+$")  # the end of 3,0
_MOST_ROWS_NAMED = 20
_ROWS_TO_GO_BY = 300
_COLUMNS_TO_GO_BY = 8
_SILENT = ("heading", "title", "empty", "merged", "hidden")
"""The reasons for leaving a row out that need no warning of their own."""


class ReadRow(NamedTuple):
    row: TableRow
    pupil: Pupil | None = None
    reason: str = ""
    """Why it is no pupil: the phrase `left-out.REASON`."""


def read_class_list(named: Scalar, reader: Reader) -> tuple[Pupil, ...]:
    path = reader.path(named)
    data = reader.files.read(path, list_sheets.size_limit(str(path)), named.place)
    choices = {key: value for key in OPTIONS if (value := reader.settings.get(key.replace("-", "_")))}
    class_list = ClassList(str(path), named.place, choices, reader)
    class_list.read(list_sheets.open_list(data, str(path), named.place, choices.get("list-encoding")))
    return class_list.pupils


def _wording(row: TableRow) -> list[str]:
    """What a title has on every page: all but the page's number."""
    return name_words(" ".join(row.cells))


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
        self.rows: list[ReadRow] = []

    @property
    def pupils(self) -> tuple[Pupil, ...]:
        return tuple(each.pupil for each in self.rows if each.pupil)

    def read(self, opened: list_sheets.Opened) -> None:
        if opened.encoding:
            self.reader.warn("encoding-guessed", Place(self.file), encoding=opened.encoding)
        self.sheet = list_sheets.pick_sheet(opened.tables, self.choices.get("list-sheet"), self.place)
        self.table = list_sheets.upright(opened.tables[self.sheet])
        above, rows = self._split_at_heading([row for row in self.table.rows if not row.hidden])
        if rows:
            self._find_columns(above, rows)
        read = [ReadRow(row, reason="hidden") for row in self.table.rows if row.hidden]
        read += [ReadRow(row, reason=self._why_above(row)) for row in above]
        read += [ReadRow(self.heading, reason="heading")] if self.heading else []
        with self.reader.all_or_nothing():
            read += self._read_rows(rows, above)
            self.rows = sorted(read, key=lambda each: each.row.line)
            self._report()
        if not self.pupils:
            raise problem("no-pupils", Place(self.file, 1))
        limits.PUPILS.check(len(self.pupils), self.place)

    def _split_at_heading(self, rows: list[TableRow]) -> tuple[list[TableRow], list[TableRow]]:
        """The rows above the headings, and those below."""
        if self.choices.get("name-column", "").casefold() == _EVERY_CELL:
            self.choices = {"name-column": "A"}
            return [], list_sheets.one_name_to_a_row(rows)
        at = find_heading(rows, self.choices)
        self.heading = None if at is None else rows[at]
        below = rows if at is None else rows[at + 1 :]
        named = named_columns(self.choices.get("name-column"))
        return rows[: at or 0], list_sheets.untangled(below, self.heading, self.file, named)

    def _find_columns(self, above: list[TableRow], rows: list[TableRow]) -> None:
        just_above = above[-1] if above and self.heading and not self.heading.after_gap else None
        finder = ColumnFinder(self.heading, just_above, rows[:_ROWS_TO_GO_BY], self.table.hidden_columns, self.file)
        self.columns = finder.find(self.choices)
        finder.warn_of_hidden(self.columns)
        self.reader.warnings += finder.warnings
        self.unnamed = finder.unnamed(self.columns, self.choices)
        for column, role in self.unnamed.items():
            details = {"key": f"{role}-column", "heading": finder.title(column), "value": column_letter(column)}
            self.reader.hints.append(Problem("column-seen", finder.place, details))

    def _why_above(self, row: TableRow) -> str:
        name = " ".join(filter(is_name, row.cells))
        is_full_row = self.heading and len(row.filled) >= len(self.heading.filled)
        is_headings = any(map(role_of, row.filled))
        looks_like_a_pupil = " " in name and name.istitle() and not reads_as_label(name) and not is_headings
        return "above-heading" if is_full_row and looks_like_a_pupil else "title"

    def _read_rows(self, rows: list[TableRow], titles: list[TableRow]) -> list[ReadRow]:
        candidates, read = self._candidates(rows, titles)
        limits.PUPILS.check(len(candidates) / 2, self.place)  # too many, even with a label for each
        verdicts = judge(candidates, self._data_columns(rows[:_ROWS_TO_GO_BY]), self.heading is not None)
        for index, each in enumerate(candidates):
            if index in verdicts.left_out:
                read.append(ReadRow(each.row, reason="label"))
                continue
            place = Place(self.file, each.row.line)
            # A line through a name may mean that the pupil has left, or only that a task is done.
            if each.row.struck.intersection(self.columns.names):
                self.reader.warn("row-struck", place, text=each.name)
            elif index in verdicts.doubtful:
                self.reader.warn("row-doubtful", place, text=each.name)
            read.append(ReadRow(each.row, self._pupil(each)))
        return read

    def _candidates(self, rows: list[TableRow], titles: list[TableRow]) -> tuple[list[Candidate], list[ReadRow]]:
        """The rows that may be pupils, and those that plainly are not."""
        page_top = [_wording(row) for row in titles]
        read: list[ReadRow] = []
        candidates: list[Candidate] = []
        order: list[int] = []
        for typed in rows:
            if self._is_heading(typed):
                is_title = len([cell for cell in typed.filled if role_of(cell)]) < self._count_roles()
                # Before the first pupil, it is the second line of the headings.
                if candidates and not is_title:
                    order = self._column_order(typed)
                while candidates and _wording(candidates[-1].row) in page_top:
                    read.append(ReadRow(candidates.pop().row, reason="label"))
                read.append(ReadRow(typed, reason="repeated-heading"))
                continue
            row = typed._replace(cells=list(map(typed.cell, order))) if order else typed
            parts = self._name_parts(row)
            parts[-1], level = name_and_level(parts[-1])
            name = printed_name(parts, self.columns.last_first)
            if reason := self._why_no_pupil(row, name, candidates[-1] if candidates else None):
                read.append(ReadRow(row, reason=reason))
            else:
                candidates.append(self._candidate(row, name, level, has_first_name=bool(parts[0])))
        return candidates, read

    def _candidate(self, row: TableRow, name: str, level: str, has_first_name: bool) -> Candidate:
        names = self.columns.names
        if has_first_name:
            return Candidate(row, name, level, is_first_name=names[0] > names[-1])
        # A called name is often left empty.
        is_optional = self.heading and role_of(self.heading.cell(names[0])) == "called" and self.columns.spare is None
        if is_optional and len(row.filled) == 1 and not reads_as_label(name):
            self.reader.warn("only-surnames", Place(self.file, row.line), name=name)
            return Candidate(row, name, level)
        return Candidate(row, name, level, is_surname=True)

    def _is_heading(self, row: TableRow) -> bool:
        """Whether the headings come again, on a new page or for another class."""
        if self.heading and row.filled == self.heading.filled:
            return True
        names = [cell for cell in map(row.cell, self.columns.names) if cell]
        return all(map(role_of, names)) and any(role_of(cell) in NAME_ROLES for cell in row.filled)

    def _count_roles(self) -> int:
        return len([cell for cell in self.heading.filled if role_of(cell)]) if self.heading else 0

    def _column_order(self, again: TableRow) -> list[int]:
        """Where each column is under headings that come again. Empty if they are where they were."""
        if not self.heading or len(self.heading.filled) < 2:
            return []
        first, second = ([role_of(cell) or squeezed(cell) for cell in row.cells] for row in (self.heading, again))
        if first == second or any(first[column] not in second for column in self.columns.names if column < len(first)):
            return []
        return [second.index(key) if key in second else limits.LIST_COLUMNS.most for key in first]

    def _name_parts(self, row: TableRow) -> list[str]:
        # A formula that points at an empty cell shows 0.
        parts = ["" if is_error(cell) or cell == "0" else cell for cell in map(row.cell, self.columns.names)]
        parts = ["" if is_blank(part, words=False) else part for part in parts]
        spare = row.cell(self.columns.spare)
        whole = row.cell(self.columns.whole)
        if not parts[0] and is_name(spare):
            parts[0] = spare
        return [whole] if not all(parts) and is_name(whole) else parts

    def _why_no_pupil(self, row: TableRow, name: str, before: Candidate | None) -> str:
        names = self.columns.names
        if row.merged.issuperset(names):
            return "merged"
        if name and all(map(is_truth_value, name.split())):
            return "error"
        if not any(map(str.isalnum, name)):
            if row.unsaved.intersection(names):
                return "unsaved"
            if any(is_error(row.cell(column)) for column in names):
                return "error"
            return "no-name" if any(map(str.isalpha, "".join(row.cells))) else "empty"
        # Two pupils often share a first name.
        is_again = before and before.name == name and is_whole(name)
        return "same-pupil" if before and is_again and self._differs_by_adult(row, before.row) else ""

    def _differs_by_adult(self, row: TableRow, before: TableRow) -> bool:
        """A list of contacts has a row for each guardian. Two namesakes differ in more."""
        titles = self.heading.cells if self.heading else []
        differing = [title for column, title in enumerate(titles) if row.cell(column) != before.cell(column)]
        return bool(differing) and is_about_an_adult(differing[0])

    def _data_columns(self, rows: list[TableRow]) -> list[int]:
        width = max((len(row.cells) for row in rows), default=0)
        known = {*self.columns.names, *self.columns.others.values()}
        titles = self.heading or TableRow(0, [])
        free = [column for column in range(width) if column not in known and not role_of(titles.cell(column))]
        return [column for column in free if any(row.cell(column) for row in rows)][:_COLUMNS_TO_GO_BY]

    def _pupil(self, candidate: Candidate) -> Pupil:
        row = candidate.row
        name = candidate.name
        place = Place(self.file, row.line, self.columns.names[0] + 1)
        self.reader.texts.append((name, place))
        cells = {}
        for role, column in self.columns.others.items():
            text = "" if is_error(row.cell(column)) else _ZEROS.sub("", row.cell(column))
            cells[role] = Scalar(text, place._replace(column=column + 1))
        pupil = with_extras(Pupil(name, LEVEL.word_for(candidate.level)), cells, self.reader)
        with self.reader.collecting(place):
            limits.TEXT_LENGTH.check(len(name), place)
            self._check_cells(row, name)
            if "level" in cells and not is_blank(cells["level"].text):
                return pupil._replace(level=LEVEL.read(cells["level"], self.reader))
        return pupil

    def _check_cells(self, row: TableRow, name: str) -> None:
        """Half a name is never printed in silence."""
        for column in (*self.columns.names, *self.columns.others.values()):
            place = Place(self.file, row.line, column + 1)
            cell = f"{column_letter(column)}{row.line}"
            if column in row.unsaved and column in self.columns.names:
                raise problem("formula-unsaved", place, cell=cell)
            if column in row.unsaved:
                self.reader.warn("formula-unsaved", place, cell=cell)
            elif is_error(row.cell(column)) or (row.cell(column) == "0" and column in self.columns.names):
                self.reader.warn("cell-error", place, cell=cell, text=row.cell(column), name=name)

    def _report(self) -> None:
        if hidden := [each.row.line for each in self.rows if each.reason == "hidden"]:
            self.reader.warn("rows-hidden", Place(self.file, hidden[0]), n=len(hidden), rows=ranges(hidden))
        left_out = [each for each in self.rows if each.reason and each.reason not in _SILENT]
        for row, _, reason in left_out[:_MOST_ROWS_NAMED]:
            place = Place(self.file, row.line)
            if reason != "unsaved":
                self.reader.warn("row-skipped", place, text=" ".join(row.filled), what=f"@left-out.{reason}")
                continue
            cell = f"{column_letter(min(row.unsaved.intersection(self.columns.names)))}{row.line}"
            if not self.pupils:
                raise problem("formula-unsaved", place, cell=cell)
            self.reader.warn("formula-unsaved", place, cell=cell)
        if more := [each.row.line for each in left_out[_MOST_ROWS_NAMED:]]:
            self.reader.warn("rows-skipped", Place(self.file, more[0]), n=len(more), rows=ranges(more))
