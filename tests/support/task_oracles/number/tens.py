def check(task, rules):
    cubes = "##########" * task["tens"] + "#" * task["ones"]
    assert 0 < task["answer"] == len(cubes) <= task["up-to"]
    assert task["regroup"] == (len(str(task["ones"])) > 1)
