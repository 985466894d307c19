"""Game records: a finished game of either kind, written down in YAML."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from generator import limits
from generator.config.capture import SetupOptions
from generator.config.dice import HouseDice
from generator.config.fields import Integer, ListOf, Nested, Text, Version, split
from generator.config.figures import SET_NAMES, Figure, FigureField, FigureList, NamedFigures, read_set
from generator.config.looks import LanguageField
from generator.config.reader import REQUIRED, Field, Options, Reader, mapping, option, read_values, scalar
from generator.config.settings import GAME, ROD_COLORS, ROUNDS
from generator.config.tree import Keys, Node, Scalar, keyword, read_tree
from generator.errors import RodprintError, problem
from generator.games.capture.field import cell_named
from generator.games.packing.rods import LENGTHS, PackingDice, Roll
from generator.games.packing.scoring import LAYERS
from generator.geometry.polyomino import Cell
from generator.resources import ready_configs, templates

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
            if text in templates("figures") or text in SET_NAMES or text.endswith((".yaml", ".yml")):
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

    roll: Roll = option(RollField(), REQUIRED, "The five counts, white first.")
    figure: Figure | str = option(_Played(), REQUIRED, "Its letter on the player's board, or a name or a shape.")
    layers: int = option(LAYER_COUNT, 1, "The layers used.")
    left: int = option(LEFT, 0, "The volume left over.")
    claim: int | None = option(CLAIM, None, "The points that the player wrote.")


class PlayerRecord(Options):
    """One player of the packing game."""

    name: str = option(Text(), REQUIRED, "The player's name.")
    board: tuple[Figure, ...] | int = option(_Board(), 1, "A number from `boards` or `config`, or the board itself.")
    rounds: tuple[RoundRecord, ...] = option(ListOf(Nested(RoundRecord), _PLAYERS), REQUIRED, "In the order played.")


class _Record(Options):
    version: int = option(Version(), 1, "The format of this file.")
    game: str = option(GAME, "packing", "Which game.")
    language: str | None = option(LanguageField(), None, "Of the explanations.")
    title: str = option(Text(), "", "For your own use.")


class PackingRecord(_Record):
    """A game of the packing game."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("config", "boards"),)
    config: Path | None = option(
        _File(), None, "The config that the game was printed from: its boards, dice and rounds."
    )
    rounds: int | None = option(ROUNDS, None, "If given, no player may have more.")
    rod_colors: str = option(ROD_COLORS, "hungarian", "As in a config.")
    packing_dice: PackingDice | None = option(HouseDice(), None, "As in a config.")
    figures: Mapping[str, Figure | None] | None = option(NamedFigures(), None, "As in a config.")
    boards: tuple[tuple[Figure, ...] | int, ...] = option(
        _Boards(_Board()), (), "Each a set or a list of figures, numbered from 1."
    )
    players: tuple[PlayerRecord, ...] = option(ListOf(Nested(PlayerRecord), _PLAYERS), REQUIRED, "Who played.")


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

    throw: int = option(_THROW, REQUIRED, "The sum of the dice.")
    block: tuple[Cell, ...] = option(
        _Block(), (), "Cells and rectangles, by the letters and numbers on the sheet. None is a pass."
    )


class CaptureRecord(SetupOptions, _Record):
    """A game of grid capture."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("throws", "turns"),)
    players: tuple[str, ...] = option(
        ListOf(Text(), spaces=False), (), "Two names. Row 1 is the first player's home row."
    )
    starter: int = option(Integer(1, 2), 1, "Which of them threw first.")
    throws: tuple[int, ...] = option(
        ListOf(_THROW), (), "For the race modes: both players' throws, in the order thrown."
    )
    turns: tuple[TurnRecord, ...] = option(
        ListOf(Nested(TurnRecord)), (), "For any mode: both players' turns, in order."
    )


def read_record(path: Path, reader: Reader) -> PackingRecord | CaptureRecord:
    def read() -> PackingRecord | CaptureRecord:
        keys = mapping(read_tree(path), "players: …")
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
