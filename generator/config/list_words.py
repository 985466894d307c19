"""What the words of a class list mean, from every language's `class-list.yaml`."""

import re
import unicodedata
from functools import cache

from generator.resources import shipped, template

NAME_ROLES = ("called", "first", "last", "last-first", "full")
EXTRA_ROLES = ("table", "language", "support")
"""Read only from a column that is named."""
_BRACKETS = re.compile(r"\(.*\)|\[.*\]")  # Level (1-3)
_LONGEST_HEADING = 80


def squeezed(text: str) -> str:
    """Only its letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", text).casefold())


def role_of(heading: str) -> str | None:
    """One of `NAME_ROLES` or `EXTRA_ROLES`, or `level`."""
    if len(heading) > _LONGEST_HEADING:
        return None
    spellings = [squeezed(heading)]
    if not is_about_an_adult(heading):  # Name (guardian)
        spellings.append(squeezed(_BRACKETS.sub("", heading)))
    roles = (role for text in spellings for role, pattern in _roles().items() if pattern.fullmatch(text))
    return next(roles, None)


def is_about_the_pupil(heading: str) -> bool:
    return bool(_pattern("whose", "pupil").search(squeezed(heading)))


def is_about_an_adult(heading: str) -> bool:
    return bool(_pattern("adult").search(squeezed(heading)))


def is_word(text: str, kind: str) -> bool:
    """Whether all of the text is one of the words listed under `kind`."""
    return len(text) <= _LONGEST_HEADING and bool(_pattern(kind).fullmatch(squeezed(text)))


@cache
def _pattern(*kinds: str) -> re.Pattern[str]:
    words = []
    for path in sorted(template("languages").glob("*/class-list.yaml")):
        file = shipped("languages", path.parent.name, path.name)
        words += [word for kind in kinds for word in file.get(kind, ())]
    choices = (".*".join(map(squeezed, word.split("*"))) for word in words)
    return re.compile(f"(?:{'|'.join(choices)})")


@cache
def _roles() -> dict[str, re.Pattern[str]]:
    name, first, last, joint, whose = (_pattern(kind).pattern for kind in ("name", "first", "last", "and", "whose"))
    patterns = {
        "called": _pattern("called").pattern,
        "first": first,
        "last": last,
        "last-first": f"{name}?{last}{joint}?{first}",
        "full": f"{name}|{name}?{first}{joint}?{last}|{_pattern('pupil').pattern}",
        **{role: _pattern(role).pattern for role in ("level", *EXTRA_ROLES)},
    }
    return {role: re.compile(f"{whose}?(?:{pattern}){whose}?") for role, pattern in patterns.items()}
