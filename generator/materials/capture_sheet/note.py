"""What a capture sheet says about the way to win: its rule, or boxes to tick."""

from generator.games.capture.rules import MODE_CODES
from generator.layout.blocks import Block, beside, stacked
from generator.layout.frame import ASIDE_HEIGHT
from generator.layout.pen import LEADING, Pen
from generator.layout.scale import USUAL
from generator.materials.capture_sheet.options import CaptureOptions
from generator.materials.capture_words import (
    families,
    family_name,
    mode_name,
    mode_rule,
    modes_to_choose,
    variant_name,
)

_TICK = 4
_GAP = 1.4
_LINE_GAP = 0.8
_NAME_SHARE = 0.7  # of the room in the header


def side_note(pen: Pen, options: CaptureOptions, width: float) -> Block | None:
    """For a narrow column beside the grid, or None if its words are too long for that."""
    words = pen.words
    size = pen.scale.small
    if options.mode:
        name = mode_name(words, options.mode)
        rule = mode_rule(words, options.setup)
        if pen.longest_word(f"{name} {rule}", size, True) > width:
            return None
        return stacked([pen.heading(name, width, size), pen.paragraph(rule, width, size)], _GAP)

    room = width - _TICK - _GAP
    parts = [pen.heading(words("capture.tick"), width, size)]
    for family, modes in families(modes_to_choose(pen.scale.young)).items():
        name = family_name(words, family)
        names = [variant_name(words, mode) for mode in modes]
        heading = [pen.paragraph(name, width, size, True)]
        if len(modes) == 1:
            names = [mode_name(words, modes[0])]
            heading = []
        if pen.longest_word(" ".join([name, *names]), size) > room:
            return None
        choices = [beside([pen.tick_box(_TICK), pen.paragraph(each, room, size)], _GAP, 0) for each in names]
        parts.append(stacked([*heading, *choices], _GAP))
    return stacked(parts, 2 * _GAP)


def header_note(pen: Pen, options: CaptureOptions, width: float) -> Block:
    """The same in at most three lines beside the title."""
    if not options.mode:
        return _codes_to_tick(pen, width)
    name = mode_name(pen.words, options.mode)
    rule = mode_rule(pen.words, options.setup)
    for size in (pen.scale.small, USUAL.small):
        whole = pen.paragraph(f"{name}: {rule}", width, size, anchor=1)
        if whole.height <= ASIDE_HEIGHT:
            return whole
    return pen.paragraph(name, width * _NAME_SHARE, pen.scale.small, True, anchor=1)


def _codes_to_tick(pen: Pen, width: float) -> Block:
    size = USUAL.small
    offered = families(modes_to_choose(pen.scale.young))
    side = min(_TICK, size * LEADING)
    rows = []
    for modes in offered.values():
        choices = [beside([pen.tick_box(side), pen.word(MODE_CODES[mode], size)], 1) for mode in modes]
        rows.append(beside(choices, 2 * _GAP))
    boxes = stacked(rows, _LINE_GAP)
    names = stacked([pen.word(family_name(pen.words, family), size, True) for family in offered], _LINE_GAP, align=1)
    whole = beside([names, boxes], 2 * _GAP)
    return whole if whole.width <= width else boxes
