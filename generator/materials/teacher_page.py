"""A game on one page for the teacher: what to prepare, what it teaches, what to ask, and our readings."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from generator.config.options import option
from generator.config.settings import GAME, MaterialOptions
from generator.document import Item, Rect
from generator.games.capture.rules import MODES, Setup
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.frame import Frame
from generator.layout.pen import LEADING, Pen
from generator.layout.scale import USUAL, points
from generator.materials.capture_sheet.plan import turns_to_log
from generator.materials.capture_words import families, mode_name, mode_rule
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.materials.rules.phrases import dice_in_play, most_players, sentences, setups_in_play
from generator.text.wording import ranges

# Estimates, which the page calls so.
_MINUTES_A_ROUND = 5
_SECONDS_A_TURN = 30
_MINUTES_AROUND = 15
_ROUNDED_TO = 5  # minutes

_HEADINGS = {"readings": "rules.packing.remember", "own-figures": "own-figures.title"}
_QUARTILES = (0.25, 0.75)
_SIZES = (USUAL.prompt, USUAL.body, points(10), USUAL.small)
_LINE_GAP = 0.8
_SECTION_GAP = 2.6
_BULLET_GAP = 2
_PADDING = 2.2


class TeacherPageOptions(MaterialOptions):
    """A game on one page for the teacher."""

    game: str = option(GAME, "packing", everyday=True)


class Notes(NamedTuple):
    players: str
    minutes: float
    sections: dict[str, list[str]]
    """Each heading's key, and its points."""


def _packing(lesson: Lesson) -> Notes:
    config = lesson.config
    words = lesson.words
    dice = config.packing_dice

    def say(key: str, **values: object) -> str:
        return words(f"teacher.packing.{key}", **values)

    def reading(key: str) -> str:
        return words(f"rules.packing.note.{key}")

    two_layers = len(config.scoring.layers) > 1
    rods = [say("rod-count", color=lesson.pen.rod_name(length), n=dice.most[length - 1]) for length in dice.lengths]
    volumes = dice.volumes()
    low, high = map(dice.volume_at, _QUARTILES)
    teaches = [say("teaches.area"), say("teaches.sums"), say("teaches.space")]
    ask = [say("ask.before"), say("ask.shape"), say("ask.save")]
    if len(volumes) > 1:
        ask.append(say("ask.range", least=min(volumes), most=max(volumes), low=low, high=high))
    if two_layers:
        teaches.append(say("teaches.negative"))
        ask.append(say("ask.layers"))
        readings = [reading(key) for key in ("flat", "bridge", "layers", "hold-back", "holes", "tie")]
    else:
        readings = [say(config.scoring.name), reading("holes"), reading("tie")]
    sections = {
        "prepare": [
            say("prepare.boards"),
            _packing_dice(lesson),
            say("prepare.rods", rods=", ".join(rods)),
            words("teacher.scale"),
        ],
        "teaches": teaches,
        "course": [
            say("course.show"),
            say("course.play", n=config.rounds, minutes=_MINUTES_A_ROUND),
            say("course.check"),
        ],
        "ask": ask,
        "readings": readings,
    }
    if any(board.pick for board in lesson.materials("board")) and lesson.materials("design-sheet"):
        steps = [words(f"own-figures.{key}") for key in ("design", "enter", "print")]
        sections = {"own-figures": steps} | sections
    most = most_players(lesson)
    return Notes(f"2–{most}" if most > 2 else str(most), config.rounds * _MINUTES_A_ROUND, sections)


def _packing_dice(lesson: Lesson) -> str:
    """It names the page for one die only if the lesson has that page."""
    nets = lesson.words("teacher.packing.prepare.dice")
    if not lesson.materials("conversion-table"):
        return nets
    return sentences(nets, lesson.words("teacher.packing.prepare.one-die", page=lesson.words("conversion.title")))


def _capture(lesson: Lesson) -> Notes:
    words = lesson.words
    setups = setups_in_play(lesson)
    played = families(setups)
    setup = next(iter(setups.values()))

    def say(key: str, **values: object) -> str:
        return words(f"teacher.capture.{key}", **values)

    prepare = [sentences(say("prepare.sheets"), dice_in_play(lesson))]
    if len(setups) == 1:
        prepare.append(say("prepare.one-mode", mode=mode_name(words, setup.mode), rule=mode_rule(words, setup)))
    elif "overshoot" in setups:
        prepare.append(say("prepare.mode", easiest=mode_name(words, "overshoot")))
    ask = [say("ask.shapes"), _likeliest(lesson, setup)]
    ask += [say(f"ask.{family}") for family in ("exact", "territory") if family in played]
    turns = turns_to_log(setup)
    sections = {
        "prepare": prepare,
        "teaches": [say(f"teaches.{key}") for key in ("sums", "area", "chance", "plan")],
        "course": [say("course.show"), say("course.play", n=turns, seconds=_SECONDS_A_TURN), say("course.check")],
        "ask": [*ask, say("ask.fair")],
        "readings": _capture_readings(lesson, list(setups)),
    }
    if len(setups) == 1:
        others = [setup._replace(mode=mode) for mode in MODES if mode != setup.mode]
        sections["other-modes"] = [f"{mode_name(words, each.mode)}: {mode_rule(words, each)}" for each in others]
    return Notes("2", 2 * turns * _SECONDS_A_TURN / 60, sections)


