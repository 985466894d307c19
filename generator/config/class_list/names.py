"""Takes apart what is typed where a name belongs: the name itself, a level, and a note that is never printed."""

import re
from typing import NamedTuple

from generator.config.fields import LEVEL
from generator.config.list_words import is_word

BULLETS = "-–—•*·●○◦▪□☐☑✓\uf0b7"
BRACKETED = r"[(\[{（](?:[^()\[\]{}（）]|\([^()]*\))*"
"""Up to the bracket that closes it."""
LABEL_WORDS = ("labels", "pupil", "whose", "name", "first", "last", "called")
ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]+\w")
_NUMBERING = re.compile(rf"^(?:\d{{1,4}}(?:[.)] ?| ?[-–:] | )|[{BULLETS}] )(?=[^\W\d_]{{2}})")  # "1. " or "• "
_BOLD = re.compile(r"\*\*([^*]+)\*\*")  # as it is pasted from a chat
_LAST_ADDRESS = re.compile(rf" [<(]?{ADDRESS.pattern}[>)]?[,;]?$")  # the end of "Aino <aino@example.org>"
_SLASH = r"(?:(?<=\w\w)[/\\|](?=[^\W\d_])| [/\\|=*+→]|[/\\|] )"
"""Or another sign that no name has. It is not that of `N/A` or `1/2`."""
_ASIDE = re.compile(rf"{BRACKETED}[)\]}}）]?|(?: [-–—]|[-–—] |{_SLASH}|;|(?<!\b\w):|: )[^(\[]*")
"""`(new)`, ` - new`, ` / new` or `: new`, and not the end of `S:t Example`."""
_MARKED = re.compile(r"[\d(\[{（:;,@–—/\\|=*+→]| -|- |^\W")
"""What a name needs in order to be more than a name."""
_LAST_WORD = re.compile(r"(?<=\S)(?: ?: ?| [-–] | \()([^\W\d_]+)\)?$")  # the end of "Aino: easy" or "Aino (easy)"
_CODE = re.compile(r"[\d@]")
_WORD = re.compile(r"[^\W\d_]{2,}")
_NO_NAME = re.compile(r"[#\[]?\d.*|[A-Z]|[(\[].*[)\]]|\S+@\S+|https?|www\.\S+")  # 3B, 12.1.2026, B or (blank)
_ERROR = re.compile(r"#[^\Wa-z][^\sa-z]*[!?]|#N/A|#PUUTTUU|#SAKNAS|Err:\d+|N/A|NULL|NaN|nan|null|None|undefined")
"""Such as #REF!, and a missing value as scripts write it. Nan and Null are names."""


class Name(NamedTuple):
    printed: str
    note: str = ""
    """With its brackets or its dash, so that it can be put back."""
    level: str | None = None
    coded: str = ""
    """The name with the numbers and codes that stood beside it, if any did."""

    @property
    def with_note(self) -> str:
        return f"{self.printed} {self.note}".replace(" ,", ",").replace(" :", ":").strip()

    def with_code(self) -> "Name":
        """For a pupil who goes by a number, such as `Pupil 12`."""
        if not self.coded:
            return self
        code = [word for word in self.coded.split() if word not in self.printed.split()]
        return Name(self.coded, " ".join(self.note.split()[len(code) :]), self.level)


def name_in(text: str, turned: bool = True) -> Name:
    """`turned` says that the list has its names as `Esimerkki, Aino`."""
    if not _MARKED.search(text):
        return Name(text)
    text = _LAST_ADDRESS.sub("", _BOLD.sub(r"\1", _NUMBERING.sub("", text)))
    heading, _, rest = text.partition(": ")
    if rest and is_word(heading, "pupil", "name"):  # Name: Aino
        text = rest
    asides = [aside.strip() for aside in _ASIDE.findall(text)]
    parts = [" ".join(part.split()) for part in _ASIDE.sub(" ", text).split(",") if part.strip()]
    if not parts:
        return Name(text)
    while len(parts) > 1 and _is_remark(parts[-1], parts[0], turned):
        asides.insert(0, f", {parts.pop()}")
    levels = {aside: level for aside in asides if (level := _level_in(aside))}
    coded = ", ".join(parts)
    bare, code = _without_code(coded)
    note = " ".join(filter(None, [code, *(aside for aside in asides if aside not in levels)]))
    last, comma, first = bare.partition(", ")
    if comma and "," not in first and not is_word(first, "suffixes") and (turned or not is_whole(last)):
        bare = f"{first} {last}"
    return Name(bare, note, next(iter(levels.values()), None), coded if code else "")


