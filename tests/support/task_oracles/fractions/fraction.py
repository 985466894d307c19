from tests.support.task_oracles.fractions.written import assert_lowest_terms_of


def check(task, rules):
    assert_lowest_terms_of(task["answer"], task["length"], task["unit"])
    assert task["over-one"] == (task["length"] > task["unit"])
