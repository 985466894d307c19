"""What a name in a class list looks like, and how it is printed."""

import re

from generator.config.class_list.words import is_word
from generator.config.fields import LEVEL

BULLETS = "-–—•*·●○◦▪□☐☑✓\uf0b7"
NUMBERING = re.compile(rf"^(?:\d{{1,4}}(?:[.)] ?| ?[-–:] | )|[{BULLETS}] )(?=[^\W\d_]{{2}})")
"""The start of `1. Aino`, `1 - Aino` or `• Aino`."""
_TYPED_LEVEL = re.compile(r"(.*\S)(?: ?: ?| [-–] | \()([^\W\d_]+)\)?")  # "Aino: easy" or "Aino (easy)"
_ADDRESS = re.compile(r" [<(]?[^\s@]+@[^\s@]+\.\w+[>)]?[,;]?$")  # the end of "Aino <aino@example.org>"
_ERROR = re.compile(r"#[^\Wa-z][^\sa-z]*[!?]|#N/A|#PUUTTUU|#SAKNAS|Err:\d+|N/A|NULL|NaN")  # #REF!
_NO_VALUE = ("nan", "null", "None", "undefined")
"""As scripts write them. Nan and Null are names."""


def is_name(text: str) -> bool:
    bare = NUMBERING.sub("", _ADDRESS.sub("", text))
    return any(map(str.isalpha, bare)) and not re.search(r"[\d@]", bare) and not is_error(bare)


def is_error(cell: str) -> bool:
    """Whether a program wrote it for a formula that failed, or a value that is missing."""
    return cell in _NO_VALUE or bool(_ERROR.fullmatch(cell))


def is_truth_value(cell: str) -> bool:
    """A spreadsheet's IF with no other branch shows FALSE."""
    return cell.isupper() and is_word(cell, "truth-values")


def name_words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def is_whole(name: str) -> bool:
    """Whether it has a surname too. `Aino K.` and `Aino 2` are first names, told apart."""
    words = [word for word in name.split() if len(word.strip(".")) > 1 and not word[0].isdigit()]
    return len(words) > 1


def name_and_level(text: str) -> tuple[str, str]:
    """A level may be typed after the name, as in a config. It must not be printed with it."""
    match = _TYPED_LEVEL.fullmatch(text)
    if match and LEVEL.word_for(match[2]):
        return match[1], match[2]
    return text, ""


def printed_name(parts: list[str], last_first: bool) -> str:
    """The first name first, with no numbering or address."""
    if len(parts) == 2 and parts[1] and parts[0].endswith(f" {parts[1]}"):  # a preferred name may be whole
        parts = [parts[0], ""]
    name = NUMBERING.sub("", " ".join(filter(None, parts)))
    name = _ADDRESS.sub("", name) if "@" in name else name
    if len(parts) > 1:
        return name
    if name.count(",") == 1:  # Esimerkki, Aino
        last, first = map(str.strip, name.split(","))
        is_suffix = is_word(first, "suffixes") or first[:1].isdigit()  # "John Sample, Jr." or "Aino, 3B"
        return name if is_suffix else f"{first} {last}".strip()
    if last_first and name.count(" ") == 1:
        return " ".join(reversed(name.split()))
    return name
