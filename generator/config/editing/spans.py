"""Where each value of a parsed text starts and ends, so that it can be changed in place."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from generator.config.yaml_text.repairs import restore
from generator.config.yaml_text.tree import Parsed

# Spaces, comments, anchors and tags: what may stand between one entry and the next dash or colon.
_BETWEEN = re.compile(r"(?:\s+|#.*|[&!]\S*)*+")


class Span(NamedTuple):
    kind: str
    """`text`, `alias`, `list` or `keys`."""
    start: int
    end: int
    in_brackets: bool = False
    entries: tuple["EntrySpan", ...] = ()
    text: str = ""


class EntrySpan(NamedTuple):
    """An item of a list, or a key with its value."""

    start: int
    """Of its key or dash."""
    body: int
    """Just after its colon or dash."""
    key_span: Span | None
    value: Span

    @property
    def key(self) -> str:
        return self.key_span.text if self.key_span else ""


def spans_of(parsed: Parsed) -> Span:
    events = iter(parsed.events)
    return _Spans(parsed.text, events).span(next(events))


class _Spans:
    def __init__(self, text: str, events: Iterator[Any]) -> None:
        self.text = text
        self.events = events
        self.line_starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))

    def span(self, event: Any) -> Span:
        start = self._offset(event.start_mark)
        if isinstance(event, yaml.CollectionStartEvent):
            return self._collection(event, start)
        # A block of text ends after the empty lines below it.
        end = start + len(self.text[start : self._offset(event.end_mark)].rstrip())
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end)
        return Span("text", start, end, text=restore(event.value))

    def _offset(self, mark: Any) -> int:
        return min(self.line_starts[mark.line] + int(mark.column), len(self.text))

    def _collection(self, event: Any, start: int) -> Span:
        is_list = isinstance(event, yaml.SequenceStartEvent)
        entries: list[EntrySpan] = []
        end = start
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            first = self.span(child)
            if not is_list:
                entry = EntrySpan(first.start, self._next_sign(first.end) + 1, first, self.span(next(self.events)))
            elif event.flow_style:
                entry = EntrySpan(first.start, first.start, None, first)
            else:
                dash = self._next_sign(end)
                entry = EntrySpan(dash, dash + 1, None, first)
            entries.append(entry)
            end = entry.value.end
        if event.flow_style:
            end = self._offset(child.end_mark)
        return Span("list" if is_list else "keys", start, end, bool(event.flow_style), tuple(entries))

    def _next_sign(self, offset: int) -> int:
        between = _BETWEEN.match(self.text, offset)
        assert between
        return between.end()
