"""The types of task. Each is a module whose `TASK` is a subclass of `Task`, and is imported when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.materials.worksheet.task import Task

TASKS = (
    "area",
    "perimeter",
    "volume",
    "pack",
    "fits",
    "score",
    "choose",
    "blocks",
    "legal",
    "winning-throws",
    "tally",
    "cover",
    "compare",
    "measure",
    "draw",
    "mistake",
    "train",
    "bond",
    "trains",
)


def task_type(name: str) -> "type[Task]":
    found: type[Task] = import_module(f"{__name__}.{name.replace('-', '_')}").TASK
    return found
