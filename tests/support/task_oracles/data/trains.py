def rows_of(whole, lengths):
    """Every row, one by one."""
    if whole == 0:
        return [()]
    return [(first, *rest) for first in lengths if first <= whole for rest in rows_of(whole - first, lengths)]


def check(task, rules):
    assert task["answer"] == len(set(rows_of(task["whole"], task["lengths"]))) > 0
