"""Pages of spinners."""

from collections.abc import Callable, Sequence

from generator.document import Group
from generator.layout.blocks import Box, beside
from generator.layout.cutouts.spinners import spinner, spinning_picture
from generator.layout.faces import PrintedDie, name_height
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.shelves import in_runs
from generator.materials.dice.options import DiceOptions
from generator.text.errors import problem

_GAP = 4
_USUAL_RADII = range(45, 24, -1)  # a paper clip is about 30 mm long


def spinner_pages(
    pen: Pen, dice: Sequence[PrintedDie], options: DiceOptions, make_frame: Callable[..., Frame]
) -> tuple[Frame, list[Group]]:
    picture = spinning_picture(pen)
    text_width = make_frame().content.width - picture.width - _GAP
    sentence = pen.paragraph(pen.words("dice.spinner"), text_width, pen.scale.prompt)
    frame = make_frame(lead=beside([picture, sentence], _GAP))
    room = frame.content
    above = name_height(pen) if any(die.name for die in dice) else 0
    most = int(min(room.width, room.height - above) / 2)
    if options.given("size"):
        radius = options.size
    else:
        # The largest that needs no more pages than the smallest.
        radii = [each for each in _USUAL_RADII if each <= most] or [most]
        radius = min(radii, key=lambda each: _page_count(len(dice), each, above, room))
    if radius > most:
        raise problem("die-too-big", options.at("size"), most=most, what="@die-advice.radius")
    discs = [spinner(pen, die, radius) for die in dice]
    runs = in_runs([disc.width for disc in discs], room.width, _GAP)
    apart = min(4 * _GAP, (room.width - len(runs[0]) * 2 * radius) / max(1, len(runs[0]) - 1))
    rows = [beside([discs[index] for index in run], apart, align=1) for run in runs]
    return frame, frame.flow(rows, _GAP, stretch=2 * _GAP)


def _page_count(spinners: int, radius: float, above: float, room: Box) -> int:
    rows = in_runs([2 * radius] * spinners, room.width, _GAP)
    return len(in_runs([2 * radius + above] * len(rows), room.height, _GAP))
