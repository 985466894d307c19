"""The top level of a config, and the keys that every material has."""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from generator import limits
from generator.config.class_list.field import PupilsField
from generator.config.dice import HouseDice
from generator.config.fields import SUPPORT, Choice, Flag, FormatVersion, Integer, ListOf, TextField, split
from generator.config.figures import Figure, NamedFigures
from generator.config.files import read_text
from generator.config.fonts import FontList
from generator.config.looks import PAPERS, LanguageField, PaperField, ThemeField, Word, WordingField
from generator.config.options import REQUIRED, Options, option, read_options, read_values
from generator.config.pupils import Pupil, is_blank, supports_in
from generator.config.reader import Field, Reader, Schema, mapping
from generator.config.store import Files
from generator.config.topics import TOPIC
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.document import Paper
from generator.games.packing.rods import STANDARD_DICE, STANDARD_ROUNDS, PackingDice
from generator.games.packing.scoring import SCORINGS, STANDARD, Scoring
from generator.text.errors import Place, RodprintError, closest, problem
from generator.text.fonts import Face
from generator.text.languages import keyword, language_named, system_language
from generator.theme import Theme, rod_sets

_LANGUAGE_LINE = re.compile(r"""^language[ \t]*:[\s"'“”]*(\w+)""", re.IGNORECASE | re.MULTILINE)  # language: "fi"

ROUNDS = Integer(1, 12)
ROD_COLORS = Choice(rod_sets(), "rod-colors")
GAME = Choice(("packing", "capture"), "game")
_PER = Choice(("pupil", "pair", "group", "match"), "per")


class ScoringField(Field[Scoring]):
    _names = Choice(SCORINGS, "scoring")
    kind = _names.kind
    metavar = _names.metavar

    def read(self, node: Node, reader: Reader) -> Scoring:
        return SCORINGS[self._names.read(node, reader)]

    def describe(self, language: str) -> Schema:
        return self._names.describe(language)

    def schema(self) -> Schema:
        return self._names.schema()


class _Support(ListOf[str]):
    blank_is_unset = True
    metavar = "large,capitals,fewer"

    def items(self, node: Node) -> list[Node]:
        """A name may have a space in it, as "large print" has."""
        nodes: list[Node] = []
        for part in split(node, spaces=False):
            if not isinstance(part, Scalar):
                nodes.append(part)
            elif named := supports_in(part.text):
                nodes += [part._replace(text=support) for support in named]
            elif not is_blank(part.text):
                nodes += split(part, spaces=True)
        return nodes

    def read(self, node: Node, reader: Reader) -> tuple[str, ...]:
        return super().read(node, reader) if self.items(node) else ()


