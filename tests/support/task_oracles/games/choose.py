from tests.support.task_oracle import best, only_best


def check(task, rules):
    assert task["answer"] == only_best([best(each, tuple(task["roll"]), rules.beginner) for each in task["shapes"]])
