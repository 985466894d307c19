"""A topic on one page for the teacher. What it says of each sheet is read from that sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.config.fields import Choice, ListOf, TextField
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.config.topics import CHECK
from generator.document import Rect
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.frame import Frame
from generator.layout.pen import LEADING, Pen
from generator.layout.rod_legend import rod_legend
from generator.layout.scale import ADULTS, USUAL, points
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.materials.topic import lesson_names
from generator.materials.worksheet.advice import advice
from generator.materials.worksheet.series import Series
from generator.tasks.given import Given
from generator.text.languages import value_name
from generator.text.wording import NO_BREAK, ranges

_AREA = Choice((*(f"1-2-s{n}" for n in range(1, 5)), *(f"3-6-s{n}" for n in range(1, 6))), "content-area")
"""Of Finland's core curriculum: a band of grades, and an area in it."""
_ROWS = ("goal", "opening", "sheet", "ending", "mistake", "after")
_SIZES = (USUAL.body, points(10.5), points(10), points(9.5), USUAL.small)
_HEADING = 1.12  # × the text
_GAP = 1.6
_ROW_GAP = 0.3
_AFTER_LABEL = 2
_PADDING = 1.5
_SIGN = re.compile(r"(?<=[\dx?]) [-+−×·÷:/=<>] (?=[\dx?])")


class LessonPlanOptions(MaterialOptions):
    """A plan of the config's worksheets as lessons, for the teacher."""

    content_areas: tuple[str, ...] = option(ListOf(_AREA), ())
    common_core: tuple[str, ...] = option(ListOf(TextField()), ())


class _Section(NamedTuple):
    mark: str
    title: str
    rows: dict[str, str]
    """Each label, and what stands after it."""


def _type_name(series: Series, entry: Given) -> str:
    words = series.lesson.words
    if entry.type_name() == "text":
        return words("plan.in-words")
    name = value_name(words.language, "task", entry.type_name())
    return name[0].lower() + name[1:]


def _sheet(series: Series) -> str:
    """Its types with how many items each has, and which tasks are for those who finish early."""
    counts: Counter[str] = Counter()
    extra = []
    for number, position in enumerate(series.positions, 1):
        if position.entry.extra:
            extra.append(number)
        else:
            counts[_type_name(series, position.entry)] += len(position.items())
    listed = ", ".join(f"{name} ({count})" for name, count in counts.items())
    sentences = [f"{listed[0].upper()}{listed[1:]}."] if listed else []
    if extra:
        sentences.append(series.lesson.words("plan.extra", tasks=ranges(extra)))
    if series.options.letters > 1:
        sentences.append(series.lesson.words("plan.versions"))
    return " ".join(sentences)


def _taught_in(entry: Given, lessons: dict[str, Series]) -> list[int]:
    """The lessons that have this type of task. Those that steer it another way count only if all do."""
    of_type = [
        (int(name), position.entry)
        for name, series in lessons.items()
        for position in series.positions
        if position.entry.type_name() == entry.type_name() != "text" and not position.entry.extra
    ]
    wanted = entry.values.items()
    alike = [number for number, other in of_type if all(other.values.get(key, value) == value for key, value in wanted)]
    return sorted(set(alike or [number for number, _ in of_type]))


def _after_check(check: Series, lessons: dict[str, Series]) -> str:
    words = check.lesson.words
    taught = {number: _taught_in(each.entry, lessons) for number, each in enumerate(check.positions, 1)}
    pairs = [words("plan.back-to", task=task, lessons=ranges(found)) for task, found in taught.items() if found]
    pairs = [pair.replace(" ", NO_BREAK) for pair in pairs]
    return words("plan.go-back", pairs=", ".join(pairs)) if pairs else ""


def _sections(lesson: Lesson) -> list[_Section]:
    words = lesson.words
    sheets = [(name, each.options) for each, name in lesson_names(lesson.config).items() if each.kind == "worksheet"]
    lessons = {name: Series(options, lesson) for name, options in sheets if name != CHECK}
    sections = []
    for name, options in sheets:
        series = Series(options, lesson)
        rows = advice(words, options) | {"sheet": _sheet(series)}
        if name == CHECK:
            rows["after"] = _after_check(series, lessons)
        labelled = {words(f"plan.row.{key}"): rows[key] for key in _ROWS if rows.get(key)}
        sections.append(_Section("" if name == CHECK else name, series.title(), labelled))
    return sections


def _with_whole_sums(text: str) -> str:
    """No line ends inside a sum."""
    return _SIGN.sub(lambda sign: sign[0].replace(" ", NO_BREAK), text)


def _drawn(pen: Pen, section: _Section, width: float, indent: float, size: float) -> Block:
    inside = width - 2 * _PADDING
    large = size * _HEADING
    badge = [pen.badge(section.mark, large * LEADING)] if section.mark else []
    room = inside - sum(each.width + _AFTER_LABEL for each in badge)
    lines = [beside([*badge, pen.heading(section.title, room, large)], _AFTER_LABEL, 0)]
    for label, text in section.rows.items():
        caption = pen.word(label, size, True).padded(indent, across=0)
        lines.append(beside([caption, pen.paragraph(_with_whole_sums(text), inside - indent, size)], 0, 0))
    body = stacked(lines, _ROW_GAP)
    box = Box(0, 0, width, body.height + 2 * _PADDING)
    return block([Rect(*box, pen.thin, _PADDING), body.at(_PADDING, _PADDING)], width, box.height)


def _curricula(options: LessonPlanOptions, lesson: Lesson) -> str:
    words = lesson.words
    areas = [value_name(words.language, _AREA.names, area) for area in options.content_areas]
    found = {"plan.content-areas": areas, "plan.common-core": list(options.common_core)}
    sentences = [words(key, listed=", ".join(listed)) for key, listed in found.items() if listed]
    return " ".join([*sentences, words("plan.our-reading")]) if sentences else ""


def _fitted(frame: Frame, sections: Sequence[_Section], curricula: str) -> list[Block]:
    """In the largest type in which it is one page."""
    pen = frame.pen
    width = frame.content.width
    lead = pen.words("plan.lead" if sections else "plan.empty")
    for size in _SIZES:
        labels = [pen.width(label, size, True) for section in sections for label in section.rows]
        indent = max(labels, default=0) + _AFTER_LABEL
        blocks = [pen.paragraph(lead, width, size), rod_legend(pen, width)]
        blocks += [_drawn(pen, section, width, indent, size) for section in sections]
        if curricula:
            blocks.append(pen.paragraph(curricula, width, USUAL.small, color=pen.theme.muted))
        if frame.holds(blocks, _GAP):
            break
    return blocks


def build(options: LessonPlanOptions, lesson: Lesson) -> Product:
    heading = lesson.words("plan.title")
    frame = lesson.at_grade(ADULTS).frame(options, heading)
    bodies = frame.flow(_fitted(frame, _sections(lesson), _curricula(options, lesson)), _GAP, stretch=_GAP)
    return Product(heading, alike(frame, [[body.at()] for body in bodies]))


KIND = Kind(LessonPlanOptions, build, "group", for_teacher=True)
