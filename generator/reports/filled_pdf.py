"""Reads a checker PDF that someone has filled in and saved. Only what was typed counts, not what the viewer showed."""

import io
import json
import logging
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.config.dice import SPINNER_SECTORS
from generator.config.shapes import parse_shape
from generator.config.store import Files
from generator.document import CHECKER_FORMAT, GAME_FIELD
from generator.games.capture import rules
from generator.games.names import shared_names
from generator.games.packing.register import Register, RegisteredBoard
from generator.games.packing.rods import LENGTHS, MOST_ON_A_FACE, PackingDice
from generator.games.packing.scoring import SCORINGS, STANDARD, Scoring
from generator.geometry.polyomino import Shape
from generator.geometry.solids import CUBE
from generator.text.errors import Place, RodprintError, located, problem
from generator.text.languages import ENGLISH, language_codes
from generator.theme import rod_sets

MOST_ROWS = 99
"""Of players, of rounds and of games."""


class FilledPacking(NamedTuple):
    fields: dict[str, str]
    language: str
    players: int
    rounds: int
    dice: PackingDice
    colors: list[str]
    boards: list[list[Shape]]
    scoring: Scoring
    register: Register
    namesakes: list[str] | None
    """As `shared_names` gives them. None if the form did not know the class."""


class FilledCapture(NamedTuple):
    fields: dict[str, str]
    language: str
    games: int
    sheets: list[rules.Setup]
    namesakes: list[str] | None


def read_filled(files: Files, path: Path) -> FilledPacking | FilledCapture:
    data = files.read(path, limits.FILLED_PDF_KB)
    with located(Place(str(path))):
        try:
            fields = _fields(data)
            return _described(fields, json.loads(fields[GAME_FIELD]))
        except RodprintError:
            raise
        except ImportError as error:
            raise problem("pdf-reader-missing", module=error.name or error) from None
        except Exception:  # a damaged or foreign PDF fails in too many ways to list
            raise problem("not-a-checker") from None


def _opened(data: bytes) -> Any:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    return PdfReader(io.BytesIO(data))  # which tries the empty password by itself


def _fields(data: bytes) -> dict[str, str]:
    from pypdf.errors import DependencyError, FileNotDecryptedError

    try:
        pdf = _opened(data)
        # Some viewers save a value only on the page's widget, and some only in the form's list of fields.
        widgets = [each.get_object() for page in pdf.pages for each in page.get("/Annots") or ()]
        listed = (pdf.get_fields() or {}).values()
    except FileNotDecryptedError:
        raise problem("checker-locked") from None
    except DependencyError:  # AES needs a compiled library, which the studio in a browser lacks
        raise problem("checker-protected") from None
    fields = {}
    for field in [*listed, *widgets]:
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


def _one_of(value: str, known: Collection[str]) -> str:
    if value not in known:
        raise ValueError(value)
    return value


def _dice(dice: Any, count: int, faces: Collection[int], most: int) -> tuple[tuple[int, ...], ...]:
    if len(dice) != count or any(len(die) not in faces for die in dice):
        raise ValueError(dice)
    return tuple(tuple(_number(face, 0, most) for face in die) for die in dice)


def _described(fields: dict[str, str], game: dict[str, Any]) -> FilledPacking | FilledCapture:
    if game["format"] > CHECKER_FORMAT:
        raise problem("unknown-version", text=game["format"])
    language = game["language"] if game["language"] in language_codes() else ENGLISH
    if game["game"] == "packing":
        return _packing(fields, language, game)
    sheets = [
        rules.Setup(
            _number(sheet["columns"], 1, rules.LONGEST_SIDE),
            _number(sheet["rows"], 1, rules.LONGEST_SIDE),
            _one_of(sheet["mode"], ("", *rules.MODES)),
            _dice(sheet["dice"], 2, SPINNER_SECTORS, rules.MOST_ON_A_FACE),
            _one_of(sheet["exact_rule"], rules.EXACT_MODES),
        )
        for sheet in game["sheets"]
    ]
    return FilledCapture(fields, language, _number(game["games"], 1, MOST_ROWS), sheets, _namesakes(game))


def _namesakes(game: dict[str, Any]) -> list[str] | None:
    if "namesakes" in game:
        return list(map(str, game["namesakes"]))
    names = [str(name) for _, name, _ in game.get("handouts", ()) if name]
    return shared_names(names) if names else None


def _register(game: dict[str, Any], boards: int) -> Register:
    given = game["register"]

    def numbers(table: str) -> dict[str, list[int]]:
        return {key: [_number(each, 1, boards) for each in found] for key, found in given[table].items()}

    return Register(
        boards,
        numbers("by_name"),
        numbers("by_id"),
        {key: _number(number, 1, boards) for key, number in given["spare_ids"].items()},
        {number: str(text) for number, text in given["unnumbered"].items()},
        bool(given["by_seat"]),
    )


def _first_register(game: dict[str, Any], boards: int) -> Register:
    """A form of format 1 lists every copy with its pupil's name."""
    handouts = [
        RegisteredBoard(_number(number, 1, boards), str(name), [str(printed), *map(str, earlier)])
        for number, name, (printed, *earlier) in game.get("handouts", ())
    ]
    return Register.of(boards, handouts, game.get("own_boards", ()))


def _packing(fields: dict[str, str], language: str, game: dict[str, Any]) -> FilledPacking:
    boards = [[parse_shape(text) for text in board[: limits.BOARD_FIGURES.most]] for board in game["boards"]]
    return FilledPacking(
        fields,
        language,
        _number(game["players"], 1, MOST_ROWS),
        _number(game["rounds"], 1, MOST_ROWS),
        PackingDice(_dice(game["dice"], len(LENGTHS), [CUBE], MOST_ON_A_FACE)),
        rod_sets()[game["rod_colors"]],
        boards,
        SCORINGS[game.get("scoring", STANDARD.name)],
        _register(game, len(boards)) if game["format"] > 1 else _first_register(game, len(boards)),
        _namesakes(game),
    )
