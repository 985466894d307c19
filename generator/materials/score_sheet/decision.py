"""A path of yes-or-no questions, for checking a score with no device."""

from collections.abc import Sequence

from generator.document import Item, Path, Point, Rect, Style
from generator.layout.blocks import Block, Box, block, stacked
from generator.layout.captions import caption
from generator.layout.pen import Pen

Step = tuple[str, str]
"""A question, and the result that ends the path there."""

_PADDING = 1.2
_BETWEEN_RESULTS = 3
_SHORT_OF_BOX = 0.6
_HEAD = 1.4
_MOST_LINES = 5  # in a box, before the path runs down the page instead


def decision_path(pen: Pen, steps: Sequence[Step], end: str, width: float, onward: str) -> Block:
    """The answer `onward` leads to the next question, and after the last to `end`."""
    onward_word = pen.words(f"check.{onward}")
    other_word = pen.words("check.no" if onward == "yes" else "check.yes")
    size = pen.scale.small
    reach = pen.width(onward_word, size) + 5
    column = (width + reach) / (len(steps) + 1) - reach
    room = column - 2 * _PADDING
    asked = [*(question for question, _ in steps), end]
    too_narrow = any(pen.longest_word(text, size, True) > room for text in asked)
    texts = [*asked, *(result for _, result in steps)]
    if too_narrow or any(len(pen.lines(text.replace("\n", " "), size, room)) > _MOST_LINES for text in texts):
        return _downward(pen, steps, end, width, onward_word, other_word)

    questions = [_words(pen, question, column) for question, _ in steps]
    results = [_words(pen, result, column + reach - _BETWEEN_RESULTS, True) for _, result in steps]
    last = _words(pen, end, column, True)
    upper = max(each.height for each in (*questions, last))
    lower = max(each.height for each in results)
    drop = size + 2
    items = _result(pen, last, Box(width - column, 0, column, upper))
    for number, (question, result) in enumerate(zip(questions, results, strict=True)):
        ask = Box(number * (column + reach), 0, column, upper)
        items += _question(pen, question, ask)
        items += _result(pen, result, Box(ask.x, upper + drop, result.width, lower))
        items += _rightward_arrow(pen, (ask.right, upper / 2), reach, onward_word)
        items += _downward_arrow(pen, (ask.x + column / 2, upper), drop, other_word)
    return block(items, width, upper + drop + lower)


def _downward(pen: Pen, steps: Sequence[Step], end: str, width: float, onward_word: str, other_word: str) -> Block:
    """For large type and narrow paper: each result is beside its question."""
    size = pen.scale.small
    reach = pen.width(other_word, size) + 5
    column = (width - reach) / 2
    drop = size + 2
    items: list[Item] = []
    y = 0.0
    for step in steps:
        question = _words(pen, step[0], column)
        result = _words(pen, step[1], column, True)
        height = max(question.height, result.height, 2.6 * size)
        items += _question(pen, question, Box(0, y, column, height))
        items += _result(pen, result, Box(column + reach, y, column, height))
        items += _rightward_arrow(pen, (column, y + height / 2), reach, other_word)
        items += _downward_arrow(pen, (column / 2, y + height), drop, onward_word)
        y += height + drop
    last = _words(pen, end, column, True)
    return block([*items, *_result(pen, last, Box(0, y, column, last.height))], width, y + last.height)


def _words(pen: Pen, text: str, width: float, bold: bool = False) -> Block:
    """With a margin. Each line of the text starts a line."""
    room = width - 2 * _PADDING
    lines = stacked([caption(pen, line, room, pen.scale.small, bold) for line in text.split("\n")], 0)
    return lines.padded(width, lines.height + 2 * _PADDING)


def _question(pen: Pen, words: Block, box: Box) -> list[Item]:
    return [Rect(*box, pen.border, 3), words.within(box)]


def _result(pen: Pen, words: Block, box: Box) -> list[Item]:
    return [Rect(*box, Style(pen.panel.fill, pen.theme.accent, 0.5), 1.2), words.within(box)]


def _rightward_arrow(pen: Pen, start: Point, length: float, word: str) -> list[Item]:
    x, y = start
    tip = x + length - _SHORT_OF_BOX
    head = [(tip - _HEAD, y - _HEAD * 0.7), (tip, y), (tip - _HEAD, y + _HEAD * 0.7)]
    size = pen.scale.small
    return [_stroke(pen, [start, (tip, y)], head), pen.text(x + 1.5, y - size * 0.75, word, size)]


def _downward_arrow(pen: Pen, start: Point, length: float, word: str) -> list[Item]:
    x, y = start
    tip = y + length - _SHORT_OF_BOX
    head = [(x - _HEAD * 0.7, tip - _HEAD), (x, tip), (x + _HEAD * 0.7, tip - _HEAD)]
    return [_stroke(pen, [start, (x, tip)], head), pen.text(x + 2.4, y + length / 2, word, pen.scale.small)]


def _stroke(pen: Pen, *runs: list[Point]) -> Path:
    return Path(runs, Style(stroke=pen.theme.ink, width=0.35))
