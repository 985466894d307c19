"""What a program that stays open pays: an edit's time, and memory over many plans."""

import gc
import re
import time
from pathlib import Path
from statistics import median

from generator.materials.deals import Deals
from generator.pipeline.job import Job
from generator.render.svg import SvgWriter
from generator.resources import ready_configs

PUPILS = ", ".join(f"Oppilas {first}{second}" for first in "ABCDE" for second in "aeiouy")
_PUPILS_LINE = re.compile(r"^pupils:.*", re.MULTILINE)


def for_thirty(name: str) -> str:
    text = _PUPILS_LINE.sub("", ready_configs()[name].read_text(encoding="utf-8"))
    return f"pupils: [{PUPILS}]\n{text}"


def edit_seconds(name: str, edits: int) -> float:
    """From a new title to the SVG of one sheet, for the config's slowest material."""
    text = for_thirty(name)
    deals = Deals()

    def edit(number: int, index: int) -> float:
        start = time.perf_counter()
        outline = Job.of_text(f"title: Lesson {number}\n{text}", deals=deals).outline()
        page = outline.entry(outline.slots[index]).sheet.pages[0]
        SvgWriter(outline.document("", [page])).page(page)
        return time.perf_counter() - start

    slots = Job.of_text(text).outline().slots
    one_of_each = {slot.material: index for index, slot in enumerate(slots)}.values()
    return max(median([edit(number, index) for number in range(edits + 1)][1:]) for index in one_of_each)


def megabytes_after(plans: list[int]) -> list[float]:
    """The memory in use after each of these numbers of plans of the class kit. Needs Linux."""
    text = for_thirty("class-kit")
    found = []
    for number in range(1, max(plans) + 1):
        Job.of_text(f"title: Lesson {number}\n{text}").plan()
        if number in plans:
            gc.collect()
            status = Path("/proc/self/status").read_text()
            found.append(int(status.partition("VmRSS:")[2].split()[0]) / 1024)
    return found


if __name__ == "__main__":
    print(*megabytes_after([10, 150]))
