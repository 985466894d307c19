"""Tells the teacher of every row that was left out, is in doubt, or has a note that is not printed."""

from collections import defaultdict
from collections.abc import Iterator

from generator.config.class_list.rows import Entry
from generator.config.reader import Reader
from generator.text.wording import ranges

_MOST_ROWS_NAMED = 20
_SILENT = ("", "heading", "title", "empty", "merged", "hidden", "unsaved")
"""The reasons for leaving a row out that need no warning of their own."""


def warn_of(entries: list[Entry], reader: Reader) -> None:
    if hidden := [entry for entry in entries if entry.reason == "hidden"]:
        reader.warn("rows-hidden", hidden[0].place, n=len(hidden), rows=ranges([each.row.line for each in hidden]))
    by_code = defaultdict(list)
    for entry in entries:
        for code in _codes(entry):
            by_code[code].append(entry)
    for code, alike in by_code.items():
        for entry in alike[:_MOST_ROWS_NAMED]:
            if entry.reason:
                reader.warn(code, entry.place, text=" ".join(entry.row.filled), what=f"@left-out.{entry.reason}")
            else:
                reader.warn(code, entry.place, text=entry.name.printed)
        if more := alike[_MOST_ROWS_NAMED:]:
            lines = sorted({each.row.line for each in more})
            reader.warn("rows-alike", more[0].place, n=len(more), rows=ranges(lines))


def _codes(entry: Entry) -> Iterator[str]:
    if entry.reason not in _SILENT:
        yield "row-skipped"
    if entry.pupil and entry.doubt:
        yield entry.doubt
    if entry.pupil and entry.name.note:
        yield "note-left-out"