class MaterialOptions(Options):
    """The keys that every material takes."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("copies", "per"),)
    title: str | None = option(TextField(), None)
    copies: int = option(Integer.up_to(limits.PAGES), 1, everyday=True)
    per: str | None = option(_PER, None, everyday=True)

    def variation(self, pupil: Pupil) -> object:
        """Whatever about a pupil, other than their name, changes what is dealt to them. It tells namesakes apart."""
        return ""


class Material(NamedTuple):
    kind: str
    options: Any


class _MaterialField(Field[Material]):
    kind = form = "material"

    def read(self, node: Node, reader: Reader) -> Material:
        keys = (
            Keys([(Scalar("kind", node.place), node)], node.place)
            if isinstance(node, Scalar)
            else mapping(node, "- kind: grid")
        )
        kinds = [value for key, value in keys.pairs if keyword(key.text) == "kind"]
        if len(kinds) > 1:
            raise problem("kind-twice", kinds[1].place)
        if not kinds:
            if typo := next((key for key, _ in keys.pairs if closest(key.text, ["kind"])), None):
                raise problem("unknown-key", typo.place, key=typo.text, guess="kind", known="kind, …")
            raise problem("no-kind", node.place, known=", ".join(reader.kinds))
        kind = Choice(reader.kinds).read(kinds[0], reader)
        rest = Keys([pair for pair in keys.pairs if keyword(pair[0].text) != "kind"], keys.place)
        return Material(
            kind, read_options(reader.kinds[kind](), rest, reader, [each.key for each in Config.declared()])
        )


class _Materials(ListOf[Material]):
    """Keeps the materials that are right, so that they too can be checked while another has an error."""

    def read(self, node: Node, reader: Reader) -> tuple[Material, ...]:
        nodes = node.items if isinstance(node, Items) else self.items(node)
        if not nodes:
            raise problem("no-value", node.place)
        self.limit.check(len(nodes), node.place)
        materials = []
        for each in nodes:
            with reader.collecting(each.place):
                materials.append(self.item.read(each, reader))
        return tuple(materials)


class _Encoding(Word):
    def read(self, node: Node, reader: Reader) -> str:
        name = super().read(node, reader)
        try:
            b"a a ".decode(name)
        except (LookupError, ValueError):
            raise problem(
                "not-a-choice", node.place, text=name, known="utf-8, cp1252, cp1250, cp1251, mac-roman, …"
            ) from None
        return codecs.lookup(name).name


class Looks(Options):
    """The keys that any page follows, also one that comes from no config."""

    version: int = option(FormatVersion(), 1)
    language: str = option(LanguageField(), None, everyday=True)
    title: str = option(TextField(), "", everyday=True)
    grade: int | None = option(Integer(1, 6), None, everyday=True)
    paper: Paper = option(PaperField(), PAPERS["A4"], everyday=True)
    theme: Theme = option(ThemeField(), None, everyday=True)
    support: tuple[str, ...] = option(_Support(SUPPORT), ())
    rod_colors: str = option(ROD_COLORS, "hungarian", everyday=True)
    scoring: Scoring = option(ScoringField(), STANDARD, everyday=True)
    wording: Mapping[str, str] | None = option(WordingField(), None)
    font: tuple[Face, ...] = option(FontList(), ())


class _ColumnField(Word):
    form = "column"
    metavar = "COLUMN"


class Config(Looks):
    """The top level of a config. A key is read after those above it, and may depend on them."""

    seed: int = option(Integer(-(10**18), 10**18), 1)
    topic: str = option(TOPIC, "")
    name_column: str | None = option(_ColumnField(), None)
    level_column: str | None = option(_ColumnField(), None)
    table_column: str | None = option(_ColumnField(), None)
    language_column: str | None = option(_ColumnField(), None)
    support_column: str | None = option(_ColumnField(), None)
    grade_column: str | None = option(_ColumnField(), None)
    list_sheet: str | None = option(Word(), None)
    list_encoding: str | None = option(_Encoding(), None)
    pupils: tuple[Pupil, ...] = option(PupilsField(), (), everyday=True)
    group_size: int = option(Integer(1, 8), 4, everyday=True)
    rounds: int = option(ROUNDS, STANDARD_ROUNDS)
    packing_dice: PackingDice = option(HouseDice(), STANDARD_DICE)
    group_by_pupil: bool = option(Flag(), False)
    pdf_per_pupil: bool = option(Flag(), False)
    slides: bool = option(Flag(), False)
    two_sided: bool = option(Flag(), False)
    figures: Mapping[str, Figure | None] | None = option(NamedFigures(), None)
    materials: tuple[Material, ...] = option(_Materials(_MaterialField(), limits.MATERIALS), REQUIRED)


def read_config(tree: Node, overrides: Mapping[str, Node], reader: Reader) -> Config:
    """Problems go to `reader`. The result leaves out what was wrong, unless nothing can be laid out without it."""
    keys = mapping(tree, "materials: …")
    given = [pair for pair in keys.pairs if keyword(pair[0].text) not in overrides]
    places = _read_top_level(Config, Keys(given + _pairs(overrides), keys.place), reader)
    values = reader.settings
    failed = {key for key in places if key and key.replace("-", "_") not in values}
    if "materials" not in values or failed - {"title", "seed", "wording"}:
        raise RodprintError
    return Config(places=places, **values)


def read_looks(given: Mapping[str, Node], reader: Reader) -> Looks:
    """From flags alone."""
    places = _read_top_level(Looks, Keys(_pairs(given), Place("rodprint")), reader)
    reader.finish()
    return Looks(places=places, **reader.settings)


def _pairs(nodes: Mapping[str, Node]) -> list[tuple[Scalar, Node]]:
    return [(Scalar(key, node.place), node) for key, node in nodes.items()]


def _read_top_level(options: type[Looks], keys: Keys, reader: Reader) -> dict[str, Place]:
    """Fills `reader.settings`, and returns where each key was."""
    values = reader.settings
    values.setdefault("language", system_language())
    places = read_values(options, keys, reader, values, ("kind", "copies", "per", "cell", "size", "set", "level"))
    if "theme" not in values:
        values["theme"] = ThemeField().read(Scalar("color", keys.place), reader)
    return places


def language_of(files: Files, path: Path) -> str | None:
    """The language that a file asks for, found without parsing it, for the messages about a broken one."""
    try:
        line = _LANGUAGE_LINE.search(read_text(files, path))
    except RodprintError:
        return None
    return language_named(line[1]) if line else None