def _is_remark(after_comma: str, before: str, turned: bool) -> bool:
    """As in `Eino Malli, allergy`, and not in `Malli, Eino` or `John Sample, Jr.`"""
    if is_word(after_comma, "suffixes"):
        return False
    is_small = after_comma.islower() and not before.islower()
    is_abbreviation = after_comma.isupper() and len(after_comma.strip(".")) > 1 and not before.isupper()
    is_one_more_name = after_comma.istitle() and is_whole(after_comma)
    follows_a_whole_name = not turned and is_whole(before) and before.istitle() and not is_one_more_name
    return is_small or is_abbreviation or follows_a_whole_name or after_comma[0].isdigit()


def _level_in(aside: str) -> str | None:
    """A figure is a level only after a colon, as in a config: `Aino (2)` may be the second Aino."""
    word = aside.strip(" ,:;()[]-–—/\\|=→")
    return LEVEL.word_for(word) if aside.startswith(":") or not word.isdigit() else None


def _without_code(text: str) -> tuple[str, str]:
    """The name in `3B Aino Koe b. 1.3.2016`, and the rest."""
    words = text.split()
    are_codes = [bool(_CODE.search(word)) for word in words]
    if all(are_codes) or not any(are_codes):
        return text, ""
    start = are_codes.index(False)
    end = [*are_codes, True].index(True, start)
    has_capitals = not " ".join(words[start:end]).islower()
    while has_capitals and end < len(words) and words[end - 1].islower():
        end -= 1
    return " ".join(words[start:end]).rstrip(","), " ".join(words[:start] + words[end:])


def joined_name(cells: list[str], turned: bool, last_first: bool = False) -> Name:
    """Of one cell, or of the cells of the first name and the surname. `last_first` is for `Esimerkki Aino`."""
    parts = [name_in(cell, turned) for cell in cells if cell] or [Name("")]
    first, last = parts[0], parts[-1]
    if labels := [part for part in parts if part.note == ":"]:  # "Teacher:" in one cell, and a name in the next
        return labels[0]
    if last_first and "," not in cells[0] and first.printed.count(" ") == 1:
        return first._replace(printed=" ".join(reversed(first.printed.split())))
    if len(parts) == 1 or first.printed.endswith(f" {last.printed}"):  # a preferred name may be whole
        return first
    # A cell with nothing but a code or an aside is no half of a name.
    printed = [part.printed for part in parts if not _CODE.search(part.printed) and not _ASIDE.match(part.printed)]
    notes = [part.note if part.printed in printed else part.with_note for part in parts]
    if not printed:
        return Name(" ".join(notes))
    return Name(" ".join(printed), " ".join(filter(None, notes)), last.level or first.level)


def noted_name(cells: list[str], last_first: bool) -> str:
    """The first name first, with each note where it stands. A pupil's boards are dealt by it, so it must not change."""
    first, *others = [*cells[:-1], _without_level(cells[-1])]
    surnames = [cell for cell in others if cell and not first.endswith(f" {cell}")]
    name = _LAST_ADDRESS.sub("", _NUMBERING.sub("", " ".join([first, *surnames]).strip()))
    if others:
        return name
    if name.count(",") == 1:
        before, after = map(str.strip, name.split(","))
        return name if is_word(after, "suffixes") or after[:1].isdigit() else f"{after} {before}".strip()
    return " ".join(reversed(name.split())) if last_first and name.count(" ") == 1 else name


def _without_level(text: str) -> str:
    ending = _LAST_WORD.search(text)
    return text[: ending.start()] if ending and LEVEL.word_for(ending[1]) else text


def is_name(text: str) -> bool:
    """Whether it could be one, with or without a note."""
    bare = name_in(text).printed
    return any(map(str.isalpha, bare)) and not _CODE.search(bare) and not is_error(text)


def is_whole(name: str) -> bool:
    """Whether it has a surname too. `Aino K.` is a first name, told apart."""
    return len([word for word in name.split() if len(word.strip(".")) > 1]) > 1


def is_label(name: Name) -> bool:
    """Whether no word of it could be a name, as in `3B`, `Class average`, `Page 1` or `Teacher: Maija`."""
    text = name.printed
    words = _WORD.findall(text)
    if " " not in text and (_NO_NAME.fullmatch(text) or (words and LEVEL.word_for(text))):
        return True
    if name.coded and words and all(is_word(word, "dates") for word in words):
        return True
    if not words or not all(is_word(word, *LABEL_WORDS, "maybe-labels") for word in words):
        return bool(_NO_NAME.fullmatch(text)) and (not words or text[0] in "([")
    return bool(name.coded) or name.note.startswith(":") or any(is_word(word, *LABEL_WORDS) for word in words)


def reads_as_label(text: str) -> bool:
    return is_label(name_in(text))


def is_error(cell: str) -> bool:
    """Whether a program wrote it for a formula that failed, or a value that is missing."""
    return bool(_ERROR.fullmatch(cell))


def name_words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
