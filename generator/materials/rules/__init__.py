"""The rules of either game, as a picture story on one page."""

from collections.abc import Callable
from functools import partial

from generator.config.capture import MODE
from generator.config.options import option
from generator.config.settings import GAME, MaterialOptions
from generator.document import Paper
from generator.layout.enlarge import Enlarger
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet, alike
from generator.materials.rules.fitting import story_pages
from generator.materials.rules.story import Band, Story
from generator.text.errors import problem

_STORY_PAPER = Paper(210, 297)
_POSTER = 1.15  # times that paper, both ways


class RulesOptions(MaterialOptions):
    """The rules of a game, with pictures, on a page that a child can follow."""

    game: str = option(GAME, "packing", everyday=True)
    mode: str | None = option(MODE, None)


def build(options: RulesOptions, lesson: Lesson) -> Product:
    tell: Callable[[Story], list[Band]]
    if options.game == "packing":
        from generator.materials.rules.packing import PackingRules

        if options.mode:
            raise problem("only-for-capture", options.at("mode"), key="mode")
        tell = PackingRules(lesson).bands
    else:
        from generator.materials.rules.capture import CaptureRules

        tell = CaptureRules(lesson, options.mode).bands

    # A poster is the usual page, enlarged to fill the sheet.
    paper = lesson.config.paper
    factor = min(min(paper) / _STORY_PAPER.width, max(paper) / _STORY_PAPER.height)
    if factor < _POSTER:
        factor = 1
    heading = lesson.words(f"rules.{options.game}.title")
    frame = lesson.frame(options, heading, paper=Paper(paper.width / factor, paper.height / factor))
    sheet = alike(frame, story_pages(lesson.pen, tell, frame.content))
    if factor > 1:
        sheet = partial(_enlarged, sheet, Enlarger(factor), paper)
    return Product(heading, sheet)


def _enlarged(usual: Callable[[Copy], Sheet], enlarger: Enlarger, paper: Paper, copy: Copy) -> Sheet:
    sheet = usual(copy)
    return sheet._replace(pages=[enlarger.page(page, paper) for page in sheet.pages])


KIND = Kind(RulesOptions, build, "group")
