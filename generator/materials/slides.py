"""A worksheet's or a deck's tasks for the wall: each alone on a 16:9 page, and its answer on the next."""

from collections.abc import Callable
from typing import NamedTuple

from generator.document import Item, Page, Paper, Rect
from generator.layout.blocks import Block, Box, beside, stacked
from generator.layout.enlarge import Enlarger
from generator.layout.maths import maths_paragraph
from generator.layout.pen import LEADING
from generator.materials.lesson import Lesson
from generator.materials.worksheet.lead import standing_alone
from generator.materials.worksheet.options import TasksOptions
from generator.materials.worksheet.series import Series
from generator.materials.worksheet.versions import Version, for_the_board
from generator.tasks.desk import Desk
from generator.tasks.exercise import Exercise
from generator.tasks.task import Question

SLIDE = Paper(320, 180)
# A slide is set at half its size, in the type of a sheet, and then enlarged.
_SET_ON = Paper(160, 90)
_ROOM = Box(6, 4, 148, 79)
_FOOT = 86.4
_GAP = 2.5
_BESIDE_GAP = 8
_PADDING = 1.6
_ANSWER = 1.25  # × a heading
_DESK_WIDTHS = {148: 1.0, 110: 0.88, 80: 0.7}
"""Each with its worth: a narrow desk may break a row in two, which pays only if the picture grows much."""
_FIGURE_HEIGHT = 44
_CELL = 8
_LARGEST = 1.8


class Slide(NamedTuple):
    label: str
    """As on the sheet, such as `3` or `4b`."""
    exercise: Exercise


def with_tasks(lesson: Lesson) -> dict[int, TasksOptions]:
    """The worksheets and decks, by their places among the materials."""
    materials = enumerate(lesson.config.materials)
    return {place: each.options for place, each in materials if isinstance(each.options, TasksOptions)}


class Slides:
    def __init__(self, options: TasksOptions, lesson: Lesson, version: Version | None = None) -> None:
        """By default of the version that the whole class has, or else of one that no pupil has."""
        self.series = Series(options, lesson)
        self.version = version or for_the_board(lesson.config, options, lesson.copies(options))
        self.pen = self.series.lesson.pen
        self.desk = self.series.desk(self.version)._replace(width=_ROOM.width, height=_FIGURE_HEIGHT, cell=_CELL)
        self.slides = [
            Slide(f"{number}{letter}", item)
            for number, exercise in enumerate(self.series.exercises(self.version), 1)
            for letter, item in zip(exercise.letters(), exercise.one_by_one(), strict=True)
        ]

    def caption(self) -> str:
        """It warns if the answers are not those of the pupils' own sheets."""
        is_theirs = self.version.name or (self.series.options.versions == "each" and self.series.options.is_single)
        note = self.series.letter(self.version) if is_theirs else self.pen.words("slides.practice")
        return " · ".join(filter(None, [self.series.heading(), note]))

    def pages(self) -> list[Page]:
        return [page for slide in self.slides for page in (self.question(slide), self.answer(slide))]

    def question(self, slide: Slide) -> Page:
        question = standing_alone(self.series, slide.exercise, self.desk)
        return self._page(slide, question, lambda desk: _arrangements(slide.exercise.question(desk)))

    def answer(self, slide: Slide) -> Page:
        pen = self.pen
        exercise = slide.exercise
        solution = exercise.task.solution(self.desk)
        width = _ROOM.width - 2 * _PADDING
        lines = [maths_paragraph(pen, solution.answer, width, pen.scale.heading * _ANSWER, True, pen.theme.accent, 0.5)]
        if solution.working:
            lines.append(maths_paragraph(pen, solution.working, width, pen.scale.prompt, anchor=0.5))

        def pictures(desk: Desk) -> list[Block]:
            picture = exercise.task.solution(desk).picture
            return [picture] if picture else _arrangements(exercise.question(desk._replace(solved=True)))

        question = exercise.question(self.desk)._replace(note="")
        return self._page(slide, question, pictures, stacked(lines, 0))

    def _page(
        self, slide: Slide, question: Question, pictures: Callable[[Desk], list[Block]], answer: Block | None = None
    ) -> Page:
        """Of the `pictures` for desks of several widths, it takes the one that can be shown largest."""
        pen = self.pen
        heading = self._heading(slide.label, question)
        heading = _scaled(heading, min(1, _ROOM.height / 2 / heading.height))
        top = _ROOM.y + heading.height + _GAP
        room = _ROOM._replace(y=top, height=_ROOM.bottom - top)
        caption = pen.text(_ROOM.x, _FOOT, self.caption(), pen.scale.footer, color=pen.theme.muted, room=_ROOM.width)
        items: list[Item] = [heading.at(_ROOM.x, _ROOM.y), caption]
        if answer:
            answer = _scaled(answer, min(1, room.height / 2 / answer.height))
            height = answer.height + 2 * _PADDING
            band = room._replace(y=room.bottom - height, height=height)
            items += [Rect(*band, pen.panel, _PADDING), answer.within(band)]
            room = room._replace(height=room.height - height - _GAP)

        def zoom(picture: Block) -> float:
            return min(_LARGEST, room.width / max(picture.width, 1), room.height / max(picture.height, 1))

        choices = [
            (worth * zoom(picture), picture)
            for width, worth in _DESK_WIDTHS.items()
            for picture in pictures(self.desk._replace(width=width))
        ]
        _, best = max(choices, key=lambda choice: choice[0])
        items.append(_scaled(best, zoom(best)).within(room))
        return Enlarger(SLIDE.width / _SET_ON.width).page(Page(_SET_ON, tuple(items)), SLIDE)

    def _heading(self, label: str, question: Question) -> Block:
        pen = self.pen
        size = pen.scale.heading
        badge = pen.badge(label, size * LEADING * _ANSWER)
        width = _ROOM.width - badge.width - _GAP
        lines = [maths_paragraph(pen, question.prompt, width, size)]
        if question.note:
            lines.append(maths_paragraph(pen, question.note, width, pen.scale.small))
        words = stacked(lines, 0.4)
        lift = (badge.height - size * LEADING) / 2
        return beside([badge, words.padded(height=words.height + lift, down=1)], _GAP, align=0)


def _arrangements(question: Question) -> list[Block]:
    """Its pictures and its room to answer in two columns, parted at each place, and in one."""
    parts = question.parts
    pairs = [(parts[:count], parts[count:]) for count in range(1, len(parts))]
    in_two = [beside([stacked(column, _GAP, 0.5) for column in pair], _BESIDE_GAP) for pair in pairs]
    return [stacked(parts, _GAP, 0.5), *in_two]


def _scaled(drawing: Block, factor: float) -> Block:
    return Enlarger(factor).block(drawing)
