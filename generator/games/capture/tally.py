"""Judges a game from a capture checker's fields. `templates/checker/capture.js` does the same."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.games.capture.race import Race
from generator.games.capture.referee import Ending, Turn, territory_ending
from generator.games.capture.rules import MODE_CODES, TERRITORY_MODES, Setup
from generator.games.typed import Unjudged, whole_number
from generator.wording import Wording

PLAYERS = (1, 2)
GAME_FIELDS = ("sheet", "mode", "starter", "crossed")
PLAYER_FIELDS = ("throws", "cells")

Throws = list[tuple[int, bool]]
"""Each throw, and whether its block fitted."""


class Fault(NamedTuple):
    name: str
    player: int
    number: int
    """The throw, or the count of cells, that is wrong."""


class Tally(NamedTuple):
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
            words(f"verdict.capture-{name}", name=names[player], number=number, most=2 * self.setup.cells)
            for name, player, number in self.faults
        ]
        if parts:
            return ". ".join(parts)
        if self.ending:
            winner, why = self.ending
            first = winner or 0
            return words(
                f"ending.{why}",
                name=names[first],
                other=names[1 - first],
                cells=self.cells[first],
                fewer=self.cells[1 - first],
            )
        if self.turns and (last := self.turns[-1]).call != "drawn":
            parts.append(words(f"call.{last.call}", name=names[last.player], throw=last.throw))
        return ". ".join([*parts, words("ending.open", first=self.cells[0], second=self.cells[1])])


def field_names(words: Wording) -> dict[str, str]:
    return {name: words(f"score.{name}") for name in (*GAME_FIELDS, *PLAYER_FIELDS)}


def judge_typed(fields: Mapping[str, str], game: int, sheets: Sequence[Setup]) -> Tally | Unjudged | None:
    """A sheet with an empty `mode` has boxes to tick, and the players type the mode that they ticked."""
    typed = {name: fields.get(f"g{game}_{name}", "").strip() for name in GAME_FIELDS}
    lists, counts = ([fields.get(f"p{n}_g{game}_{name}", "").strip() for n in PLAYERS] for name in PLAYER_FIELDS)
    if not any(lists + counts):
        return None
    if not (number := whole_number(typed["sheet"] or "1", 1, len(sheets))):
        return Unjudged("no-such-sheet", {"most": len(sheets)})
    setup = sheets[number - 1]
    if typed["mode"]:
        wanted = typed["mode"].lower()
        mode = next((mode for mode, code in MODE_CODES.items() if wanted in (mode, code) or f"{wanted}a" == code), None)
        if not mode:
            return Unjudged("no-such-mode", {})
        setup = setup._replace(mode=mode)
    if not setup.mode:
        return Unjudged("unfinished", {"fields": ["mode"]})
    for name in ("starter", "crossed"):
        if typed[name] and not whole_number(typed[name], 1, 2):
            return Unjudged("not-a-player", {"fields": [name]})
    first, second = map(_throws, lists)
    if first is None or second is None:
        return Unjudged("not-throws", {})
    if setup.mode not in TERRITORY_MODES:
        return race_from_throws(setup, [first, second], (whole_number(typed["starter"], 1, 2) or 1) - 1)
    claimed = [whole_number(count, 0, 99_999) for count in counts]
    if any(count and cells is None for count, cells in zip(counts, claimed, strict=True)):
        return Unjudged("not-a-number", {"fields": ["cells"]})
    crossed = whole_number(typed["crossed"], 1, 2)
    return _territory(setup, [first, second], claimed, crossed and crossed - 1)


def _throws(text: str) -> Throws | None:
    """`7 5 9x`: an x after a throw says that its block fitted nowhere."""
    matches = [re.fullmatch(r"([0-9]{1,3})([xX]?)", word) for word in re.split(r"[\s,;.]+", text) if word]
    return [(int(match[1]), not match[2]) for match in matches if match] if all(matches) else None


def race_from_throws(setup: Setup, throws: Sequence[Throws], starter: int) -> Tally:
    """Play stops at the first fault, or where the player in turn has no throw written yet."""
    race, waiting = Race(setup, starter), [list(each) for each in throws]
    turns: list[Turn] = []
    faults: list[Fault] = []
    while not faults and (waiting[race.player] or (race.ending and any(waiting))):
        if not waiting[race.player]:
            race.player = 1 - race.player
        turns.append(turn := race.play(*waiting[race.player].pop(0)))
        if turn.fault:
            faults.append(Fault(turn.fault, turn.player, turn.throw))
    return Tally(setup, race.cell_counts, race.ending, turns, faults)


def _territory(setup: Setup, throws: Sequence[Throws], claimed: Sequence[int | None], crossed: int | None) -> Tally:
    """The game counts as over when both players have written their cells."""
    faults, cells = [], []
    for player, (own, claim) in enumerate(zip(throws, claimed, strict=True)):
        faults += [Fault("impossible-roll", player, throw) for throw, _ in own if throw not in setup.throws][:1]
        cells.append(sum(throw for throw, fitted in own if fitted) if own or claim is None else claim)
        if claim not in (None, cells[-1]):
            faults.append(Fault("wrong-cells", player, cells[-1]))
    if sum(cells) > 2 * setup.cells:
        faults.append(Fault("too-many-cells", 0, sum(cells)))
    over = not faults and None not in claimed
    return Tally(
        setup, (cells[0], cells[1]), territory_ending((cells[0], cells[1]), crossed) if over else None, (), faults
    )
