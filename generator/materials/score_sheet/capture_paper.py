"""Grid capture's score sheet on paper: each game's rolls and result, and a tally of wins."""

from collections.abc import Callable, Sequence

from generator.games.capture.rules import MODE_CODES, MODES, TERRITORY_MODES, Call, Setup
from generator.layout.blocks import Block, Box, beside, block, spread, stacked
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.shelves import wrapped
from generator.layout.tables import Content, table
from generator.materials.capture_sheet.options import capture_sheets
from generator.materials.capture_words import mode_name, modes_to_choose
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.decision import Step, decision_path
from generator.materials.score_sheet.options import ScoreOptions
from generator.text.wording import Wording

_GAP = 2
"""Between the blocks that `sheet` returns."""
_CELL = 8.5  # the width of a roll's box: a usual game fits one row
_BADGE = 1.8  # times the size of small type
_ROOM_FOR_A_NAME = 38
_MOST_AIR = 8  # that spare room may add under each game


def sheet(lesson: Lesson, options: ScoreOptions, frame: Frame) -> Callable[[Sequence[str]], list[Block]]:
    pen = lesson.pen
    width = frame.content.width
    setups = [
        each.setup._replace(mode=mode)
        for each in capture_sheets(lesson)
        for mode in ([each.mode] if each.mode else modes_to_choose(pen.scale.young))
    ]
    checker = _paper_checker(pen, setups, frame) if options.paper_checker else []
    count = "capture.taken" if all(setup.mode in TERRITORY_MODES for setup in setups) else "capture.free"
    numbers = range(1, options.games + 1)
    blanks = ["sheet", "mode", "starter", "won"]
    agreed: list[Block] = []
    if len(setups) == 1:
        # There is one sheet and one way to win, so neither is asked for each game.
        blanks = ["starter", "won"]
        way = f"{pen.words('score.mode')}: {mode_name(pen.words, setups[0].mode)}"
        agreed = [pen.paragraph(way, width, pen.scale.body, True)]
    games = [_game(pen, number, width, blanks, ["capture.throw", count]) for number in numbers]
    if not frame.holds([_players(pen, ("", ""), width), *agreed, *games, *checker], _GAP):
        # The running count is also on the sheet that the game is played on, so it gives way first.
        games = [_game(pen, number, width, blanks, ["capture.throw"]) for number in numbers]
    blocks = [_players(pen, ("", ""), width), *agreed, *games, *checker]
    spare = frame.content.height - sum(each.height + _GAP for each in blocks)
    air = min(_MOST_AIR, max(0, spare) / len(games))
    games = [game.padded(height=game.height + air) for game in games]
    return lambda names: [_players(pen, names, width), *agreed, *games, *frame.together(checker, _GAP)]


def _players(pen: Pen, names: Sequence[str], width: float) -> Block:
    """Side by side, if that leaves room for the names."""
    wins = _blank(pen, "score.wins", 14)
    beside_name = pen.width(pen.words("capture.player-1"), pen.scale.small) + wins.width + 2 * _GAP
    half = width / 2 - 2 * _GAP
    each = half if half - beside_name >= _ROOM_FOR_A_NAME else width
    players = []
    for number, name in enumerate(names, 1):
        box = Box(0, 0, each - wins.width - _GAP, wins.height)
        items = [*pen.name_line(box, name, f"capture.player-{number}"), wins.at(each - wins.width, 0)]
        players.append(block(items, each, wins.height + 1))
    return spread(players, width) if each < width else stacked(players, 0)


def _blank(pen: Pen, key: str, width: float) -> Block:
    return beside([pen.word(pen.words(key), pen.scale.small), pen.blank(width)], 1.2)


def _game(pen: Pen, number: int, width: float, blanks: Sequence[str], row_keys: Sequence[str]) -> Block:
    size = pen.scale.small
    title = pen.word(f"{pen.words('score.game')} {number}", pen.scale.heading, True, pen.theme.accent)
    facts = [title, *(_blank(pen, f"score.{key}", pen.scale.box) for key in blanks)]
    in_one_line = sum(each.width + _GAP for each in facts) <= width
    top = spread(facts, width) if in_one_line else wrapped(facts, width, _GAP)

    rows: list[list[Content]] = [[pen.words(key)] for key in row_keys]
    head = max(pen.width(pen.words(key), size) for key in row_keys) + _GAP
    badges = [pen.badge(str(player), size * _BADGE) for player in (1, 2)]
    room = width - badges[0].width - 1 - head
    columns = max(1, int(room / _CELL))
    log = table(pen, [head, *[room / columns] * columns], [pen.scale.box] * len(rows), rows, size=size, head_columns=1)
    players = [beside([badge, log], 1) for badge in badges]
    whole = stacked([top, stacked(players, 0.8)], 1.4)
    return whole.padded(height=whole.height + 1, down=0)


def _paper_checker(pen: Pen, setups: Sequence[Setup], frame: Frame) -> list[Block]:
    words = pen.words
    width = frame.content.width
    heading = pen.heading(words("check.capture-title"), width)
    races = [setup for setup in setups if setup.mode not in TERRITORY_MODES]
    parts = []
    sentences = []
    if races:
        steps = _steps(pen, races)
        path = decision_path(pen, steps, words("check.draw"), width, "no")
        if frame.holds([heading, path], 1):
            parts.append(path)
        else:  # very small paper
            sentences += [" ".join([question, *result.split()]) for question, result in steps]
    if len(races) < len(setups):
        sentences.append(words("check.territory"))
    parts += [pen.paragraph(sentence, width, pen.scale.small) for sentence in sentences]
    return [stacked([heading, parts[0]], 1), *parts[1:]]


def _steps(pen: Pen, races: Sequence[Setup]) -> list[Step]:
    """A class is told only what happens in its own ways to win."""
    words = pen.words
    steps = [(words("check.exact"), words("check.exact-then"))]
    calls: tuple[Call, ...] = ("too-big", "stranding")
    for call in calls:
        if any(_outcome(setup, call) != "drawn" for setup in races):
            steps.append((words(f"check.{call}"), _what_follows(words, races, call)))
    return steps


def _what_follows(words: Wording, races: Sequence[Setup], call: Call) -> str:
    """A line for each outcome, after the codes of the modes that have it."""
    codes: dict[str, set[str]] = {}
    for setup in races:
        codes.setdefault(_outcome(setup, call), set()).add(MODE_CODES[setup.mode])
    results = {outcome: words("check.draw" if outcome == "drawn" else f"check.then.{outcome}") for outcome in codes}
    if len(results) == 1:
        [result] = results.values()
    elif {setup.mode for setup in races} == {*MODES} - {*TERRITORY_MODES}:
        result = words(f"check.{call}-then")  # all five, in fewer words
    else:
        return "\n".join(sorted(f"{', '.join(sorted(codes[outcome]))}: {results[outcome]}" for outcome in codes))
    return result.replace(". ", ".\n")


def _outcome(setup: Setup, call: Call) -> str:
    if call == "stranding" and (setup.mode == "overshoot" or setup.can_fill(1)):
        return "drawn"
    if setup.mode == "overshoot":
        return "win"
    miss = "lose" if setup.loses(call) else "pass"
    return f"{call}-or-{miss}" if setup.mode == "overshoot-if-room" else miss
