"""The disk at both ends of a job: finding its config, and writing its files into a folder."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.config.figures import SetFile
from generator.config.looks import ThemeFile, known_phrases, retired_phrases
from generator.config.store import OnDisk
from generator.config.yaml_text.tree import Keys, Node, read_tree
from generator.pipeline.folder import write_files
from generator.pipeline.job import Job
from generator.pipeline.plan import Plan, Stack
from generator.reports.record_keys import is_record
from generator.resources import ready_configs
from generator.text.errors import Place, RodprintError, closest, problem
from generator.text.languages import keyword


def find_config(name: str) -> Path:
    """A file, or else a ready config, or else a file whose ending was left off."""
    ready = ready_configs()
    with_endings = (Path(name + ending) for ending in (".yaml", ".yml", ".txt"))
    try:
        for path in (Path(name), ready.get(keyword(name)), *with_endings):
            if path and path.is_file():
                return path
        near = [*ready, *(str(path) for path in Path(name).parent.glob("*.y*ml*"))]
    except (OSError, ValueError):
        near = list(ready)
    raise problem("no-such-config", Place(name), guess=closest(name, near))


def job_of(path: Path, overrides: Mapping[str, Node] | None = None) -> Job:
    """For a config file, or a lesson that the studio saved as a zip."""
    if path.suffix.lower() != ".zip":
        return Job(path, OnDisk(), overrides)
    from generator.config.archive import Archive

    archive = Archive(path, OnDisk())
    return Job(archive.config, archive, overrides)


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
        tree = read_tree(OnDisk(), path)
    except RodprintError:
        return False
    if not isinstance(tree, Keys):
        return False
    keys = {keyword(key.text).partition(".")[0] for key, _ in tree.pairs} - {"version"}
    if is_record(keys):
        return True
    others = [{each.key for each in file.declared()} for file in (SetFile, ThemeFile)]
    others.append({key.partition(".")[0] for key in [*known_phrases(), *retired_phrases()]})
    return bool(keys - {"title"}) and any(keys <= other for other in others)


class Built(NamedTuple):
    plan: Plan
    stack: Stack
    files: Sequence[Path]

    def as_json(self) -> dict[str, Any]:
        return {"files": [str(path) for path in self.files], "sheets": self.stack.as_json()}


def build_into(job: Job, folder: Path, formats: Collection[str], only: Sequence[str] = ()) -> Built:
    plan, stack, stem, files = job.output(formats, only)
    page_name = re.compile(rf"{re.escape(stem)}(?:-(\d+))?\.(\w+)")  # lesson.pdf, lesson-003.svg

    def outdated(name: str) -> bool:
        """Pages in a format that was not asked for this time stay, as long as the page still exists."""
        page = page_name.fullmatch(name)
        return not page or page[2] in formats or int(page[1] or 0) > len(stack.document.pages)

    written = write_files(folder, stem, files, outdated)
    job.reader.warnings += written.warnings
    return Built(plan, stack, written.files)
