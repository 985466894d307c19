"""Finds the columns of a class list that hold the names and levels."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from generator.config.class_list.headings import named_columns
from generator.config.class_list.names import BULLETS, is_name, name_in, name_words, reads_as_label
from generator.config.class_list.rows import are_roles
from generator.config.class_list.tables import COLUMN_NUMBERS, TableRow, column_letter
from generator.config.fields import LEVEL
from generator.config.list_words import EXTRA_ROLES, is_word, mentions, role_of, squeezed
from generator.text.errors import Place, Problem, RodprintError, closest, problem

_NUMBER_OR_BULLET = re.compile(rf"\d*[.)]?|[{BULLETS}]")  # "1." or "•"
_MOST_ANSWERS = 8


class Unclear(RodprintError):
    """A question that a value of one option settles."""

    def __init__(self, question: Problem, option: str, answers: Mapping[str, str], default: str = "") -> None:
        """`answers` has the likely values, each with a sample of what it would read. A `default` is one of them."""
        super().__init__([question])
        self.option = option
        self.answers = answers
        self.default = default


class Columns(NamedTuple):
    names: list[int]
    """In the order in which they are printed."""
    others: Mapping[str, int]
    """Under `level` and the `EXTRA_ROLES`."""
    spare: int | None = None
    """The first names, for a pupil whose called name is empty."""
    last_first: bool = False
    whole: int | None = None
    """The same pupil's whole name, for a row that lacks a part."""


