"""Changes one entry of a config's `tasks`, so that every other task is dealt as before.

A list says less than is dealt from it: the grade may choose it, `count` repeats it, alike entries are numbered through
the whole config, and a deck's cards get their levels and their order from their places. Whatever of that a change
would disturb is first written out, and nothing else is.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from generator.config import editing
from generator.config.plain import Step, as_list, value_at
from generator.materials.lesson import Lesson
from generator.materials.worksheet.class_tasks import class_tasks
from generator.materials.worksheet.composing import Position, list_grade, task_materials
from generator.materials.worksheet.options import TasksOptions
from generator.studio.calls import Json
from generator.studio.sheet_tasks import SheetTasks
from generator.tasks.given import MOST_VARIANTS, RUNGS
from generator.tasks.grades import LEVELS


@dataclass(eq=False)
class Row:
    """An entry while its list is being changed."""

    keys: Json
    origin: int | None = None
    """Its index in the list as that was typed."""
    position: Position | None = None
    """How it was dealt before the change."""
    levels: tuple[str, ...] = ()
    """What its place gives to a pupil of each level."""

    def keep_variant(self) -> None:
        assert self.position
        self.keys.setdefault("variant", str(self.position.variant))


def keys_of(typed: Any) -> Json:
    return dict(typed) if isinstance(typed, dict) else {"type": typed}


class TaskList:
    """One material's `tasks`."""

    def __init__(self, lesson: Lesson, options: TasksOptions, path: list[Step], typed: list[Any]) -> None:
        self._lesson = lesson
        self._options = options
        self._path = path
        self._typed = typed
        self._rows: dict[int | None, list[Row]] = {}
        """Those that have been written out, by `only-grade`."""
        self._unused: set[int] = set(range(len(typed)))
        self._settled: set[int | None] = set()

    def rows(self, only_grade: int | None, shown: SheetTasks | None = None) -> list[Row]:
        """One for each task, in the printed order. Changes to them are what `written` writes."""
        self._write_out(only_grade)
        if self._options.is_deck and only_grade not in self._settled:
            self._settled.add(only_grade)
            self._settle(only_grade, shown)
        return self._rows[only_grade]

    def _write_out(self, only_grade: int | None) -> None:
        if only_grade in self._rows:
            return
        positions = class_tasks(self._lesson).positions(self._options, only_grade)
        entries = [each.entry for each in positions]
        levels = zip(*(self._options.levels_of(level, entries) for level in LEVELS), strict=True)
        self._rows[only_grade] = [self._row(*each, only_grade) for each in zip(positions, levels, strict=True)]
        if only_grade is None:
            # Pupils with a grade of their own had that grade's usual tasks, and would now get the class's.
            for grade in own_grades(self._lesson):
                if list_grade(self._lesson.config, self._options, grade):
                    self._write_out(grade)

    def _row(self, position: Position, levels: tuple[str, ...], only_grade: int | None) -> Row:
        if position.source is None:
            entry = position.entry
            drill = {"items": str(entry.items), "show": entry.show} if entry.items else {}
            return Row(for_grade({"type": entry.type_name(), **drill}, only_grade), None, position, levels)
        keys = keys_of(self._typed[position.source])
        if position.source in self._unused:
            self._unused.remove(position.source)
            return Row(keys, position.source, position, levels)
        keys.pop("variant", None)  # `count` has brought it round again
        return Row(keys, None, position, levels)

    def _settle(self, only_grade: int | None, shown: SheetTasks | None) -> None:
        """Plain cards of one type and level change places. They get the order on show, and then keep it."""
        sheets = [SheetTasks(self._lesson, self._options, copy) for copy in self._lesson.copies(self._options)]
        sheets = [each for each in sheets if each.only_grade == only_grade]
        rows = self._rows[only_grade]
        plain = [(row, row.position.entry.type_name()) for row in rows if row.position and row.position.is_plain]
        for level in {LEVELS.index(each.version.level) for each in sheets}:
            alike = Counter((name, row.levels[level]) for row, name in plain)
            for row, name in plain:
                if alike[name, row.levels[level]] > 1:
                    row.keep_variant()
        if model := shown or next(iter(sheets), None):
            rows[:] = [rows[index] for index in model.order]

    def written(self, text: str) -> str:
        for rows in self._rows.values():
            self._keep_levels(rows)
        unused = [Row(keys_of(self._typed[index]), index) for index in sorted(self._unused)]
        of_grades = [row for grade, rows in self._rows.items() if grade for row in rows]
        text = self._with_rows(text, [*self._rows.get(None, ()), *unused, *of_grades])
        if of_class := self._rows.get(None):
            would_repeat = self._options.usual_count and all(list(row.keys) == ["type"] for row in of_class)
            count = self._options.count or (self._options.usual_count if would_repeat else len(of_class))
            if count != len(of_class):
                text = editing.set_value(text, [*self._path[:-1], "count"], len(of_class))
        return text

    def _keep_levels(self, rows: list[Row]) -> None:
        """A card that has come to another part of its deck gets the `rung` that it had."""
        by_place = zip(*(self._options.levels(level, len(rows)) for level in LEVELS), strict=True)
        by_rung = list(zip(*(self._options.levels(level, RUNGS) for level in LEVELS), strict=True))
        for row, levels in zip(rows, by_place, strict=True):
            if row.levels and row.levels != levels and not row.keys.keys() & {"level", "rung"}:
                row.keys["rung"] = str(by_rung.index(row.levels) + 1)

    def _with_rows(self, text: str, rows: list[Row]) -> str:
        """An entry at a time, so that each comment stays with its own."""
        values = [row.keys["type"] if list(row.keys) == ["type"] else row.keys for row in rows]
        if not self._typed:
            return editing.set_value(text, self._path, values)
        order: list[int | None] = [*range(len(self._typed))]
        kept = {row.origin for row in rows}
        for place, (row, value) in enumerate(zip(rows, values, strict=True)):
            while order[place:] and order[place] not in kept and len(order) > 1:
                text = editing.remove_value(text, [*self._path, place])
                del order[place]
            if row.origin is None:
                text = editing.insert_value(text, self._path, place, value)
                order.insert(place, None)
                continue
            if (now := order.index(row.origin)) != place:
                text = editing.move_value(text, self._path, now, place)
                order.insert(place, order.pop(now))
            if row.keys != keys_of(self._typed[row.origin]):
                text = editing.set_value(text, [*self._path, place], value)
        for place in reversed(range(len(rows), len(order))):
            text = editing.remove_value(text, [*self._path, place])
        return text


