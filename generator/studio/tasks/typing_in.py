"""A task's values as a form holds them, from its JSON and back to a config's keys.

A figure is its cells. Anything else is text: `1, 2` for a list, with `;` and then lines between the lists of a list.
"""

import re
from typing import Any

from generator.config.fields import ListOf
from generator.config.reader import Field
from generator.geometry.polyomino import Shape

NOTHING = "–"
"""The task has no such thing, where an empty box would have it dealt."""
_JOINERS = (", ", "; ", "\n")
_SPLITTERS = (r"[,;\s]+", r"[;\n]", r"\n")


def is_drawn(field: Field[Any]) -> bool:
    return field.form in ("shape", "shapes")


def shown(field: Field[Any], fact: Any) -> Any:
    if fact is None or fact == []:
        return NOTHING
    if is_drawn(field):
        return [sorted(Shape.of(text).cells) for text in (fact if field.form == "shapes" else [fact])]
    return _joined(fact, _depth(field))


def typed(field: Field[Any], held: Any) -> Any:
    """None leaves the key out."""
    if isinstance(held, list):
        drawings = [Shape(map(tuple, cells)).text for cells in held if cells]
        return (drawings if field.form == "shapes" else drawings[0]) if drawings else None
    text = held.strip()
    if text in (NOTHING, "-") and field.form != "text":
        return [] if _depth(field) else ""
    return _split(text, _depth(field)) if text else None


def _depth(field: Field[Any]) -> int:
    if isinstance(field, ListOf):
        return 1 + _depth(field.item)
    return int(field.form == "roll")


def _joined(fact: Any, depth: int) -> str:
    if not depth:
        return str(fact).lower() if isinstance(fact, bool) else str(fact)
    return _JOINERS[depth - 1].join(_joined(each, depth - 1) for each in fact)


def _split(text: str, depth: int) -> Any:
    if not depth:
        return text
    return [_split(part.strip(), depth - 1) for part in re.split(_SPLITTERS[depth - 1], text) if part.strip()]
