from tests.support.task_oracle import area


def check(task, rules):
    assert task["answer"] == area(task["shape"])
