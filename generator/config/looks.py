"""The keys that set how a config's pages look and read: paper, theme, language, wording and font."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from generator import limits
from generator.config.colors import ColorField
from generator.config.fields import Choice, Flag, Length, ListOf, Text, Version, parse_length
from generator.config.files import read_bytes
from generator.config.reader import Field, Options, Reader, Schema, mapping, option, read_options, scalar, unique_pairs
from generator.config.sources import shipped_or_own, shipped_or_own_schema
from generator.config.tree import Keys, Node, Scalar, keyword, read_tree
from generator.document import Paper
from generator.errors import closest, problem
from generator.fonts import Face, clean_text
from generator.resources import templates
from generator.theme import Theme
from generator.wording import BLANK, LANGUAGES, language_named, printed

PAPERS = {
    "A3": Paper(297, 420),
    "A4": Paper(210, 297),
    "A5": Paper(148, 210),
    "Letter": Paper(215.9, 279.4),
    "Legal": Paper(215.9, 355.6),
}
THEME_NAMES = {"väri": "color", "värillinen": "color", "mustavalkoinen": "ink-saving", "inksaving": "ink-saving"}
_SMALLEST_SIDE, _LARGEST_SIDE = 100, 1200


class PaperField(Field[Paper]):
    kind = " | ".join([*PAPERS, "210 x 297 mm"])

    def read(self, node: Node, reader: Reader) -> Paper:
        text = scalar(node).text.strip()
        named = {name.lower(): paper for name, paper in PAPERS.items()}
        if paper := named.get(keyword(text).replace("-", "").removeprefix("us")):
            return paper
        match = re.fullmatch(r"([\d.,]+) ?([a-z]*) ?[x×*] ?([\d.,]+) ?([a-z]*)", text.lower())
        if not match:
            raise problem(
                "not-a-paper", node.place, text=text, guess=closest(text, named).capitalize(), known=", ".join(PAPERS)
            )
        paper = Paper(parse_length(match[1] + (match[2] or match[4])), parse_length(match[3] + (match[4] or match[2])))
        if not _SMALLEST_SIDE <= min(paper) <= max(paper) <= _LARGEST_SIDE:
            raise problem("length-out-of-range", node.place, text=text, low=_SMALLEST_SIDE, high=_LARGEST_SIDE)
        return paper

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(PAPERS)}, {"type": "string"}]}

    def show(self, value: Paper) -> str:
        return next(
            (name for name, paper in PAPERS.items() if paper == value), f"{value.width:g} x {value.height:g} mm"
        )


class LanguageField(Choice):
    def __init__(self) -> None:
        super().__init__(LANGUAGES, {name: code for code, names in LANGUAGES.items() for name in names})

    def read(self, node: Node, reader: Reader) -> str:
        return language_named(scalar(node).text) or super().read(node, reader)


class ThemeFile(Options):
    """A file for `theme`. Whatever it leaves out comes from the theme that it is based on."""

    version: int = option(Version(), 1, "The format of this file.")
    based_on: str = option(Choice(templates("themes"), THEME_NAMES), "color", "A shipped theme.")
    colored: bool = option(Flag(), None, "If false, rods and dice get patterns in place of colours.")
    ink: str = option(ColorField(), None, "Text and outlines.")
    muted: str = option(ColorField(), None, "Small print.")
    accent: str = option(ColorField(), None, "Titles and badges.")
    panel: str = option(ColorField(), None, "Behind table headings and notes.")
    line: str = option(ColorField(), None, "Grid and table lines.")
    thin: float = option(Length(0.05, 1), None, "The width of grid and table lines.")
    outline: float = option(Length(0.1, 1.5), None, "The width of a figure's outline.")
    figures: tuple[str, ...] = option(ListOf(ColorField()), None, "The figures' colours, used in turn.")
    players: tuple[str, ...] = option(ListOf(ColorField()), None, "The two players' colours in grid capture.")
    good: str = option(ColorField(), None, "Marks what is right.")
    bad: str = option(ColorField(), None, "Marks what is wrong.")


class ThemeField(Field[Theme]):
    kind = " | ".join([*templates("themes"), "file"])

    def read(self, node: Node, reader: Reader) -> Theme:
        path = shipped_or_own(node, reader, "themes", THEME_NAMES)
        file = read_options(ThemeFile, mapping(read_tree(path, node.place), "accent: teal"), reader)
        values: dict[str, Any] = {name: getattr(file, name) for name in Theme._fields if file.given(name)}
        if len(values) == len(Theme._fields):
            return Theme(**values)
        return self.read(Scalar(file.based_on, node.place), reader)._replace(**values)

    def schema(self) -> Schema:
        return shipped_or_own_schema("themes")

    def show(self, value: Theme) -> str:
        return "color"


class WordingField(Field[Mapping[str, str]]):
    """A teacher's own phrases, under the same keys as in `templates/wording/`."""

    kind = "file"

    def read(self, node: Node, reader: Reader) -> Mapping[str, str]:
        ours, phrases = printed("en").phrases, {}
        tree = mapping(read_tree(reader.path(scalar(node)), node.place), "name: …")
        with reader.all_or_nothing():
            for key, value in _phrases(tree, "", reader):
                with reader.collecting(value.place):
                    if key == "version":
                        Version().read(value, reader)
                        continue
                    if key not in ours:
                        raise problem("unknown-phrase", key=key, guess=closest(key, ours))
                    phrases[key] = phrase = clean_text(
                        (value if isinstance(value, Scalar) and value.quoted else scalar(value)).text
                    )
                    limits.TEXT_LENGTH.check(len(phrase) / 3)  # room for a paragraph of the rules
                    reader.texts.append((phrase, value.place))
                    allowed = {blank for code in LANGUAGES for blank in BLANK.findall(printed(code).phrases[key])}
                    if strange := next((blank for blank in BLANK.findall(phrase) if blank not in allowed), None):
                        raise problem("unknown-blank", blank=strange, known=", ".join(sorted(allowed)) or "–")
        return phrases


def _phrases(tree: Keys, prefix: str, reader: Reader) -> Iterator[tuple[str, Node]]:
    for name, (_, value) in unique_pairs(tree, reader).items():
        if isinstance(value, Keys):
            yield from _phrases(value, f"{prefix}{name}.", reader)
        else:
            yield prefix + name, value


class FontField(Field[Face]):
    kind = "file"

    def read(self, node: Node, reader: Reader) -> Face:
        path = reader.path(scalar(node))
        read_bytes(path, limits.FONT_KB, node.place)
        face = Face(path, shipped=False)
        if not face.glyph_count:
            raise problem("not-a-font", node.place, file=path)
        return face


class Word(Text):
    """Text that is never printed."""

    def read(self, node: Node, reader: Reader) -> str:
        return clean_text(scalar(node).text)
