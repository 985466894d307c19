"""Judges a game from a capture checker's fields. `generator/checker/rules/capture.js` does the same."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.games.capture.race import Race
from generator.games.capture.referee import DEADLOCK, Ending, Passes, Turn, territory_ending
from generator.games.capture.rules import MODE_CODES, TERRITORY_MODES, Call, Setup
from generator.games.typed import MOST_CELLS_COUNTED, Unjudged, whole_number
from generator.text.wording import Wording

PLAYERS = (1, 2)
GAME_FIELDS = ("sheet", "mode", "starter", "crossed")
PLAYER_FIELDS = ("throws", "cells")
DEADLOCK_MARK = "="
"""Among a race's throws, it says that neither player's free cells can be filled any more."""
MODE_SPELLINGS = {
    spelling: mode for mode, code in MODE_CODES.items() for spelling in (mode, code, code.removesuffix("a"))
}

_SEPARATORS = re.compile(r"[\s,;.=]+")  # a viewer may have turned 7,5 into 7.5
_THROW = re.compile(r"([0-9]{1,3})([xX]{0,2})")  # 7, 9x, 4xx


class Throw(NamedTuple):
    """An x says that there was no room. In 2b, xx says that there was none for the block, but some over the line."""

    sum: int
    fitted: bool
    can_cross: bool


Throws = list[Throw]


class Fault(NamedTuple):
    name: str
    player: int
    number: int
    """The throw, or the count of cells, that is wrong."""


def explain_turn(turn: Turn, cells: int, setup: Setup, name: str, words: Wording) -> str:
    """`cells` are the player's after the turn. A miss is told with the cells that are, or would be, left."""
    free = setup.cells - cells
    left = free - turn.throw if turn.call == "stranding" else free
    return words(f"call.{turn.call}", name=name, throw=turn.throw, cells=cells, n=left)


class JudgedGame(NamedTuple):
    """One game, as far as it went."""

    setup: Setup
    cells: tuple[int, int]
    ending: Ending | None
    turns: Sequence[Turn] = ()
    faults: Sequence[Fault] = ()

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fault.name for fault in self.faults))

    def explain(self, words: Wording, names: Sequence[str]) -> str:
        """The faults if there are any; otherwise how the game stands, and the last throw if it was not drawn."""
        parts = [
            words(f"verdict.capture-{name}", name=names[player], number=number, n=number, most=2 * self.setup.cells)
            for name, player, number in self.faults
        ]
        if parts:
            return ". ".join(parts)
        if self.ending:
            first = self.ending.winner or 0
            cells = self.cells[first]
            players = {"name": names[first], "other": names[1 - first]}
            return words(f"ending.{self.ending.why}", **players, cells=cells, n=cells, fewer=self.cells[1 - first])
        if self.turns and (last := self.turns[-1]).call != "drawn":
            parts.append(explain_turn(last, self.cells[last.player], self.setup, names[last.player], words))
        return ". ".join([*parts, words("ending.open", first=self.cells[0], second=self.cells[1])])


def field_names(words: Wording) -> dict[str, str]:
    return {name: words(f"score.{name}") for name in (*GAME_FIELDS, *PLAYER_FIELDS)}


def _setup(sheet: str, mode: str, sheets: Sequence[Setup]) -> Setup | Unjudged:
    """A sheet with an empty `mode` has boxes to tick, and the players type the mode that they ticked."""
    number = whole_number(sheet or "1", 1, len(sheets))
    if not number:
        return Unjudged("no-such-sheet", {"most": len(sheets)})
    setup = sheets[number - 1]
    if not mode:
        return setup if setup.mode else Unjudged("unfinished", {"fields": ["mode"]})
    if mode.lower() not in MODE_SPELLINGS:
        return Unjudged("no-such-mode", {})
    return setup._replace(mode=MODE_SPELLINGS[mode.lower()])


