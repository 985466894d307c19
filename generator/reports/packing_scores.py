"""Checks a game of the packing game from its record or its filled checker."""

from collections.abc import Mapping, Sequence

from generator.config.figures import Figure
from generator.config.filled_pdf import FilledPacking
from generator.config.reader import Reader
from generator.config.records import PackingRecord, PlayerRecord, RoundRecord
from generator.config.store import Files
from generator.config.tree import read_tree
from generator.errors import problem
from generator.fonts import clean_text
from generator.games.packing.game import Board, Player, field_names, judge_rounds, judge_typed, winners
from generator.games.packing.judge import Round, Verdict
from generator.games.packing.rods import LETTERS, STANDARD_DICE
from generator.materials.board.dealing import numbered
from generator.materials.loading import load_lesson, new_reader
from generator.reports.scores import Checked, Line, Standing, verdict_json
from generator.wording import Wording


def _checked(file: str, players: Sequence[Player], words: Wording, names: Mapping[str, str]) -> Checked:
    standings = []
    for player in players:
        lines, rounds = [], []
        for number, each in enumerate(player.rounds, 1):
            if isinstance(each, Verdict):
                played, facts = each.played, verdict_json(each, words)
                best = each.best is not None and each.best != each.points and "withheld" not in each.problems
                text = facts["explanation"] + f". {words('verdict.best', best=each.best)}" * best
                lines.append(Line(str(number), f"{played.summary(words)} {text}", each.problems))
                rounds.append({"round": number, "roll": list(played.roll), "figure": played.label, **facts})
            elif each:
                lines.append(Line(str(number), each.explain(words, names), each.problems))
                rounds.append(
                    {
                        "round": number,
                        "points": None,
                        "best": None,
                        "problems": list(each.problems),
                        "explanation": lines[-1].explanation,
                    }
                )
        points = [each.points if isinstance(each, Verdict) else None for each in player.rounds]
        standings.append(Standing(player.name, player.total, lines, points, {"board": player.board, "rounds": rounds}))
    return Checked(file, "packing", words, standings, winners(players))


def check_filled(file: str, form: FilledPacking, words: Wording) -> Checked:
    players = []
    for number in range(1, form.players + 1):
        player = judge_typed(form.fields, number, form.rounds, form.boards, form.dice)
        if player.name or any(player.rounds):
            players.append(player._replace(name=clean_text(player.name) or f"{words('score.player')} {number}"))
    return _checked(file, players, words, field_names(words, form.colors, bool(form.boards)))


def check_record(file: str, record: PackingRecord, words: Wording, files: Files) -> Checked:
    boards: list[Board] = [_shapes(board) for board in record.boards if not isinstance(board, int)]
    dice, rounds = record.packing_dice, record.rounds
    if len(boards) != len(record.boards):
        raise problem("board-needs-figures", record.at("boards"), known="animals, …")
    if record.config:
        reader = new_reader(files)
        lesson = load_lesson(read_tree(files, record.config, record.at("config")), {}, reader)
        reader.finish()
        boards, dice, rounds = (
            list(numbered(lesson)),
            dice or lesson.config.packing_dice,
            rounds or lesson.config.rounds,
        )
    reader, players = Reader(), []
    for player in record.players:
        if rounds and len(player.rounds) > rounds:
            reader.problems += problem("too-many-rounds", player.rounds[rounds].at(), rounds=rounds).problems
        played = []
        for each in player.rounds:
            with reader.collecting():
                played.append(_round(each, _board(player, boards)))
        number = player.board if isinstance(player.board, int) and boards else None
        players.append(Player(player.name, number, judge_rounds(played, dice or STANDARD_DICE)))
    reader.finish()
    return _checked(file, players, words, {})


def _shapes(figures: Sequence[Figure]) -> Board:
    return [each.shape for each in figures]


def _board(player: PlayerRecord, boards: Sequence[Board]) -> Board:
    if not isinstance(player.board, int):
        return _shapes(player.board)
    if player.board > len(boards) and (boards or player.given("board")):
        raise problem("no-such-board", player.at("board"), number=player.board, n=len(boards))
    return boards[player.board - 1] if boards else []


def _round(record: RoundRecord, board: Board) -> Round:
    lettered = dict(zip(LETTERS, board, strict=False))
    if isinstance(record.figure, str):
        label, shape = record.figure, lettered.get(record.figure)
    else:
        shape = record.figure.shape
        label = next((letter for letter, each in lettered.items() if each == shape), shape.text)
    if not shape or (board and label not in lettered):
        raise problem(
            "not-on-board" if board else "record-needs-boards",
            record.at("figure"),
            text=label,
            known=", ".join(lettered),
        )
    return Round(shape, record.roll, record.layers, record.left, record.claim, label)