class TaskLists:
    """All of a lesson's lists, since a change in one can renumber the others."""

    def __init__(self, lesson: Lesson, text: str) -> None:
        self._lesson = lesson
        self._text = text
        self._plain = editing.plain_value(text)
        self._lists: dict[TasksOptions, TaskList] = {}
        tasks = class_tasks(lesson)
        self._all = [
            (grade, options, position)
            for grade in (None, *own_grades(lesson))
            for options in task_materials(lesson.config)
            for position in tasks.positions(options, grade)
        ]

    def of(self, options: TasksOptions) -> TaskList:
        if options not in self._lists:
            index = [each.options for each in self._lesson.config.materials].index(options)
            path: list[Step] = ["materials", index, "tasks"]
            typed = as_list(value_at(self._plain, path), path)
            self._lists[options] = TaskList(self._lesson, options, path, typed)
        return self._lists[options]

    def last_variant(self, name: str) -> int:
        """The highest that an entry of this type has. A higher one disturbs no other entry."""
        variants = (each.variant for _, _, each in self._all if each.entry.type_name() == name)
        return max((each for each in variants if each < MOST_VARIANTS), default=0)

    def release(self, shown: SheetTasks, place: int) -> None:
        """The entry is about to give up its variant. Alike entries with higher ones would move down to it."""
        config = self._lesson.config
        tasks = class_tasks(self._lesson)
        for grade in (None, *own_grades(self._lesson)):
            if list_grade(config, shown.options, grade) != shown.only_grade:
                continue
            gone = tasks.positions(shown.options, grade)[shown.order[place]]
            for of_grade, options, each in self._all:
                follows = each.likeness == gone.likeness and each.variant > gone.variant and not each.entry.variant
                if follows and of_grade == grade == list_grade(config, options, grade) and not each.entry.is_whole():
                    next(row for row in self.of(options).rows(grade) if row.position is each).keep_variant()

    def written(self) -> str:
        text = self._text
        for each in self._lists.values():
            text = each.written(text)
        return text


def own_grades(lesson: Lesson) -> list[int]:
    return sorted({pupil.grade for pupil in lesson.config.pupils if pupil.grade})


def for_grade(keys: Json, only_grade: int | None) -> Json:
    return keys | {"only-grade": str(only_grade)} if only_grade else keys
