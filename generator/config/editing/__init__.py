"""Sets, adds, moves and removes a value in a config's text, keeping its comments and layout.

A path is a sequence of keys and list indexes. A value is text, a list or a dict; numbers and truths
are written as their text. Text that cannot be parsed raises `RodprintError`, and an index that is
past its list raises `IndexError`.

Each edit is first made to the plain value. The smallest change of the text is then tried, and is
kept only if the text reads back as that value. Otherwise more and more of it is written anew.

Setting a list or a mapping changes only the entries that differ, so the others keep their comments. A comment goes
only with the entry whose line it is on.
"""

from collections.abc import Callable, Iterator

from generator.config.editing import splices
from generator.config.editing.differences import origins
from generator.config.editing.spans import Span, spans_of
from generator.config.editing.writing import as_value, block, inline
from generator.config.files import plain_text
from generator.config.plain import (
    Container,
    Step,
    Value,
    ValuePath,
    as_keys,
    as_list,
    container_at,
    entries_of,
    holds_text,
    like,
    plain,
    position_in,
    respelled,
    spelled,
    value_at,
    with_value,
)
from generator.config.yaml_text.repairs import restore
from generator.config.yaml_text.tree import Parsed, parse_with_source
from generator.text.errors import RodprintError

_FILE = "config"
_MOST_SMALL_EDITS = 200
"""Each reads the whole text, so a list with more changes than this is written anew."""
_Splice = Callable[[str, Span], str | None]
"""Makes a change to the text of a list or mapping, if it can."""


def plain_value(text: str) -> dict[str, Value]:
    """The config with its keys in our spelling, and its materials as a list of dicts."""
    config = as_keys(_Config(text).value, ())
    if "materials" in config:
        materials = enumerate(as_list(config["materials"], ["materials"]))
        config["materials"] = [as_keys(each, ["materials", index]) for index, each in materials]
    return config


def set_value(text: str, path: ValuePath, value: object) -> str:
    """Whatever is missing on the way to it is added. None removes the value."""
    if value is None:
        return remove_value(text, path)
    config = _Config(text)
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
        index = _index(span, step, parent)
        if index is None:  # it is merged in from elsewhere
            return splices.insert(text, span, len(span.entries), {str(step): new})
        return splices.replace(text, span, index, new, holds_text(path))

    return config.change(parent, like(container, entries), splice)


def insert_value(text: str, path: ValuePath, index: int | None, value: object, key: str | None = None) -> str:
    """Adds an item to the list at `path` or, with a `key`, a pair to the mapping. None is the end."""
    config = _Config(text)
    *parent, step = whole = _spelled([*path, 0 if key is None else key])
    container = container_at(config.value, parent, step)
    if key is not None and position_in(container, step, parent) is not None:
        return set_value(text, whole, value)
    position = len(container) if index is None else _checked(index, len(container) + 1)
    return config.insert(parent, step, position, respelled(as_value(value), whole))


def move_value(text: str, path: ValuePath, index: int, to: int) -> str:
    """Moves an item of the list at `path`, or one of the named figures, so that its index is `to`."""
    config = _Config(text)
    path = _spelled(path)
    container = container_at(config.value, path, "" if path == ["figures"] else 0)
    entries = entries_of(container)
    if _checked(index, len(entries)) == _checked(to, len(entries)):
        return config.typed
    entries.insert(to, entries.pop(index))

    def splice(text: str, span: Span) -> str | None:
        return splices.move(text, span, index, to) if len(span.entries) == len(entries) else None

    return config.change(path, like(container, entries), splice)


def remove_value(text: str, path: ValuePath) -> str:
    """A value that is not there is left so."""
    config = _Config(text)
    *parent, step = _spelled(path)
    container = container_at(config.value, parent, step)
    position = position_in(container, step, parent)
    if position is None:
        return config.typed
    entries = entries_of(container)
    del entries[position]

    def splice(text: str, span: Span) -> str | None:
        index = _index(span, step, parent)
        return None if index is None or len(span.entries) == 1 else splices.remove(text, span, index)

    return config.change(parent, like(container, entries), splice)


def rename_key(text: str, path: ValuePath, key: str) -> str:
    """The entry at `path` gets a key that its mapping does not have, and keeps its place."""
    config = _Config(text)
    *parent, step = _spelled(path)
    container = container_at(config.value, parent, step)
    position = position_in(container, step, parent)
    if position is None:
        return config.typed
    entries = entries_of(container)
    entries[position] = (key, entries[position][1])

    def splice(text: str, span: Span) -> str | None:
        index = _index(span, step, parent)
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
    return text if value_at(_Config(text).value, path) == new else None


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


