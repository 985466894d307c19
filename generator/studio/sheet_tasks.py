"""The tasks of the sheet on show, as the teacher picks them: each by its place in the printed order."""

from collections.abc import Sequence
from functools import cached_property

from generator.materials.copies import Copy
from generator.materials.lesson import Lesson, Sheet
from generator.materials.worksheet.class_tasks import class_tasks
from generator.materials.worksheet.composing import Position, list_grade
from generator.materials.worksheet.options import TasksOptions
from generator.materials.worksheet.series import Series
from generator.materials.worksheet.versions import version_of
from generator.studio.calls import Json
from generator.tasks.catalogue import TASKS, task_type
from generator.tasks.exercise import Exercise
from generator.tasks.given import Given
from generator.text.errors import RodprintError


class SheetTasks:
    """It also has those that a pupil with fewer tasks does not get."""

    def __init__(self, lesson: Lesson, options: TasksOptions, copy: Copy) -> None:
        self.lesson = lesson
        self.options = options
        self.tasks = class_tasks(lesson)
        self.version = version_of(lesson.config, options, copy)
        self.only_grade = list_grade(lesson.config, options, self.version.own_grade)
        self.grade = self.tasks.grade(options, self.version.own_grade)
        self.positions = self.tasks.positions(options, self.version.own_grade)

    @cached_property
    def dealt(self) -> Sequence[Exercise]:
        """In the order of the list. It is empty if an entry cannot be dealt, which must still be removable."""
        try:
            return self.tasks.of_version(self.options, self.version)
        except RodprintError:
            return ()

    @cached_property
    def order(self) -> list[int]:
        """By place: which position is printed there. A deck sorts its cards, and prints each item as one."""
        if not self.options.is_deck or not self.dealt:
            return list(range(len(self.positions)))
        printed = self.options.in_order(self.dealt, [each.is_plain for each in self.positions])
        entries = [each.entry for each in self.dealt]
        return [entries.index(entry) for entry in dict.fromkeys(each.entry for each in printed)]

    def position(self, place: int) -> Position:
        return self.positions[self.order[place]]

    def exercise(self, place: int) -> Exercise:
        return self.tasks.of_version(self.options, self.version)[self.order[place]]

    def level(self, place: int) -> str:
        """What the task would have if its entry named none."""
        return self.options.levels_of(self.version.level, [each.entry for each in self.positions])[self.order[place]]

    def listed(self) -> Json:
        """`SheetTasks` in the page's `types.d.ts`."""
        rows = []
        number = 1
        for place in range(len(self.order)):
            position = self.position(place)
            entry = position.entry
            last = number + (len(position.items()) - 1 if self.options.is_deck else 0)
            rows.append(
                {
                    "type": entry.type_name(),
                    "number": f"{number}–{last}" if last > number else str(number),
                    "level": entry.level or self.level(place),
                    "same": is_same(entry),
                    "dealt": is_dealt(entry),
                    "drills": task_type(entry.type_name()).is_short and not self.options.is_deck,
                }
            )
            number = last + 1
        grades = {pupil.grade for pupil in self.lesson.config.pupils if pupil.grade and self.options.follows_pupil}
        apart = sorted(grades.intersection(entry.only_grade for entry in self.options.tasks))
        return {"rows": rows, "grade": self.grade, "onlyGrade": self.only_grade, "apart": apart}

    def boxes(self, sheet: Sheet) -> list[Json]:
        """Where they are on its pages, in millimetres."""
        places = {self.dealt[index].entry: place for place, index in enumerate(self.order)}
        return [
            {"place": places[sheet.exercises[spot.exercise].entry], "page": spot.page, **spot.box._asdict()}
            for spot in sheet.spots
        ]

    def for_marking(self, shown: Sheet) -> list[Sheet]:
        """Every copy of the material, with no pages and no working: enough for the table to mark from."""
        series = Series(self.options, self.lesson)
        copies = self.lesson.copies(self.options)
        sheets = []
        for done, copy in enumerate(copies):
            self.lesson.progress("sheets", done, len(copies))
            sheets.append(Sheet(series.with_id(copy, series.version(copy)), (), key=list, marking=shown.marking))
        return sheets


def is_same(entry: Given) -> bool:
    """Whether every pupil gets the same."""
    return all(each.is_whole() for each in entry.listed or [entry])


def is_dealt(entry: Given) -> bool:
    """Of the teacher's own task there is no other to deal."""
    return TASKS[entry.type_name()] != "own"
