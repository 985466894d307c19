"""What a worksheet or a deck is called when the teacher gives it no title."""

from collections import Counter
from collections.abc import Sequence

from generator.materials.lesson import Lesson
from generator.materials.worksheet.options import TasksOptions
from generator.tasks.catalogue import TASKS, task_type
from generator.text.languages import value_name
from generator.text.wording import Wording

_MOST_SUBJECTS = 2


def numbered_name(lesson: Lesson, options: TasksOptions) -> str:
    """Several that have no title are numbered, so that their keys can be told apart."""
    name = lesson.words(options.name_phrase)
    materials = [each.options for each in lesson.config.materials]
    untitled = [each for each in materials if type(each) is type(options) and not each.title]
    return f"{name} {untitled.index(options) + 1}" if len(untitled) > 1 else name


def subject(lesson: Lesson, types: Sequence[str]) -> str:
    """What the tasks are about: their one type, or the strands that have most of them."""
    about = _about(lesson.words, [name for name in types if TASKS[name] != "own"])
    return about[0].upper() + about[1:]


def _about(words: Wording, types: Sequence[str]) -> str:
    if len(set(types)) == 1:
        return value_name(words.language, "task", types[0])
    subjects = Counter(task_type(name).game or TASKS[name] for name in types) or Counter(["own"])
    first, *others = (words(f"task.subject.{key}") for key, _ in subjects.most_common(_MOST_SUBJECTS))
    return words("task.two-subjects", first=first, second=others[0]) if others else first
