"""Finds the pupils' names and levels in a table that was made for some other purpose."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from generator import limits
from generator.config.fields import LEVEL
from generator.config.pupils import Pupil
from generator.config.reader import Reader
from generator.config.tables import Row, read_tables
from generator.config.tree import Scalar
from generator.errors import Place, RodprintError, closest, problem

_WHOSE = "(?:oppilaan|opiskelijan|lapsen|pupils?|students?|childs?)?"
_FIRST, _LAST = (
    "etunimi|etunimet|first(?:name)?s?|givennames?|forename|förnamn",
    "sukunimi|last(?:name)?|surname|familyname|efternamn",
)
_HEADINGS = {
    "called": re.compile(f"{_WHOSE}(?:kutsumanimi|preferredname)"),
    "first": re.compile(f"{_WHOSE}(?:{_FIRST})"),
    "last": re.compile(f"{_WHOSE}(?:{_LAST})"),
    "last-first": re.compile(f"{_WHOSE}(?:nimi|name)?(?:{_LAST}|suku)(?:ja|and)?(?:{_FIRST})"),
    "full": re.compile(
        f"{_WHOSE}(?:nimi|nimet|kokonimi|names?|fullname|namn|(?:{_FIRST}|etu)(?:ja|and)?(?:{_LAST}))"
        "|oppilas|oppilaat|opiskelija|lapsi|pupils?|students?|child"
    ),
    "level": re.compile(f"{_WHOSE}(?:taso|vaikeustaso|vaikeus|tasoryhmä|level|difficulty)"),
}
_TITLE = re.compile(
    r"^\d{1,2}\.? ?[^\W\d_]\b(?![.'’])|^#|:$|\d{4}|"
    r"\b(?:class|grade|year|school|teacher|list|roster|total|pupils|students|report|"
    r"\w*luokka|luokan|lk|ryhmä|\w*koulu|opettaja|\w+lista|\w+luettelo|oppilaat|oppilasta|oppilaita|yhteensä)\b",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^(?:\d{1,4}(?:[.)] ?| )|[-–•*] )(?=[^\W\d_]{2})")


class Columns(NamedTuple):
    names: list[int]
    """In the order in which they are printed."""
    level: int | None = None
    last_first: bool = False


def read_class_list(named: Scalar, reader: Reader) -> tuple[Pupil, ...]:
    path = reader.path(named)
    tables = read_tables(path, named.place, reader)
    if len(tables) > 1:
        tables = {sheet: rows for sheet, rows in tables.items() if _heading_row(rows, None) is not None} or tables
    if len(tables) > 1:
        raise problem("which-sheet", named.place, known=", ".join(tables))
    pupils = _ClassList(str(path), reader).pupils(next(iter(tables.values()))) if tables else ()
    if not pupils:
        raise problem("no-pupils", Place(str(path), 1))
    limits.PUPILS.check(len(pupils), named.place)
    return pupils


def _squeezed(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def _role(heading: str) -> str | None:
    spellings = _squeezed(heading), _squeezed(re.sub(r"\(.*\)", "", heading))
    return next((role for text in spellings for role, pattern in _HEADINGS.items() if pattern.fullmatch(text)), None)


def _heading_row(rows: list[Row], wanted: list[str] | None) -> int | None:
    """The row that names most columns: a title above it may be "Pupils" too."""

    def named(row: Row) -> int:
        if wanted and all(_squeezed(name) in map(_squeezed, row.cells) for name in wanted):
            return len(row.cells) + 1
        return sum(_role(cell) is not None for cell in row.cells)

    best = max(
        range(min(len(rows), 20)),
        key=lambda index: (named(rows[index]), sum(map(bool, rows[index].cells)), index * (index < 3)),
    )
    return best if named(rows[best]) else None


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not re.search(r"[\d@]", _NUMBERING.sub("", text))


def _is_level(text: str) -> bool:
    return bool(LEVEL.word_for(text))


def _is_last_comma_first(row: Row) -> bool:
    return row.prose and len(row.cells) == 2 and all(_is_name(cell) and not _is_level(cell) for cell in row.cells)


class _ClassList:
    def __init__(self, file: str, reader: Reader) -> None:
        self.file, self.reader = file, reader
        wanted = reader.settings.get("name_column")
        self.wanted: list[str] | None = [name.strip() for name in re.split("[,+]", wanted)] if wanted else None

    def pupils(self, rows: list[Row]) -> tuple[Pupil, ...]:
        at = _heading_row(rows, self.wanted)
        if (
            at is None
            and len(rows) == 1
            and len(names := [cell for cell in rows[0].cells if cell]) > 2
            and all(map(_is_name, names))
        ):
            rows = [Row(rows[0].line, [name]) for name in names]  # all on one line
        if at is None and all(len(row.cells) == 1 or _is_last_comma_first(row) for row in rows):
            rows = [Row(row.line, [", ".join(row.cells)]) for row in rows]
        heading = None if at is None else rows[at]
        rows = [row for row in rows[0 if at is None else at + 1 :] if not heading or row.cells != heading.cells]
        rows = self._without_titles(rows, leading=heading is None)
        if not rows:
            return ()
        columns = self._columns(heading, rows)
        pupils = []
        with self.reader.all_or_nothing():
            for row in rows:
                with self.reader.collecting():
                    pupils += self._pupil(row, columns)
        return tuple(pupils)

    def _without_titles(self, rows: list[Row], leading: bool) -> list[Row]:
        """A title or a total is a line at either end whose first cell reads like one. Each is reported."""
        rows = list(rows)
        for end in (0, -1) if leading else (-1,):
            while (
                rows
                and _TITLE.search(first := next(filter(None, rows[end].cells)))
                and not self._numbered(rows[end], rows)
            ):
                self.reader.warn("row-skipped", Place(self.file, rows.pop(end).line), text=first)
        return rows

    def _numbered(self, row: Row, rows: list[Row]) -> bool:
        """Whether a row starts like the others, as a pupil's does with an id or a class."""
        firsts = [next(filter(None, each.cells)) for each in rows[:50]]
        return sum(map(bool, row.cells)) > 1 and 2 * sum(bool(_TITLE.search(first)) for first in firsts) > len(firsts)

    def _columns(self, heading: Row | None, rows: list[Row]) -> Columns:
        place = Place(self.file, (heading or rows[0]).line)
        roles: dict[str | None, list[int]] = {}
        for column, cell in enumerate(heading.cells if heading else ()):
            roles.setdefault(_role(cell), []).append(column)
        level = roles.get("level", [None])[0]
        if named := self.reader.settings.get("level_column"):
            level = None if named.casefold() in ("none", "ei") else self._column(named, heading, place)
        elif not heading:
            level = self._level_column(rows, place)
        if self.wanted:
            return Columns([self._column(name, heading, place) for name in self.wanted], level)
        first, last = roles.get("called") or roles.get("first", []), roles.get("last", [])
        full = roles.get("full", []) + roles.get("last-first", [])
        if last and not first and len(full) == 1:  # "Name" and "Surname"
            first, full = full, []
        if len(full) > 1:  # "Pupil" may head a column of numbers
            full = [column for column in full if any(_is_name(row.cell(column)) for row in rows)]
        names = first + last if first and last else full or first + last
        if len(names) > (2 if first and last else 1):
            raise self._unclear(names, heading or rows[0], place)
        if names:
            return Columns(names, level, names[0] in roles.get("last-first", ()))
        return Columns(self._name_columns(rows, level, place), level)

    def _column(self, name: str, heading: Row | None, place: Place) -> int:
        headings = [_squeezed(cell) for cell in heading.cells] if heading else []
        if _squeezed(name) and _squeezed(name) in headings:
            return headings.index(_squeezed(name))
        if re.fullmatch("[A-Za-z]|[1-9][0-9]?", name):
            return int(name) - 1 if name.isdigit() else ascii_uppercase.index(name.upper())
        raise problem("no-such-column", place, text=name, guess=closest(name, headings))

    def _level_column(self, rows: list[Row], place: Place) -> int | None:
        for column in range(1, max(len(row.cells) for row in rows)):
            values = [row.cell(column) for row in rows if row.cell(column)]
            if 2 * sum(not value.isdigit() and _is_level(value) for value in values) > len(values):
                return column
            if values and all(map(_is_level, values)) and any(_is_name(cell) for cell in rows[0].cells[:column]):
                self.reader.warn("level-column-guessed", place, column=column + 1)
                return column
        return None

    def _name_columns(self, rows: list[Row], level: int | None, place: Place) -> list[int]:
        """With no heading to go by: the one column of names, or two beside each other with a word or so in each."""
        columns = {c: [row.cell(c) for row in rows] for c in range(max(len(row.cells) for row in rows)) if c != level}
        used = [column for column, cells in columns.items() if any(cells)]
        if len(used) == 1 and any(map(str.isalpha, "".join(columns[used[0]]))):
            return used
        names = [
            column
            for column, cells in columns.items()
            if 2 * sum(_is_name(cell) and len(cell) > 1 for cell in cells) > len(cells)
            and (len(set(cells)) > 1 or len(cells) < 3)
        ]
        names = [column for column in names if not "".join(columns[column]).islower()] or names
        short = all(
            2 * sum(" " in _NUMBERING.sub("", cell) for cell in columns[column]) <= len(rows) for column in names
        )
        if len(names) == 2 and names[1] == names[0] + 1 and short:
            self.reader.warn(
                "name-order-guessed",
                place,
                name=" ".join(map(rows[0].cell, names)),
                swapped=f"{names[1] + 1}+{names[0] + 1}",
            )
        elif len(names) != 1:
            raise self._unclear(names or used, rows[0], place)
        elif len(used) > 1 + any(all(map(str.isdigit, re.sub(r"[.)]", "", "".join(columns[c])))) for c in used):
            self.reader.warn("name-column-guessed", place, column=names[0] + 1, name=rows[0].cell(names[0]))
        return names

    def _unclear(self, columns: list[int], row: Row, place: Place) -> RodprintError:
        return problem(
            "which-column", place, known=", ".join(f"{column + 1} ({row.cell(column)})" for column in columns[:8])
        )

    def _pupil(self, row: Row, columns: Columns) -> list[Pupil]:
        place = Place(self.file, row.line, columns.names[0] + 1)
        name = _NUMBERING.sub("", " ".join(filter(None, map(row.cell, columns.names))))
        if not any(map(str.isalnum, name)):
            if any(map(str.isalpha, "".join(row.cells))):
                self.reader.warn("row-skipped", place, text=" ".join(filter(None, row.cells)))
            return []
        if len(columns.names) == 1:
            if name.count(",") == 1:  # "Esimerkki, Aino"
                name = " ".join(reversed([part.strip() for part in name.split(",")])).strip()
            elif columns.last_first and name.count(" ") == 1:
                name = " ".join(reversed(name.split()))
        limits.TEXT_LENGTH.check(len(name), place)
        self.reader.texts.append((name, place))
        if columns.level is None or row.cell(columns.level).casefold() in ("", "-", "–", "n/a", "#n/a"):
            return [Pupil(name)]
        level = Scalar(re.sub(r"[.,]0+$", "", row.cell(columns.level)), place._replace(column=columns.level + 1))
        return [Pupil(name, LEVEL.read(level, self.reader))]
