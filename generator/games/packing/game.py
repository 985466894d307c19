"""A whole game: every player's rounds checked, added up and ranked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator import limits
from generator.games.packing.judge import Round, Verdict, judge
from generator.games.packing.rods import LETTERS, PackingDice, Roll
from generator.games.packing.scoring import LAYERS, STANDARD, Scoring
from generator.games.typed import MOST_IN_A_ROUND, Unjudged, whole_number
from generator.geometry.polyomino import Shape
from generator.text.wording import Wording

ROUND_FIELDS = (*Roll._fields, "figure", "layers", "left", "claim")

Board = Sequence[Shape]
Judged = Verdict | Unjudged | None
"""None is a round that has not been started."""


class Player(NamedTuple):
    name: str
    rounds: Sequence[Judged]

    @property
    def total(self) -> int:
        return sum(each.points or 0 for each in self.rounds if isinstance(each, Verdict))

    @property
    def rounds_played(self) -> int:
        return len([each for each in self.rounds if isinstance(each, Verdict)])


def winners(players: Sequence[Player]) -> list[int]:
    """Their places in the list. A tie is shared."""
    totals = {place: player.total for place, player in enumerate(players) if player.rounds_played}
    return [place for place, total in totals.items() if total == max(totals.values())]


class Unfinished(NamedTuple):
    """A recorded round that cannot be judged. Its figure, if it has one, is used up all the same."""

    label: str = ""
    unchecked: bool = False
    """It is filled in, but the player has not had it checked, and may still change it."""


def judge_rounds(
    rounds: Sequence[Round | Unfinished | None], dice: PackingDice, scoring: Scoring = STANDARD
) -> list[Judged]:
    verdicts: list[Judged] = []
    used: set[str] = set()
    for played in rounds:
        if isinstance(played, Round):
            verdicts.append(judge(played, dice, played.label in used, scoring))
        elif played and played.unchecked:
            verdicts.append(Unjudged("not-checked", {}))
        else:
            verdicts.append(Unjudged("unfinished", {"fields": ["round"]}) if played else None)
        if played and played.label:
            used.add(played.label)
    return verdicts


def typed_rounds(fields: Mapping[str, str], player: int, rounds: int) -> list[dict[str, str]]:
    """The text of one player's fields in a checker, round by round."""
    return [
        {name: fields.get(f"p{player}_r{turn}_{name}", "").strip() for name in ROUND_FIELDS}
        for turn in range(1, rounds + 1)
    ]


def judge_typed(
    rounds: Sequence[Mapping[str, str]], board: Board | None, dice: PackingDice, scoring: Scoring = STANDARD
) -> list[Judged]:
    """With no board, a figure is typed as its area."""
    verdicts: list[Judged] = []
    used: set[str] = set()
    for typed in rounds:
        played = _read_round(typed, board, dice, scoring) if any(typed.values()) else None
        reused = bool(board) and typed["figure"].upper() in used
        used.add(typed["figure"].upper())
        verdicts.append(judge(played, dice, reused, scoring) if isinstance(played, Round) else played)
    return verdicts


def _read_figure(text: str, board: Board | None) -> Shape | int | Unjudged:
    if not board:
        most = limits.FIGURE_CELLS.most
        return whole_number(text, 1, most) or Unjudged("not-an-area", {"most": most})
    lettered = dict(zip(LETTERS, board, strict=False))
    if text.isascii() and text.upper() in lettered:
        return lettered[text.upper()]
    return Unjudged("no-such-figure", {"last": LETTERS[len(board) - 1]})


def _read_round(typed: Mapping[str, str], board: Board | None, dice: PackingDice, scoring: Scoring) -> Round | Unjudged:
    # What can have only one value need not be typed.
    numbers: dict[str, int] = {name: 0 for name, most in zip(Roll._fields, dice.most, strict=True) if not most}
    if len(scoring.layers) == 1:
        numbers["layers"] = scoring.layers[0]
    for name in filter(typed.get, (*Roll._fields, "left", "claim")):
        number = whole_number(typed[name], -MOST_IN_A_ROUND if name == "claim" else 0, MOST_IN_A_ROUND)
        if number is None:
            return Unjudged("not-a-number", {"fields": [name]})
        numbers[name] = number
    if typed["layers"]:
        layers = whole_number(typed["layers"], min(LAYERS), max(LAYERS))
        if not layers:
            return Unjudged("not-layers", {})
        numbers["layers"] = layers
    figure = _read_figure(typed["figure"], board) if typed["figure"] else None
    if isinstance(figure, Unjudged):
        return figure
    missing = [name for name in (*Roll._fields, "figure", "layers") if not typed[name] and name not in numbers]
    if missing or figure is None:
        return Unjudged("unfinished", {"fields": missing})
    roll = Roll(*(numbers[name] for name in Roll._fields))
    letter = typed["figure"].upper() if board else ""
    return Round(figure, roll, numbers["layers"], numbers.get("left", 0), numbers.get("claim"), letter)


def field_names(words: Wording, colors: Sequence[str], has_boards: bool) -> dict[str, str]:
    """What each of a player's fields is called. `colors` are the names of the rods' colours."""
    names = {field: words(f"color.{color}") for field, color in zip(Roll._fields, colors, strict=True)}
    names |= {field: words(f"score.{field}") for field in (*ROUND_FIELDS, "board", "round") if field not in names}
    return names if has_boards else names | {"figure": words("score.area")}
