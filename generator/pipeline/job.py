"""One config, from its text to its files as named bytes. Nothing here writes to a disk."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.config.files import plain_text
from generator.config.reader import in_order
from generator.config.settings import language_of
from generator.config.store import Files, InMemory
from generator.config.yaml_text.tree import Node, Scalar, parse, read_tree, shipped_tree
from generator.materials.deals import Deals
from generator.materials.lesson import Lesson, Progress
from generator.materials.loading import load_lesson, new_reader
from generator.materials.topic import file_ending
from generator.pipeline.files import File
from generator.pipeline.outline import Outline
from generator.pipeline.outputs import lesson_files
from generator.pipeline.plan import Plan, Stack, lay_out
from generator.resources import is_shipped
from generator.text.errors import Place, located
from generator.text.languages import language_named, system_language

_ENDING = re.compile(r"(\.ya?ml)?\.\w+$", re.IGNORECASE)  # of lesson.yaml, or of Notepad's lesson.yaml.txt


class Output(NamedTuple):
    plan: Plan
    stack: Stack
    stem: str
    """How the files' names start."""
    files: Iterator[File]
    """Each is rendered when it is reached."""


class Job:
    def __init__(
        self,
        path: Path,
        files: Files,
        overrides: Mapping[str, Node] | None = None,
        tree: Node | None = None,
        deals: Deals | None = None,
    ) -> None:
        """With a `tree` there is no file, and `path` only names the output."""
        self.path = path
        self.overrides = overrides or {}
        self.tree = tree
        self.text: str | None = None
        """The config, if it never was a file."""
        self.alone = ""
        """The one lesson of a topic that is to be printed, if not all."""
        self.deals = deals
        self.progress: Progress | None = None
        self.stem = _ENDING.sub("", path.name) or path.name
        self.reader = new_reader(files)

    @classmethod
    def of_text(
        cls, text: str, files: Mapping[str, bytes] | None = None, name: str = "lesson", deals: Deals | None = None
    ) -> "Job":
        """A config that is in no folder: it can name only these files and the shipped ones."""
        # The name becomes that of the output files, so it must not be a path.
        plain = name.replace("\\", "/").rpartition("/")[2] or "lesson"
        own = f"{plain}.yaml"
        data = text.encode("utf-8", "surrogatepass")
        job = cls(Path(own), InMemory({**(files or {}), own: data}), deals=deals)
        job.text = text
        return job

    @property
    def language(self) -> str:
        """Of the messages."""
        flag = self.overrides.get("language")
        asked = language_named(flag.text) if isinstance(flag, Scalar) else None
        language: str | None = asked or self.reader.settings.get("language")
        if not language and not self.tree:
            language = language_of(self.reader.files, self.path)
        return language or system_language()

    def warnings(self) -> list[dict[str, Any]]:
        """As `--json` has them."""
        return [each.as_json(self.language) for each in in_order(self.reader.warnings)]

    def hints(self) -> list[dict[str, Any]]:
        return [each.as_json(self.language) for each in in_order(self.reader.hints)]

    def _load(self) -> Lesson:
        return load_lesson(self.tree or self._parse(), self.overrides, self.reader, self.progress, self.deals)

    def _parse(self) -> Node:
        if self.text is None and is_shipped(self.path):
            return shipped_tree(self.path)
        if self.text is None:
            return read_tree(self.reader.files, self.path)
        limits.TEXT_FILE_KB.check_bytes(len(self.text), Place(str(self.path)))
        return parse(plain_text(self.text, str(self.path)), str(self.path))

    def lesson(self) -> Lesson:
        """Read, but not laid out."""
        lesson = self._load()
        self.reader.finish()
        return lesson

    def outline(self) -> Outline:
        """Read, with its sheets listed. An error of layout comes when its sheet is asked for."""
        outline = Outline(self._load(), self.reader)
        self.reader.finish()
        return outline

    def plan(self) -> Plan:
        return lay_out(self._load(), self.reader, self.alone)

    def output(self, formats: Collection[str], only: Sequence[str] = ()) -> Output:
        place = Place(str(self.path))
        with located(place):
            plan = self.plan().only(only) if only else self.plan()
        stack = plan.stack()
        stem = "-".join(filter(None, [self.stem, file_ending(self.alone), "reprint" if only else ""]))

        def files() -> Iterator[File]:
            with located(place):
                yield from lesson_files(plan, stack, stem, formats)

        return Output(plan, stack, stem, files())
