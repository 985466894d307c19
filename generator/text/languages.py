"""The languages: one folder each in `templates/languages/`, found by looking."""

import os
import re
import sys
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from generator.resources import shipped, template

ENGLISH = "en"
"""What every other language falls back to."""

_LOCALE_PARTS = re.compile(r"[-_.:@ ]")  # fi_FI.UTF-8
_JOINTS = re.compile(r"[\s_\u2010-\u2015-]+")  # ink saving, ink_saving, ink–saving
_TYPE_KEY = re.compile(r"(?:problem\.)?task\.([^.]+)")  # task.fraction-of.prompt
_TASK_SECTIONS = {
    "values": ("name", "task.{}"),
    "wording": ("wording", "task.{}"),
    "options": ("keys", "task.{}.keys"),
    "messages": ("problems", "problem.task.{}"),
}
_LATE_KEYS = ("task.", "problem.task.", "ready.")
_READY_PARTS = {"title": "label", "help": "help"}


class PluralRule(NamedTuple):
    """Counts from `low` to `high` take this form. With a `modulo`, the count's remainder is what is compared."""

    form: str
    low: int
    high: int
    modulo: int = 0

    def fits(self, count: int) -> bool:
        compared = abs(count) % self.modulo if self.modulo else count
        return self.low <= compared <= self.high


class Language(NamedTuple):
    code: str
    name: str
    """What its speakers call it."""
    also: tuple[str, ...]
    plural: tuple[PluralRule, ...]

    def plural_form(self, count: int) -> str:
        """Such as `one` or `few`. It is empty for the phrase's usual form."""
        return next((rule.form for rule in self.plural if rule.fits(count)), "")


@cache
def language_codes() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in template("languages").glob("*/language.yaml")))


@cache
def language(code: str) -> Language:
    file = shipped("languages", code, "language.yaml")
    rules = (
        PluralRule(rule["form"], int(rule["from"]), int(rule["to"]), int(rule.get("modulo", 0)))
        for rule in file.get("plural", ())
    )
    return Language(code, file["name"], tuple(file.get("also", ())), tuple(rules))


@cache
def language_files(code: str, folder: str) -> dict[str, Any]:
    """Everything that a language has for one of its folders, under keys such as `board.title`."""
    return folder_phrases(code, folder) | task_phrases(code, folder) | _ready_topics(code, folder)


@lru_cache(maxsize=4096)
def phrases_for(code: str, folder: str, key: str) -> dict[str, Any]:
    """Those among which this key is. The many files of tasks and topics are read only for a job that needs them."""
    plain = folder_phrases(code, folder)
    if key in plain or not key.startswith(_LATE_KEYS):
        return plain
    of_type = _TYPE_KEY.match(key)
    if of_type and of_type[1] in _task_names(code):
        return _with_type(code, folder, of_type[1])
    return language_files(code, folder)


@cache
def _with_type(code: str, folder: str, name: str) -> dict[str, Any]:
    return folder_phrases(code, folder) | _type_phrases(code, folder, name)


@cache
def task_phrases(code: str, folder: str) -> dict[str, Any]:
    return {key: text for name in _task_names(code) for key, text in _type_phrases(code, folder, name).items()}


@cache
def _task_names(code: str) -> list[str]:
    return [path.stem for path in sorted(template("languages", code, "tasks").glob("*.yaml"))]


def _type_phrases(code: str, folder: str, name: str) -> dict[str, Any]:
    """A type of task keeps its phrases in one file, `tasks/NAME.yaml`, with a section for each folder."""
    if folder not in _TASK_SECTIONS:
        return {}
    section, prefix = _TASK_SECTIONS[folder]
    phrases = shipped("languages", code, "tasks", f"{name}.yaml").get(section)
    return _flat({prefix.format(name): phrases}) if phrases else {}


def _ready_topics(code: str, folder: str) -> dict[str, Any]:
    """A topic's `title` and `help` are also those of its ready config."""
    if folder != "options":
        return {}
    phrases = ((*key.split(".", 1), text) for key, text in folder_phrases(code, "topics").items())
    return {f"ready.{name}.{_READY_PARTS[part]}": text for name, part, text in phrases if part in _READY_PARTS}


@cache
def folder_phrases(code: str, folder: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for path in sorted(template("languages", code, folder).glob("*.yaml")):
        merged |= _flat(shipped("languages", code, folder, path.name) or {})
    return merged


def _flat(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        if isinstance(value, dict):
            flat |= _flat(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


def keyword(text: str) -> str:
    """A key or a fixed word as we spell it, whatever its case and however its parts are joined."""
    word = unicodedata.normalize("NFKC", text).strip().casefold().removesuffix(".")
    return _JOINTS.sub("-", word).replace("colour", "color")


def value_name(code: str, group: str, word: str) -> str:
    """What a value is called in a language, such as `helppo` for the level `easy`."""
    for each in (code, ENGLISH):
        if names := phrases_for(each, "values", f"{group}.{word}").get(f"{group}.{word}"):
            return str(names[0])
    return word


@cache
def value_spellings(group: str) -> dict[str, str]:
    """Every name that a group's values have in any language, as a keyword → the value."""
    spellings: dict[str, str] = {}
    for code in language_codes():
        for key, names in phrases_for(code, "values", f"{group}.").items():
            owner, _, word = key.partition(".")
            if owner == group:
                for name in names:
                    spellings.setdefault(keyword(name), word)
    return spellings


def language_named(name: str) -> str | None:
    """`fi` for `FI`, `suomi`, `Finnish` or `fi_FI.UTF-8`; None for a language that we lack."""
    word = _LOCALE_PARTS.split(name.strip().casefold())[0]
    if word in language_codes():
        return word
    for each in map(language, language_codes()):
        if word in map(str.casefold, (each.name, *each.also)):
            return each.code
    return None


def system_language() -> str:
    settings = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    setting = next(filter(None, settings), "")
    if sys.platform == "win32" and not setting:
        import ctypes
        import locale

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return language_named(setting) or ENGLISH
