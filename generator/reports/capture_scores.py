"""Checks a game of grid capture from its record, or several from a filled checker."""

from collections.abc import Sequence

from generator.config.filled_pdf import FilledCapture
from generator.config.records import CaptureRecord
from generator.errors import located, problem
from generator.fonts import clean_text
from generator.games.capture.race import Race
from generator.games.capture.referee import Game, Turn
from generator.games.capture.rules import RACE_MODES
from generator.games.capture.tally import PLAYERS, Tally, field_names, judge_typed
from generator.reports.scores import Checked, Line, Standing
from generator.wording import Wording


def _names(given: Sequence[str], words: Wording) -> list[str]:
    return [clean_text(name) or words(f"capture.player-{player}") for player, name in zip(PLAYERS, given, strict=True)]


def check_filled(file: str, form: FilledCapture, words: Wording) -> Checked:
    names = _names([form.fields.get(f"p{player}_name", "") for player in PLAYERS], words)
    lines, games, won = [], [], []
    for number in range(1, form.games + 1):
        game = judge_typed(form.fields, number, form.sheets)
        ending = game.ending if isinstance(game, Tally) and not game.faults else None
        won.append(ending.winner if ending else None)
        if game:
            text = game.explain(words, names) if isinstance(game, Tally) else game.explain(words, field_names(words))
            lines.append(Line(f"{words('score.game')} {number}", text, game.problems))
            winner = None if won[-1] is None else names[won[-1]]
            cells = list(game.cells) if isinstance(game, Tally) else None
            games.append(
                {"game": number, "winner": winner, "cells": cells, "problems": list(game.problems), "explanation": text}
            )
    players = [
        Standing(name, won.count(n), points=[None if each is None else int(each == n) for each in won])
        for n, name in enumerate(names)
    ]
    most = max(player.total for player in players)
    return Checked(
        file,
        "capture",
        words,
        players,
        [n for n, player in enumerate(players) if player.total == most > 0],
        lines,
        {"games": games},
    )


def check_record(file: str, record: CaptureRecord, words: Wording) -> Checked:
    setup = record.setup
    record.check_playable()
    if len(record.players) not in (0, 2):
        raise problem("capture-has-two", record.at("players"))
    if not record.mode:
        raise problem("missing-key", record.at(), key="mode")
    if not record.turns and not (record.throws and setup.mode in RACE_MODES):
        raise problem("record-needs-turns", record.at("throws"), mode=setup.mode)
    names = _names(record.players or ["", ""], words)
    game = (Game if record.turns else Race)(setup, record.starter - 1)
    played: list[tuple[Turn, int]] = []
    for index in range(len(record.turns or record.throws)):
        if isinstance(game, Game):
            with located(record.turns[index].at()):
                turn = game.play(record.turns[index].throw, record.turns[index].block)
        else:
            turn = game.play(record.throws[index])
        played.append((turn, game.cell_counts[turn.player]))
    lines, turns = [], []
    for number, (turn, cells) in enumerate(played, 1):
        name = names[turn.player]
        text = (
            f"{name}, {turn.throw}: {words(f'fault.{turn.fault}')}"
            if turn.fault
            else words(f"call.{turn.call}", name=name, throw=turn.throw, cells=cells)
        )
        lines.append(Line(str(number), text, [turn.fault] if turn.fault else []))
        turns.append(
            {
                "player": name,
                "throw": turn.throw,
                "call": turn.call,
                "cells": cells,
                "problems": lines[-1].problems,
                "explanation": text,
            }
        )
    ending = Tally(setup, game.cell_counts, game.ending).explain(words, names)
    winner = game.ending.winner if game.ending else None
    players = [Standing(name, cells) for name, cells in zip(names, game.cell_counts, strict=True)]
    facts = {"mode": setup.mode, "turns": turns, "over": bool(game.ending), "explanation": ending}
    return Checked(
        file, "capture", words, players, [] if winner is None else [winner], [*lines, Line("", ending)], facts
    )
