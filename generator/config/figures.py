"""Figures: drawn in place, named in the config, or taken from a set."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator import limits
from generator.config.colors import ColorField
from generator.config.details import DetailList
from generator.config.fields import Choice, Flag, FormatVersion, ListOf, TextField, split
from generator.config.options import REQUIRED, Options, option, read_options
from generator.config.reader import Field, Reader, Schema, mapping, scalar, unique_pairs
from generator.config.shapes import MARKS, looks_drawn, parse_cells
from generator.config.shipped_sets import drawings, shipped_title
from generator.config.sources import Shipped
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar, read_tree
from generator.geometry import details
from generator.geometry.details import Detail, Details
from generator.geometry.polyomino import Cell, Shape
from generator.text.errors import Place, RodprintError, closest, problem
from generator.text.fonts import clean_text
from generator.text.languages import language_codes, language_named
from generator.text.wording import Title

SETS = Shipped("figures", "set")
QUARTERS = 4


class Figure(NamedTuple):
    shape: Shape
    title: str = ""
    color: str | None = None
    place: Place | None = None
    origin: Cell = (0, 0)
    """How many empty rows and columns were typed before the drawing."""
    details: Details = ()
    typed: tuple[Detail, ...] = ()
    """The details as they were given, from the top left of the shape as it was then."""
    pose: tuple[bool, int] = (False, 0)
    """What has been done to the shape since: whether it was mirrored, and then its quarter turns."""
    by: str = ""
    """The pupil who designed it."""

    def with_details(self, typed: tuple[Detail, ...]) -> "Figure":
        return self._replace(details=details.strokes_of(typed), typed=typed, pose=(False, 0))

    def mirrored(self) -> "Figure":
        is_mirrored, turns = self.pose
        return self._replace(
            shape=self.shape.mirrored(),
            details=details.mirrored(self.details, self.shape),
            origin=(0, 0),
            pose=(not is_mirrored, -turns % QUARTERS),
        )

    def turned(self) -> "Figure":
        """A quarter turn clockwise."""
        is_mirrored, turns = self.pose
        return self._replace(
            shape=self.shape.turned(),
            details=details.turned(self.details, self.shape),
            origin=(0, 0),
            pose=(is_mirrored, (turns + 1) % QUARTERS),
        )


def _name(text: str) -> str:
    return clean_text(text).casefold()


class _Source(Field[Figure]):
    kind = "name or shape"

    def read(self, node: Node, reader: Reader) -> Figure:
        if isinstance(node, Items):  # a list of rows
            node = Scalar("\n".join(scalar(row).text for row in node.items), node.place)
        text, known = scalar(node).text, reader.settings.get("figures", {})
        assert isinstance(node, Scalar)
        if _name(text) in known:
            if (figure := known[_name(text)]) is None:
                raise RodprintError
            named: Figure = figure._replace(place=node.place, origin=(0, 0))
            return named
        if looks_drawn(text):
            if re.fullmatch(f"[{re.escape(MARKS)}/ ]+", node.comment):
                raise problem("spaces-in-figure", node.place)
            cells = parse_cells(text, node.place)
            rows, columns = zip(*cells, strict=True)
            return Figure(Shape(cells), place=node.place, origin=(min(rows), min(columns)))
        for name in SETS.words:
            if _name(text) in drawings(name):
                return _shipped_set(name, node.place, reader)[_name(text)]
        raise problem("unknown-figure", node.place, text=text, guess=closest(text, known))


class _Title(Field[str]):
    """Text, or text for each language."""

    blank_is_unset = True

    def read(self, node: Node, reader: Reader) -> str:
        if isinstance(node, Keys) and node.pairs:
            titles = {language_named(key.text): value for key, value in node.pairs}
            if None in titles:
                raise problem("not-a-choice", node.place, text=node.pairs[0][0].text, known=", ".join(language_codes()))
            texts = {str(code): TextField().read(value, reader) for code, value in titles.items()}
            return Title.of(texts.get(reader.settings.get("language", ""), next(iter(texts.values()))), texts.get)
        return TextField().read(node, reader)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "object"]}


class FigureOptions(Options):
    """A figure with more than a shape."""

    shape: Figure = option(_Source(), REQUIRED, everyday=True)
    title: str | None = option(_Title(), None, everyday=True)
    by: str | None = option(TextField(), None, everyday=True)
    color: str | None = option(ColorField(), None, everyday=True)
    details: tuple[Detail, ...] | None = option(DetailList(), None)
    mirror: bool = option(Flag(), False)
    turn: str = option(Choice(("0", "90", "180", "270"), also={"right": "90", "left": "270"}), "0")


def _own_details(given: FigureOptions, reader: Reader) -> tuple[Detail, ...]:
    """They are typed for the drawing as it was typed, with any empty rows and columns before it."""
    top, left = given.shape.origin
    kept: list[Detail] = []
    for number, typed in enumerate(given.details or (), 1):
        detail = typed.shifted(-left, -top)
        if detail.lies_on(given.shape.shape):
            kept.append(detail)
        else:
            reader.warn("detail-outside", given.at("details"), number=number)
    return tuple(kept)


class FigureField(Field[Figure]):
    kind = form = "figure"

    def read(self, node: Node, reader: Reader) -> Figure:
        if not isinstance(node, Keys):
            return _Source().read(node, reader)
        given = read_options(FigureOptions, node, reader)
        figure = given.shape
        if given.title is not None:
            figure = figure._replace(title=given.title)
        if given.by is not None:
            figure = figure._replace(by=given.by)
        if given.color:
            figure = figure._replace(color=given.color)
        if given.details is not None:
            figure = figure.with_details(_own_details(given, reader))
        if given.mirror:
            figure = figure.mirrored()
        for _ in range(int(given.turn) // 90):
            figure = figure.turned()
        return figure

    def schema(self) -> Schema:
        return {"anyOf": [{"type": ["string", "array"]}, FigureOptions.schema()]}


class FigureList(ListOf[Figure]):
    form = "figures"

    def __init__(self, limit: limits.Limit = limits.BOARD_FIGURES) -> None:
        super().__init__(FigureField(), limit)

    def items(self, node: Node) -> list[Node]:
        if isinstance(node, Scalar) and "\n" in node.text.strip():  # drawings, with an empty line between them
            return [node._replace(text=drawing) for drawing in re.split(r"\n\s*\n", node.text.strip("\n"))]
        only = node.items[0] if isinstance(node, Items) and len(node.items) == 1 else node
        if isinstance(only, Scalar) and re.search("/ | /", only.text):
            return [only._replace(text=part.strip()) for part in only.text.split(",")]
        return super().items(node)


class NamedFigures(Field[Mapping[str, Figure | None]]):
    """A figure that has an error is None, so that using it is not a second error."""

    kind = "name → figure"
    form = "named-figures"
    blank_is_unset = True

    def read(self, node: Node, reader: Reader) -> Mapping[str, Figure | None]:
        if isinstance(node, Items) and all(isinstance(item, Keys) for item in node.items):  # a dash before each name
            node = Keys([pair for item in node.items for pair in mapping(item, "").pairs], node.place)
        figures: dict[str, Figure | None] = {}
        outer, reader.settings = reader.settings, reader.settings | {"figures": figures}
        try:
            for name, (_, value) in unique_pairs(mapping(node, "boat: XXXXX/.XXX."), reader, _name).items():
                figure = None
                with reader.collecting(value.place):
                    figure = FigureField().read(value, reader)
                figures[name] = figure
        finally:
            reader.settings = outer
        return figures

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": FigureField().schema()}


class SetFile(Options):
    """A file of figures for `set`."""

    version: int = option(FormatVersion(), 1)
    title: str = option(_Title(), "", everyday=True)
    figures: Mapping[str, Any] = option(NamedFigures(), REQUIRED)


class FigureSet(dict[str, Figure]):
    title = ""
    shipped = False


def read_set(node: Node, reader: Reader) -> FigureSet:
    if name := SETS.word_for(scalar(node).text):
        return _shipped_set(name, node.place, reader)
    tree = read_tree(reader.files, SETS.path(node, reader), node.place)
    file = read_options(SetFile, mapping(tree, "figures: …"), reader)
    limits.PILE_FIGURES.check(len(file.figures), node.place)
    if not file.figures:
        raise problem("no-value", file.at("figures"))
    figures = FigureSet(file.figures)
    figures.title = file.title
    return figures


def _shipped_set(name: str, place: Place, reader: Reader) -> FigureSet:
    language = reader.settings.get("language")
    figures = FigureSet()
    figures.shipped = True
    figures.title = shipped_title(f"set.{name}", language)
    for figure, drawing in drawings(name).items():
        title = shipped_title(f"figure.{figure}", language)
        figures[figure] = Figure(drawing.shape, title, place=place, details=drawing.details, typed=drawing.typed)
    return figures


class SetField(Field[FigureSet]):
    kind = "figure set or file"
    form = "set"

    def read(self, node: Node, reader: Reader) -> FigureSet:
        return read_set(node, reader)

    def schema(self) -> Schema:
        return SETS.schema()

    def describe(self, language: str) -> Schema:
        return SETS.describe(language) | super().describe(language)


class SetList(ListOf[FigureSet]):
    def __init__(self) -> None:
        super().__init__(SetField(), limits.MATERIALS)

    def items(self, node: Node) -> list[Node]:
        only = node.items[0] if isinstance(node, Items) and len(node.items) == 1 else node
        return split(node, spaces=not (isinstance(only, Scalar) and "." in only.text))  # a file's name may have spaces

    def schema(self) -> Schema:
        return {"anyOf": [self.item.schema(), super().schema()]}
