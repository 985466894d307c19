"""Which of a lesson's files its text names, and what is left of the lesson without its pupils' names."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from generator.config import editing
from generator.config.archive import CONFIG_ENDINGS
from generator.config.files import read_text
from generator.config.plain import Step, Value
from generator.config.store import InMemory
from generator.pipeline.job import Job
from generator.studio.calls import Call, Json
from generator.studio.values import form_values
from generator.text.errors import RodprintError

# `pupils:` with anything but a count, and the lines that belong to it.
_PUPIL_LINES = re.compile(r"(?im)^[ \t]*pupils\s*:(?! *\d* *(?:#.*)?$(?!\n+[ \t-])).*(?:\n(?:[ \t#-].*)?$)*")


def named_files(text: str, files: Mapping[str, bytes]) -> list[str]:
    """Also those that a named theme or set names. It needs no lesson that works, and a comment names nothing."""
    named: list[str] = []
    waiting = [text] if files else []
    while waiting:
        words = _words_of(waiting.pop())
        found = [name for name in files if name not in named and _mentions(words, name)]
        named += found
        for name in found:
            if name.lower().endswith((*CONFIG_ENDINGS, ".txt")):
                with suppress(RodprintError):
                    waiting.append(read_text(InMemory(files), Path(name)))
    return [name for name in files if name in named]


def nameless(call: Call, text: str, files: Mapping[str, bytes]) -> Json:
    """For a reply that has a lesson's text, if the page asks for it and the lesson has names.

    It is the text with a count for its pupils, and the files that it then names.
    """
    if not call.data.get("nameless"):
        return {}
    try:
        rest = _without_names(text, files)
    except RodprintError:  # the text is no YAML
        rest = _PUPIL_LINES.sub("", text)
    return {} if rest == text else {"nameless": {"text": rest, "files": named_files(rest, files)}}


def _without_names(text: str, files: Mapping[str, bytes]) -> str:
    values = form_values(text)
    for path, _ in _scalars(values, []):
        if path[-1] == "by":  # the pupil who drew a figure
            text = editing.remove_value(text, path)
    pupils = values.get("pupils", "")
    if isinstance(pupils, str):
        return text
    count = len(pupils) if isinstance(pupils, list) else None
    if isinstance(pupils, dict):
        with suppress(RodprintError):
            count = len(Job.of_text(text, files).lesson().config.pupils)
    # Removing the list first takes the comments in it along.
    return editing.set_value(editing.remove_value(text, ["pupils"]), ["pupils"], count)


def _words_of(text: str) -> str:
    with suppress(RodprintError):
        text = "\n".join(scalar for _, scalar in _scalars(editing.plain_value(text), []))
    return unicodedata.normalize("NFC", text)


def _mentions(words: str, name: str) -> bool:
    own = unicodedata.normalize("NFC", posixpath.basename(name))
    return bool(re.search(rf"(?<![\w.-]){re.escape(own)}(?![\w.-])", words, re.IGNORECASE))


def _scalars(value: Value, path: list[Step]) -> Iterator[tuple[list[Step], str]]:
    if isinstance(value, str):
        yield path, value
    else:
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _scalars(each, [*path, step])
