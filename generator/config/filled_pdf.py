"""Reads a checker PDF that someone has filled in and saved. Only what was typed counts, not what the viewer showed."""

import io
import json
import logging
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.config.shapes import parse_shape
from generator.config.store import Files
from generator.document import CHECKER_FORMAT, GAME_FIELD
from generator.errors import Place, RodprintError, located, problem
from generator.games.capture import rules
from generator.games.packing.rods import LENGTHS, MOST_ON_A_FACE, PackingDice
from generator.geometry.polyomino import Shape
from generator.languages import language_codes
from generator.theme import rod_sets


class FilledPacking(NamedTuple):
    fields: dict[str, str]
    language: str
    players: int
    rounds: int
    dice: PackingDice
    colors: list[str]
    boards: list[list[Shape]]


class FilledCapture(NamedTuple):
    fields: dict[str, str]
    language: str
    games: int
    sheets: list[rules.Setup]


def read_filled(files: Files, path: Path) -> FilledPacking | FilledCapture:
    data = files.read(path, limits.FILLED_PDF_KB)
    with located(Place(str(path))):
        try:
            fields = _fields(data)
            return _described(fields, json.loads(fields[GAME_FIELD]))
        except RodprintError:
            raise
        except Exception:  # a damaged or foreign PDF fails in too many ways to list
            raise problem("not-a-checker") from None


def _fields(data: bytes) -> dict[str, str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pdf = PdfReader(io.BytesIO(data))
    # Some viewers save a value only on the page's widget, and some only in the form's list of fields.
    widgets = [each.get_object() for page in pdf.pages for each in page.get("/Annots") or ()]
    fields = {}
    for field in [*(pdf.get_fields() or {}).values(), *widgets]:
        value = field["/V"] if "/T" in field and "/V" in field else ""
        if hasattr(value, "get_data"):
            value = value.get_data()
        if isinstance(value, bytes):
            value = value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8-sig", "replace")
        if isinstance(value, str) and value:
            fields[str(field["/T"])] = str(value)
    return fields


def _number(value: Any, low: int, high: int) -> int:
    if not (isinstance(value, int) and low <= value <= high):
        raise ValueError(value)
    return value


def _one_of(value: str, known: Any) -> str:
    if value not in known:
        raise ValueError(value)
    return value


def _dice(dice: Any, count: int, most: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(_number(dice[die][face], 0, most) for face in range(6)) for die in range(count))


def _described(fields: dict[str, str], game: dict[str, Any]) -> FilledPacking | FilledCapture:
    if game["format"] > CHECKER_FORMAT:
        raise problem("unknown-version", text=game["format"])
    language = _one_of(game["language"], language_codes())
    if game["game"] == "packing":
        dice = PackingDice(_dice(game["dice"], len(LENGTHS), MOST_ON_A_FACE))
        boards = [[parse_shape(text) for text in board[: limits.BOARD_FIGURES.most]] for board in game["boards"]]
        players, rounds = _number(game["players"], 1, 99), _number(game["rounds"], 1, 99)
        return FilledPacking(fields, language, players, rounds, dice, rod_sets()[game["rod_colors"]], boards)
    sheets = [
        rules.Setup(
            _number(sheet["columns"], 1, rules.LONGEST_SIDE),
            _number(sheet["rows"], 1, rules.LONGEST_SIDE),
            _one_of(sheet["mode"], ("", *rules.MODES)),
            _dice(sheet["dice"], 2, rules.MOST_ON_A_FACE),
            _one_of(sheet["exact_rule"], rules.EXACT_MODES),
        )
        for sheet in game["sheets"]
    ]
    return FilledCapture(fields, language, _number(game["games"], 1, 99), sheets)
