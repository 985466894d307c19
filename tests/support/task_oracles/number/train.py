def check(task, rules):
    assert task["answer"] == sum(task["lengths"]) and set(task["lengths"]) <= set(range(1, 11))
