"""Game records: a finished game of either kind, written down in YAML."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from generator import limits
from generator.config.capture import SetupOptions
from generator.config.dice import HouseDice
from generator.config.fields import Integer, ListOf, Nested, Text, Version, split
from generator.config.figures import SETS, Figure, FigureField, FigureList, NamedFigures, read_set
from generator.config.looks import LanguageField
from generator.config.reader import REQUIRED, Field, Options, Reader, mapping, option, read_values, scalar
from generator.config.settings import GAME, ROD_COLORS, ROUNDS
from generator.config.tree import Keys, Node, Scalar, read_tree
from generator.errors import RodprintError, problem
from generator.games.capture.field import cell_named
from generator.games.packing.rods import LENGTHS, PackingDice, Roll
from generator.games.packing.scoring import LAYERS
from generator.geometry.polyomino import Cell
from generator.languages import keyword
from generator.resources import ready_configs

LAYER_COUNT, LEFT, CLAIM = Integer(min(LAYERS), max(LAYERS)), Integer(0, 999), Integer(-999, 999)
_PLAYERS = limits.MATERIALS


class RollField(Field[Roll]):
    kind = "five counts"

    def read(self, node: Node, reader: Reader) -> Roll:
        if isinstance(node, Scalar):
            node = node._replace(text=node.text.strip("[]() ").replace(",", " "))
        counts = split(node, spaces=True)
        if len(counts) != len(LENGTHS):
            raise problem("not-a-roll", node.place, n=len(counts))
        return Roll(*reader.read_all(Integer(0, limits.RODS.most, limits.RODS), counts))


class _Played(Field[Figure | str]):
    kind = "letter or figure"

    def read(self, node: Node, reader: Reader) -> Figure | str:
        if isinstance(node, Scalar) and re.fullmatch("[A-Za-z]", node.text.strip()):
            return node.text.strip().upper()
        return FigureField().read(node, reader)


class _Board(Field[tuple[Figure, ...] | int]):
    kind = "number, set or figures"

    def read(self, node: Node, reader: Reader) -> tuple[Figure, ...] | int:
        if isinstance(node, Keys) and len(node.pairs) == 1 and (inner := node.get("figures") or node.get("set")):
            node = inner
        if isinstance(node, Scalar):
            text = keyword(scalar(node).text)
            if text.isdigit():
                return Integer.up_to(limits.PAGES).read(node, reader)
            if SETS.word_for(text) or text.endswith((".yaml", ".yml")):
                return tuple(read_set(node, reader).values())
        return FigureList().read(node, reader)


class _Boards(ListOf[tuple[Figure, ...] | int]):
    def items(self, node: Node) -> list[Node]:
        if isinstance(node, Keys) and [key.text for key, _ in node.pairs] == [
            str(n + 1) for n in range(len(node.pairs))
        ]:
            return [value for _, value in node.pairs]
        return super().items(node)


class _File(Field[Path]):
    kind = "file"

    def read(self, node: Node, reader: Reader) -> Path:
        named = scalar(node)
        return ready_configs().get(named.text) or reader.path(named)


class RoundRecord(Options):
    """One round of one player."""

    roll: Roll = option(RollField(), REQUIRED)
    figure: Figure | str = option(_Played(), REQUIRED)
    layers: int = option(LAYER_COUNT, 1)
    left: int = option(LEFT, 0)
    claim: int | None = option(CLAIM, None)


class PlayerRecord(Options):
    """One player of the packing game."""

    name: str = option(Text(), REQUIRED)
    board: tuple[Figure, ...] | int = option(_Board(), 1)
    rounds: tuple[RoundRecord, ...] = option(ListOf(Nested(RoundRecord), _PLAYERS), REQUIRED)


class _Record(Options):
    version: int = option(Version(), 1)
    game: str = option(GAME, "packing")
    language: str | None = option(LanguageField(), None)
    title: str = option(Text(), "")


class PackingRecord(_Record):
    """A game of the packing game."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("config", "boards"),)
    config: Path | None = option(_File(), None)
    rounds: int | None = option(ROUNDS, None)
    rod_colors: str = option(ROD_COLORS, "hungarian")
    packing_dice: PackingDice | None = option(HouseDice(), None)
    figures: Mapping[str, Figure | None] | None = option(NamedFigures(), None)
    boards: tuple[tuple[Figure, ...] | int, ...] = option(_Boards(_Board()), ())
    players: tuple[PlayerRecord, ...] = option(ListOf(Nested(PlayerRecord), _PLAYERS), REQUIRED)


class _Block(Field[tuple[Cell, ...]]):
    kind = "cells, such as A1-C2 D1"

    def read(self, node: Node, reader: Reader) -> tuple[Cell, ...]:
        text = re.sub(r" ?[-–:] ?", "-", " ".join(scalar(part).text for part in split(node, spaces=False)))
        cells: set[Cell] = set()
        for word in text.split():
            corners = [corner for corner in map(cell_named, word.split("-")) if corner]
            if len(corners) != word.count("-") + 1 or len(corners) > 2:
                raise problem("not-a-cell", node.place, text=word)
            rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
            limits.FIGURE_CELLS.check(len(cells) + len(rows) * len(columns))
            cells |= {(row, column) for row in rows for column in columns}
        return tuple(sorted(cells))


_THROW = Integer(0, 999)


class TurnRecord(Options):
    """One turn of grid capture."""

    throw: int = option(_THROW, REQUIRED)
    block: tuple[Cell, ...] = option(_Block(), ())


class CaptureRecord(SetupOptions, _Record):
    """A game of grid capture."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("throws", "turns"),)
    players: tuple[str, ...] = option(ListOf(Text(), spaces=False), ())
    starter: int = option(Integer(1, 2), 1)
    throws: tuple[int, ...] = option(ListOf(_THROW), ())
    turns: tuple[TurnRecord, ...] = option(ListOf(Nested(TurnRecord)), ())


def read_record(path: Path, reader: Reader) -> PackingRecord | CaptureRecord:
    def read() -> PackingRecord | CaptureRecord:
        keys = mapping(read_tree(reader.files, path), "players: …")
        if keys.get("materials"):
            raise problem("not-a-record", keys.place)
        named = keys.get("game")
        game = (
            GAME.read(named, reader) if named else "capture" if keys.get("throws") or keys.get("turns") else "packing"
        )
        cls = PackingRecord if game == "packing" else CaptureRecord
        places = read_values(cls, keys, reader, reader.settings)
        if reader.failures:
            raise RodprintError
        return cls(places=places, **reader.settings)

    return reader.whole(read)
