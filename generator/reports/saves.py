"""Tells which files are saves of one game. Children save more than once, and a game must count only once."""

import re
from collections.abc import Iterator, Sequence

from generator.games.names import folded_name
from generator.games.packing.rods import Roll
from generator.reports.scores import Checked
from generator.text.errors import Place, Problem

_DIE_FIELD = re.compile(rf"(p\d+_r\d+)_({'|'.join(Roll._fields)})")  # p1_r2_white
_THROWS_FIELD = re.compile(r"p\d_g\d+_throws")  # p1_g2_throws
_THROW = re.compile(r"\d+")
_BY_CHANCE = 3
"""So many throws of two dice may well be the same in two games."""


def latest_saves(games: Sequence[Checked]) -> tuple[list[Checked], list[Problem]]:
    """The games that count, in the order given, and a warning for each file that is left out."""
    kept: list[Checked] = []
    warnings = []
    for game in sorted(games, key=_lateness, reverse=True):
        later = next((each for each in kept if _is_continued(game, each)), None)
        if later:
            # Only a file that has nothing of its own is safe to delete.
            code = "saved-again" if _is_within(game, later) else "saved-differently"
            warnings.append(Problem(code, Place(game.file), {"file": later.file}))
            continue
        if other := next((each for each in kept if game.id and each.id == game.id), None):
            warnings.append(Problem("players-changed", Place(other.file), {"file": game.file}))
        kept.append(game)
    files = {game.file for game in kept}
    return [game for game in games if game.file in files], warnings


def _lateness(game: Checked) -> tuple[str, int, int, str]:
    """A form has no time. The fuller one is later, and of equals the one that a browser has named `a (1).pdf`."""
    return game.saved, len(_rolls(game)), len(game.file), game.file


def _names(game: Checked) -> set[str]:
    return {folded_name(player.name) for player in game.players if player.named}


def _is_continued(game: Checked, later: Checked) -> bool:
    if game.game != later.game or game.id != later.id:
        return False
    if game.id:
        return later.renamed or _names(game) <= _names(later)
    if game.typed == later.typed:
        return True
    rolls = _rolls(game)
    agreeing = len(rolls.items() & _rolls(later).items())
    enough = agreeing > (_BY_CHANCE if game.game == "capture" else 0)
    # A roll or two may have been corrected in between.
    return _names(game) <= _names(later) and enough and 2 * agreeing > len(rolls)


def _is_within(game: Checked, later: Checked) -> bool:
    def continues(name: str, text: str) -> bool:
        now = later.typed.get(name, "")
        return now == text or (bool(_THROWS_FIELD.fullmatch(name)) and now.startswith(text))

    return all(continues(name, text) for name, text in game.typed.items())


def _rolls(game: Checked) -> dict[object, object]:
    """Each roll in a form, by where it stands. Dice tell one game from another better than names do."""
    return dict(_each_roll(game))


def _each_roll(game: Checked) -> Iterator[tuple[object, object]]:
    for name, text in game.typed.items():
        if die := _DIE_FIELD.fullmatch(name):
            yield die[1], tuple(game.typed.get(f"{die[1]}_{rod}") for rod in Roll._fields)
        elif _THROWS_FIELD.fullmatch(name):
            for turn, throw in enumerate(_THROW.findall(text)):
                yield (name, turn), throw
