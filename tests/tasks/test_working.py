"""The working in a key is true, step by step. The oracles check only where it ends."""

import re
from fractions import Fraction
from itertools import product

import pytest

from generator.config.looks import _shipped_theme
from generator.layout.pen import Pen
from generator.layout.scale import USUAL
from generator.tasks.catalogue import TASKS, task_type
from generator.tasks.desk import Desk
from generator.tasks.source import Conditions
from generator.text.fonts import Fonts
from generator.text.wording import printed
from generator.theme import all_rods
from tests.support.dealing import LEVELS, dealt

WITHOUT_SUMS = {"text", "find-all", "net", "pack", "fits", "legal", "tally", "greater"}
PEN = Pen(_shipped_theme("color"), printed("en"), Fonts(), all_rods()["hungarian"], USUAL, print)
NUMBER = r"\d+(?: \d+/\d+|/\d+|\.\d+|%)?"
SIDE = rf"[(−]*{NUMBER}\)?(?: [+−×÷] [(−]*{NUMBER}\)?)*"


def value(side):
    side = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", side).translate(str.maketrans({"−": "-", "×": "*", "÷": "/"}))
    return eval(re.sub(r"[\d.]+", r'F("\g<0>")', side.replace("%", "/100")), {"F": Fraction})


def equations(working):
    """Each as the values of its sides."""
    text = working.replace("\u00a0", " ")
    text = re.sub(r"(\d+) ÷ (\d+) = (\d+) R (\d+)", r"\1 = \3 × \2 + \4", text)
    text = re.sub(r"[\d +]*… \+ \d+ = \d+", "", text)  # a long sum that leaves its middle out
    return [list(map(value, each.split(" = "))) for each in re.findall(rf"{SIDE}(?: = {SIDE})+", text)]


def test_a_false_step_is_seen():
    assert equations("Area: 2 × 3 + 1 = 8; 5/4 = 1 1/4 = 125%") == [[7, 8], [Fraction(5, 4)] * 3]


@pytest.mark.parametrize("name", [name for name in TASKS if name not in WITHOUT_SUMS])
def test_every_step_of_the_working_is_true(name):
    usual = Conditions()
    grades = task_type(name).grades
    found = 0
    for grade, level in product({grades[0], grades[-1]}, LEVELS):
        desk = Desk(PEN, grade, usual.dice, usual.setup.dice, {}, width=43, height=14, cell=3, words_only=True)
        for each in dealt(name, grade, level, 6):
            working = each.task.solution(desk).working
            for sides in equations(working):
                assert len(set(sides)) == 1, working
                found += 1
    assert found