class ColumnFinder:
    def __init__(
        self, heading: TableRow | None, above: TableRow | None, rows: list[TableRow], hidden: frozenset[int], file: str
    ):
        """`above` is the row over the headings, and `rows` are those below them."""
        self.heading = heading
        self.above = above or TableRow(0, [])
        self.hidden = hidden
        self.top = rows[0]
        self.place = Place(file, (heading or rows[0]).line)
        self.warnings: list[Problem] = []
        self.guess: Unclear | None = None
        unlabelled = [row for row in rows if not _starts_with_a_label(row)]
        # A row may start with its class or an id, but then most rows do.
        self.rows = unlabelled if 2 * len(unlabelled) >= len(rows) else rows
        self.width = max(len(row.cells) for row in (*rows, heading or rows[0]))
        self.roles = {column: role for column in range(self.width) if (role := role_of(self.title(column)))}

    def title(self, column: int) -> str:
        """A heading may stand a row higher than those of a group beside it."""
        return (self.heading.cell(column) or self.above.cell(column)) if self.heading else ""

    def find(self, choices: Mapping[str, str]) -> Columns:
        others = {}
        for role in ("level", *EXTRA_ROLES):
            choice = choices.get(f"{role}-column")
            if choice and not is_word(choice, "nothing"):
                others[role] = self._named(choice)
        if not choices.get("level-column") and (level := self._level(others.values())) is not None:
            others["level"] = level
        if names := list(map(self._named, named_columns(choices.get("name-column")))):
            spare = self._with_role("first") if self.roles.get(names[0]) == "called" else []
            columns = Columns(names, others, next(iter(spare), None))
        else:
            columns = self._by_headings(others) or Columns(self._by_contents(others.values()), others)
        for column, role in self.roles.items():
            if column in self.hidden and column not in (*columns.names, *others.values()) and role not in EXTRA_ROLES:
                self._warn("column-hidden", heading=self.title(column), column=column_letter(column))
        return columns

    def unnamed(self, columns: Columns, choices: Mapping[str, str]) -> dict[int, str]:
        """The columns that could be read if they were named."""
        used = [*columns.names, *columns.others.values()]
        roles = (role for role in EXTRA_ROLES if not choices.get(f"{role}-column"))
        found = ((column, role) for role in roles for column in self._with_role(role)[:1])
        return {column: role for column, role in found if column not in used and any(self._cells(column))}

    def _warn(self, code: str, **details: object) -> None:
        self.warnings.append(Problem(code, self.place, details))

    def _cells(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows]

    def _mostly(self, column: int, test: Callable[[str], object]) -> bool:
        cells = list(filter(None, self._cells(column)))
        return 2 * len(list(filter(test, cells))) > len(cells)

    def _named(self, name: str) -> int:
        titles = [squeezed(self.title(column)) for column in range(self.width)]
        if squeezed(name) and squeezed(name) in titles:
            return titles.index(squeezed(name))
        column = int(name) - 1 if re.fullmatch("[1-9][0-9]{0,2}", name) else COLUMN_NUMBERS.get(name.upper())
        if column is None or (column >= self.width and len(name) > 1):
            raise problem("no-such-column", self.place, text=name, guess=closest(name, titles))
        return column

    def _with_role(self, *roles: str) -> list[int]:
        found = [column for column, role in self.roles.items() if role in roles]
        return [column for column in found if column not in self.hidden and not self._is_an_adults(column)]

    def _group(self, column: int) -> str:
        """The heading over a group of columns stands over the first of them."""
        return next(filter(None, reversed(self.above.cells[: column + 1])), "")

    def _is_an_adults(self, column: int) -> bool:
        has_groups = any(map(_is_about_the_pupil, self.above.cells)) and len(self.above.filled) > 1
        is_in_group = has_groups and _is_about_an_adult(self._group(column))
        return is_in_group or (column not in self.roles and _is_about_an_adult(self.title(column)))

    def _level(self, taken: Iterable[int]) -> int | None:
        if self.heading:
            return next(iter(self._with_role("level")), None)
        for column in sorted(set(range(1, self.width)) - self.hidden - set(taken)):
            values = list(filter(None, self._cells(column)))
            if self._mostly(column, lambda cell: not cell.isdigit() and LEVEL.word_for(cell)):
                return column
            if values and all(map(LEVEL.word_for, values)) and any(map(is_name, self.rows[0].cells[:column])):
                self._warn("level-column-guessed", column=column + 1)
                return column
        return None

    def _by_headings(self, others: Mapping[str, int]) -> Columns | None:
        called, given, last = (self._with_role(role) for role in ("called", "first", "last"))
        first = called or given
        full = self._with_role("full", "last-first")
        if len(full) + len(first + last) > 1:  # "Pupil" may head a column of numbers
            full = [column for column in full if self._mostly(column, is_name)] or ([] if first + last else full)
        if last and not first and len(full) == 1 and not self._has_the_words_of(full[0], last):
            first = full  # "Name" and "Surname"
            full = []
        parts = first + last
        readings = [[column] for column in full]
        if len(first) > 1 or len(last) > 1:
            readings += self._people(first, last)
        elif first and last:
            readings = [parts, *(each for each in readings if not self._has_the_words_of(each[0], last, given, called))]
        elif parts and not full:
            readings = [parts]
        if not readings:
            return None
        names = readings[0] if len(readings) == 1 else self._the_pupils(readings)
        if names == full and (shared := self._under_one_heading(full[0], others.values())):
            return Columns(shared, others)
        has_first_names = any(any(self._cells(column)) for column in first + given)
        if last and names == parts and not has_first_names:
            self._warn("only-surnames", name=self._sample(names).strip())
        spare = given[0] if given and names[0] in called else None
        whole = next((column for column in full if [column] not in readings), None)
        return Columns(names, others, spare, self.roles[names[0]] == "last-first", whole)

    def _people(self, first: list[int], last: list[int]) -> list[list[int]]:
        """Pairs the columns of first names with those of surnames."""
        if not first or not last:
            return [[column] for column in first + last]
        own = [column for column in first + last if _is_about_the_pupil(self.title(column))]
        others = [column for column in first + last if column not in own]
        if len(first) != len(last) and 0 < len(own) <= 2 and len(others) == 2:
            return [own, others]
        return list(map(list, zip(first, last, strict=False)))

    def _under_one_heading(self, column: int, taken: Iterable[int]) -> list[int]:
        """The names, if their heading also stands for the next column, as a merged one does."""
        beside = column + 1
        if self.title(beside) or beside in (*taken, *self.hidden) or not self._holds_names(beside):
            return []
        if self._mostly(column, lambda cell: not any(map(str.isalpha, cell))):
            return [beside]
        both = [column, beside]
        is_capitalised = self._mostly(beside, lambda cell: cell[0].isupper() and not LEVEL.word_for(cell))
        if not is_capitalised or self._repeats_itself(beside) or not self._are_halves(both):
            return []
        self._warn_of_order(both)
        return both

    def _repeats_itself(self, column: int) -> bool:
        """As a column of groups or ticks does, and one of names does not."""
        cells = self._cells(column)
        return 2 * len(set(cells)) <= len(cells)

    def _warn_of_order(self, names: list[int]) -> None:
        self._warn("name-order-guessed", name=self._sample(names), swapped=f"{names[1] + 1}+{names[0] + 1}")
        if self.width == 2:  # or the pupils sit in pairs
            both = "+".join(map(column_letter, names))
            answers = {"all": " · ".join(self._sample([at]) for at in names), both: self._sample(names)}
            self.guess = Unclear(self.warnings[-1], "name-column", answers, both)

    def _has_the_words_of(self, full: int, last: list[int], *firsts: list[int]) -> bool:
        """Whether a column of whole names is about the same people as the columns of their parts."""
        parts = [last[:1], [column for columns in firsts for column in columns]]
        rows = [row for row in self.rows if row.cell(full) and any(row.cell(column) for column in last)]
        agreeing = 0
        for row in rows:
            words = set(name_words(row.cell(full)))
            texts = (" ".join(map(row.cell, columns)) for columns in parts)
            if all(words & set(name_words(text)) for text in texts if text.strip()):
                agreeing += 1
        return 2 * agreeing > len(rows) or not rows

    def _the_pupils(self, readings: list[list[int]]) -> list[int]:
        """Of several people's names on a row, those whose heading says that they are the pupil's."""
        own = [names for names in readings if _is_about_the_pupil(self.title(names[0]))]
        own = own or [names for names in readings if not _is_about_an_adult(self._group(names[0]))]
        if len(own) != 1:
            raise self._unclear(readings)
        self._warn("name-column-chosen", heading=self.title(own[0][0]), name=self._sample(own[0]))
        return own[0]

    def _by_contents(self, taken: Iterable[int]) -> list[int]:
        """With no heading to go by: the one column of names, or two side by side with a word or so in each."""
        free = sorted(set(range(self.width)) - set(taken))
        filled = [column for column in free if any(self._cells(column))]
        used = [column for column in filled if column not in self.hidden and not self._is_an_adults(column)]
        if len(used) == 1 and any(map(str.isalpha, "".join(self._cells(used[0])))):
            return used
        names = [column for column in used if self._holds_names(column)]
        names = [column for column in names if not "".join(self._cells(column)).islower()] or names
        varied = [column for column in names if not self._repeats_itself(column)]
        if len(varied) == 1 and not self._are_halves(varied):
            names = varied
        if len(names) == 2 and names[1] == names[0] + 1 and self._are_halves(names):
            self._warn_of_order(names)
        elif len(names) != 1:
            raise self._unclear([[column] for column in names or filled])
        elif any(not self._is_numbering(column) for column in used if column not in names):
            self._warn("name-column-guessed", column=names[0] + 1, name=self._sample(names))
        return names

    def _holds_names(self, column: int) -> bool:
        cells = self._cells(column)
        names = [cell for cell in cells if is_name(cell) and len(cell) > 1]
        is_varied = len(set(cells)) > 1 or len(cells) < 3
        return 2 * len(names) > len(cells) and is_varied and not are_roles(cells[1:])

    def _are_halves(self, names: list[int]) -> bool:
        if len(names) > 1 and all(self.top.cell(column) and reads_as_label(self.top.cell(column)) for column in names):
            return False  # two classes side by side
        return not any(self._mostly(column, lambda cell: " " in name_in(cell).printed) for column in names)

    def _is_numbering(self, column: int) -> bool:
        return all(map(_NUMBER_OR_BULLET.fullmatch, self._cells(column)))

    def _sample(self, names: list[int]) -> str:
        return next(
            filter(str.strip, (" ".join(name_in(row.cell(at)).printed for at in names) for row in self.rows)), ""
        )

    def _unclear(self, readings: list[list[int]]) -> RodprintError:
        if not readings:
            return problem("no-pupils", self.place)
        answers = {"+".join(map(column_letter, names)): self._sample(names) for names in readings[:_MOST_ANSWERS]}
        known = ", ".join(f"{letters} ({sample})" for letters, sample in answers.items())
        if len(readings) > 1 and all(len(names) == 1 for names in readings):
            answers["all"] = ", ".join(answers.values())
        return Unclear(Problem("which-column", self.place, {"known": known}), "name-column", answers)


def _starts_with_a_label(row: TableRow) -> bool:
    """With a name beside it, the word may be a surname."""
    return any(map(reads_as_label, row.filled[:1])) and not any(map(is_name, row.filled[1:2]))


def _is_about_the_pupil(heading: str) -> bool:
    return mentions(heading, "whose", "pupil")


def _is_about_an_adult(heading: str) -> bool:
    return mentions(heading, "adult")
