from tests.support import oracle


def check(task, rules):
    assert task["answer"] == oracle.volume(tuple(task["roll"]))