def _likeliest(lesson: Lesson, setup: Setup) -> str:
    ways = max(setup.throws.values())
    sums = [roll for roll, count in setup.throws.items() if count == ways]
    key = "teacher.capture.ask.likely" if len(sums) == 1 else "teacher.capture.ask.likely-several"
    return lesson.words(key, sums=ranges(sums), ways=ways, all=setup.ways)


def _capture_readings(lesson: Lesson, modes: Sequence[str]) -> list[str]:
    """Only those that the config's modes need."""

    def reading(key: str, needed: bool = True) -> str:
        return lesson.words(f"teacher.capture.reading.{key}") if needed else ""

    played = families(modes)
    corner = reading("corner", list(modes) != ["territory-chain"])
    readings = [
        sentences(reading("joined"), corner, reading("edge", "territory-chain" in modes)),
        lesson.words("rules.capture.miss") if "exact" in played or "overshoot-if-room" in modes else "",
        reading("cross", "overshoot" in played),
        sentences(reading("pass"), reading("stuck", list(played) != ["territory"])),
        reading("territory", "territory" in played),
    ]
    return list(filter(None, readings))


def _facts(pen: Pen, notes: Notes, width: float) -> Block:
    """Three tiles across the top."""
    minutes = partial(pen.words, "teacher.facts.minutes")
    facts = {
        "players": notes.players,
        "time": minutes(n=_ROUNDED_TO * ceil(notes.minutes / _ROUNDED_TO)),
        "lesson": minutes(n=_MINUTES_AROUND),
    }
    step = (width + _SECTION_GAP) / len(facts)
    room = step - _SECTION_GAP - 2 * _PADDING
    tiles = []
    for key, value in facts.items():
        caption = pen.paragraph(pen.words(f"teacher.facts.{key}"), room, USUAL.small, anchor=0.5)
        tiles.append(stacked([caption, pen.paragraph(value, room, USUAL.prompt, True, anchor=0.5)], 0))
    height = max(tile.height for tile in tiles) + 2 * _PADDING
    items: list[Item] = []
    for n, tile in enumerate(tiles):
        box = Box(n * step, 0, step - _SECTION_GAP, height)
        items += [Rect(*box, pen.panel, _PADDING), tile.within(box)]
    return block(items, width, height)


def _blocks(pen: Pen, notes: Notes, width: float, size: float) -> list[Block]:
    bullet = pen.word("•", size, True, pen.theme.accent)
    room = width - bullet.width - _BULLET_GAP
    blocks = [_facts(pen, notes, width)]
    for key, texts in notes.sections.items():
        title = pen.words(_HEADINGS.get(key, f"teacher.{key}"))
        heading = pen.heading(title, width, USUAL.heading)
        top = [heading.padded(height=USUAL.heading * LEADING + _SECTION_GAP, down=1)]
        if key == "readings":
            top.append(pen.paragraph(pen.words("teacher.readings-lead"), width, size, color=pen.theme.muted))
        first, *rest = (beside([bullet, pen.paragraph(text, room, size)], _BULLET_GAP, 0) for text in texts)
        # A heading is one block with its first point, so that it never ends a page.
        blocks += [stacked([*top, first], _LINE_GAP), *rest]
    return blocks


def _fitted(frame: Frame, notes: Notes) -> list[Block]:
    for size in _SIZES:
        blocks = _blocks(frame.pen, notes, frame.content.width, size)
        if frame.holds(blocks, _LINE_GAP):
            break
    return blocks


def build(options: TeacherPageOptions, lesson: Lesson) -> Product:
    notes = _packing(lesson) if options.game == "packing" else _capture(lesson)
    heading = lesson.words("teacher.title")
    frame = lesson.frame(options, heading, options.game)
    bodies = frame.flow(_fitted(frame, notes), _LINE_GAP, stretch=_LINE_GAP)
    return Product(heading, alike(frame, [[body.at()] for body in bodies]))


KIND = Kind(TeacherPageOptions, build, "group", for_teacher=True)
