"""A rule sheet's story, one picture at a time."""

from collections.abc import Sequence

from generator.layout.blocks import block
from generator.layout.pen import Pen
from generator.materials.capture_words import mode_name
from generator.materials.rules.capture import CaptureRules
from generator.materials.rules.packing import PackingRules
from generator.materials.rules.phrases import sentences, setups_in_play
from generator.materials.rules.story import Band, Story, StoryPanel, fixed
from generator.studio.calls import Call, Json, Reply
from generator.studio.whiteboard.showing import picture, shown_lesson

_PICTURE_WIDTH = 56
_PICTURE_HEIGHT = 42
_GOAL_STEP = 3  # in both games it shows play under way, so the goal borrows its picture
_NO_BAND = fixed(block([], 0, 0))


class _Steps(Story):
    """Takes down what a story is told, and sets none of it."""

    def __init__(self, pen: Pen) -> None:
        super().__init__(pen, _PICTURE_WIDTH, pen.scale.body)
        self.steps: list[Json] = []
        self._section = ""
        self._lead = ""

    def _add(self, title: str, text: str, **more: object) -> None:
        # A panel that is alone under its heading may have no title.
        section = self._section if title else ""
        step = {"section": section, "lead": self._lead, "title": title or self._section, "text": text, "note": ""}
        self.steps.append(step | more)
        self._lead = ""

    def goal(self, title: str, text: str, more: str = "") -> Band:
        self._add(title, text, note=more)
        return _NO_BAND

    def text(self, text: str) -> Band:
        self.steps[-1]["note"] = sentences(self.steps[-1]["note"], text)
        return _NO_BAND

    def heading(self, title: str, text: str = "", minor: bool = False) -> Band:
        self._section = title
        self._lead = text
        return _NO_BAND

    def panels(self, panels: Sequence[StoryPanel], *sizes: float, **named_sizes: float) -> list[Band]:
        for panel in panels:
            drawn = picture(self.pen, panel.picture(_PICTURE_WIDTH, _PICTURE_HEIGHT))
            self._add(panel.title, panel.text, number=panel.step, result=panel.result, picture=drawn)
            if panel.step == _GOAL_STEP:
                self.steps[0]["picture"] = drawn
        return []

    cards = panels


def rules(call: Call) -> Reply:
    """Grid capture is told for one `mode`: the one asked for, or the lesson's first."""
    lesson = shown_lesson(call)
    story = _Steps(lesson.pen)
    reply: Json = {"steps": story.steps, "modes": []}
    if call.data["game"] == "packing":
        PackingRules(lesson).bands(story)
    else:
        modes = list(setups_in_play(lesson))
        reply["mode"] = call.data.get("mode") or modes[0]
        reply["modes"] = [{"mode": mode, "name": mode_name(lesson.words, mode)} for mode in modes]
        CaptureRules(lesson, reply["mode"]).bands(story)
    return Reply(reply)


REQUESTS = {"rules": rules}
