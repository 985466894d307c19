"""Writes the checker as one HTML file that needs no network."""

import re
from html import escape

from generator.document import Checker
from generator.render.script import as_script_data, shared_script, source
from generator.resources import template


def render_checker_html(checker: Checker) -> bytes:
    screen = source("screen.js", f"screen-{checker.game['game']}.js")
    parts = {
        "language": checker.document.language,
        "title": escape(checker.document.title),
        "notice": escape(next(field.value for field in checker.fields if field.kind == "notice")),
        "style": source("screen.css"),
        "script": f"{shared_script(checker)}\nvar SCREEN = {as_script_data(checker.screen)};\n{screen}",
    }
    page = template("checker", "page.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: parts[blank[1]], page).encode()
