"""Checks a task's answer from its JSON alone, the slow and plain way. Nothing here imports the product."""

from collections import Counter
from itertools import product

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


def rows_of(whole, lengths):
    """Every row, one by one."""
    if whole == 0:
        return [()]
    return [(first, *rest) for first in lengths if first <= whole for rest in rows_of(whole - first, lengths)]


def allowed(block, task):
    corners = task["mode"] != "territory-chain"
    steps = [(abs(r - a), abs(c - b)) for r, c in block for a, b in task["own"]]
    touches = (0, 1) in steps or (1, 0) in steps or (corners and (1, 1) in steps)
    at_home = any(r == 0 for r, _ in block)
    on_free_cells = (0, 0) not in steps
    return on_free_cells and (touches or at_home) and len(block) == task["throw"] and joined(set(map(tuple, block)))


def only_best(values):
    [index] = [n for n, value in enumerate(values) if value == max(values)]
    return index


def assert_right(task, dice=oracle.DICE, capture_dice=CUBES, beginner=False):
    shape = task.get("shape", "")
    roll = tuple(task.get("roll", ()))
    answer = task["answer"]
    sums = Counter(map(sum, product(*capture_dice)))
    assert all(count in faces for count, faces in zip(roll, dice, strict=False))
    assert all(joined(oracle.cells(each)) for each in task.get("shapes", [shape]) if each)
    match task["type"]:
        case "area" | "measure":
            assert answer == area(shape)
        case "perimeter":
            assert answer == perimeter(shape)
        case "volume":
            assert answer == oracle.volume(roll)
        case "pack":
            assert oracle.placed_volume(shape, roll, answer, 1) == oracle.volume(roll) == area(shape)
            assert oracle.arrangements(oracle.cells(shape), roll, 50) == (task["solutions"] or 50)
        case "fits":
            assert answer is bool(oracle.arrangements(oracle.cells(shape), roll))
        case "score" | "mistake":
            assert oracle.volume(roll) - task["left"] == max(oracle.placeable(shape, roll, task["layers"]))
            assert answer == points(shape, roll, task["layers"], task["left"], beginner)
            assert task["type"] == "score" or task["claim"] != answer
        case "choose":
            assert answer == only_best([best(each, roll, beginner) for each in task["shapes"]])
        case "compare":
            assert answer == only_best([area(each) for each in task["shapes"]])
        case "cover":
            assert answer * task["length"] == area(shape)
            rods = tuple(answer if length == task["length"] else 0 for length in range(1, 6))
            assert oracle.arrangements(oracle.cells(shape), rods)
        case "draw":
            assert area(answer) == task["area"] and joined(oracle.cells(answer))
            assert task["perimeter"] in (None, perimeter(answer))
            if task["model"]:
                assert area(task["model"]) == task["area"] and perimeter(task["model"]) != task["perimeter"]
        case "train":
            assert answer == sum(task["lengths"]) and set(task["lengths"]) <= set(range(1, 11))
        case "bond":
            assert answer + sum(task["parts"]) == task["whole"]
            assert {answer, task["whole"], *task["parts"]} <= set(range(1, 11))
        case "trains":
            assert answer == len(set(rows_of(task["whole"], task["lengths"]))) > 1
        case "blocks":
            assert task["size"] == sum(task["dice"])
            assert all(face in die for face, die in zip(task["dice"], capture_dice, strict=True))
            assert len(set(map(oracle.turns_and_mirrors, answer))) == task["count"]
            assert all(area(each) == task["size"] and joined(oracle.cells(each)) for each in answer)
        case "legal":
            assert task["throw"] in sums
            assert [n for n, block in enumerate(task["blocks"]) if allowed(block, task)] == [answer]
        case "winning-throws":
            over = task["mode"] == "overshoot"
            wins = sorted(total for total in sums if total == task["free"] or (over and total > task["free"]))
            assert answer == {"throws": wins, "ways": sum(sums[total] for total in wins), "of": sums.total()}
        case "tally":
            assert answer == {str(total): ways for total, ways in sums.items()}
        case other:
            raise AssertionError(f"no check for {other}")
