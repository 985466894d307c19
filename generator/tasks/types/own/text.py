"""The teacher's own task: their words, with a figure, rods and lines to write on if they wish."""

from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Self

from generator import limits
from generator.config.fields import Integer, TextField
from generator.config.options import option
from generator.config.topics import PHRASE
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, block, stacked
from generator.tasks.desk import Desk
from generator.tasks.fields import ROD, Several, ShapeField
from generator.tasks.given import Given
from generator.tasks.grades import GRADES
from generator.tasks.rod_rows import long_row
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.text.errors import problem
from generator.text.topics import topic_words

_LONGEST_SHORT_ANSWER = 24


class TextGiven(Given):
    prompt: str = option(TextField(limits.INSTRUCTIONS), "")
    answer: str = option(TextField(limits.INSTRUCTIONS), "")
    shape: Shape | None = option(ShapeField(), None)
    lengths: tuple[int, ...] | None = option(Several(ROD, 0, 20), None)
    lines: int | None = option(Integer(0, 15), None)
    phrase: str | None = option(PHRASE, None)

    def check(self) -> None:
        if not (self.prompt or self.phrase):
            raise problem("missing-key", self.at(), key="prompt")

    def is_whole(self) -> bool:
        return True


@dataclass(frozen=True)
class OwnText(Task):
    prompt: str
    shape: Shape | None
    lengths: tuple[int, ...]
    lines: int
    answer: str
    phrase: str | None
    """The key of a topic's prompt and answer, which stand where the teacher has given none."""

    given = TextGiven
    grades = GRADES
    usual_grade = 3
    has_example = False
    least_height = 0

    @classmethod
    def deal(cls, source: Source, given: TextGiven) -> Self:
        lines = 1 if given.lines is None else given.lines
        return cls(given.prompt, given.shape, given.lengths or (), lines, given.answer, given.phrase)

    def facts(self) -> dict[str, object]:
        named = {"phrase": self.phrase} if self.phrase else {}
        return named | {
            "prompt": self.prompt or None,
            "shape": self.shape.text if self.shape else None,
            "lengths": list(self.lengths),
            "lines": self.lines,
            "answer": self.answer or None,
        }

    def _in(self, desk: Desk) -> Self:
        """With its words in the desk's language. Our answer is to our prompt alone."""
        if self.prompt:
            return self
        words = topic_words(desk.pen.words.language)
        answer = self.answer or words(f"{self.phrase}.answer")
        return replace(self, prompt=words(f"{self.phrase}.prompt"), answer=answer)

    def is_true_size(self) -> bool:
        return bool(self.shape or self.lengths)

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _pictures(self, desk: Desk) -> list[Block]:
        """At true size, since the teacher may well ask for rods to be laid on them."""
        pictures = [desk.figure(self.shape, desk.true_cell)] if self.shape else []
        if self.lengths:
            pictures.append(long_row(desk, self.lengths, desk.true_cell))
        return pictures

    def question(self, desk: Desk) -> Question:
        pictures = self._pictures(desk)
        picture = stacked(pictures, 3, 0.5) if pictures else block([], 0, 0)
        worded = self._in(desk)
        return Question(worded.prompt, picture, desk.lines(self.lines, worded.answer) if self.lines else None)

    def solution(self, desk: Desk) -> Solution:
        return Solution(self._in(desk).answer or desk.say("text.no-answer"))

    def short_answer(self, desk: Desk) -> str:
        """A long one is cut between words, since half of a number would be a wrong answer."""
        return shorten(self._in(desk).answer, _LONGEST_SHORT_ANSWER, placeholder="…", break_on_hyphens=False) or "–"


TASK = OwnText
