"""What a checker's script says, and in which language a PDF's fields can show it."""

import json
import unicodedata
from collections.abc import Callable
from functools import cache

from generator.materials.lesson import Lesson
from generator.text.languages import ENGLISH, language
from generator.text.wording import Wording, printed

Speak = Callable[[Wording], dict[str, object]]
"""Makes those of a game's tables that have words in them."""

_ENCODING = "cp1252"  # all that the viewers' Helvetica has
_SECTIONS = ("verdict", "board-taken", "ending", "call")
_PHRASES = ("form.wins", "form.leads", "form.notice", "score.player")
_SCREEN_SECTIONS = ("form", "score", "screen", "layer")
# Chromium spaces the dash badly, though the encoding has it.
_PLAIN_SIGNS = {"−": "-", "–": "-", "‑": "-", "→": "->", "\u202f": " ", "\u2009": " "}
_STROKED = {"Ł": "L", "ł": "l", "Đ": "D", "đ": "d", "Ħ": "H", "ħ": "h", "Ŧ": "T", "ŧ": "t", "ı": "i"}
_LATIN_EXTENDED = range(0x100, 0x220)


def _shows(text: str) -> bool:
    return text.encode(_ENCODING, "ignore").decode(_ENCODING) == text


@cache
def field_letters() -> dict[str, object]:
    """What a field can show beyond ASCII, and what stands in for a sign or for a letter's missing accent."""
    bare = {letter: unicodedata.normalize("NFD", letter)[0] for letter in map(chr, _LATIN_EXTENDED)}
    unaccented = {letter: plain for letter, plain in bare.items() if plain.isascii() and not _shows(letter)}
    letters = bytes(range(0x80, 0x100)).decode(_ENCODING, "ignore")
    return {"letters": letters, "standIns": unaccented | _STROKED | _PLAIN_SIGNS}


def plain(text: str) -> str:
    return text.translate(str.maketrans(_PLAIN_SIGNS))


def _spoken(words: Wording, speak: Speak) -> dict[str, object]:
    phrases = words.starting_with(*(f"{name}." for name in _SECTIONS), *_PHRASES)
    plural = [rule._asdict() for rule in language(words.language).plural]
    return {"phrases": phrases, "plural": plural, **speak(words)}


def speech(lesson: Lesson, speak: Speak) -> tuple[Wording, dict[str, object], dict[str, object]]:
    """The words that the PDF's fields use, the script's tables in those words, and its tables for the screen."""
    own = _spoken(lesson.words, speak)
    more = {key: text for name in (*_SECTIONS, *_SCREEN_SECTIONS) for key, text in lesson.words.section(name).items()}
    on_screen = own | {"phrases": more}
    # A teacher's own phrases may be what the fields lack, and the teacher reads the config's language.
    for words in (lesson.words, printed(lesson.config.language), lesson.teacher.words):
        tables = own if words is lesson.words else _spoken(words, speak)
        if _shows(plain(json.dumps(tables, ensure_ascii=False))):
            return words, tables, on_screen
    return printed(ENGLISH), _spoken(printed(ENGLISH), speak), on_screen
