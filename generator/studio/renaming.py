"""Gives named figures new names, also wherever the lesson uses them."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.config import editing
from generator.config.plain import Step, as_keys, as_list
from generator.text.fonts import clean_text


def with_figures_renamed(text: str, names: Mapping[str, str]) -> str:
    """`names` maps old names to new ones, and may swap them. A figure that had one of the new names goes."""
    config = editing.plain_value(text)
    for path, value in _used_figures(config.get("materials", []), ["materials"]):
        text = editing.set_value(text, path, renamed_figure(value, names))
    passing = {old: f"renamed figure {number}" for number, old in enumerate(names)}
    for old in names:
        text = editing.rename_key(text, ["figures", old], passing[old])
    for old, new in names.items():
        text = editing.remove_value(text, ["figures", new])
        text = editing.rename_key(text, ["figures", passing[old]], new)
    return text


def renamed_figure(value: Any, names: Mapping[str, str]) -> Any:
    """A figure is a name or a drawing, or has one as its `shape`."""
    if isinstance(value, dict) and "shape" in value:
        return value | {"shape": renamed_figure(value["shape"], names)}
    if not isinstance(value, str):
        return value
    return next((new for old, new in names.items() if _same(old, value)), value)


def _same(first: str, second: str) -> bool:
    return clean_text(first).casefold() == clean_text(second).casefold()


def _used_figures(value: Any, path: list[Step]) -> Iterator[tuple[list[Step], Any]]:
    """The entries of every `figures` in it, however deep."""
    if path[-1] == "figures":
        yield from (([*path, index], each) for index, each in enumerate(as_list(value, path)))
    elif isinstance(value, list):
        for index, each in enumerate(value):
            yield from _used_figures(each, [*path, index])
    elif isinstance(value, dict):
        for key, each in as_keys(value, path).items():
            yield from _used_figures(each, [*path, key])
