def check(task, rules):
    assert task["prompt"]
