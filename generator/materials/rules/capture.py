"""The rules of grid capture."""

from generator.games.capture.rules import MODES, TERRITORY_MODES, Setup
from generator.layout.blocks import Block, beside, stacked
from generator.layout.grids import game_picture, tick
from generator.layout.pen import Pen
from generator.materials.capture_sheet.options import capture_sheets
from generator.materials.capture_words import mode_name, mode_rule, own_dice
from generator.materials.lesson import Lesson
from generator.materials.rules.capture_examples import DRAWING, WINNING, Example
from generator.materials.rules.parts import inner_width, panels, section
from generator.wording import Wording


def _picture(pen: Pen, example: Example, cell: float) -> Block:
    return game_picture(pen, len(example.rows[0]), len(example.rows), example.blocks, cell)


def _misses(words: Wording, setup: Setup) -> str:
    """What a miss is, with an example that holds for these dice."""
    exact = setup._replace(mode=setup.exact_rule)
    cases = ((free, throw) for free in (5, *range(2, 42)) for throw in reversed(setup.throws))
    stranding = next((case for case in cases if exact.can_fill(case[0]) and exact.call(*case) == "stranding"), None)
    text = words("rules.capture.miss")
    if stranding:
        free, throw = stranding
        text += " " + words("rules.capture.miss-example", free=free, throw=throw, rest=free - throw)
    return text


def sections(lesson: Lesson, mode: str | None, width: float, size: float) -> list[Block]:
    pen, words, sheets = lesson.pen, lesson.words, capture_sheets(lesson)
    printed = {mode} if mode else {sheet.mode for sheet in sheets}
    chosen = [each for each in MODES if printed == {each}] or list(MODES)
    setups = [next((s.setup for s in sheets if s.mode == each), sheets[0].setup)._replace(mode=each) for each in chosen]
    if "overshoot-if-room" in chosen and (exact := setups[chosen.index("overshoot-if-room")]).exact_rule not in chosen:
        setups.append(exact._replace(mode=exact.exact_rule))

    def say(key: str) -> str:
        return words(f"rules.capture.{key}")

    dice = [
        f"{words('capture.title', number=number)}. " * (len(sheets) > 1) + own_dice(words, sheet.setup)
        for number, sheet in enumerate(sheets, 1)
        if own_dice(words, sheet.setup)
    ]
    touch = "touch-edge" if chosen == ["territory-chain"] else "touch"
    steps = [
        pen.numbered(n, say(f"step.{step}"), width, size) for n, step in enumerate(("throw", "draw", touch, "pass"), 1)
    ]
    many, drawing = len(setups) > 2, dict(DRAWING)
    if touch == "touch-edge":
        drawing["touch"] = WINNING["territory-chain"]
    narrow = inner_width(width, len(drawing))
    shown = []
    for name, example in drawing.items():
        picture = _picture(pen, example, min(narrow / 9, size * (0.85 if many else 1.1)))
        caption = pen.paragraph(say(f"picture.{name}"), narrow, size * 0.85, anchor=0.5)
        shown.append(stacked([beside([picture, tick(pen, not example.fault, size * 1.3)], 2), caption], 1, 0.5))
    columns = 2 if many and width > 150 else 1
    cards = []
    for setup in setups:
        picture = _picture(pen, WINNING[setup.mode], size * (0.82 if many else 1.2))
        room, type_size = inner_width(width, columns) - picture.width - 4, size * (0.9 if many else 1)
        text = [
            pen.heading(mode_name(words, setup.mode), room, size),
            pen.paragraph(mode_rule(words, setup), room, type_size),
        ]
        cards.append(beside([picture, stacked(text, 0.3)], 3.5, 0))
    notes = [_misses(words, setup) for setup in setups if setup.mode not in (*TERRITORY_MODES, "overshoot")][:1]
    notes += [say("territory-end")] * any(setup.mode in TERRITORY_MODES for setup in setups)
    if notes:
        cards.append(pen.paragraph(" ".join(notes), inner_width(width, columns), size * (0.9 if many else 1)))
    return [
        pen.paragraph(" ".join([say("intro"), say("dots"), *dice]), width, size),
        *section(pen, say("turn"), [*steps, *panels(pen, shown, width, len(shown))], width, size),
        *section(pen, say("agree" if len(chosen) > 1 else "winning"), panels(pen, cards, width, columns), width, size),
    ]
