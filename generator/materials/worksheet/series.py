"""The sheets of one worksheet or deck for one edition, whatever their tasks are then printed on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from generator import limits
from generator.chance import code
from generator.document import Page
from generator.layout.blocks import Block
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import MARGIN
from generator.layout.scale import ADULTS
from generator.materials.copies import Copy
from generator.materials.lesson import ExerciseSpot, Lesson, Sheet
from generator.materials.worksheet.class_tasks import Exercises, class_tasks
from generator.materials.worksheet.key import key_rows
from generator.materials.worksheet.options import TasksOptions
from generator.materials.worksheet.titles import given_title, heading, lesson_number, subject
from generator.materials.worksheet.usual import level_in_part
from generator.materials.worksheet.versions import Version, version_of
from generator.tasks.catalogue import task_type
from generator.tasks.desk import Desk
from generator.tasks.exercise import Exercise
from generator.tasks.grades import YOUNG_GRADES
from generator.tasks.task import Task
from generator.text.errors import problem
from generator.text.wording import Values

LayOut = Callable[[Copy, Version, Exercises], tuple[Sequence[Page], Sequence[ExerciseSpot]]]


class Series:
    def __init__(self, options: TasksOptions, lesson: Lesson) -> None:
        self.options = options
        self.lesson = lesson.at_grade(options.grade)
        self.tasks = class_tasks(lesson)
        self.conditions = self.tasks.conditions(options)
        self.young = self.tasks.grade(options) in YOUNG_GRADES
        """Of the material. A pupil's own grade changes their tasks, and not the look of the sheet."""
        self.positions = self.tasks.positions(options)
        """Of a pupil who has no grade of their own."""
        self.types = [each.entry.type_name() for each in self.positions]
        self._shared_ids: dict[Version, str] = {}
        count = sum(len(each.items()) for each in self.positions)
        limits.TASKS.check(count * lesson.count(options), options.at("count", "copies"))

    def title(self, letter: str = "") -> str:
        title = given_title(self.lesson, self.options) or subject(self.lesson, self.types)
        return f"{title} ({letter})" if letter else title

    def kicker(self) -> str:
        """Above the title: the config's title or the game, and which worksheet this is."""
        games = {task_type(name).game for name in self.types}
        above = self.lesson.kicker(games.pop() if len(games) == 1 else "")
        has_title = given_title(self.lesson, self.options)
        name = lesson_number(self.lesson, self.options) if has_title else self.heading()
        return " · ".join(filter(None, [above, name]))

    def heading(self) -> str:
        return heading(self.lesson, self.options)

    def version(self, copy: Copy) -> Version:
        return version_of(self.lesson.config, self.options, copy)

    def letter(self, version: Version) -> str:
        """What is printed to tell the version. Nothing tells a level."""
        return version.name if self.options.letters > 1 else ""

    def desk(self, version: Version, lesson: Lesson | None = None) -> Desk:
        """With no room yet."""
        own = {each.shape: each for each in reversed(self.options.own_figures())}
        grade = self.tasks.grade(self.options, version.own_grade)
        return Desk((lesson or self.lesson).pen, grade, self.conditions.dice, self.conditions.setup.dice, own)

    def check_figures(self, width: float, height: float) -> None:
        """Refuses a figure of the teacher's that would be printed at true size, and is larger than this."""
        columns = int(width / TRUE_CELL)
        rows = int(height / TRUE_CELL)
        for name in self.types:
            kind = task_type(name)
            if not kind.takes_own_figures or not (self.young or kind.always_true_size):
                continue
            for each in self.options.own_figures():
                if each.shape.columns > columns or each.shape.rows > rows:
                    what = Values("task", [name])
                    raise problem("pack-figure-too-big", each.place, type=what, columns=columns, rows=rows)

    def exercises(self, version: Version) -> Exercises:
        """All of them, in the order in which they are printed."""
        dealt = self.tasks.of_version(self.options, version)
        positions = self.tasks.positions(self.options, version.own_grade)
        return self.options.in_order(dealt, [each.is_plain for each in positions])

    def keyed(self, copy: Copy) -> Exercises:
        """What the key has for this copy. A shared version has one key, also for those who get fewer tasks."""
        version = self.version(copy)
        whole = self.exercises(version)
        own = copy.members[0].support if copy.owner is not None else ()
        is_fewer = "fewer" in self.lesson.teacher.config.support or ("fewer" in own and not version.name)
        return _fewer(whole) if is_fewer else whole

    def level_name(self, version: Version) -> str:
        """For the teacher."""
        words = self.lesson.teacher.words
        level = words(f"level.{level_in_part(version.level, self.options.part)}")
        return f"{level}, {words('task.own-grade', n=version.own_grade)}" if version.own_grade else level

    def sheet(self, copy: Copy, lay_out: LayOut) -> Sheet:
        """`lay_out` is given the copy with its id."""
        version = self.version(copy)
        exercises = self.exercises(version)
        if "fewer" in self.lesson.support:
            exercises = _fewer(exercises)
        self._warn(version, exercises)
        copy = self.with_id(copy, version)
        pages, spots = lay_out(copy, version, exercises)
        facts = {
            "level": level_in_part(version.level, self.options.part),
            "grade": self.tasks.grade(self.options, version.own_grade),
            "version": version.name or copy.id,
            "labels": [f"{n}{letter}" for n, each in enumerate(exercises, 1) for letter in each.letters()],
            "tasks": [facts for each in exercises for facts in self.options.facts_of(each)],
        }
        return Sheet(copy, pages, facts, partial(self._working, copy), exercises=exercises, spots=spots)

    def with_id(self, copy: Copy, version: Version) -> Copy:
        """All the sheets of a shared version have one id, which the key has once."""
        if not version.name:
            return copy.showing(self._content(copy, version))
        if version not in self._shared_ids:
            material = self.lesson.material_identity(self.options)
            self._shared_ids[version] = code(*material, version.name, self._content(copy, version))
        return copy._replace(id=self._shared_ids[version])

    def _content(self, copy: Copy, version: Version) -> tuple[object, ...]:
        """What an id stands for."""
        exercises = self.keyed(copy)
        # The level, the grade and the scoring change what a task asks even where its numbers stay the same.
        scoring = self.conditions.scoring.name if any(each.task.scored for each in exercises) else None
        level = level_in_part(version.level, self.options.part)
        grade = self.tasks.grade(self.options, version.own_grade)
        return [each.facts() for each in exercises], level, grade, scoring

    def _warn(self, version: Version, exercises: Exercises) -> None:
        grade = self.tasks.grade(self.options, version.own_grade)
        for exercise in exercises:
            for item in exercise.items:
                what = Values("task", [item.type])
                if item.shortfall:
                    place = self.options.at("figures", "set", "tasks")
                    self.lesson.warn(item.shortfall, place, type=what, level=Values("level", [item.level]))
                if grade and grade < item.task.first_grade:
                    place = exercise.entry.at() or self.options.at("tasks")
                    self.lesson.warn("task-above-grade", place, type=what, first=item.task.first_grade, grade=grade)
            self._warn_of_answer(exercise)

    def _warn_of_answer(self, exercise: Exercise) -> None:
        """A task may be typed back with its answer, which then has no say."""
        entries = exercise.entry.listed or [exercise.entry]
        for entry, item in zip(entries[exercise.first_item :], exercise.items, strict=False):
            ours = item.task.facts()["answer"] if entry.answer else None
            if isinstance(ours, int | str) and entry.answer.casefold() != str(ours).casefold():
                self.lesson.warn("answer-differs", entry.at("answer"), typed=entry.answer, ours=str(ours))

    def whose(self, copy: Copy) -> str:
        """What the key calls this copy."""
        version = self.version(copy)
        words = self.lesson.teacher.words
        if self.options.letters == 1:
            return words("task.everyone")
        if self.options.versions == "level":
            return self.level_name(version)
        if version.name:
            return words("task.version", n=version.name)
        return copy.names or words("task.version", n=copy.number + 1)

    def key_desk(self, copy: Copy) -> Desk:
        """A key is read by the teacher, so it is in their language and its type does not grow with the grade."""
        teacher = self.lesson.teacher
        desk = self.desk(self.version(copy), teacher.at_grade(ADULTS))
        return desk._replace(width=teacher.config.paper.width - 2 * MARGIN)

    def _working(self, copy: Copy) -> Sequence[Block]:
        name = heading(self.lesson.teacher, self.options)
        level = "" if self.options.versions == "level" else f"{self.level_name(self.version(copy))} · "
        return key_rows(self.key_desk(copy), f"{name} · {self.whose(copy)}", level + copy.id, self.keyed(copy))


def tasks_in(exercises: Iterable[Exercise]) -> Iterator[Task]:
    return (item.task for exercise in exercises for item in exercise.items)


def _fewer(exercises: Exercises) -> Exercises:
    """The start of the same sheet: about two tasks in three, and at least one less."""
    count = sum(len(each.items) for each in exercises)
    left = max(1, min(count - 1, round(count * 2 / 3)))
    kept = []
    for each in exercises:
        if left > 0:
            kept.append(each._replace(items=each.items[:left], stages=each.stages[:left]))
        left -= len(each.items)
    return kept
