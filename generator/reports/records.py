"""Game records: a finished game of either kind, written down in YAML."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from generator import limits
from generator.config.capture import EXACT_RULE, MODE, SetupOptions
from generator.config.dice import SPINNER_SECTORS, HouseDice
from generator.config.fields import Flag, FormatVersion, Integer, ListOf, Nested, TextField, split
from generator.config.figures import SETS, Figure, FigureField, FigureList, NamedFigures, read_set
from generator.config.looks import LanguageField
from generator.config.options import REQUIRED, Options, option, read_values
from generator.config.reader import Field, Reader, mapping, scalar
from generator.config.settings import GAME, ROD_COLORS, ROUNDS, ScoringField
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar, read_tree
from generator.games.capture.field import cell_named
from generator.games.capture.rules import LONGEST_SIDE, MOST_ON_A_FACE, Faces, Setup
from generator.games.packing.rods import LENGTHS, PackingDice, Roll
from generator.games.packing.scoring import LAYERS, Scoring
from generator.games.typed import MOST_IN_A_ROUND
from generator.geometry.polyomino import Cell
from generator.resources import ready_configs
from generator.text.errors import RodprintError, problem
from generator.text.languages import keyword

T = TypeVar("T")

LAYER_COUNT = Integer(min(LAYERS), max(LAYERS))
LEFT = Integer(0, MOST_IN_A_ROUND)
CLAIM = Integer(-MOST_IN_A_ROUND, MOST_IN_A_ROUND)
_THROW = Integer(0, 999)
_PLAYER = Integer(1, 2)
_SIDE = Integer(1, LONGEST_SIDE)
_PLAYERS = limits.MATERIALS
_CAPTURE_KEYS = ("throws", "turns", "games")
_LETTER = re.compile("[A-Za-z]")
_RANGE_MARK = re.compile(r" ?[-–:] ?")  # A1 - C2, A1:C2


class PlayedRoll(Field[Roll]):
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
        if isinstance(node, Scalar) and _LETTER.fullmatch(node.text.strip()):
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
                figures = read_set(node, reader)
                limits.BOARD_FIGURES.check(len(figures), node.place)
                return tuple(figures.values())
        return FigureList().read(node, reader)


class BoardName(NamedTuple):
    """A pupil's name or a board's id. If the config has none such, it may be a set or a figure."""

    text: str
    figures: tuple[Figure, ...] | None


class _PlayersBoard(Field[tuple[Figure, ...] | int | BoardName]):
    kind = "number, name, id, set or figures"

    def read(self, node: Node, reader: Reader) -> tuple[Figure, ...] | int | BoardName:
        if not (isinstance(node, Scalar) and reader.settings.get("config")):
            return _Board().read(node, reader)
        # Only the config knows its names and ids, so nothing that fails here is an error yet.
        trial = Reader(reader.files)
        trial.settings = reader.settings
        board = None
        with trial.collecting():
            board = _Board().read(node, trial)
        return board if isinstance(board, int) else BoardName(scalar(node).text.strip(), board)


class _Boards(ListOf[tuple[Figure, ...] | int]):
    def items(self, node: Node) -> list[Node]:
        if isinstance(node, Keys) and all(key.text == str(n) for n, (key, _) in enumerate(node.pairs, 1)):
            return [value for _, value in node.pairs]
        return super().items(node)


class _File(Field[Path]):
    kind = "file"

    def read(self, node: Node, reader: Reader) -> Path:
        named = scalar(node)
        return ready_configs().get(named.text) or reader.path(named)


class RoundRecord(Options):
    """One round of one player."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("figure", "area"), ("roll", "unfinished"))
    roll: Roll | None = option(PlayedRoll(), None)
    figure: Figure | str | None = option(_Played(), None)
    area: int | None = option(Integer.up_to(limits.FIGURE_CELLS), None)
    layers: int = option(LAYER_COUNT, 1)
    left: int = option(LEFT, 0)
    claim: int | None = option(CLAIM, None)
    round: int | None = option(ROUNDS, None)
    unfinished: bool = option(Flag(), False)
    checked: bool = option(Flag(), True)


class _MaybeEmpty(ListOf[T]):
    def read(self, node: Node, reader: Reader) -> tuple[T, ...]:
        """A player who has not played yet has an empty list of rounds."""
        return () if isinstance(node, Items) and not node.items else super().read(node, reader)


class PrintedBoard(Options):
    """What is on the paper of a board whose figures the record gives."""

    number: int = option(Integer.up_to(limits.PAGES), REQUIRED)
    id: str = option(TextField(), "")
    name: str = option(TextField(), "")
    doubt: str = option(TextField(), "")


class PlayerRecord(Options):
    """One player of the packing game."""

    name: str = option(TextField(), REQUIRED)
    board: tuple[Figure, ...] | int | BoardName | None = option(_PlayersBoard(), None)
    printed: PrintedBoard | None = option(Nested(PrintedBoard), None)
    rounds: tuple[RoundRecord, ...] = option(_MaybeEmpty(Nested(RoundRecord), _PLAYERS), REQUIRED)


