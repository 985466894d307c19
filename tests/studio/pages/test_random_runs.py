"""Seeded runs of a hurried teacher's actions, held after each to the studio's four promises.

`Expected` is what the teacher has done so far, worked out with nothing of the studio's.
"""

import io
import os
import random
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.measure import texts
from tests.support.studio_page import stored_lessons

LESSON = """\
# Thursday
language: en
title: {title}   # at the top
pupils:   # 3B
  - {{name: Aino, level: easy}}  # by the window
{pupils}materials:
  - kind: dice
    dice:
      # our own
      - faces: [{face}, 2, 3, 4, 5, 6]  # the first changes
  - {{kind: grid, per: pupil}}  # for all
  - kind: worksheet
    tasks:
{tasks}{spares}"""
TASKS = {
    "dealt": "      - {{type: area, variant: {variant}}}  # for the door\n",
    "own": "      - {{type: text, prompt: {words}}}  # to talk about\n",
    "spare": "      - train  # if there is time\n",
}
SEEDS = range(int(os.environ.get("RUNS", "2")))
STEPS = 30


@dataclass(frozen=True)
class Lesson:
    title: str = "First"
    pupils: tuple = ()
    face: str = "one"
    spares: int = 3
    tasks: tuple = tuple(TASKS)
    variant: int = 1
    words: str = "Build"

    @property
    def text(self):
        pupils = "".join(f"  - {name}\n" for name in self.pupils)
        tasks = "".join(TASKS[name].format(variant=self.variant, words=self.words) for name in self.tasks)
        spares = "  - grid\n" * self.spares
        return LESSON.format(title=self.title, pupils=pupils, face=self.face, tasks=tasks, spares=spares)


@dataclass
class Expected:
    lesson: Lesson = field(default_factory=Lesson)
    past: list = field(default_factory=list)
    newcomer: str = ""
    """Typed, and not yet added."""
    face: str | None = None
    """In the dice editor, if that is open."""
    words: str | None = None
    """In the form of a task, if that is open."""
    just_saved: bool = False

    def change(self, **changes):
        self.past.append(self.lesson)
        self.lesson = replace(self.lesson, **changes)
        self.just_saved = False

    def add_newcomer(self):
        self.change(pupils=(*self.lesson.pupils, self.newcomer))
        self.newcomer = ""


