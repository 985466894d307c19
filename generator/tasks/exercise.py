"""One numbered exercise: a task, or several items under one prompt. Sheets, cards, keys and slides all draw this."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from operator import itemgetter
from string import ascii_lowercase
from typing import NamedTuple

from generator.layout.blocks import Block, beside, block, stacked
from generator.tasks.dealing import Dealt
from generator.tasks.desk import Desk, per_desk
from generator.tasks.given import NUMBERS, PICTURES, RODS, Given
from generator.tasks.task import Question, Task

_ITEM_GAP = 4
_AFTER_LETTER = 1.6
_SMALL_CELL = 4.6
_LEAST_FOR_TWO_WITH_RODS = 12
_MOST_PICTURES = 6
_LEAST_HALF = 80


class Exercise(NamedTuple):
    entry: Given
    """With the `variant` that it was dealt by."""
    items: tuple[Dealt, ...]
    stages: tuple[str, ...] = ()
    """How each item is shown. A task that stands alone has none."""
    first_item: int = 0
    """Which of its entry's items it begins with."""

    @property
    def task(self) -> Task:
        return self.items[0].task

    @property
    def is_bare(self) -> bool:
        """It is numbers alone, with no picture."""
        return set(self.stages) == {NUMBERS}

    def letters(self) -> list[str]:
        """Of its items. A task that stands alone has an empty one."""
        return [_item_letter(index) if len(self.stages) > 1 else "" for index in range(len(self.items))]

    def facts(self) -> list[dict[str, object]]:
        own = {"prompt": self.entry.prompt} if self.entry.prompt else {}
        return [each.facts() | own for each in self.items]

    def one_by_one(self) -> list["Exercise"]:
        """Each item as a task that stands alone, with its own prompt."""
        stages = self.stages[:1] if self.entry.show else ()
        return [Exercise(self.entry, (item,), stages, index) for index, item in enumerate(self.items)]

    def is_wide(self, desk: Desk) -> bool:
        return bool(self.stages) or self.task.is_wide(desk)

    def question(self, desk: Desk) -> Question:
        question = self._drill(desk) if self.stages else self.task.question(desk)
        return question._replace(prompt=self.entry.prompt or question.prompt)

    def _drill(self, desk: Desk) -> Question:
        letters = [
            desk.pen.word(letter and f"{letter})", desk.pen.scale.body, color=desk.pen.theme.muted)
            for letter in self.letters()
        ]
        indent = max(each.width for each in letters) + _AFTER_LETTER
        tasks = [each.task for each in self.items]
        if self.task.is_short:
            # Only some items may ask for a remainder or for lowest terms. Their longer prompt suits the others too.
            prompts = [(each.bare_prompt if self.is_bare else each.drill_prompt)(desk) for each in tasks]
            heading = Question(max(prompts, key=len), block([], 0, 0))
            pairs = zip(tasks, self.stages, strict=True)
            pictures = [_short_item(_item_desk(desk, stage, indent), task, stage) for task, stage in pairs]
        else:
            heading, pictures = _long_items(desk, tasks, indent, self.entry.prompt)
        rows = []
        for stage, run in groupby(zip(self.stages, letters, pictures, strict=True), key=itemgetter(0)):
            lettered = [_lettered(letter, picture, indent, desk, stage) for _, letter, picture in run]
            # Figures of different heights stand on one line, so that their answers do too.
            rows += _in_columns(lettered, desk.width, down=1 if heading.answer_space else 0)
        return Question(heading.prompt, rows[0], note=heading.note, more_pictures=tuple(rows[1:]))


def _item_letter(index: int) -> str:
    """After z come aa, bb and so on."""
    rounds, letter = divmod(index, len(ascii_lowercase))
    return ascii_lowercase[letter] * (rounds + 1)


def stages_of(entry: Given, count: int, is_short: bool) -> tuple[str, ...]:
    """Items go from rods, to small pictures, to bare numbers."""
    if count == 1 and not (entry.show and is_short):
        return ()
    if not is_short:
        return (PICTURES,) * count
    if entry.show:
        return (entry.show,) * count
    with_rods = 2 if count >= _LEAST_FOR_TWO_WITH_RODS else 1
    pictured = min(_MOST_PICTURES, 2 * max(1, round(count / 6)))  # they stand in pairs
    return ((RODS,) * with_rods + (PICTURES,) * pictured + (NUMBERS,) * count)[:count]


def _item_desk(desk: Desk, stage: str, indent: float = 0) -> Desk:
    """Rods get the whole width. Small pictures get half of it, and are never true size."""
    if stage == RODS:
        return desk._replace(width=desk.width - indent)
    width = _half(desk) if stage == PICTURES else desk.width
    return desk._replace(width=width - indent, cell=min(desk.cell, _SMALL_CELL * desk.zoom), true_size=False)


@per_desk
def _short_item(desk: Desk, task: Task, stage: str) -> Block:
    return task.item(desk, stage)


def _half(desk: Desk) -> float:
    half = (desk.width - _ITEM_GAP) / 2
    return half if half >= _LEAST_HALF else desk.width


def _long_items(desk: Desk, tasks: Sequence[Task], indent: float, prompt: str) -> tuple[Question, list[Block]]:
    """Each is its task's picture and room to answer, and also its prompt if that names its own numbers."""
    narrow = desk._replace(width=_half(desk) - indent)
    room = desk._replace(width=desk.width - indent) if any(task.is_wide(narrow) for task in tasks) else narrow
    questions = [task.question(room) for task in tasks]
    alike = len({(each.prompt, each.note) for each in questions}) == 1
    pictures = []
    for each in questions:
        words = [] if alike else [desk.paragraph(f"{each.prompt} {each.note}".strip(), room.width)]
        pictures.append(stacked([*words, *each.parts], 2))
    name = desk.name_of(tasks[0].given.type_name())
    return questions[0] if alike else Question(prompt or name, questions[0].picture), pictures


def _lettered(letter: Block, picture: Block, indent: float, desk: Desk, stage: str) -> Block:
    """The letter stands level with an item of one line, and with the top of a higher one."""
    one_line = stage == NUMBERS or picture.height <= desk.pen.scale.box * 1.6
    return beside([letter.padded(indent, across=0), picture], 0, 0.5 if one_line else 0)


def _in_columns(items: Sequence[Block], width: float, down: float) -> list[Block]:
    """Rows that are all this wide, unless a true-size item is wider."""
    widest = max(each.width for each in items)
    most = max(1, int((width + _ITEM_GAP + 0.01) / (widest + _ITEM_GAP)))
    columns = ceil(len(items) / ceil(len(items) / most))  # four items stand two and two, not three and one
    step = (width + _ITEM_GAP) / columns
    rows = []
    for start in range(0, len(items), columns):
        row = items[start : start + columns]
        height = max(each.height for each in row)
        placed = [each.at(index * step, (height - each.height) * down) for index, each in enumerate(row)]
        rows.append(block(placed, max(width, widest), height + 1))
    return rows
