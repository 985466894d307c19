def check(task, rules):
    assert [rod for rod in range(1, 11) if sum([rod] * task["count"]) == task["whole"]] == [task["answer"]]
    assert task["whole"] <= task["up-to"]
