from tests.support import oracle


def check(task, rules):
    assert task["answer"] is bool(oracle.arrangements(oracle.cells(task["shape"]), tuple(task["roll"])))
