"""What a ready topic tells the teacher about one of its lessons."""

import re

from generator.materials.worksheet.options import WorksheetOptions
from generator.text.topics import topic_words
from generator.text.wording import BLANK, Wording, option_texts

_PARTS = ("goal", "opening", "ending", "mistake")


def our_advice(words: Wording, options: WorksheetOptions) -> dict[str, str]:
    """By the option that would replace it. In our words, a blank names a ready config that is to be printed."""
    ours = topic_words(words.language)

    def to_print(blank: re.Match[str]) -> str:
        label = option_texts(words.language)(f"ready.{blank[1].replace('_', '-')}.label")
        return words("plan.print", label=label)

    keys = {part: f"{options.lesson}.{part}" for part in _PARTS}
    return {part: BLANK.sub(to_print, ours.raw(key)) for part, key in keys.items() if ours.has(key)}


def advice(words: Wording, options: WorksheetOptions) -> dict[str, str]:
    """The teacher's own words, or else ours. A part is empty if neither has any."""
    ours = our_advice(words, options)
    return {part: getattr(options, part) or ours.get(part, "") for part in _PARTS}
