from tests.support import oracle
from tests.support.task_oracle import area


def check(task, rules):
    assert (
        oracle.placed_volume(task["shape"], tuple(task["roll"]), task["answer"], 1)
        == oracle.volume(tuple(task["roll"]))
        == area(task["shape"])
    )
    assert oracle.arrangements(oracle.cells(task["shape"]), tuple(task["roll"]), 50) == (task["solutions"] or 50)
