def check(task, rules):
    assert task["answer"] == {str(total): ways for total, ways in rules.sums.items()}
