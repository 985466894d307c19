"""Dice: nets to cut and fold, stickers for blank dice, or spinners."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.config.dice import Die, wrong_face_count
from generator.games.capture.rules import ORDINARY_DIE
from generator.geometry.solids import CORNERS, CUBE
from generator.layout.dice import MOST_USUAL_PIPS, Value
from generator.layout.faces import PrintedDie
from generator.layout.frame import Frame
from generator.materials.dice.nets import net_pages
from generator.materials.dice.options import DiceOptions
from generator.materials.dice.spinners import spinner_pages
from generator.materials.dice.stickers import sticker_pages
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.theme import WHITE

_STYLES = {
    "net": ("dice.title", net_pages),
    "stickers": ("dice.stickers-title", sticker_pages),
    "spinner": ("dice.spinners-title", spinner_pages),
}
_GAMES = {"packing": "packing", "capture": "capture", "special": "capture"}


def build(options: DiceOptions, lesson: Lesson) -> Product:
    title, lay_out = _STYLES[options.style]
    heading = lesson.words(title)
    game = _GAMES.get(options.dice, "") if isinstance(options.dice, str) else ""

    def frame(**rest: Any) -> Frame:
        return lesson.frame(options, heading, game, true_size=True, **rest)

    chosen, bodies = lay_out(lesson.pen, _dice(options, lesson), options, frame)
    sheet = alike(chosen, [[body.at()] for body in bodies], card=options.style == "net", blank_back=True)
    return Product(heading, sheet, least_pages=len(bodies))


def _dice(options: DiceOptions, lesson: Lesson) -> list[PrintedDie]:
    pen = lesson.pen
    if options.dice == "packing":
        dice = lesson.config.packing_dice
        return [
            _printed(options, _capitalised(pen.rod_name(n)), pen.rod_color(n), dice.faces[n - 1], n)
            for n in dice.lengths
        ]
    if options.dice == "ordinary":
        return [_printed(options, "", WHITE, ORDINARY_DIE)]
    own = _capture_dice(options, lesson) if isinstance(options.dice, str) else [("", die) for die in options.dice]
    for _, die in own:
        if options.style != "spinner" and len(die.faces) not in CORNERS:
            raise wrong_face_count(len(die.faces), "solid", die.at("faces"))
    return [_printed(options, die.name or name, pen.fill(die.color or WHITE), die.faces) for name, die in own]


def _capture_dice(options: DiceOptions, lesson: Lesson) -> list[tuple[str, Die]]:
    """`special` leaves out the ordinary ones, which every school has."""
    from generator.materials.capture_sheet.options import capture_dice

    dice = capture_dice(lesson)
    if options.dice == "special":
        return [(name, die) for name, die in dice if Counter(die.faces) != Counter(ORDINARY_DIE)]
    return dice


def _is_needed(options: DiceOptions, lesson: Lesson) -> bool:
    return options.dice != "special" or bool(_capture_dice(options, lesson))


def _printed(
    options: DiceOptions, name: str, color: str, values: Sequence[Value], length: int | None = None
) -> PrintedDie:
    if options.marks:
        pips = options.marks == "pips"
    else:
        is_cube = len(values) == CUBE and options.style != "spinner"
        pips = is_cube and all(isinstance(each, int) and each <= MOST_USUAL_PIPS for each in values)
    if options.style != "spinner" and len(values) > CUBE:
        values = _summing_alike(values)
    return PrintedDie(name, color, values, pips, length)


def _summing_alike(values: Sequence[Value]) -> Sequence[Value]:
    """The first face is opposite the last, so numbers are put in order if only then they sum alike.

    A cube is never reordered: stored configs rely on its faces being paired as listed.
    """
    numbers = [each for each in values if isinstance(each, int)]

    def alike_in(order: Sequence[int]) -> bool:
        return len({first + last for first, last in zip(order, reversed(order), strict=True)}) == 1

    if len(numbers) == len(values) and not alike_in(numbers) and alike_in(sorted(numbers)):
        return sorted(numbers)
    return values


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


KIND = Kind(DiceOptions, build, "group", is_needed=_is_needed)
