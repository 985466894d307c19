"""A lesson as a screen shows it."""

import dataclasses

from generator.config.flags import read_flag
from generator.config.looks import ThemeField
from generator.materials.lesson import Lesson
from generator.theme import Theme


def screen_theme(lesson: Lesson) -> Theme:
    """A screen has no ink to save."""
    theme = lesson.config.theme
    return theme if theme.colored else read_flag(ThemeField(), "theme", "color")


def on_screen(lesson: Lesson) -> Lesson:
    """For the whole class on the wall: in colour, and in capitals if everyone reads those. It deals the same."""
    config = lesson.config
    colored = Lesson(
        dataclasses.replace(config, theme=screen_theme(lesson)), lesson.warn, lesson.progress, lesson.deals
    )
    return colored.edition(config.language, {"capitals"}.intersection(config.support))
