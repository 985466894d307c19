"""What stands above the tasks: the teacher's instructions, the rods' names, and the rules for points."""

from collections.abc import Collection

from generator.games.packing.scoring import ALL_IN_POINTS
from generator.layout.blocks import Block, beside, stacked
from generator.layout.rod_legend import rod_legend
from generator.layout.rods import rod
from generator.layout.shelves import wrapped
from generator.materials.worksheet.series import Series
from generator.tasks import grades
from generator.tasks.desk import Desk
from generator.tasks.exercise import Exercise
from generator.tasks.task import GAME_COLORS, Question, Task
from generator.text.errors import problem
from generator.theme import LONGEST_ROD

_MOST_INSTRUCTIONS = 0.6  # of the paper's height


def instructions(series: Series, width: float) -> list[Block]:
    pen = series.lesson.pen
    lines = [pen.paragraph(line, width, pen.scale.prompt) for line in series.options.instructions.splitlines()]
    if sum(line.height for line in lines) > series.lesson.config.paper.height * _MOST_INSTRUCTIONS:
        raise problem("instructions-too-long", series.options.at("instructions"))
    return lines


def _points_rule(series: Series, grade: int | None) -> str:
    words = series.lesson.words
    scoring = series.lesson.config.scoring
    if scoring.goes_below_zero and grade and grade < grades.FIRST_WITH_NEGATIVES:
        return words("task.scoring-all-in", base=ALL_IN_POINTS)  # their tasks leave no rod over
    return scoring.in_brief(words)


def standing_alone(series: Series, exercise: Exercise, desk: Desk) -> Question:
    """A card or a slide is used apart from the others, so its question carries the rules that it needs."""
    question = exercise.question(desk)
    if not exercise.task.scored:
        return question
    return question._replace(note=f"{question.note} {_points_rule(series, desk.grade)}".strip())


def lead(series: Series, kinds: Collection[type[Task]], grade: int | None, width: float) -> Block | None:
    pen = series.lesson.pen
    parts = instructions(series, width) + _rod_names(series, {kind.rod_colors for kind in kinds}, width)
    if any(kind.scored for kind in kinds):
        parts.append(pen.paragraph(_points_rule(series, grade), width, pen.scale.small))
    return stacked(parts, 0.8) if parts else None


def _rod_names(series: Series, colors: set[int], width: float) -> list[Block]:
    """In colour, the ten rods need no names, and the youngest are spared even the five."""
    pen = series.lesson.pen
    if LONGEST_ROD in colors and not pen.theme.colored:
        return [rod_legend(pen, width)]
    if GAME_COLORS not in colors or (series.young and pen.theme.colored):
        return []
    size = pen.scale.small
    entries = [
        beside([rod(pen, length, size * 0.9, units=True), pen.word(f"{pen.rod_name(length)} {length} ", size)], 1.2)
        for length in series.lesson.config.packing_dice.lengths
    ]
    return [wrapped([entry.padded(entry.width + 2, across=0) for entry in entries], width, 0.3)]
