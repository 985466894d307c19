from tests.support.task_oracle import area, only_best


def check(task, rules):
    assert task["answer"] == only_best([area(each) for each in task["shapes"]])
