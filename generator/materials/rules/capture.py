"""The rules of grid capture: the goal, and one turn in pictures. `capture_ways` has the ways to win."""

from functools import partial

from generator.materials.capture_words import families
from generator.materials.lesson import Lesson
from generator.materials.rules import capture_pictures as pictures
from generator.materials.rules.capture_examples import telling_faces, turns
from generator.materials.rules.capture_ways import Ways
from generator.materials.rules.phrases import dice_in_play, phrases, sentences, setups_in_play
from generator.materials.rules.story import Band, Story, StoryPanel

_SETTING_PICTURE = 7  # ems
_ROW_PICTURE = 5.4
_ROLL_WEIGHT = 0.8
_WRONG_WEIGHT = 1.3


class CaptureRules:
    def __init__(self, lesson: Lesson, mode: str | None) -> None:
        self.lesson = lesson
        self.pen = lesson.pen
        self.say = phrases(lesson, "capture")
        self.setups = setups_in_play(lesson, mode)
        self.families = families(self.setups)
        self.ways = Ways(self.pen, self.say, self.setups)
        self.setup = next(iter(self.setups.values()))
        self.faces = telling_faces(self.setup)
        self.turns = turns(sum(self.faces))

    def bands(self, story: Story) -> list[Band]:
        say = self.say
        passing = say("step.pass")
        if any(0 in setup.throws for setup in self.setups.values()):
            passing = sentences(passing, say("step.zero"))
        roomy = len(self.families) == 1 and not self.ways.has_fallback
        intro = sentences(say("intro"), "" if roomy else say("halves"), dice_in_play(self.lesson))
        return [
            story.goal(self.lesson.words("rules.goal"), self._goal()),
            story.text(intro),
            story.heading(say("turn"), say("dots")),
            *(self._turn_at_length(story) if roomy else self._turn_in_one_row(story)),
            story.text(passing),
            *self.ways.bands(story),
        ]

    def _goal(self) -> str:
        if len(self.families) == 1:
            return self.say(f"goal.{next(iter(self.families))}")
        return self.say("goal.any" if "territory" in self.families else "goal.overshoot")

    def _steps(self) -> list[StoryPanel]:
        pen = self.pen
        touch = "touch-edge" if list(self.setups) == ["territory-chain"] else "touch"
        say = self.say
        roll = partial(pictures.rolled_dice, pen, self.setup, self.faces)
        first = partial(pictures.field, pen, self.turns["home"])
        second = partial(pictures.judged, pen, [self.turns[touch]], True)
        return [
            StoryPanel(roll, say("step-title.throw"), say("step.throw"), 1),
            StoryPanel(first, say("step-title.draw"), sentences(say("step.draw"), say("picture.home")), 2),
            StoryPanel(second, say("picture.touch"), say(f"step.{touch}"), 3),
        ]

    def _faults(self) -> list[str]:
        return [name for name in ("loose", "pieces") if name in self.turns]

    def _turn_at_length(self, story: Story) -> list[Band]:
        setting = partial(pictures.table_setting, self.pen, self.turns["home"])
        roll, draw, touch = self._steps()
        wrong = [
            StoryPanel(
                partial(pictures.judged, self.pen, [self.turns[name]], False),
                self.say("not-allowed"),
                self.say(f"picture.{name}"),
            )
            for name in self._faults()
        ]
        first = StoryPanel(setting, self.say("setting"), self.say("halves"))
        return [*story.panels([first, roll, draw], picture=_SETTING_PICTURE), *story.panels([touch, *wrong])]

    def _turn_in_one_row(self, story: Story) -> list[Band]:
        roll, draw, touch = self._steps()
        wrong = StoryPanel(
            partial(pictures.judged, self.pen, [self.turns[name] for name in self._faults()], False),
            self.say("not-allowed"),
            sentences(*(self.say(f"picture.{name}") for name in self._faults())),
        )
        return story.panels(
            [roll._replace(weight=_ROLL_WEIGHT), draw, touch, wrong._replace(weight=_WRONG_WEIGHT)],
            picture=_ROW_PICTURE,
        )
