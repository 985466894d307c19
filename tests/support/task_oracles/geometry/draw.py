from tests.support import oracle
from tests.support.task_oracle import area, joined, perimeter


def check(task, rules):
    assert area(task["answer"]) == task["area"] and joined(oracle.cells(task["answer"]))
    assert task["perimeter"] in (None, perimeter(task["answer"]))
    if task["model"]:
        assert area(task["model"]) == task["area"] and perimeter(task["model"]) != task["perimeter"]
        assert oracle.turns_and_mirrors(task["model"]) != oracle.turns_and_mirrors(task["answer"])
