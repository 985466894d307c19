"""Which entries each worksheet and deck of a config has, in order, each with the variant that it is dealt by."""

import dataclasses
from collections.abc import Iterator, Sequence
from itertools import chain, count, cycle, islice
from typing import NamedTuple

from generator.config.settings import Config
from generator.materials.worksheet import usual
from generator.materials.worksheet.options import TasksOptions
from generator.tasks.entries import plain_entry
from generator.tasks.given import Given


class Position(NamedTuple):
    """One exercise of a material, before it is dealt to anybody."""

    entry: Given
    variant: int
    is_plain: bool
    """The entry is only a type's name."""

    def with_variant(self) -> Given:
        return dataclasses.replace(self.entry, variant=self.variant)

    def items(self) -> Sequence[Given]:
        return self.entry.listed or [self.entry] * (self.entry.items or 1)


def task_materials(config: Config) -> list[TasksOptions]:
    return [each.options for each in config.materials if isinstance(each.options, TasksOptions)]


def entries_of(options: TasksOptions, grade: int | None) -> list[Given]:
    """With `count`, the list starts again from its top. A task that is given whole comes only once."""
    listed = options.tasks or [plain_entry(name) for name in usual.usual_tasks(grade, options.part)]
    wanted = options.count or (options.usual_count if all(map(_is_plain, listed)) else 0) or len(listed)
    again = [entry for entry in listed if not entry.is_whole() and not entry.listed]
    again = [dataclasses.replace(entry, variant=None) if entry.variant else entry for entry in again]
    return list(islice(chain(listed, cycle(again)), wanted))


def composed(config: Config, own_grade: int | None) -> dict[TasksOptions, list[Position]]:
    """For pupils who have this grade of their own, or none.

    Entries that are alike would deal the same task. So through the whole config they are variants 1, 2, 3 and so on,
    and writing those numbers into the config changes nothing.
    """
    entries = {}
    for options in task_materials(config):
        grade = (own_grade if options.follows_pupil else None) or options.grade or config.grade
        listed = entries_of(options, grade)
        levels = options.levels(options.level, len(listed))
        entries[options] = [
            (entry, (entry.type_name(), str(entry.values), entry.level or level, grade, options.versions, options.per))
            for entry, level in zip(listed, levels, strict=True)
        ]
    taken = {(likeness, entry.variant) for entry, likeness in chain(*entries.values())}
    numbers: dict[object, Iterator[int]] = {}

    def position(entry: Given, likeness: object) -> Position:
        free = (number for number in numbers.setdefault(likeness, count(1)) if (likeness, number) not in taken)
        return Position(entry, entry.variant or next(free), _is_plain(entry))

    return {options: [position(*each) for each in listed] for options, listed in entries.items()}


def _is_plain(entry: Given) -> bool:
    return not entry.listed and entry.places.keys() <= {""}
