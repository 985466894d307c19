"""A whole game: every player's rounds checked, added up and ranked."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator import limits
from generator.games.packing.judge import Round, Verdict, judge
from generator.games.packing.rods import LETTERS, PackingDice, Roll
from generator.games.packing.scoring import LAYERS
from generator.games.typed import Unjudged, whole_number
from generator.geometry.polyomino import Shape
from generator.wording import Wording

ROUND_FIELDS = (*Roll._fields, "figure", "layers", "left", "claim")

Board = Sequence[Shape]


class Player(NamedTuple):
    name: str
    board: int | None
    rounds: Sequence[Verdict | Unjudged | None]
    """None is a round that has not been started."""

    @property
    def total(self) -> int:
        return sum(each.points or 0 for each in self.rounds if isinstance(each, Verdict))

    @property
    def has_played(self) -> bool:
        return any(isinstance(each, Verdict) for each in self.rounds)


def winners(players: Sequence[Player]) -> list[int]:
    """Their places in the list. A tie is shared."""
    totals = {place: player.total for place, player in enumerate(players) if player.has_played}
    return [place for place, total in totals.items() if total == max(totals.values())]


def judge_rounds(rounds: Sequence[Round], dice: PackingDice) -> list[Verdict]:
    labels = [played.label for played in rounds]
    return [judge(played, dice, bool(played.label) and played.label in labels[:n]) for n, played in enumerate(rounds)]


def judge_typed(
    fields: Mapping[str, str], player: int, rounds: int, boards: Sequence[Board], dice: PackingDice
) -> Player:
    """One player's part of a checker's form, from the text in its fields."""
    number = whole_number(fields.get(f"p{player}_board", "").strip() or "1", 1, len(boards)) if boards else None
    board = boards[number - 1] if number else None
    verdicts: list[Verdict | Unjudged | None] = []
    used: list[str] = []
    for turn in range(1, rounds + 1):
        typed = {name: fields.get(f"p{player}_r{turn}_{name}", "").strip() for name in ROUND_FIELDS}
        played: Round | Unjudged | None
        if not any(typed.values()):
            played = None
        elif boards and not board:
            played = Unjudged("no-such-board", {"most": len(boards)})
        else:
            played = _read_round(typed, board, dice)
        reused = bool(board) and typed["figure"].upper() in used
        used.append(typed["figure"].upper())
        verdicts.append(judge(played, dice, reused) if isinstance(played, Round) else played)
    return Player(fields.get(f"p{player}_name", "").strip(), number, verdicts)


def _read_round(typed: dict[str, str], board: Board | None, dice: PackingDice) -> Round | Unjudged:
    numbers: dict[str, int] = {name: 0 for name, most in zip(Roll._fields, dice.most, strict=True) if not most}
    for name in (*Roll._fields, "left", "claim"):
        if typed[name]:
            number = whole_number(typed[name], -999 if name == "claim" else 0, 999)
            if number is None:
                return Unjudged("not-a-number", {"fields": [name]})
            numbers[name] = number
    layers = whole_number(typed["layers"], min(LAYERS), max(LAYERS))
    if typed["layers"] and not layers:
        return Unjudged("not-layers", {})
    figure: Shape | int | None
    letter = typed["figure"].upper() if board and re.fullmatch("[A-Za-z]", typed["figure"]) else ""
    if board:
        figure = dict(zip(LETTERS, board, strict=False)).get(letter)
        if typed["figure"] and not figure:
            return Unjudged("no-such-figure", {"last": LETTERS[len(board) - 1]})
    else:
        figure = whole_number(typed["figure"], 1, limits.FIGURE_CELLS.most)
        if typed["figure"] and not figure:
            return Unjudged("not-an-area", {"most": limits.FIGURE_CELLS.most})
    missing = [name for name in (*Roll._fields, "figure", "layers") if not typed[name] and name not in numbers]
    if missing or not figure or not layers:
        return Unjudged("unfinished", {"fields": missing})
    roll = Roll(*(numbers[name] for name in Roll._fields))
    return Round(figure, roll, layers, numbers.get("left", 0), numbers.get("claim"), letter)


def field_names(words: Wording, colors: Sequence[str], has_boards: bool) -> dict[str, str]:
    """What each of a round's fields is called. `colors` are the names of the rods' colours."""
    names = {field: words(f"color.{color}") for field, color in zip(Roll._fields, colors, strict=True)}
    names |= {field: words(f"score.{field}") for field in ROUND_FIELDS if field not in names}
    return names if has_boards else names | {"figure": words("score.area")}
