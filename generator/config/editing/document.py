"""Changes one list or mapping of a config's text, and as little of the text as it can.

Each edit is first made to the plain value. The smallest change of the text is then tried, and is
kept only if the text reads back as that value. Otherwise more and more of it is written anew.
"""

from collections.abc import Callable, Iterator

from generator.config.editing import splices
from generator.config.editing.spans import Span, spans_of
from generator.config.editing.writing import block, inline
from generator.config.files import UNSAVED_CONFIG, plain_text
from generator.config.plain import (
    Container,
    Step,
    Value,
    ValuePath,
    container_at,
    entries_of,
    holds_text,
    like,
    plain,
    position_in,
    value_at,
    with_value,
)
from generator.config.yaml_text.repairs import restore
from generator.config.yaml_text.tree import Parsed, parse_with_source
from generator.text.errors import RodprintError

_Splice = Callable[[str, Span], str | None]
"""Makes a change to the text of a list or mapping, if it can."""


class ConfigText:
    """One text, parsed once."""

    def __init__(self, text: str) -> None:
        self.typed = _unix(text)
        self.parsed: Parsed | None = None
        try:
            self.parsed = parse_with_source(self.typed, UNSAVED_CONFIG)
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
                written_out = ConfigText(self._as_typed(_without_aliases(self.parsed)))
                return written_out.change(path, container, splice)
        return written

    def without(self, key: str) -> str:
        """All in one pass, since reading the text again for each of a class's figures is slow in a browser."""
        wanted = _without(self.value, key)
        if not self.parsed or isinstance(wanted, str) or wanted == self.value:
            return self.typed
        text = self.parsed.text
        for span, index in reversed(list(_entries_with(spans_of(self.parsed), key))):
            text = splices.remove(text, span, index)
        text = self._as_typed(text)
        return text if _reads_as(text, wanted) else block(wanted, 0) + "\n"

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
        index = entry_index(spans[-1], step, path[: len(indexes)])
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


def _without(value: Value, key: str) -> Value:
    if isinstance(value, dict):
        kept = (name for name in value if name.casefold() != key or len(value) == 1)
        return {name: _without(value[name], key) for name in kept}
    return [_without(each, key) for each in value] if isinstance(value, list) else value


def _entries_with(span: Span, key: str) -> Iterator[tuple[Span, int]]:
    """In the order of the text."""
    for index, entry in enumerate(span.entries):
        if entry.key.casefold() == key and len(span.entries) > 1:
            yield span, index
        else:
            yield from _entries_with(entry.value, key)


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


def entry_index(span: Span, step: Step, path: ValuePath) -> int | None:
    if span.kind != ("list" if isinstance(step, int) else "keys"):
        return None
    if isinstance(step, int):
        return step if 0 <= step < len(span.entries) else None
    found = (index for index, entry in enumerate(span.entries) if position_in({entry.key: ""}, step, path) == 0)
    return next(found, None)


def _new_position(container: Container, step: Step, path: ValuePath) -> int:
    """At the end, but a config's own keys go above its materials."""
    if isinstance(step, int):
        return checked(step, len(container) + 1)
    materials = None if path else position_in(container, "materials", path)
    return len(container) if materials is None else materials


def _reads_as(text: str, wanted: Value) -> bool:
    try:
        return ConfigText(text).value == wanted
    except RodprintError:
        return False


def checked(index: int, count: int) -> int:
    if not 0 <= index < count:
        raise IndexError(index)
    return index


def _count_alike(first: list[str], second: list[str]) -> int:
    differing = (index for index, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(first), len(second)))


def _unix(text: str) -> str:
    """As a file would be read, with `\\n` at the end of every line."""
    text = plain_text(text, UNSAVED_CONFIG)
    return text + "\n" if text and not text.endswith("\n") else text
