"""A config as a topic: each worksheet is a lesson, numbered in order, or the closing check."""

from itertools import count

from generator.config.settings import Config, Material
from generator.config.topics import CHECK
from generator.text.errors import Place, problem
from generator.text.languages import keyword

PLAN = "plan"


def lesson_names(config: Config) -> dict[Material, str]:
    """What `--lesson` calls each material that it can print alone: `1`, `2`…, `check` or `plan`."""
    numbers = count(1)
    names = {}
    for material in config.materials:
        if material.kind == "lesson-plan":
            names[material] = PLAN
        elif material.kind == "worksheet":
            names[material] = CHECK if material.options.lesson == CHECK else str(next(numbers))
    return names


def one_lesson(config: Config, wanted: str) -> list[Material]:
    names = lesson_names(config)
    found = [material for material, name in names.items() if name == keyword(wanted)]
    if not names:
        raise problem("no-lessons", Place("--lesson"))
    if not found:
        raise problem("no-such-lesson", Place("--lesson"), text=wanted, known=", ".join(dict.fromkeys(names.values())))
    return found


def file_ending(wanted: str) -> str:
    """What the names of one lesson's files have after the config's."""
    name = keyword(wanted)
    return f"lesson-{name}" if name.isdigit() else name
