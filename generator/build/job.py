"""One config, from its name on the command line to its files."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.build.files import FORMATS, lesson_files
from generator.build.folder import Written, write_files
from generator.build.plan import Plan, Stack, lay_out
from generator.config.fields import Choice, ListOf
from generator.config.figures import SetFile
from generator.config.looks import ThemeFile
from generator.config.reader import Reader
from generator.config.settings import language_of
from generator.config.tree import Keys, Node, Scalar, keyword, read_tree
from generator.errors import Place, RodprintError, closest, located, problem
from generator.materials.lesson import Lesson, Progress
from generator.materials.loading import load_lesson, new_reader
from generator.resources import ready_configs
from generator.wording import language_named, printed, system_language


def checked_formats(text: str) -> tuple[str, ...]:
    reader = Reader()
    return reader.whole(lambda: ListOf(Choice(FORMATS)).read(Scalar(text, Place("--format")), reader))


def find_config(name: str) -> Path:
    """A file, or else a ready config, or else a file whose ending was left off."""
    ready = ready_configs()
    try:
        for path in (
            Path(name),
            ready.get(keyword(name)),
            Path(f"{name}.yaml"),
            Path(f"{name}.yml"),
            Path(f"{name}.txt"),
        ):
            if path and path.is_file():
                return path
        near = [*ready, *(str(path) for path in Path(name).parent.glob("*.y*ml*"))]
    except (OSError, ValueError):
        near = list(ready)
    raise problem("no-such-config", Place(name), guess=closest(name, near))


def configs_in(folder: Path) -> list[Path]:
    """A folder's YAML files, but for the themes, figure sets, wordings and game records among them."""
    files = (
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~"))
    )
    return [path for path in files if path.is_file() and not _is_other_yaml(path)]


def _is_other_yaml(path: Path) -> bool:
    try:
        tree = read_tree(path)
    except RodprintError:
        return False
    keys = (
        {keyword(key.text).partition(".")[0] for key, _ in tree.pairs} - {"version"}
        if isinstance(tree, Keys)
        else set()
    )
    others = [{each.key for each in file.declared()} for file in (SetFile, ThemeFile)]
    others.append({key.partition(".")[0] for key in printed("en").phrases})
    is_record = bool(keys & {"players", "throws", "turns"}) and "materials" not in keys
    return is_record or (bool(keys - {"title"}) and any(keys <= other for other in others))


class Built(NamedTuple):
    plan: Plan
    stack: Stack
    written: Written

    def as_json(self) -> dict[str, Any]:
        sheets = [
            {
                "kind": kind,
                "id": sheet.copy.id,
                "pages": pages,
                "pupil": sheet.copy.names or None if sheet.copy.owner is not None else None,
                "pupils": [pupil.name for pupil in sheet.copy.members if pupil.name],
                **sheet.facts,
            }
            for (kind, _, sheet), pages in zip(self.stack.entries, self.stack.pages, strict=True)
        ]
        return {"files": [str(path) for path in self.written.files], "sheets": sheets}


class Job:
    def __init__(self, path: Path, overrides: Mapping[str, Node] | None = None, tree: Node | None = None) -> None:
        """With a `tree` there is no file, and `path` only names the output."""
        self.path, self.overrides, self.tree = path, overrides or {}, tree
        self.progress: Progress | None = None
        self.stem = re.sub(r"(\.ya?ml)?\.\w+$", "", path.name, flags=re.IGNORECASE) or path.name
        self.reader = new_reader()

    @property
    def language(self) -> str:
        """Of the messages."""
        flag = self.overrides.get("language")
        asked = language_named(flag.text) if isinstance(flag, Scalar) else None
        return (
            asked
            or self.reader.settings.get("language")
            or (not self.tree and language_of(self.path))
            or system_language()
        )

    def _load(self) -> Lesson:
        return load_lesson(self.tree or read_tree(self.path), self.overrides, self.reader, self.progress)

    def lesson(self) -> Lesson:
        """Read, but not laid out."""
        lesson = self._load()
        self.reader.finish()
        return lesson

    def plan(self) -> Plan:
        return lay_out(self._load(), self.reader)

    def build(self, folder: Path, formats: Collection[str], only: Sequence[str] = ()) -> Built:
        with located(Place(str(self.path))):
            plan = self.plan().only(only) if only else self.plan()
            stack, stem = plan.stack(), self.stem + "-reprint" * bool(only)

            def outdated(name: str) -> bool:
                """Pages in a format that was not asked for this time stay, as long as the page still exists."""
                page = re.fullmatch(rf"{re.escape(stem)}(?:-(\d+))?\.(\w+)", name)
                return not page or page[2] in formats or int(page[1] or 0) > len(stack.document.pages)

            written = write_files(folder, stem, lesson_files(plan, stack, stem, formats), outdated)
        self.reader.warnings += written.warnings
        return Built(plan, stack, written)
