"""The packing game's rules. The examples' points come from the config's scoring."""

from collections.abc import Sequence
from functools import partial

from generator.games.packing.packing import Packing
from generator.games.packing.scoring import ALL_IN_POINTS, LEFTOVER_PENALTY
from generator.layout.blocks import beside, spread
from generator.layout.rods import named_rod
from generator.layout.shelves import wrapped
from generator.materials.lesson import Lesson
from generator.materials.rules import packing_pictures as pictures
from generator.materials.rules.packing_examples import examples
from generator.materials.rules.phrases import most_players, phrases
from generator.materials.rules.story import PADDING, Band, Picture, Story, StoryPanel, fixed

_VOLUME = 12
_BRIEF_VOLUME = 8  # so that the points stay within 20
_READY_WEIGHT = 2.05  # as wide as the two steps above it
# In ems.
_ROD_CELL = 1.15
_ROD_GAP = 0.8
_STEP_PICTURE = 5.4
_STEP_HEIGHT = 4
_POINTS_PICTURE = 4.6
_LAYER_PICTURE = 9
_LAYER_HEIGHT = 4
_COUNTERS_HEIGHT = 2.2


class PackingRules:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.pen = lesson.pen
        self.say = phrases(lesson, "packing")
        self.dice = lesson.config.packing_dice
        self.scoring = lesson.config.scoring
        self.examples = examples(self.dice, self.scoring, _BRIEF_VOLUME if self.say.brief else _VOLUME)

    def bands(self, story: Story) -> list[Band]:
        say = self.say
        end = say("note.end", n=self.lesson.config.rounds)
        return [
            story.goal(self.lesson.words("rules.goal"), say("goal"), end),
            *self._needs(story),
            *self._round(story),
            *self.points(story),
            *self._layers(story),
        ]

    def _needs(self, story: Story) -> list[Band]:
        rods = [named_rod(self.pen, length, story.size * _ROD_CELL) for length in self.dice.lengths]
        most = most_players(self.lesson)
        players = self.say("players-up-to" if most > 2 else "players", n=most)
        intro = self.say("intro", players=players)
        key = wrapped(rods, story.width, story.size * _ROD_GAP, align=0)
        words = self.pen.word(intro, story.size)
        in_a_row = beside(rods, story.size * _ROD_GAP, align=0)
        if words.width + story.size + in_a_row.width <= story.width:
            both = spread([words, in_a_row], story.width)
            return [fixed(both.padded(height=both.height + PADDING, down=1))]
        return [story.text(intro), fixed(key.padded(story.width))]

    def _round(self, story: Story) -> list[Band]:
        pen = self.pen
        full = self.examples.full
        drawings: dict[str, Picture] = {
            "throw": partial(pictures.rolled_dice, pen, full.roll, self.dice.lengths),
            "take": partial(pictures.taken_rods, pen, full.roll, self.dice.lengths),
            "pack": partial(pictures.packed, pen, full, [full]),
            "ready": partial(pictures.speech, pen, self.say("ready")),
            "score": partial(pictures.written_points, pen, full),
        }
        steps = [
            StoryPanel(picture, self.say(f"step-title.{name}"), self._scored(f"step.{name}"), number)
            for number, (name, picture) in enumerate(drawings.items(), 1)
        ]
        *first, ready, score = steps
        if not self.say.brief:
            ready = ready._replace(weight=_READY_WEIGHT)
        return [
            story.heading(self.say("round"), self.say("step.start")),
            *story.panels(first),
            *story.cards([ready, score], _STEP_PICTURE, _STEP_HEIGHT),
        ]

    def points(self, story: Story) -> list[Band]:
        shown = [each for each in self.examples[:3] if each]
        panels = [self._outcome(packing, shown) for packing in shown]
        picture = _POINTS_PICTURE + _COUNTERS_HEIGHT if self.scoring.uses_counters else _POINTS_PICTURE
        heading = story.heading(self.say("points"), self._scored("area"))
        return [heading, *story.panels(panels, picture)]

    def _outcome(self, packing: Packing, alike: Sequence[Packing]) -> StoryPanel:
        result = packing.result
        picture: Picture = partial(pictures.packed, self.pen, packing, alike)
        working = result.explain(self.lesson.words)
        if self.scoring.uses_counters:
            # A beginner sees counters crossed out, and so meets no minus sign.
            picture = partial(pictures.above_counters, self.pen, picture, result.points)
            if result.outcome != "full":
                working = self.say("beginner.result", n=result.points)
        title = self.say(f"{result.outcome}.when")
        return StoryPanel(picture, title, self._scored(f"{result.outcome}.rule"), result=working)

    def _scored(self, key: str) -> str:
        """A phrase that a way of scoring may have its own words for."""
        own = f"rules.packing.{self.scoring.name}.{key}"
        values = {"base": ALL_IN_POINTS, "penalty": LEFTOVER_PENALTY}
        words = self.lesson.words
        return words(own, **values) if words.has(own) else self.say(key, **values)

    def _layers(self, story: Story) -> list[Band]:
        one = self.examples.one_layer
        two = self.examples.two_layers
        if len(self.scoring.layers) == 1 or not (one and two):
            return []
        panels = [
            StoryPanel(
                partial(pictures.piled, self.pen, packing, [one, two]),
                self.say(f"layers.{name}.when"),
                self.say(f"layers.{name}.rule"),
                result=packing.result.explain(self.lesson.words),
            )
            for name, packing in {"single": one, "double": two}.items()
        ]
        return [story.heading(self.say("layers.heading")), *story.cards(panels, _LAYER_PICTURE, _LAYER_HEIGHT)]
