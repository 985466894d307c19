def check(task, rules):
    assert task["answer"] == [rod for rod in range(1, 11) if task["whole"] in range(0, 1000, rod)]
    assert task["whole"] <= task["up-to"]
