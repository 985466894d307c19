"""Checks a task's answer from its JSON alone, the slow and plain way. Nothing here imports the product."""

from collections import Counter
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import NamedTuple

from tests.support import oracle

CUBES = [[1, 2, 3, 4, 5, 6]] * 2


def area(shape):
    return shape.count("X")


def perimeter(shape):
    cells = oracle.cells(shape)
    shared = sum((r, c + 1) in cells for r, c in cells) + sum((r + 1, c) in cells for r, c in cells)
    return 4 * len(cells) - 2 * shared


def joined(cells):
    reached = {min(cells)}
    for _ in cells:
        reached |= {(r, c) for r, c in cells if {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & reached}
    return reached == set(cells)


def points(shape, roll, layers, left, beginner):
    if not beginner:
        return oracle.points(area(shape), roll, layers, left)
    assert layers == 1
    empty = area(shape) - oracle.volume(roll) + left
    return 10 + area(shape) if empty == left == 0 else max(0, 10 - empty - left)


def best(shape, roll, beginner=False):
    if not beginner:
        return oracle.best(shape, roll)
    return oracle.beginner_best(shape, roll)


def only_best(values):
    [index] = [n for n, value in enumerate(values) if value == max(values)]
    return index


class Rules(NamedTuple):
    """What the config says of dice and scoring."""

    dice: tuple = oracle.DICE
    capture_dice: list = CUBES
    beginner: bool = False

    @property
    def sums(self):
        return Counter(map(sum, product(*self.capture_dice)))


@cache
def oracle_of(name):
    """Each type has a module in `task_oracles/`, with a `check(task, rules)`."""
    folder = Path(__file__).parent / "task_oracles"
    [path] = folder.glob(f"*/{name.replace('-', '_')}.py")
    return import_module(f"tests.support.task_oracles.{path.parent.name}.{path.stem}")


def assert_right(task, dice=oracle.DICE, capture_dice=CUBES, beginner=False):
    assert all(count in faces for count, faces in zip(task.get("roll", ()), dice, strict=False))
    assert all(joined(oracle.cells(each)) for each in task.get("shapes", [task.get("shape")]) if each)
    oracle_of(task["type"]).check(task, Rules(dice, capture_dice, beginner))
