"""The packing game at the whiteboard: what it is played with, and the referee's word on each turn."""

from collections.abc import Iterable
from itertools import islice

from generator.config.figures import Figure
from generator.games.packing import turns
from generator.games.packing.hints import Attempt, LaidRod, hint, rods_of
from generator.games.packing.packing import Packing, placement
from generator.games.packing.rods import LENGTHS, LETTERS, Roll
from generator.games.packing.scoring import SCORINGS, Result
from generator.geometry.polyomino import Shape
from generator.materials.board.boards import Board
from generator.materials.board.dealing import dealt, numbered
from generator.materials.lesson import Lesson
from generator.resources import ready_configs
from generator.studio.calls import Call, Json, Reply
from generator.studio.lesson import load
from generator.studio.whiteboard.showing import packable, rod_looks, shown_die, shown_lesson
from generator.text.wording import Wording, printed

_USUAL_BOARDS = "class-kit"
_MOST_BOARDS = 12  # a class may have one for each pupil


def equipment(call: Call) -> Reply:
    """The lesson's boards, dice and scoring. A lesson with no board borrows the class kit's."""
    lesson = shown_lesson(call)
    config = lesson.config
    dice = config.packing_dice
    owner = lesson
    if not lesson.materials("board"):
        text = ready_configs()[_USUAL_BOARDS].read_text(encoding="utf-8")
        owner = load(call._replace(data={"text": text, "language": config.language}))
    boards = {
        board.shapes: (board, options.show_area)
        for options in owner.materials("board")
        for board in dealt(owner, options)
    }
    shown = [
        _board(lesson, board, numbered(owner)[board.shapes], show_area)
        for board, show_area in islice(boards.values(), _MOST_BOARDS)
    ]
    rules = {
        "rods": rod_looks(lesson.pen, max(LENGTHS)),
        "dice": [shown_die(lesson.pen, dice.faces[length - 1], length) for length in dice.lengths],
        "scoring": config.scoring.name,
        "layers": max(config.scoring.layers),
        "inBrief": config.scoring.in_brief(lesson.words),
        "rounds": min(config.rounds, *(len(board["figures"]) for board in shown)),
    }
    return Reply({"rules": rules, "boards": shown})


def _board(lesson: Lesson, board: Board, number: int, show_area: bool) -> Json:
    words = lesson.words
    title = words.title(board.title)
    heading = words("board.named-title" if title else "board.title", number=number, title=title)
    figures = [_figure(lesson, index, each, show_area) for index, each in enumerate(board.figures)]
    return {"title": heading, "figures": figures}


def _figure(lesson: Lesson, index: int, each: Figure, show_area: bool) -> Json:
    pen = lesson.pen
    captions = [pen.words.title(each.title), pen.words("board.area", n=each.shape.area) if show_area else ""]
    return packable(pen, each.shape, each, index) | {
        "letter": LETTERS[index],
        "title": ", ".join(filter(None, captions)),
    }


def standing(call: Call) -> Reply:
    names = call.data["teams"]
    now = turns.standing(len(names), call.data["rounds"], call.data["scores"])
    winners = [names[team] for team in now.winners]
    ending = printed(call.language)("form.wins", n=len(winners), names=", ".join(winners)) if winners else ""
    return Reply(now._asdict() | {"ending": ending})


def advise(call: Call) -> Reply:
    advice = hint(_attempt(call), call.data["layers"])
    return Reply({"outlook": advice.outlook, "rod": _placements([advice.rod])[0] if advice.rod else None})


def verdict(call: Call) -> Reply:
    """The points with their working, the best packing, and a better one on another of the unused `figures`."""
    attempt = _attempt(call)
    if attempt.holds_back:
        return Reply({"holdsBack": True})
    words = printed(call.language)
    place, elsewhere = turns.best_choice(_figures(call), attempt.roll, attempt.scoring)
    best = attempt.best
    better = None
    if elsewhere.result.points > best.result.points:
        better = _packed(place, elsewhere, words)
    return Reply(_scored(attempt.result, words) | {"best": _packed(call.data["figure"], best, words), "better": better})


def computer(call: Call) -> Reply:
    place, packing = turns.best_choice(_figures(call), Roll(*call.data["roll"]), SCORINGS[call.data["scoring"]])
    return Reply(_packed(place, packing, printed(call.language)))


def _figures(call: Call) -> dict[int, Shape]:
    """A figure that has been used is null."""
    return {place: Shape.of(text) for place, text in enumerate(call.data["figures"]) if text}


def _attempt(call: Call) -> Attempt:
    data = call.data
    laid = tuple(map(_laid_rod, data["laid"]))
    attempt = Attempt(_figures(call)[data["figure"]], Roll(*data["roll"]), SCORINGS[data["scoring"]], laid)
    if not attempt.is_legal:
        raise ValueError("the page has laid a rod where none can lie")
    return attempt


def _laid_rod(placement: Json) -> LaidRod:
    down = placement["direction"] == "down"
    steps = range(placement["length"])
    cells = tuple((placement["row"] + step * down, placement["column"] + step * (not down)) for step in steps)
    return LaidRod(placement["layer"], cells)


def _placements(rods: Iterable[LaidRod]) -> list[Json]:
    return [placement(rod.cells, rod.layer) for rod in rods]


def _packed(place: int, packing: Packing, words: Wording) -> Json:
    return _scored(packing.result, words) | {"figure": place, "laid": _placements(rods_of(packing))}


def _scored(result: Result, words: Wording) -> Json:
    reasons = []
    if result.outcome == "full":
        reasons.append(words("screen.perfect", n=result.area))
    if result.left:
        reasons.append(words("screen.left-length", n=result.left))
    empty_counts = not result.left or result.scoring.empty_always_counts
    if result.empty and empty_counts:
        reasons.append(words("screen.empty-squares", n=result.empty))
    return {"points": result.points, "working": result.explain(words), "reasons": reasons, "emptyCounts": empty_counts}


REQUESTS = {
    "packing-equipment": equipment,
    "packing-standing": standing,
    "packing-hint": advise,
    "packing-verdict": verdict,
    "packing-computer": computer,
}
