"""What stands above the tasks: the teacher's instructions, the rods' names, and the rules for points."""

from collections.abc import Collection

from generator.document import Rect, Style
from generator.games.packing.scoring import ALL_IN_POINTS
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.patterns import pattern
from generator.layout.pen import Pen
from generator.layout.rods import rod
from generator.layout.shelves import wrapped
from generator.materials.worksheet.series import Series
from generator.tasks import grades
from generator.tasks.desk import Desk
from generator.tasks.exercise import Exercise
from generator.tasks.grades import LONGEST_ROD
from generator.tasks.task import GAME_COLORS, Question, Task
from generator.text.errors import problem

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
        pictures = {length: swatch(pen, length) for length in range(1, LONGEST_ROD + 1)}
    elif GAME_COLORS in colors and not (series.young and pen.theme.colored):
        lengths = series.lesson.config.packing_dice.lengths
        pictures = {length: rod(pen, length, pen.scale.small * 0.9, units=True) for length in lengths}
    else:
        return []
    entries = [
        beside([picture, pen.word(f"{pen.rod_name(length)} {length} ", pen.scale.small)], 1.2)
        for length, picture in pictures.items()
    ]
    return [wrapped([entry.padded(entry.width + 2, across=0) for entry in entries], width, 0.3)]


def swatch(pen: Pen, length: int) -> Block:
    """One cell of the rod."""
    side = pen.scale.small * 1.25
    box = Box(0, 0, side, side)
    outline = Rect(*box, Style(pen.rod_color(length), pen.theme.ink, 0.28), side / 10)
    return block([outline, *pattern(pen, length, box.inset(side * 0.25), side)], side, side)
