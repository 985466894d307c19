"""What the words of a class list mean, from every language's `class-list.yaml`."""

import re
from functools import cache

from generator.resources import shipped, template

NAME_ROLES = ("called", "first", "last", "last-first", "full")
EXTRA_ROLES = ("table", "language", "support", "grade")
"""Read only from a column that is named."""
_BRACKETS = re.compile(r"\(.*\)|\[.*\]")  # Level (1-3)
_NOT_A_LETTER = re.compile(r"[\W_]")  # the space and the dot of "First name."
_LONGEST_HEADING = 80


def squeezed(text: str) -> str:
    """Only its letters and digits, in lower case."""
    return text.casefold() if text.isalpha() else _NOT_A_LETTER.sub("", text.casefold())


def is_word(text: str, *kinds: str) -> bool:
    """Whether all of the text is one of the words listed under these kinds."""
    words, endings = _words(*kinds)
    key = squeezed(text)
    return key in words or (key.endswith(endings) and " " not in text)


def mentions(heading: str, *kinds: str) -> bool:
    """Whether one of the words is somewhere in it, as `guardian` is in "Guardian's phone"."""
    key = squeezed(heading)
    return any(word in key for word in _words(*kinds)[0])


def role_of(heading: str) -> str | None:
    """One of `NAME_ROLES` or `EXTRA_ROLES`, or `level`."""
    if len(heading) > _LONGEST_HEADING:
        return None
    match = _roles().fullmatch(squeezed(heading))
    if not match and _BRACKETS.search(heading) and not mentions(heading, "adult"):  # Name (guardian)
        match = _roles().fullmatch(squeezed(_BRACKETS.sub("", heading)))
    return str(match.lastgroup).replace("_", "-") if match else None


@cache
def _files() -> list[dict[str, list[str]]]:
    paths = sorted(template("languages").glob("*/class-list.yaml"))
    return [shipped("languages", path.parent.name, path.name) for path in paths]


@cache
def _words(*kinds: str) -> tuple[frozenset[str], tuple[str, ...]]:
    """The words, and those of them that may also end a compound."""
    listed = [word for file in _files() for kind in kinds for word in file.get(kind, ())]
    return frozenset(map(squeezed, listed)), tuple(squeezed(word) for word in listed if word.startswith("*"))


def _any_of(kind: str) -> str:
    return f"(?:{'|'.join(sorted(_words(kind)[0]))})"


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
