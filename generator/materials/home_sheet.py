"""All that a family needs beside a board: a few lines to the parents, the rules for one die, scores and paper rods.

The players take turns with one board and one set of rods, so that everything fits two leaves.
"""

from generator.config.settings import MaterialOptions
from generator.layout.blocks import Block, beside, boxed, stacked
from generator.layout.cutouts.paper_rods import color_key, rod_rows, rods_to_cut
from generator.layout.figures import TRUE_CELL
from generator.layout.pen import LEADING
from generator.layout.scale import USUAL
from generator.layout.tables import Content, shares, table
from generator.materials.conversion_table import one_die_table
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.materials.rules.fitting import story_pages
from generator.materials.rules.packing import PackingRules
from generator.materials.rules.phrases import sentences
from generator.materials.rules.story import GAP, PADDING, Band, Story, fixed

_PLAYERS = 4
_TABLE_WIDTH = 84
_NARROWEST_STEPS = 16  # ems
_ROD_ROW = 4.6  # of the table's rows, beside the colour's name
_STEP_GAP = 1
_NAME_WEIGHT = 2
_MOST_ROUNDS_IN_A_TABLE = 6


class HomeSheetOptions(MaterialOptions):
    """A page with which a family plays the packing game on a board, having only scissors and an ordinary die."""


class HomeSheet:
    def __init__(self, lesson: Lesson) -> None:
        self.pen = lesson.pen
        self.words = lesson.words
        self.config = lesson.config
        self.rules = PackingRules(lesson)

    def bands(self, story: Story) -> list[Band]:
        return [
            fixed(self._letter(story.width)),
            *self._turn(story),
            *self.rules.points(story),
            *self._scores(story.width),
            *self._rods(story),
        ]

    def _letter(self, width: float) -> Block:
        """Adults read it, so it keeps to small type whatever the pupil needs."""
        text = sentences(self.words("home.letter"), self.words("home.needs"))
        return boxed(self.pen.paragraph(text, width - 2 * PADDING, USUAL.small), self.pen.panel, PADDING)

    def _turn(self, story: Story) -> list[Band]:
        """The steps, with the table for one die beside them if there is room."""
        pen = self.pen
        row = pen.scale.small * LEADING + _ROD_ROW
        beside_table = story.width - _TABLE_WIDTH - 2 * GAP
        if beside_table < _NARROWEST_STEPS * story.size:
            dice = one_die_table(pen, self.config.packing_dice, story.width, row + pen.scale.small)
            return [*map(fixed, self._steps(story.width, story.size)), fixed(dice)]
        steps = stacked(self._steps(beside_table, story.size), _STEP_GAP)
        dice = one_die_table(pen, self.config.packing_dice, _TABLE_WIDTH, row)
        return [fixed(beside([steps, dice], 2 * GAP, align=0))]

    def _steps(self, width: float, size: float) -> list[Block]:
        words = self.words
        layers = words("home.step.one-layer" if len(self.config.scoring.layers) == 1 else "home.step.layers")
        steps = [
            words("home.step.roll"),
            sentences(words("home.step.pack"), layers),
            words("home.step.score"),
            words("rules.packing.note.end", n=self.config.rounds),
        ]
        lines = [self.pen.numbered(number, text, width, size) for number, text in enumerate(steps, 1)]
        return [self.pen.heading(words("home.turn"), width, size * 1.2), *lines]

    def _scores(self, width: float) -> list[Band]:
        rounds = range(1, self.config.rounds + 1)
        starts = range(0, len(rounds), _MOST_ROUNDS_IN_A_TABLE)
        runs = [rounds[start : start + _MOST_ROUNDS_IN_A_TABLE] for start in starts]
        return [fixed(self._score_table(run, width)) for run in runs]

    def _score_table(self, rounds: range, width: float) -> Block:
        pen = self.pen
        heads: list[Content] = [self.words("score.player")]
        heads += [f"{self.words('score.round')} {number}" for number in rounds]
        heads.append(self.words("score.total"))
        widths = shares(width, [_NAME_WEIGHT, *[1] * (len(heads) - 1)])
        heights = [pen.scale.small * LEADING + GAP, *[pen.scale.box] * _PLAYERS]
        return table(pen, widths, heights, [heads], size=pen.scale.small, head_rows=1)

    def _rods(self, story: Story) -> list[Band]:
        dice = self.config.packing_dice
        rows = rod_rows(sorted(dice.most.lengths), TRUE_CELL, story.width)
        words = self.pen.word(self.words("home.cut"), story.size, True)
        key = color_key(self.pen, dice.lengths, TRUE_CELL, story.width - words.width - GAP)
        rods = stacked([beside([words, key], GAP), rods_to_cut(self.pen, rows, TRUE_CELL)], _STEP_GAP)
        return [fixed(rods.padded(story.width))]


def build(options: HomeSheetOptions, lesson: Lesson) -> Product:
    heading = lesson.words("home.title")
    frame = lesson.frame(options, heading, "packing", true_size=True, rods=True)
    bodies = story_pages(lesson.pen, HomeSheet(lesson).bands, frame.content)
    return Product(heading, alike(frame, bodies, blank_back=True))


KIND = Kind(HomeSheetOptions, build)
