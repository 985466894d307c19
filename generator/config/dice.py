"""Dice as a config gives them: a teacher's own, and house rules for the packing dice."""

import re
from collections.abc import Sequence
from typing import TypeVar

from generator import limits
from generator.config.colors import ColorField, color_named
from generator.config.fields import Choice, Integer, ListOf, Nested, TextField, split
from generator.config.options import REQUIRED, Options, option
from generator.config.reader import Field, Reader, Schema, mapping, scalar, unique_pairs
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.document import Artwork
from generator.games.packing.rods import LENGTHS, MOST_ON_A_FACE, STANDARD_DICE, PackingDice
from generator.geometry.solids import CORNERS, CUBE
from generator.picture_types import SVG, picture_type
from generator.text.errors import Place, RodprintError, closest, problem
from generator.theme import rod_sets

T = TypeVar("T")
Face = int | str | Artwork
SPINNER_SECTORS = range(2, 25)
"""A die may have as many faces as a spinner. Only some of these counts have a solid."""
_LEFT_OUT = Choice(("none",), "none", dict.fromkeys(("no", "off", "false", "0"), "none"))
_BETWEEN_DICE = re.compile("[;\n]")  # 1 2 3 4; 0 0 1 1
_NUMBERED = re.compile(r"[dD]([1-9][0-9]?)")  # d20
_COUNTING_NUMBER = re.compile("0|[1-9][0-9]{0,8}")  # 10, but not 010
_NUMBER = re.compile(r"[-−]?[0-9]+([.,][0-9]+)?")  # 1,5
# A face that ends like this is never a word, so a picture that is missing is not printed as one.
_PICTURE_ENDING = re.compile(
    r"\.(a?png|p?jpe?g|jpe|jfif?|jif|pjp|jp2|jxl|svgz?|gif|bmp|dib|webp|avifs?|hei[cf]|hif|tiff?|ico|psd|xcf|[ew]mf"
    r"|eps|pdf|dng)$"
)


def wrong_face_count(count: int, wanted: str, place: Place | None) -> RodprintError:
    """`wanted` is `packing`, `solid` or `any`. The code dates from when every die was a cube."""
    return problem("not-six-faces", place, n=count, what=f"@die-faces.{wanted}")


def is_numbered_die(node: Node) -> bool:
    """Whether it is a name such as d20, for the faces 1 to 20."""
    return isinstance(node, Scalar) and bool(_NUMBERED.fullmatch(node.text.strip()))


class Faces(ListOf[T]):
    form = "faces"

    def __init__(self, item: Field[T], only_six: bool = False) -> None:
        super().__init__(item)
        self.counts = range(CUBE, CUBE + 1) if only_six else SPINNER_SECTORS
        self.wanted = "packing" if only_six else "any"
        self.kind = "six faces" if only_six else "faces, or d4 to d20"

    def items(self, node: Node) -> list[Node]:
        nodes = split(node, spaces=True)
        if isinstance(node, Scalar) and (texts := _other_reading(node, len(nodes))):
            nodes = [node._replace(text=text) for text in texts]
        if len(nodes) not in self.counts:
            raise wrong_face_count(len(nodes), self.wanted, node.place)
        return nodes

    def describe(self, language: str) -> Schema:
        solids = [count for count in CORNERS if count in self.counts]
        return super().describe(language) | {"fewest": self.counts[0], "most": self.counts[-1], "solids": solids}

    def schema(self) -> Schema:
        listed = {"type": "array", "items": self.item.schema(), "minItems": self.counts[0], "maxItems": self.counts[-1]}
        return {"anyOf": [listed, {"type": "string"}]}


def _other_reading(node: Scalar, usual_count: int) -> list[str]:
    """The faces of d20, or of a list whose commas are decimal ones or carelessly spaced. Otherwise none."""
    text = node.text.strip()
    if match := _NUMBERED.fullmatch(text):
        return [str(number) for number in range(1, int(match[1]) + 1)]
    if usual_count == CUBE:
        return []
    by_spaces = text.split()
    by_both = text.replace(",", " ").split()
    readings = [by_both] if any(part.endswith(",") for part in by_spaces) else [by_spaces, by_both]
    readings = [parts for parts in readings if len(parts) > 1]
    numbers = [parts for parts in readings if all(map(_NUMBER.fullmatch, parts))]
    # Words are read again only if they make no die as they stand: "go back, roll again, stop, 1" does.
    trusted = numbers if usual_count in CORNERS else readings
    return next((parts for parts in trusted if len(parts) == CUBE), numbers[0] if numbers else [])


class _FaceField(Field[Face]):
    def read(self, node: Node, reader: Reader) -> Face:
        if isinstance(node, Keys) and len(node.pairs) == 1 and (file := node.get("picture")):
            return _artwork(scalar(file), reader)
        if isinstance(node, Scalar) and _names_a_picture(node, reader):
            return _artwork(node, reader)
        text = TextField().read(node, reader)
        return int(text) if _COUNTING_NUMBER.fullmatch(text) else text

    def schema(self) -> Schema:
        return {"type": ["string", "number", "object"]}


def _names_a_picture(node: Scalar, reader: Reader) -> bool:
    """Whether it ends as a picture's name does, or is the name of a file that holds one."""
    if _PICTURE_ENDING.search(node.text.strip().lower()):
        return True
    path = reader.path_of(node)
    if _NUMBER.fullmatch(node.text.strip()) or not reader.files.has(path):
        return False
    # A word may be a file's name by chance, but not if it has an ending.
    return bool(path.suffix or picture_type(reader.files.read(path, limits.PICTURE_KB, node.place)))


def _artwork(node: Scalar, reader: Reader) -> Artwork:
    path = reader.path(node)
    data = reader.files.read(path, limits.PICTURE_KB, node.place)
    if picture_type(data) == SVG:
        limits.SVG_KB.check_bytes(len(data), node.place)
    reader.pictures.append(Artwork(data, path.name, node.place))
    return reader.pictures[-1]


class Die(Options):
    """A die of your own."""

    faces: tuple[Face, ...] = option(Faces(_FaceField()), REQUIRED, everyday=True)
    name: str = option(TextField(), "", everyday=True)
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
            words = [node._replace(text=word) for word in node.text.replace(",", " ").split()]
            if _are_numbered_dice(words):
                return list(words)
            return [node._replace(text=die) for die in _BETWEEN_DICE.split(scalar(node).text.strip())]
        if isinstance(node, Items) and (_are_numbered_dice(node.items) or not all(map(_is_one_word, node.items))):
            return node.items
        return [node]  # one die

    def describe(self, language: str) -> Schema:
        return super().describe(language) | {"solids": list(CORNERS)}


def _are_numbered_dice(nodes: Sequence[Node]) -> bool:
    """Six words are always the faces of one cube."""
    return len(nodes) not in (0, CUBE) and all(map(is_numbered_die, nodes))


def _is_one_word(node: Node) -> bool:
    return isinstance(node, Scalar) and not {" ", ","} & set(node.text)


class HouseDice(Field[PackingDice]):
    kind = "colour → six faces"
    form = "packing-dice"
    metavar = "{COLOUR: FACES}"
    blank_is_unset = True
    _faces = Faces(Integer(0, MOST_ON_A_FACE), only_six=True)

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
                    faces[rod] = (0,) * CUBE if left_out else self._faces.read(value, reader)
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
