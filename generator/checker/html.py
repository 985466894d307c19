"""Writes the checker as one HTML file that needs no network."""

import json
import re
from base64 import b64encode
from functools import lru_cache
from html import escape
from typing import Any

from generator.checker.script import page_script, shared_script, source
from generator.document import Checker
from generator.linking import script_json
from generator.resources import own_file
from generator.text.fonts import main_face

_BLANK = re.compile(r"\{\{(\w+)\}\}")  # {{title}}
# The letters that players are likely to type. Those of the phrases and the class's names are added.
_LATIN = frozenset((*range(0x20, 0x7F), *range(0xC0, 0x100), *map(ord, "·−–ŠšŽž")))
_CYRILLIC = frozenset((*range(0x400, 0x460), 0x490, 0x491))
_PLAIN_FONT = ("GSUB", "GPOS", "GDEF", "Silf", "Glat", "Gloc", "Feat", "Sill")  # tables that only alternates need


@lru_cache(maxsize=4)
def _font_faces(letters: frozenset[int]) -> str:
    """The pages' own font, embedded as in a PDF: only the letters that are needed."""
    faces = []
    for weight, bold in (400, False), (700, True):
        font = main_face(bold).cut_down(map(chr, letters), _PLAIN_FONT, hinted=False)
        data = b64encode(font).decode()
        faces.append(f"@font-face{{font-family:Checker;font-weight:{weight};src:url(data:font/ttf;base64,{data})}}\n")
    return "".join(faces)


def _letters(screen: dict[str, Any]) -> frozenset[int]:
    text = json.dumps([screen["spoken"]["phrases"], screen["pupils"], screen["kicker"]], ensure_ascii=False)
    used = frozenset(map(ord, set(text + text.upper())))
    return used | _LATIN | (_CYRILLIC if used & _CYRILLIC else frozenset())


def render_checker_html(checker: Checker) -> bytes:
    screen: dict[str, Any] = dict(checker.screen)
    style = _font_faces(_letters(screen)) + source("page/page.css")
    scripts = [
        shared_script(checker, screen.pop("spoken")),
        f"var SCREEN = {script_json(screen, ascii_only=True)};",
        page_script(f"{checker.game['game']}-page.js"),
    ]
    parts = {
        "language": checker.document.language,
        "support": " ".join(screen["support"]),
        "title": escape(checker.document.title),
        "kicker": escape(screen["kicker"]),
        "heading": escape(screen["title"]),
        "notice": escape(screen["notice"]),
        "style": style,
        "script": "\n".join(scripts),
    }
    page = own_file("checker", "page", "page.html").read_text(encoding="utf-8")
    return _BLANK.sub(lambda blank: parts[blank[1]], page).encode()
