"""Which characters of a text make one sign together, and which are never seen."""

import re

JOINERS = "\u200c\u200d"
# They pick a form of the letter before them, where a font has one: Unicode's variation selectors and their like.
SELECTOR = re.compile("[\u034f\u17b4\u17b5\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Scotland's flag is a black flag, and its code in invisible letters.
TAGGED_FLAG = re.compile("(\U0001f3f4[\U000e0030-\U000e007a]+\U000e007f)")

_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff][\U0001f3fb-\U0001f3ff]?"  # with any skin tone
SEQUENCE = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}"  # a country's flag
    "|[0-9#*]\u20e3"  # a key with a digit on it
    f"|{TAGGED_FLAG.pattern}"
    f"|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*"
)
"""One emoji, of one character or of several."""


def sign_count(text: str) -> int:
    """The text's length, with each emoji as one."""
    return len(SEQUENCE.sub("x", text))
