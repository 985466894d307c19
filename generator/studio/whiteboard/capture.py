"""Grid capture at the whiteboard: what it is played on, and the referee's word on each roll and block."""

from collections import Counter

from generator.chance import Chance
from generator.games.capture.hints import suggest_block
from generator.games.capture.referee import DRAWING, Game
from generator.games.capture.rules import EXACT_MODES, MODES, Setup
from generator.games.capture.tally import JudgedGame
from generator.materials.capture_sheet.options import capture_sheets
from generator.materials.capture_words import mode_name, mode_rule, own_dice
from generator.materials.lesson import Lesson
from generator.materials.rules.phrases import sentences
from generator.studio.calls import Call, Json, Reply
from generator.studio.whiteboard.showing import shown_die, shown_lesson
from generator.text.wording import printed

_FIRST_WAY = "overshoot"  # the one that the capture kit starts a class on
_QUICK_COLUMNS = 6
_QUICK_ROWS = 5


def equipment(call: Call) -> Reply:
    """The lesson's sheets, and a small one for a quick game."""
    lesson = shown_lesson(call)
    setups = [sheet.setup._replace(mode=sheet.mode or _FIRST_WAY) for sheet in capture_sheets(lesson)]
    quick = setups[0]._replace(columns=_QUICK_COLUMNS, rows=_QUICK_ROWS).nearest_playable()
    if quick and quick.cells < min(setup.cells for setup in setups):
        setups.append(quick)
    sheets = [_sheet(lesson, setup) for setup in dict.fromkeys(setups)]
    return Reply({"sheets": sheets, "colors": lesson.pen.theme.players})


def _sheet(lesson: Lesson, setup: Setup) -> Json:
    words = lesson.words
    modes = [mode for mode in MODES if mode not in EXACT_MODES or setup.can_fill(setup.cells)]
    return {
        "title": sentences(f"{setup.columns} × {setup.rows}", own_dice(words, setup)),
        "setup": setup._asdict(),
        "modes": [
            {"mode": mode, "name": mode_name(words, mode), "rule": mode_rule(words, setup._replace(mode=mode))}
            for mode in modes
        ],
        "dice": [shown_die(lesson.pen, faces) for faces in setup.dice],
    }


def standing(call: Call) -> Reply:
    return Reply(_standing(call, _replayed(call), call.data["moves"]))


def roll(call: Call) -> Reply:
    """What the `throw` lets the team do. A miss is a whole turn, which comes back as `move` with the `standing`."""
    game = _replayed(call)
    throw = call.data["throw"]
    outcome = game.call(throw)
    if outcome in DRAWING:
        return Reply({"call": outcome})
    words = printed(call.language)
    free = game.own_free.bit_count()
    count = free - throw if outcome == "stranding" else free
    miss = words(f"screen.miss-{outcome}", name=call.data["teams"][game.player], throw=throw, n=count)
    return Reply(_played(call, game) | {"call": outcome, "miss": miss})


def draw(call: Call) -> Reply:
    """The block in `cells` is drawn, or has a `fault`."""
    game = _replayed(call)
    throw = call.data["throw"]
    fault = game.block_fault(throw, _cells(call.data))
    if fault == "crosses-the-line" and game.call(throw) == "filled":
        fault = "leaves-own-free"
    if fault == "loose-block" and game.setup.mode == "territory-chain":
        fault = "loose-link"
    return Reply({"fault": fault} if fault else _played(call, game))


def suggest(call: Call) -> Reply:
    game = _replayed(call)
    block = suggest_block(game, call.data["throw"], Chance(game.taken))
    return Reply({"cells": game.field.cells(block)})


def _cells(move: Json) -> list[tuple[int, int]]:
    return [(row, column) for row, column in move.get("cells", ())]


def _replayed(call: Call) -> Game:
    """Each move has been judged before, and has its call."""
    given = call.data["setup"]
    setup = Setup(**given | {"dice": tuple(map(tuple, given["dice"]))})
    game = Game(setup, call.data["starter"])
    for move in call.data["moves"]:
        game.advance(move["call"], game.field.mask(_cells(move)))
    return game


def _played(call: Call, game: Game) -> Json:
    cells = _cells(call.data)
    turn = game.play(call.data["throw"], cells)
    if turn.fault:
        raise ValueError(f"the page has asked for a turn that cannot be played: {turn.fault}")
    move = {"team": turn.player, "throw": turn.throw, "call": turn.call, "cells": cells}
    return {"move": move, "standing": _standing(call, game, [*call.data["moves"], move])}


def _standing(call: Call, game: Game, moves: list[Json]) -> Json:
    """`tally` has each sum that the dice can give, how often each team has rolled it, and how often one expects it."""
    setup = game.setup
    rolled = Counter((move["throw"], move["team"]) for move in moves)
    tally = [
        {"sum": throw, "times": [rolled[throw, 0], rolled[throw, 1]], "expected": len(moves) * ways / setup.ways}
        for throw, ways in setup.throws.items()
    ]
    winner = game.ending.winner if game.ending else None
    judged = JudgedGame(setup, game.cell_counts, game.ending)
    return {
        "team": game.player,
        "totals": game.cell_counts,
        "free": None if game.territory else [(game.free & area).bit_count() for area in game.field.areas],
        "winners": [] if winner is None else [winner],
        "ending": judged.explain(printed(call.language), call.data["teams"]) if game.ending else "",
        "tally": tally,
    }


REQUESTS = {
    "capture-equipment": equipment,
    "capture-standing": standing,
    "capture-roll": roll,
    "capture-draw": draw,
    "capture-suggest": suggest,
}
