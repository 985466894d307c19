from tests.support.task_oracle import perimeter


def check(task, rules):
    assert task["answer"] == perimeter(task["shape"])
