"""Worksheets: a different one for each copy, with a key."""

from typing import ClassVar

from generator import limits
from generator.config.fields import LEVEL, Choice, Integer, ListOf
from generator.config.figures import Figure, FigureList, FigureSet, SetList
from generator.config.reader import option
from generator.config.settings import MaterialOptions
from generator.errors import located, problem
from generator.layout.blocks import Block
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import MARGIN
from generator.layout.rods import named_rod
from generator.layout.shelves import wrapped
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet, caption
from generator.materials.worksheet.cards import GAP, PADDING, key_rows, task_rows
from generator.materials.worksheet.dealing import deal
from generator.materials.worksheet.task import Source
from generator.materials.worksheet.tasks import CAPTURE_TASKS, PACKING_TASKS, TASKS

_REDEALS = 12


class WorksheetOptions(MaterialOptions):
    """Worksheets, each copy a different version, with their keys in `NAME-key.pdf`."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (*MaterialOptions.exclusive, ("figures", "set"))
    tasks: tuple[str, ...] = option(ListOf(Choice(TASKS, "task")), PACKING_TASKS, everyday=True)
    count: int | None = option(Integer(1, 60), None, everyday=True)
    level: str = option(LEVEL, "medium", everyday=True)
    figures: tuple[Figure, ...] = option(FigureList(limits.MATERIALS), ())
    set: tuple[FigureSet, ...] = option(SetList(), ())


def _legend(lesson: Lesson, types: set[str]) -> Block | str:
    """The rods' names and lengths, and how points are counted, where the tasks need them."""
    if not types & set(PACKING_TASKS) - {"area", "perimeter"}:
        return ""
    pen, width = lesson.pen, lesson.config.paper.width - 2 * MARGIN
    parts = [named_rod(pen, length, 2.8, 2.4) for length in lesson.config.packing_dice.lengths]
    if types & {"score", "choose"}:
        room = width - sum(part.width + 3 for part in parts)
        text = lesson.config.scoring.in_brief(lesson.words)
        parts.append(pen.paragraph(text, room - 0.01 if room > 60 else width, 2.6, color=pen.theme.muted))
    return wrapped(parts, width, 3)


def build(options: WorksheetOptions, lesson: Lesson) -> Product:
    words, count = lesson.words, options.count or len(options.tasks)
    types = set(options.tasks[:count])
    game = "capture" if types <= set(CAPTURE_TASKS) else "packing" if types <= set(PACKING_TASKS) else ""
    frame = lesson.frame(
        options, words("task.title"), game, named=True, true_size="pack" in types, lead=_legend(lesson, types)
    )
    figures = [*options.figures, *(each for figure_set in options.set for each in figure_set.values())]
    room = frame.content.inset(PADDING)
    most = int((room.width - 26) / TRUE_CELL), int((room.height - 12) / TRUE_CELL)
    for each in figures if "pack" in types else ():
        if each.shape.columns > most[0] or each.shape.rows > most[1]:
            raise problem("pack-figure-too-big", each.place, columns=most[0], rows=most[1])
    copies = lesson.copies(options)
    limits.TASKS.check(count * len(copies), options.at("count", "copies"))
    shapes = [each.shape for each in figures]
    versions: dict[object, set[str]] = {}

    def sheet(copy: Copy) -> Sheet:
        level = (copy.members[0].level if copy.owner is not None else None) or options.level
        # Copies that differ only by their order, namesakes or unnamed, can be kept apart and still be stable.
        alike = versions.setdefault(copy.identity[:-1], set())
        for attempt in range(_REDEALS):
            source = Source(lesson, (*copy.identity, *[attempt] * bool(attempt)), level, shapes, room.width)
            with located(options.at("count", "tasks")):
                dealt = deal(source, options.tasks, count)
            if (version := str([each.task.facts for each in dealt])) not in alike:
                break
        alike.add(version)
        for name, _, at_level in dealt:
            if not at_level:
                lesson.warn("level-not-met", options.at("figures", "set", "tasks"), type=name, level=level)
        tasks = [each.task for each in dealt]
        pages = [
            frame.page([body.at()], copy.id, copy.names, caption(copy))
            for body in frame.flow(task_rows(lesson.pen, tasks, frame), GAP)
        ]
        whose = copy.names or words("task.version", n=copy.number + 1)
        note = f"{words(f'level.{level}')} · {copy.id}"
        facts = {"level": level, "tasks": [{"type": name, **task.facts} for name, task, _ in dealt]}
        return Sheet(copy, pages, facts, lambda: key_rows(lesson.pen, whose, note, tasks, frame.content.width))

    return Product(words("task.title"), sheet)


KIND = Kind(WorksheetOptions, build, version=lambda options, pupil: pupil.level or options.level)
