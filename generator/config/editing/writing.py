"""Writes values as YAML that is read back the same, whatever their text."""

import re
from collections.abc import Mapping, Sequence

from generator.config.plain import Value
from generator.config.shapes import MARKS
from generator.config.yaml_text.repairs import FILE_NAME
from generator.config.yaml_text.tree import NULLS

STEP = 2
"""Spaces to a level of indentation."""
_LINE_WIDTH = 72
# Words that need no quotes anywhere: Aino Esimerkki, 15mm, .X./XXX, -3
_BARE = re.compile(r"(?:\w|[.(+/]|-\w)(?:[\w.()+/'’=!%×·–-]| (?=\S))*")


def as_value(value: object) -> Value:
    """Numbers, truths and None become the text that stands for them."""
    if isinstance(value, Mapping):
        return {str(key): as_value(each) for key, each in value.items() if each is not None}
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [as_value(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def inline(value: Value) -> str:
    """On one line, as it may stand in brackets."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        if len(value) == 1 and isinstance(value[0], str) and re.search("[ ,;]", value[0]):
            return f"[{_quoted(value[0])}]"  # [1 2 3] would be read as three items
        return "[" + ", ".join(map(inline, value)) + "]"
    is_bare = _BARE.fullmatch(value) and value not in NULLS and not value.startswith("...")
    return value if is_bare else _quoted(value)


def fits_a_line(value: Value) -> bool:
    """Whether `inline` is the way that a person would write it."""
    if isinstance(value, str):
        return not _is_block(value)
    if isinstance(value, dict):
        return not value
    is_flat = all(isinstance(each, str) and "\n" not in each for each in value)
    return is_flat and (len(value) == 1 or len(inline(value)) <= _LINE_WIDTH)


def after_key(value: Value, indent: int) -> str:
    """What follows the colon of a key that stands in the column `indent`."""
    if fits_a_line(value):
        return " " + inline(value)
    margin = " " * (indent + STEP)
    if isinstance(value, str):
        rows = [margin + row if row else "" for row in value.removesuffix("\n").split("\n")]
        return "\n".join([" |" if value.endswith("\n") else " |-", *rows])
    return "\n" + margin + block(value, indent + STEP)


def after_dash(value: Value, indent: int) -> str:
    if isinstance(value, str) or fits_a_line(value):
        return after_key(value, indent)
    return " " + block(value, indent + STEP)


def block(value: list[Value] | dict[str, Value], indent: int) -> str:
    """One entry to a line. The first line has no indentation: it goes where the caller is."""
    if isinstance(value, dict):
        entries = [f"{inline(key)}:{after_key(each, indent)}" for key, each in value.items()]
    else:
        entries = [f"-{after_dash(each, indent)}" for each in value]
    return ("\n" + " " * indent).join(entries)


def _is_block(text: str) -> bool:
    """Whether it has several lines, and they would come through a literal block unchanged."""
    rows = text.removesuffix("\n").split("\n")
    if "\n" not in text or not rows[0] or not rows[-1]:
        return False
    if "#" in text and not set(text) <= set(MARKS + "\n"):
        return False
    return all(row.isprintable() and row == row.strip() for row in rows)


def _quoted(text: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"'}
    if not FILE_NAME.search(text):  # in a path, \n is a folder and a letter
        escapes["\n"] = "\\n"
    return '"' + "".join(escapes.get(letter) or _escaped(letter) for letter in text) + '"'


def _escaped(letter: str) -> str:
    if letter.isprintable() and letter != "\ufffd":
        return letter
    if "\ud800" <= letter <= "\udfff":  # half of a letter, which no file can hold
        return ""
    return f"\\u{ord(letter):04X}" if letter <= "\uffff" else f"\\U{ord(letter):08X}"