class _Config:
    """One text, parsed once."""

    def __init__(self, text: str) -> None:
        self.typed = _unix(text)
        self.parsed: Parsed | None = None
        try:
            self.parsed = parse_with_source(self.typed, _FILE)
        except RodprintError as error:
            if error.problems[0].code != "empty-file":
                raise
        self.value = plain(self.parsed.root) if self.parsed else {}

    def insert(self, path: ValuePath, step: Step, position: int | None, value: Value) -> str:
        container = container_at(self.value, path, step)
        if position is None:
            position = _new_position(container, step, path)
        new: Container = [value] if isinstance(step, int) else {step: value}
        entries = entries_of(container)
        entries[position:position] = entries_of(new)

        def splice(text: str, span: Span) -> str:
            return splices.insert(text, span, min(position, len(span.entries)), new)

        return self.change(path, like(container, entries), splice)

    def change(self, path: ValuePath, container: Container, splice: _Splice) -> str:
        """Puts `container` at `path`."""
        wanted = with_value(self.value, path, container)
        written = block(wanted, 0) + "\n" if wanted else ""
        if not self.parsed:
            return self.typed + written if _reads_as(self.typed + written, wanted) else written
        for attempt in _attempts(self.parsed, path, wanted, splice):
            for text in dict.fromkeys((self._as_typed(attempt), restore(attempt))):
                if _reads_as(text, wanted):
                    return text
            if self.parsed.aliases:  # what they stand for must not change along with this
                written_out = _Config(self._as_typed(_without_aliases(self.parsed)))
                return written_out.change(path, container, splice)
        return written

    def _as_typed(self, text: str) -> str:
        """Takes back the repairs of the lines that an edit left alone."""
        assert self.parsed
        mended = self.parsed.text.split("\n")
        typed = self.typed.split("\n")
        lines = text.split("\n")
        above = _count_alike(mended, lines)
        below = _count_alike(mended[above:][::-1], lines[above:][::-1])
        moved = {new: old for new, old in zip(mended, typed, strict=True) if new}
        middle = [moved.get(line, line) for line in lines[above : len(lines) - below]]
        return restore("\n".join(typed[:above] + middle + typed[len(typed) - below :]))


def _attempts(parsed: Parsed, path: ValuePath, wanted: Container, splice: _Splice) -> Iterator[str]:
    """Texts that may read as `wanted`, the least changed first."""
    spans = [spans_of(parsed)]
    indexes: list[int] = []
    for step in path:  # as far down as the text goes
        index = _index(spans[-1], step, path[: len(indexes)])
        if index is None:
            break
        indexes.append(index)
        spans.append(spans[-1].entries[index].value)
    depth = len(indexes)
    last = spans[-1]
    new = value_at(wanted, path[:depth])
    if last.entries and last.kind == ("list" if isinstance(new, list) else "keys"):
        if depth < len(path):
            yield _with_missing(parsed.text, last, path[: depth + 1], wanted)
        elif spliced := splice(parsed.text, last):
            yield spliced
    for level in reversed(range(depth)):
        new = value_at(wanted, path[: level + 1])
        yield splices.replace(parsed.text, spans[level], indexes[level], new, holds_text(path[: level + 1]))
    if not wanted and len(spans[0].entries) == 1:
        yield splices.remove(parsed.text, spans[0], 0)


def _with_missing(text: str, span: Span, path: ValuePath, wanted: Container) -> str:
    """Adds the entry at `path`, with all that is below it."""
    *parent, step = path
    value = value_at(wanted, path)
    if isinstance(step, int):
        return splices.insert(text, span, len(span.entries), [value])
    keys: Container = {entry.key: "" for entry in span.entries}
    return splices.insert(text, span, _new_position(keys, step, parent), {step: value})


def _without_aliases(parsed: Parsed) -> str:
    text = parsed.text
    for span, node in reversed(list(zip(_aliases(spans_of(parsed)), parsed.aliases, strict=False))):
        text = text[: span.start] + inline(plain(node)) + text[span.end :]
    return text


def _aliases(span: Span) -> Iterator[Span]:
    if span.kind == "alias":
        yield span
    for entry in span.entries:
        if entry.key_span:
            yield from _aliases(entry.key_span)
        yield from _aliases(entry.value)


def _index(span: Span, step: Step, path: ValuePath) -> int | None:
    if span.kind != ("list" if isinstance(step, int) else "keys"):
        return None
    if isinstance(step, int):
        return step if 0 <= step < len(span.entries) else None
    found = (index for index, entry in enumerate(span.entries) if position_in({entry.key: ""}, step, path) == 0)
    return next(found, None)


def _new_position(container: Container, step: Step, path: ValuePath) -> int:
    """At the end, but a config's own keys go above its materials."""
    if isinstance(step, int):
        return _checked(step, len(container) + 1)
    materials = None if path else position_in(container, "materials", path)
    return len(container) if materials is None else materials


def _reads_as(text: str, wanted: Container) -> bool:
    try:
        return _Config(text).value == wanted
    except RodprintError:
        return False


def _spelled(path: ValuePath) -> list[Step]:
    steps: list[Step] = []
    for step in path:
        steps.append(step if isinstance(step, int) else spelled(step, steps))
    return steps


def _checked(index: int, count: int) -> int:
    if not 0 <= index < count:
        raise IndexError(index)
    return index


def _count_alike(first: list[str], second: list[str]) -> int:
    differing = (index for index, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(first), len(second)))


def _unix(text: str) -> str:
    """As a file would be read, with `\\n` at the end of every line."""
    text = plain_text(text, _FILE)
    return text + "\n" if text and not text.endswith("\n") else text
