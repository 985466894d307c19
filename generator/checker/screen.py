"""What the HTML checker of either game needs besides the rules."""

import json
from collections import Counter

from generator.config.flags import read_flag
from generator.config.looks import ThemeField
from generator.games.packing.register import Register
from generator.materials.lesson import Lesson
from generator.theme import Theme, named_colors, rod_sets

_COLORS = ("ink", "muted", "accent", "panel", "line", "good", "bad")


def screen_theme(lesson: Lesson) -> Theme:
    """A screen has no ink to save."""
    theme = lesson.config.theme
    return theme if theme.colored else read_flag(ThemeField(), "theme", "color")


def class_members(lesson: Lesson, register: Register | None = None) -> list[dict[str, str]]:
    """The names to pick from. Namesakes get a number, and the id of their board so that each finds their own."""
    names = [pupil.name for pupil in lesson.config.pupils if pupil.name]
    counts = Counter(names)
    members = [{"name": name, "id": ""} for name in counts if counts[name] == 1]
    for name in (name for name in counts if counts[name] > 1):
        ids = [each.ids[0] for each in register.handouts if each.name == name] if register else []
        ids += [""] * counts[name]
        members += [{"name": f"{name} {n + 1}", "id": ids[n]} for n in range(counts[name])]
    return members


def screen_data(lesson: Lesson, game: str) -> dict[str, object]:
    config = lesson.config
    theme = screen_theme(lesson)
    record = ["version: 1", f"game: {game}", f"language: {config.language}"]
    if config.title:
        record.append(f"title: {json.dumps(config.title, ensure_ascii=False)}")
    return {
        "kicker": lesson.kicker(game),
        "title": lesson.words("form.title"),
        "notice": lesson.words("form.notice"),
        "colors": {name: getattr(theme, name) for name in _COLORS},
        "playerColors": [*theme.players, *theme.figures[2:], *theme.figures[:2]],
        "rods": [named_colors()[name] for name in rod_sets()[config.rod_colors]],
        "support": list(lesson.teacher.config.support or ()),
        "pupils": class_members(lesson),
        "record": record,
    }
