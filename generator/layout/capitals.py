"""Text in capital letters, for pupils who read only those."""

import re
from collections.abc import Collection

from generator.text.errors import RodprintError
from generator.text.fonts import Fonts

_WORD = re.compile(r"[^\W\d_²³]+")  # the cm of "12cm²"


def in_capitals(text: str, units: Collection[str], fonts: Fonts) -> str:
    """Units keep their case, since CM is no unit. So does a word whose capitals no font has."""

    def word(found: re.Match[str]) -> str:
        if found[0] in units:
            return found[0]
        capitals = found[0].upper()
        try:
            fonts.width(capitals, False)
        except RodprintError:
            return found[0]
        return capitals

    return _WORD.sub(word, text)