class _Record(Options):
    version: int = option(FormatVersion(), 1)
    game: str = option(GAME, "packing")
    language: str | None = option(LanguageField(), None)
    title: str = option(TextField(), "")
    notes: str = option(TextField(), "")
    id: str = option(TextField(), "")
    saved: str = option(TextField(), "")
    renamed: bool = option(Flag(), False)
    namesakes: tuple[str, ...] | None = option(_MaybeEmpty(TextField(), spaces=False), None)


class PackingRecord(_Record):
    """A game of the packing game."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("config", "boards"),)
    config: Path | None = option(_File(), None)
    rounds: int | None = option(ROUNDS, None)
    scoring: Scoring | None = option(ScoringField(), None)
    rod_colors: str = option(ROD_COLORS, "hungarian")
    packing_dice: PackingDice | None = option(HouseDice(), None)
    figures: Mapping[str, Figure | None] | None = option(NamedFigures(), None)
    boards: tuple[tuple[Figure, ...] | int, ...] = option(_Boards(_Board()), ())
    players: tuple[PlayerRecord, ...] = option(ListOf(Nested(PlayerRecord), _PLAYERS), REQUIRED)


class _Block(Field[tuple[Cell, ...]]):
    kind = "cells, such as A1-C2 D1"

    def read(self, node: Node, reader: Reader) -> tuple[Cell, ...]:
        text = _RANGE_MARK.sub("-", " ".join(scalar(part).text for part in split(node, spaces=False)))
        cells: set[Cell] = set()
        for word in text.split():
            corners = [corner for corner in map(cell_named, word.split("-")) if corner]
            if len(corners) != word.count("-") + 1 or len(corners) > 2:
                raise problem("not-a-cell", node.place, text=word)
            rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
            limits.FIGURE_CELLS.check(len(cells) + len(rows) * len(columns))
            cells |= {(row, column) for row in rows for column in columns}
        return tuple(sorted(cells))


class TurnRecord(Options):
    """One turn of grid capture."""

    throw: int = option(_THROW, REQUIRED)
    block: tuple[Cell, ...] = option(_Block(), ())


class _FacesOfTwo(Field[Faces]):
    kind = "two lists of faces"

    def read(self, node: Node, reader: Reader) -> Faces:
        dice = ListOf(ListOf(Integer(0, MOST_ON_A_FACE)), spaces=False).read(node, reader)
        if len(dice) != 2 or not any(map(any, dice)) or any(len(die) not in SPINNER_SECTORS for die in dice):
            raise problem("not-two-face-lists", node.place, low=min(SPINNER_SECTORS), high=max(SPINNER_SECTORS))
        return dice

    def show(self, value: Faces) -> str:
        return "ordinary"


class _Typed(Field[str]):
    """What was in a checker's field. The checker's own rules judge it, so nonsense is no error here."""

    blank_is_unset = True

    def read(self, node: Node, reader: Reader) -> str:
        return " ".join(scalar(part).text for part in (node.items if isinstance(node, Items) else [node]))


class GameRecord(Options):
    """One game of a match, as a checker has it."""

    mode: str = option(MODE, REQUIRED)
    columns: int = option(_SIDE, Setup().columns)
    rows: int = option(_SIDE, Setup().rows)
    exact_rule: str = option(EXACT_RULE, Setup().exact_rule)
    dice: Faces = option(_FacesOfTwo(), Setup().dice)
    starter: int | None = option(_PLAYER, None)
    crossed: int | None = option(_PLAYER, None)
    first_throws: str = option(_Typed(), "")
    second_throws: str = option(_Typed(), "")
    first_cells: str = option(_Typed(), "")
    second_cells: str = option(_Typed(), "")

    @property
    def setup(self) -> Setup:
        return Setup(self.columns, self.rows, self.mode, self.dice, self.exact_rule)


class CaptureRecord(SetupOptions, _Record):
    """A game of grid capture."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (
        _CAPTURE_KEYS,
        *(("games", key) for key in ("mode", "columns", "rows", "exact-rule", "dice", "starter")),
    )
    players: tuple[str, ...] = option(ListOf(TextField(), spaces=False), ())
    starter: int = option(_PLAYER, 1)
    throws: tuple[int, ...] = option(ListOf(_THROW), ())
    turns: tuple[TurnRecord, ...] = option(ListOf(Nested(TurnRecord)), ())
    games: tuple[GameRecord, ...] = option(ListOf(Nested(GameRecord), _PLAYERS), ())


def read_record(path: Path, reader: Reader) -> PackingRecord | CaptureRecord:
    def read() -> PackingRecord | CaptureRecord:
        keys = mapping(read_tree(reader.files, path), "players: …")
        if keys.get("materials"):
            raise problem("not-a-record", keys.place)
        named = keys.get("game")
        implied = "capture" if any(map(keys.get, _CAPTURE_KEYS)) else "packing"
        game = GAME.read(named, reader) if named else implied
        cls = PackingRecord if game == "packing" else CaptureRecord
        places = read_values(cls, keys, reader, reader.settings)
        if reader.failures:
            raise RodprintError
        return cls(places=places, **reader.settings)

    return reader.whole(read)
