"""Dice as a config gives them: a teacher's own, and house rules for the packing dice."""

import re
from typing import TypeVar

from generator import limits
from generator.config.colors import ColorField, color_named
from generator.config.fields import Choice, Integer, ListOf, Nested, Text, split
from generator.config.reader import REQUIRED, Field, Options, Reader, Schema, mapping, option, scalar, unique_pairs
from generator.config.tree import Items, Keys, Node, Scalar
from generator.document import Artwork
from generator.errors import closest, problem
from generator.games.packing.rods import LENGTHS, MOST_ON_A_FACE, STANDARD_DICE, PackingDice
from generator.theme import rod_sets

T = TypeVar("T")
Face = int | str | Artwork
FACES = 6
_LEFT_OUT = Choice(("none",), "none", dict.fromkeys(("no", "off", "false", "0"), "none"))


class Faces(ListOf[T]):
    form = "faces"

    def __init__(self, item: Field[T]) -> None:
        super().__init__(item)
        self.kind = "six faces"

    def items(self, node: Node) -> list[Node]:
        nodes = split(node, spaces=True)
        if len(nodes) != FACES and isinstance(node, Scalar):  # the commas may be decimal ones, or carelessly spaced
            readings = (re.split(separator, node.text.strip()) for separator in (r"\s+", r"[,\s]+"))
            nodes = next(
                ([node._replace(text=part) for part in parts] for parts in readings if len(parts) == FACES), nodes
            )
        if len(nodes) != FACES:
            raise problem("not-six-faces", node.place, n=len(nodes))
        return nodes

    def schema(self) -> Schema:
        six = {"type": "array", "items": self.item.schema(), "minItems": FACES, "maxItems": FACES}
        return {"anyOf": [six, {"type": "string"}]}


class _FaceField(Field[Face]):
    def read(self, node: Node, reader: Reader) -> Face:
        if isinstance(node, Keys) and len(node.pairs) == 1 and (file := node.get("picture")):
            return _artwork(scalar(file), reader)
        if isinstance(node, Scalar) and re.search(
            r"\.(png|jpe?g|svg|gif|bmp|webp|heic|tiff?)$", node.text.strip().lower()
        ):
            return _artwork(node, reader)
        text = Text().read(node, reader)
        return int(text) if re.fullmatch("0|[1-9][0-9]{0,8}", text) else text

    def schema(self) -> Schema:
        return {"type": ["string", "number", "object"]}


def _artwork(node: Scalar, reader: Reader) -> Artwork:
    path = reader.path(node)
    svg = path.suffix.lower() == ".svg"
    data = reader.files.read(path, limits.SVG_KB if svg else limits.PICTURE_KB, node.place)
    reader.pictures.append(Artwork(data, "svg" if svg else "bitmap", node.place))
    return reader.pictures[-1]


class Die(Options):
    """A die of your own."""

    faces: tuple[Face, ...] = option(Faces(_FaceField()), REQUIRED, everyday=True)
    name: str = option(Text(), "", everyday=True)
    color: str | None = option(ColorField(), None, everyday=True)


class DieField(Nested[Die]):
    def __init__(self) -> None:
        super().__init__(Die)

    def read(self, node: Node, reader: Reader) -> Die:
        return super().read(
            node if isinstance(node, Keys) else Keys([(Scalar("faces", node.place), node)], node.place), reader
        )

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"type": ["array", "string"]}]}


class DiceList(ListOf[Die]):
    form = "dice"
    metavar = "FACES"

    def __init__(self) -> None:
        super().__init__(DieField(), limits.MATERIALS)

    def items(self, node: Node) -> list[Node]:
        if isinstance(node, Scalar):
            return [node._replace(text=die) for die in re.split("[;\n]", scalar(node).text.strip())]
        if isinstance(node, Items) and not all(
            isinstance(item, Scalar) and not re.search("[ ,]", item.text) for item in node.items
        ):
            return node.items
        return [node]  # one die


class HouseDice(Field[PackingDice]):
    kind = "colour → six faces"
    form = "packing-dice"
    metavar = "{COLOUR: FACES}"
    blank_is_unset = True
    _faces = Faces(Integer(0, MOST_ON_A_FACE))

    def read(self, node: Node, reader: Reader) -> PackingDice:
        colors = rod_sets()[reader.settings.get("rod_colors", "hungarian")]
        # Each set has one rod whose name starts with "light", and people leave that word out.
        rods = {
            name: rod
            for rod, color in enumerate(colors)
            for name in (color, color.removeprefix("light-"), str(LENGTHS[rod]))
        }
        pairs = unique_pairs(
            mapping(node, "yellow: none"), reader, lambda text: str(rods.get(color_named(text) or text, text))
        )
        faces = list(STANDARD_DICE.faces)
        with reader.all_or_nothing():
            for key, value in pairs.values():
                with reader.collecting(value.place):
                    rod = rods.get(color_named(key.text) or key.text)
                    if rod is None:
                        raise problem(
                            "not-a-choice",
                            key.place,
                            text=key.text,
                            known=", ".join(colors),
                            guess=closest(key.text, colors),
                        )
                    left_out = isinstance(value, Scalar) and _LEFT_OUT.word_for(value.text)
                    faces[rod] = (0,) * FACES if left_out else self._faces.read(value, reader)
        if not any(map(any, faces)):
            raise problem("no-rods", node.place)
        return PackingDice(tuple(faces))

    def schema(self) -> Schema:
        return {
            "type": "object",
            "additionalProperties": {"anyOf": [self._faces.schema(), {"enum": ["none", False, 0]}]},
        }

    def show(self, value: PackingDice) -> str:
        return "the standard dice"
