from tests.support import oracle
from tests.support.task_oracle import points


def check(task, rules):
    assert oracle.volume(tuple(task["roll"])) - task["left"] == max(
        oracle.placeable(task["shape"], tuple(task["roll"]), task["layers"])
    )
    assert task["answer"] == points(task["shape"], tuple(task["roll"]), task["layers"], task["left"], rules.beginner)
