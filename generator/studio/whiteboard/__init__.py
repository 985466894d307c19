"""What the whiteboard asks of Python. A game's record comes with each request, so no game is kept here."""

from generator.studio.calls import Call, Reply
from generator.studio.lesson import load
from generator.studio.whiteboard import capture, packing, rules, sheet


def open_lesson(call: Call) -> Reply:
    """What every screen takes from the lesson. With no language of its own, it follows the studio's."""
    lesson = load(call)
    config = lesson.config
    language = config.language if config.given("language") else ""
    return Reply({"language": language, "capitals": "capitals" in config.support, "sheets": sheet.listed(lesson)})


REQUESTS = {"open": open_lesson, **packing.REQUESTS, **capture.REQUESTS, **rules.REQUESTS, **sheet.REQUESTS}
