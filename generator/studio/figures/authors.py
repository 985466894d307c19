"""Tells the figure editor whose each figure is."""

from contextlib import suppress

from generator.config.yaml_text.tree import Scalar
from generator.materials.board.authors import first_names, pupils_meant
from generator.materials.copies import told_apart
from generator.studio.calls import LESSON_FILE, Call, Json
from generator.studio.lesson import job_for
from generator.text.errors import Place, RodprintError


def class_names(call: Call) -> list[str]:
    """Of the lesson's pupils who have one. A figure that is wrong must not hide them, so no material is read."""
    job = job_for(call)
    job.overrides = {"materials": Scalar("rules", Place(LESSON_FILE))}
    with suppress(RodprintError):
        job.lesson()
    return [name for name in told_apart(job.reader.settings.get("pupils", ())) if name]


def with_pupils(drafts: list[Json], call: Call) -> list[Json]:
    """A draft whose `by` means one pupil gets that `pupil`, as the editor lists them."""
    if not any(draft["by"] for draft in drafts):
        return drafts
    names = class_names(call)
    listed = first_names(names)
    meant = (pupils_meant(draft["by"], names) if draft["by"] else [] for draft in drafts)
    return [
        draft | {"pupil": listed[places[0]]} if len(places) == 1 else draft
        for draft, places in zip(drafts, meant, strict=True)
    ]
