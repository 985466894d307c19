def check(task, rules):
    assert task["answer"] + task["answer"] == task["whole"] <= task["up-to"]
