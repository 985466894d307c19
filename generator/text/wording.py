"""Phrases by key, in one language. A phrase that the language lacks comes in English."""

import re
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from generator.text.languages import ENGLISH, language, language_files, phrases_for, value_name

BLANK = re.compile(r"\{([a-z_]+)\}")  # {number}
PLURAL_ENDING = re.compile(r"-(zero|one|two|few|many)$")  # points-one
MINUS = "−"
NO_BREAK = "\u00a0"
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_PERCENT_SIGN = re.compile(r"\s?%")


class Wording:
    def __init__(self, code: str, folder: str, own: Mapping[str, str] | None = None) -> None:
        """`folder` is one of a language's folders. `own` are a teacher's phrases, which go before ours."""
        self.language = code
        self._folder = folder
        self._own = dict(own or {})

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase with its `{blanks}` filled. A count `n` picks its plural form, such as `KEY-one`."""
        phrase = self._phrase(key, values.get("n"))
        return BLANK.sub(lambda blank: _shown(values[blank[1]]), phrase) if "{" in phrase else phrase

    def _phrase(self, key: str, count: object = None) -> str:
        code = self.language
        phrases = self._native(key)
        if key not in phrases:
            code = ENGLISH
            phrases = phrases_for(ENGLISH, self._folder, key)
        form = language(code).plural_form(count) if isinstance(count, int) else ""
        if form and f"{key}-{form}" in phrases:
            return phrases[f"{key}-{form}"]
        return phrases[key]

    def _native(self, key: str) -> Mapping[str, str]:
        """The teacher's and the language's phrases, among which this key is if they have it."""
        ours = phrases_for(self.language, self._folder, key)
        return ChainMap(self._own, ours) if self._own else ours

    @cached_property
    def phrases(self) -> dict[str, str]:
        """All of them, with their blanks unfilled. A translated phrase never gets an English plural form."""
        return self._merged(language_files(ENGLISH, self._folder), language_files(self.language, self._folder))

    def starting_with(self, *starts: str) -> dict[str, str]:
        """Those of `phrases` whose keys start so. It reads only the files that can have them."""

        def chosen(*sources: Mapping[str, str]) -> dict[str, str]:
            return {key: text for phrases in sources for key, text in phrases.items() if key.startswith(starts)}

        english = chosen(*(phrases_for(ENGLISH, self._folder, start) for start in starts))
        translated = chosen(*(phrases_for(self.language, self._folder, start) for start in starts))
        return chosen(self._merged(english, translated))

    def _merged(self, english: dict[str, str], translated: dict[str, str]) -> dict[str, str]:
        native = translated | self._own
        borrowed = {key: text for key, text in english.items() if PLURAL_ENDING.sub("", key) not in native}
        return borrowed | native

    def raw(self, key: str) -> str:
        """The phrase as it is written, with any braces left alone."""
        return self._phrase(key)

    def has(self, key: str) -> bool:
        return key in self._native(key) or key in phrases_for(ENGLISH, self._folder, key)

    def section(self, prefix: str) -> dict[str, str]:
        return self.starting_with(f"{prefix}.")

    def title(self, text: str) -> str:
        """A figure's or a set's title in this language, if it has one."""
        return (text.in_language(self.language) if isinstance(text, Title) else None) or text

    def decimal(self, value: float, places: int = 1) -> str:
        text = f"{round(value, places) + 0.0:.{places}f}"  # adding zero turns −0.0 into 0.0
        return self.notation(text)

    def length(self, millimetres: float) -> str:
        number = self.notation(f"{round(millimetres, 2):g}")
        return f"{number} {printed(self.language)('millimetres')}"

    def percent(self, chance: float, places: int = 0) -> str:
        return self.decimal(100 * chance, places) + self._sign("percent-sign")

    def notation(self, maths: str) -> str:
        """Numbers and signs, such as `3 × 0.5 - 8 ÷ 4` or `25%`, as the language's schools write them."""
        maths = _DECIMAL_POINT.sub(lambda _: self._sign("decimal-mark"), maths)
        maths = _PERCENT_SIGN.sub(lambda _: self._sign("percent-sign"), maths)
        return maths.translate(self._operators)

    @cached_property
    def _operators(self) -> dict[int, str]:
        return {ord("×"): self._sign("times"), ord("÷"): self._sign("divided-by"), ord("-"): MINUS}

    def _sign(self, key: str) -> str:
        return self._native(key).get(key) or printed(self.language).raw(key)

    def breakable(self, word: str, mark: str) -> str:
        """The word with `mark` where the language lets a narrow column break it."""
        for start in self._phrase("break-after").split():
            if word.startswith(start):
                return start + mark + word.removeprefix(start)
        return word


class Title(str):
    """A title in the config's language that also knows itself in others. `Wording.title` picks one."""

    in_language: Callable[[str], str | None]

    @classmethod
    def of(cls, text: str, in_language: Callable[[str], str | None]) -> "Title":
        title = cls(text)
        title.in_language = in_language
        return title


class Values(NamedTuple):
    """Fixed words for a message's blank. They are shown as one would type them in the message's language."""

    group: str
    words: Sequence[str]

    def shown(self, code: str) -> str:
        if code == ENGLISH:
            return ", ".join(self.words)
        own = language_files(code, "values")
        names = (value_name(code, self.group, word) if f"{self.group}.{word}" in own else word for word in self.words)
        return ", ".join(names)


def _shown(value: object) -> str:
    return signed(value) if isinstance(value, int) else str(value)


def signed(number: int) -> str:
    return str(number).replace("-", MINUS)


def ranges(numbers: Sequence[int]) -> str:
    """`1–3, 7` for 1, 2, 3, 7."""
    parts = []
    # Within a run, a number and its place in the list grow together.
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts.append(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]))
    return ", ".join(parts)


@cache
def catalogue(folder: str, code: str) -> Wording:
    return Wording(code, folder)


def printed(code: str) -> Wording:
    """What is on the pages and in the checkers."""
    return catalogue("wording", code)


def messages(code: str) -> Wording:
    """Errors, warnings and what the commands say."""
    return catalogue("messages", code)


def option_texts(code: str) -> Wording:
    """The labels and help of options, kinds and ready configs."""
    return catalogue("options", code)
