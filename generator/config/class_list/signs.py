"""The signs that a row of a class list is no pupil, and those that its name alone can show."""

import re
from typing import NamedTuple

from generator.config.class_list.tables import TableRow
from generator.config.class_list.words import is_about_an_adult, is_word
from generator.config.fields import LEVEL

_WEIGHTS = {
    "no-letters": 3,  # 12.1.2026
    "only-labels": 3,  # Class 3B
    "staff": 3,  # Maija Malli (teacher)
    "adult": 3,  # "Teacher" or "Guardian" in a column of roles
    "remark": 3,  # (4 rows)
    "banner": 3,  # it is alone in a cell that is merged across the columns
    "before-one": 3,  # it has no number, and the numbering starts below it
    "label": 2,  # Example School
    "punctuation": 2,  # Absent: Eino
    "date": 2,  # Autumn 2026
    "total": 2,  # it is below the pupils, with figures that only a formula would give
    "prose": 2,  # Please do not copy
    "heading": 2,  # it has a word on top of the pupils' numbering, classes, dates or addresses
    "maybe-label": 1,
    "number": 1,  # Week 12
    "sentence": 1,  # Bring the rods
    "short": 1,  # one word, among whole names
    "surname": 1,  # it has no first name
    "apart": 1,  # it is odd, and the first of a block
    "lacking": 1,  # it leaves empty a column that the pupils fill
    "computed": 1,  # it has the sum, the mean or the deviation of a column
    "company": 1,  # it is one of several odd rows of figures at an end of the list
    "series": 1,  # one word on top of each run of pupils, the first too, and set apart in some way
    "figure": 1,  # it has a number where the pupils have words
    "word-on-top": 1,  # of a column of numbers
    "lone-word": 0,  # one word where a label could be, but more likely a new pupil's first name
}
ENOUGH = 3
ENOUGH_AT_AN_EDGE = 2
"""At either end of the list or of a block, where titles and totals stand."""
_LONGEST_NAME = 6
"""In words."""
_SHORTEST_PROSE = 3
"""In words that start with a small letter."""

_ASIDE = re.compile(r"\([^()]*\)")  # the end of "Aino (3B)"
_NO_LETTERS = re.compile(r"[\d\s.,:/%+–-]+")
_CLASS = re.compile(r"\d{1,2}[.-]? ?[^\W\d_]\b(?![.'’])")  # 3B
_DATE = re.compile(r"\d{4}|\d[./-]\w{1,3}[./-]\d")  # 2026 or 12-Jan-26
_NUMBER_WORD = re.compile(r"(?:^| )\d")
_PUNCTUATION = re.compile(r"^[#*=_-]+ |^#|:( |$)|___")  # "# note", "Teacher: N. N." or "Signed ____"
_SYMBOL = re.compile(r"://|©|[\w ]=|^\S+@|(\.\.\.|…)$")  # an address, "n=24" or "Loading..."
_LETTER = re.compile(r"[A-Z]")  # group B


class Candidate(NamedTuple):
    row: TableRow
    name: str
    level: str = ""
    """If it was typed after the name."""
    is_surname: bool = False
    """The column of first names is empty."""
    is_first_name: bool = False
    """It is in a column of first names after that of surnames, where no label starts."""

    @property
    def has_more(self) -> bool:
        """Whether its row has anything but the name."""
        return any(cell not in self.name for cell in self.row.filled)


def weight(signs: set[str]) -> int:
    return sum(_WEIGHTS[sign] for sign in signs)


def reads_as_label(text: str) -> bool:
    """By its text alone."""
    return weight(_text_signs(text)) >= ENOUGH_AT_AN_EDGE


def own_signs(candidate: Candidate) -> set[str]:
    signs = _text_signs(candidate.name)
    if any(is_word(aside, "staff") for aside in _ASIDE.findall(candidate.name)):
        signs.add("staff")
    if candidate.is_surname:
        signs.add("surname")
    return signs


def _text_signs(name: str) -> set[str]:
    text = _ASIDE.sub("", name).strip("[] ") or name
    words = re.findall(r"[^\W\d_]{2,}", text)
    labels = [word for word in words if is_word(word, "labels")]
    maybe = [word for word in words if is_word(word, "maybe-labels")]
    has_number = bool(_NUMBER_WORD.search(text))
    has_only_labels = len(labels) + len(maybe) >= len(words) and (labels or has_number)
    ends_small = len(words) > 1 and text.split()[-1].islower() and not text.islower()
    is_two = any(word == "&" or (word.islower() and is_word(word, "and")) for word in text.split())
    small = [word for word in words if word.islower()]
    found = {
        "remark": _ASIDE.fullmatch(name) and name.islower(),
        "prose": ends_small and len(small) >= max(_SHORTEST_PROSE, len(words) - 1),
        "no-letters": _NO_LETTERS.fullmatch(text),
        "only-labels": has_only_labels and (words or _CLASS.match(text)),
        "label": labels or _CLASS.match(text) or _LETTER.fullmatch(text) or (words and LEVEL.word_for(text)),
        "maybe-label": maybe or (len(words) == 1 and is_about_an_adult(text)),
        "punctuation": _PUNCTUATION.search(text) or _SYMBOL.search(text),
        "date": _DATE.search(text),
        "number": has_number,
        "sentence": len(text.split()) > _LONGEST_NAME or ends_small or is_two,
    }
    return {sign for sign, is_there in found.items() if is_there}
