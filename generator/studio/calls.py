"""What a request's function is given, and what it gives back."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from generator.config.files import UNSAVED_CONFIG
from generator.studio.problems import worded
from generator.text.errors import Problem

Json = dict[str, Any]
Progress = Callable[[str, int, int], None]

LESSON_FILE = UNSAVED_CONFIG


class Reply(NamedTuple):
    data: Json
    files: Mapping[str, bytes] = {}


class Call(NamedTuple):
    data: Json
    files: Mapping[str, bytes]
    """The lesson's files, and any that the request is about."""
    progress: Progress
    kept: dict[str, Any]
    """Outlives the request, but a cancel may empty it. It is for bounded caches only."""

    @property
    def language(self) -> str:
        """Of the page, and so of the messages."""
        return str(self.data.get("language", "en"))

    @property
    def text(self) -> str:
        """The lesson's YAML."""
        return str(self.data.get("text", ""))


def explained(problem: Problem, language: str) -> Json:
    cause, fix = worded(problem, language)
    is_flag = problem.place and problem.place.file.startswith("--")
    place = None if is_flag else problem.place
    return {
        "code": problem.code,
        "cause": cause,
        "fix": fix,
        "file": place.file if place else "",
        "line": place.line if place else 0,
        "column": place.column if place else 0,
    }
