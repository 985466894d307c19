"""The checker's script with its data, for the PDF and the HTML page alike."""

import json
import re
from collections.abc import Mapping

from generator.document import Checker
from generator.resources import own_file

_RULES = {"packing": ("common.js", "boards.js", "packing.js"), "capture": ("common.js", "capture.js")}
_COMMENT_LINE = re.compile(r"^\s*//.*\n", re.MULTILINE)  # // why
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)  # import { get } from "./dom.js";
_EXPORT = re.compile(r"^export ", re.MULTILINE)  # export function get
_TYPES = re.compile(r"^\s*/\*.*?\*/", re.MULTILINE | re.DOTALL)  # /** @param {string} id */


def as_script_data(data: object) -> str:
    """JSON in ASCII with nothing that could end a script element, whatever users' text it holds."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def source(*names: str) -> str:
    text = "\n".join(own_file("checker", name).read_text(encoding="utf-8") for name in names)
    return _COMMENT_LINE.sub("", text)


def shared_script(checker: Checker, spoken: Mapping[str, object] | None = None) -> str:
    """`spoken` are tables to use in place of those whose words a PDF's fields can show."""
    data = as_script_data({**checker.game, **checker.tables, **(spoken or {})})
    return f"var DATA = {data};\n" + source(*(f"rules/{name}" for name in _RULES[str(checker.game["game"])]))


def pdf_script(checker: Checker) -> str:
    return shared_script(checker) + source("rules/pdf.js")


def joined_modules(entry: str) -> str:
    """A module of `page/` and all that it imports, as one script: a page from a file cannot import.

    They come to share one scope, so no two of them may have the same top-level name.
    """
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        text = source(f"page/{name}")
        for imported in _IMPORT.findall(text):
            if imported not in modules:
                add(imported)
        modules[name] = _TYPES.sub("", _EXPORT.sub("", _IMPORT.sub("", text)))

    add(entry)
    return '(() => {\n"use strict";\n' + "\n".join(modules.values()) + "})();"
