"""Deals one sheet's tasks, so that none repeats another or gives its answer away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.packing.scoring import STANDARD
from generator.materials.worksheet.source import Conditions, Leeway, Miss, Source
from generator.materials.worksheet.task import Task
from generator.materials.worksheet.tasks import task_type
from generator.text.errors import problem
from generator.text.wording import Values

_TRIES = 600


class Dealt(NamedTuple):
    type: str
    level: str
    task: Task
    at_level: bool

    def facts(self) -> dict[str, object]:
        return {"type": self.type, **self.task.facts()}


def deal(terms: Conditions, identity: object) -> tuple[Dealt, ...]:
    source = Source(terms, identity)
    cases: dict[str, Iterator[object]] = {}
    dealt: list[Dealt] = []
    for name, level in terms.order:
        kind = task_type(name)
        source.level = level
        source.grade = _grade(kind, terms)
        if name not in cases:
            cases[name] = kind.cases(source)
        task = _settle(source, kind, next(cases[name]), [each.task for each in dealt])
        if task is None:
            count = sum(each.type == name for each in dealt)
            raise problem("too-few-tasks", type=Values("task", [name]), n=count)
        dealt.append(Dealt(name, level, task, source.strict))
    return tuple(dealt)


def _grade(kind: type[Task], terms: Conditions) -> int:
    """0 stands for the ungraded method, which only a plain worksheet with the traditional scoring takes."""
    if terms.grade:
        return terms.grade
    other_scoring = kind.scored and terms.scoring is not STANDARD
    if kind.has_ungraded and not terms.deck and not other_scoring:
        return 0
    return kind.usual_grade


def _settle(source: Source, kind: type[Task], case: object, earlier: Sequence[Task]) -> Task | None:
    """Asks for less and less until there is a task."""
    demands = [(case, slack) for slack in Leeway if source.grade or slack != Leeway.WITHIN_GRADE]
    if (other := kind.last_resort(case)) is not None:
        demands.append((other, Leeway.ANY))
    asked = {each for task in earlier for each in task.asks()}
    shown = {each for task in earlier for each in task.shows()}
    for wanted, slack in demands:
        source.slack = slack
        for _ in range(_TRIES):
            source.start_try()
            try:
                task = kind.deal(source, wanted)
            except Miss:
                continue
            if not (task.asks() & (asked | shown) or task.shows() & asked):
                source.keep_try()
                return task
    return None
