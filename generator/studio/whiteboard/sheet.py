"""Going through a worksheet or a deck, one task at a time."""

from generator.document import Page, Text, primitives
from generator.games.packing.rods import LENGTHS
from generator.materials.lesson import Lesson
from generator.materials.slides import Slide, Slides, with_tasks
from generator.materials.worksheet.series import Series
from generator.materials.worksheet.versions import shared_versions
from generator.studio.calls import Call, Json, Reply
from generator.studio.whiteboard.showing import packable, page_picture, rod_looks, shown_lesson


def listed(lesson: Lesson) -> list[Json]:
    """A material with versions A, B and so on is listed once for each. Levels are not told."""
    sheets = []
    for place, options in with_tasks(lesson).items():
        heading = Series(options, lesson).heading()
        letters = [version.name for version in shared_versions(options)] if options.letters > 1 else [""]
        for letter in letters:
            title = f"{heading} ({letter})" if letter else heading
            sheets.append({"name": f"{place + 1}{letter}", "title": title, "material": place, "version": letter})
    return sheets


def task(call: Call) -> Reply:
    """The `task` of a sheet that was listed, from 0, with its answer. Past the end it is the last."""
    lesson = shown_lesson(call)
    options = with_tasks(lesson)[call.data["material"]]
    letter = call.data["version"]
    version = next(each for each in shared_versions(options) if each.name == letter) if letter else None
    deck = Slides(options, lesson, version)
    place = min(call.data["task"], len(deck.slides) - 1)
    slide = deck.slides[place]
    return Reply(
        {
            "caption": deck.caption(),
            "labels": [each.label for each in deck.slides],
            "task": place,
            "question": _shown(deck, deck.question(slide)),
            "answer": _shown(deck, deck.answer(slide)),
            "rods": _rods(deck, slide),
        }
    )


def _shown(deck: Slides, page: Page) -> Json:
    """`words` are for those who cannot see the picture."""
    words = " ".join(item.text for item in primitives(page.items) if isinstance(item, Text))
    return {"picture": page_picture(deck.pen, page), "words": words}


def _rods(deck: Slides, slide: Slide) -> Json | None:
    to_lay = slide.exercise.task.rods_to_lay()
    if not to_lay:
        return None
    shape, lengths, is_pile = to_lay
    if is_pile:
        lengths = lengths * (shape.area // lengths[0] + 1)
    return {
        "prompt": f"{slide.label}. {slide.exercise.question(deck.desk).prompt}",
        "figure": packable(deck.pen, shape, deck.desk.own_figures.get(shape), shape.area),
        "lengths": lengths,
        "looks": rod_looks(deck.pen, max(*lengths, *LENGTHS)),
        "pile": is_pile,
    }


REQUESTS = {"sheet-task": task}
