from tests.support import oracle
from tests.support.task_oracle import area, perimeter
from tests.support.task_oracles.games import score


def claims(task, beginner):
    """What a child would get by each slip that the key may name."""
    squares, roll, left = area(task["shape"]), task["roll"], task["left"]
    empty = squares * task["layers"] - oracle.volume(roll) + left
    right = 10 - empty - left if beginner and left else task["answer"]
    each_left = 1 if beginner else 2
    start = 10 - empty if beginner else 0
    miscounts = -2, -1, 1, 2
    return {
        "both-layers": [10 + 2 * squares],
        "perimeter": [10 + perimeter(task["shape"])],
        "rods-for-area": [10 + sum(roll)],
        "area-miscounted": [10 + squares + off for off in miscounts],
        "added": [10 + empty],
        "lower-layer-only": [10 - below for below in range(empty)],
        "empty-doubled": [10 - 2 * empty],
        "whites-as-empty": [10 - empty - roll[0]],
        "from-area": [squares - empty],
        "empty-miscounted": [10 - empty + off for off in miscounts],
        "rods-for-volume": [start - each_left * rods for rods in range(1, left)],
        "base-too": [right + 10],
        "empty-too": [right - empty],
        "left-miscounted": [right + each_left * off for off in miscounts],
        "left-forgotten": [right + left],
        "left-doubled": [right - left],
        "other": [task["claim"]],
    }


def check(task, rules):
    score.check(task, rules)
    assert task["claim"] != task["answer"]
    assert task["claim"] in claims(task, rules.beginner)[task["mistake"]]
