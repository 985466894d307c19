"""Deals one sheet's tasks, so that none repeats another or gives its answer away."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice, repeat
from types import ModuleType
from typing import NamedTuple

from generator.errors import problem
from generator.materials.worksheet.task import Miss, Source, Task
from generator.materials.worksheet.tasks import task_module

_TRIES = 600


class Dealt(NamedTuple):
    type: str
    task: Task
    at_level: bool


def deal(source: Source, types: Sequence[str], count: int) -> list[Dealt]:
    cases: dict[str, Iterator[object]] = {}
    dealt: list[Dealt] = []
    for name in islice(cycle(types), count):
        module = task_module(name)
        if name not in cases:
            cases[name] = module.cases(source.chance) if hasattr(module, "cases") else repeat(None)
        case = next(cases[name])
        plans = [(case, True), (case, False)] + (
            [(module.fallback(case), False)] if hasattr(module, "fallback") else []
        )
        for case, strict in plans:
            source.strict = strict
            if task := _find(source, module, case, [each.task for each in dealt]):
                dealt.append(Dealt(name, task, strict))
                break
        else:
            raise problem("too-few-tasks", type=name, n=sum(each.type == name for each in dealt))
    return dealt


def _find(source: Source, module: ModuleType, case: object, earlier: Sequence[Task]) -> Task | None:
    asked = frozenset().union(*(task.asks for task in earlier))
    shown = frozenset().union(*(task.shows for task in earlier))
    for _ in range(_TRIES):
        source.drawn, source.roll_drawn = [], None
        try:
            task: Task = module.make(source, case)
        except Miss:
            continue
        if not (task.asks & (asked | shown) or task.shows & asked):
            source.used += source.drawn
            source.rolls |= {source.roll_drawn} if source.roll_drawn else set()
            return task
    return None
