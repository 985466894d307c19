"""What a name in a class list looks like, and how it is printed."""

import re

NUMBERING = re.compile(r"^(?:\d{1,4}(?:[.)] ?| )|[-–•*] )(?=[^\W\d_]{2})")
"""The start of `1. Aino` or `- Aino`."""
_ADDRESS = re.compile(r" [<(]?[^\s@]+@[^\s@]+\.\w+[>)]?[,;]?$")  # the end of "Aino <aino@example.org>"
_ERROR = re.compile(r"#[^\Wa-z][^\sa-z]*[!?]|#N/A|#PUUTTUU|#SAKNAS|Err:\d+|N/A|NULL|NaN")  # #REF!


def is_name(text: str) -> bool:
    bare = NUMBERING.sub("", _ADDRESS.sub("", text))
    return any(map(str.isalpha, bare)) and not re.search(r"[\d@]", bare) and not is_error(bare)


def is_error(cell: str) -> bool:
    """Whether a program wrote it for a formula that failed, or a value that is missing."""
    return bool(_ERROR.fullmatch(cell))


def name_words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def printed_name(parts: list[str], last_first: bool) -> str:
    """The first name first, with no numbering or address."""
    name = NUMBERING.sub("", " ".join(filter(None, parts)))
    name = _ADDRESS.sub("", name) if "@" in name else name
    if len(parts) > 1:
        return name
    if name.count(",") == 1:  # Esimerkki, Aino
        last, first = name.split(",")
        return f"{first.strip()} {last.strip()}".strip()
    if last_first and name.count(" ") == 1:
        return " ".join(reversed(name.split()))
    return name
