"""What the types of fractions and algebra share: a picture of lengths, and a sentence to complete beside it."""

from abc import abstractmethod

from generator.document import Item, Path, Style
from generator.layout.blocks import Block, block
from generator.layout.maths import maths_line
from generator.tasks.desk import Desk
from generator.tasks.given import NUMBERS, RODS
from generator.tasks.sums import for_key, with_picture
from generator.tasks.task import Question, Task

_LONGEST_TRUE_ROW = 16  # with its letter and a sign before it, on A4
_LEAST_BESIDE = 42  # a narrower picture has its sentence underneath
_BESIDE_SENTENCE = 3.01
_HOOK = 1.3
_ROUND_LABEL = 1


class PicturedTask(Task):
    """A short type. In every grade, real rods fit its picture if that is short enough."""

    is_short = True

    @abstractmethod
    def span(self) -> int:
        """How many units long the picture is."""

    @abstractmethod
    def picture(self, desk: Desk) -> Block: ...

    @abstractmethod
    def sentence(self, desk: Desk) -> Block:
        """With the room to answer. It stands with the picture."""

    def bare_sentence(self, desk: Desk) -> Block:
        """For an item that has no picture."""
        return self.sentence(desk)

    def size(self) -> int:
        return self.span()

    def is_true_size(self) -> bool:
        return self.span() <= _LONGEST_TRUE_ROW

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _rod_desk(self, desk: Desk) -> Desk:
        return desk._replace(true_size=desk.true_size or (self.is_true_size() and not desk.small))

    def asked(self, desk: Desk, prompt: str, note: str = "") -> Question:
        return Question(prompt, self.picture(self._rod_desk(desk)), self.sentence(desk), note)

    def key_picture(self, desk: Desk) -> Block | None:
        return for_key(desk, self.picture)

    def item(self, desk: Desk, stage: str) -> Block:
        if stage == NUMBERS:
            return self.bare_sentence(desk)
        sentence = self.sentence(desk)
        room = desk.width - sentence.width - _BESIDE_SENTENCE
        for_picture = self._rod_desk(desk) if stage == RODS else desk
        if not for_picture.true_size and room >= _LEAST_BESIDE:
            for_picture = desk._replace(width=room)
        return with_picture(desk, self.picture(for_picture), sentence, close=True)


def brace(desk: Desk, width: float, label: str, below: bool = False) -> Block:
    """Goes above or below a length, and says what that length is."""
    pen = desk.pen
    color = pen.theme.accent
    words = maths_line(pen, label, desk.size, True, color)
    middle = words.height / 2
    end = middle - _HOOK if below else middle + _HOOK
    clear = words.width / 2 + _ROUND_LABEL
    style = Style(stroke=color, width=0.35)
    if width / 2 - clear >= _HOOK:
        left = [(0.0, end), (0.0, middle), (width / 2 - clear, middle)]
        right = [(width, end), (width, middle), (width / 2 + clear, middle)]
        items: list[Item] = [Path([left, right], style), words.at((width - words.width) / 2, 0)]
        return block(items, width, words.height)
    # Too short to hold its label, which stands after it.
    whole = [(0.0, end), (0.0, middle), (width, middle), (width, end)]
    items = [Path([whole], style), words.at(width + _ROUND_LABEL, 0)]
    return block(items, width + _ROUND_LABEL + words.width, words.height)
