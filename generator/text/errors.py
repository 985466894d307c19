"""Errors as values: what is wrong, where, and how to fix it. The words are in each language's `messages/`."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from generator.text.wording import Values, messages, printed


class Place(NamedTuple):
    """A spot in a file, counted from 1. Without a line, `file` is a whole file or a command-line flag."""

    file: str
    line: int = 0
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Problem(NamedTuple):
    code: str
    place: Place | None
    details: Mapping[str, object]
    """Fills the message's blanks. `what` may be `@key`, which is looked up in the message's language."""

    def explain(self, language: str = "en", section: str = "problem") -> tuple[str, str]:
        """The cause and the fix. `section` is the part of the messages that has them."""
        say = messages(language)
        details = {name: _detail(value, language) for name, value in self.details.items()}
        what = str(details.get("what", ""))
        if what.startswith("@"):
            details["what"] = say(what.removeprefix("@"))
        cause, _, fix = say(f"{section}.{self.code}", **details).partition("\n")
        if details.get("guess"):
            fix = f"{say('did-you-mean', guess=details['guess'])} {fix}".strip()
        return cause, fix

    def as_json(self, language: str = "en") -> dict[str, Any]:
        cause, fix = self.explain(language)
        file, line, column = self.place or Place("")
        return {
            "file": file or None,
            "line": line or None,
            "column": column if line else None,
            "code": self.code,
            "message": cause,
            "fix": fix,
        }

    def text(self) -> str:
        cause, fix = self.explain()
        return (f"{self.place}: " if self.place else "") + cause + (f"\n  {fix}" if fix else "")


class RodprintError(Exception):
    """Bad input, or output that cannot be written. `str()` lists every problem with its fix."""

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        super().__init__()
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(each.text() for each in self.problems)


def problem(code: str, place: Place | None = None, /, **details: object) -> RodprintError:
    return RodprintError([Problem(code, place, details)])


@contextmanager
def located(place: Place | None) -> Iterator[None]:
    """Gives a place to errors from code that knows none."""
    try:
        yield
    except RodprintError as error:
        error.problems = [each._replace(place=each.place or place) for each in error.problems]
        raise


def closest(word: str, known: Iterable[str]) -> str:
    """What a misspelt word probably means, or an empty string."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60].casefold(), list(known), n=1)), "")


def _detail(value: object, language: str) -> object:
    if isinstance(value, Values):
        return _printable(value.shown(language))
    if isinstance(value, float):
        return f"{value:g}".replace(".", printed(language)("decimal-mark"))
    is_count = type(value) is int and value >= 0  # it stays a number, so that it can pick a plural form
    return value if is_count else _printable(value)


def _printable(value: object) -> str:
    """Users' text is quoted in messages: it must not steer the terminal or fill it."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value))
    return text if len(text) <= 400 else f"{text[:80]}…"
