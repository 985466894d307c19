"""Worked examples for the youngest: a small task of the same type, with its answer."""

from collections.abc import Sequence
from functools import lru_cache

from generator.games.capture.rules import Setup
from generator.games.packing.rods import STANDARD_DICE
from generator.games.packing.scoring import Scoring
from generator.layout.blocks import Block, beside, boxed, stacked
from generator.materials.worksheet.dealing import deal
from generator.materials.worksheet.desk import Desk
from generator.materials.worksheet.source import Conditions
from generator.materials.worksheet.task import Task
from generator.materials.worksheet.tasks import task_type

_CANDIDATES = 12
_PADDING = 1.5
_GAP = 3
_PICTURE_HEIGHT = 12.5
_CELL = 4.5
_PICTURE_SHARE = 0.55


@lru_cache(maxsize=64)
def _candidates(name: str, scoring: Scoring, setup: Setup) -> list[Task]:
    """Easy first-grade tasks, the smallest first. They are the same for every class."""
    terms = Conditions(0, ((name, "easy"),), 1, scoring, STANDARD_DICE, setup)
    return sorted((deal(terms, ("example", n))[0].task for n in range(_CANDIDATES)), key=lambda task: task.size())


def example_for(name: str, scoring: Scoring, setup: Setup, tasks: Sequence[Task]) -> Task | None:
    """One that gives away none of the sheet's tasks, and whose answer cannot be copied to one of them."""
    kind = task_type(name)
    if kind.first_grade > 1:
        return None
    asked = {each for task in tasks for each in task.asks()}
    candidates = _candidates(name, scoring, setup)
    apart = [each for each in candidates if not (each.asks() | each.shows()) & asked] or candidates
    if kind.is_choice:  # to differ always would tell which choice is wrong
        return apart[0]
    answers = [task.facts()["answer"] for task in tasks if isinstance(task, kind)]
    return next((each for each in apart if each.facts()["answer"] not in answers), apart[0])


def example_panel(desk: Desk, task: Task) -> Block:
    """It is as wide as it needs to be, and no wider than the desk."""
    pen = desk.pen
    inside = desk.width - 2 * _PADDING
    small = desk._replace(
        width=inside * _PICTURE_SHARE,
        height=_PICTURE_HEIGHT * desk.zoom,
        cell=_CELL * desk.zoom,
        true_size=False,
        own_figures={},
    )
    solution = task.solution(small)
    pictures = [solution.picture] if solution.picture else []
    room = inside - sum(picture.width + _GAP for picture in pictures)
    label = pen.word(desk.say("example"), pen.scale.small, True, pen.theme.accent)
    text = solution.brief or solution.answer
    words = pen.paragraph(text, min(room, pen.width(text, pen.scale.small) + 0.1), pen.scale.small)
    return boxed(beside([stacked([label, words], 0), *pictures], _GAP), pen.panel, _PADDING)
