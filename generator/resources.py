"""Finds and reads the files that ship with the package."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


@cache
def _folder(package: str) -> Path:
    # Fonts are opened by path, so the package is always unpacked. importlib.resources would add 10 ms to each run.
    return Path(import_module(f"generator.{package}").__path__[0])


def own_file(package: str, *parts: str) -> Path:
    """A script, style or page that lies beside a package's Python."""
    return _folder(package).joinpath(*parts)


def template(*parts: str) -> Path:
    return own_file("templates", *parts)


@cache
def templates(folder: str) -> dict[str, Path]:
    """The themes or figure sets that ship, by name."""
    return _by_name(template(folder))


@cache
def ready_configs() -> dict[str, Path]:
    return _by_name(_folder("configs"))


def is_shipped(path: Path) -> bool:
    """Whether this is a ready config, or a theme or figure set that a config can name."""
    return any(path in each.values() for each in (templates("themes"), templates("figures"), ready_configs()))


def _by_name(folder: Path) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in folder.glob("*.yaml")))


def summary(path: Path) -> str:
    """A shipped file says what it is in its first line, a comment."""
    return path.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")


def yaml_loader() -> Any:
    """The loader that keeps every scalar as text; libyaml's where PyYAML has it."""
    import yaml

    return getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def shipped(*parts: str) -> Any:
    """One of our own YAML files, which need none of the care that a teacher's do."""
    path = template(*parts)
    # The browser has only PyYAML's slow parser, so its bundle holds each file as JSON too.
    if sys.platform == "emscripten" and path.with_suffix(".json").exists():
        import json

        return json.loads(path.with_suffix(".json").read_bytes())
    import yaml

    return _plain(yaml.compose(path.read_bytes(), Loader=yaml_loader()))


def _plain(node: Any) -> Any:
    """What `yaml.load` would make of the node, in half the time."""
    if node is None or node.id == "scalar":
        return node and node.value
    if node.id == "sequence":
        return [_plain(item) for item in node.value]
    return {key.value: _plain(value) for key, value in node.value}
