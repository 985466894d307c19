"""What a worksheet or a deck is called when the teacher gives it no title."""

from collections import Counter
from collections.abc import Sequence

from generator.config.topics import CHECK
from generator.materials.lesson import Lesson
from generator.materials.topic import lesson_names
from generator.materials.worksheet.options import TasksOptions, WorksheetOptions
from generator.tasks.catalogue import TASKS, task_type
from generator.text.languages import value_name
from generator.text.topics import topic_words
from generator.text.wording import Wording

_MOST_SUBJECTS = 2


def given_title(lesson: Lesson, options: TasksOptions) -> str:
    """The teacher's, or that of the topic's lesson. It is empty if there is neither."""
    if options.title or not isinstance(options, WorksheetOptions) or not options.lesson:
        return options.title or ""
    if options.lesson == CHECK:
        return lesson.words("task.check")
    return topic_words(lesson.config.language)(f"{options.lesson}.title")


def lesson_number(lesson: Lesson, options: TasksOptions) -> str:
    """As the plan has it, such as `Lesson 2`. It is empty for anything but a topic's lesson."""
    if not (isinstance(options, WorksheetOptions) and (lesson.config.topic or options.lesson)):
        return ""
    name = next(name for each, name in lesson_names(lesson.config).items() if each.options is options)
    return "" if name == CHECK else lesson.words("task.lesson", n=name)


def heading(lesson: Lesson, options: TasksOptions) -> str:
    """What bookmarks, lists and keys call it."""
    parts = filter(None, [lesson_number(lesson, options), given_title(lesson, options)])
    return ": ".join(parts) or numbered_name(lesson, options)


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
