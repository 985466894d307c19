"""Worked examples: a small task of the same type, with its question and its answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from generator.games.capture.rules import Setup
from generator.games.packing.scoring import Scoring
from generator.layout.blocks import Block, boxed, stacked
from generator.layout.shelves import wrapped
from generator.tasks.catalogue import task_type
from generator.tasks.dealing import Dealt, Order, deal
from generator.tasks.desk import Desk, per_desk
from generator.tasks.entries import plain_entry
from generator.tasks.given import NUMBERS, PICTURES
from generator.tasks.source import Conditions
from generator.tasks.task import Task

_CANDIDATES = 10
_PADDING = 1.5
_GAP = 2.5
_PICTURE_HEIGHT = 12.5
_CELL = 4.2


@lru_cache(maxsize=128)
def candidates(
    name: str,
    grade: int | None,
    scoring: Scoring,
    setup: Setup,
    shared: tuple[tuple[str, Any], ...] = (),
    level: str = "easy",
) -> list[Dealt]:
    """Tasks with the `shared` values, the smallest first. They are the same for every class."""
    conditions = Conditions(0, scoring, setup=setup)
    entry = replace(plain_entry(name), **{key.replace("-", "_"): value for key, value in shared})
    order = Order(entry, level, max(grade, task_type(name).first_grade) if grade else None)
    dealt = [deal(conditions, ("example", number), order) for number in range(_CANDIDATES)]
    return sorted(dealt, key=lambda each: each.task.size())


def example_for(name: str, grade: int | None, conditions: Conditions, tasks: Sequence[Dealt]) -> Task | None:
    """One that is none of the sheet's tasks, and whose answer cannot be copied to one of them."""
    kind = task_type(name)
    if not kind.has_example:
        return None
    on_sheet = {each.gist for each in tasks}
    own = [each.task.facts() for each in tasks if each.type == name]
    shared = tuple((key, facts[key]) for facts in own[:1] for key in kind.example_shares)
    known = candidates(name, grade, conditions.scoring, conditions.setup, shared)
    if first := next((each for each in tasks if each.type == name), None):
        method = first.task.method()
        if all(each.task.method() != method for each in known):
            known = candidates(name, grade, conditions.scoring, conditions.setup, shared, first.level)
        known = [each for each in known if each.task.method() == method] or known
    apart = [each.task for each in known if each.gist not in on_sheet] or [each.task for each in known]
    if kind.is_choice:  # to differ always would tell which choice is wrong
        return apart[0]
    answers = [each["answer"] for each in own]
    return next((each for each in apart if each.facts()["answer"] not in answers), apart[0])


def miniature(desk: Desk, task: Task, lead: Sequence[Block] = (), stage: str = PICTURES) -> Block:
    """The task in small, without its prompt, after whatever leads it."""
    small = desk._replace(
        height=_PICTURE_HEIGHT * desk.zoom,
        cell=_CELL * desk.zoom,
        working_rows=3,
        true_size=False,
        own_figures={},
        small=True,
    )
    if task.is_short:
        parts = [task.item(small, stage)]
    else:
        question = task.question(small)
        parts = [stacked([question.picture, *question.more_pictures], 1), *filter(None, [question.answer_space])]
    return wrapped([*lead, *parts], desk.width, _GAP)


@per_desk
def example_panel(desk: Desk, task: Task, is_bare: bool) -> Block:
    """It is as wide as it needs to be, and no wider than the desk."""
    pen = desk.pen
    label = pen.word(desk.say("example"), pen.scale.small, True, pen.theme.accent)
    inside = desk._replace(width=desk.width - 2 * _PADDING, solved=True)
    return boxed(miniature(inside, task, [label], NUMBERS if is_bare else PICTURES), pen.panel, _PADDING)
