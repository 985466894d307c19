"""Which entries each worksheet and deck of a config has, in order, each with the variant that it is dealt by."""

import dataclasses
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, count, cycle, islice
from typing import NamedTuple

from generator.config.settings import Config
from generator.materials.worksheet.options import TasksOptions
from generator.materials.worksheet.usual import usual_entries
from generator.tasks.given import Given


class Position(NamedTuple):
    """One exercise of a material, before it is dealt to anybody."""

    entry: Given
    variant: int
    source: int | None
    """Which of the material's `tasks` it comes from, unless the grade chose it."""
    likeness: Hashable
    """Entries that share it would deal the same task, but for their variants."""

    @property
    def is_plain(self) -> bool:
        """The entry is only a type's name."""
        return _is_plain(self.entry)

    def with_variant(self) -> Given:
        return dataclasses.replace(self.entry, variant=self.variant)

    def items(self) -> Sequence[Given]:
        return self.entry.listed or [self.entry] * (self.entry.items or 1)


def task_materials(config: Config) -> list[TasksOptions]:
    return [each.options for each in config.materials if isinstance(each.options, TasksOptions)]


def list_grade(config: Config, options: TasksOptions, own_grade: int | None) -> int | None:
    """The pupil's own grade if that has a list to itself, and None if they have the class's."""
    if not options.follows_pupil or own_grade == (options.grade or config.grade):
        return None
    grades = {entry.only_grade for entry in options.tasks}
    return own_grade if own_grade in grades or None not in grades else None


def composed(config: Config, own_grade: int | None) -> dict[TasksOptions, list[Position]]:
    """For pupils who have this grade of their own, or none.

    Entries that are alike would deal the same task. So through the whole config they are variants 1, 2, 3 and so on,
    and writing those numbers into the config changes nothing. The class's list has the same numbers in every grade.
    """
    of_class = composed(config, None) if own_grade else {}
    lists = {}
    for options in task_materials(config):
        grade = (own_grade if options.follows_pupil else None) or options.grade or config.grade
        only_grade = list_grade(config, options, own_grade)
        positions = of_class[options] if own_grade and not only_grade else _listed(options, grade, only_grade)
        levels = options.levels_of(options.level, [each.entry for each in positions])
        lists[options] = [
            each._replace(likeness=_likeness(options, each.entry, level, grade))
            for each, level in zip(positions, levels, strict=True)
        ]
    taken = {(each.likeness, each.variant) for each in chain(*lists.values())}
    numbers: dict[object, Iterator[int]] = {}

    def numbered(each: Position) -> Position:
        free = (n for n in numbers.setdefault(each.likeness, count(1)) if (each.likeness, n) not in taken)
        return each._replace(variant=each.variant or next(free))

    return {options: [numbered(each) for each in positions] for options, positions in lists.items()}


def _listed(options: TasksOptions, grade: int | None, only_grade: int | None) -> list[Position]:
    """With `count`, the list starts again from its top. A task that is given whole comes only once.

    A variant that is not given is still 0.
    """
    typed = enumerate(options.tasks)
    listed = [Position(entry, entry.variant or 0, n, None) for n, entry in typed if entry.only_grade == only_grade]
    if listed and only_grade:
        return listed
    if not listed:
        listed = [Position(each, 0, None, None) for each in usual_entries(grade, options.part, not options.is_deck)]
    wanted = options.count or (options.usual_count if all(each.is_plain for each in listed) else 0) or len(listed)
    again = [_without_variant(each) for each in listed if not each.entry.is_whole() and not each.entry.listed]
    return list(islice(chain(listed, cycle(again)), wanted))


def _without_variant(each: Position) -> Position:
    return each._replace(entry=dataclasses.replace(each.entry, variant=None), variant=0) if each.variant else each


def _likeness(options: TasksOptions, entry: Given, level: str, grade: int | None) -> Hashable:
    return entry.type_name(), str(entry.values), entry.level or level, grade, options.versions, options.per


def _is_plain(entry: Given) -> bool:
    return not entry.listed and entry.places.keys() <= {"", "only-grade"}
