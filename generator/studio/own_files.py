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
from generator.config.plain import Value
from generator.config.store import InMemory
from generator.picture_types import picture_type
from generator.pipeline.job import Job
from generator.studio.calls import Call, Json
from generator.studio.values import form_values
from generator.text.errors import RodprintError

# `pupils:` with anything but a count, and the lines that belong to it.
_PUPIL_LINES = re.compile(r"(?im)^[ \t]*pupils\s*:(?! *\d* *(?:#.*)?$(?!\n+[ \t-])).*(?:\n(?:[ \t#-].*)?$)*")
_AUTHOR = re.compile(r"""(?i)["']?\bby["']?\s*:[^,}\n]*""")  # the pupil who drew a figure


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
    """For a reply that has a lesson's text, if the page asks for it and the lesson or its files may have names.

    It has the `text` with a count for its pupils, the `files` that can be kept as they are, and the text of those
    that had names as `rewritten`. A file that the text does not then name may be a class list, unless it is a picture.
    """
    if not call.data.get("nameless"):
        return {}
    rest = _without_authors(text)
    try:
        rest = _without_pupils(rest, files)
    except RodprintError:  # the text is no YAML
        rest = _PUPIL_LINES.sub("", rest)
    named = named_files(rest, files)
    rewritten = {name: new for name in named if (new := _rewritten(name, files[name])) is not None}
    kept = [name for name in files if name not in rewritten and (name in named or picture_type(files[name]))]
    if rest == text and len(kept) == len(files):
        return {}
    return {"nameless": {"text": rest, "files": kept, "rewritten": rewritten}}


def _rewritten(name: str, data: bytes) -> str | None:
    """The text of a set of figures without their authors, or None if it names none."""
    if picture_type(data):
        return None
    try:
        text = read_text(InMemory({name: data}), Path(name))
    except RodprintError:  # such as a font
        return None
    rest = _without_authors(text)
    return None if rest == text else rest


def _without_authors(text: str) -> str:
    if not _AUTHOR.search(text):
        return text
    try:
        return editing.remove_everywhere(text, "by")
    except RodprintError:  # the text is no YAML
        return _AUTHOR.sub("", text)


def _without_pupils(text: str, files: Mapping[str, bytes]) -> str:
    values = form_values(text)
    pupils = values.get("pupils", "")
    if isinstance(pupils, str):
        return text
    count = len(pupils) if isinstance(pupils, list) else None
    if isinstance(pupils, dict):
        with suppress(RodprintError):
            count = len(Job.of_text(text, files).lesson().config.pupils)
    return editing.renew_value(text, "pupils", count)


def _words_of(text: str) -> str:
    with suppress(RodprintError):
        text = "\n".join(_scalars(editing.plain_value(text)))
    return unicodedata.normalize("NFC", text)


def _mentions(words: str, name: str) -> bool:
    own = unicodedata.normalize("NFC", posixpath.basename(name))
    return bool(re.search(rf"(?<![\w.-]){re.escape(own)}(?![\w.-])", words, re.IGNORECASE))


def _scalars(value: Value) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for each in value.values() if isinstance(value, dict) else value:
            yield from _scalars(each)
