"""Who the sheets are for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator import limits
from generator.config.fields import LEVEL, SUPPORT, TRUTH, Integer, TextField
from generator.config.list_words import is_word
from generator.config.reader import Reader, scalar
from generator.config.yaml_text.tree import Items, Node, Scalar
from generator.text.fonts import clean_text
from generator.text.languages import language_codes, language_named
from generator.text.wording import Values

_BETWEEN_SUPPORTS = re.compile(r"[,;+/&]")  # large + fewer
_TABLE_NUMBER = re.compile(r"#?0*(\d+)(?:[.,]0*)?")  # 1, 01, 1., 1.0 or #1
_GRADE = re.compile(r"\D*0?([1-6])(?:[.,]0)?\D*")  # 3, 3B, Year 3 or 3. luokka
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\S+")  # both parts of Table1


class Pupil(NamedTuple):
    name: str = ""
    """Empty when the pupils are only counted."""
    level: str | None = None
    table: str | None = None
    language: str | None = None
    support: tuple[str, ...] = ()
    grade: int | None = None
    board: int | None = None
    """Which of the sets that are dealt in turn is theirs, from 1."""
    typed: str = ""
    """The name as the teacher gave it, if that differs. It is never printed, but their own boards are dealt by it."""

    def as_written(self) -> dict[str, object]:
        """As a config gives it."""
        values = self._asdict() | {"support": list(self.support)}
        return {key: values[key] for key in PUPIL_KEYS if values[key]}


PUPIL_KEYS = tuple(key for key in Pupil._fields if key != "typed")


def is_blank(text: str, words: bool = True) -> bool:
    """Nothing, a dash or, with `words`, such as `n/a`."""
    return not text.strip(" -–—") or (words and is_word(text, "nothing"))


def with_extras(pupil: Pupil, given: Mapping[str, Node], reader: Reader) -> Pupil:
    """Adds all but the name. A language, support or grade that we lack must not keep the class from its sheets."""
    if given.keys() <= {"name"}:
        return pupil
    return pupil._replace(
        level=LEVEL.read(given["level"], reader) if _text(given.get("level")) else pupil.level,
        table=_table(given.get("table"), reader),
        language=_language(given.get("language"), pupil.name, reader),
        support=_support(given.get("support"), pupil.name, reader),
        grade=_grade(given.get("grade"), pupil.name, reader),
        board=Integer(1, limits.PUPILS.most).read(given["board"], reader) if _text(given.get("board")) else None,
    )


def _text(node: Node | None) -> str:
    if node is None or (isinstance(node, Scalar) and is_blank(node.text)):
        return ""
    return clean_text(scalar(node).text)


def _table(node: Node | None, reader: Reader) -> str | None:
    """`1`, `1.0` and `Table 1` are one table."""
    if not node or not _text(node):
        return None
    text = TextField().read(node, reader)
    parts = _WORD_OR_NUMBER.findall(text)
    own = [part for part in parts if not is_word(part, "table")]
    if own and own != parts:
        text = " ".join(own)
    number = _TABLE_NUMBER.fullmatch(text)
    return number[1] if number else text


def _language(node: Node | None, name: str, reader: Reader) -> str | None:
    if not node or not (text := _text(node)):
        return None
    code = language_named(text)
    if not code:
        reader.warn("unknown-language", node.place, text=text, name=name, known=", ".join(language_codes()))
    return code


def _grade(node: Node | None, name: str, reader: Reader) -> int | None:
    if not node or not (text := _text(node)):
        return None
    match = _GRADE.fullmatch(text)
    if not match:
        reader.warn("unknown-grade", node.place, text=text, name=name)
    return int(match[1]) if match else None


def _support(node: Node | None, name: str, reader: Reader) -> tuple[str, ...]:
    found = set()
    for item in node.items if isinstance(node, Items) else [node] if node else []:
        for phrase in filter(str.strip, _BETWEEN_SUPPORTS.split(_text(item))):
            if _means_no(phrase):
                continue
            supports = supports_in(phrase)
            found.update(supports)
            if not supports:
                known = Values(SUPPORT.names, SUPPORT.words)
                reader.warn("unknown-support", item.place, text=phrase.strip(), name=name, known=known)
    return tuple(word for word in SUPPORT.words if word in found)


def _means_no(text: str) -> bool:
    """An empty tick box is saved as FALSE, and a formula shows an empty cell as 0."""
    return TRUTH.word_for(text.strip()) == "false"


def supports_in(phrase: str) -> list[str]:
    """Of `large print and fewer tasks`. Empty unless all of it is understood."""
    words = [word for word in phrase.split() if not is_word(word, "and")][: limits.TEXT_LENGTH.most]
    supports = []
    while words:
        names = ((end, SUPPORT.word_for(" ".join(words[:end]))) for end in range(len(words), 0, -1))
        end, support = next((each for each in names if each[1]), (0, None))
        if not support:
            return []
        supports.append(support)
        del words[:end]
    return supports
