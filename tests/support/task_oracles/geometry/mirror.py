def check(task, rules):
    rows = task["shape"].split("/")
    whole = [row + row[::-1] for row in rows] if task["axis"] == "right" else rows + rows[::-1]
    assert task["answer"] == "/".join(whole)
    assert task["squares"] == task["shape"].count("X")
