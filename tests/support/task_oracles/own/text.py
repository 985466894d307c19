def check(task, rules):
    assert task["prompt"] or task["phrase"]
