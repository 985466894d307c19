"""The task types. Each is a module with `make(source, case)`, which returns a `Task` or raises `Miss`.

A module that has `cases(chance)` gets them in turn as `case`, so that a sheet has a mix. Any other gets None.
"""

from importlib import import_module
from types import ModuleType

PACKING_TASKS = "area", "perimeter", "volume", "pack", "fits", "score", "choose"
CAPTURE_TASKS = "blocks", "legal", "winning-throws", "tally"
TASKS = PACKING_TASKS + CAPTURE_TASKS


def task_module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name.replace('-', '_')}")
