"""Small pictures of real pages, for the gallery. They are drawn where Pillow is, never in the browser."""

import base64

from generator.config.editing import set_value
from generator.document import Document
from generator.materials.deals import Deals
from generator.materials.kinds import KINDS
from generator.pipeline.job import Job
from generator.resources import ready_configs
from generator.studio.calls import Call, Reply
from generator.studio.lesson import by_material
from generator.studio.values import starter
from generator.text.errors import RodprintError

_KIND = "kind:"
_PAGES_IN_A_PILE = 3
_LONGEST_SIDE = 300  # pixels


def subjects() -> list[str]:
    """What has pictures: each ready config by its name, and each kind as `kind:NAME`."""
    return [*ready_configs(), *(_KIND + name for name in KINDS)]


def pictures_of(subject: str, language: str, deals: Deals) -> list[str]:
    """The first page of each of its first materials, as `data:` URLs. A topic shows its first sheet alone."""
    if subject.startswith(_KIND):
        text = set_value("", ["materials"], [starter(subject.removeprefix(_KIND))])
    else:
        text = ready_configs()[subject].read_text(encoding="utf-8")
    job = Job.of_text(text, deals=deals)
    job.reader.settings["language"] = language
    try:
        outline = job.outline()
        firsts = [slots[0] for slots in by_material(outline) if slots]
        pupils_own_first = sorted(firsts, key=lambda slot: slot.copy.owner is None)
        shown = pupils_own_first[: 1 if outline.lesson.config.topic else _PAGES_IN_A_PILE]
        pages = [outline.entry(slot).sheet.pages[0] for slot in shown]
    except RodprintError:
        # A kind may have nothing to print without other materials. The rest must still be there.
        return []
    return _drawn(outline.document("", pages))


def _drawn(document: Document) -> list[str]:
    from generator.render.pdf import render_pdf
    from generator.render.png import small_pictures

    pictures = small_pictures(render_pdf(document), _LONGEST_SIDE)
    return ["data:image/webp;base64," + base64.b64encode(picture).decode() for picture in pictures]


def draw(call: Call) -> Reply:
    """For a page that came without its pictures, so that it need not wait for them."""
    drawn = call.kept.setdefault("pictures", {})
    key = (call.data["subject"], call.language)
    if key not in drawn:
        drawn[key] = pictures_of(*key, call.kept.setdefault("deals", Deals()))
    return Reply({"pictures": drawn[key]})


REQUESTS = {"draw": draw}
