"""Answers the page's requests. The server and the browser's worker only carry them here."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from generator.config.yaml_text.tree import RecentTexts
from generator.studio.calls import Call, Json, Progress, Reply, explained
from generator.text.errors import RodprintError

MODULES = (
    "lesson",
    "editing",
    "pupils",
    "printing",
    "saving",
    "pictures",
    "figures",
    "faces",
    "letters",
    "results",
    "whiteboard",
    "tasks",
)
"""The request `MODULE.NAME` is answered by `REQUESTS[NAME]` of that module, which is imported when first asked."""


class UnknownRequestError(LookupError):
    """The page and the package do not belong together."""


class Studio:
    def __init__(self) -> None:
        self._kept: dict[str, Any] = {}
        self._recent = RecentTexts()

    def handle(
        self,
        name: str,
        data: Json,
        files: Mapping[str, bytes] | None = None,
        progress: Progress | None = None,
    ) -> Reply:
        """Bad input comes back as `problems` in the reply. Whatever `progress` raises passes through."""
        module, _, request = name.partition(".")
        requests = import_module(f"generator.studio.{module}").REQUESTS if module in MODULES else {}
        if request not in requests:
            raise UnknownRequestError(name)
        call = Call(data, files or {}, progress or _unwatched, self._kept)
        try:
            with self._recent.in_use():
                reply: Reply = requests[request](call)
        except RodprintError as error:
            return Reply({"problems": [explained(each, call.language) for each in error.problems]})
        return reply


def _unwatched(stage: str, done: int, total: int) -> None:
    """Stands in for `progress` where nobody asks for it."""
