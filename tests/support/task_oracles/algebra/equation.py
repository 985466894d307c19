def check(task, rules):
    assert task["answer"] > 0
    assert sum([task["answer"]] * task["count"] + task["parts"]) == task["whole"] <= task["up-to"]
