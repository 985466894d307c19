"""Sets, adds, moves and removes a value in a config's text, keeping its comments and layout.

A path is a sequence of keys and list indexes. A value is text, a list or a dict; numbers and truths
are written as their text. Text that cannot be parsed raises `RodprintError`, and an index that is
past its list raises `IndexError`.

Setting a list or a mapping changes only the entries that differ, so the others keep their comments. A comment goes
only with the entry whose line it is on.
"""

from generator.config.editing import splices
from generator.config.editing.differences import origins
from generator.config.editing.document import ConfigText, checked, entry_index
from generator.config.editing.spans import Span
from generator.config.editing.writing import as_value, inline
from generator.config.plain import (
    Step,
    Value,
    ValuePath,
    as_keys,
    as_list,
    container_at,
    entries_of,
    holds_text,
    like,
    position_in,
    respelled,
    spelled,
    value_at,
)

_MOST_SMALL_EDITS = 200
"""Each reads the whole text, so a list with more changes than this is written anew."""


def plain_value(text: str) -> dict[str, Value]:
    """The config with its keys in our spelling, and its materials as a list of dicts."""
    config = as_keys(ConfigText(text).value, ())
    if "materials" in config:
        materials = enumerate(as_list(config["materials"], ["materials"]))
        config["materials"] = [as_keys(each, ["materials", index]) for index, each in materials]
    return config


def set_value(text: str, path: ValuePath, value: object) -> str:
    """Whatever is missing on the way to it is added. None removes the value."""
    if value is None:
        return remove_value(text, path)
    config = ConfigText(text)
    *parent, step = path = _spelled(path)
    new = respelled(as_value(value), path)
    container = container_at(config.value, parent, step)
    position = position_in(container, step, parent)
    if position is None:
        return config.insert(parent, step, None, new)
    entries = entries_of(container)
    old = entries[position][1]
    if old == new:
        return config.typed
    if (changed := _by_entries(config.typed, path, old, new)) is not None:
        return changed
    entries[position] = (entries[position][0], new)

    def splice(text: str, span: Span) -> str:
        index = entry_index(span, step, parent)
        if index is None:  # it is merged in from elsewhere
            return splices.insert(text, span, len(span.entries), {str(step): new})
        return splices.replace(text, span, index, new, holds_text(path))

    return config.change(parent, like(container, entries), splice)


def insert_value(text: str, path: ValuePath, index: int | None, value: object, key: str | None = None) -> str:
    """Adds an item to the list at `path` or, with a `key`, a pair to the mapping. None is the end."""
    config = ConfigText(text)
    *parent, step = whole = _spelled([*path, 0 if key is None else key])
    container = container_at(config.value, parent, step)
    if key is not None and position_in(container, step, parent) is not None:
        return set_value(text, whole, value)
    position = len(container) if index is None else checked(index, len(container) + 1)
    return config.insert(parent, step, position, respelled(as_value(value), whole))


def move_value(text: str, path: ValuePath, index: int, to: int) -> str:
    """Moves an item of the list at `path`, or one of the named figures, so that its index is `to`."""
    config = ConfigText(text)
    path = _spelled(path)
    container = container_at(config.value, path, "" if path == ["figures"] else 0)
    entries = entries_of(container)
    if checked(index, len(entries)) == checked(to, len(entries)):
        return config.typed
    entries.insert(to, entries.pop(index))

    def splice(text: str, span: Span) -> str | None:
        return splices.move(text, span, index, to) if len(span.entries) == len(entries) else None

    return config.change(path, like(container, entries), splice)


def remove_value(text: str, path: ValuePath) -> str:
    """A value that is not there is left so."""
    config = ConfigText(text)
    *parent, step = _spelled(path)
    container = container_at(config.value, parent, step)
    position = position_in(container, step, parent)
    if position is None:
        return config.typed
    entries = entries_of(container)
    del entries[position]

    def splice(text: str, span: Span) -> str | None:
        index = entry_index(span, step, parent)
        return None if index is None or len(span.entries) == 1 else splices.remove(text, span, index)

    return config.change(parent, like(container, entries), splice)


def renew_value(text: str, key: str, value: object) -> str:
    """Gives a top-level key another value. Unlike with `set_value`, the comments on the old one's lines go with it."""
    config = ConfigText(text)
    container = container_at(config.value, [], key)
    position = position_in(container, key, [])
    if position is None or value is None:
        return set_value(text, [key], value)
    new = as_value(value)
    entries = entries_of(container)
    entries[position] = (key, new)

    def splice(text: str, span: Span) -> str | None:
        index = entry_index(span, key, [])
        if index is None:  # it is merged in from elsewhere
            return None
        return splices.remove(splices.insert(text, span, index + 1, {key: new}), span, index)

    return config.change([], like(container, entries), splice)


def remove_everywhere(text: str, key: str) -> str:
    """Takes the key, in any letter case, out of every mapping that has other keys too."""
    return ConfigText(text).without(key)


def rename_key(text: str, path: ValuePath, key: str) -> str:
    """The entry at `path` gets a key that its mapping does not have, and keeps its place."""
    config = ConfigText(text)
    *parent, step = _spelled(path)
    container = container_at(config.value, parent, step)
    position = position_in(container, step, parent)
    if position is None:
        return config.typed
    entries = entries_of(container)
    entries[position] = (key, entries[position][1])

    def splice(text: str, span: Span) -> str | None:
        index = entry_index(span, step, parent)
        old = None if index is None else span.entries[index].key_span
        return text[: old.start] + inline(key) + text[old.end :] if old else None

    return config.change(parent, like(container, entries), splice)


def _by_entries(text: str, path: list[Step], old: Value, new: Value) -> str | None:
    """Turns `old` into `new` an entry at a time. None if they have too little in common."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() & new.keys():
        for key in (key for key in new if new[key] != old.get(key)):
            text = set_value(text, [*path, key], new[key])
        for key in (key for key in old if key not in new):
            text = remove_value(text, [*path, key])
    elif isinstance(old, list) and isinstance(new, list):
        sources = origins(old, new, are_people=path == ["pupils"])
        unchanged = sum(old[origin] == new[place] for place, origin in sources.items())
        if not sources or max(len(old), len(new)) - unchanged > _MOST_SMALL_EDITS:
            return None
        text = _by_items(text, path, old, new, sources)
    else:
        return None
    # A short form, such as `Aino: easy`, may read otherwise once a part of it has changed.
    return text if value_at(ConfigText(text).value, path) == new else None


def _by_items(text: str, path: list[Step], old: list[Value], new: list[Value], sources: dict[int, int]) -> str:
    order: list[int | None] = [*sorted(sources.values())]
    for origin in reversed(range(len(old))):
        if origin not in order:
            text = remove_value(text, [*path, origin])
    for place, item in enumerate(new):
        if place not in sources:
            text = insert_value(text, path, place, item)
            order.insert(place, None)
            continue
        now = order.index(sources[place])
        if now != place:
            text = move_value(text, path, now, place)
            order.insert(place, order.pop(now))
        if old[sources[place]] != item:
            text = set_value(text, [*path, place], item)
    return text


def _spelled(path: ValuePath) -> list[Step]:
    steps: list[Step] = []
    for step in path:
        steps.append(step if isinstance(step, int) else spelled(step, steps))
    return steps
