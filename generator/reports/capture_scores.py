"""Checks a game of grid capture from its record, or a match from its record or a filled checker."""

from collections.abc import Mapping, Sequence

from generator.games.capture.race import Race
from generator.games.capture.referee import Game, Turn
from generator.games.capture.rules import RACE_MODES, Setup
from generator.games.capture.tally import PLAYERS, JudgedGame, explain_turn, field_names, judge_typed
from generator.reports.filled_pdf import FilledCapture
from generator.reports.records import CaptureRecord, GameRecord
from generator.reports.scores import Checked, Line, Standing
from generator.text.errors import located, problem
from generator.text.fonts import clean_text
from generator.text.wording import Wording


def _names(given: Sequence[str], words: Wording) -> list[str]:
    return [clean_text(name) or words(f"capture.player-{player}") for player, name in zip(PLAYERS, given, strict=True)]


def check_filled(file: str, form: FilledCapture, words: Wording) -> Checked:
    names = _names([form.fields.get(f"p{player}_name", "") for player in PLAYERS], words)
    return _match(file, form.fields, form.games, form.sheets, names, words)


def _match(
    file: str, fields: Mapping[str, str], count: int, sheets: Sequence[Setup], names: Sequence[str], words: Wording
) -> Checked:
    lines = []
    games = []
    endings = []
    for number in range(1, count + 1):
        game = judge_typed(fields, number, sheets)
        ending = game.ending if isinstance(game, JudgedGame) and not game.faults else None
        endings.append(ending)
        if game:
            text = (
                game.explain(words, names) if isinstance(game, JudgedGame) else game.explain(words, field_names(words))
            )
            lines.append(Line(f"{words('score.game')} {number}", text, game.problems))
            winner = None if not ending or ending.winner is None else names[ending.winner]
            cells = list(game.cells) if isinstance(game, JudgedGame) else None
            games.append(
                {"game": number, "winner": winner, "cells": cells, "problems": list(game.problems), "explanation": text}
            )
    players = []
    for place, name in enumerate(names):
        points = [None if not each or each.winner is None else int(each.winner == place) for each in endings]
        earned = [int(each.winner == place) for each in endings if each]
        players.append(Standing(name, sum(earned), points=points, earned=earned))
    most = max(player.total for player in players)
    winners = [place for place, player in enumerate(players) if player.total == most > 0]
    over = len(players[0].earned) == len(games) > 0
    return Checked(file, "capture", words, players, winners, over, lines, {"games": games})


def _as_fields(games: Sequence[GameRecord]) -> dict[str, str]:
    """A match's games as a checker's fields, each game on a sheet of its own."""
    fields: dict[str, str] = {}
    for number, game in enumerate(games, 1):
        fields |= {
            f"g{number}_sheet": str(number),
            f"g{number}_starter": str(game.starter or ""),
            f"g{number}_crossed": str(game.crossed or ""),
            f"p1_g{number}_throws": game.first_throws,
            f"p2_g{number}_throws": game.second_throws,
            f"p1_g{number}_cells": game.first_cells,
            f"p2_g{number}_cells": game.second_cells,
        }
    return fields


def check_record(file: str, record: CaptureRecord, words: Wording) -> Checked:
    record.check_playable()
    if len(record.players) not in (0, len(PLAYERS)):
        raise problem("capture-has-two", record.at("players"))
    names = _names(record.players or ["", ""], words)
    if record.games:
        sheets = [game.setup for game in record.games]
        return _match(file, _as_fields(record.games), len(sheets), sheets, names, words)
    if not record.mode:
        raise problem("missing-key", record.at(), key="mode")
    if not record.turns and not (record.throws and record.mode in RACE_MODES):
        raise problem("record-needs-turns", record.at("throws"), mode=record.mode)
    return _single_game(file, record, names, words)


def _played(record: CaptureRecord) -> tuple[Game | Race, list[tuple[Turn, int]]]:
    """The game at its end, and each turn with the cells that its player then had."""
    turns = []
    if record.throws:
        race = Race(record.setup, record.starter - 1)
        for throw in record.throws:
            turn = race.play(throw)
            turns.append((turn, race.cell_counts[turn.player]))
        return race, turns
    game = Game(record.setup, record.starter - 1)
    for written in record.turns:
        with located(written.at()):
            turn = game.play(written.throw, written.block)
        turns.append((turn, game.cell_counts[turn.player]))
    return game, turns


def _single_game(file: str, record: CaptureRecord, names: Sequence[str], words: Wording) -> Checked:
    game, played = _played(record)
    lines = []
    turns = []
    for number, (turn, cells) in enumerate(played, 1):
        name = names[turn.player]
        problems = [turn.fault] if turn.fault else []
        if turn.fault:
            text = f"{name}, {turn.throw}: {words(f'fault.{turn.fault}')}"
        else:
            text = explain_turn(turn, cells, record.setup, name, words)
        lines.append(Line(str(number), text, problems))
        what = {"player": name, "throw": turn.throw, "call": turn.call, "cells": cells}
        turns.append({**what, "problems": problems, "explanation": text})
    ending = JudgedGame(record.setup, game.cell_counts, game.ending).explain(words, names)
    winners = [] if not game.ending or game.ending.winner is None else [game.ending.winner]
    players = []
    for place, name in enumerate(names):
        earned = [int(place in winners)] if game.ending else []
        players.append(Standing(name, game.cell_counts[place], earned=earned))
    facts = {"mode": record.mode, "turns": turns, "explanation": ending}
    return Checked(file, "capture", words, players, winners, bool(game.ending), [*lines, Line("", ending)], facts)
