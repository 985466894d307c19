"""The top level of a config, and the keys that every material has."""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from generator import limits
from generator.config.dice import HouseDice
from generator.config.fields import Choice, Flag, Integer, ListOf, Text, Version
from generator.config.figures import Figure, NamedFigures
from generator.config.files import read_text
from generator.config.looks import PAPERS, FontField, LanguageField, PaperField, ThemeField, Word, WordingField
from generator.config.pupils import Pupil, PupilsField
from generator.config.reader import REQUIRED, Field, Options, Reader, mapping, option, read_options, read_values
from generator.config.tree import Items, Keys, Node, Scalar, keyword
from generator.document import Paper
from generator.errors import RodprintError, closest, problem
from generator.fonts import Face
from generator.games.packing.rods import STANDARD_DICE, STANDARD_ROUNDS, PackingDice
from generator.theme import Theme, rod_sets
from generator.wording import language_named, system_language

ROUNDS = Integer(1, 12)
ROD_COLORS = Choice(rod_sets(), {"unkarilainen": "hungarian", "unkarilaiset": "hungarian"})
GAME = Choice(
    ("packing", "capture"), {"pakkauspeli": "packing", "ruutuvaltaukset": "capture", "grid-capture": "capture"}
)
_PER = Choice(
    ("pupil", "pair", "group"),
    {"oppilas": "pupil", "student": "pupil", "pari": "pair", "ryhmä": "group", "table": "group"},
)


class MaterialOptions(Options):
    """The keys that every material takes."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("copies", "per"),)
    title: str | None = option(Text(), None, "The heading, in place of the usual one.")
    copies: int = option(Integer.up_to(limits.PAGES), 1, "How many to print.")
    per: str | None = option(_PER, None, "One for each pupil, pair or group, rounded up, with their names on it.")


class Material(NamedTuple):
    kind: str
    options: Any


class _MaterialField(Field[Material]):
    kind = "material"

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


class Config(Options):
    """The top level of a config."""

    version: int = option(Version(), 1, "The config format.")
    language: str = option(LanguageField(), None, "Of the pages and the messages. By default the system's, or English.")
    title: str = option(Text(), "", "Printed in the header of every page.")
    paper: Paper = option(PaperField(), PAPERS["A4"], "The paper size.")
    theme: Theme = option(ThemeField(), None, "`color` unless given. `ink-saving` is for the photocopier.")
    wording: Mapping[str, str] | None = option(WordingField(), None, "Your own phrases in place of ours.")
    font: Face | None = option(FontField(), None, "A TrueType or OpenType font for letters that ours lack.")
    seed: int = option(Integer(-(10**18), 10**18), 1, "Another seed gives other generated boards and worksheets.")
    name_column: str | None = option(
        Word(), None, "The class list's names: a heading, letter or number, or two as `C+B`."
    )
    level_column: str | None = option(Word(), None, "The class list's levels: a heading, letter or number, or `none`.")
    list_sheet: str | None = option(Word(), None, "The sheet of a workbook that holds the class list.")
    list_encoding: str | None = option(_Encoding(), None, "The class list's encoding, if its letters come out wrong.")
    pupils: tuple[Pupil, ...] = option(
        PupilsField(), (), "A count, a list of names, or a class list beside the config."
    )
    group_size: int = option(Integer(1, 8), 4, "Players at one table.")
    rounds: int = option(ROUNDS, STANDARD_ROUNDS, "Rounds of the packing game.")
    rod_colors: str = option(ROD_COLORS, "hungarian", "The kind of rods that the class has.")
    packing_dice: PackingDice = option(
        HouseDice(), STANDARD_DICE, "House rules: other faces for a rod's die, or `none`."
    )
    group_by_pupil: bool = option(Flag(), False, "Put each pupil's pages together, before the shared ones.")
    pdf_per_pupil: bool = option(Flag(), False, "Also write one PDF for each pupil.")
    two_sided: bool = option(
        Flag(), False, "Add blank pages so that two-sided printing keeps pupils and cut-outs apart."
    )
    figures: Mapping[str, Figure | None] | None = option(NamedFigures(), None, "Figures to use by name.")
    materials: tuple[Material, ...] = option(
        _Materials(_MaterialField(), limits.MATERIALS), REQUIRED, "What to print, in order."
    )


def read_config(tree: Node, overrides: Mapping[str, Node], reader: Reader) -> Config:
    """Problems go to `reader`. The result leaves out what was wrong, unless nothing can be laid out without it."""
    keys = mapping(tree, "materials: …")
    given = [pair for pair in keys.pairs if keyword(pair[0].text) not in overrides]
    keys = Keys(given + [(Scalar(key, node.place), node) for key, node in overrides.items()], keys.place)
    values = reader.settings
    values["language"] = system_language()
    places = read_values(Config, keys, reader, values, ("kind", "copies", "per", "cell", "size", "set", "level"))
    failed = {key for key in places if key and key.replace("-", "_") not in values}
    if "materials" not in values or failed - {"title", "seed", "theme", "wording"}:
        raise RodprintError
    if "theme" not in values:
        values["theme"] = ThemeField().read(Scalar("color", keys.place), reader)
    return Config(places=places, **values)


def language_of(path: Path) -> str | None:
    """The language that a file asks for, found without parsing it, for the messages about a broken one."""
    try:
        line = re.search(r"""^language[ \t]*:[\s"'“”]*(\w+)""", read_text(path)[0], re.IGNORECASE | re.MULTILINE)
    except RodprintError:
        return None
    return language_named(line[1]) if line else None