def judge_typed(fields: Mapping[str, str], game: int, sheets: Sequence[Setup]) -> JudgedGame | Unjudged | None:
    """None for a game that has not been started."""
    typed = {name: fields.get(f"g{game}_{name}", "").strip() for name in GAME_FIELDS}
    lists = [fields.get(f"p{player}_g{game}_throws", "").strip() for player in PLAYERS]
    counts = [fields.get(f"p{player}_g{game}_cells", "").strip() for player in PLAYERS]
    if not any(lists + counts):
        return None
    setup = _setup(typed["sheet"], typed["mode"], sheets)
    if isinstance(setup, Unjudged):
        return setup
    who: dict[str, int] = {}
    for name in filter(typed.get, ("starter", "crossed")):
        player = whole_number(typed[name], min(PLAYERS), max(PLAYERS))
        if not player:
            return Unjudged("not-a-player", {"fields": [name]})
        who[name] = player - 1
    first, second = map(_throws, lists)
    if first is None or second is None:
        return Unjudged("not-throws", {})
    if setup.mode not in TERRITORY_MODES:
        race = race_from_throws(setup, [first, second], who.get("starter", 0))
        agreed = not race.ending and DEADLOCK_MARK in "".join(lists)
        return race._replace(ending=DEADLOCK) if agreed else race
    claimed = [whole_number(count, 0, MOST_CELLS_COUNTED) for count in counts]
    if any(count and cells is None for count, cells in zip(counts, claimed, strict=True)):
        return Unjudged("not-a-number", {"fields": ["cells"]})
    return _territory(setup, [first, second], claimed, who.get("starter"), who.get("crossed"))


def _throws(text: str) -> Throws | None:
    matches = [_THROW.fullmatch(word) for word in _SEPARATORS.split(text) if word]
    throws = [Throw(int(match[1]), not match[2], match[2].lower() != "x") for match in matches if match]
    return throws if all(matches) else None


def race_from_throws(setup: Setup, throws: Sequence[Throws], starter: int) -> JudgedGame:
    """Play stops at the first fault, or where the player in turn has no throw written yet."""
    race = Race(setup, starter)
    waiting = [list(each) for each in throws]
    turns: list[Turn] = []
    faults: list[Fault] = []
    while not faults and (waiting[race.player] or (race.ending and any(waiting))):
        if not waiting[race.player]:
            race.player = 1 - race.player
        turn = race.play(*waiting[race.player].pop(0))
        turns.append(turn)
        if turn.fault:
            faults.append(Fault(turn.fault, turn.player, turn.throw))
    return JudgedGame(setup, race.cell_counts, race.ending, turns, faults)


class _Walk(NamedTuple):
    turns: list[Turn]
    over: bool
    late: list[Fault]
    """The first throw after the end, if there is one."""


def _until_both_pass(throws: Sequence[Throws], player: int) -> _Walk:
    """Takes the throws in turn, for as long as the game goes on and the player in turn has one."""
    waiting = [list(each) for each in throws]
    passes = Passes()
    turns = []
    while not passes.both and waiting[player]:
        throw, fitted, _ = waiting[player].pop(0)
        call: Call = "drawn" if fitted else "no-room"
        call = call if throw else "zero"
        passes.note(player, call)
        turns.append(Turn(player, throw, call))
        player = 1 - player
    late = [Fault("game-over", each, waiting[each][0].sum) for each in (player, 1 - player) if waiting[each]]
    return _Walk(turns, passes.both, late[:1] if passes.both else [])


def _territory(
    setup: Setup, throws: Sequence[Throws], claimed: Sequence[int | None], starter: int | None, crossed: int | None
) -> JudgedGame:
    """The game is over when both players have passed in a row, or have written their cells."""
    counted = None not in claimed
    walk = _until_both_pass(throws, starter or 0)
    # Players who end by counting their cells need not say who started.
    if walk.late and counted and starter is None and not (other_way := _until_both_pass(throws, 1)).late:
        walk = other_way
    faults = list(walk.late)
    cells = []
    for player, (own, claim) in enumerate(zip(throws, claimed, strict=True)):
        faults += [Fault("impossible-roll", player, each.sum) for each in own if each.sum not in setup.throws][:1]
        cells.append(sum(each.sum for each in own if each.fitted) if own or claim is None else claim)
        if claim not in (None, cells[-1]):
            faults.append(Fault("wrong-cells", player, cells[-1]))
    if sum(cells) > 2 * setup.cells:
        faults.append(Fault("too-many-cells", 0, sum(cells)))
    counts = cells[0], cells[1]
    over = not faults and (walk.over or counted)
    return JudgedGame(setup, counts, territory_ending(counts, crossed) if over else None, walk.turns, faults)
