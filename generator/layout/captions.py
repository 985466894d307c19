"""Centred text whose lines end where a reader would pause."""

import re

from generator.layout.blocks import Block, stacked
from generator.layout.pen import Pen

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?:]) ")  # Stay inside.␣Do not stack.
_NARROWER = (0.6, 0.7, 0.8, 0.9)  # shares of the width


def caption(pen: Pen, text: str, width: float, size: float, bold: bool = False) -> Block:
    """As high as a plain paragraph. Each sentence starts a line if that adds none, and no word is left alone."""
    count = len(pen.lines(text, size, width, bold))
    if count < 2:
        return pen.paragraph(text, width, size, bold, anchor=0.5)
    parts = _BETWEEN_SENTENCES.split(text)
    if sum(len(pen.lines(part, size, width, bold)) for part in parts) > count:
        parts = [text]
    lines = [line for part in parts for line in _even_lines(pen, part, width, size, bold)]
    return stacked([pen.paragraph(line, width, size, bold, anchor=0.5) for line in lines], 0)


def _even_lines(pen: Pen, text: str, width: float, size: float, bold: bool) -> list[str]:
    lines = pen.lines(text, size, width, bold)
    if len(lines) < 2:
        return lines
    narrower = (pen.lines(text, size, width * share, bold) for share in _NARROWER)
    return next((each for each in narrower if len(each) == len(lines)), lines)
