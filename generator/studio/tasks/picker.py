"""A small picture of each type of task, drawn when the picker asks for it."""

import time

from generator.materials.worksheet.series import Series
from generator.studio.calls import Call, Reply
from generator.studio.tasks.actions import OnShow
from generator.studio.whiteboard.showing import picture
from generator.tasks.catalogue import task_type
from generator.tasks.dealing import Order, deal
from generator.tasks.entries import plain_entry
from generator.tasks.examples import miniature
from generator.tasks.source import Conditions

_WIDTH = 60
_SECONDS = 0.12


def pictures(call: Call) -> Reply:
    """Of the first `types`: as many as take a moment, so that they appear as they come and a choice never waits."""
    now = OnShow(call, call.text, call.data["edit"])
    desk = Series(now.sheet.options, now.outline.lesson).desk(now.sheet.version)
    end = time.monotonic() + _SECONDS
    drawn = {}
    for name in call.data["types"]:
        kind = task_type(name)
        grade = now.sheet.grade if now.sheet.grade in kind.grades else kind.usual_grade
        task = deal(Conditions(), "picker", Order(plain_entry(name), "easy", grade)).task
        own = desk._replace(width=_WIDTH, grade=grade)
        drawn[name] = picture(desk.pen, miniature(own, task))
        if time.monotonic() > end:
            break
    return Reply({"pictures": drawn})
