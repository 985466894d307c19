"""Finds the types of task. Each is a module whose `TASK` is a subclass of `Task`, imported when it is asked for."""

from functools import cache
from importlib import import_module

from generator.tasks.task import Task

STRANDS = ("number", "multiplying", "fractions", "algebra", "geometry", "data", "games", "own")

TASKS: dict[str, str] = {
    name: strand for strand in STRANDS for name in import_module(f"{__package__}.types.{strand}").TYPES
}
"""Each type's name → its strand."""


@cache
def task_type(name: str) -> type[Task]:
    found: type[Task] = import_module(f"{__package__}.types.{TASKS[name]}.{name.replace('-', '_')}").TASK
    return found
