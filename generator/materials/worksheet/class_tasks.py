"""Deals a whole config's worksheets and decks, so that no pupil meets a task twice while there are others to give."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from generator.games.capture.rules import Setup
from generator.materials.copies import Copy
from generator.materials.lesson import Lesson
from generator.materials.worksheet.composing import Position, composed, task_materials
from generator.materials.worksheet.options import TasksOptions
from generator.materials.worksheet.versions import Version, for_level, shared_versions, version_of
from generator.tasks.catalogue import task_type
from generator.tasks.dealing import Avoided, Dealt, Gist, Order, deal
from generator.tasks.exercise import Exercise, stages_of
from generator.tasks.source import Conditions
from generator.text.errors import located

_NEIGHBOURS = 40
"""How many earlier unnamed copies a copy tries to differ from: more than a class."""

Exercises = Sequence[Exercise]


def class_tasks(lesson: Lesson) -> "ClassTasks":
    """One for all of a lesson's editions."""
    teacher = lesson.teacher
    return teacher.once(ClassTasks, lambda: ClassTasks(teacher))


class ClassTasks:
    def __init__(self, teacher: Lesson) -> None:
        self._teacher = teacher
        self._config = teacher.config
        # What is shared is dealt first, so that it never depends on who is in the class.
        self._materials = sorted(task_materials(self._config), key=_closeness)
        self._composed: dict[int | None, dict[TasksOptions, list[Position]]] = {}
        self._sheets: dict[tuple[TasksOptions, Version], Exercises] = {}
        self._by_order: dict[tuple[TasksOptions, Version], dict[object, Gist]] = {}
        self._whole: dict[int | None, Counter[Gist]] = {}
        self._by_reader: dict[TasksOptions, dict[object, list[Copy]]] = {}

    def conditions(self, options: TasksOptions) -> Conditions:
        config = self._config
        setup = next((sheet.setup for sheet in self._teacher.materials("capture-sheet")), Setup())
        shapes = tuple(each.shape for each in options.own_figures())
        return Conditions(config.seed, config.scoring, config.packing_dice, setup, shapes)

    def grade(self, options: TasksOptions, own_grade: int | None = None) -> int | None:
        return own_grade or options.grade or self._config.grade

    def positions(self, options: TasksOptions, own_grade: int | None = None) -> list[Position]:
        if own_grade not in self._composed:
            self._composed[own_grade] = composed(self._config, own_grade)
        return self._composed[own_grade][options]

    def of_version(self, options: TasksOptions, version: Version) -> Exercises:
        waiting = []
        each: Version | None = version
        while each and (options, each) not in self._sheets:
            waiting.append(each)
            each = each.before()
        for each in reversed(waiting):
            self._sheets[options, each] = self._dealt(options, each)
        return self._sheets[options, version]

    def _dealt(self, options: TasksOptions, version: Version) -> Exercises:
        positions = self.positions(options, version.own_grade)
        levels = options.levels_of(version.level, [each.entry for each in positions])
        grade = self.grade(options, version.own_grade)
        orders = [
            [Order(each, each.level or level, grade, position.variant, n) for n, each in enumerate(position.items())]
            for position, level in zip(positions, levels, strict=True)
        ]
        dealt = iter(self._in_a_row(options, version, [order for items in orders for order in items]))
        exercises = []
        for position, items in zip(positions, orders, strict=True):
            stages = stages_of(position.entry, len(items), task_type(position.entry.type_name()).is_short)
            exercises.append(Exercise(position.with_variant(), tuple(next(dealt) for _ in items), stages))
        return exercises

    def _in_a_row(self, options: TasksOptions, version: Version, orders: Sequence[Order]) -> list[Dealt]:
        conditions = self.conditions(options)
        met = self._given_whole(version.own_grade) + self._met_elsewhere(options, version)
        neighbours = list(self._neighbours(options, version))
        row = {n: _whole(conditions, order) for n, order in enumerate(orders) if order.entry.is_whole()}
        by_order = self._by_order[options, version] = {}
        for n, order in sorted(enumerate(orders), key=lambda pair: _precedence(pair[1])):
            if n in row:
                continue
            key = order.key
            beside = [row[other].gist for other in (n - 1, n + 1) if other in row]
            avoided = Avoided(met, beside, {each[key] for each in neighbours if key in each})
            with located(options.at("tasks")):
                row[n] = self._one(conditions, version.who, order, avoided)
            met[row[n].gist] += 1
            by_order[key] = row[n].gist
        return [row[n] for n in range(len(orders))]

    def _one(self, conditions: Conditions, who: object, order: Order, avoided: Avoided) -> Dealt:
        deals = self._teacher.deals
        key = conditions, who, order.key
        dealt = deals.get(key, partial(deal, conditions, who, order))
        if avoided.takes(dealt):
            return dealt
        return deals.get((key, avoided.key_for(dealt.type)), partial(deal, conditions, who, order, avoided))

    def _neighbours(self, options: TasksOptions, version: Version) -> Iterator[dict[object, Gist]]:
        """Copies that differ only by their order, such as versions A and B, namesakes or unnamed ones."""
        for _ in range(_NEIGHBOURS):
            if not (earlier := version.before()):
                return
            version = earlier
            yield self._by_order[options, version]

    def _given_whole(self, own_grade: int | None) -> Counter[Gist]:
        """The teacher's own tasks keep their places, wherever those are, so the dealt ones give way."""
        if own_grade in self._whole:
            return self._whole[own_grade]
        found = self._whole[own_grade] = Counter()
        for options in self._materials:
            positions = self.positions(options, own_grade)
            entries = [each for position in positions for each in position.items() if each.is_whole()]
            orders = [Order(each, each.level or options.level, self.grade(options)) for each in entries]
            found.update(_whole(self.conditions(options), order).gist for order in orders)
        return found

    def _met_elsewhere(self, options: TasksOptions, version: Version) -> Counter[Gist]:
        met: Counter[Gist] = Counter()
        for other in self._materials[: self._materials.index(options)]:
            sheets = [self.of_version(other, each) for each in self._versions_met(other, options, version)]
            gists = {item.gist for sheet in sheets for exercise in sheet for item in exercise.items}
            met.update(gists)
        return met

    def _versions_met(self, other: TasksOptions, options: TasksOptions, version: Version) -> list[Version]:
        """Those of the other material that a pupil who has this version may also have."""
        if other.letters and other.letters == options.letters and version.name:
            return [version._replace(level=other.level)]
        if other.versions == "level" and options.follows_pupil and options.level == other.level:
            return [for_level(version.level, version.own_grade)]
        if other.versions != "each":
            return shared_versions(other)
        if other.is_single:
            copies = self._teacher.copies(other)
        else:
            readers = [each for copy in self._copies_by_reader(options).get(version, ()) for each in _readers(copy)]
            copies = [copy for each in readers for copy in self._copies_by_reader(other).get(each, ())]
        return list(dict.fromkeys(version_of(self._config, other, copy) for copy in copies))

    def _copies_by_reader(self, options: TasksOptions) -> dict[object, list[Copy]]:
        """Each copy under each of its readers, and under its version."""
        if options not in self._by_reader:
            found = self._by_reader[options] = {}
            for copy in self._teacher.copies(options):
                for key in (version_of(self._config, options, copy), *_readers(copy)):
                    found.setdefault(key, []).append(copy)
        return self._by_reader[options]


def _precedence(order: Order) -> tuple[object, ...]:
    """Of two tasks that come out alike, the later variant gives way, wherever they stand on the sheet."""
    return order.variant, order.key, order.entry.level or ""


def _whole(conditions: Conditions, order: Order) -> Dealt:
    return deal(conditions, None, order)


def _closeness(options: TasksOptions) -> int:
    """From what the whole class shares to what is one pupil's own."""
    if options.versions != "each" or options.is_single:
        return 0
    return 2 if options.per == "pupil" else 1


def _readers(copy: Copy) -> Sequence[object]:
    """Pupils with no names, and copies that are for nobody in particular, are handed out in turn."""
    if copy.names:
        return copy.called
    size = max(1, len(copy.members))
    return range(copy.number * size, (copy.number + 1) * size)
