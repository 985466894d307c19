def check(task, rules):
    counted_on = range(sum(task["short"]) + 1, sum(task["long"]) + 1)
    assert task["answer"] == len(counted_on) > 0
    assert counted_on[-1] <= task["up-to"]
    # A ten is broken when the ones of the answer and of the shorter row make one.
    carries = int(str(task["answer"])[-1]) + int(str(sum(task["short"]))[-1]) > 9
    assert task["crossing"] == (carries and counted_on[-1] != 10)
