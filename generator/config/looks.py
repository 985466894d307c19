"""The keys that set how a config's pages look and read: paper, theme, language and wording."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from generator import limits
from generator.config.colors import ColorField
from generator.config.fields import Choice, Flag, FormatVersion, Length, ListOf, TextField, parse_length
from generator.config.options import Options, option, read_options
from generator.config.reader import Field, Reader, Schema, mapping, scalar, unique_pairs
from generator.config.sources import Shipped
from generator.config.yaml_text.tree import Keys, Node, Scalar, read_tree, shipped_tree
from generator.document import Paper
from generator.resources import shipped, templates
from generator.text.errors import closest, problem
from generator.text.fonts import clean_text
from generator.text.languages import keyword, language, language_codes, language_named
from generator.text.wording import BLANK, PLURAL_ENDING, printed
from generator.theme import Theme

PAPERS = {
    "A3": Paper(297, 420),
    "A4": Paper(210, 297),
    "A5": Paper(148, 210),
    "Letter": Paper(215.9, 279.4),
    "Legal": Paper(215.9, 355.6),
}
THEMES = Shipped("themes", "theme")
_RETIRED = "retired-phrases.yaml"
_SIZE = re.compile(r"([\d.,]+) ?([a-z]*) ?[x×*] ?([\d.,]+) ?([a-z]*)")  # 210 x 297 mm, or 8in x 10in
_SMALLEST_SIDE = 100
_LARGEST_SIDE = 1200


class PaperField(Field[Paper]):
    kind = " | ".join([*PAPERS, "210 x 297 mm"])
    metavar = "|".join([*PAPERS, "SIZE"])
    form = "paper"

    def read(self, node: Node, reader: Reader) -> Paper:
        text = scalar(node).text.strip()
        named = {name.lower(): paper for name, paper in PAPERS.items()}
        if paper := named.get(keyword(text).replace("-", "").removeprefix("us")):
            return paper
        match = _SIZE.fullmatch(text.lower())
        if not match:
            raise problem(
                "not-a-paper", node.place, text=text, guess=closest(text, named).capitalize(), known=", ".join(PAPERS)
            )
        width, width_unit, height, height_unit = match.groups()
        # One unit will do for both sides.
        paper = Paper(
            parse_length(width + (width_unit or height_unit)), parse_length(height + (height_unit or width_unit))
        )
        if not _SMALLEST_SIDE <= min(paper) <= max(paper) <= _LARGEST_SIDE:
            raise problem("length-out-of-range", node.place, text=text, low=_SMALLEST_SIDE, high=_LARGEST_SIDE)
        return paper

    def describe(self, language: str) -> Schema:
        return {"type": self.form, "choices": [{"value": name, "label": name} for name in PAPERS]}

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(PAPERS)}, {"type": "string"}]}

    def show(self, value: Paper) -> str:
        return next(
            (name for name, paper in PAPERS.items() if paper == value), f"{value.width:g} x {value.height:g} mm"
        )


class LanguageField(Choice):
    def __init__(self) -> None:
        super().__init__(language_codes())

    def spellings(self) -> dict[str, str]:
        every = map(language, self.words)
        return {keyword(name): each.code for each in every for name in (each.code, each.name, *each.also)}

    def describe(self, _language: str) -> Schema:
        """Each language is shown by its own name, so that its speakers find it."""
        return {"type": self.form, "choices": [{"value": code, "label": language(code).name} for code in self.words]}

    def read(self, node: Node, reader: Reader) -> str:
        return language_named(scalar(node).text) or super().read(node, reader)


class ThemeFile(Options):
    """A file for `theme`. Whatever it leaves out comes from the theme that it is based on."""

    version: int = option(FormatVersion(), 1)
    based_on: str = option(Choice(THEMES.words, THEMES.names), "color")
    colored: bool = option(Flag(), None)
    ink: str = option(ColorField(), None)
    muted: str = option(ColorField(), None)
    accent: str = option(ColorField(), None)
    panel: str = option(ColorField(), None)
    line: str = option(ColorField(), None)
    thin: float = option(Length(0.05, 1), None)
    outline: float = option(Length(0.1, 1.5), None)
    figures: tuple[str, ...] = option(ListOf(ColorField()), None)
    players: tuple[str, ...] = option(ListOf(ColorField()), None)
    good: str = option(ColorField(), None)
    bad: str = option(ColorField(), None)


class ThemeField(Field[Theme]):
    kind = " | ".join([*templates("themes"), "file"])
    metavar = f"{THEMES.metavar}|FILE"
    form = "theme"

    def read(self, node: Node, reader: Reader) -> Theme:
        if name := THEMES.word_for(scalar(node).text):
            return _shipped_theme(name)
        return _theme(read_tree(reader.files, THEMES.path(node, reader), node.place), reader)

    def schema(self) -> Schema:
        return THEMES.schema()

    def describe(self, language: str) -> Schema:
        return THEMES.describe(language) | super().describe(language)

    def show(self, value: Theme) -> str:
        return "color"


def _theme(tree: Node, reader: Reader) -> Theme:
    file = read_options(ThemeFile, mapping(tree, "accent: teal"), reader)
    values: dict[str, Any] = {name: getattr(file, name) for name in Theme._fields if file.given(name)}
    if len(values) == len(Theme._fields):
        return Theme(**values)
    return _shipped_theme(file.based_on)._replace(**values)


@cache
def _shipped_theme(name: str) -> Theme:
    return _theme(shipped_tree(THEMES.paths[name]), Reader())


def known_phrases() -> dict[str, set[str]]:
    """The key of every phrase that is printed, and the blanks that it may have."""
    known: dict[str, set[str]] = {}
    for code in language_codes():
        for key, phrase in printed(code).phrases.items():
            known.setdefault(key, set()).update(BLANK.findall(phrase))
    for key, blanks in shipped(_RETIRED)["blanks"].items():
        known[key].update(blanks)
    return known


def retired_phrases() -> list[str]:
    return list(shipped(_RETIRED)["keys"])


class WordingField(Field[Mapping[str, str]]):
    """A teacher's own phrases, under the same keys as in a language's `wording/`."""

    kind = form = "file"
    metavar = "FILE"

    def read(self, node: Node, reader: Reader) -> Mapping[str, str]:
        known = known_phrases()
        tree = mapping(read_tree(reader.files, reader.path(scalar(node)), node.place), "name: …")
        phrases = {}
        unused = []
        with reader.all_or_nothing():
            for key, value in _phrases(tree, "", reader):
                with reader.collecting(value.place):
                    if key == "version":
                        FormatVersion().read(value, reader)
                    elif key not in known:
                        _check_retired(key, known)
                        unused.append(key)
                    elif (phrase := _own_phrase(key, value, known[key], reader)) is not None:
                        phrases[key] = phrase
        if unused:
            reader.warn("phrases-unused", node.place, known=", ".join(unused))
        return phrases


def _check_retired(key: str, known: Collection[str]) -> None:
    """A key that we have never had is a slip of the pen. A phrase may also have lost a plural form."""
    singular = PLURAL_ENDING.sub("", key)
    if singular not in known and {key, singular}.isdisjoint(retired_phrases()):
        raise problem("unknown-phrase", key=key, guess=closest(key, known))


def _own_phrase(key: str, value: Node, blanks: set[str], reader: Reader) -> str | None:
    """None, with a warning, if it has a blank that nothing fills: ours may have had it when the file was written."""
    may_be_empty = isinstance(value, Scalar) and value.quoted
    phrase = clean_text(value.text if isinstance(value, Scalar) and may_be_empty else scalar(value).text)
    limits.TEXT_LENGTH.check(len(phrase) / 3)  # room for a paragraph of the rules
    for blank in BLANK.findall(phrase):
        if blank not in blanks:
            reader.warn("unknown-blank", value.place, key=key, blank=blank, known=", ".join(sorted(blanks)) or "–")
            return None
    reader.texts.append((phrase, value.place))
    return phrase


def _phrases(tree: Keys, prefix: str, reader: Reader) -> Iterator[tuple[str, Node]]:
    for name, (_, value) in unique_pairs(tree, reader).items():
        if isinstance(value, Keys):
            yield from _phrases(value, f"{prefix}{name}.", reader)
        else:
            yield prefix + name, value


class Word(TextField):
    """Text that is never printed."""

    def read(self, node: Node, reader: Reader) -> str:
        return clean_text(scalar(node).text)
