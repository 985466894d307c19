from tests.support import oracle
from tests.support.task_oracle import area


def check(task, rules):
    assert task["answer"] * task["length"] == area(task["shape"])
    rods = tuple(task["answer"] if length == task["length"] else 0 for length in range(1, 6))
    assert oracle.arrangements(oracle.cells(task["shape"]), rods)
