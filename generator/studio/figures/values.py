"""The figure editor's drafts as a config's values. What the teacher has not changed stays as it was typed."""

from collections.abc import Iterable
from typing import Any

from generator.config.plain import as_keys
from generator.config.shapes import looks_drawn
from generator.studio.calls import Json
from generator.studio.figures.drafts import value_of
from generator.studio.renaming import renamed_figure
from generator.text.fonts import clean_text

_DRAWING = ("shape", "details", "mirror", "turn")
_LOOKS = ("title", "by", "color")


def remembered(draft: Json, typed: Any) -> Json:
    """The draft of a figure that the config has as `typed`."""
    return draft | {"value": typed, "was": {"typed": typed, "written": _keys(value_of(draft))}}


def written(drafts: list[Json]) -> Json:
    """Their `values` and `names`, and the old names of those that have been `renamed`."""
    names = _names(drafts)
    renamed: dict[str, str] = {}
    values = []
    for draft, name in zip(drafts, names, strict=True):
        # A figure can be made of those before it.
        values.append(renamed_figure(_value(draft), renamed))
        if (old := draft.get("was", {}).get("name")) and old != name:
            renamed[old] = name
    return {"values": values, "names": names, "renamed": renamed}


def _value(draft: Json) -> Any:
    if "value" in draft:
        return draft["value"]
    if "typed" not in draft.get("was", {}):
        return value_of(draft)
    typed = _keys(draft["was"]["typed"])
    old = draft["was"]["written"]
    new = _keys(value_of(draft))
    changed = [key for key in _LOOKS if new.get(key) != old.get(key)]
    # A figure that is given by name brings its title and colour, which only a drawing of its own can be without.
    is_named = isinstance(typed.get("shape"), str) and not looks_drawn(typed["shape"])
    loses_looks = is_named and any(key not in new for key in changed)
    if loses_looks or any(new.get(key) != old.get(key) for key in _DRAWING):
        changed += [*_DRAWING, *(key for key in _LOOKS if key not in typed)]
    merged = typed | {key: new.get(key) for key in changed}
    value = {key: each for key, each in merged.items() if each is not None}
    return value["shape"] if list(value) == ["shape"] and not isinstance(draft["was"]["typed"], dict) else value


def _keys(value: Any) -> Json:
    return as_keys(value, ["figures", 0])


def _names(drafts: Iterable[Json]) -> list[str]:
    """Each figure of a set needs a name of its own."""
    names: list[str] = []
    taken: set[str] = set()
    for number, draft in enumerate(drafts, 1):
        wanted = clean_text(draft.get("name") or draft["title"]) or f"figure-{number}"
        name = wanted
        repeat = 1
        while name.casefold() in taken:
            repeat += 1
            name = f"{wanted}-{repeat}"
        taken.add(name.casefold())
        names.append(name)
    return names
