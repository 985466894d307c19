"""The checker's script with its data, for the PDF and the HTML page alike."""

import re
from collections.abc import Mapping

from generator.document import Checker
from generator.linking import linked, script_json
from generator.resources import own_file

_RULES = {"packing": ("common.js", "boards.js", "packing.js"), "capture": ("common.js", "capture.js")}
_COMMENT_LINE = re.compile(r"^\s*//.*\n", re.MULTILINE)  # // why
_TYPES = re.compile(r"^\s*/\*.*?\*/", re.MULTILINE | re.DOTALL)  # /** @param {string} id */


def source(*names: str) -> str:
    text = "\n".join(own_file("checker", name).read_text(encoding="utf-8") for name in names)
    return _COMMENT_LINE.sub("", text)


def shared_script(checker: Checker, spoken: Mapping[str, object] | None = None) -> str:
    """`spoken` are tables to use in place of those whose words a PDF's fields can show."""
    data = script_json({**checker.game, **checker.tables, **(spoken or {})}, ascii_only=True)
    return f"var DATA = {data};\n" + source(*(f"rules/{name}" for name in _RULES[str(checker.game["game"])]))


def pdf_script(checker: Checker) -> str:
    return shared_script(checker) + source("rules/pdf.js")


def page_script(entry: str) -> str:
    """A module of `page/` with all that it imports, and without their comments."""
    script = linked(own_file("checker", "page", entry))
    return _TYPES.sub("", _COMMENT_LINE.sub("", script))
