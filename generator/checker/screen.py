"""What the HTML checker of either game needs besides the rules."""

import json

from generator.materials.copies import told_apart
from generator.materials.lesson import Lesson
from generator.materials.on_screen import screen_theme
from generator.theme import named_colors, rod_sets

_COLORS = ("ink", "muted", "accent", "panel", "line", "good", "bad")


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
        "pupils": list(filter(None, told_apart(config.pupils))),
        "record": record,
    }
