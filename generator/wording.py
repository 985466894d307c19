"""Phrases by key: the printed wording and the terminal's messages, in each language."""

import os
import re
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from generator.resources import shipped

LANGUAGES = {"en": ("english", "englanti", "englanniksi", "eng"), "fi": ("finnish", "suomi", "suomeksi", "fin")}
BLANK = re.compile(r"\{([a-z_]+)\}")
MINUS = "−"


class Wording:
    def __init__(self, language: str, phrases: Mapping[str, str]) -> None:
        self.language = language
        self.phrases = phrases

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase with its `{blanks}` filled. Where `n` is 1, `KEY-one` is used if there is one."""
        phrase = self.phrases.get(f"{key}-one") if values.get("n") == 1 else None
        return BLANK.sub(lambda blank: self._show(values[blank[1]]), self.phrases[key] if phrase is None else phrase)

    def _show(self, value: object) -> str:
        return signed(value) if isinstance(value, int) else str(value)

    def decimal(self, value: float, places: int = 1) -> str:
        text = f"{round(value, places) + 0.0:.{places}f}"
        return text.replace(".", self.phrases["decimal-mark"]).replace("-", MINUS)

    def length(self, millimetres: float) -> str:
        return f"{round(millimetres, 2):g} mm".replace(".", self.phrases["decimal-mark"])

    def percent(self, chance: float, places: int = 0) -> str:
        return f"{self.decimal(100 * chance, places)}\u00a0%"

    def breakable(self, word: str, mark: str) -> str:
        """The word with `mark` where the language lets a narrow column break it."""
        start = self.phrases["break-after"]
        return start + mark + word[len(start) :] if start and word.startswith(start) else word

    def section(self, prefix: str) -> dict[str, str]:
        return {key: phrase for key, phrase in self.phrases.items() if key.startswith(f"{prefix}.")}


def signed(number: int) -> str:
    return str(number).replace("-", MINUS)


def ranges(numbers: Sequence[int]) -> str:
    """`1–3, 7` for 1, 2, 3, 7."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), key=lambda each: each[1] - each[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _flat(tree: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    phrases: dict[str, str] = {}
    for key, value in tree.items():
        phrases |= _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return phrases


@cache
def printed(language: str) -> Wording:
    return Wording(language, _flat(shipped("wording", f"{language}.yaml")))


@cache
def messages(language: str) -> Wording:
    return Wording(language, _flat(shipped("messages", f"{language}.yaml")))


def language_named(name: str) -> str | None:
    """`fi` for `FI`, `suomi`, `Finnish` or `fi_FI.UTF-8`; None for a language that we lack."""
    word = re.split(r"[-_.:@ ]", name.strip().casefold())[0]
    return next((code for code, names in LANGUAGES.items() if word == code or word in names), None)


def system_language() -> str:
    settings = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    setting = next(filter(None, settings), "")
    if sys.platform == "win32" and not setting:
        import ctypes
        import locale

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return language_named(setting) or "en"
