"""Changes one entry of a list or mapping in a text, and leaves the rest of the text as it is."""

import re

from generator.config.editing.spans import EntrySpan, Span
from generator.config.editing.writing import after_dash, after_key, block, fits_a_line, inline
from generator.config.fields import NUMBER_SIGN
from generator.config.plain import Value

_COMMENT = re.compile(r"\s+#.*")
_NOTE_LINE = re.compile(r" *#+ +[^\W_].*")  # a comment, as opposed to a figure's row


def replace(text: str, parent: Span, index: int, value: Value, is_text: bool = False) -> str:
    """`is_text` says that a `#1` after the old value was part of it. Comments on lines of their own are kept."""
    entry = parent.entries[index]
    old = entry.value
    if parent.in_brackets:
        space = " " if old.start == old.end else ""
        return text[: old.start] + space + inline(value) + text[old.end :]
    rest_of_line = text[old.end : _line_end(text, old.end)]
    is_bare = old.kind == "text" and text[old.start : old.start + 1] not in "\"'|>"
    if is_text and is_bare and (number := NUMBER_SIGN.match(rest_of_line)):
        old = old._replace(end=old.end + number.end())
    head_end = _line_end(text, entry.body)
    is_one_line = old.start < old.end <= head_end
    is_bracketed = old.kind == "keys" and old.in_brackets and old.entries and isinstance(value, dict)
    if is_one_line and (fits_a_line(value) or is_bracketed):
        return text[: old.start] + inline(value) + text[old.end :]
    write = after_key if parent.kind == "keys" else after_dash
    indent = _column(text, entry.start)
    first, newline, rest = write(value, indent).partition("\n")
    comment = _COMMENT.search(text, old.end if old.end <= head_end else entry.body, head_end)
    end = _line_end(text, max(old.end, entry.body))
    inner = text[head_end:end].split("\n") if old.kind != "text" else []
    notes = "".join(f"\n{' ' * indent}{line.lstrip()}" for line in inner if _NOTE_LINE.fullmatch(line))
    return text[: entry.body] + first + (comment[0] if comment else "") + newline + rest + notes + text[end:]


def insert(text: str, parent: Span, index: int, new: list[Value] | dict[str, Value]) -> str:
    """`new` holds the one new entry. `parent` has some already."""
    if parent.in_brackets:
        return _insert_in_brackets(text, parent, index, inline(new)[1:-1])
    indent = _column(text, parent.entries[0].start)
    written = block(new, indent)
    if index == 0:
        start = parent.entries[0].start
        if parent.kind == "list" and _starts_line(text, start):
            start = _with_notes(text, start) + indent
        return text[:start] + written + "\n" + " " * indent + text[start:]
    end = _end_with_notes(text, parent.entries[index - 1])
    return text[:end] + "\n" + " " * indent + written + text[end:]


def remove(text: str, parent: Span, index: int) -> str:
    """`parent` has other entries too. Comments on lines of their own are kept."""
    entry = parent.entries[index]
    if parent.in_brackets:
        return _remove_in_brackets(text, parent, index)
    end = _line_end(text, entry.value.end)
    if _starts_line(text, entry.start):
        return text[: _line_start(text, entry.start)] + text[end + 1 :]
    # The first key after a dash: the next one takes its place, unless there is a comment between.
    following = parent.entries[index + 1].start
    if text[end:following].strip():
        return text[: entry.start].rstrip(" ") + text[end:]
    return text[: entry.start] + text[following:]


def move(text: str, parent: Span, index: int, to: int) -> str:
    """An entry takes the comments just above it along."""
    slots = [_slot(text, parent, entry) for entry in parent.entries]
    pieces = [text[start:end] for start, end in slots]
    pieces.insert(to, pieces.pop(index))
    for (start, end), piece in reversed(list(zip(slots, pieces, strict=True))):
        text = text[:start] + piece + text[end:]
    return text


def _slot(text: str, parent: Span, entry: EntrySpan) -> tuple[int, int]:
    if parent.in_brackets:
        return entry.start, entry.value.end
    start = entry.start
    if _starts_line(text, start):
        start = _with_notes(text, start) + _column(text, start)
    return start, _end_with_notes(text, entry)


def _insert_in_brackets(text: str, parent: Span, index: int, written: str) -> str:
    last = parent.entries[-1]
    one_to_a_line = _starts_line(text, last.start)
    comma = ",\n" + " " * _column(text, last.start) if one_to_a_line else ", "
    if index < len(parent.entries):
        start = parent.entries[index].start
        return text[:start] + written + comma + text[start:]
    return text[: last.value.end] + comma + written + text[last.value.end :]


def _remove_in_brackets(text: str, parent: Span, index: int) -> str:
    entry = parent.entries[index]
    if index + 1 < len(parent.entries):
        gap = text[entry.value.end : parent.entries[index + 1].start]
        kept = gap.replace(",", "", 1).lstrip(" ") if "#" in gap else ""
        return text[: entry.start] + (kept and " " + kept) + text[parent.entries[index + 1].start :]
    gap_start = parent.entries[index - 1].value.end
    has_comment = "#" in text[gap_start : entry.start]
    rest = text[entry.value.end :]
    return text[: entry.start] + rest.removeprefix(",") if has_comment else text[:gap_start] + rest


def _with_notes(text: str, offset: int) -> int:
    """The start of this line, or of the comments just above it that start in its column."""
    start = _line_start(text, offset)
    margin = text[start:offset]
    while start:
        above = _line_start(text, start - 1)
        if not (text.startswith(margin + "#", above) and _NOTE_LINE.fullmatch(text, above, start - 1)):
            break
        start = above
    return start


def _end_with_notes(text: str, entry: EntrySpan) -> int:
    """The end of an entry's last line, or of the comments below it that are indented further."""
    end = _line_end(text, entry.value.end)
    deeper = re.compile(rf"\n {{{_column(text, entry.start) + 1},}}#.*")
    while note := deeper.match(text, end):
        end = note.end()
    return end


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def _column(text: str, offset: int) -> int:
    return offset - _line_start(text, offset)


def _starts_line(text: str, offset: int) -> bool:
    return not text[_line_start(text, offset) : offset].strip()
