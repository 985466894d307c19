"""What the words of a class list mean, from every language's `class-list.yaml`."""

import re
import unicodedata
from functools import cache

from generator.resources import shipped, template

NAME_ROLES = ("called", "first", "last", "last-first", "full")
EXTRA_ROLES = ("table", "language", "support")
"""Read only from a column that is named."""
_BRACKETS = re.compile(r"\(.*\)|\[.*\]")  # Level (1-3)
_NOT_A_LETTER = re.compile(r"[\W_]")  # the space and the dot of "First name."
_LONGEST_HEADING = 80


def squeezed(text: str) -> str:
    """Only its letters and digits, in lower case."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFC", text).casefold())


def role_of(heading: str) -> str | None:
    """One of `NAME_ROLES` or `EXTRA_ROLES`, or `level`."""
    if len(heading) > _LONGEST_HEADING:
        return None
    spellings = [squeezed(heading)]
    if not is_about_an_adult(heading):  # Name (guardian)
        spellings.append(squeezed(_BRACKETS.sub("", heading)))
    for text in spellings:
        if match := _roles().fullmatch(text):
            return str(match.lastgroup).replace("_", "-")
    return None


def is_about_the_pupil(heading: str) -> bool:
    return bool(_pattern("whose", "pupil").search(squeezed(heading)))


def is_about_an_adult(heading: str) -> bool:
    return bool(_pattern("adult").search(squeezed(heading)))


def is_word(text: str, kind: str) -> bool:
    """Whether all of the text is one of the words listed under `kind`."""
    return len(text) <= _LONGEST_HEADING and bool(_pattern(kind).fullmatch(squeezed(text)))


@cache
def _files() -> list[dict[str, list[str]]]:
    paths = sorted(template("languages").glob("*/class-list.yaml"))
    return [shipped("languages", path.parent.name, path.name) for path in paths]


def _any_of(*kinds: str) -> str:
    words = (word for file in _files() for kind in kinds for word in file.get(kind, ()))
    choices = (".*".join(map(squeezed, word.split("*"))) for word in words)
    return f"(?:{'|'.join(choices)})"


@cache
def _pattern(*kinds: str) -> re.Pattern[str]:
    return re.compile(_any_of(*kinds))


@cache
def _roles() -> re.Pattern[str]:
    """One group for each role. A heading may say whose it is, before or after: "pupil's first name"."""
    name, first, last, joint, whose = map(_any_of, ("name", "first", "last", "and", "whose"))
    patterns = {
        "called": _any_of("called"),
        "first": first,
        "last": last,
        "last_first": f"{name}?{last}{joint}?{first}",
        "full": f"{name}|{name}?{first}{joint}?{last}|{_any_of('pupil')}",
        **{role: _any_of(role) for role in ("level", *EXTRA_ROLES)},
    }
    groups = "|".join(f"(?P<{role}>{pattern})" for role, pattern in patterns.items())
    return re.compile(f"{whose}?(?:{groups}){whose}?")
