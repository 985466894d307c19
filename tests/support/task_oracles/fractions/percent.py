def check(task, rules):
    assert task["answer"] * task["shape"].count("X") == 100 * task["shaded"]
    assert 0 <= task["answer"] <= 100