class Run:
    def __init__(self, teacher, seed):
        self.teacher = teacher
        self.page = teacher.page
        self.chance = random.Random(seed)
        self.expected = Expected()
        self.first_face = self.page.get_by_label("Face 1", exact=True)

    def word(self):
        return "".join(self.chance.choices("klmnprstv", k=5)).title()

    def press(self, selector):
        """Once, or twice by a slip."""
        self.page.click(selector, click_count=self.chance.choice([1, 2]))

    def step(self):
        anywhere = [self.escape, self.reload, self.go_back]
        in_editor = [self.type_face, self.type_face, self.cancel, self.undo_behind_the_dialog]
        on_a_tab = [self.type_title, self.type_newcomer, self.open_editor, self.remove, self.undo, self.save, self.save]
        on_the_page = [self.another_task, self.move_task, self.remove_task, self.open_task_form]
        in_task_form = [self.type_words, self.cancel, self.undo_behind_the_dialog]
        here = on_a_tab + on_the_page
        if self.expected.face is not None:
            here = in_editor
        elif self.expected.words is not None:
            here = in_task_form
        action = self.chance.choice(anywhere + here)
        action()
        return action.__name__

    def type_title(self):
        # Typing that goes on in one field is one step to undo, or two after a pause.
        if self.expected.past and self.expected.past[-1].title != self.expected.lesson.title:
            return
        self.teacher.tab("settings")
        self.expected.change(title=self.word())
        self.page.fill("#option-title", self.expected.lesson.title)

    def type_newcomer(self):
        self.teacher.tab("class")
        expect(self.page.locator("#new-pupil")).to_have_value(self.expected.newcomer)
        self.expected.newcomer = self.word()
        self.page.fill("#new-pupil", self.expected.newcomer)
        if self.chance.random() < 0.3:
            self.press("#new-pupil + button")
            self.expected.add_newcomer()

    def open_editor(self):
        self.teacher.tab("materials")
        if self.page.get_attribute("#material-0-open", "aria-expanded") != "true":
            self.press("#material-0-open")
        self.press("[data-opens=dice]")
        self.type_face()

    def type_face(self):
        self.expected.face = self.chance.choice([self.word(), ""])
        self.first_face.fill(self.expected.face)

    def use_tool(self, task, tool):
        self.teacher.click(".contents button:nth-child(3)")
        self.page.press("#preview", "Tab")
        self.page.keyboard.press("Escape")
        self.press(f".task-spot[data-place='{self.expected.lesson.tasks.index(task)}']")
        self.press(f"#task-{tool}")

    def another_task(self):
        self.use_tool("dealt", "another")
        self.expected.change(variant=self.expected.lesson.variant + 1)

    def move_task(self):
        *others, above, last = self.expected.lesson.tasks
        self.use_tool(last, "up")
        self.expected.change(tasks=(*others, last, above))

    def remove_task(self):
        tasks = self.expected.lesson.tasks
        if "spare" in tasks:
            self.use_tool("spare", "remove")
            self.expected.change(tasks=tuple(each for each in tasks if each != "spare"))

    def open_task_form(self):
        self.use_tool("own", "words")
        self.type_words()

    def type_words(self):
        self.expected.words = self.word()
        self.page.fill("#task-field-prompt", self.expected.words)

    def escape(self):
        self.page.keyboard.press("Escape")
        self.page.keyboard.press("Escape")
        if self.expected.face:
            self.expected.change(face=self.expected.face)
            self.expected.face = None
        if self.expected.words:
            self.expected.change(words=self.expected.words)
            self.expected.words = None

    def cancel(self):
        self.press("dialog button:text-is('Cancel')")
        if self.chance.random() < 0.5:
            self.press("#answer-yes")
        else:
            self.press("#answer-no")
            self.expected.face = self.expected.words = None

    def undo_behind_the_dialog(self):
        self.page.evaluate("document.activeElement.blur()")
        self.page.keyboard.press("Control+z")
        self.page.keyboard.press("Control+y")

    def remove(self):
        if self.expected.lesson.spares:
            self.teacher.tab("materials")
            self.press(".material:nth-child(4) .material-head > :last-child")
            self.expected.change(spares=self.expected.lesson.spares - 1)

    def undo(self):
        if self.expected.past:
            self.page.click("#undo")
            self.expected.lesson = self.expected.past.pop()
            self.expected.just_saved = False

    def reload(self):
        self.teacher.reload()
        self.expected.past.clear()
        self.expected.just_saved = False

    def go_back(self):
        self.teacher.back_and_forward()
        self.expected.just_saved = False

    def save(self):
        with self.page.expect_download() as download, self.teacher.holding("printing.make") as held:
            self.press("#download-pdf")
            if self.expected.newcomer:
                self.press("#answer-yes")
                self.expected.add_newcomer()
            held()
            self.chance.choice([self.type_title, self.remove, self.undo, lambda: None])()
        expect(self.page.locator(".saved-file")).to_contain_text(download.value.suggested_filename)
        self.expected.just_saved = True
        lesson = self.expected.lesson
        die, *others = texts(io.BytesIO(Path(download.value.path()).read_bytes()))
        assert lesson.face in die
        assert lesson.title.upper() in die.upper()
        assert [name for name in lesson.pupils for page in others if name in page] == list(lesson.pupils)
        assert len(others) == 2 + len(lesson.pupils) + lesson.spares
        assert lesson.words in others[1 + len(lesson.pupils)]

    def check(self):
        expected = self.expected
        expect(self.page.locator("dialog[open]")).to_have_count(0 if expected.face is expected.words is None else 1)
        if expected.face is not None:
            expect(self.first_face).to_have_value(expected.face)
        if not expected.just_saved:
            expect(self.page.locator(".saved-file")).to_have_count(0)
        # Once it says that the lesson is kept, the browser has it: every comment, and every draft.
        self.teacher.kept()
        [kept] = [each for each in stored_lessons(self.page) if self.page.url.endswith(each["id"])]
        assert kept["text"] == expected.lesson.text
        drafts = {draft["key"]: draft["value"] for draft in kept["drafts"]}
        assert drafts.pop("new-pupil", "") == expected.newcomer
        if expected.words:
            expect(self.page.locator("#task-field-prompt")).to_have_value(expected.words)
            assert drafts.pop("option-materials-2-tasks")["work"] == {"values": {"prompt": expected.words}}
        faces = [draft["work"]["dice"][0]["faces"][0]["text"] for draft in drafts.values()]
        assert faces == ([] if expected.face is None else [expected.face])


@pytest.mark.parametrize("seed", SEEDS)
def test_no_run_of_actions_breaks_a_promise(teacher, seed):
    run = Run(teacher, seed)
    teacher.start(run.expected.lesson.text)
    done = []
    try:
        for _ in range(STEPS):
            done.append(run.step())
            run.check()
    finally:
        print(*done)
