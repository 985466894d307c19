"""Checks a game of the packing game from its record or its filled checker."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.checker.boards import board_register, board_shapes
from generator.config.figures import Figure
from generator.config.reader import Reader
from generator.config.store import Files
from generator.config.yaml_text.tree import read_tree
from generator.games.names import shared_names
from generator.games.packing.game import (
    Board,
    Judged,
    Player,
    Unfinished,
    field_names,
    judge_rounds,
    judge_typed,
    typed_rounds,
    winners,
)
from generator.games.packing.judge import Round, Verdict
from generator.games.packing.register import BOARD_MISMATCH, Register, board_label, folded_id
from generator.games.packing.rods import LETTERS, STANDARD_DICE, PackingDice
from generator.games.packing.scoring import STANDARD, Scoring
from generator.games.typed import Unjudged
from generator.geometry.polyomino import Shape
from generator.materials.loading import load_lesson, new_reader
from generator.reports.filled_pdf import FilledPacking
from generator.reports.records import BoardName, PackingRecord, PlayerRecord, PrintedBoard, RoundRecord
from generator.reports.scores import Checked, Line, Standing, verdict_json
from generator.text.errors import closest, problem
from generator.text.fonts import clean_text
from generator.text.wording import Wording
from generator.theme import rod_sets


class _Rules(NamedTuple):
    """What a game was played with."""

    boards: Sequence[Board]
    register: Register
    dice: PackingDice
    rounds: int | None
    scoring: Scoring
    colors: Sequence[str]
    namesakes: Sequence[str] | None = None


class _Seat(NamedTuple):
    """The board that a player is scored on."""

    board: Board = ()
    number: int | None = None
    label: str = ""
    doubt: str = ""
    """In words."""
    paper: str = ""
    """The id that was given for it, which also tells which of two namesakes plays."""


def _seat(rules: _Rules, name: str, typed: str, words: Wording, place: int = 1) -> _Seat | None:
    register = rules.register
    taken = register.take(name, typed, place)
    if not taken:
        return None
    doubt = register.explain(taken, name, words) if taken.doubt else ""
    paper = folded_id(typed) if folded_id(typed) in register.by_id else ""
    return _Seat(rules.boards[taken.number - 1], taken.number, register.label(taken.number, name, words), doubt, paper)


def _round_report(judged: Verdict | Unjudged, rules: _Rules, words: Wording) -> tuple[str, dict[str, Any]]:
    """The round in words, and in the JSON."""
    if isinstance(judged, Unjudged):
        text = judged.explain(words, field_names(words, rules.colors, bool(rules.boards)))
        return text, {"points": None, "best": None, "problems": list(judged.problems), "explanation": text}
    played = judged.played
    facts = verdict_json(judged, words, rules.colors)
    text = f"{played.summary(words)} {facts['explanation']}"
    if judged.best not in (None, judged.points) and "withheld" not in judged.problems:
        text += f". {words('verdict.best', best=judged.best)}"
    return text, {"roll": list(played.roll), "figure": played.label, **facts}


def _standing(player: Player, seat: _Seat, rules: _Rules, words: Wording) -> Standing:
    lines = []
    if seat.doubt:
        lines.append(Line("", seat.doubt, [BOARD_MISMATCH]))
    elif seat.label:
        lines.append(Line("", seat.label))
    rounds = []
    for number, judged in enumerate(player.rounds, 1):
        if judged:
            text, facts = _round_report(judged, rules, words)
            lines.append(Line(str(number), text, judged.problems))
            rounds.append({"round": number, **facts})
    points = [each.points if isinstance(each, Verdict) else None for each in player.rounds]
    facts = {"board": seat.number, "board_taken": seat.doubt or seat.label, "rounds": rounds}
    earned = [player.total] if player.rounds_played else []
    return Standing(player.name, player.total, lines, points, facts, seat.label, earned, seat.paper)


def _checked(file: str, seated: Sequence[tuple[Player, _Seat]], rules: _Rules, words: Wording) -> Checked:
    players = [player for player, _ in seated]
    played = {player.rounds_played for player in players}
    over = played == {rules.rounds} if rules.rounds else len(played) == 1
    standings = [_standing(player, seat, rules, words) for player, seat in seated]
    return Checked(file, "packing", words, standings, winners(players), over, namesakes=rules.namesakes)


def _with_layers(typed: Mapping[str, str], scoring: Scoring) -> Mapping[str, str]:
    """A form whose own scoring has one layer does not ask for them, though it may be judged by one that does."""
    if len(scoring.layers) == 1 and any(typed.values()) and not typed["layers"]:
        return {**typed, "layers": str(scoring.layers[0])}
    return typed


def check_filled(file: str, form: FilledPacking, words: Wording, scoring: Scoring | None = None) -> Checked:
    rules = _Rules(form.boards, form.register, form.dice, form.rounds, scoring or form.scoring, form.colors)
    seated = []
    for number in range(1, form.players + 1):
        name = clean_text(form.fields.get(f"p{number}_name", "").strip())
        rounds = [_with_layers(typed, form.scoring) for typed in typed_rounds(form.fields, number, form.rounds)]
        if not name and not any(any(typed.values()) for typed in rounds):
            continue
        seat = _seat(rules, name, form.fields.get(f"p{number}_board", "").strip(), words, number) or _Seat()
        name = name or f"{words('score.player')} {number}"
        judged: Sequence[Judged]
        if form.boards and not seat.board:
            unknown = Unjudged("no-such-board", {"most": len(form.boards)})
            judged = [unknown if any(typed.values()) else None for typed in rounds]
        else:
            judged = judge_typed(rounds, seat.board, form.dice, rules.scoring)
        seated.append((Player(name, judged), seat))
    return _checked(file, seated, rules, words)


def _record_rules(record: PackingRecord, files: Files) -> _Rules:
    """What the record itself gives goes before its config."""
    boards: list[Board] = [_shapes(board) for board in record.boards if not isinstance(board, int)]
    if len(boards) != len(record.boards):
        raise problem("board-needs-figures", record.at("boards"), known="animals, …")
    if not record.config:
        dice = record.packing_dice or STANDARD_DICE
        colors = rod_sets()[record.rod_colors]
        return _Rules(boards, Register(len(boards)), dice, record.rounds, record.scoring or STANDARD, colors)
    reader = new_reader(files)
    lesson = load_lesson(read_tree(files, record.config, record.at("config")), {}, reader)
    reader.finish()
    config = lesson.config
    names = [pupil.name for pupil in config.pupils if pupil.name]
    return _Rules(
        board_shapes(lesson),
        board_register(lesson),
        record.packing_dice or config.packing_dice,
        record.rounds or config.rounds,
        record.scoring or config.scoring,
        rod_sets()[record.rod_colors if record.given("rod-colors") else config.rod_colors],
        shared_names(names) if names else None,
    )


def check_record(
    file: str, record: PackingRecord, words: Wording, files: Files, scoring: Scoring | None = None
) -> Checked:
    rules = _record_rules(record, files)
    reader = Reader()
    seated = []
    for player in record.players:
        with reader.collecting():
            seat = _recorded_seat(player, rules, words)
            rounds = _recorded_rounds(player, seat.board, rules.rounds, reader)
            seated.append((Player(player.name, judge_rounds(rounds, rules.dice, scoring or rules.scoring)), seat))
    reader.finish()
    return _checked(file, seated, rules, words)


def _shapes(figures: Sequence[Figure]) -> Board:
    return [each.shape for each in figures]


def _recorded_seat(player: PlayerRecord, rules: _Rules, words: Wording) -> _Seat:
    board = player.board
    if board is None:
        return _seat(rules, player.name, "", words) or _Seat()
    if not isinstance(board, int | BoardName):
        return _given_seat(_shapes(board), player.printed, words)
    if seat := _seat(rules, player.name, board.text if isinstance(board, BoardName) else str(board), words):
        return seat
    if isinstance(board, int):
        raise problem("no-such-board", player.at("board"), number=board, n=len(rules.boards))
    if board.figures is None:
        known = {text.casefold(): text for each in rules.register.handouts for text in (each.name, *each.ids)}
        guess = known.get(closest(board.text, known), "")
        raise problem("no-board-so-named", player.at("board"), text=board.text, guess=guess)
    return _Seat(_shapes(board.figures))


def _given_seat(board: Board, printed: PrintedBoard | None, words: Wording) -> _Seat:
    if not printed:
        return _Seat(board)
    label = board_label(words, printed.number, printed.id, printed.name)
    return _Seat(board, printed.number, label, printed.doubt)


def _recorded_rounds(
    player: PlayerRecord, board: Board, most: int | None, reader: Reader
) -> list[Round | Unfinished | None]:
    """None for a round that is skipped."""
    rounds: list[Round | Unfinished | None] = []
    for each in player.rounds:
        number = each.round or len(rounds) + 1
        if number <= len(rounds):
            raise problem("round-out-of-order", each.at("round"), number=number, before=len(rounds))
        if most and number > most:
            raise problem("too-many-rounds", each.at(), rounds=most, n=most)
        rounds += [None] * (number - len(rounds))
        with reader.collecting():
            rounds[-1] = _round(each, board)
    return rounds


def _round(record: RoundRecord, board: Board) -> Round | Unfinished:
    if record.unfinished or not record.checked:
        label = "" if record.figure is None else _figure(record, record.figure, board)[1]
        return Unfinished(label, unchecked=not record.checked)
    if record.roll is None:
        raise problem("missing-key", record.at(), key="roll")
    if record.figure is None:
        if board or not record.area:
            raise problem("missing-key", record.at(), key="figure")
        return Round(record.area, record.roll, record.layers, record.left, record.claim)
    shape, label = _figure(record, record.figure, board)
    return Round(shape, record.roll, record.layers, record.left, record.claim, label)


def _figure(record: RoundRecord, figure: Figure | str, board: Board) -> tuple[Shape, str]:
    """With its letter if it is on the board."""
    lettered = dict(zip(LETTERS, board, strict=False))
    if isinstance(figure, str):
        label = figure
        shape = lettered.get(label)
    else:
        shape = figure.shape
        label = next((letter for letter, each in lettered.items() if each == shape), shape.text)
    if not shape or (board and label not in lettered):
        code = "not-on-board" if board else "record-needs-boards"
        raise problem(code, record.at("figure"), text=label, known=", ".join(lettered))
    return shape, label
