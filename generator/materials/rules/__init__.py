"""The rules of either game, on one page."""

from generator.config.capture import MODE
from generator.config.reader import option
from generator.config.settings import GAME, MaterialOptions
from generator.errors import problem
from generator.materials.lesson import Kind, Lesson, Product, alike

_TYPE_SIZES = 4.6, 4.3, 4.0, 3.8, 3.6, 3.45, 3.3, 3.15, 3.0


class RulesOptions(MaterialOptions):
    """The rules of a game, with pictures, on a page that a child can follow."""

    game: str = option(GAME, "packing", everyday=True)
    mode: str | None = option(MODE, None)


def build(options: RulesOptions, lesson: Lesson) -> Product:
    if options.game == "packing":
        from generator.materials.rules.packing import sections

        if options.mode:
            raise problem("only-for-capture", options.at("mode"), key="mode")
    else:
        from generator.materials.rules.capture import sections

    heading = lesson.words(f"rules.{options.game}.title")
    frame = lesson.frame(options, heading)
    # The largest type that keeps the rules on one page. Small paper gets more pages, not tiny type.
    for size in _TYPE_SIZES:
        blocks = sections(lesson, options.mode, frame.content.width, size)
        if frame.holds(blocks, 1.4):
            break
    return Product(heading, alike(frame, [[body.at()] for body in frame.flow(blocks, 1.4, stretch=1.2)]))


KIND = Kind(RulesOptions, build, "group")
