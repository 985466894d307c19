"""The figure sets that ship. Their titles are in each language's `figures/`."""

import json
import re
from functools import cache
from typing import NamedTuple

from generator.geometry.details import Detail, Details, strokes_of
from generator.geometry.polyomino import Shape
from generator.resources import shipped, templates
from generator.text.languages import ENGLISH, language_codes
from generator.text.wording import Title, catalogue

_FIGURE_NAME = re.compile(r"^  ([a-z-]+):$", re.MULTILINE)  # "  fish:" in a set's file


class Drawing(NamedTuple):
    shape: Shape
    details: Details
    typed: tuple[Detail, ...]


@cache
def drawings(name: str) -> dict[str, Drawing]:
    """One set's figures, in the order of their letters."""
    found = {}
    for figure, entry in shipped("figures", f"{name}.yaml")["figures"].items():
        marks = (detail.split() for detail in entry.get("details", ()))
        typed = tuple(Detail(word, tuple(map(float, numbers))) for word, *numbers in marks)
        found[figure] = Drawing(Shape.of(entry["shape"]), strokes_of(typed), typed)
    return found


def shipped_title(key: str, language: str | None) -> str:
    """`key` is `set.NAME` or `figure.NAME`. A block letter has no title."""

    def in_language(code: str) -> str:
        titles = catalogue("figures", code)
        return titles(key) if titles.has(key) else ""

    return Title.of(in_language(language or ENGLISH), in_language)


def set_as_own_file(name: str) -> str:
    """The set's file with its titles written in, as a teacher's own set has them."""

    def title_line(key: str, indent: str) -> str:
        titles = {code: str(shipped_title(key, code)) for code in language_codes()}
        return f"\n{indent}title: {json.dumps(titles, ensure_ascii=False)}" if any(titles.values()) else ""

    text = templates("figures")[name].read_text(encoding="utf-8")
    text = text.replace("\nversion: 1", "\nversion: 1" + title_line(f"set.{name}", ""))
    return _FIGURE_NAME.sub(lambda line: line[0] + title_line(f"figure.{line[1]}", "    "), text)
