"""Who the sheets are for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator import limits
from generator.config.class_list.words import is_word
from generator.config.fields import LEVEL, SUPPORT, TRUTH, Integer, TextField, split
from generator.config.reader import Field, Reader, Schema, scalar, unique_pairs
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.text.errors import closest, problem
from generator.text.fonts import clean_text
from generator.text.languages import language_codes, language_named
from generator.text.wording import Values

_COUNT = re.compile(r"[-+]?\d")
_ENDING = re.compile(r"\.[A-Za-z]+$")
_FILE = re.compile(r"\.[A-Za-z]{3,7}$|[/\\]")  # class.csv or lists/3B
_BETWEEN_SUPPORTS = re.compile(r"[,;+/&]")  # large + fewer
_TABLE_NUMBER = re.compile(r"#?0*(\d+)(?:[.,]0*)?")  # 1, 01, 1., 1.0 or #1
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


def is_blank(text: str, words: bool = True) -> bool:
    """Nothing, a dash or, with `words`, such as `n/a`."""
    return not text.strip(" -–—") or (words and is_word(text, "nothing"))


def with_extras(pupil: Pupil, given: Mapping[str, Node], reader: Reader) -> Pupil:
    """Adds a table, language and support. A value that we lack must not keep the class from its sheets."""
    return pupil._replace(
        table=_table(given.get("table"), reader),
        language=_language(given.get("language"), pupil.name, reader),
        support=_support(given.get("support"), pupil.name, reader),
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


class _PupilField(Field[Pupil]):
    def read(self, node: Node, reader: Reader) -> Pupil:
        given = self._given(node, reader)
        if not (name := TextField().read(scalar(given["name"]), reader)):
            raise problem("no-value", node.place)
        level = LEVEL.read(given["level"], reader) if _text(given.get("level")) else None
        grade = Integer(1, 6).read(given["grade"], reader) if _text(given.get("grade")) else None
        board = Integer(1, limits.PUPILS.most).read(given["board"], reader) if _text(given.get("board")) else None
        return with_extras(Pupil(name, level, grade=grade, board=board), given, reader)

    def _given(self, node: Node, reader: Reader) -> dict[str, Node]:
        """Each way to write a pupil, as keys."""
        if isinstance(node, Scalar):
            name, _, level = node.text.rpartition(":")
            if name and not node.quoted and LEVEL.word_for(level):  # Aino:easy
                return {"name": node._replace(text=name), "level": node._replace(text=level)}
        if not isinstance(node, Keys):
            return {"name": node}
        if node.get("name"):
            return self._keys(node, reader)
        if len(node.pairs) != 1:
            raise problem("not-a-pupil", node.place)
        key, value = node.pairs[0]  # Aino: easy, or Aino: {table: 2}
        return {**(self._keys(value, reader) if isinstance(value, Keys) else {"level": value}), "name": key}

    def _keys(self, keys: Keys, reader: Reader) -> dict[str, Node]:
        pairs = unique_pairs(keys, reader)
        for name, (key, _) in pairs.items():
            if name not in Pupil._fields:
                known = ", ".join(Pupil._fields)
                raise problem("unknown-key", key.place, key=key.text, guess=closest(name, Pupil._fields), known=known)
        return {name: value for name, (_, value) in pairs.items()}


class PupilsField(Field[tuple[Pupil, ...]]):
    kind = "count, names or file"
    form = "pupils"
    metavar = "N|NAMES|FILE"

    def read(self, node: Node, reader: Reader) -> tuple[Pupil, ...]:
        if isinstance(node, Scalar):
            text = scalar(node).text.strip()
            if _COUNT.match(text) and not _ENDING.search(text):
                return (Pupil(),) * Integer.up_to(limits.PUPILS).read(node, reader)
            if _FILE.search(text):
                from generator.config.class_list.reading import read_class_list

                return read_class_list(node, reader)
        if isinstance(node, Keys) and not node.get("name"):
            nodes: list[Node] = [Keys([pair], pair[0].place) for pair in node.pairs]
        else:
            nodes = split(node, spaces=False)
        if not nodes:
            raise problem("no-value", node.place)
        limits.PUPILS.check(len(nodes), node.place)
        return reader.read_all(_PupilField(), nodes)

    def schema(self) -> Schema:
        return {"type": ["integer", "string", "array", "object"]}
