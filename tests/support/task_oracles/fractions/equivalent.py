from tests.support.task_oracles.fractions.written import pair


def check(task, rules):
    top, bottom = pair(task["fraction"])
    assert task["answer"] * bottom == task["denominator"] * top
    assert bottom != task["denominator"]
