"""Reads a config against the kinds of material that there are."""

from collections.abc import Mapping
from functools import partial

from generator.config.options import Options
from generator.config.reader import Reader
from generator.config.settings import read_config
from generator.config.store import Files
from generator.config.yaml_text.tree import Node
from generator.materials.deals import Deals
from generator.materials.kinds import KINDS, kind
from generator.materials.lesson import Lesson, Progress
from generator.text.errors import Place


def _options(name: str) -> type[Options]:
    return kind(name).options


def new_reader(files: Files) -> Reader:
    return Reader(files, {name: partial(_options, name) for name in KINDS})


def load_lesson(
    tree: Node,
    overrides: Mapping[str, Node],
    reader: Reader,
    progress: Progress | None = None,
    deals: Deals | None = None,
) -> Lesson:
    """The lesson holds the materials that could be read. `reader.finish()` raises whatever was wrong."""
    with reader.collecting():
        config = read_config(tree, overrides, reader)
        for path, encoding in reader.files.code_pages.items():
            reader.warn("code-page-guessed", Place(str(path)), encoding=encoding)
        return Lesson(config, reader.warn, progress, deals)
    raise reader.error()
