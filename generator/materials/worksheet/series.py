"""All the versions of one worksheet or deck: which tasks each copy gets, whatever they are then printed on."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice

from generator import limits
from generator.document import Page
from generator.games.capture.rules import Setup
from generator.layout.blocks import Block
from generator.layout.figures import TRUE_CELL
from generator.layout.pen import Pen
from generator.materials.copies import Copy
from generator.materials.lesson import Lesson, Sheet
from generator.materials.worksheet import grades
from generator.materials.worksheet.dealing import Dealt, deal
from generator.materials.worksheet.desk import Desk
from generator.materials.worksheet.key import key_rows
from generator.materials.worksheet.options import WorksheetOptions, level_of
from generator.materials.worksheet.source import Conditions
from generator.materials.worksheet.tasks import task_type
from generator.text.errors import located, problem
from generator.text.wording import Values

_REDEALS = 12

Tasks = Sequence[Dealt]


class Series:
    """It serves one edition. The deals are shared with the other editions."""

    def __init__(self, options: WorksheetOptions, lesson: Lesson, deck_size: int = 0) -> None:
        """`deck_size` is for a deck of cards: its usual count."""
        self.options = options
        self.lesson = lesson
        self.deck = bool(deck_size)
        self.grade = lesson.config.grade
        listed = options.tasks or grades.usual_tasks(self.grade, options.part)
        self._all_types = tuple(islice(cycle(listed), options.count or deck_size or len(listed)))
        self.types = self._all_types
        """Of the tasks that this edition prints."""
        if "fewer" in lesson.support:
            self.types = self.types[: _fewer(len(self.types))]
        self.kinds = [task_type(name) for name in dict.fromkeys(self.types)]
        self.young = self.grade in grades.YOUNG_GRADES
        self.true_size = self.young or any(kind.always_true_size for kind in self.kinds)
        self.setup: Setup = next((sheet.setup for sheet in lesson.materials("capture-sheet")), Setup())
        self._figures = options.own_figures()
        limits.TASKS.check(len(self._all_types) * lesson.count(options), options.at("count", "copies"))
        self._warn_of_grade()

    def _warn_of_grade(self) -> None:
        for name in dict.fromkeys(self._all_types):
            first = task_type(name).first_grade
            if self.grade and self.grade < first:
                place = self.options.at("tasks")
                self.lesson.warn("task-above-grade", place, type=Values("task", [name]), first=first, grade=self.grade)

    @property
    def game(self) -> str:
        """The game that all the tasks are about, if there is one."""
        games = {kind.game for kind in self.kinds}
        return games.pop() if len(games) == 1 else ""

    def title(self, lesson: Lesson) -> str:
        """Materials that have no title of their own are numbered, so that their keys can be told apart."""
        if self.options.title:
            return self.options.title
        title = lesson.words("task.cards.title" if self.deck else "task.title")
        untitled = [each for each in lesson.materials("task-cards" if self.deck else "worksheet") if not each.title]
        return f"{title} {untitled.index(self.options) + 1}" if len(untitled) > 1 else title

    def desk(self, pen: Pen) -> Desk:
        """With no room yet."""
        own = {each.shape: each for each in reversed(self._figures)}
        return Desk(pen, self.grade, self.lesson.config.packing_dice, self.setup.dice, own)

    def check_figures(self, width: float, height: float) -> None:
        """Refuses a figure of the teacher's that would be printed at true size, and is larger than this."""
        columns = int(width / TRUE_CELL)
        rows = int(height / TRUE_CELL)
        for name in self.types:
            kind = task_type(name)
            if not kind.takes_own_figures or not (self.young or kind.always_true_size):
                continue
            for each in self._figures:
                if each.shape.columns > columns or each.shape.rows > rows:
                    what = Values("task", [name])
                    raise problem("pack-figure-too-big", each.place, type=what, columns=columns, rows=rows)

    def sheet(self, copy: Copy, lay_out: Callable[[Copy, Tasks], Sequence[Page]], key_width: float) -> Sheet:
        """`lay_out` is given the copy with its id, and its tasks."""
        level = self._level(copy)
        tasks = self._chosen(self._dealt(copy))
        for each in tasks:
            if not each.at_level:
                place = self.options.at("figures", "set", "tasks")
                details = {"type": Values("task", [each.type]), "level": Values("level", [each.level])}
                self.lesson.warn("level-not-met", place, **details)
        facts = [{**each.facts(), "level": each.level} if self.deck else each.facts() for each in tasks]
        # The level, the grade and the scoring change what a task asks even where its numbers stay the same.
        scoring = self.lesson.config.scoring.name if any(kind.scored for kind in self.kinds) else None
        copy = copy.showing((facts, level, self.grade, scoring))
        key = partial(self._key, copy, tasks, key_width)
        return Sheet(copy, lay_out(copy, tasks), {"level": level, "tasks": facts}, key)

    def _key(self, copy: Copy, tasks: Tasks, width: float) -> Sequence[Block]:
        teacher = self.lesson.teacher
        whose = copy.names or teacher.words("task.version", n=copy.number + 1)
        note = f"{teacher.words(f'level.{self._level(copy)}')} · {copy.id}"
        desk = self.desk(teacher.pen)._replace(width=width)
        return key_rows(desk, f"{self.title(teacher)} · {whose}", note, [each.task for each in tasks])

    def _level(self, copy: Copy) -> str:
        own = self.options.level if copy.owner is None else level_of(self.options, copy.members[0])
        return grades.level_in_part(own, self.options.part)

    def _chosen(self, tasks: Tasks) -> Tasks:
        """With `fewer`, the start of the same sheet."""
        return (_by_difficulty(tasks) if self.deck else tasks)[: len(self.types)]

    def _terms(self, level: str) -> Conditions:
        config = self.lesson.config
        count = len(self._all_types)
        levels = grades.rising(level, count) if self.deck else [level] * count
        order = tuple(zip(self._all_types, levels, strict=True))
        shapes = tuple(each.shape for each in self._figures)
        return Conditions(
            config.seed, order, self.grade, config.scoring, config.packing_dice, self.setup, shapes, self.deck
        )

    def _dealt(self, copy: Copy) -> Tasks:
        """Copies that differ only by their order, namesakes or unnamed, are dealt in that order and kept apart."""
        *group, ordinal = copy.identity
        assert isinstance(ordinal, int)
        rivals = self.lesson.teacher.once((Series, self.options), self._rivals)[tuple(group)]
        while len(rivals.dealt) < ordinal:
            rivals.dealt.append(self._unlike(rivals.copies[len(rivals.dealt)], rivals.versions))
        return rivals.dealt[ordinal - 1]

    def _rivals(self) -> dict[tuple[object, ...], "_Rivals"]:
        groups: dict[tuple[object, ...], _Rivals] = {}
        for copy in self.lesson.copies(self.options):
            groups.setdefault(copy.identity[:-1], _Rivals()).copies.append(copy)
        return groups

    def _unlike(self, copy: Copy, versions: set[str]) -> Tasks:
        terms = self._terms(self._level(copy))
        for attempt in range(_REDEALS):
            # The first attempt has the bare identity, so that a sheet does not change when it gets a rival.
            identity = (*copy.identity, attempt) if attempt else copy.identity
            with located(self.options.at("count", "tasks")):
                tasks = self.lesson.deals.get((terms, identity), partial(deal, terms, identity))
            version = str([each.facts() for each in tasks])
            if version not in versions:
                break
        versions.add(version)
        return tasks


class _Rivals:
    """Copies that must not come out alike."""

    def __init__(self) -> None:
        self.copies: list[Copy] = []
        self.dealt: list[Tasks] = []
        self.versions: set[str] = set()


def _fewer(count: int) -> int:
    """About two in three, and at least one less."""
    return max(1, min(count - 1, round(count * 2 / 3)))


def _by_difficulty(tasks: Tasks) -> Tasks:
    """The types and levels keep their places, and the tasks of one type and level go from small to large."""
    waiting: dict[tuple[str, str], list[Dealt]] = {}
    for each in sorted(tasks, key=lambda each: each.task.size()):
        waiting.setdefault((each.type, each.level), []).append(each)
    return [waiting[each.type, each.level].pop(0) for each in tasks]
